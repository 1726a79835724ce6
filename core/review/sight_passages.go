package review

import (
	"slices"

	"boardwise/core/check"
	"boardwise/core/review/internal/model"
	"boardwise/core/review/internal/probe"
)

// homeOf is the first of the review's dimensions that a passage touches, or else simply the first.
func (m *machine) homeOf(note model.Note) model.Dimension {
	touched := slices.IndexFunc(m.Dimensions, func(d model.Dimension) bool { return slices.Contains(note.Dimensions, d) })
	return m.Dimensions[max(touched, 0)]
}

// examineFiles stands in for the probes where there is no board: each passage of the project's files is a claim to confirm.
func (m *machine) examineFiles(d model.Dimension) (exam probe.Examination) {
	if m.Exploration == nil {
		return exam
	}
	found, seen := m.Exploration, map[model.Evidence]bool{}
	kinds := []string{"constraint", "integration", "passage", "pattern"}
	for i, notes := range [][]model.Note{found.Constraints, found.IntegrationPoints, found.KeyFindings, found.Patterns} {
		for _, note := range notes {
			if seen[note.Evidence] || note.Evidence.Quote == "" || m.homeOf(note) != d {
				continue
			}
			seen[note.Evidence] = true
			point := m.passagePoint(kinds[i], note, d, probe.Intended, probe.Stands)
			exam.Points = append(exam.Points, point)
			exam.Required = append(exam.Required, probe.Fact{Point: point.Key})
			exam.Claims = append(exam.Claims, probe.Claim{Key: point.Key, Quoted: true})
		}
	}
	return exam
}

// researchPoints asks about what a reference requires and the board lacks.
func (m *machine) researchPoints(d model.Dimension) (points []probe.Point) {
	if m.Research == nil {
		return nil
	}
	for _, note := range m.Research.Gaps {
		if m.homeOf(note) == d {
			point := m.passagePoint("gap", note, d, probe.Stands, probe.Intended)
			point.Finding = note.Text
			points = append(points, point)
		}
	}
	return points
}

// passagePoint asks whether a quoted passage applies. A "no" must say why.
func (m *machine) passagePoint(kind string, note model.Note, d model.Dimension, yes, no probe.Outcome) probe.Point {
	group := "file"
	if kind == "gap" {
		group = kind
	}
	say := func(key, text string) string {
		return m.say("passage."+key, args{"where": note.Evidence.Where, "quote": note.Evidence.Quote, "text": sentence(text)})
	}
	choice := func(id string, outcome probe.Outcome, asks string) probe.Choice {
		return probe.Choice{
			ID: id, Label: say(group+"."+id, ""), Outcome: outcome, AsksText: asks,
			Statement: func(text, _ string) string { return say(group+"."+id+".statement", text) },
		}
	}
	return probe.Point{
		Key: kind + ":" + note.Evidence.Where + ":" + note.Evidence.Quote, Probe: kind, Dimension: d, Severity: check.Warning,
		Perspectives: perspectivesOf(d), Evidence: []model.Evidence{note.Evidence},
		Question: say(kind+".question", ""), Why: say(group+".why", ""),
		Choices: []probe.Choice{choice("yes", yes, ""), choice("no", no, say(group+".no.ask", ""))},
		Advice: model.Advice{
			Action: say(group+".action", ""), Rationale: say(group+".why", ""),
			Steps: []model.Step{{Do: say(group+".do", ""), Verify: say(group+".verify", "")}},
		},
	}
}
