package review

import (
	"slices"
	"testing"

	"boardwise/core/internal/boardtest"
	"boardwise/core/internal/lists"
	"boardwise/core/message"
)

func TestOpenQuestionsFollowTheReviews(t *testing.T) {
	world := drawnWorld(t, boardtest.Orders())
	s := open(t, "Is the order process sound?", world)
	s.until(kindQuestion)
	passedOn := s.Prompt.Questions[0].Text
	s.choose(askClient)
	s.until(kindQuestion)
	settled := s.Prompt.Questions[0]
	s.choose(inOwnWords, "It is agreed")

	texts := func(world World, states ...string) []string {
		return lists.Map(OpenQuestions(world, states), func(q OpenQuestion) string { return q.Text })
	}
	states := []string{"damaged", s.State, s.State}
	after := texts(world, states...)
	same(t, "asked with no review", slices.Contains(texts(world), settled.Text), true)
	same(t, "asked once settled", slices.Contains(after, settled.Text), false)
	same(t, "first", after[0], passedOn)
	same(t, "without repeats", lists.Unique(after), after)
	same(t, "its review", OpenQuestions(world, states)[0].Review, s.Progress.Topic)

	russian, renamed, other := world, world, drawnWorld(t, chain(5))
	russian.Lang, renamed.BoardName, other.BoardName = message.Russian, "sales", "other"
	same(t, "left in English", slices.Contains(texts(russian, states...), passedOn), false)
	same(t, "on the renamed board", texts(renamed, states...), after)
	same(t, "on another board", texts(other, states...), texts(other))
}
