//go:build !js

package message

import "embed"

//go:embed */*-command.json */help.json */history.json */neo4j.json */proxy.json */review-proxy.json
var commandAreas embed.FS

func init() {
	carry(commandAreas)
	AddDocuments()
	AddReview()
}
