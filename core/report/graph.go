package report

// Graph is the outcome of comparing the board with the knowledge graph.
type Graph struct {
	Status string `json:"status"`
	// Cause says why the graph is unreachable: off, hung, password or other.
	Cause string `json:"cause,omitempty"`
	// Message says how many were checked, or why none were and what to do.
	Message string     `json:"message"`
	Checked int        `json:"checked"`
	Rows    []GraphRow `json:"rows"`
}

// The statuses of a comparison.
const (
	GraphCompared      = "compared"
	GraphNothingSynced = "nothing-synced"
	GraphNotConfigured = "not-configured"
	GraphUnreachable   = "unreachable"
	GraphPending       = "pending" // only in the page, which does not wait for the graph
)

// GraphRow is one node, with its name on each side.
type GraphRow struct {
	NodeID  string `json:"nodeId"`
	Element string `json:"element"` // empty if it is not on the board
	Board   string `json:"board"`
	Graph   string `json:"graph"`
	// Status is "match", or the name of the first graph rule that the node breaks. It is worded
	// under "report.graph.row.STATUS".
	Status string `json:"status"`
}
