package graph

import (
	"context"
	"errors"
	"strings"

	"github.com/neo4j/neo4j-go-driver/v5/neo4j"

	"boardwise/core/message"
)

// CauseOf says why the graph could not be used: "off", "hung", "password" or "other".
func CauseOf(err error) string {
	if failure, ok := errors.AsType[*message.Error](err); ok {
		switch failure.Key {
		case "graph.off", "graph.hung", "graph.password":
			return strings.TrimPrefix(failure.Key, "graph.")
		}
	}
	return "other"
}

// explain words the failures of the server, and leaves other errors as they are.
func (db *DB) explain(err error) error {
	failure, ok := errors.AsType[serverError](err)
	if !ok {
		return err
	}
	where := message.Args{"uri": db.uri, "user": db.user}
	if refusal := refusalIn(err); refusal != nil {
		switch refusal.Title() {
		case "Unauthorized", "AuthenticationRateLimit", "CredentialsExpired":
			return message.Fail("graph.password", where)
		case "DatabaseUnavailable":
			return message.Fail("graph.off", where)
		case "TransactionTimedOut", "TransactionTimedOutClientConfiguration":
			return message.Fail("graph.hung", where)
		}
		return failed(strings.TrimSuffix(refusal.Msg, "."))
	}
	_, disconnected := errors.AsType[*neo4j.ConnectivityError](err)
	switch {
	case errors.Is(err, context.Canceled):
		return context.Canceled
	case errors.Is(err, errSilent), errors.Is(err, context.DeadlineExceeded):
		return message.Fail("graph.hung", where)
	// The driver keeps its type for a failed TLS handshake to itself.
	case disconnected && !strings.Contains(err.Error(), "tls:") && !strings.Contains(err.Error(), "TLS"):
		return message.Fail("graph.off", where)
	}
	return failed(failure.Error())
}

func failed(cause any) error {
	return message.Fail("graph.failed", message.Args{"cause": cause})
}

// refusalIn returns what the server said, if it answered with an error.
func refusalIn(err error) *neo4j.Neo4jError {
	refusal, _ := errors.AsType[*neo4j.Neo4jError](err)
	return refusal
}
