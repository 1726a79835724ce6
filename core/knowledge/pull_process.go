package knowledge

import (
	"cmp"
	"math"
	"slices"

	"boardwise/core/process"
)

// puller turns a stored process into the model. A node's id there is its label and its id in the graph.
type puller struct {
	process.Process
	nodes map[Ref]Node
	links map[Ref][]Link // at both their ends
	added map[string]bool
	// ordered says that the flow was made from the order of the steps.
	ordered bool
}

func newPuller(view *View) *puller {
	p := &puller{nodes: map[Ref]Node{}, links: map[Ref][]Link{}, added: map[string]bool{}}
	for _, node := range view.Nodes {
		p.nodes[node.Ref] = node
	}
	for _, link := range view.Links {
		p.links[link.From] = append(p.links[link.From], link)
		if link.To != link.From {
			p.links[link.To] = append(p.links[link.To], link)
		}
	}
	return p
}

// linked returns the nodes with this label at the other end of a node's links of one type, by id.
func (p *puller) linked(ref Ref, linkType, label string) (found []Node) {
	for _, link := range p.links[ref] {
		other := link.To
		if other == ref {
			other = link.From
		}
		if node, known := p.nodes[other]; known && link.Type == linkType && other.Label == label {
			found = append(found, node)
		}
	}
	slices.SortFunc(found, byNumberedID)
	return slices.CompactFunc(found, func(a, b Node) bool { return a.Ref == b.Ref })
}

// byNumberedID puts S99 before S100.
func byNumberedID(a, b Node) int {
	return cmp.Or(cmp.Compare(len(a.ID), len(b.ID)), cmp.Compare(a.ID, b.ID))
}

// stepsOf returns a process's steps in order, with the decisions that other tools join to it only by the flow.
func (p *puller) stepsOf(stored Ref) []Node {
	steps := append(p.linked(stored, HasStep, LabelStep), p.linked(stored, HasStep, LabelDecision)...)
	places := map[Ref]float64{}
	for _, link := range p.links[stored] {
		if link.Type == HasStep {
			places[link.To] = firstNumber(link.Properties["order"], p.nodes[link.To].Properties["step_number"])
		}
	}
	for i := 0; i < len(steps); i++ {
		for _, decision := range p.linked(steps[i].Ref, NextStep, LabelDecision) {
			if _, placed := places[decision.Ref]; !placed {
				places[decision.Ref], steps = places[steps[i].Ref], append(steps, decision)
			}
		}
	}
	slices.SortStableFunc(steps, func(a, b Node) int { return cmp.Compare(places[a.Ref], places[b.Ref]) })
	return steps
}

// firstNumber is infinite if there is none. The driver gives whole numbers, and JSON gives fractions.
func firstNumber(values ...any) float64 {
	for _, value := range values {
		switch number := value.(type) {
		case int:
			return float64(number)
		case int64:
			return float64(number)
		case float64:
			return number
		}
	}
	return math.Inf(1)
}

func (p *puller) read(stored Node, steps []Node) {
	p.Title = spaced(stored.Name())
	for _, step := range steps {
		p.addStep(step)
	}
	for _, role := range p.linked(stored.Ref, ParticipatesIn, LabelRole) {
		p.add(role, process.Node{Kind: process.Role})
	}
	p.addFlow(steps)
}

func modelID(ref Ref) string { return ref.Label + " " + ref.ID }

// add takes each node once. One that needs a name to be drawn, and has none, goes by its id.
func (p *puller) add(stored Node, node process.Node) string {
	node.ID, node.GraphID, node.Synced, node.Confidence = cmp.Or(node.ID, modelID(stored.Ref)), stored.ID, true, process.High
	if node.Label = spaced(stored.Name()); node.Label == "" && !node.Kind.InFlow() {
		node.Label = stored.ID
	}
	if !p.added[node.ID] {
		p.added[node.ID], p.Nodes = true, append(p.Nodes, node)
	}
	return node.ID
}

func (p *puller) join(kind process.LinkKind, from, to string) {
	p.Links = append(p.Links, process.Link{Kind: kind, From: from, To: to})
}

func (p *puller) addStep(step Node) {
	node := process.Node{Kind: process.Step, Automated: step.stepStereotype() == stereotypeAutomated}
	if step.stepStereotype() == stereotypeDecision {
		node.Kind = process.Decision
	}
	id := p.add(step, node)
	for _, role := range p.linked(step.Ref, PerformedBy, LabelRole) {
		p.join(process.PerformedBy, id, p.add(role, process.Node{Kind: process.Role}))
	}
	for _, use := range []process.LinkKind{process.Reads, process.Produces, process.Modifies} {
		for _, document := range p.linked(step.Ref, linkOfKind[use], LabelDocument) {
			p.join(use, id, p.add(document, process.Node{Kind: process.Document, Attributes: p.attributesOf(document)}))
		}
	}
	for _, rule := range p.linked(step.Ref, AppliesAtStep, LabelRule) {
		p.join(process.AttachedTo, p.add(rule, process.Node{ID: modelID(rule.Ref) + " at " + id, Kind: process.Rule}), id)
	}
}

func (p *puller) attributesOf(document Node) (names []string) {
	for _, attribute := range p.linked(document.Ref, HasAttribute, LabelAttribute) {
		if name := spaced(attribute.Name()); name != "" {
			names = append(names, name)
		}
	}
	return names
}

func (p *puller) addFlow(steps []Node) {
	ids := map[string]string{} // by a hop's end
	var links []Link
	for _, step := range steps {
		ids[step.ID], links = modelID(step.Ref), append(links, p.links[step.Ref]...)
	}
	flow := storedFlow(steps, links)
	if p.ordered = len(flow.Hops) == 0 && len(steps) > 1; p.ordered {
		for i, step := range steps[1:] {
			flow.Hops = append(flow.Hops, hop{From: steps[i].ID, To: step.ID})
		}
	}
	for _, j := range flow.Junctions {
		ids[j.Key] = j.Key
		p.Nodes = append(p.Nodes, process.Node{ID: j.Key, Kind: j.Kind, Label: j.Label, Confidence: process.High})
	}
	for _, h := range flow.Hops {
		p.Links = append(p.Links, process.Link{Kind: process.Flow, From: ids[h.From], To: ids[h.To], Label: h.Label})
	}
}
