package review

import (
	"slices"

	"boardwise/core/analysis"
	"boardwise/core/internal/lists"
	"boardwise/core/internal/prose"
	"boardwise/core/process"
	"boardwise/core/recognize"
	"boardwise/core/review/internal/model"
	"boardwise/core/review/internal/probe"
)

// sight is the board as it is now, and what the probes make of it.
type sight struct {
	board   *recognize.Board // empty if there is none
	index   *process.Index
	subject *probe.Subject
	exams   map[model.Dimension]probe.Examination
}

// look reads the board. It is called again after an edit.
func (m *machine) look() {
	w := m.world
	m.sight = sight{board: &recognize.Board{}, exams: map[model.Dimension]probe.Examination{}}
	m.subject = &probe.Subject{Name: w.BoardName, Records: w.Records, Graph: w.Graph.View, Lang: m.Lang}
	if m.Exploration != nil {
		m.subject.Mentions = m.Exploration.Mentions
	}
	if w.Board != nil {
		m.board = recognize.Scene(w.Board)
		report := analysis.Run(w.Board, analysis.Request{
			Board: w.BoardName, Now: w.Now, Lang: m.Lang, Rules: w.Rules, Previous: w.Baseline, Graph: w.Graph,
		}).Report
		m.subject.Board, m.subject.Findings = m.board, report.Findings
		m.subject.Baseline, m.subject.Changes = report.PreviousSnapshot, report.Changes
	}
	m.index = m.board.Index()
}

// exam is worked out when it is first needed.
func (m *machine) exam(d model.Dimension) probe.Examination {
	exam, known := m.exams[d]
	if known {
		return exam
	}
	if m.world.Board == nil {
		exam = m.examineFiles(d)
	} else {
		if d == model.Comparison || d == model.Architecture {
			m.recogniseOthers()
		}
		exam = probe.Examine(m.subject, d)
	}
	exam.Points = append(exam.Points, m.researchPoints(d)...)
	m.exams[d] = exam
	return exam
}

func (m *machine) recogniseOthers() {
	if m.subject.Others != nil {
		return
	}
	for _, other := range m.world.Others {
		if other.Scene != nil {
			m.subject.Others = append(m.subject.Others, probe.Other{Name: other.Name, Board: recognize.Scene(other.Scene)})
		}
	}
}

// points are those of the review's dimensions, which take turns.
func (m *machine) points() (all []probe.Point) {
	seen := map[string]bool{}
	for i, more := 0, true; more; i++ {
		more = false
		for _, d := range m.Dimensions {
			if points := m.exam(d).Points; i < len(points) {
				if more = true; !seen[points[i].Key] {
					seen[points[i].Key], all = true, append(all, points[i])
				}
			}
		}
	}
	return all
}

func (m *machine) point(key string) (probe.Point, bool) {
	for _, d := range m.Dimensions {
		points := m.exam(d).Points
		if i := slices.IndexFunc(points, func(p probe.Point) bool { return p.Key == key }); i >= 0 {
			return points[i], true
		}
	}
	return probe.Point{}, false
}

// onItsBoard lets a board be renamed, but keeps another board from passing for an edit of this one.
func (m *machine) onItsBoard() bool {
	if m.Board == "" {
		return true
	}
	drawn := func(id string) bool { return m.index.Node(id) != nil }
	return m.world.Board != nil && (m.world.BoardName == m.Board ||
		slices.ContainsFunc(m.Findings, func(f model.Finding) bool { return slices.ContainsFunc(f.Elements, drawn) }))
}

func (m *machine) label(id string) string {
	if node := m.index.Node(id); node != nil {
		return prose.OneLine(node.Label)
	}
	return prose.OneLine(m.board.Labels()[id])
}

// labels has the words of every node, by its id.
func (m *machine) labels() map[string]string {
	labels := map[string]string{}
	for _, node := range m.board.Nodes {
		if label := prose.OneLine(node.Label); label != "" {
			labels[node.ID] = label
		}
	}
	return labels
}

// scopeOf names what a point is about: its elements or, with none, the places of its evidence.
func (m *machine) scopeOf(elements []string, evidence []model.Evidence) []string {
	names := lists.Present(lists.Map(elements, m.label)...)
	if len(names) == 0 {
		names = lists.Map(evidence, func(e model.Evidence) string { return e.Where })
	}
	return lists.Unique(names)
}

// evidenceOf points to a node's clause, or else to the node.
func (m *machine) evidenceOf(id string) []model.Evidence {
	node := m.index.Node(id)
	if node == nil {
		return nil
	}
	if from := node.Source; from.Quote != "" {
		place := from.Document
		if from.Clause != "" {
			place = m.Lang.Text("probe.cite.clause", args{"document": from.Document, "clause": from.Clause})
		}
		return []model.Evidence{{Kind: "clause", Where: place, Element: id, Quote: from.Quote}}
	}
	return []model.Evidence{{Kind: "element", Where: m.quoted(m.label(id)), Element: id}}
}
