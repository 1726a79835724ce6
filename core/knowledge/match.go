package knowledge

import (
	"cmp"
	"slices"
	"time"

	"boardwise/core/scene"
)

// keyProperty names the board and the element that a node was created for. It finds the node again
// when the board was not saved after the sync.
const keyProperty = "boardwise_key"

func (s *planner) keyOf(it *item) string { return s.Board + "/" + it.ID }

// evidence is what a shape's node was found by.
type evidence int

const (
	byID evidence = iota
	byKey
	byName
	notFound
)

// pairing is a node, stored or new, with the shapes that stand for it. A step has only one.
type pairing struct {
	Ref
	items    []*item
	node     *Node // nil if new
	evidence evidence
	base     *scene.Base // nil if the shapes were never synced with this node by us
	replaces *Node       // the role of other processes that this new one takes over from
	// suspect says that, with no base to tell by, the node may have changed since the last sync.
	suspect bool
	next    scene.Base // the base after this sync
}

func (p *pairing) name() string { return p.items[0].Label }

func (p *pairing) subject() subject {
	about := subject{kind: string(p.items[0].Kind), id: p.ID, isNew: p.node == nil}
	for _, it := range p.items {
		about.elements = append(about.elements, it.elements...)
	}
	return about
}

func (p *pairing) thing() error { return thing(string(p.items[0].Kind), p.name()) }

// match gives every item its node, and every new node its id.
func (s *planner) match() error {
	steps := s.board.stepsInFlowOrder()
	s.matchOwn(steps, s.processSteps(), nil)
	for _, label := range []string{LabelRole, LabelDocument, LabelRule} {
		items := slices.DeleteFunc(slices.Clone(s.board.items), func(it *item) bool { return it.label != label })
		if err := s.loadCandidates(label, items); err != nil {
			return err
		}
		if label == LabelRule {
			s.matchRules(items)
		} else {
			s.matchShared(label, items)
		}
	}
	for _, it := range steps {
		s.steps = append(s.steps, s.pairOf[it.ID])
	}
	s.pairs = append(slices.DeleteFunc(s.pairs, func(p *pairing) bool { return p.items[0].label == LabelStep }), s.steps...)
	s.allotIDs()
	return nil
}

// matchRules takes the same words at several steps for one rule.
func (s *planner) matchRules(items []*item) {
	first := map[[2]string]*item{}
	var distinct []*item
	for _, it := range items {
		if identity := [2]string{it.GraphID, it.Label}; first[identity] == nil {
			first[identity], distinct = it, append(distinct, it)
		}
	}
	s.matchOwn(distinct, s.processRules(), slices.DeleteFunc(s.graph.all(LabelRule), s.usedElsewhere))
	for _, it := range items {
		if s.pairOf[it.ID] == nil {
			s.join(it, s.pairOf[first[[2]string{it.GraphID, it.Label}].ID])
		}
	}
}

// matchOwn gives each item a node of its own. Of items with one nodeId, the original step keeps it, else
// the one with the node's name. Nodes in scope are found by key or name, those in wider by key alone.
func (s *planner) matchOwn(items []*item, scope, wider []*Node) {
	keyed, named := nodesByKey(slices.Concat(wider, scope)), map[string][]*Node{}
	for _, node := range scope {
		named[folded(node.shownName())] = append(named[folded(node.shownName())], node)
	}
	pass := func(how evidence, find func(*item) *Node) {
		for _, it := range items {
			if s.pairOf[it.ID] != nil {
				continue
			}
			if node := find(it); node != nil && s.claimed[node.Ref] == nil {
				s.pair(it, node, how)
			}
		}
	}
	storedIf := func(test func(*item, *Node) bool) func(*item) *Node {
		return func(it *item) *Node {
			if node := s.storedFor(it); node != nil && test(it, node) {
				return node
			}
			return nil
		}
	}
	pass(byID, storedIf(func(it *item, _ *Node) bool { return it.label == LabelStep && s.isOriginal(it) }))
	pass(byID, storedIf(func(it *item, node *Node) bool { return node.shownName() == it.Label }))
	pass(byID, s.storedFor)
	pass(byKey, func(it *item) *Node { return keyed[s.keyOf(it)] })
	pass(byName, func(it *item) *Node {
		name := folded(it.Label)
		for ; len(named[name]) > 0; named[name] = named[name][1:] {
			if node := named[name][0]; s.claimed[node.Ref] == nil {
				return node
			}
		}
		return nil
	})
	for _, it := range items {
		if s.pairOf[it.ID] == nil {
			s.pair(it, nil, notFound)
		}
	}
}

// matchShared matches roles or documents, of which the graph is to have one for each name. Names that
// exist are settled first, so that no node in use is renamed.
func (s *planner) matchShared(label string, items []*item) {
	all := s.graph.all(label)
	named, keyed := firstByName(all), nodesByKey(all)
	var unsettled []*item
	for _, it := range items {
		name, stored := folded(it.Label), s.storedFor(it)
		if stored != nil && folded(stored.shownName()) == name {
			s.pair(it, stored, byID)
			continue
		}
		if base := s.bases[it.ID]; stored != nil && base != nil && folded(base.Name) != folded(stored.shownName()) {
			s.nameConflict(subject{kind: string(it.Kind), id: stored.ID, elements: it.elements}, stored, it.Label)
		}
		if named[name] != nil {
			s.pair(it, named[name], byName)
		} else {
			unsettled = append(unsettled, it)
		}
	}
	settled := map[string]*pairing{}
	for _, it := range unsettled {
		name, stored := folded(it.Label), s.storedFor(it)
		node, how := cmp.Or(stored, keyed[s.keyOf(it)]), byID
		if stored == nil {
			how = byKey
		}
		switch {
		case settled[name] != nil:
			s.join(it, settled[name])
		case node == nil || s.claimed[node.Ref] != nil:
			settled[name] = s.pair(it, nil, notFound)
		case (label == LabelRole || how == byKey) && s.usedElsewhere(node):
			// A lane's new name may mean a new performer, which is no reason to change other processes.
			settled[name] = s.pair(it, nil, notFound)
			settled[name].replaces = stored
		default:
			settled[name] = s.pair(it, node, how)
		}
	}
}

func (s *planner) pair(it *item, node *Node, how evidence) *pairing {
	pair := &pairing{Ref: Ref{Label: it.label}, node: node, evidence: how}
	if node != nil && s.claimed[node.Ref] != nil {
		pair = s.claimed[node.Ref]
		pair.evidence = min(pair.evidence, how)
	} else if s.pairs = append(s.pairs, pair); node != nil {
		updated, err := time.Parse(time.RFC3339, node.text("updated"))
		pair.Ref, pair.suspect, s.claimed[node.Ref] = node.Ref, how != byKey && err == nil && updated.After(s.LastSynced), pair
	}
	s.join(it, pair)
	return pair
}

func (s *planner) join(it *item, pair *pairing) {
	pair.items, s.pairOf[it.ID] = append(pair.items, it), pair
	if base := s.bases[it.ID]; base != nil && pair.node != nil && base.ID == pair.ID && (pair.base == nil || s.isOriginal(it)) {
		pair.base = base
	}
}

// allotIDs gives a node that was deleted from the graph its old id, and new nodes the next ones.
func (s *planner) allotIDs() {
	s.ids = &idCounter{highest: map[string]int{}}
	for ref := range s.graph.nodes {
		s.ids.reserve(ref.ID)
	}
	for _, pair := range s.pairs {
		it := pair.items[0]
		if ref := (Ref{it.label, it.GraphID}); pair.node == nil && it.Synced && s.ownsID(it) && s.storedFor(it) == nil && s.claimed[ref] == nil {
			pair.Ref, s.claimed[ref] = ref, pair
			s.ids.reserve(ref.ID)
			s.deletedConflict(pair)
		}
	}
	if s.plan.Group.New {
		s.plan.Group.ID = s.ids.next(LabelGroup, "")
	}
	if s.plan.Process.New && s.plan.Process.ID == "" {
		s.plan.Process.ID = s.ids.next(LabelProcess, "")
	}
	for _, pair := range s.pairs {
		if pair.ID == "" && pair.Label == LabelStep {
			pair.ID = s.ids.next(LabelStep, s.plan.Process.ID)
		} else if pair.ID == "" {
			pair.ID = s.ids.next(pair.Label, "")
		}
		s.claimed[pair.Ref] = pair
	}
}
