package knowledge

import (
	"cmp"
	"slices"
	"time"

	"boardwise/core/message"
	"boardwise/core/process"
)

var wordOfStereotype = map[string]string{stereotypeManual: "manual", stereotypeAutomated: "automated", stereotypeDecision: "decision"}

func stepType(stereotype string) error { return phrase("type."+wordOfStereotype[stereotype], nil) }

// changedInGraph reports whether a stored value, which differs from the board's, is somebody else's work.
func (p *pairing) changedInGraph(stored string, inBase func() string) bool {
	if p.base == nil {
		return p.suspect
	}
	return inBase() != stored
}

func (s *planner) planNode(pair *pairing) {
	pair.next.Name, pair.next.Type = pair.name(), pair.Label
	if it := pair.items[0]; it.label == LabelStep {
		pair.next.Type = it.stereotype
	}
	if pair.node == nil {
		s.create(pair)
		return
	}
	if pair.evidence != byID {
		s.change("reuse", pair.subject(), "reuse", message.Args{"thing": pair.thing(), "id": pair.ID})
	}
	s.planName(pair)
	if pair.items[0].label == LabelStep {
		s.planType(pair)
	}
}

func (s *planner) create(pair *pairing) {
	it := pair.items[0]
	properties := map[string]any{nameProperty(it.label): it.Label, "description": it.Source.Quote, keyProperty: s.keyOf(it)}
	switch it.label {
	case LabelStep:
		properties["stereotype"], properties["change_marker"] = it.stereotype, "[new]"
	case LabelDocument:
		properties["stereotype"] = it.stereotype
		if slices.ContainsFunc(pair.items, func(other *item) bool { return other.stereotype != it.stereotype }) {
			properties["stereotype"] = stereotypeObject
		}
	case LabelRule:
		properties["formulation"] = it.Label
	}
	s.put(pair.Ref, properties)
	pair.next.Alias = pair.spelledOtherwise(it.Label)
	if pair.replaces != nil {
		s.change("create", pair.subject(), "create-instead", message.Args{"thing": pair.thing(), "old": pair.replaces.shownName()})
	} else {
		s.change("create", pair.subject(), "create", message.Args{"thing": pair.thing()})
	}
}

func (p *pairing) spelledOtherwise(name string) bool {
	return slices.ContainsFunc(p.items, func(it *item) bool { return it.Label != name })
}

func (s *planner) planName(pair *pairing) {
	stored, name := pair.node.shownName(), pair.name()
	isShared := pair.Label == LabelRole || pair.Label == LabelDocument
	if isShared && folded(stored) == folded(name) {
		// The graph keeps its spelling, unless the analyst has just corrected that very spelling.
		corrected := pair.base != nil && !pair.base.Alias && pair.base.Name == stored && name != stored && !pair.spelledOtherwise(name)
		if !corrected {
			pair.next.Name, pair.next.Alias = stored, pair.spelledOtherwise(stored) || pair.base != nil && pair.base.Alias
			return
		}
	}
	if pair.next.Alias = pair.spelledOtherwise(name); stored == name {
		return
	}
	// matchShared has looked at the bases of roles and documents, and a match by name differs only in case.
	if pair.evidence != byName && (!isShared || pair.base == nil) && pair.changedInGraph(stored, func() string { return pair.base.Name }) {
		s.nameConflict(pair.subject(), pair.node, name)
	}
	properties := map[string]any{nameProperty(pair.Label): name}
	if formulation := spaced(pair.node.text("formulation")); pair.Label == LabelRule && cmp.Or(formulation, stored) == stored {
		properties["formulation"] = name
	}
	s.put(pair.Ref, properties)
	s.change("rename", pair.subject(), "rename", message.Args{"thing": thing(pair.subject().kind, stored), "name": name})
}

func (s *planner) nameConflict(about subject, node *Node, name string) {
	s.conflict("rename", about, "name", message.Args{"id": node.ID, "graph": node.shownName(), "board": name})
}

func (s *planner) deletedConflict(pair *pairing) {
	s.conflict("create", pair.subject(), "deleted", message.Args{"id": pair.ID, "name": pair.name()})
}

func (s *planner) planType(pair *pairing) {
	stored, drawn := pair.node.stepStereotype(), pair.items[0].stereotype
	if stored == drawn {
		return
	}
	args := message.Args{"name": pair.name(), "graph": stepType(stored), "board": stepType(drawn)}
	if pair.changedInGraph(stored, func() string { return pair.base.Type }) {
		s.conflict("retype", pair.subject(), "type", args)
	}
	s.put(pair.Ref, map[string]any{"stereotype": drawn})
	s.change("retype", pair.subject(), "retype", args)
}

// planDropped deals with the steps of the process that the board lacks.
func (s *planner) planDropped() {
	s.dropped = map[Ref]bool{}
	wasOnBoard := s.formerSteps()
	for _, step := range s.processSteps() {
		if s.claimed[step.Ref] != nil {
			continue
		}
		about := subject{kind: string(process.Step), id: step.ID}
		if step.stepStereotype() == stereotypeDecision {
			about.kind = string(process.Decision)
		}
		args := message.Args{"thing": thing(about.kind, step.shownName()), "name": step.shownName(), "id": step.ID}
		s.dropped[step.Ref] = wasOnBoard(step.ID)
		switch {
		case !s.dropped[step.Ref]:
			s.leave("keep", about, "foreign", args)
		case !s.Prune:
			s.leave("remove", about, "step", args)
		case s.isPruned(step.Ref):
			if s.editedSinceSync(step) {
				s.conflict("remove", about, "edited", args)
			}
			s.plan.Writes.Delete = append(s.plan.Writes.Delete, step.Ref)
			s.change("remove", about, "remove", args)
		default:
			s.unlink(Link{Type: HasStep, From: s.processRef(), To: step.Ref})
			s.change("remove", about, "release", args)
		}
	}
}

// editedSinceSync goes by the time, since a deleted shape has taken its base with it.
func (s *planner) editedSinceSync(step *Node) bool {
	const clockDrift = 30 * time.Second // between the server and the analyst's machine
	updated, err := time.Parse(time.RFC3339, step.text("updated"))
	return err == nil && !s.LastSynced.IsZero() && updated.Sub(s.LastSynced) > clockDrift
}

// isPruned reports whether this sync deletes a step. One that another process has too only leaves ours.
func (s *planner) isPruned(step Ref) bool {
	return s.Prune && s.dropped[step] && len(s.graph.parents(step, HasStep, LabelProcess)) == 1
}

// planParticipants ties the board's roles to the process, and unties those that it has stopped using.
func (s *planner) planParticipants() {
	if s.plan.Process.ID == "" {
		return
	}
	participation := func(role Ref) Link { return Link{Type: ParticipatesIn, From: role, To: s.processRef()} }
	for _, pair := range s.pairs {
		if pair.Label == LabelRole && !s.graph.links[linkIdentity{kind: ParticipatesIn, from: pair.Ref, to: s.processRef()}] {
			s.link(participation(pair.Ref))
			if pair.node != nil {
				s.change("link", pair.subject(), "participate", message.Args{"name": pair.name()})
			}
		}
	}
	unlinked, relieved, busy := map[[2]Ref]bool{}, map[Ref]bool{}, map[Ref]bool{}
	for _, link := range s.plan.Writes.Unlink {
		unlinked[[2]Ref{link.From, link.To}] = true
	}
	for _, it := range s.board.items {
		relieved[Ref{it.label, it.GraphID}] = true // if no shape has claimed it, the lane is another role's now
	}
	for _, step := range s.processSteps() {
		for _, role := range s.graph.children(step.Ref, PerformedBy, LabelRole) {
			if s.Prune && s.dropped[step.Ref] || unlinked[[2]Ref{step.Ref, role.Ref}] {
				relieved[role.Ref] = true
			} else {
				busy[role.Ref] = true
			}
		}
	}
	for _, role := range s.graph.parents(s.processRef(), ParticipatesIn, LabelRole) {
		if relieved[role.Ref] && !busy[role.Ref] && s.claimed[role.Ref] == nil {
			s.unlink(participation(role.Ref))
			s.change("unlink", subject{kind: string(process.Role), id: role.ID}, "withdraw", message.Args{"name": role.shownName()})
		}
	}
}
