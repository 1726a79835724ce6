package draw

import (
	"slices"
	"strings"

	"boardwise/core/message"
	"boardwise/core/process"
)

// annotated returns a copy of a process that says in words what its lanes and shapes cannot show:
// a step's further performers, and whether an unnamed event is a start or an end.
func annotated(p *process.Process) *process.Process {
	lang, index := message.Lang(p.Language), p.Index()
	out := *p
	out.Nodes, out.Links = slices.Clone(p.Nodes), slices.Clone(p.Links)
	for i, node := range p.Nodes {
		if node.Kind == process.Event && strings.TrimSpace(node.Label) == "" {
			out.Nodes[i].Label = lang.Text("draw.end", nil)
			if len(index.In(node.ID, process.Flow)) == 0 {
				out.Nodes[i].Label = lang.Text("draw.start", nil)
			}
		}
		if names := performers(index, node.ID); (node.Kind == process.Step || node.Kind == process.Decision) && len(names) > 1 {
			note := process.Node{
				ID: node.ID + "\x00performers", Kind: process.Note, Confidence: node.Confidence, Source: node.Source,
				Label: lang.Text("draw.also-performed-by", message.Args{"roles": strings.Join(names[1:], ", ")}),
			}
			out.Nodes = append(out.Nodes, note)
			out.Links = append(out.Links, process.Link{Kind: process.AttachedTo, From: note.ID, To: node.ID})
		}
	}
	return &out
}

func performers(index *process.Index, id string) []string {
	var names []string
	for _, link := range index.Out(id, process.PerformedBy) {
		if role := index.Node(link.To); role != nil && role.Kind == process.Role && !slices.Contains(names, role.Label) {
			names = append(names, role.Label)
		}
	}
	return names
}

// unassignedRole stands behind the lane of steps that nobody performs.
func unassignedRole(p *process.Process) *process.Node {
	role := &process.Node{
		Kind: process.Role, Confidence: process.Low, Reason: message.Lang(p.Language).Text("draw.unassigned-reason", nil),
	}
	if len(p.Nodes) > 0 {
		role.Source.Document = p.Nodes[0].Source.Document
	}
	return role
}
