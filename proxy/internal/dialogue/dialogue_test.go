package dialogue

import (
	"errors"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"

	"boardwise/core/message"
	"boardwise/core/review"
)

var options = []review.Option{
	{ID: "own", Label: "In my own words", AsksText: "What happens?"},
	{ID: "usual", Label: "As drawn", Recommended: true},
	{ID: "link", Label: "It goes on to a step", Edits: true, Targets: []review.Target{{ID: "a", Label: "Pay"}, {ID: "b", Label: "Ship"}}},
}

func TestAnswers(t *testing.T) {
	for _, c := range []struct {
		typed    string
		min, max int
		want     review.Reply
		says     string
	}{
		{"\n", 1, 1, review.Reply{Options: []string{"usual"}}, "2. As drawn (recommended)"},
		{"yes\n4\n0\n2", 1, 1, review.Reply{Options: []string{"usual"}}, "“4” is not a number from 1 to 3."},
		{"1 2\n2\r\n", 1, 1, review.Reply{Options: []string{"usual"}}, "Choose only one."},
		{"1\n\nОтказ\n", 1, 1, review.Reply{Options: []string{"own"}, Text: "Отказ"}, "What happens?"},
		{"3, 2,3\n\n2\n", 0, 2, review.Reply{Options: []string{"link", "usual"}, Target: "b"}, "2. Ship"},
		{"0\n", 0, 2, review.Reply{Options: []string{}}, "Type up to 2 numbers, with spaces between. 0 takes none. Enter takes 2."},
	} {
		var shown strings.Builder
		prompt := review.Prompt{Questions: []review.Question{{Options: options, Min: c.min, Max: c.max}}}
		replies, err := New(t.Context(), strings.NewReader(c.typed), &shown, message.English).Ask(prompt)
		if diff := cmp.Diff([]review.Reply{c.want}, replies); err != nil || diff != "" || !strings.Contains(shown.String(), c.says) {
			t.Errorf("%q: %v\n%s\n%s", c.typed, err, diff, &shown)
		}
	}
}

func TestTheEndOfInputIsNoAnswer(t *testing.T) {
	prompt := review.Prompt{Questions: []review.Question{{Options: options, Min: 1, Max: 1}}}
	for _, typed := range []string{"", "1\n", "3\n"} {
		if _, err := New(t.Context(), strings.NewReader(typed), new(strings.Builder), message.English).Ask(prompt); !errors.Is(err, ErrLeft) {
			t.Errorf("%q: %v", typed, err)
		}
	}
}

func TestTextIsWrappedAndStaysText(t *testing.T) {
	var shown strings.Builder
	New(t.Context(), nil, &shown, message.Russian).Show(&review.Turn{
		Progress: review.Progress{Phase: "discuss", Round: 2},
		Prompt:   review.Prompt{Title: "Счёт\x1b[2J", Sections: []review.Section{{Lines: []string{strings.Repeat("согласование ", 20)}}}},
	})
	for line := range strings.SplitSeq(shown.String(), "\n") {
		if utf8.RuneCountInString(line) > defaultWidth || strings.Contains(line, "\x1b") {
			t.Errorf("%q", line)
		}
	}
	if text := shown.String(); strings.Count(text, "согласование") != 20 || !strings.Contains(text, "[Обсуждение, раунд 2]") {
		t.Error(text)
	}
}
