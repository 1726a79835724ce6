package check

import (
	"boardwise/core/fix"
	"boardwise/core/process"
	"boardwise/core/scene"
)

var unclassifiedShape = rule{"unclassified-shape", Warning, func(p *pass) {
	for _, shape := range p.Unclassified {
		args := position(shape.Bounds())
		args["name"] = p.name(shape.ID)
		p.report(shape.Type, args, shape.ID)
		retype := func(key, nodeType string) {
			p.offer(key, fix.Offer{Action: fix.Action{Kind: fix.SetType, Text: nodeType}})
		}
		if shape.Type == scene.Diamond {
			retype("make-decision", scene.TypeDecision)
		} else {
			retype("make-step", scene.TypeStep)
			retype("make-document", scene.TypeDocument)
		}
		retype("make-decoration", scene.TypeDecoration)
		p.offer("delete", fix.Offer{Action: fix.Action{Kind: fix.Delete}})
	}
	var inferred []string
	for _, node := range p.nodes {
		if node.shape.Inferred && node.Kind != process.Rule && node.Kind != process.Role { // a lane may be several elements, or none
			inferred = append(inferred, node.ID)
		}
	}
	if len(inferred) > 0 {
		p.rule.severity = Info
		p.reportAll("inferred", inferred)
		p.offer("accept-types", fix.Offer{Action: fix.Action{Kind: fix.AcceptTypes}, Sure: true})
	}
}}
