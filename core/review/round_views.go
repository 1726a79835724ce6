package review

import (
	"slices"
	"strings"

	"boardwise/core/internal/lists"
	"boardwise/core/review/internal/model"
	"boardwise/core/review/internal/probe"
)

// perspective is a way of looking at the process. Two of them need a dimension to have anything to see.
type perspective struct {
	name   string
	brings model.Dimension
}

var perspectives = []perspective{{"technical", ""}, {"architectural", ""}, {"security", model.Security}, {"performance", model.Performance}}

// perspectivesOf are those that care about a dimension, where no probe has said.
func perspectivesOf(d model.Dimension) []string {
	switch d {
	case model.Security, model.Performance:
		return []string{string(d)}
	case model.Implementation, model.Decision:
		return []string{"technical"}
	}
	return []string{"architectural"}
}

func (m *machine) perspectiveName(name string) string { return m.word("perspective." + name) }

// seenBy returns the chosen perspectives that care about a point.
func (m *machine) seenBy(p probe.Point) []string {
	return lists.Where(m.Perspectives, func(name string) bool { return slices.Contains(p.Perspectives, name) })
}

// writeViews writes round 1 from each perspective, and then sets the views side by side.
func (m *machine) writeViews() {
	const shown = 3
	points := lists.Ahead(m.listed(), func(p probe.Point) bool { return p.Finding != "" })
	round := m.round()
	var leads []probe.Point
	for _, name := range m.Perspectives {
		seen := lists.Where(points, func(p probe.Point) bool { return slices.Contains(p.Perspectives, name) })
		view := model.View{Perspective: name, Name: m.perspectiveName(name), Lines: lists.Map(lists.First(seen, shown), m.headline)}
		if len(seen) == 0 {
			view.Lines = []string{m.word("view.nothing")}
		}
		if len(m.Perspectives) > 1 {
			view.Own = lists.Map(lists.First(lists.Where(seen, func(p probe.Point) bool { return len(m.seenBy(p)) == 1 }), shown), m.headline)
		}
		round.Views, leads = append(round.Views, view), append(leads, lists.First(seen, 1)...)
	}
	for _, p := range lists.First(lists.Where(points, func(p probe.Point) bool { return len(m.seenBy(p)) > 1 }), shown) {
		round.Agreements = append(round.Agreements, m.say("view.agree", args{"views": m.viewNames(p), "point": m.headline(p)}))
	}
	round.Conflicts = lists.First(append(m.tensions(points), m.rivalStarts(leads)...), shown)
}

// headline is a point's finding with its number, or else its question.
func (m *machine) headline(p probe.Point) string {
	if f := m.finding(p.Key); f != nil {
		return f.ID + ". " + f.Text
	}
	return p.Question
}

func (m *machine) viewNames(p probe.Point) string {
	return m.list(lists.Map(m.seenBy(p), m.perspectiveName))
}

// tensions are where speed and control ask for different changes of one step.
func (m *machine) tensions(points []probe.Point) (lines []string) {
	only := func(name, other string) []probe.Point {
		return lists.Where(points, func(p probe.Point) bool {
			return p.Finding != "" && slices.Contains(m.seenBy(p), name) && !slices.Contains(p.Perspectives, other)
		})
	}
	// A finding about a whole path asks for no change of any one step on it.
	const mostParts = 4
	speed := lists.Where(only("performance", "security"), func(p probe.Point) bool { return len(lists.Where(p.Elements, m.isPart)) <= mostParts })
	for _, a := range only("security", "performance") {
		for _, b := range speed {
			shared := lists.Where(a.Elements, func(id string) bool { return slices.Contains(b.Elements, id) && m.isPart(id) })
			if len(shared) > 0 {
				lines = append(lines, m.say("view.tension", args{"label": m.label(shared[0]), "control": a.Advice.Action, "speed": b.Advice.Action}))
				break
			}
		}
	}
	return lines
}

// rivalStarts is where two perspectives would each begin with something that the other does not see.
func (m *machine) rivalStarts(leads []probe.Point) []string {
	for i, a := range leads {
		for _, b := range leads[i+1:] {
			if !lists.Overlap(m.seenBy(a), m.seenBy(b)) {
				return []string{m.say("view.rivals", args{"one": m.viewNames(a), "first": m.headline(a), "other": m.viewNames(b), "second": m.headline(b)})}
			}
		}
	}
	return nil
}

// viewSections spells each finding out once: among the agreements, or else under the first perspective that sees it.
func (m *machine) viewSections() (sections []Section) {
	round := m.Rounds[0]
	said := slices.Clone(round.Agreements)
	for _, view := range round.Views {
		lines := lists.Where(view.Lines, func(line string) bool {
			return line == m.word("view.nothing") || !slices.ContainsFunc(said, func(earlier string) bool { return strings.Contains(earlier, line) })
		})
		said = append(said, lines...)
		sections = append(sections, Section{Heading: m.say("section.view", args{"view": view.Name}), Lines: lines})
	}
	return append(sections, m.section("agreements", round.Agreements...), m.section("conflicts", lists.Map(round.Conflicts, m.byNumber)...))
}

// byNumber leaves only the numbers of the findings in a line.
func (m *machine) byNumber(line string) string {
	for _, f := range m.Findings {
		line = strings.ReplaceAll(line, f.ID+". "+f.Text, f.ID+".")
	}
	return line
}
