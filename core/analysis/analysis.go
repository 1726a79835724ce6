// Package analysis is the Analyze operation, as both the page and the command run it.
package analysis

import (
	"time"

	"boardwise/core/check"
	"boardwise/core/diff"
	"boardwise/core/knowledge"
	"boardwise/core/message"
	"boardwise/core/recognize"
	"boardwise/core/report"
	"boardwise/core/scene"
)

// Request holds the facts from outside the scene.
type Request struct {
	Board string       `json:"board"` // the board's name
	File  string       `json:"file"`  // its file's name, without a path
	Now   time.Time    `json:"now"`   // shown in its own zone
	Lang  message.Lang `json:"lang"`
	// Rules gives a rule, by name, another severity or "off".
	Rules    map[string]string `json:"rules,omitempty"`
	Previous Previous          `json:"previous"`
	Graph    Graph             `json:"graph"`
	// SavesSnapshot says that the caller stores this analysis's snapshot.
	SavesSnapshot bool `json:"savesSnapshot"`
}

// Previous is the latest stored snapshot. Its name is empty if there is none.
type Previous struct {
	Name    string   `json:"name"`
	Content string   `json:"content"`
	Skipped []string `json:"skipped"` // newer snapshots that are damaged
}

// Result is the report in both its forms.
type Result struct {
	Report   *report.Analysis `json:"report"`
	Markdown string           `json:"markdown"`
	// GraphQuery is what to ask the graph for this board. It is nil if there is nothing to ask.
	GraphQuery *knowledge.Query `json:"graphQuery"`
	// Board is what was recognised.
	Board *recognize.Board `json:"-"`
}

// Run recognises the board, checks it, compares it with the graph and the previous snapshot, and reports.
func Run(s *scene.Scene, request Request) *Result {
	result := new(Live).Run(s, request)
	result.Report.Model = report.ModelOf(result.Board)
	return result
}

// Live analyses a board again and again as it is edited. The zero value is ready for use.
type Live struct {
	checker check.Checker
	content string        // of the previous snapshot
	before  diff.Snapshot // the content, parsed; nil if it is damaged
}

// Run reuses what it can of the last run, and leaves the model out of the report.
func (l *Live) Run(s *scene.Scene, request Request) *Result {
	lang := request.Lang
	board := recognize.Scene(s)
	index := board.Index()
	query := knowledge.QueryFor(board, request.Board)
	comparison, graph := request.Graph.compare(board, request.Board, query != nil, lang)
	findings, waived := l.checker.Run(board, index, comparison, request.Rules, lang)
	r := &report.Analysis{
		Board:           request.Board,
		File:            request.File,
		Date:            request.Now.Format("2006-01-02 15:04"),
		SavesSnapshot:   request.SavesSnapshot,
		Notices:         []string{},
		Statistics:      report.Count(board),
		Findings:        findings,
		Waived:          waived,
		Graph:           graph,
		Recommendations: report.Recommend(findings, board, lang),
	}
	notice := func(key, name string) { r.Notices = append(r.Notices, lang.Text(key, message.Args{"name": name})) }
	for _, name := range check.UnknownRules(request.Rules) {
		notice("rule.unknown", name)
	}
	for _, name := range request.Previous.Skipped {
		notice("diff.skipped-snapshot", name)
	}
	if previous := request.Previous; previous.Name != "" {
		if previous.Content != l.content {
			l.content = previous.Content
			l.before, _ = diff.ParseSnapshot([]byte(previous.Content))
		}
		if l.before == nil {
			notice("diff.skipped-snapshot", previous.Name)
		} else {
			r.PreviousSnapshot, r.Changes = previous.Name, diff.Compare(l.before, diff.TakeRecognized(board, index), lang)
		}
	}
	return &Result{Report: r, Markdown: r.Markdown(lang), GraphQuery: query, Board: board}
}
