package review

import (
	"cmp"
	"slices"

	"boardwise/core/internal/lists"
	"boardwise/core/review/internal/model"
)

// hub is an element or a file that findings meet at.
type hub struct {
	id, label string
	elements  []string
	findings  []string // their ids
}

// hubs picks the few places that between them touch most findings. A finding counts for the first that has it.
func (m *machine) hubs(findings []*model.Finding, limit int) (picked []hub) {
	for len(picked) < limit {
		var hubs []hub
		at := map[string]int{}
		for _, f := range findings {
			for _, place := range m.placesOf(f) {
				if _, known := at[place.id]; !known {
					at[place.id], hubs = len(hubs), append(hubs, place)
				}
				h := &hubs[at[place.id]]
				h.findings = lists.Unique(append(h.findings, f.ID))
			}
		}
		if len(hubs) == 0 {
			break
		}
		best := slices.MaxFunc(hubs, func(a, b hub) int { return cmp.Compare(len(a.findings), len(b.findings)) })
		slices.SortFunc(best.findings, func(a, b string) int { return cmp.Or(cmp.Compare(len(a), len(b)), cmp.Compare(a, b)) })
		picked = append(picked, best)
		findings = lists.Where(findings, func(f *model.Finding) bool { return !slices.Contains(best.findings, f.ID) })
	}
	return picked
}

// placesOf keeps to a finding's first elements: one about a whole path is not about each step on it.
func (m *machine) placesOf(f *model.Finding) (places []hub) {
	for _, id := range lists.First(lists.Where(f.Elements, m.isPart), 3) {
		places = append(places, hub{id: id, label: m.label(id), elements: []string{id}})
	}
	for _, e := range f.Evidence {
		if path := pathOf(e); path != "" && len(f.Elements) == 0 {
			places = append(places, hub{id: filePrefix + path, label: path})
		}
	}
	return places
}

func (m *machine) hubLine(h hub) string {
	return m.say("hub", args{"label": h.label, "count": len(h.findings), "list": m.list(h.findings)})
}
