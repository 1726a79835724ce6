package record_test

import (
	"flag"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"boardwise/core/importer"
	"boardwise/core/internal/boardtest"
	"boardwise/core/internal/markdown"
	"boardwise/core/language/packs"
	"boardwise/core/message"
	"boardwise/core/review"
	"boardwise/core/source"
)

var update = flag.Bool("update", false, "rewrite the golden files")

const testdata = "../../../../testdata/"

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func imported(t *testing.T, path string, lang message.Lang) review.World {
	now := time.Date(2026, 3, 19, 14, 30, 0, 0, time.UTC)
	result := must(importer.Run(importer.Request{Name: filepath.Base(path), Data: must(os.ReadFile(path)), Now: now, Lang: lang, Pack: packs.Load}))
	board := boardtest.New().Scene(t)
	if err := board.Append(result.Elements); err != nil {
		t.Fatal(err)
	}
	return review.World{
		Now: now, Lang: lang, Board: board, Records: []*source.Record{result.Source},
		BoardName: result.Board, BoardFile: "boards/" + result.Board + ".excalidraw",
	}
}

// agreeing answers as an analyst who takes each recommended choice, or else the first that needs no words.
func agreeing(prompt review.Prompt) review.Answer {
	answer := review.Answer{Prompt: prompt.ID}
	for _, question := range prompt.Questions {
		reply := review.Reply{Question: question.ID}
		for _, option := range question.Options {
			if option.Recommended && prompt.Kind != "question" {
				reply.Options = append(reply.Options, option.ID)
			}
		}
		if len(reply.Options) < question.Min {
			simple := slices.IndexFunc(question.Options, func(o review.Option) bool { return o.AsksText == "" && len(o.Targets) == 0 && !o.Edits })
			reply.Options = []string{question.Options[simple].ID}
		}
		answer.Replies = append(answer.Replies, reply)
	}
	return answer
}

func automatic(prompt review.Prompt) review.Answer {
	return review.Answer{Prompt: prompt.ID, Automatic: true}
}

func finished(topic string, world review.World, answer func(review.Prompt) review.Answer) *review.Turn {
	turn := must(review.Start(review.Opening{Topic: topic}, world))
	for turn.Prompt.Kind != "done" {
		turn = must(review.Next(turn.State, answer(turn.Prompt), world))
		if turn.Edit != nil {
			must(0, world.Board.Apply(*turn.Edit))
		}
	}
	return turn
}

func TestTheDiscussionOfOurProcedures(t *testing.T) {
	for _, c := range []struct {
		lang   message.Lang
		topic  string
		answer func(review.Prompt) review.Answer
	}{
		{message.English, "Is purchasing ready to hand over? Are the approvals safe?", agreeing},
		{message.Russian, "Где в закупках задержки?", automatic},
	} {
		name := "purchasing." + string(c.lang)
		world := imported(t, testdata+"documents/"+name+".docx", c.lang)
		got, path := finished(c.topic, world, c.answer).Files[0].Content, testdata+"reports/review-"+name+".md"
		if *update {
			if err := os.WriteFile(path, []byte(got), 0o644); err != nil {
				t.Fatal(err)
			}
		}
		if diff := cmp.Diff(string(must(os.ReadFile(path))), got); diff != "" {
			t.Errorf("%s differs; if that is meant, run this test with -update:\n%s", path, diff)
		}
		checkLinks(t, got)
		if leak := regexp.MustCompile(`\{\w+\}|\b(record|review|probe)\.[a-z]+[-.a-z]+\b`).FindString(got); leak != "" {
			t.Errorf("%s shows %q", path, leak)
		}
	}
}

func checkLinks(t *testing.T, text string) {
	t.Helper()
	headings := map[string]int{}
	for line := range strings.Lines(text) {
		if _, heading, ok := strings.Cut(line, "# "); ok && line[0] == '#' {
			headings[markdown.Anchor(heading)]++
		}
	}
	for _, link := range regexp.MustCompile(`\]\(#([^)]*)\)`).FindAllStringSubmatch(text, -1) {
		if count := headings[link[1]]; count != 1 {
			t.Errorf("#%s leads to %d headings", link[1], count)
		}
	}
}
