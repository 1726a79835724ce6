package review

import (
	"slices"

	"boardwise/core/internal/lists"
	"boardwise/core/review/internal/model"
	"boardwise/core/review/internal/probe"
)

// propose adds a way to settle a finding, or gives one that is there a new status.
func (m *machine) propose(f *model.Finding, text, status string) {
	if i := slices.IndexFunc(m.Solutions, func(s model.Solution) bool { return s.Finding == f.ID && s.Text == text }); i >= 0 {
		m.Solutions[i].Status = status
	} else if text != "" {
		m.Solutions = append(m.Solutions, model.Solution{Finding: f.ID, Round: len(m.Rounds), Text: text, Status: status})
	}
}

// proposeSolutions follows an answer: an edit is a solution that worked, and a fault that stays needs one.
func (m *machine) proposeSolutions(f *model.Finding, p probe.Point) {
	switch s := m.settlement(p.Key); {
	case s.Edited:
		m.chooseSolution(f, s.Statement)
	case s.Status == model.Stands || s.Status == model.ForClient:
		m.propose(f, p.Advice.Action, model.Proposed)
	default:
		m.chooseSolution(f, "")
	}
}

// chooseSolution validates one solution of a finding, or none, and rejects the others.
func (m *machine) chooseSolution(f *model.Finding, text string) {
	for i := range m.Solutions {
		if m.Solutions[i].Finding == f.ID {
			m.Solutions[i].Status = model.Rejected
		}
	}
	m.propose(f, text, model.Validated)
}

func (m *machine) solutions(f *model.Finding, status string) []string {
	found := lists.Where(m.Solutions, func(s model.Solution) bool { return s.Finding == f.ID && s.Status == status })
	return lists.Map(found, func(s model.Solution) string { return s.Text })
}

func (m *machine) contested(f *model.Finding) bool {
	return live(f) && len(m.solutions(f, model.Proposed)) > 1
}

// weighSolutions flags open alternatives, and lets a solution that was an edit fall and rise with it.
func (m *machine) weighSolutions() {
	for _, s := range m.Cursor.Settlements {
		if f := m.finding(s.Key); f != nil && s.Edited && s.Expired {
			m.propose(f, s.Statement, model.Rejected)
		} else if f != nil && s.Edited {
			m.propose(f, s.Statement, model.Validated)
		}
	}
	contested := lists.Map(m.findings(m.contested), findingID)
	for i := range m.Solutions {
		s := &m.Solutions[i]
		s.Contested = s.Status == model.Proposed && slices.Contains(contested, s.Finding)
	}
}
