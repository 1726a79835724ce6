package review

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"boardwise/core/document"
	"boardwise/core/internal/boardtest"
	"boardwise/core/internal/lists"
	"boardwise/core/message"
	"boardwise/core/review/internal/model"
	"boardwise/core/scene"
)

var unworded = regexp.MustCompile(`\{\w+\}|\b(review|probe|rule)\.[a-z]+[.-]?[a-z]`)

func randomAnswer(random *rand.Rand, p Prompt) Answer {
	answer := Answer{Automatic: random.IntN(8) == 0}
	if p.Kind == kindResearch && random.IntN(3) > 0 {
		answer.References = []*document.Document{policy()}
	}
	texts := []string{"Because nobody owns it", "deadlines", "Бухгалтер", "Archive the order"}
	for _, q := range p.Questions {
		r := Reply{Question: q.ID, Text: texts[random.IntN(len(texts))]}
		for _, i := range random.Perm(len(q.Options))[:q.Min+random.IntN(q.Max-q.Min+1)] {
			r.Options = append(r.Options, q.Options[i].ID)
			if targets := q.Options[i].Targets; len(targets) > 0 {
				r.Target = targets[random.IntN(len(targets))].ID
			}
		}
		answer.Replies = append(answer.Replies, r)
	}
	return answer
}

func policy() *document.Document {
	return &document.Document{Name: "policy.md", Blocks: []document.Block{
		{Text: "Every order must be screened against the sanctions list before purchasing goes ahead."},
	}}
}

func TestRandomAnswersAlwaysEndInDispositions(t *testing.T) {
	worlds := []World{
		importedWorld(t, "documents/purchasing.en.docx", message.English), importedWorld(t, "documents/purchasing.ru.docx", message.Russian),
		drawnWorld(t, troubled()), drawnWorld(t, boardtest.Orders()), drawnWorld(t, boardtest.New()), filesWorld(),
	}
	topics := []string{"Is purchasing ready?", "Who approves the order? Are deadlines met?", "Верны ли условия и термины?"}
	for seed := range uint64(12) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			random := rand.New(rand.NewPCG(seed, 8))
			world := worlds[int(seed)%len(worlds)]
			world.CanSearch = true
			s := open(t, topics[random.IntN(len(topics))], world)
			var undo []*scene.Scene
			for s.Prompt.Kind != kindDone {
				before := s.world.Board
				if s.send(randomAnswer(random, s.Prompt)); s.Edit != nil {
					undo = append(undo, before)
				}
				if found := unworded.FindString(s.text() + s.Files[0].Content); found != "" {
					t.Fatalf("%q is not worded, at:\n%s", found, s.text())
				}
				last := s.Turn
				if s.resume(); s.State != last.State || !cmp.Equal(last.Prompt, s.Prompt) {
					t.Fatalf("Resume differs:\n%s%s", cmp.Diff(last.Prompt, s.Prompt), cmp.Diff(last.State, s.State))
				}
				if len(undo) > 0 && random.IntN(8) == 0 {
					s.world.Board, undo = undo[len(undo)-1], undo[:len(undo)-1]
					s.resume()
				}
			}
			checkDispositions(t, s.state())
		})
	}
}

func checkDispositions(t *testing.T, state *model.State) {
	t.Helper()
	for _, f := range state.Findings {
		taken := slices.ContainsFunc(state.Recommendations, func(r model.Recommendation) bool { return r.ID == f.Note && slices.Contains(r.Findings, f.ID) })
		left := f.Disposition == model.Deferred || f.Disposition == model.Informational
		if f.Note == "" || taken == left || taken && f.Disposition != model.Recommended && f.Disposition != model.Absorbed {
			t.Errorf("%s ends as %q: %q", f.ID, f.Disposition, f.Note)
		}
	}
	for _, i := range state.Intents {
		if i.Note == "" || !slices.Contains([]string{model.Addressed, model.Transformed, model.Absorbed, model.Deferred}, i.Disposition) {
			t.Errorf("%s ends as %q: %q", i.ID, i.Disposition, i.Note)
		}
	}
	for _, r := range state.Recommendations {
		if r.Status == model.Proposed || len(r.Steps) == 0 {
			t.Errorf("%s is %s, with %d steps", r.ID, r.Status, len(r.Steps))
		}
	}
	q := state.Quality
	if !q.ReadinessGatePassed || len(state.Rounds) > maxRounds || len(state.Confidence.History) != len(state.Rounds)+1 ||
		len(lists.Unique(q.ChallengeModesUsed)) != len(q.ChallengeModesUsed) {
		t.Errorf("%d rounds, history %v, %+v", len(state.Rounds), state.Confidence.History, q)
	}
}
