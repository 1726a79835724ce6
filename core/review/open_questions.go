package review

import (
	"cmp"
	"slices"
	"strings"

	"boardwise/core/check"
	"boardwise/core/internal/lists"
	"boardwise/core/review/internal/model"
	"boardwise/core/review/internal/probe"
)

// A client answers a short list and ignores a long one, so the probes add this many at most.
const (
	mostProbed    = 12
	probedOfAKind = 2
)

// drawingFaults are Analyze's rules that the analyst settles alone.
var drawingFaults = []string{
	"not-a-process", "dangling-arrow", "loose-arrow", "duplicate-flow", "overlapping-shapes", "unclassified-shape", "empty-label",
}

// OpenQuestion is something to ask the client.
type OpenQuestion struct {
	Text     string
	Why      string
	Elements []string
	Evidence []model.Evidence
	// Review is the topic of the review that left it for the client, or empty.
	Review string
}

// OpenQuestions returns what this board's reviews left for the client, and then the best of what the
// probes ask. States are the texts of state.json files; other boards' and unreadable ones are passed over.
func OpenQuestions(world World, states []string) (questions []OpenQuestion) {
	forClient := lists.Where(model.Dimensions(), func(d model.Dimension) bool { return d != model.Comparison })
	fresh := newMachine(&model.State{Lang: world.Lang, Dimensions: forClient}, world)
	reviews := fresh.reviewsOfTheBoard(states)

	closed, worded := map[string]bool{}, map[string]bool{}
	ask := func(p probe.Point, review string) bool {
		if closed[p.Key] || worded[p.Question] {
			return false
		}
		closed[p.Key], worded[p.Question] = true, true
		questions = append(questions, OpenQuestion{p.Question, p.Why, p.Elements, p.Evidence, review})
		return true
	}
	for _, m := range reviews {
		for _, s := range m.Cursor.Settlements {
			closed[s.Key] = closed[s.Key] || m.answered(s.Key)
		}
	}
	for _, m := range reviews {
		for _, p := range m.leftForClient() {
			if today, found := fresh.point(p.Key); found {
				p = today // in the reader's language
			}
			ask(p, m.Topic)
		}
	}

	if fresh.board.NotAProcess {
		return questions
	}
	points := lists.Where(fresh.points(), func(p probe.Point) bool { return !slices.Contains(drawingFaults, p.Probe) })
	points = lists.Ahead(points, func(p probe.Point) bool { return p.Finding != "" })
	points = lists.Ahead(points, func(p probe.Point) bool { return p.Severity.AtLeast(check.Warning) })
	points = lists.Ahead(points, func(p probe.Point) bool { return p.Severity == check.Critical })
	limit, ofKind := len(questions)+mostProbed, map[string]int{}
	for _, p := range points {
		if len(questions) < limit && ofKind[p.Probe] < probedOfAKind && ask(p, "") {
			ofKind[p.Probe]++
		}
	}
	return questions
}

// reviewsOfTheBoard returns them latest first, without the answers that edits have since overtaken.
func (m *machine) reviewsOfTheBoard(states []string) (reviews []*machine) {
	for _, text := range states {
		if state, err := parse(text); err == nil && state.Cursor.Stage != stageScope && m.wasReviewedIn(state) {
			review := newMachine(state, m.world)
			review.expire()
			reviews = append(reviews, review)
		}
	}
	slices.SortFunc(reviews, func(a, b *machine) int {
		return cmp.Or(b.Updated.Compare(a.Updated), cmp.Compare(a.SessionID, b.SessionID))
	})
	return reviews
}

// wasReviewedIn knows a renamed board by its words, since the ids of imported boards are alike.
func (m *machine) wasReviewedIn(state *model.State) bool {
	placed := lists.Where(state.Cursor.Settlements, func(s model.Settlement) bool { return len(s.Elements) > 0 })
	return state.Board != "" && (state.Board == m.world.BoardName || 2*len(lists.Where(placed, m.unchanged)) > len(placed)+1)
}

func (m *machine) unchanged(s model.Settlement) bool {
	return slices.Contains(s.Prints, probe.Fingerprint(m.subject, s.Elements))
}

// leftForClient returns the points that were passed on or listed for the client, and that the board still raises.
func (m *machine) leftForClient() (points []probe.Point) {
	for _, q := range m.ClientQuestions {
		if i := slices.IndexFunc(m.Findings, func(f model.Finding) bool { return f.ID == q.Finding }); i >= 0 {
			if p, found := m.point(m.Findings[i].Key); found {
				points = append(points, p)
			}
		}
	}
	for _, s := range m.settled(model.ForClient) {
		// No probe raises a challenge, and a comparison needs what the review had beside the board.
		unprobed := strings.HasPrefix(s.Key, "advocate:") || s.Dimension == model.Comparison
		if p, found := m.point(s.Key); found {
			points = append(points, p)
		} else if unprobed && m.unchanged(s) {
			points = append(points, probe.Point{Key: s.Key, Question: s.Question, Why: s.Why, Elements: s.Elements, Evidence: s.Evidence})
		}
	}
	return points
}
