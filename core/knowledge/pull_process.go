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
	graph *knownGraph
	added map[Ref]bool
	// ordered says that the flow was made from the order of the steps.
	ordered bool
}

// stepsOf returns a process's steps in order, with the decisions that other tools join to it only by the flow.
func (p *puller) stepsOf(stored Ref) []*Node {
	steps, places := p.graph.children(stored, HasStep, LabelStep, LabelDecision), map[Ref]int{}
	for _, link := range p.graph.out[stored] {
		if step := p.graph.nodes[link.To]; step != nil && link.Type == HasStep {
			places[step.Ref] = cmp.Or(wholeNumber(link.Properties["order"]), wholeNumber(step.Properties["step_number"]), math.MaxInt)
		}
	}
	for i := 0; i < len(steps); i++ {
		step := steps[i].Ref
		for _, decision := range slices.Concat(p.graph.children(step, NextStep, LabelDecision), p.graph.parents(step, NextStep, LabelDecision)) {
			if places[decision.Ref] == 0 {
				places[decision.Ref], steps = places[step], append(steps, decision)
			}
		}
	}
	slices.SortStableFunc(steps, func(a, b *Node) int { return cmp.Compare(places[a.Ref], places[b.Ref]) })
	return steps
}

func (p *puller) read(stored *Node, steps []*Node) {
	p.Title = spaced(stored.Name())
	for _, step := range steps {
		p.addStep(step)
	}
	for _, role := range p.graph.parents(stored.Ref, ParticipatesIn, LabelRole) {
		p.add(role, process.Node{Kind: process.Role})
	}
	p.addFlow(steps)
}

func modelID(ref Ref) string { return ref.Label + " " + ref.ID }

// add takes each node once.
func (p *puller) add(stored *Node, node process.Node) string {
	node.ID, node.Label, node.GraphID, node.Synced, node.Confidence = modelID(stored.Ref), stored.shownName(), stored.ID, true, process.High
	if !p.added[stored.Ref] {
		p.added[stored.Ref], p.Nodes = true, append(p.Nodes, node)
	}
	return node.ID
}

func (p *puller) join(kind process.LinkKind, from, to string) {
	p.Links = append(p.Links, process.Link{Kind: kind, From: from, To: to})
}

func (p *puller) addStep(step *Node) {
	id := p.add(step, process.Node{Kind: shownAs(step), Automated: step.stepStereotype() == stereotypeAutomated})
	for _, role := range p.graph.children(step.Ref, PerformedBy, LabelRole) {
		p.join(process.PerformedBy, id, p.add(role, process.Node{Kind: process.Role}))
	}
	for _, use := range []process.LinkKind{process.Reads, process.Produces, process.Modifies} {
		for _, document := range p.graph.children(step.Ref, linkOfKind[use], LabelDocument) {
			p.join(use, id, p.add(document, process.Node{Kind: process.Document, Attributes: p.attributesOf(document)}))
		}
	}
	for _, rule := range p.graph.parents(step.Ref, AppliesAtStep, LabelRule) {
		p.join(process.AttachedTo, p.add(rule, process.Node{Kind: process.Rule}), id)
	}
}

func (p *puller) attributesOf(document *Node) (names []string) {
	for _, attribute := range p.graph.children(document.Ref, HasAttribute, LabelAttribute) {
		names = append(names, attribute.shownName())
	}
	return names
}

func (p *puller) addFlow(steps []*Node) {
	ids := map[string]string{} // by a hop's end
	var nodes []Node
	var links []Link
	for _, step := range steps {
		ids[step.ID], nodes, links = modelID(step.Ref), append(nodes, *step), append(links, p.graph.out[step.Ref]...)
	}
	flow := storedFlow(nodes, links)
	// Between steps that a sync made, a missing link is one that the board lacked too.
	isOurs := slices.ContainsFunc(nodes, func(step Node) bool { return step.text(keyProperty) != "" })
	if p.ordered = len(flow.Hops) == 0 && len(steps) > 1 && !isOurs; p.ordered {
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
