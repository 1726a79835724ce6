package check

import (
	"boardwise/core/process"
	"boardwise/core/recognize"
)

// drawn is a node with its links and its shape at hand. Every rule walks the nodes, and looking each up by id
// would cost more than the rule itself.
type drawn struct {
	*process.Node
	process.Ties
	shape *recognize.Shape
}

func drawnNodes(board *recognize.Board, index *process.Index) []*drawn {
	all, nodes := make([]drawn, len(board.Nodes)), make([]*drawn, len(board.Nodes))
	for i := range all {
		all[i], nodes[i] = drawn{&board.Nodes[i], index.At(i), &board.NodeShapes[i]}, &all[i]
	}
	return nodes
}

// nodesOf returns the nodes of one kind, in order. The rules share the list.
func (p *pass) nodesOf(kind process.Kind) []*drawn {
	nodes, known := p.byKind[kind]
	if !known {
		for _, node := range p.nodes {
			if node.Kind == kind {
				nodes = append(nodes, node)
			}
		}
		p.byKind[kind] = nodes
	}
	return nodes
}
