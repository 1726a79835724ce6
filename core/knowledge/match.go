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

// pairing is a node, stored or new, with the shapes that stand for it. Only a role or a document has several.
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
			s.matchOwn(items, s.processRules(), slices.DeleteFunc(s.graph.all(label), s.usedElsewhere))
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

// loadCandidates reads in full the nodes that these items may be. The rest of the graph is read only
// if one is to be renamed, to learn who else uses it.
func (s *planner) loadCandidates(label string, items []*item) error {
	named := firstByName(s.graph.all(label))
	var query Query
	for _, it := range items {
		if node := named[folded(it.Label)]; node != nil && label != LabelRule {
			query.IDs = append(query.IDs, node.ID)
		} else if it.GraphID == "" {
			query.IDs = idsOfNodes(s.graph.all(label)) // the directory has no keys
			break
		}
	}
	if err := s.graph.load(query); err != nil {
		return err
	}
	keyed := nodesByKey(s.graph.all(label))
	for _, it := range items {
		node := keyed[s.keyOf(it)]
		if stored := s.graph.find(label, it.GraphID); stored != nil && label != LabelRole {
			continue
		} else if stored != nil {
			node = stored
		}
		if node != nil && folded(node.shownName()) != folded(it.Label) {
			return s.graph.load(Query{Processes: idsOfNodes(s.graph.all(LabelProcess))})
		}
	}
	return nil
}

func firstByName(nodes []*Node) map[string]*Node {
	named := make(map[string]*Node, len(nodes))
	for _, node := range slices.Backward(nodes) {
		named[folded(node.shownName())] = node
	}
	return named
}

func nodesByKey(nodes []*Node) map[string]*Node {
	keyed := make(map[string]*Node, len(nodes))
	for _, node := range nodes {
		keyed[node.text(keyProperty)] = node
	}
	return keyed
}

func (s *planner) processRules() (rules []*Node) {
	for _, step := range s.processSteps() {
		rules = append(rules, s.graph.parents(step.Ref, AppliesAtStep, LabelRule)...)
	}
	return sortedByID(rules)
}

// usedElsewhere reports whether another process is known to have a role, a document or a rule.
func (s *planner) usedElsewhere(node *Node) bool {
	isOther := func(n *Node) bool { return n.Ref != s.processRef() }
	for _, link := range slices.Concat(s.graph.in[node.Ref], s.graph.out[node.Ref]) {
		if link.Type == ParticipatesIn && link.To != s.processRef() ||
			slices.ContainsFunc(s.graph.parents(link.From, HasStep, LabelProcess), isOther) ||
			slices.ContainsFunc(s.graph.parents(link.To, HasStep, LabelProcess), isOther) {
			return true
		}
	}
	return false
}

// ownsID reports whether an item's nodeId counts. It does not on a step that goes into another process,
// nor on a shape that has become another kind of thing.
func (s *planner) ownsID(it *item) bool {
	if it.GraphID == "" || it.Synced && s.bases[it.ID] == nil && s.isOfAnotherKind(it) {
		return false
	}
	if base := s.bases[it.ID]; base != nil && labelOfType(base.Type) != it.label {
		return false
	}
	if it.label != LabelStep {
		return true
	}
	if node := s.graph.find(LabelStep, it.GraphID); node != nil && s.graph.links[linkIdentity{kind: HasStep, from: s.processRef(), to: node.Ref}] {
		return true
	}
	home := s.homeOf(it)
	return home == "" || home == s.plan.Process.ID
}

func (s *planner) isOfAnotherKind(it *item) bool {
	return s.graph.find(it.label, it.GraphID) == nil &&
		slices.ContainsFunc([]string{LabelStep, LabelRole, LabelDocument, LabelRule}, func(label string) bool { return s.graph.find(label, it.GraphID) != nil })
}

// storedFor is the node that an item's nodeId names, or nil.
func (s *planner) storedFor(it *item) *Node {
	if !s.ownsID(it) {
		return nil
	}
	return s.graph.find(it.label, it.GraphID)
}

func (s *planner) isOriginal(it *item) bool {
	return s.bases[it.ID] != nil && s.bases[it.ID].Element == it.ID
}

// matchOwn matches steps or rules, where each shape is a node of its own. Of shapes with one nodeId, the
// original keeps it. Those in scope are found by key or name, those in wider by key alone.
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
	pass(byID, storedIf(func(it *item, _ *Node) bool { return s.isOriginal(it) }))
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
