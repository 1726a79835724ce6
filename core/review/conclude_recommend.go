package review

import (
	"cmp"
	"fmt"
	"slices"

	"boardwise/core/internal/lists"
	"boardwise/core/review/internal/model"
)

// The keys of the recommendations that no one finding leads.
const (
	rootKey   = "root"
	sourceKey = "source"
)

// group is the findings that one recommendation settles. The first leads.
type group struct {
	key      string
	findings []*model.Finding
}

// groups gives each confirmed fault a recommendation of its own, and each kind of unconfirmed one a shared one.
// Findings with a common cause go together, as do the edits that the source document still lacks.
func (m *machine) groups() (groups []group) {
	at := map[string]int{}
	for _, f := range m.findings(func(*model.Finding) bool { return true }) {
		key, kind := f.ID, ""
		switch s := m.settlement(f.Key); {
		case s != nil && s.Edited && s.Status != model.Intended && len(m.documents()) > 0:
			key, kind = sourceKey, sourceKey
		case !live(f):
			continue
		case slices.Contains(m.Cursor.Rooted, f.ID):
			key, kind = rootKey, rootKey
		case f.Status == model.Stands || len(m.solutions(f, model.Validated)) > 0:
			kind = m.actionFor(f)
		case remark(f):
			continue
		default:
			kind = f.Probe + ":" + f.Severity
		}
		if _, known := at[kind]; !known {
			at[kind], groups = len(groups), append(groups, group{key: key})
		}
		groups[at[kind]].findings = append(groups[at[kind]].findings, f)
	}
	groups = lists.Ahead(groups, func(g group) bool {
		return g.key == rootKey || lists.Overlap(lists.Map(g.findings, findingID), m.Cursor.First)
	})
	slices.SortStableFunc(groups, func(a, b group) int { return byOrder(levels, m.priority(a), m.priority(b)) })
	return groups
}

// actionFor is the solution that was chosen, or else the probe's advice.
func (m *machine) actionFor(f *model.Finding) string {
	return cmp.Or(cmp.Or(m.solutions(f, model.Validated)...), f.Advice.Action, m.say("recommend.settle", args{"finding": f.Text}))
}

// priority follows the severity. It is a level higher for a common cause, and a level lower for what is doubtful.
func (m *machine) priority(g group) string {
	if g.key == sourceKey {
		return model.Medium
	}
	lead := g.findings[0]
	level := slices.Index(severities, lead.Severity)
	if g.key == rootKey {
		level--
	}
	if slices.Contains(m.Cursor.Weakened, lead.ID) {
		level++
	}
	return levels[max(0, min(level, len(levels)-1))]
}

func (m *machine) advice(g group) model.Advice {
	lead := g.findings[0]
	if g.key == sourceKey {
		about := args{"documents": m.list(m.documents()), "count": len(g.findings)}
		return model.Advice{
			Action: m.say("recommend.source", about), Rationale: m.word("recommend.source.why"),
			Steps: lists.Map(g.findings, func(f *model.Finding) model.Step {
				return model.Step{Do: m.say("recommend.source.do", args{"statement": f.Answer}), Verify: m.word("recommend.source.verify")}
			}),
		}
	}
	advice := model.Advice{Action: m.actionFor(lead), Rationale: cmp.Or(lead.Advice.Rationale, lead.Why)}
	own := g.findings[1:]
	switch {
	case g.key == rootKey:
		advice.Action, advice.Rationale, own = m.Cursor.RootCause, m.word("recommend.root.why"), g.findings
	case advice.Action == lead.Advice.Action && len(lead.Advice.Steps) > 0:
		advice.Steps = slices.Clone(lead.Advice.Steps)
	default:
		own = g.findings
	}
	similar := 0
	for _, f := range g.findings {
		similar += f.Similar
		if slices.Contains(own, f) {
			verify := m.say("recommend.verify", args{"id": f.ID})
			if steps := f.Advice.Steps; len(steps) > 0 && m.actionFor(f) == f.Advice.Action {
				verify = steps[len(steps)-1].Verify
			}
			advice.Steps = append(advice.Steps, model.Step{Do: m.actionFor(f), Verify: verify})
		}
	}
	if similar > 0 {
		advice.Steps = append(advice.Steps, model.Step{Do: m.say("recommend.similar", args{"count": similar}), Verify: m.word("recommend.similar.verify")})
	}
	advice.Steps = lists.Unique(advice.Steps)
	return advice
}

// recommend writes the recommendations, with the verdicts given so far, and disposes of every finding.
func (m *machine) recommend() (keys []string) {
	for i := range m.Findings {
		m.disposeAlone(&m.Findings[i])
	}
	m.Recommendations = nil
	for i, g := range m.groups() {
		r := model.Recommendation{
			ID: fmt.Sprintf("R%d", i+1), Advice: m.advice(g), Priority: m.priority(g), Findings: lists.Map(g.findings, findingID), Status: model.Proposed,
			Evidence: lists.First(lists.Unique(slices.Concat(lists.Map(g.findings, func(f *model.Finding) []model.Evidence { return f.Evidence })...)), 4),
		}
		r.Files = lists.Unique(lists.Present(append(lists.Map(r.Evidence, pathOf), m.BoardFile)...))
		if g.key == sourceKey {
			r.Files = m.documents()
		}
		if verdict, given := m.Cursor.Verdicts[g.key]; given {
			r.Status, r.Note, r.Automatic = verdict.Status, verdict.Text, verdict.Automatic
			if r.Status == model.Changed {
				r.Action, r.Note = verdict.Text, r.Action
			}
		}
		m.disposeInto(r, g)
		m.Recommendations, keys = append(m.Recommendations, r), append(keys, g.key)
	}
	return keys
}

// disposeAlone is for a finding that no recommendation takes in.
func (m *machine) disposeAlone(f *model.Finding) {
	f.Disposition, f.Note = model.Informational, cmp.Or(f.Answer, m.word("dispose."+f.Status))
	if f.Status == model.ForClient {
		f.Disposition = model.Deferred
	}
}

func (m *machine) disposeInto(r model.Recommendation, g group) {
	for i, f := range g.findings {
		switch {
		case r.Status == model.Rejected && g.key == sourceKey:
		case r.Status == model.Rejected:
			f.Disposition, f.Note = model.Deferred, m.say("dispose.rejected", args{"id": r.ID, "reason": sentence(r.Note)})
		case i == 0 && g.key != sourceKey:
			f.Disposition, f.Note = model.Recommended, r.ID
		default:
			f.Disposition, f.Note = model.Absorbed, r.ID
		}
	}
}

// recommendationsScreen puts the next four that have no verdict, or returns nil.
func (m *machine) recommendationsScreen(keys []string) *screen {
	const atATime = 4
	s := &screen{Prompt: Prompt{Kind: kindRecommendations}}
	var asked []int
	for i, r := range m.Recommendations {
		if r.Status != model.Proposed || len(asked) == atATime {
			continue
		}
		q := one(r.ID, r.ID+". "+r.Action, m.option("verdict", model.Accepted), m.written("verdict", model.Changed), m.written("verdict", model.Rejected))
		q.Why, q.Evidence = m.word("priority."+r.Priority)+" "+r.Rationale, r.Evidence
		for _, f := range m.findings(func(f *model.Finding) bool { return slices.Contains(r.Findings, f.ID) }) {
			q.Elements = lists.Unique(append(q.Elements, f.Elements...))
		}
		asked, s.Questions, s.about = append(asked, i), append(s.Questions, q.recommending(model.Accepted)), s.about+keys[i]
	}
	if len(asked) == 0 {
		return nil
	}
	s.Title = m.say("verdict.title", args{"from": asked[0] + 1, "to": asked[len(asked)-1] + 1, "of": len(m.Recommendations)})
	if len(asked) == 1 {
		s.Title = m.say("verdict.title.one", args{"from": asked[0] + 1, "of": len(m.Recommendations)})
	}
	if len(m.Cursor.Verdicts) == 0 {
		s.Sections, m.Cursor.Verdicts = []Section{m.section("summary", m.Summary)}, map[string]model.Verdict{}
	}
	s.take = func(given replies) {
		for i, r := range given.to {
			m.Cursor.Verdicts[keys[asked[i]]] = model.Verdict{Status: r.choice(), Text: r.Text, Automatic: m.automatic}
		}
	}
	return s
}
