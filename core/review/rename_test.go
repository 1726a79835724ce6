package review

import (
	"testing"

	"boardwise/core/message"
)

func TestAResumedReviewFollowsItsBoardButNotACopy(t *testing.T) {
	s := open(t, "Is the flow ready?", importedWorld(t, "documents/purchasing.en.docx", message.English))
	s.until(kindRound)
	s.world.BoardName, s.world.Others = "buying", []Board{{Name: "purchasing"}}
	if s.resume(); s.state().Board != "purchasing" {
		t.Error("the review went over to a copy")
	}
	s.world.Others = nil
	if s.resume(); s.state().Board != "buying" {
		t.Error("the review kept the old name")
	}
}
