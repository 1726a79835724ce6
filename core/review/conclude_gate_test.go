package review

import (
	"slices"
	"strings"
	"testing"

	"boardwise/core/internal/boardtest"
	"boardwise/core/internal/lists"
	"boardwise/core/message"
	"boardwise/core/review/internal/model"
)

// atGate finishes the discussion before it has begun.
func atGate(t *testing.T, topic string, board *boardtest.Board) *session {
	t.Helper()
	s := open(t, topic, drawnWorld(t, board))
	s.reply()
	s.choose(finish)
	return s
}

// settleGate gives one reply, and accepts the other causes as risks.
func (s *session) settleGate(reply Reply) {
	s.Helper()
	if s.Prompt.Kind != kindGate || !s.asks(reply.Question) || s.state().Quality.ReadinessGatePassed {
		s.Fatalf("%s does not block the gate:\n%s", reply.Question, s.text())
	}
	others := lists.Where(s.Prompt.Questions, func(q Question) bool { return q.ID != reply.Question })
	s.reply(append(lists.Map(others, func(q Question) Reply { return pick(q.ID, acceptRisk) }), reply)...)
}

func TestEachCauseBlocksTheGateUntilAddressedOrAccepted(t *testing.T) {
	vague := func() *boardtest.Board {
		return troubled().Step("tender", "Hold a tender", 700, 50).
			Decision("size", "Amount?", 1700, 250).Chain("send", "size").Arrow("size", "tender", "under 5000").Arrow("size", "archive", "over 5000")
	}
	for _, c := range []struct {
		cause, topic, option, risk string
		board                      func() *boardtest.Board
	}{
		{"critical", "Is the flow whole?", address, "critical finding F1", troubled},
		{"ambiguity", "Are the thresholds right?", address, "The ambiguity", vague},
		{"intent-I1", "Who approves?", address, "“Who approves?” is not yet answered", troubled},
		{"dimension-comparison", "What has changed?", "defer", "under the 40%", troubled},
		{"pressure", "Who approves?", address, "under pressure", troubled},
	} {
		t.Run(c.cause, func(t *testing.T) {
			for _, option := range []string{c.option, acceptRisk} {
				s := atGate(t, c.topic, c.board())
				s.settleGate(pick(c.cause, option))
				for s.Prompt.Kind == kindQuestion {
					s.choose(inOwnWords, "As agreed")
				}
				if s.Prompt.Kind == kindPressure {
					s.reply()
				}
				s.shows("The readiness gate is passed")
				risks := strings.Join(s.state().Quality.ResidualRisks, "\n")
				same(t, "a risk after "+option+" in "+risks, strings.Contains(risks, c.risk), option == acceptRisk)
			}
		})
	}
}

func TestOpenAlternativesBlockTheGateUntilOneIsChosen(t *testing.T) {
	s := atGate(t, "Who approves?", troubled())
	s.settleGate(pick("pressure", address))
	s.reply(pick("evidence", "holds"), pick("trade-off", "better", "Audit a sample each month"))
	same(t, "flagged", lists.Map(s.state().Solutions, func(s model.Solution) bool { return s.Contested }), []bool{true, true})
	s.settleGate(pick("alternatives-F1", "solution-2"))
	s.until(kindRecommendations)
	s.shows("R1. Audit a sample each month.")
}

func TestRecommendationsComeFourAtATimeAndBecomeIssues(t *testing.T) {
	s := atGate(t, "Are the flow, the approvals and the branches right?", troubled())
	s.send(Answer{Automatic: true})
	s.reply(pick("I1", model.Transformed, "Who owns the archive?"))
	s.shows("Recommendations 1–4 of 5")
	s.reply(pick("R1", model.Changed, "Drop the step"), pick("R2", model.Rejected, "Not this year"))
	s.until(kindNextStep)
	s.choose(model.Issues)
	state := s.state()
	checkDispositions(t, state)
	same(t, "changed", state.Recommendations[0].Action, "Drop the step")
	same(t, "in scope", lists.Map(state.Recommendations, func(r model.Recommendation) bool { return r.InScope }), []bool{true, false, true, true, true})
	if !slices.ContainsFunc(s.Files, func(f File) bool { return strings.HasSuffix(f.Path, ".csv") }) {
		t.Error("no issues were written")
	}
}

func TestEditsAreHandedOffAsChangesOfTheSource(t *testing.T) {
	s := open(t, "Is the flow whole?", importedWorld(t, "documents/purchasing.en.docx", message.English))
	s.until(kindQuestion)
	s.choose(lists.Where(s.Prompt.Questions[0].Options, func(o Option) bool { return o.Edits })[0].ID, "The laptop is at work")
	s.until(kindHandOff)
	s.shows("Write 1 agreed change into purchasing.en.docx.")
	s.choose("R1")
	same(t, "handed off", len(lists.Where(s.state().Recommendations, func(r model.Recommendation) bool { return r.InScope })), 1)
}
