package knowledge

import (
	"cmp"
	"slices"

	"boardwise/core/message"
	"boardwise/core/process"
	"boardwise/core/scene"
)

// stepLinks has, for each type of link that a board draws, its kind and the labels of its far end.
var stepLinks = map[string]struct {
	kind   process.LinkKind
	labels []string
}{
	NextStep:      {process.Flow, []string{LabelStep, LabelDecision}},
	PerformedBy:   {process.PerformedBy, []string{LabelRole}},
	Reads:         {process.Reads, []string{LabelDocument}},
	Produces:      {process.Produces, []string{LabelDocument}},
	Modifies:      {process.Modifies, []string{LabelDocument}},
	AppliesAtStep: {process.AttachedTo, []string{LabelRule}},
}

// tieKey names a link as its step sees it.
type tieKey struct{ kind, other, condition string }

// tie is one link of a step on the board, in the graph and in the base. Any of the three may lack it.
type tie struct {
	tieKey
	far     Ref
	drawn   *boardLink
	stored  *Link
	base    *scene.BaseLink
	passage string // as drawn
}

// planLinks reports whether any flow changes.
func (s *planner) planLinks() (rewired bool) {
	stepIDs, drawn := map[string]string{}, map[*pairing][]*boardLink{}
	for _, step := range s.steps {
		stepIDs[step.items[0].ID] = step.ID
	}
	for i := range s.board.links {
		step, _ := s.endsOf(&s.board.links[i])
		drawn[step] = append(drawn[step], &s.board.links[i])
	}
	passages := newPassages(s.board.flow, stepIDs)
	looseEnds := passages.looseEnds(s.board.links)
	for _, step := range s.steps {
		ties := s.tiesOf(step, drawn[step], passages)
		performerDiffers := slices.ContainsFunc(ties, func(t *tie) bool { return t.kind == PerformedBy && t.drawn != nil && t.stored == nil })
		for _, t := range ties {
			changed := s.planTie(step, t, performerDiffers)
			rewired = rewired || changed && t.kind == NextStep
		}
		s.planLooseEnds(step, passages.text(looseEnds[step.items[0].ID]))
	}
	return rewired
}

func (s *planner) endsOf(link *boardLink) (step, other *pairing) {
	if link.kind == AppliesAtStep {
		return s.pairOf[link.to], s.pairOf[link.from]
	}
	return s.pairOf[link.from], s.pairOf[link.to]
}

func (s *planner) tiesOf(step *pairing, drawn []*boardLink, passages *passages) (ties []*tie) {
	byKey := map[tieKey]*tie{}
	at := func(kind string, far Ref, condition string) *tie {
		key := tieKey{kind, far.ID, condition}
		if byKey[key] == nil {
			byKey[key] = &tie{tieKey: key, far: far}
			ties = append(ties, byKey[key])
		}
		return byKey[key]
	}
	for _, link := range drawn {
		_, other := s.endsOf(link)
		t := at(link.kind, other.Ref, link.label)
		t.drawn, t.passage = link, passages.text(link.hops)
	}
	for _, link := range slices.Concat(s.graph.out[step.Ref], s.graph.in[step.Ref]) {
		near, far, condition := link.From, link.To, ""
		switch link.Type {
		case AppliesAtStep:
			near, far = far, near
		case NextStep:
			condition = spaced(link.condition())
		}
		if near == step.Ref && slices.Contains(stepLinks[link.Type].labels, far.Label) {
			at(link.Type, far, condition).stored = &link
		}
	}
	if step.base != nil {
		for i, link := range step.base.Links {
			if t := byKey[tieKey{link.Type, link.ID, link.Label}]; t != nil {
				t.base = &step.base.Links[i]
			}
		}
	}
	return ties
}

// planTie reports whether the link is added or removed.
func (s *planner) planTie(step *pairing, t *tie, performerDiffers bool) bool {
	other := s.claimed[t.far]
	switch {
	case t.drawn != nil && t.stored != nil:
		s.planPassage(step, t)
		step.remember(t, passagePrint(t.passage))
		return false
	case t.drawn != nil && s.borrowsLane(step, t):
		step.next.Borrowed = t.other
		return false
	case t.drawn != nil:
		removedInGraph := t.base != nil || step.base == nil && step.evidence == byID && step.suspect && other.evidence == byID
		if removedInGraph && other.node != nil {
			s.conflict("link", s.tieSubject(step, t), "unlinked", s.tieWords(step, t))
		}
		s.link(t.link(step.Ref))
		s.change("link", s.tieSubject(step, t), "link", s.tieWords(step, t))
		step.remember(t, passagePrint(t.passage))
		return true
	case s.dropped[t.far]: // it goes with that step
		if t.base != nil && !s.Prune {
			step.remember(t, t.base.Flow)
		}
		if !s.Prune || s.isPruned(t.far) {
			return s.Prune
		}
	case t.base != nil:
	case other == nil && (t.kind != PerformedBy || !performerDiffers): // the board never showed it
		return false
	case step.base != nil || step.suspect:
		s.conflict("unlink", s.tieSubject(step, t), "linked", s.tieWords(step, t))
	}
	s.unlink(*t.stored)
	s.change("unlink", s.tieSubject(step, t), "unlink", s.tieWords(step, t))
	return true
}

// borrowsLane reports whether a stored decision with no performer lies in a lane only because it had to be
// drawn somewhere. Moving it to another lane gives it a performer.
func (s *planner) borrowsLane(step *pairing, t *tie) bool {
	if t.kind != PerformedBy || step.items[0].Kind != process.Decision || len(s.graph.children(step.Ref, PerformedBy, LabelRole)) > 0 {
		return false
	}
	return step.evidence == byID && (step.base == nil || step.base.Borrowed == t.other)
}

func (p *pairing) remember(t *tie, flow string) {
	p.next.Links = append(p.next.Links, scene.BaseLink{Type: t.kind, ID: t.other, Label: t.condition, Flow: flow})
}

func (t *tie) link(step Ref) Link {
	link := Link{Type: t.kind, From: step, To: t.far, Properties: map[string]any{}}
	if t.kind == AppliesAtStep {
		link.From, link.To = link.To, link.From
	}
	if t.stored != nil && t.stored.Properties["label"] != nil {
		link.Properties["label"] = t.stored.Properties["label"]
	} else if t.condition != "" {
		link.Properties["label"] = t.condition
	}
	if t.passage != "" || t.stored != nil {
		link.Properties[passageProperty] = textOrNil(t.passage)
	}
	return link
}

func textOrNil(text string) any {
	if text == "" {
		return nil
	}
	return text
}

func (s *planner) tieSubject(step *pairing, t *tie) subject {
	about := step.subject()
	if about.kind = string(stepLinks[t.kind].kind); t.drawn != nil {
		about.elements = append(about.elements, t.drawn.arrows...)
	}
	return about
}

func (s *planner) tieWords(step *pairing, t *tie) message.Args {
	args := message.Args{"step": step.name(), "other": t.other, "label": t.condition}
	if other := s.claimed[t.far]; other != nil {
		args["other"] = other.name()
	} else if node := s.graph.nodes[t.far]; node != nil {
		args["other"] = node.shownName()
	}
	key := string(stepLinks[t.kind].kind)
	if t.condition != "" {
		key = "branch"
	}
	return message.Args{"link": phrase("tie."+key, args)}
}

func passagePrint(text string) string {
	if text == "" {
		return ""
	}
	return fingerprint([]string{text})
}

// passageChanges reports whether a drawn passage is to be written. If only the graph's has changed, it
// stays: the steps and their links still agree.
func (s *planner) passageChanges(about subject, step *pairing, drawn, stored string, base *string) bool {
	if drawn == stored || base != nil && *base == passagePrint(drawn) {
		return false
	}
	args := message.Args{"name": step.name()}
	if stored != "" && (base != nil && *base != passagePrint(stored) || step.base == nil && step.suspect) {
		s.conflict("update", about, "passage", args)
	}
	s.change("update", about, "passage", args)
	return true
}

func (s *planner) planPassage(step *pairing, t *tie) {
	if t.kind != NextStep {
		return
	}
	var base *string
	if t.base != nil {
		base = &t.base.Flow
	}
	if stored, _ := t.stored.Properties[passageProperty].(string); s.passageChanges(s.tieSubject(step, t), step, t.passage, stored, base) {
		s.link(t.link(step.Ref))
	}
}

func (s *planner) planLooseEnds(step *pairing, drawn string) {
	step.next.Flow = passagePrint(drawn)
	slices.SortFunc(step.next.Links, func(a, b scene.BaseLink) int {
		return cmp.Or(cmp.Compare(a.Type, b.Type), cmp.Compare(a.ID, b.ID), cmp.Compare(a.Label, b.Label))
	})
	var base *string
	if step.base != nil {
		base = &step.base.Flow
	}
	if step.node == nil && drawn != "" || step.node != nil && s.passageChanges(step.subject(), step, drawn, step.node.text(passageProperty), base) {
		s.put(step.Ref, map[string]any{passageProperty: textOrNil(drawn)})
	}
}
