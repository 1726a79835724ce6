// Package record writes a review's files from its state: the discussion that goes to the client, and
// the data that goes to other tools.
package record

import (
	"encoding/json"
	"slices"
	"strings"

	"boardwise/core/internal/lists"
	"boardwise/core/message"
	"boardwise/core/review/internal/model"
)

const (
	discussionFile  = "discussion.md"
	explorationFile = "exploration-codebase.json"
	researchFile    = "research.json"
	handoffFile     = "handoff.json"
	issuesFile      = "issues.csv"
)

// Files returns all that is due in the review's folder but state.json. discussion.md is the first.
func Files(state *model.State, lang message.Lang) []model.File {
	r := review{state, lang}
	files := []model.File{{Path: discussionFile, Content: r.discussion()}}
	if state.Exploration != nil {
		exploration := *state.Exploration
		exploration.Mentions = nil
		files = append(files, jsonFile(explorationFile, exploration))
	}
	if state.Research != nil {
		files = append(files, jsonFile(researchFile, state.Research))
	}
	switch state.Outcome {
	case model.HandOff:
		files = append(files, jsonFile(handoffFile, r.handoff()))
	case model.Issues:
		files = append(files, r.issues()...)
	}
	return files
}

func jsonFile(path string, value any) model.File {
	var out strings.Builder
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	_ = encoder.Encode(value) // the values are parts of a state, which is itself JSON
	return model.File{Path: path, Content: out.String()}
}

// review is a state, with the language that it is being written in.
type review struct {
	*model.State
	lang message.Lang
}

func (r review) concluded() bool { return r.Summary != "" }

func (r review) folder() string { return model.Root + "/" + r.SessionID }

// findings returns those with these ids, in the order of the ids.
func (r review) findings(ids []string) []model.Finding {
	var found []model.Finding
	for _, id := range ids {
		if i := slices.IndexFunc(r.Findings, func(f model.Finding) bool { return f.ID == id }); i >= 0 {
			found = append(found, r.Findings[i])
		}
	}
	return found
}

// standing returns the recommendations that nobody rejected.
func (r review) standing() []model.Recommendation {
	return lists.Where(r.Recommendations, func(a model.Recommendation) bool { return a.Status != model.Rejected })
}

// scope returns the recommendations that go into the hand-off or the issues.
func (r review) scope() []model.Recommendation {
	return lists.Where(r.standing(), func(a model.Recommendation) bool { return a.InScope })
}

func (r review) rulings() []model.Ruling {
	all := slices.Clone(r.Scoping)
	for _, round := range r.Rounds {
		all = append(all, round.Decisions...)
	}
	return append(all, r.Closing...)
}

// distinct drops empty and repeated texts. It never returns nil.
func distinct(texts []string) []string { return lists.OrEmpty(lists.Unique(lists.Present(texts...))) }
