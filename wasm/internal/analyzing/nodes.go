package analyzing

import (
	"maps"
	"slices"

	"boardwise/core/process"
)

// node is all that the page needs of the model: it offers nodes as the targets of fixes, and tells what a shape was taken for.
type node struct {
	ID    string `json:"id"`
	Label string `json:"label"`
}

// sentNodes is what the page holds.
type sentNodes map[process.Kind][]node

// update returns the lists that differ from those held, and takes them as sent.
func (held *sentNodes) update(p *process.Process) map[process.Kind][]node {
	lists := sentNodes{}
	for kind, list := range *held {
		lists[kind] = make([]node, 0, len(list))
	}
	for i := range p.Nodes {
		n := &p.Nodes[i]
		lists[n.Kind] = append(lists[n.Kind], node{n.ID, n.Label})
	}
	changed := maps.Clone(lists)
	maps.DeleteFunc(changed, func(kind process.Kind, list []node) bool { return slices.Equal(list, (*held)[kind]) })
	*held = lists
	return changed
}
