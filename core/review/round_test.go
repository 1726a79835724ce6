package review

import (
	"slices"
	"strings"
	"testing"

	"boardwise/core/document"
	"boardwise/core/internal/boardtest"
	"boardwise/core/internal/lists"
	"boardwise/core/message"
	"boardwise/core/review/internal/model"
)

func TestConfidenceByHand(t *testing.T) {
	s := open(t, "Who approves?", drawnWorld(t, troubled()))
	s.reply()
	// Of two approvals one can be refused; both are inferred; there are no clauses; one is a self-approval.
	// (0.30 × 1/2 + 0.25 × 1/2 + 0.15 × 0 + 0.10 × 1/2) / 0.80
	same(t, "baseline", s.Progress.Confidence.Dimensions[model.Security], model.Score{Score: 0.4063, Factors: map[string]model.Share{
		"findings_depth": {Count: 1, Of: 2}, "evidence_strength": {Count: 1, Of: 2}, "user_validation": {Of: 2}, "consistency": {Count: 1, Of: 2},
	}})
	s.shows("facts known 1 of 2; claims backed 1 of 2; confirmed by a person 0 of 2", "worth going deeper")
	s.until(kindQuestion)
	s.choose("intended", "Orders are small")
	// (0.30 × 1/2 + 0.25 × 1.5/2 + 0.15 × 1/2 + 0.10 × 2/2) / 0.80
	same(t, "after an answer", s.Progress.Confidence.Overall, 0.6406)
	// 0.30 × 1/2 + 0.25 × 3/4 + 0.20 × 1/5 + 0.15 × 1/4 + 0.10 × 1
	same(t, "all five", score([]model.Share{{Count: 1, Of: 2}, {Count: 3, Of: 4}, {Count: 1, Of: 5}, {Count: 1, Of: 4}, {Count: 3, Of: 3}}).Score, 0.515)
}

func TestAnUndoneEditOpensItsPointAgain(t *testing.T) {
	s := open(t, "Are the branches complete?", drawnWorld(t, troubled()))
	s.until(kindQuestion)
	before, baseline, question := s.world.Board, s.Progress.Confidence.Overall, s.Prompt.Questions[0].Text
	s.choose("step", "File the order")
	edited := s.world.Board
	if s.Edit == nil || !strings.Contains(string(edited.Marshal()), "File the order") || s.state().Findings[0].Status != model.Supplied {
		t.Fatalf("no edit, or %+v", s.state().Findings[0])
	}
	s.world.Board = before
	s.resume()
	s.shows("An edit was undone", question)
	same(t, "status", s.state().Findings[0].Status, model.Open)
	same(t, "confidence", s.Progress.Confidence.Overall, baseline)
	if !strings.Contains(s.Files[0].Content, "An edit was undone") {
		t.Error("the record does not say so")
	}
	s.world.Board = edited
	s.resume()
	same(t, "status after redo", s.state().Findings[0].Status, model.Supplied)
}

func TestEditingAnElementExpiresItsConfirmationButMovingItDoesNot(t *testing.T) {
	s := open(t, "Who approves?", drawnWorld(t, troubled()))
	s.until(kindQuestion)
	s.choose("intended", "Orders are small")
	validated := func(board *boardtest.Board) float64 {
		s.world.Board = board.Scene(t)
		s.resume()
		return s.Progress.Confidence.Dimensions[model.Security].Factors["user_validation"].Count
	}
	same(t, "moved", validated(troubled().Set("approve", boardtest.Fields{"x": 460})), 1)
	same(t, "relinked", validated(troubled().Chain("approve", "archive")), 0)
	s.shows("edited after it was confirmed")
}

func TestFocusAndDepthSteerTheQuestions(t *testing.T) {
	for focus, want := range map[string]string{"role:clerk": "“Approve the order”", "role:director": "“Sign the contract”"} {
		s := open(t, "Who approves?", drawnWorld(t, troubled()))
		s.reply(pick("focus", focus), pick("depth", "quick"))
		s.until(kindQuestion)
		s.shows(want, "2 questions left")
	}
}

func TestOwnDirectionBecomesAnIntent(t *testing.T) {
	s := open(t, "Who approves?", drawnWorld(t, troubled()))
	s.reply()
	s.choose(ownDirection, "Zebras")
	s.shows("Round 1 of 5", "no round was spent")
	s.choose(ownDirection, "Archive the invoice")
	s.shows("Nothing leads to or from “Archive the invoice”")
	same(t, "intents", len(s.state().Intents), 3)
}

func TestFiveRoundsAtMostAndNothingAskedTwice(t *testing.T) {
	s := open(t, "Is the flow secure?", drawnWorld(t, chain(30)))
	var asked []string
	for s.reply(); s.Progress.Phase == model.PhaseDiscuss && s.Prompt.Kind != kindGate; {
		switch s.Prompt.Kind {
		case kindQuestion:
			asked = append(asked, s.Prompt.Questions[0].Text)
			s.choose(inOwnWords, "As agreed")
		case kindStall:
			s.choose(carryOn)
		case kindRound:
			s.choose(s.Prompt.Questions[0].Options[0].ID)
		default:
			s.reply()
		}
	}
	s.shows("fifth round")
	same(t, "rounds and different questions", []int{len(s.state().Rounds), len(lists.Unique(asked))}, []int{5, len(asked)})
}

func TestPressurePassVerdicts(t *testing.T) {
	for verdict, c := range map[string]struct {
		reply  Reply
		status string
	}{
		confirmed: {pick("evidence", "holds"), model.Stands},
		weakened:  {pick("trade-off", "costly"), model.Open},
		corrected: {pick("assumption", "false", "The Director reads every order"), model.Corrected},
	} {
		s := atGate(t, "Who approves?", troubled())
		s.settleGate(pick("pressure", address))
		same(t, "questions", lists.Map(s.Prompt.Questions, func(q Question) string { return q.ID }), []string{"evidence", "assumption", "trade-off", "cause"})
		s.reply(c.reply)
		state := s.state()
		same(t, verdict, []string{state.Rounds[0].Tests[0].Verdict, state.Findings[0].Status}, []string{verdict, c.status})
	}
}

func TestDevilsAdvocateWaitsForRoundTwoAndNamesAnElement(t *testing.T) {
	s := open(t, "Is purchasing ready?", importedWorld(t, "documents/purchasing.en.docx", message.English))
	s.until(kindChallenge)
	s.shows("Devil's Advocate", "“Check equipment request”")
	same(t, "round", s.Progress.Round, 2)
	s.choose("falls", "Urgent requests skip it")
	s.unattended()
	if !slices.ContainsFunc(s.state().Recommendations, func(r model.Recommendation) bool {
		return strings.Contains(r.Action, "exception to “Check equipment request”")
	}) {
		t.Error("the exception gave no recommendation")
	}
}

func TestScopeMinimizerFollowsANewDimension(t *testing.T) {
	s := open(t, "Is the flow secure?", drawnWorld(t, troubled()))
	s.until(kindQuestion)
	s.until(kindRound)
	s.choose(changeDirection)
	s.choose(string(model.Decision))
	s.until(kindChallenge)
	s.shows("Scope Minimizer", "“Sign the contract” is behind 2 findings", "“Approve the order” is behind 2 findings")
	s.choose("narrow")
	same(t, "focus areas", len(s.state().FocusAreas), 3)
}

func TestACausalAnswerBringsTheRootCauseProbe(t *testing.T) {
	s := open(t, "Is the flow secure?", drawnWorld(t, troubled()))
	s.until(kindQuestion)
	s.choose(inOwnWords, "It is left out because nobody owns it")
	s.until(kindChallenge)
	s.shows("Root Cause Probe", "lies behind 2 of the")
	s.choose("yes")
	s.unattended()
	r := s.state().Recommendations[0]
	if !strings.HasPrefix(r.Action, "Rethink “") || len(r.Findings) != 2 || r.Priority != model.High {
		t.Errorf("%+v", r)
	}
}

func TestTwoQuietRoundsAreAStall(t *testing.T) {
	s := open(t, "Is the flow secure?", drawnWorld(t, troubled()))
	s.reply(pick("depth", "quick"))
	s.until(kindStall)
	state := s.state()
	same(t, "round and counter", []int{state.CurrentRound, state.Quality.StallCounter}, []int{3, 2})
	same(t, "challenges", state.Quality.ChallengeModesUsed, []string{model.RootCauseProbe})
	s.shows("Another angle: Decisions", "Research", "Finish the discussion")
	s.choose(string(model.Decision))
	s.until(kindRound)
	same(t, "counter after a new finding", s.state().Quality.StallCounter, 0)
}

func TestResearchAsksAboutGapsAndTakesOnlyChosenSearches(t *testing.T) {
	world := drawnWorld(t, troubled())
	world.CanSearch = true
	s := open(t, "Is purchasing ready?", world)
	s.reply()
	s.choose(doResearch)
	s.send(Answer{Replies: []Reply{pick("sources", onTheWeb)}, References: []*document.Document{policy()}})
	query := s.Prompt.Questions[0].Options[0]
	s.send(Answer{Replies: []Reply{pick("queries", query.ID)}, Searches: []Search{{Query: query.Label, Failure: "refused"}, {Query: "not chosen", Body: "{}"}}})
	s.shows("sanctions list", "refused")
	same(t, "queries", s.state().Research.Metadata.Queries, []string{query.Label})
}
