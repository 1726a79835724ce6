package check

import (
	"slices"

	"boardwise/core/fix"
	"boardwise/core/process"
	"boardwise/core/scene"
)

// last is the finding just reported.
func (p *pass) last() *Finding { return &p.findings[len(p.findings)-1] }

// offer adds a fix to the finding just reported, with the label "fix.KEY". Its AsksText is a key too.
// An action with no elements is about the finding's.
func (p *pass) offer(key string, offer fix.Offer) {
	finding := p.last()
	if offer.Action.Elements == nil {
		offer.Action.Elements = finding.Elements
	}
	if offer.Label = p.lang.Text("fix."+key, nil); offer.AsksText != "" {
		offer.AsksText = p.lang.Text("fix.ask."+offer.AsksText, nil)
	}
	finding.Fixes = append(finding.Fixes, offer)
}

// offerNearest offers an action on a node of the analyst's choice, suggesting the one nearest to a place.
func (p *pass) offerNearest(key string, action fix.Action, place scene.Box, kinds ...process.Kind) {
	action.Target = p.nearest(place, p.last().Elements, kinds...)
	p.offerAmong(key, action, kinds)
}

// offerAmong offers nothing if there is no target to suggest.
func (p *pass) offerAmong(key string, action fix.Action, kinds []process.Kind) {
	offer := fix.Offer{Action: action}
	for _, kind := range kinds {
		offer.AsksTarget = append(offer.AsksTarget, string(kind))
	}
	if action.Target != "" {
		p.offer(key, offer)
	}
}

// nearest looks in ever wider circles, so that its cost does not grow with the board.
func (p *pass) nearest(place scene.Box, except []string, kinds ...process.Kind) (found string) {
	if !slices.ContainsFunc(kinds, func(kind process.Kind) bool { return len(p.nodesOf(kind)) > 0 }) {
		return ""
	}
	const farthest = 1e13
	for reach := 300.0; found == "" && reach < farthest; reach *= 4 {
		for _, node := range p.places().Touching(place.Grown(reach)) {
			closer := found == "" || node.shape.Box.Distance(place) < p.Shapes[found].Box.Distance(place)
			if closer && slices.Contains(kinds, node.Kind) && !slices.Contains(except, node.ID) {
				found = node.ID
			}
		}
	}
	return found
}
