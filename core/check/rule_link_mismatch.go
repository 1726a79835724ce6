package check

import (
	"slices"

	"boardwise/core/fix"
	"boardwise/core/knowledge"
	"boardwise/core/message"
	"boardwise/core/process"
)

var linkMismatch = graphRule(knowledge.LinkMismatch, Warning, func(p *pass, d knowledge.Difference) {
	wording, remedy := "both", "graph.take-link"
	if len(d.OnlyBoard) == 0 {
		wording, remedy = "graph", "graph.draw-link"
	} else if len(d.OnlyGraph) == 0 {
		wording, remedy = "board", "graph.remove-link"
	}
	links := slices.Concat(d.OnlyBoard, d.OnlyGraph)
	p.report(wording, message.Args{"board": p.statements(d.OnlyBoard), "graph": p.statements(d.OnlyGraph)}, p.elementsOf(links)...)

	action := p.followGraph(d.OnlyGraph)
	drawnByArrows := !slices.ContainsFunc(d.OnlyBoard, func(link process.Link) bool { return link.ID == "" })
	switch kind := links[0].Kind; {
	case kind == process.PerformedBy && wording != "board":
		p.offer("graph.take-performer", fix.Offer{Action: action})
	case kind == process.PerformedBy || !drawnByArrows: // no one arrow is to blame
	case kind == process.Flow && wording == "both" && links[0].From == links[1].From && links[0].To == links[1].To && len(d.OnlyBoard) == 1:
		p.offer("graph.take-condition", fix.Offer{Action: fix.Action{Kind: fix.SetLabel, Elements: []string{links[0].ID}, Text: links[1].Label}})
	default:
		p.offer(remedy, fix.Offer{Action: action})
	}
	p.offerSync("update")
})

// statements words links as clauses, each once.
func (p *pass) statements(links []process.Link) string {
	var clauses []string
	for _, link := range links {
		wording := string(link.Kind)
		if link.Kind == process.Flow && link.Label != "" {
			wording = "branch"
		}
		clauses = append(clauses, p.text(wording, message.Args{"from": p.nameOnEitherSide(link.From), "to": p.nameOnEitherSide(link.To), "label": link.Label}))
	}
	return p.list(slices.Compact(clauses))
}

func (p *pass) nameOnEitherSide(id string) string {
	if node := p.graph.Absent[id]; node != nil {
		return p.storedName(node)
	}
	return p.name(id)
}
