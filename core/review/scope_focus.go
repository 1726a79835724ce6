package review

import (
	"cmp"
	"slices"
	"strings"

	"boardwise/core/internal/lists"
	"boardwise/core/internal/prose"
	"boardwise/core/process"
	"boardwise/core/review/internal/model"
	"boardwise/core/review/internal/probe"
)

const maxFocusAreas = 4

// area is a part of the process that could be a focus, with the number of questions on it.
type area struct {
	model.Focus
	kind   string
	points int
}

const filePrefix = "file:"

// inFocus reports whether a point is about an area's elements, or about its file.
func inFocus(f model.Focus, p probe.Point) bool {
	if path, isFile := strings.CutPrefix(f.ID, filePrefix); isFile {
		return slices.ContainsFunc(p.Evidence, func(e model.Evidence) bool { return pathOf(e) == path })
	}
	return lists.Overlap(p.Elements, f.Elements)
}

// pathOf is the file that evidence is in, or "".
func pathOf(e model.Evidence) string {
	if e.Kind != "file" {
		return ""
	}
	if colon := strings.LastIndex(e.Where, ":"); colon > 0 {
		return e.Where[:colon]
	}
	return e.Where
}

// areas lists the board's lanes, decisions, documents and sections or, with no board, the files.
func (m *machine) areas() (areas []area) {
	add := func(kind, id, label string, elements []string) {
		focus := model.Focus{ID: kind + ":" + id, Label: m.say("focus."+kind, args{"label": label}), Elements: elements}
		areas = append(areas, area{Focus: focus, kind: kind})
	}
	var sections []string
	members := map[string][]string{}
	for _, node := range m.board.Nodes {
		if slices.Contains([]process.Kind{process.Role, process.Decision, process.Document}, node.Kind) && m.label(node.ID) != "" {
			add(string(node.Kind), node.ID, m.label(node.ID), m.around(node.ID))
		}
		if section := prose.OneLine(node.Source.Section); section != "" && node.Kind.InFlow() {
			sections, members[section] = append(sections, section), append(members[section], node.ID)
		}
	}
	if len(members) > 1 {
		for _, section := range lists.Unique(sections) {
			add("section", section, section, members[section])
		}
	}
	if m.Board == "" && m.Exploration != nil {
		for _, file := range m.Exploration.RelevantFiles {
			add("file", file.Path, file.Path, nil)
		}
	}
	return areas
}

// focusCandidates are the areas with most to ask about, a few of each kind.
func (m *machine) focusCandidates() []area {
	const offered, ofAKind = 8, 3
	areas, points := m.areas(), m.unasked()
	touching := map[string][]int{}
	for i, p := range points {
		for _, key := range append(lists.Map(p.Evidence, func(e model.Evidence) string { return filePrefix + pathOf(e) }), p.Elements...) {
			touching[key] = append(touching[key], i)
		}
	}
	for i, a := range areas {
		areas[i].points = len(lists.Unique(slices.Concat(lists.Map(append([]string{a.ID}, a.Elements...), func(key string) []int { return touching[key] })...)))
	}
	slices.SortStableFunc(areas, func(a, b area) int { return cmp.Compare(b.points, a.points) })
	taken := map[string]int{}
	return lists.First(lists.Where(areas, func(a area) bool {
		taken[a.kind]++
		return a.points > 0 && (taken[a.kind] <= ofAKind || a.kind == "file")
	}), offered)
}

// focusQuestion recommends the areas that the topic names or, if it names none, the busiest.
func (m *machine) focusQuestion(areas []area) []Question {
	if len(areas) == 0 {
		return nil
	}
	q := Question{ID: "focus", Text: m.word("focus.question"), Why: m.word("focus.why"), Max: min(maxFocusAreas, len(areas))}
	for _, a := range areas {
		q.Options = append(q.Options, Option{ID: a.ID, Label: a.Label, Detail: m.say("questions", args{"count": a.points})})
	}
	named := m.named(m.Topic)
	best := lists.Where(areas, func(a area) bool {
		return len(a.Elements) > 0 && !slices.ContainsFunc(a.Elements, func(id string) bool { return !slices.Contains(named, id) })
	})
	if len(best) == 0 {
		best = lists.First(areas, 1)
	}
	return []Question{q.recommending(lists.Map(lists.First(best, maxFocusAreas), func(a area) string { return a.ID })...)}
}

func (m *machine) takeFocus(r reply, areas []area) model.Ruling {
	chosen := lists.Where(areas, func(a area) bool { return slices.Contains(r.Options, a.ID) })
	m.FocusAreas = lists.Map(chosen, func(a area) model.Focus { return a.Focus })
	impact := "focus.impact"
	if len(chosen) == 0 {
		impact = "focus.impact.none"
	}
	return m.ruling(r, m.reason(r, m.word("focus.reason")), m.word(impact))
}
