package review

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"boardwise/core/internal/boardtest"
	"boardwise/core/internal/lists"
	"boardwise/core/message"
	"boardwise/core/review/internal/model"
)

func same[T any](t testing.TB, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

func TestTheTopicPicksDimensionsAndIntents(t *testing.T) {
	for topic, want := range map[string][]model.Dimension{
		"Is purchasing ready to hand over?":      {model.Architecture, model.Implementation},
		"Why is it so slow? Who approves what?":  {model.Performance, model.Security},
		"Performance of the flowers' terminal":   {model.Performance},
		"Верны ли пороги? Чем отличается от v1?": {model.Comparison, model.Decision},
		"Кто согласует договор? Всё ли готово?":  {model.Architecture, model.Implementation, model.Security},
		"Соблюдаются ли сроки согласования":      {model.Performance, model.Security},
	} {
		state := open(t, topic, World{}).state()
		same(t, topic, state.Dimensions, want)
		same(t, "intents of "+topic, len(state.Intents), max(1, strings.Count(topic, "?")))
	}
}

func TestACyrillicTopicNamesItsFolderAndKeepsItsLanguage(t *testing.T) {
	world := drawnWorld(t, troubled())
	world.Lang = message.Russian
	s := open(t, "Готов ли процесс закупки к передаче заказчику в 2026 году?", world)
	same(t, "id", s.ID, "ANL-2026-03-19-готов-ли-процесс-закупки-к-передаче-зака")
	s.world.Lang = message.English
	s.reply()
	s.shows("Раунд 1 из 5", "Общая уверенность")
	same(t, "slug", slug(" ../A  b__c?! "), "a-b-c")
}

func TestAClashGetsATimeAndAnUnfinishedReviewResumes(t *testing.T) {
	taken := []string{"ANL-2026-03-19-ready"}
	for _, want := range []string{"ANL-2026-03-19-ready-093005", "ANL-2026-03-19-ready-093005-2"} {
		turn, err := Start(Opening{Topic: "Ready?", Taken: taken}, World{Now: morning})
		if err != nil || turn.ID != want {
			t.Fatalf("got %v, %v, want %s", turn, err, want)
		}
		taken = append(taken, turn.ID)
	}
	s := open(t, "Ready?", drawnWorld(t, troubled()))
	find := func(topic, board string) string {
		summary, err := Describe(s.State)
		if err != nil {
			t.Fatal(err)
		}
		return Unfinished([]Summary{{ID: "older", Topic: "Ready?", Board: "orders", Updated: morning.Add(-time.Hour)}, summary}, topic, board)
	}
	same(t, "found", []string{find("ready", "orders"), find("Ready?", "sales"), find("Slow?", "orders")}, []string{s.ID, "", ""})
	s.unattended()
	same(t, "once it is done", find("Ready?", "orders"), "older")
}

func TestAnUnattendedReviewHandsOffAndConfirmsNothing(t *testing.T) {
	world := importedWorld(t, "documents/purchasing.en.docx", message.English)
	world.CanSearch = true
	s := open(t, "Is purchasing ready to hand over?", world)
	s.unattended()
	state := s.state()
	checkDispositions(t, state)
	for d, score := range state.Confidence.Dimensions {
		same(t, "user_validation in "+string(d), score.Factors["user_validation"].Count, 0)
	}
	if slices.ContainsFunc(state.Findings, func(f model.Finding) bool { return !unanswered(&f) }) || slices.Contains(s.kinds, kindSearch) {
		t.Error("it answered or searched by itself")
	}
	if len(state.ClientQuestions) == 0 || len(state.Quality.ResidualRisks) == 0 || state.Outcome != model.HandOff {
		t.Errorf("%d questions, risks %v, outcome %s", len(state.ClientQuestions), state.Quality.ResidualRisks, state.Outcome)
	}
	s.shows("No person confirmed any of this.")
	paths := lists.Map(s.Files, func(f File) string { return f.Path })
	if paths[0] != "discussion.md" || !slices.Contains(paths, "handoff.json") || paths[len(paths)-1] != stateFile {
		t.Error(paths)
	}
}

func TestWithNoBoardItAsksAboutFiles(t *testing.T) {
	s := open(t, "How does purchasing work?", filesWorld())
	s.shows("The file docs/purchasing.md")
	s.until(kindQuestion)
	s.shows("docs/purchasing.md:3", "An order over 5000 must be approved by the director.")
	s.choose("no", "The limit is 10000")
	s.unattended()
	r := s.state().Recommendations[0]
	same(t, "files to change", r.Files, []string{"docs/purchasing.md"})
}

func TestALargeBoardGivesAShortReview(t *testing.T) {
	s := open(t, "Is the flow secure?", drawnWorld(t, chain(1000)))
	s.reply()
	s.choose(finish)
	s.unattended()
	state := s.state()
	// Three of the 500 self-approvals are listed, and one finding counts the rest.
	counted := slices.ContainsFunc(state.Findings, func(f model.Finding) bool { return strings.Contains(f.Text, "497") })
	if len(state.Findings) > 30 || len(state.Recommendations) > 10 || !counted || len(s.Files[0].Content) > 100_000 {
		t.Errorf("%d recommendations, %d bytes, %v", len(state.Recommendations), len(s.Files[0].Content), lists.Map(state.Findings, func(f model.Finding) string { return f.Text }))
	}
}

func TestWrongInputIsRefused(t *testing.T) {
	_, err := Start(Opening{Topic: " ?"}, World{})
	failsWith(t, "no-topic", err)
	_, err = Start(Opening{Topic: "Ready?", Depth: "huge"}, World{})
	failsWith(t, "depth", err)

	s := open(t, "Who approves?", drawnWorld(t, troubled()))
	scope := s.Prompt.ID
	s.until(kindQuestion)
	for key, replies := range map[string][]Reply{
		"too-few": nil, "too-many": {{Question: "answer", Options: []string{"stands", askClient}}}, "question": {pick("other", "stands")},
		"option": {pick("answer", "maybe")}, "text": {pick("answer", inOwnWords, " ")}, "target": {pick("answer", "role")},
	} {
		_, err = Next(s.State, Answer{Prompt: s.Prompt.ID, Replies: replies}, s.world)
		failsWith(t, key, err)
	}
	_, err = Next(s.State, Answer{Prompt: scope, Automatic: true}, s.world)
	failsWith(t, "stale", err)

	for _, damaged := range []string{"", "null", "{}", s.State[:200], strings.Replace(s.State, `"rounds"`, `"lost"`, 1), strings.Replace(s.State, "ANL-", "ANL-../", 1)} {
		_, err = Resume(damaged, s.world)
		failsWith(t, "damaged", err)
	}
	_, err = Resume(`{"format_version": 2, "rounds": 7}`, s.world)
	failsWith(t, "newer", err)
	_, err = Resume(s.State, World{})
	failsWith(t, "other-board", err)
	_, err = Resume(s.State, World{Board: boardtest.New().Step("x", "Other", 0, 0).Scene(t), BoardName: "other"})
	failsWith(t, "other-board", err)

	s.unattended()
	_, err = Next(s.State, Answer{Prompt: s.Prompt.ID, Automatic: true}, s.world)
	failsWith(t, "done", err)
}
