package review

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"boardwise/core/analysis"
	"boardwise/core/internal/lists"
	"boardwise/core/process"
	"boardwise/core/review/internal/explore"
	"boardwise/core/review/internal/model"
	"boardwise/core/review/internal/probe"
	"boardwise/core/source"
)

var (
	depths            = []string{"quick", "standard", "deep"}
	questionsPerRound = map[string]int{"quick": 2, "standard": 4, "deep": 6}
)

// begin works out the dimensions and the intents, and reads the project.
func (m *machine) begin(topic string) {
	if m.world.Board != nil {
		m.Board, m.BoardFile = cmp.Or(m.world.BoardName, m.word("unnamed-board")), m.world.BoardFile
	}
	reason := "scope.dimensions.matched"
	for _, question := range questionsOf(topic) {
		dimensions := dimensionsOf(question)
		if len(dimensions) == 0 {
			dimensions, m.Cursor.Broad, reason = lists.First(model.Dimensions(), 2), true, "scope.dimensions.default"
		}
		m.addIntent(question, dimensions)
	}
	m.Cursor.TopicIntents = len(m.Intents)
	m.Dimensions = lists.Where(model.Dimensions(), func(d model.Dimension) bool {
		return slices.ContainsFunc(m.Intents, func(i model.Intent) bool { return slices.Contains(i.Dimensions, d) })
	})
	m.Scoping = []model.Ruling{{
		Context: m.word("scope.dimensions"), Options: lists.Map(model.Dimensions(), m.dimensionName),
		Choice: strings.Join(lists.Map(m.Dimensions, m.dimensionName), ", "), Reason: m.word(reason),
		Rejected: lists.Map(m.unexamined(), m.dimensionName), Impact: m.word("scope.dimensions.impact"), Automatic: true,
	}}
	if project := m.world.Project; project != nil {
		m.Exploration = explore.Project(project.Files, m.Topic, m.labels(), m.Dimensions, m.Lang)
		m.subject.Mentions = m.Exploration.Mentions
	}
	m.Context = slices.Concat(m.boardContext(), m.projectContext())
}

func (m *machine) unexamined() []model.Dimension {
	return lists.Where(model.Dimensions(), func(d model.Dimension) bool { return !slices.Contains(m.Dimensions, d) })
}

func (m *machine) boardContext() []string {
	w := m.world
	if w.Board == nil {
		return []string{m.word("context.no-board")}
	}
	count := func(kind process.Kind) int { return len(m.board.NodesOf(kind)) }
	either := func(key string, items []string) string {
		if len(items) == 0 {
			return m.word("context.no-" + key)
		}
		return m.say("context."+key, args{"list": m.list(lists.Unique(items))})
	}
	graph := "context.no-graph"
	if w.Graph.View != nil {
		graph = "context.graph"
	} else if w.Graph.Status == analysis.GraphUnreachable {
		graph = "context.unreachable-graph"
	}
	return []string{
		m.say("context.board", args{
			"board": m.Board, "steps": count(process.Step), "decisions": count(process.Decision),
			"roles": count(process.Role), "documents": count(process.Document),
		}),
		either("sources", m.documents()),
		either("others", lists.Map(w.Others, func(b Board) string { return m.quoted(b.Name) })),
		either("baseline", lists.Present(m.subject.Baseline)),
		m.word(graph),
	}
}

// documents names the files that the board was imported from.
func (m *machine) documents() []string {
	return lists.Unique(lists.Map(m.world.Records, func(r *source.Record) string { return r.Document }))
}

func (m *machine) projectContext() []string {
	if m.Exploration == nil || m.Exploration.Metadata.FilesRead == 0 {
		return []string{m.word("context.no-project")}
	}
	lines := []string{m.say("context.project", args{"read": m.Exploration.Metadata.FilesRead, "relevant": len(m.Exploration.RelevantFiles)})}
	if skipped := m.world.Project.Skipped; skipped > 0 {
		lines = append(lines, m.say("context.skipped", args{"skipped": skipped}))
	}
	return lines
}

func (m *machine) scopeScreen() *screen {
	areas := m.focusCandidates()
	views := Question{ID: "perspectives", Text: m.word("scope.perspectives"), Min: 1, Max: len(perspectives)}
	for _, p := range perspectives {
		option := m.explained("perspective", p.name)
		sees := slices.ContainsFunc(m.points(), func(point probe.Point) bool { return slices.Contains(point.Perspectives, p.name) })
		option.Recommended = p.brings == "" && sees || slices.Contains(m.Dimensions, p.brings)
		views.Options = append(views.Options, option)
	}
	if !slices.ContainsFunc(views.Options, func(o Option) bool { return o.Recommended }) {
		views = views.recommending(perspectivesOf(m.Dimensions[0])...)
	}
	questions := append(m.focusQuestion(areas), views)
	if !m.Cursor.DepthGiven {
		questions = append(questions, one("depth", m.word("scope.depth"), lists.Map(depths, m.depthOption)...).recommending("standard"))
	}
	examined := lists.Map(m.Dimensions, func(d model.Dimension) string {
		return fmt.Sprintf("%s: %s", m.dimensionName(d), m.word("dimension."+string(d)+".detail"))
	})
	return &screen{
		Prompt: Prompt{Kind: kindScope, Title: m.word("scope.title"), Questions: questions, Sections: []Section{
			m.section("intents", lists.Map(m.Intents, func(i model.Intent) string { return i.Text })...),
			m.section("dimensions", examined...), m.section("context", m.Context...),
		}},
		take: func(given replies) { m.takeScope(given, areas) },
	}
}

func (m *machine) depthOption(depth string) Option {
	option := m.option("depth", depth)
	option.Detail = m.say("depth.detail", args{"count": questionsPerRound[depth]})
	return option
}

func (m *machine) takeScope(given replies, areas []area) {
	for _, r := range given.to {
		switch r.Question {
		case "focus":
			m.Scoping = append(m.Scoping, m.takeFocus(r, areas))
		case "perspectives":
			m.takePerspectives(r)
		case "depth":
			m.Depth = r.choice()
			m.Scoping = append(m.Scoping, m.ruling(r, m.reason(r, m.word("scope.depth.reason")), m.depthOption(m.Depth).Detail))
		}
	}
	if m.Cursor.DepthGiven {
		depth := m.depthOption(m.Depth)
		m.Scoping = append(m.Scoping, model.Ruling{
			Context: m.word("scope.depth"), Options: []string{depth.Label}, Choice: depth.Label, Reason: m.word("scope.depth.given"), Impact: depth.Detail,
		})
	}
	m.Rounds = []model.Round{{Number: 1, Title: m.word("round.first")}}
	m.Cursor.Stage = stageMenu
	m.refresh()
	m.writeViews()
}

func (m *machine) takePerspectives(r reply) {
	impact := []string{m.word("scope.perspectives.impact")}
	for _, p := range perspectives {
		if !slices.Contains(r.Options, p.name) {
			continue
		}
		m.Perspectives = append(m.Perspectives, p.name)
		if p.brings != "" && m.addDimension(p.brings) {
			impact = append(impact, m.say("dimension.added", args{"dimension": m.dimensionName(p.brings)}))
		}
	}
	m.Scoping = append(m.Scoping, m.ruling(r, m.reason(r, m.word("scope.perspectives.reason")), strings.Join(impact, " ")))
}

// addDimension reports whether the dimension is new.
func (m *machine) addDimension(d model.Dimension) bool {
	m.Quality.Deferred = slices.DeleteFunc(m.Quality.Deferred, func(other model.Dimension) bool { return other == d })
	if slices.Contains(m.Dimensions, d) {
		return false
	}
	for i := range m.Intents {
		// A question of the topic that names no dimension is about all that the review examines.
		if intent := &m.Intents[i]; i < m.Cursor.TopicIntents && len(dimensionsOf(intent.Text)) == 0 {
			intent.Dimensions = append(intent.Dimensions, d)
		}
	}
	m.Dimensions, m.Cursor.NewDimension = append(m.Dimensions, d), len(m.Rounds) > 0
	clear(m.exams) // quoted passages may have a better home now
	return true
}
