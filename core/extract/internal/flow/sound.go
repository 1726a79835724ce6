package flow

import (
	"fmt"
	"slices"

	"boardwise/core/process"
)

// openLoops gives a way out to each loop that the text leaves without one, and makes a decision of a
// step that both jumps and goes on.
func (b *builder) openLoops() {
	index := map[string]int{}
	for i, node := range b.Nodes {
		index[node.ID] = i
	}
	in, out := map[int][]int{}, map[int][]int{} // earlier nodes, and the links that leave
	for i, link := range b.Links {
		if link.Kind == process.Flow {
			from, to := index[link.From], index[link.To]
			in[to], out[from] = append(in[to], from), append(out[from], i)
		}
	}
	splits := map[int]bool{}
	for _, split := range b.splits {
		splits[split] = true
	}
	ends := map[int]bool{} // the nodes from which an end can be reached
	reach := func(node int) {
		for queue := []int{node}; len(queue) > 0; queue = queue[1:] {
			if !ends[queue[0]] {
				ends[queue[0]] = true
				queue = append(queue, in[queue[0]]...)
			}
		}
	}
	for i := range b.Nodes {
		if len(out[i]) == 0 {
			reach(i)
		}
	}
	for i, node := range slices.Backward(b.Nodes) {
		back := slices.IndexFunc(out[i], func(link int) bool { return index[b.Links[link].To] <= i })
		switch {
		case node.Kind == process.Decision && !ends[i]:
			b.finish([]exit{{i, b.Labels.Text("extract.otherwise", nil)}})
			b.doubt(i, process.Medium, "extract.exit-inferred", nil)
		case node.Kind == process.Decision || splits[i]:
			continue
		case back >= 0 && (!ends[i] || len(out[i]) > 1):
			b.ask(b.Labels.Text("extract.repeat", nil), i, out[i], out[i][back])
		case len(out[i]) > 1:
			b.ask(b.Labels.Text("extract.skip", nil), i, out[i], out[i][0])
			if !ends[i] {
				continue
			}
		default:
			continue
		}
		reach(i)
	}
}

// ask puts a decision behind a node, and hands it the node's flows, one of them for "yes".
func (b *builder) ask(question string, node int, links []int, yes int) {
	decision := b.add(process.Decision, question, b.madeFrom[node], b.Nodes[node].Source)
	b.doubt(decision, process.Medium, "extract.exit-inferred", nil)
	for _, link := range links {
		b.Links[link].From, b.Links[link].Label = b.Nodes[decision].ID, b.answer(link == yes)
	}
	b.link(process.Flow, node, decision, "")
	if len(links) == 1 {
		b.finish([]exit{{decision, b.answer(false)}})
	}
}

// tellBranchesApart numbers the branches of a decision that would read alike.
func (b *builder) tellBranchesApart() {
	seen := map[[2]string]int{}
	for i, link := range b.Links {
		if link.Kind == process.Flow && link.Label != "" {
			key := [2]string{link.From, link.Label}
			if seen[key]++; seen[key] > 1 {
				b.Links[i].Label = qualify(link.Label, fmt.Sprint(seen[key]))
			}
		}
	}
}

// mergeBeforeSplits lets the alternative ways into a split meet first, or it would wait for them all.
func (b *builder) mergeBeforeSplits() {
	in := map[string][]int{}
	for i, link := range b.Links {
		if link.Kind == process.Flow {
			in[link.To] = append(in[link.To], i)
		}
	}
	for _, split := range b.splits {
		if links := in[b.Nodes[split].ID]; len(links) > 1 {
			merge := b.add(process.Event, b.Labels.Text("extract.merge", nil), b.madeFrom[split], b.Nodes[split].Source)
			for _, link := range links {
				b.Links[link].To = b.Nodes[merge].ID
			}
			b.link(process.Flow, merge, split, "")
		}
	}
}
