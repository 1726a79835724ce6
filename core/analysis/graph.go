package analysis

import (
	"slices"

	"boardwise/core/knowledge"
	"boardwise/core/message"
	"boardwise/core/recognize"
	"boardwise/core/report"
)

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

// The statuses of a configured graph. With any other, its answer is still awaited.
const (
	GraphRead        = "read"
	GraphUnreachable = "unreachable"
)

// compare returns no comparison if it is skipped. With nothing synced there is nothing to ask, so that
// is the reason given whatever the graph's state.
func (g Graph) compare(board *recognize.Board, name string, synced bool, lang message.Lang) (*knowledge.Comparison, report.Graph) {
	say := func(key string) string { return lang.Text("report.graph."+key, nil) }
	skipped := report.Graph{Rows: []report.GraphRow{}}
	switch {
	case !synced:
		skipped.Status, skipped.Message = report.GraphNothingSynced, say("nothing-synced")
		if g.Status == "" {
			skipped.Message += " " + say("configure-first")
		}
	case g.Status == "":
		skipped.Status, skipped.Message = report.GraphNotConfigured, say("not-configured")
	case g.Status == GraphUnreachable:
		skipped.Status, skipped.Cause, skipped.Detail = report.GraphUnreachable, g.Cause, g.Detail
		if !slices.Contains([]string{"off", "hung", "password"}, g.Cause) {
			skipped.Cause = "other"
		}
		skipped.Message = say("unreachable." + skipped.Cause)
	case g.View == nil:
		skipped.Status, skipped.Message = report.GraphPending, say("pending")
	default:
		comparison := knowledge.Compare(board, name, g.View, g.Asked)
		return comparison, report.ComparedGraph(comparison, lang)
	}
	return nil, skipped
}
