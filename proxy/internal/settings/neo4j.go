package settings

import (
	"cmp"
	"os"
	"strconv"

	"boardwise/core/message"
	"boardwise/proxy/internal/graph"
)

const (
	defaultBoltPort  = "3587"
	defaultNeo4jUser = "neo4j"
)

// neo4j is nil unless at least one of the graph's settings is given.
func (g graphSection) neo4j() (*graph.Config, error) {
	given := graph.Config{
		URI: os.Getenv("NEO4J_URI"), User: os.Getenv("NEO4J_USER"), Database: os.Getenv("NEO4J_DATABASE"),
		Password: cmp.Or(os.Getenv("NEO4J_PASSWORD"), g.Password),
	}
	if given == (graph.Config{}) && g.BoltPort == "" {
		return nil, nil
	}
	if given.URI == "" {
		port := cmp.Or(g.BoltPort, defaultBoltPort)
		if number, err := strconv.ParseUint(port, 10, 16); err != nil || number == 0 {
			return nil, message.Fail("sync-command.bad-bolt-port", message.Args{"value": port})
		}
		given.URI = "bolt://127.0.0.1:" + port
	}
	given.User = cmp.Or(given.User, defaultNeo4jUser)
	return &given, nil
}
