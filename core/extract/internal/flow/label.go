package flow

import (
	"fmt"
	"strings"

	"boardwise/core/process"
)

// Lengths in words.
const (
	longestLabel    = 10
	longestQuestion = 7 // that still spells out both its answers
)

// label joins a verb, its object and, if there is room for all of it, a detail.
func label(verb, object, detail string) string {
	words := strings.Fields(verb + " " + object)
	if more := strings.Fields(detail); len(words)+len(more) <= longestLabel {
		words = append(words, more...)
	}
	return strings.Join(words[:min(len(words), longestLabel)], " ")
}

func qualify(label, qualifier string) string {
	words := strings.Fields(label)
	room := max(2, longestLabel-len(strings.Fields(qualifier)))
	return strings.Join(words[:min(len(words), room)], " ") + " (" + qualifier + ")"
}

// tellApart gives nodes that share a label the first qualifier in which they all differ.
func (b *builder) tellApart() {
	recipients, performers, repeated := map[int]string{}, map[int]string{}, map[int]bool{}
	for _, s := range b.steps {
		recipients[s.node], performers[s.node] = s.action.Recipient.Name, s.action.Actor.Name
		repeated[s.node] = s.action.Again
	}
	var labels []string
	groups := map[string][]int{}
	for i, node := range b.Nodes {
		if node.Kind == process.Step || node.Kind == process.Decision {
			key := strings.ToLower(node.Label)
			if groups[key] = append(groups[key], i); len(groups[key]) == 2 {
				labels = append(labels, key)
			}
		}
	}
	for _, key := range labels {
		group := groups[key]
		qualifiers := distinct(group, recipients)
		if qualifiers == nil {
			qualifiers = distinct(group, performers)
		}
		for i, node := range group {
			switch {
			case qualifiers != nil:
				b.Nodes[node].Label = qualify(b.Nodes[node].Label, qualifiers[i])
			case i == 1 && repeated[node]:
				b.Nodes[node].Label = qualify(b.Nodes[node].Label, b.Labels.Text("extract.again", nil))
			case i > 0:
				b.Nodes[node].Label = qualify(b.Nodes[node].Label, fmt.Sprint(i+1))
			}
		}
	}
}

// distinct returns the nodes' values if each has its own, or else nil.
func distinct(nodes []int, values map[int]string) []string {
	var result []string
	seen := map[string]bool{"": true}
	for _, node := range nodes {
		if seen[values[node]] {
			return nil
		}
		seen[values[node]] = true
		result = append(result, values[node])
	}
	return result
}
