package analysis

import "boardwise/core/knowledge"

// Graph is what the caller has learnt of the knowledge graph.
type Graph struct {
	// Status is empty if no graph is configured.
	Status string `json:"status"`
	// Cause is off, hung, password or other. Detail is the failure as the caller worded it.
	Cause  string `json:"cause,omitempty"`
	Detail string `json:"detail,omitempty"`
	// View answers Asked, which may have been the query of an earlier state of the board.
	View  *knowledge.View `json:"view,omitempty"`
	Asked knowledge.Query `json:"asked,omitzero"`
}

// The statuses of a configured graph.
const (
	GraphPending     = "pending"
	GraphRead        = "read"
	GraphUnreachable = "unreachable"
)
