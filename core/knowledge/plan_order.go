package knowledge

import (
	"cmp"
	"container/heap"
	"fmt"
	"slices"
	"strconv"

	"boardwise/core/message"
)

func (p *projection) stepsInFlowOrder() []*item {
	return p.inFlowOrder(slices.DeleteFunc(slices.Clone(p.items), func(it *item) bool { return it.label != LabelStep }))
}

// inFlowOrder puts each step after those that lead to it, and enters a loop at its first step. Otherwise
// it keeps the order given, so its own result is left as it is.
func (p *projection) inFlowOrder(steps []*item) []*item {
	places := make(map[string]int, len(steps))
	for i, step := range steps {
		places[step.ID] = i
	}
	successors, waiting := make([][]int, len(steps)), make([]int, len(steps))
	for _, link := range p.links {
		if from, to := places[link.from], places[link.to]; link.kind == NextStep && from != to {
			successors[from] = append(successors[from], to)
			waiting[to]++
		}
	}
	// A step is queued as ready, as reached or as any; the tier counts before the place.
	const ready, reached, unreached = 0, 1, 2
	queue := &leastFirst{}
	for i := range steps {
		heap.Push(queue, min(waiting[i], 1)*unreached*len(steps)+i)
	}
	ordered, done := make([]*item, 0, len(steps)), make([]bool, len(steps))
	for queue.Len() > 0 {
		i := heap.Pop(queue).(int) % len(steps)
		if done[i] {
			continue
		}
		ordered, done[i] = append(ordered, steps[i]), true
		for _, next := range successors[i] {
			tier := reached
			if waiting[next]--; waiting[next] == 0 {
				tier = ready
			}
			heap.Push(queue, tier*len(steps)+next)
		}
	}
	return ordered
}

type leastFirst []int

func (h leastFirst) Len() int           { return len(h) }
func (h leastFirst) Less(i, j int) bool { return h[i] < h[j] }
func (h leastFirst) Swap(i, j int)      { h[i], h[j] = h[j], h[i] }
func (h *leastFirst) Push(value any)    { *h = append(*h, value.(int)) }

func (h *leastFirst) Pop() any {
	last := (*h)[len(*h)-1]
	*h = (*h)[:len(*h)-1]
	return last
}

// wholeNumber reads a number of any type that a driver, JSON or another tool gives. It is 0 if there is none.
func wholeNumber(value any) int {
	number, _ := strconv.ParseFloat(fmt.Sprint(value), 64)
	return int(number)
}

// planOrder numbers the steps along the flow, round the numbers of steps that are not on the board. The
// stored numbers settle ties, so moving a shape renumbers nothing.
func (s *planner) planOrder(rewired bool) {
	memberships, taken := map[Ref]*Link{}, map[int]bool{}
	for _, link := range s.graph.out[s.processRef()] {
		if link.Type == HasStep {
			memberships[link.To] = &link
		}
	}
	for _, step := range s.processSteps() {
		if s.claimed[step.Ref] == nil && (!s.Prune || !s.dropped[step.Ref]) {
			taken[wholeNumber(step.Properties["step_number"])] = true
		}
	}
	number, stale := 0, rewired
	var numbered []*pairing
	for _, it := range s.board.inFlowOrder(s.stepsByStoredNumber()) {
		if step := s.pairOf[it.ID]; step.Label == LabelStep {
			for number++; taken[number]; {
				number++
			}
			step.next.Order, numbered = number, append(numbered, step)
			stale = stale || memberships[step.Ref] == nil || step.base != nil && step.base.Order != number
		}
	}
	if !stale {
		return
	}
	moved := subject{kind: "process", id: s.plan.Process.ID, isNew: s.plan.Process.New}
	for _, step := range numbered {
		order, membership := step.next.Order, memberships[step.Ref]
		if membership != nil && wholeNumber(membership.Properties["order"]) == order && wholeNumber(step.node.Properties["step_number"]) == order {
			continue
		}
		s.put(step.Ref, map[string]any{"step_number": order})
		s.link(Link{Type: HasStep, From: s.processRef(), To: step.Ref, Properties: map[string]any{"order": order}})
		if step.node != nil {
			moved.elements = append(moved.elements, step.items[0].ID)
		}
	}
	if len(moved.elements) > 0 {
		s.change("update", moved, "renumber", message.Args{"count": len(moved.elements)})
	}
}

// stepsByStoredNumber puts a step that has no number after the one that it follows on the board.
func (s *planner) stepsByStoredNumber() []*item {
	type rank struct {
		number, after int
		id            string
	}
	ranks, items := map[*item]rank{}, []*item{}
	var last rank
	for _, step := range s.steps {
		if last.after++; step.node != nil && wholeNumber(step.node.Properties["step_number"]) != 0 {
			last = rank{number: wholeNumber(step.node.Properties["step_number"]), id: step.ID}
		}
		ranks[step.items[0]], items = last, append(items, step.items[0])
	}
	slices.SortFunc(items, func(a, b *item) int {
		p, q := ranks[a], ranks[b]
		return cmp.Or(cmp.Compare(p.number, q.number), compareIDs(p.id, q.id), cmp.Compare(p.after, q.after))
	})
	return items
}
