package review

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"boardwise/core/importer"
	"boardwise/core/internal/boardtest"
	"boardwise/core/internal/lists"
	"boardwise/core/language/packs"
	"boardwise/core/message"
	"boardwise/core/review/internal/model"
	"boardwise/core/scene"
	"boardwise/core/source"
)

var morning = time.Date(2026, 3, 19, 9, 30, 5, 0, time.UTC)

// session drives a review as a front does.
type session struct {
	*testing.T
	*Turn
	world World
	kinds []string // of the prompts so far
}

func drawnWorld(t *testing.T, board *boardtest.Board) World {
	return World{Now: morning, Board: board.Scene(t), BoardName: "orders", BoardFile: "boards/orders.excalidraw"}
}

func importedWorld(t *testing.T, path string, lang message.Lang) World {
	t.Helper()
	data, err := os.ReadFile("../../testdata/" + path)
	if err != nil {
		t.Fatal(err)
	}
	result, err := importer.Run(importer.Request{Name: filepath.Base(path), Data: data, Now: morning, Pack: packs.Load})
	if err != nil {
		t.Fatal(err)
	}
	board := scene.New()
	if err := board.Append(result.Elements); err != nil {
		t.Fatal(err)
	}
	return World{Now: morning, Lang: lang, Board: board, BoardName: "purchasing", Records: []*source.Record{result.Source}}
}

func open(t *testing.T, topic string, world World) *session {
	t.Helper()
	s := &session{T: t, world: world}
	s.show(Start(Opening{Topic: topic}, world))
	return s
}

func (s *session) show(turn *Turn, err error) {
	s.Helper()
	if err != nil {
		s.Fatalf("after %v: %v", s.kinds, err)
	}
	if s.Turn, s.kinds = turn, append(s.kinds, turn.Prompt.Kind); len(s.kinds) > 200 {
		s.Fatalf("the review does not end: %v", s.kinds)
	}
	if turn.Edit != nil {
		edited := *s.world.Board
		if err := edited.Apply(*turn.Edit); err != nil {
			s.Fatal(err)
		}
		s.world.Board = &edited
	}
}

func (s *session) send(answer Answer) {
	s.Helper()
	answer.Prompt = s.Prompt.ID
	s.show(Next(s.State, answer, s.world))
}

func (s *session) resume() { s.Helper(); s.show(Resume(s.State, s.world)) }

// reply answers as a person: these replies, and the recommended options for the other questions.
func (s *session) reply(replies ...Reply) {
	s.Helper()
	for _, q := range s.Prompt.Questions {
		if !slices.ContainsFunc(replies, func(r Reply) bool { return r.Question == q.ID }) {
			replies = append(replies, new(screen).automaticReply(q))
		}
	}
	s.send(Answer{Replies: replies})
}

func pick(question, option string, text ...string) Reply {
	return Reply{Question: question, Options: []string{option}, Text: strings.Join(text, "")}
}

// choose answers the first question.
func (s *session) choose(option string, text ...string) {
	s.Helper()
	s.reply(pick(s.Prompt.Questions[0].ID, option, text...))
}

// until takes the recommended choices, as a person, up to a prompt of one of these kinds.
func (s *session) until(kinds ...string) {
	s.Helper()
	for !slices.Contains(kinds, s.Prompt.Kind) {
		s.reply()
	}
}

func (s *session) unattended() {
	s.Helper()
	for s.Prompt.Kind != kindDone {
		if s.send(Answer{Automatic: true}); s.Edit != nil {
			s.Fatal("an automatic answer edited the board")
		}
	}
}

func (s *session) state() *model.State {
	s.Helper()
	state, err := parse(s.State)
	if err != nil {
		s.Fatal(err)
	}
	return state
}

func (s *session) asks(id string) bool {
	return slices.ContainsFunc(s.Prompt.Questions, func(q Question) bool { return q.ID == id })
}

// text is all that the prompt shows.
func (s *session) text() string {
	lines := []string{s.Prompt.Title}
	for _, section := range s.Prompt.Sections {
		lines = append(append(lines, section.Heading), section.Lines...)
	}
	for _, q := range s.Prompt.Questions {
		lines = append(lines, q.Text, q.Why)
		lines = append(lines, lists.Map(q.Options, func(o Option) string { return "- " + o.Label + " " + o.Detail + o.AsksText })...)
	}
	return strings.Join(lines, "\n")
}

func (s *session) shows(texts ...string) {
	s.Helper()
	for _, text := range texts {
		if !strings.Contains(s.text(), text) {
			s.Fatalf("%q is not in:\n%s", text, s.text())
		}
	}
}

func failsWith(t *testing.T, key string, err error) {
	t.Helper()
	if failure, ok := errors.AsType[*message.Error](err); !ok || failure.Key != "review.error."+key || strings.ContainsAny(err.Error(), "{}") {
		t.Errorf("got %v, want the error %s", err, key)
	}
}
