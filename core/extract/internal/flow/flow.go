// Package flow assembles resolved statements into a process.
package flow

import (
	"strconv"
	"strings"

	"boardwise/core/extract/internal/refer"
	"boardwise/core/extract/internal/statement"
	"boardwise/core/message"
	"boardwise/core/process"
)

// Options says how to name and word what is built.
type Options struct {
	Prefix  string       // starts every node's id
	Labels  message.Lang // of "Yes", "End" and notes
	Reasons message.Lang
}

// exit is a flow that has left a node and not yet reached the next.
type exit struct {
	from  int // index into the nodes
	label string
}

// step remembers what a step was made from.
type step struct {
	node   int
	action statement.Action
}

type builder struct {
	Options
	process.Process
	madeFrom []int // by node, its sentence
	counts   map[process.Kind]int
	linked   map[process.Link]bool
	named    map[string]int // roles and documents, by kind and key
	produced map[int]bool
	steps    []step
	clauses  map[string]int // a clause's first flow node
	waiting  []string       // clauses begun that have no node yet
	path     []string       // the numbers of the clause at hand and of those above it
	begun    map[string]bool
	jumps    []jump
	rules    []rule
	entries  map[int]int // for a step in a parallel strand, the split that a loop must return to
	splits   []int
	known    fact
	choices  int
	depth    int // of the item at hand, in branches and strands
	inStrand bool
}

// Build assembles one process, and returns by sentence the ids of the nodes made from it.
// The process is nil if the items hold no step.
func Build(statements []refer.Item, options Options) (*process.Process, map[int][]string) {
	b := builder{
		Options: options, counts: map[process.Kind]int{},
		named: map[string]int{}, produced: map[int]bool{}, clauses: map[string]int{}, begun: map[string]bool{},
		entries: map[int]int{},
	}
	items := b.prepare(statements)
	b.makeRoom(actionCount(items))
	open := b.sequence(items, nil, 0)
	if len(b.steps) == 0 {
		return nil, nil
	}
	b.finish(open)
	b.resolveJumps()
	b.reconnect()
	b.openLoops()
	b.mergeBeforeSplits()
	b.tellBranchesApart()
	b.attachRules()
	b.addOrphans(items)
	b.tellApart()
	used := map[int][]string{}
	for i, sentence := range b.madeFrom {
		used[sentence] = append(used[sentence], b.Nodes[i].ID)
	}
	return &b.Process, used
}

// makeRoom spares the lists from growing: a step comes with half a node more, and with three links or so.
func (b *builder) makeRoom(steps int) {
	b.steps, b.Nodes = make([]step, 0, steps), make([]process.Node, 0, steps+steps/2)
	b.Links, b.linked = make([]process.Link, 0, 3*steps), make(map[process.Link]bool, 3*steps)
}

// sequence builds items one after another from the open exits, and returns those left open.
func (b *builder) sequence(items []item, open []exit, nesting int) []exit {
	for len(items) > 0 {
		b.begin(items[0])
		b.depth = nesting
		if branches, n := decisionAt(items); n > 0 && nesting < deepest {
			open, items = b.decision(branches, items[n:], open, nesting), items[n:]
		} else if f, n := parallelAt(items); n > 0 && nesting < deepest {
			open, items = b.parallel(f, open, nesting), items[n:]
		} else {
			open, items = b.plain(items[0], open), items[1:]
		}
	}
	return open
}

func (b *builder) plain(it item, open []exit) []exit {
	before := len(b.steps)
	for i := range it.Actions {
		open = b.step(it, i, open)
	}
	b.noteRule(it, before)
	return b.leave(it, b.until(it, before, open))
}

// leave follows an item's jump or end, if it has one.
func (b *builder) leave(it item, open []exit) []exit {
	switch j := it.Jump; {
	case j != nil && (j.Onward || j.Repeat) && j.Clause == "" && j.Step == "":
		return open // the branch that it is in settles where this leads
	case j != nil:
		b.jumps = append(b.jumps, jump{*j, open, it.Place.Section, len(b.steps)})
	case it.End:
		b.finish(open)
	default:
		return open
	}
	return nil
}

// finish ends the open exits. A step can simply be last, but a branch needs somewhere to go.
func (b *builder) finish(open []exit) {
	for _, e := range open {
		if from := b.Nodes[e.from]; from.Kind == process.Decision {
			end := b.add(process.Event, b.Labels.Text("extract.end", nil), b.madeFrom[e.from], from.Source)
			b.connect([]exit{e}, end)
		}
	}
}

func (b *builder) add(kind process.Kind, label string, sentence int, source process.Source) int {
	b.counts[kind]++
	b.Nodes = append(b.Nodes, process.Node{
		ID:   b.Prefix + string(kind) + "-" + strconv.Itoa(b.counts[kind]),
		Kind: kind, Label: label, Confidence: process.High, Source: source,
	})
	b.madeFrom = append(b.madeFrom, sentence)
	return len(b.Nodes) - 1
}

// advance adds a flow node that the open exits lead to.
func (b *builder) advance(kind process.Kind, label string, it item, open []exit) int {
	node := b.add(kind, label, it.Sentence, it.Place.Source)
	b.connect(open, node)
	for _, clause := range b.waiting {
		b.clauses[clause] = node
	}
	b.waiting = nil
	return node
}

func (b *builder) connect(open []exit, to int) {
	if split, inStrand := b.entries[to]; inStrand {
		to = split
	}
	for _, e := range open {
		b.link(process.Flow, e.from, to, e.label)
	}
}

func (b *builder) link(kind process.LinkKind, from, to int, label string) {
	link := process.Link{Kind: kind, From: b.Nodes[from].ID, To: b.Nodes[to].ID, Label: label}
	if !b.linked[link] {
		b.linked[link] = true
		b.Links = append(b.Links, link)
	}
}

// doubt lowers a node's confidence and adds the reason.
func (b *builder) doubt(index int, level process.Confidence, key string, args message.Args) {
	node := &b.Nodes[index]
	if node.Confidence != process.Low {
		node.Confidence = level
	}
	if reason := b.Reasons.Text(key, args); !strings.Contains(node.Reason, reason) {
		node.Reason = strings.TrimSpace(node.Reason + " " + reason)
	}
}
