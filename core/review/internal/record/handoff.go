package record

import (
	"slices"

	"boardwise/core/internal/lists"
	"boardwise/core/review/internal/model"
)

// handoff is handoff.json: what a planner needs to start work without reading the discussion.
type handoff struct {
	Source          string            `json:"source"`
	SessionID       string            `json:"session_id"`
	SessionFolder   string            `json:"session_folder"`
	Summary         string            `json:"summary"`
	Scope           []task            `json:"implementation_scope"`
	CodeAnchors     []model.Evidence  `json:"code_anchors"`
	KeyFiles        []string          `json:"key_files"`
	KeyFindings     []keyFinding      `json:"key_findings"`
	DecisionContext []model.Ruling    `json:"decision_context"`
	Artifacts       map[string]string `json:"exploration_artifacts"`
}

type task struct {
	Objective          string   `json:"objective"`
	Rationale          string   `json:"rationale"`
	Priority           string   `json:"priority"`
	TargetFiles        []string `json:"target_files"`
	AcceptanceCriteria []string `json:"acceptance_criteria"`
	ChangeSummary      string   `json:"change_summary"`
}

type keyFinding struct {
	ID          string `json:"id"`
	Text        string `json:"text"`
	Severity    string `json:"severity"`
	Status      string `json:"status"`
	Disposition string `json:"disposition"`
}

func (r review) handoff() handoff {
	scope := r.scope()
	h := handoff{
		Source:          "boardwise-review",
		SessionID:       r.SessionID,
		SessionFolder:   r.folder(),
		Summary:         r.Summary,
		Scope:           lists.OrEmpty(lists.Map(scope, newTask)),
		DecisionContext: append([]model.Ruling{}, r.rulings()...),
		Artifacts:       map[string]string{"discussion": r.folder() + "/" + discussionFile},
	}
	unsettled := lists.Where(r.Findings, func(f model.Finding) bool { return f.Disposition != model.Informational })
	h.KeyFindings = lists.OrEmpty(lists.Map(unsettled, func(f model.Finding) keyFinding {
		return keyFinding{f.ID, f.Text, f.Severity, f.Status, f.Disposition}
	}))

	var anchors []model.Evidence
	files := []string{r.BoardFile}
	for _, a := range scope {
		anchors, files = append(anchors, a.Evidence...), append(files, a.Files...)
		for _, f := range r.findings(a.Findings) {
			anchors = slices.Concat(anchors, f.Evidence, r.mentions(f.Elements))
		}
	}
	if r.Exploration != nil {
		h.Artifacts["exploration_codebase"] = r.folder() + "/" + explorationFile
		for _, file := range r.Exploration.RelevantFiles {
			if file.Relevance == model.High {
				files = append(files, file.Path)
			}
		}
	}
	if r.Research != nil {
		h.Artifacts["research"] = r.folder() + "/" + researchFile
	}
	h.CodeAnchors, h.KeyFiles = lists.OrEmpty(lists.Unique(anchors)), distinct(files)
	return h
}

// mentions returns the lines of the project's files that speak of these elements.
func (r review) mentions(elements []string) []model.Evidence {
	if r.Exploration == nil {
		return nil
	}
	return slices.Concat(lists.Map(elements, func(id string) []model.Evidence { return r.Exploration.Mentions[id] })...)
}

func newTask(a model.Recommendation) task {
	return task{
		Objective:          a.Action,
		Rationale:          a.Rationale,
		Priority:           a.Priority,
		TargetFiles:        distinct(a.Files),
		AcceptanceCriteria: distinct(lists.Map(a.Steps, func(s model.Step) string { return s.Verify })),
		ChangeSummary:      sentences(lists.Map(a.Steps, func(s model.Step) string { return s.Do })...),
	}
}
