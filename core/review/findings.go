package review

import (
	"cmp"
	"fmt"
	"slices"

	"boardwise/core/check"
	"boardwise/core/internal/lists"
	"boardwise/core/process"
	"boardwise/core/review/internal/model"
	"boardwise/core/review/internal/probe"
)

// openOfAKind is how many unanswered findings of one probe are listed. The last stands for the rest.
const openOfAKind = 4

var (
	severities = []string{string(check.Critical), string(check.Warning), string(check.Info)}
	levels     = []string{model.High, model.Medium, model.Low}
)

func (m *machine) finding(key string) *model.Finding {
	if i := slices.IndexFunc(m.Findings, func(f model.Finding) bool { return f.Key == key }); i >= 0 {
		return &m.Findings[i]
	}
	return nil
}

// findings returns those that pass the test, worst first.
func (m *machine) findings(test func(*model.Finding) bool) (found []*model.Finding) {
	for i := range m.Findings {
		if test(&m.Findings[i]) {
			found = append(found, &m.Findings[i])
		}
	}
	slices.SortStableFunc(found, func(a, b *model.Finding) int { return byOrder(severities, a.Severity, b.Severity) })
	return found
}

func byOrder(order []string, a, b string) int {
	return cmp.Compare(slices.Index(order, a), slices.Index(order, b))
}

// unanswered findings wait for somebody's word; live ones are also those that were confirmed and not fixed.
func unanswered(f *model.Finding) bool { return f.Status == model.Open || f.Status == model.ForClient }
func live(f *model.Finding) bool       { return unanswered(f) || f.Status == model.Stands }
func critical(f *model.Finding) bool   { return f.Severity == string(check.Critical) }
func remark(f *model.Finding) bool     { return f.Severity == string(check.Info) }

func findingID(f *model.Finding) string   { return f.ID }
func findingKey(f *model.Finding) string  { return f.Key }
func findingLine(f *model.Finding) string { return f.ID + ". " + f.Text }

// raiseFindings lists what the probes find now, and gives each finding the state that the answers leave it in.
func (m *machine) raiseFindings() {
	type kind struct {
		probe    string
		severity check.Severity
	}
	current, listed, last, similar := map[string]bool{}, map[kind]int{}, map[kind]string{}, map[string]int{}
	points := lists.Where(m.ranked(m.points()), func(p probe.Point) bool { return p.Finding != "" })
	for _, p := range lists.Ahead(points, func(p probe.Point) bool { return m.finding(p.Key) != nil }) {
		k := kind{p.Probe, p.Severity}
		if m.finding(p.Key) == nil && listed[k] >= openOfAKind {
			similar[last[k]]++
			continue
		}
		current[p.Key] = true
		if !m.answered(p.Key) {
			listed[k], last[k] = listed[k]+1, p.Key
		}
		if !m.answered(p.Key) || m.finding(p.Key) == nil {
			m.raise(p, p.Finding)
		}
	}
	for i := range m.Findings {
		f := &m.Findings[i]
		f.Similar, f.Status, f.Answer = similar[f.Key], model.Open, ""
		switch s := m.settlement(f.Key); {
		case s != nil && (current[f.Key] || s.Status != model.ForClient):
			f.Status, f.Answer = s.Status, s.Statement
		case !current[f.Key]:
			f.Status = model.Gone
		}
		f.Confidence, f.Basis = m.trustIn(f)
	}
}

// raise adds a point's finding, or words it anew.
func (m *machine) raise(p probe.Point, text string) *model.Finding {
	f := m.finding(p.Key)
	if f == nil {
		m.Findings = append(m.Findings, model.Finding{ID: fmt.Sprintf("F%d", len(m.Findings)+1), Key: p.Key, Round: len(m.Rounds)})
		f = &m.Findings[len(m.Findings)-1]
		m.round().Findings = append(m.round().Findings, f.ID)
	}
	f.Probe, f.Dimension, f.Severity, f.Ambiguous = p.Probe, p.Dimension, string(p.Severity), p.Ambiguous
	f.Text, f.Question, f.Why, f.Advice = text, p.Question, p.Why, p.Advice
	f.Scope, f.Elements, f.Evidence = m.scopeOf(p.Elements, p.Evidence), p.Elements, p.Evidence
	return f
}

func quotes(evidence []model.Evidence) int {
	return len(lists.Where(evidence, func(e model.Evidence) bool { return e.Quote != "" }))
}

// trustIn says how far a finding can be relied on, and why.
func (m *machine) trustIn(f *model.Finding) (level, basis string) {
	guessed := func(id string) bool {
		node := m.index.Node(id)
		return node != nil && node.Confidence == process.Low
	}
	switch {
	case slices.Contains(m.Cursor.Weakened, f.ID):
		return model.Low, m.word("trust.weakened")
	case m.answered(f.Key):
		return model.High, m.word("trust.answered")
	case quotes(f.Evidence) > 0:
		return model.Medium, m.word("trust.quoted")
	case slices.ContainsFunc(f.Elements, guessed):
		return model.Low, m.word("trust.guessed")
	}
	return model.Medium, m.word("trust.drawn")
}

// ranked puts first what is critical, then what is in focus, then what the topic names or a chosen perspective sees.
func (m *machine) ranked(points []probe.Point) []probe.Point {
	named := m.named(m.Topic)
	points = lists.Ahead(points, func(p probe.Point) bool { return len(m.seenBy(p)) > 0 })
	points = lists.Ahead(points, func(p probe.Point) bool { return lists.Overlap(p.Elements, named) })
	points = lists.Ahead(points, func(p probe.Point) bool {
		return slices.ContainsFunc(m.FocusAreas, func(f model.Focus) bool { return inFocus(f, p) })
	})
	return lists.Ahead(points, func(p probe.Point) bool { return p.Severity == check.Critical })
}

// listed are the points that may be asked, best first. One that another finding stands for must wait its turn.
func (m *machine) listed() []probe.Point {
	return lists.Where(m.ranked(m.points()), func(p probe.Point) bool { return p.Finding == "" || len(m.Rounds) == 0 || m.finding(p.Key) != nil })
}

func (m *machine) unasked() []probe.Point {
	return lists.Where(m.listed(), func(p probe.Point) bool { return m.settlement(p.Key) == nil })
}

// isPart reports whether an element is a named step, decision or document: something that can be fixed.
func (m *machine) isPart(id string) bool {
	node := m.index.Node(id)
	return node != nil && node.Kind != process.Role && node.Kind != process.Event && m.label(id) != ""
}
