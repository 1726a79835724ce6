// Package mermaid writes a board as a Mermaid flowchart.
package mermaid

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"boardwise/core/message"
	"boardwise/core/process"
	"boardwise/core/recognize"
	"boardwise/core/scene"
)

// style is how one kind of node is drawn.
type style struct{ class, open, close, paint string }

const ink = ",stroke:" + scene.StrokeInk + ",color:" + scene.StrokeInk

var styles = []style{
	{"step", "(", ")", scene.FillStep + ink},
	{"automated", "[[", "]]", scene.FillAutomated + ink},
	{"decision", "{", "}", scene.FillDecision + ink},
	{"gateway", "{", "}", scene.FillDecision + ink},
	{"event", "([", "])", scene.FillLane + ink},
	{"document", "[/", "/]", scene.FillDocument + ink + ",stroke-dasharray:5 4"},
	{"rule", ">", "]", "#ffffff,stroke:" + scene.StrokeRule + ",color:" + scene.StrokeRule},
	{"note", ">", "]", "#ffffff" + ink},
}

type chart struct {
	strings.Builder
	board *recognize.Board
	index *process.Index
	lang  message.Lang
	ids   map[string]string // an element's id may be any text, so nodes are numbered
	used  map[style]bool
}

// Write returns the flowchart, with a subgraph for each lane.
func Write(name string, board *recognize.Board, lang message.Lang) []byte {
	c := &chart{board: board, index: board.Index(), lang: lang, ids: map[string]string{}, used: map[style]bool{}}
	counts := map[process.Kind]int{}
	for _, node := range board.Nodes {
		counts[node.Kind]++
		c.ids[node.ID] = string(node.Kind) + strconv.Itoa(counts[node.Kind])
	}
	c.line("---\ntitle: %s\n---\nflowchart LR", title(name))
	c.lanes()
	for _, link := range board.Links {
		c.link(link)
	}
	for _, s := range styles {
		if c.used[s] {
			c.line("  classDef %s fill:%s", s.class, s.paint)
		}
	}
	return []byte(c.String())
}

func (c *chart) line(format string, args ...any) { fmt.Fprintf(c, format+"\n", args...) }

func (c *chart) lanes() {
	members := map[string][]*process.Node{}
	for i := range c.board.Nodes {
		if node := &c.board.Nodes[i]; node.Kind != process.Role {
			lane := c.laneOf(node.ID)
			members[lane] = append(members[lane], node)
		}
	}
	roles := c.board.NodesOf(process.Role)
	slices.SortStableFunc(roles, func(a, b *process.Node) int {
		return cmp.Compare(c.board.Shapes[a.ID].Box.Y, c.board.Shapes[b.ID].Box.Y)
	})
	for _, role := range roles {
		c.line("  subgraph %s[%s]", c.ids[role.ID], quoted(role.Label))
		for _, node := range members[role.ID] {
			c.node("    ", node)
		}
		c.line("  end\n  style %s fill:%s%s", c.ids[role.ID], scene.FillLane, ink)
	}
	for _, node := range members[""] {
		c.node("  ", node)
	}
}

// laneOf returns a node's first performer. A rule or note goes with its subject, and a document
// with the first step that uses it, which keeps their arrows short.
func (c *chart) laneOf(id string) string {
	near := []string{id}
	for _, link := range c.index.Out(id, process.AttachedTo) {
		near = append(near, link.To)
	}
	for _, link := range slices.Concat(c.index.In(id, process.Produces), c.index.In(id, process.Modifies), c.index.In(id, process.Reads)) {
		near = append(near, link.From)
	}
	for _, other := range near {
		if links := c.index.Out(other, process.PerformedBy); len(links) > 0 {
			return links[0].To
		}
	}
	return ""
}

func (c *chart) node(indent string, node *process.Node) {
	class, label := string(node.Kind), node.Label
	switch {
	case node.Automated:
		class = "automated"
	case node.Kind == process.Gateway:
		label = cmp.Or(label, "+")
	case node.Kind == process.Event && len(c.index.In(node.ID, process.Flow)) == 0:
		label = cmp.Or(label, c.lang.Text("draw.start", nil))
	case node.Kind == process.Event && len(c.index.Out(node.ID, process.Flow)) == 0:
		label = cmp.Or(label, c.lang.Text("draw.end", nil))
	}
	s := styles[slices.IndexFunc(styles, func(s style) bool { return s.class == class })]
	c.used[s] = true
	c.line("%s%s%s%s%s:::%s", indent, c.ids[node.ID], s.open, quoted(append([]string{label}, node.Attributes...)...), s.close, class)
}

func (c *chart) link(link process.Link) {
	from, to, arrow := link.From, link.To, "-.->"
	switch link.Kind {
	case process.PerformedBy:
		return
	case process.Flow:
		arrow = "-->"
	case process.Reads:
		from, to = to, from
	case process.Modifies:
		arrow = "<-.->"
	case process.AttachedTo:
		from, to, arrow = to, from, "-.-"
	case process.Produces:
	}
	if link.Label != "" {
		arrow += "|" + quoted(link.Label) + "|"
	}
	c.line("  %s %s %s", c.ids[from], arrow, c.ids[to])
}
