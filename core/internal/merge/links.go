package merge

import (
	"cmp"
	"slices"

	"boardwise/core/message"
	"boardwise/core/process"
	"boardwise/core/report"
)

type joint struct {
	kind     process.LinkKind
	from, to string
}

func jointOf(link process.Link) joint { return joint{link.Kind, link.From, link.To} }

// arrows returns a process's arrows in element ids. A flow runs on through what is passed over.
func (p *pass) arrows(index *process.Index, links []process.Link, idOf func(string) string) (arrows []process.Link, labels map[joint]string) {
	labels = map[joint]string{}
	for _, link := range links {
		if link.Kind == process.PerformedBy || link.Kind == process.AttachedTo || p.passedOver[idOf(link.From)] {
			continue
		}
		seen := map[string]bool{}
		for targets := []string{link.To}; len(targets) > 0; targets = targets[1:] {
			to := targets[0]
			arrow := process.Link{Kind: link.Kind, From: idOf(link.From), To: idOf(to), Label: link.Label}
			if _, known := labels[jointOf(arrow)]; !known && !p.passedOver[arrow.To] {
				arrows, labels[jointOf(arrow)] = append(arrows, arrow), link.Label
			} else if p.passedOver[arrow.To] && !seen[to] {
				seen[to] = true
				for _, onward := range index.Out(to, process.Flow) {
					targets = append(targets, onward.To)
				}
			}
		}
	}
	return arrows, labels
}

func (p *pass) earlierArrows() ([]process.Link, map[joint]string) {
	return p.arrows(p.was, p.earlier.Links, func(id string) string { return id })
}

func (p *pass) laterArrows() ([]process.Link, map[joint]string) {
	return p.arrows(p.now, p.later.Links, func(id string) string { return p.ids[id] })
}

// drawnArrow returns the board's arrow for a link, or nil.
func (p *pass) drawnArrow(link process.Link) *process.Link {
	from, to := p.onBoard(link.From), p.onBoard(link.To)
	if from == nil || to == nil {
		return nil
	}
	for _, drawn := range p.board.Out(from.ID, link.Kind) {
		if drawn.To == to.ID && p.Editor.Element(drawn.ID) != nil {
			return drawn
		}
	}
	return nil
}

// isFresh reports whether an element is new or gone. Arrows at those go without saying.
func (p *pass) isFresh(id string) bool { return p.gone[id] || p.was.Node(id) == nil }

// bridged reports whether a link only opens or closes the gap for a node that is new or gone.
func (p *pass) bridged(link process.Link, others []process.Link) bool {
	return p.isFresh(link.From) || p.isFresh(link.To) || link.Kind == process.Flow && slices.ContainsFunc(others, func(other process.Link) bool {
		return other.Kind == process.Flow && other.From == link.From && p.isFresh(other.To)
	})
}

func (p *pass) arrowChanged(key, element string, link process.Link) {
	from, to := p.onBoard(link.From), p.onBoard(link.To)
	if from != nil && to != nil {
		args := message.Args{"from": from.Label, "to": to.Label, "label": link.Label}
		p.Update.Changed = append(p.Update.Changed, report.Revision{Element: element, Message: p.text(key, args)})
	}
}

// With no record, an arrow that the text lacks may be the analyst's, so only bridges are changed.
func (p *pass) removeLinks() {
	before, _ := p.earlierArrows()
	after, wanted := p.laterArrows()
	for _, link := range before {
		drawn := p.drawnArrow(link)
		label, stays := wanted[jointOf(link)]
		switch {
		case drawn == nil:
		case !stays && p.bridged(link, after):
			p.Editor.Disconnect(drawn.ID)
		case p.Update.Blind:
		case !stays:
			p.arrowChanged("arrow-removed", drawn.ID, link)
			p.Editor.Disconnect(drawn.ID)
		case label != link.Label && label != drawn.Label &&
			(drawn.Label == link.Label || p.conflict("label", drawn.ID, message.Args{"board": drawn.Label, "document": label}, "keep", "take")):
			link.Label = label
			p.arrowChanged("arrow-relabelled", drawn.ID, link)
			p.Editor.SetLabel(drawn.ID, label)
		}
	}
}

func (p *pass) addLinks() {
	before, had := p.earlierArrows()
	after, _ := p.laterArrows()
	laterOf := make(map[string]string, len(p.ids))
	for _, node := range p.later.Nodes {
		laterOf[p.ids[node.ID]] = node.ID
	}
	for _, link := range after {
		_, old := had[jointOf(link)]
		bridge := p.bridged(link, before)
		if old || p.drawnArrow(link) != nil || p.Update.Blind && !bridge {
			continue
		}
		from, to := p.element(laterOf[link.From]), p.element(laterOf[link.To])
		var id string
		if link.Kind == process.Flow {
			id = p.Editor.Connect(from, to, link.Kind, link.Label)
		} else {
			document := *cmp.Or(p.onBoard(link.To), p.now.Node(laterOf[link.To]))
			document.ID = link.To
			id = p.Editor.LinkDocument(from, &document, link.Kind)
		}
		if !bridge {
			p.arrowChanged("arrow-added", id, link)
		}
	}
}
