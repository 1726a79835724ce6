package review

import (
	"strings"
	"testing"

	"boardwise/core/message"
)

func TestAScreenSaysEachFindingOnce(t *testing.T) {
	world := importedWorld(t, "documents/purchasing.en.docx", message.English)
	s := open(t, "Are the flow, approvals, deadlines and decisions ready to hand over?", world)
	s.until(kindRound)
	s.shows("Where they agree", "They differ on what comes first")
	for _, f := range s.state().Findings {
		if strings.Count(s.text(), f.ID+". "+f.Text) > 1 {
			t.Errorf("%s is repeated in:\n%s", f.ID, s.text())
		}
	}
	s.until(kindQuestion)
	if strings.Count(s.text(), "can send a case back") != 1 {
		t.Errorf("the finding is not said once in:\n%s", s.text())
	}
	for !strings.Contains(s.Prompt.Questions[0].Text, "Who tells") {
		s.reply()
	}
	s.shows("the case ends and nobody is told")
}
