package knowledge

import "slices"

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
