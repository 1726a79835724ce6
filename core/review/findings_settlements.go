package review

import (
	"slices"

	"boardwise/core/fix"
	"boardwise/core/internal/lists"
	"boardwise/core/review/internal/model"
	"boardwise/core/review/internal/probe"
)

// settlement returns the answer to a point, if one holds.
func (m *machine) settlement(key string) *model.Settlement {
	for i := range m.Cursor.Settlements {
		if s := &m.Cursor.Settlements[i]; s.Key == key && !s.Expired {
			return s
		}
	}
	return nil
}

// answered reports whether a person has answered a point, and not just passed it on.
func (m *machine) answered(key string) bool {
	s := m.settlement(key)
	return s != nil && s.Status != model.ForClient
}

// settled returns the answers that hold and have one of these statuses.
func (m *machine) settled(statuses ...string) []model.Settlement {
	return lists.Where(m.Cursor.Settlements, func(s model.Settlement) bool { return !s.Expired && slices.Contains(statuses, s.Status) })
}

func statement(s model.Settlement) string { return s.Statement }

// settle records the answer to a point, in place of any earlier one, and makes its edit.
func (m *machine) settle(p probe.Point, status, statement string, actions []fix.Action) {
	s := model.Settlement{
		Key: p.Key, Dimension: p.Dimension, Status: status, Question: p.Question, Why: p.Why, Statement: statement,
		Evidence: p.Evidence, Elements: p.Elements, Automatic: m.automatic,
	}
	m.Cursor.Settlements = slices.DeleteFunc(m.Cursor.Settlements, func(s model.Settlement) bool { return s.Key == p.Key })
	if before := m.subject; len(actions) > 0 {
		touched := m.apply(actions)
		if s.Edited = m.edit != nil; s.Edited {
			s.Elements = lists.Unique(slices.Concat(p.Elements, touched))
			s.Unedited = probe.Fingerprint(before, s.Elements)
			_, remains := m.point(p.Key)
			s.Cleared = !remains
		}
	}
	m.Cursor.Settlements = append(m.Cursor.Settlements, s)
	// The review's own edit must not expire the answers about its neighbours.
	for i := range m.Cursor.Settlements {
		if s := &m.Cursor.Settlements[i]; !s.Expired {
			s.Prints = lists.Unique(append(s.Prints, probe.Fingerprint(m.subject, s.Elements)))
		}
	}
}

// apply makes the actions one edit, goes on from the edited board, and returns the nodes that were drawn.
func (m *machine) apply(actions []fix.Action) (added []string) {
	var result *fix.Result
	actions = slices.Clone(actions)
	// Each action may name what the one before it drew, which is known only once that has run.
	for i := range actions {
		actions[i].Elements = lists.Map(actions[i].Elements, func(id string) string {
			if id == "" && len(added) > 0 {
				return added[len(added)-1]
			}
			return id
		})
		if result, m.failure = fix.Apply(m.world.Board, actions[:i+1], m.world.Now, m.Lang); m.failure != nil {
			return nil
		}
		added = result.Added
	}
	if len(result.Delta.Changed) == 0 && result.Delta.Order == nil {
		return nil
	}
	edited := *m.world.Board // Apply replaces the list of elements, and leaves the caller's alone
	if m.failure = edited.Apply(result.Delta); m.failure != nil {
		return nil
	}
	m.edit, m.world.Board = &result.Delta, &edited
	m.look()
	return added
}

// expire withdraws each answer whose elements have changed since, and restores it if they change back.
func (m *machine) expire() {
	for i := range m.Cursor.Settlements {
		s := &m.Cursor.Settlements[i]
		if s.Status == model.ForClient {
			continue
		}
		now := probe.Fingerprint(m.subject, s.Elements)
		_, found := m.point(s.Key)
		returned := s.Cleared && found && (now == s.Unedited || len(s.Elements) == 0)
		expired := returned || !slices.Contains(s.Prints, now)
		if expired == s.Expired {
			continue
		}
		key := "answer.restored"
		switch {
		case expired && s.Edited && now == s.Unedited:
			key = "answer.undone"
		case expired && !found:
			key = "answer.overtaken"
		case expired:
			key = "answer.expired"
		}
		s.Expired = expired
		m.correct(m.say(key, args{"statement": s.Statement}))
		if expired && found && m.Cursor.Stage == stageAsking {
			m.Cursor.Queue = lists.Unique(append(m.Cursor.Queue, s.Key))
		}
	}
}

// correct records that something which was taken as known has changed, and tells the analyst.
func (m *machine) correct(text string) {
	m.round().Corrections = append(m.round().Corrections, text)
	m.notify(text)
}
