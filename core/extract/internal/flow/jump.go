package flow

import (
	"strings"
	"unicode"

	"boardwise/core/extract/internal/statement"
	"boardwise/core/message"
	"boardwise/core/process"
)

// jump waits until all clauses are known, since it may point forward.
type jump struct {
	statement.Jump
	open    []exit
	section string
	after   int // steps built when it was met
}

// begin notes the numbers that an item can be referred to by. They lead to the next flow node.
func (b *builder) begin(it item) {
	clause, section := it.Place.Source.Clause, it.Place.Section
	if !strings.HasPrefix(clause, it.Place.Extension) {
		return // an extension's own 1, 2 and 3 are not the main steps
	}
	keys := []string{clause, section + "/" + clause, "§" + section}
	if depth := it.Place.Depth; clause != "" && depth < deepest {
		b.path = append(b.path, make([]string, max(0, depth-len(b.path)))...)
		b.path = append(b.path[:depth], clause)
		keys = append(keys, pathKey(clause), pathKey(strings.Join(b.path, " ")), pathKey(strings.Join(last(b.path, 2), " ")))
	}
	for _, key := range keys {
		if !b.begun[key] {
			b.begun[key] = true
			b.waiting = append(b.waiting, key)
		}
	}
}

// pathKey is the same for "(2)(b)", "2(b)" and "2.b".
func pathKey(clause string) string {
	return "/" + strings.Join(strings.FieldsFunc(clause, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }), ".")
}

// target prefers a clause in the jump's own section, as numbering may restart under each heading.
func (b *builder) target(j jump) (node int, found bool) {
	if j.Clause == "" && j.Step == "" {
		return b.steps[0].node, true
	}
	if j.Clause == "" {
		return b.stepNamed(j)
	}
	for _, key := range []string{j.section + "/" + j.Clause, j.Clause, "§" + j.Clause, j.Clause + ".1", pathKey(j.Clause)} {
		if node, found = b.clauses[key]; found {
			break
		}
	}
	return node, found
}

func (b *builder) resolveJumps() {
	for _, j := range b.jumps {
		node, found := b.target(j)
		if !found && j.Clause == "" && j.after > 0 {
			node, found = checkBefore(last(b.steps[:j.after], lookBack), statement.Action{}), true
			for _, e := range j.open {
				b.doubt(e.from, process.Medium, "extract.step-missing", message.Args{"named": j.Step, "step": b.Nodes[node].Label})
			}
		}
		for _, e := range j.open {
			if found && node != e.from {
				b.connect([]exit{e}, node)
				continue
			}
			if !found && j.Clause != "" {
				b.doubt(e.from, process.Low, "extract.clause-missing", message.Args{"clause": j.Clause})
			}
			b.finish([]exit{e})
		}
	}
}

// reconnect joins each part that nothing leads to onto the step before it, so the flow is whole.
func (b *builder) reconnect() {
	next := map[string][]string{}
	for _, link := range b.Links {
		if link.Kind == process.Flow {
			next[link.From] = append(next[link.From], link.To)
		}
	}
	reached, previous := map[string]bool{}, -1
	for i, node := range b.Nodes {
		if !node.Kind.InFlow() {
			continue
		}
		if !reached[node.ID] && previous >= 0 {
			from := exit{from: previous}
			if b.Nodes[previous].Kind == process.Decision {
				from.label = b.Labels.Text("extract.otherwise", nil)
			}
			b.connect([]exit{from}, i)
			b.doubt(i, process.Medium, "extract.order-inferred", nil)
		}
		for queue := []string{node.ID}; len(queue) > 0; queue = queue[1:] {
			if id := queue[0]; !reached[id] {
				reached[id] = true
				queue = append(queue, next[id]...)
			}
		}
		if node.Kind == process.Step || node.Kind == process.Gateway || previous < 0 {
			previous = i
		}
	}
}
