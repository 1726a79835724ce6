package report

import (
	"cmp"

	"boardwise/core/knowledge"
	"boardwise/core/message"
)

// Graph is the outcome of comparing the board with the knowledge graph.
type Graph struct {
	Status string `json:"status"`
	// Cause says why the graph is unreachable: off, hung, password or other.
	Cause string `json:"cause,omitempty"`
	// Detail is the failure as the proxy worded it.
	Detail string `json:"detail,omitempty"`
	// Message says how many were checked, or why none were and what to do.
	Message string     `json:"message"`
	Checked int        `json:"checked"`
	Rows    []GraphRow `json:"rows"`
}

// The statuses of a comparison.
const (
	graphCompared      = "compared"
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

// ComparedGraph lists what a comparison checked.
func ComparedGraph(c *knowledge.Comparison, lang message.Lang) Graph {
	statuses := map[*knowledge.Pair]string{}
	for _, d := range c.Differences {
		statuses[d.Pair] = cmp.Or(statuses[d.Pair], d.Kind)
	}
	g := Graph{Status: graphCompared, Rows: []GraphRow{}}
	for _, pair := range c.Pairs {
		row := GraphRow{NodeID: pair.NodeID, Status: cmp.Or(statuses[pair], "match")}
		if pair.Board != nil {
			row.Element, row.Board = pair.Board.ID, pair.Board.Label
			g.Checked++
		}
		if pair.Graph != nil {
			row.Graph = pair.Graph.Label
		}
		g.Rows = append(g.Rows, row)
	}
	outcome := lang.Text("report.graph.agree", nil)
	if count := len(c.Differences); count > 0 {
		outcome = lang.Text("report.graph.differences", message.Args{"count": count})
	}
	g.Message = lang.Text("report.graph.compared", message.Args{"count": g.Checked}) + " " + outcome
	return g
}

func (p *page) graph(g Graph) {
	p.linef("%s", g.Message)
	if g.Detail != "" {
		p.linef("\n> %s", escape(g.Detail))
	}
	if len(g.Rows) > 0 {
		p.linef("\n| nodeId | %s | %s | %s |\n|---|---|---|---|", p.text("graph.board", nil), p.text("graph.graph", nil), p.text("graph.status", nil))
	}
	for _, row := range g.Rows {
		p.linef("| %s | %s | %s | %s |", escape(row.NodeID), escape(cmp.Or(row.Board, "—")), escape(cmp.Or(row.Graph, "—")), p.text("graph.row."+row.Status, nil))
	}
}
