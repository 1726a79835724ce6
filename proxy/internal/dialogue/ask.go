package dialogue

import (
	"slices"
	"strconv"
	"strings"

	"boardwise/core/message"
	"boardwise/core/review"
)

// Ask puts a prompt's questions one after another.
func (t *Terminal) Ask(prompt review.Prompt) ([]review.Reply, error) {
	replies := make([]review.Reply, len(prompt.Questions))
	for i, question := range prompt.Questions {
		t.showQuestion(question, i+1, len(prompt.Questions))
		var err error
		if replies[i], err = t.reply(question); err != nil {
			return nil, err
		}
	}
	return replies, nil
}

// OfferUndo says that the board was edited, and asks whether to undo that.
func (t *Terminal) OfferUndo(board string) (undo bool, err error) {
	t.showQuestion(review.Question{
		Text:    t.text("edited", message.Args{"board": board}),
		Options: []review.Option{{Label: t.text("keep-edit", nil)}, {Label: t.text("undo-edit", nil)}},
	}, 1, 1)
	places, err := t.choose(choice{of: 2, least: 1, most: 1, usual: []int{0}})
	return slices.Contains(places, 1), err
}

// Line asks for a line of text, which may be empty.
func (t *Terminal) Line(key string) (string, error) {
	t.write("\n")
	return t.read(t.Lang.Text(key, nil))
}

func (t *Terminal) reply(question review.Question) (review.Reply, error) {
	reply := review.Reply{Question: question.ID, Options: []string{}}
	wanted := choice{of: len(question.Options), least: question.Min, most: min(question.Max, len(question.Options))}
	for i, option := range question.Options {
		if option.Recommended && len(wanted.usual) < wanted.most {
			wanted.usual = append(wanted.usual, i)
		}
	}
	places, err := t.choose(wanted)
	if err != nil {
		return reply, err
	}
	for _, place := range places {
		option := question.Options[place]
		reply.Options = append(reply.Options, option.ID)
		if len(option.Targets) > 0 && reply.Target == "" {
			if reply.Target, err = t.target(option); err != nil {
				return reply, err
			}
		}
		for option.AsksText != "" && reply.Text == "" {
			if reply.Text, err = t.read(option.AsksText); err != nil {
				return reply, err
			}
		}
	}
	return reply, nil
}

func (t *Terminal) target(option review.Option) (string, error) {
	t.write("\n")
	t.paragraph(bold, "", option.Label)
	for i, target := range option.Targets {
		t.paragraph(plain, numbered(i, len(option.Targets)), target.Label)
	}
	wanted := choice{of: len(option.Targets), least: 1, most: 1}
	if wanted.of == 1 {
		wanted.usual = []int{0}
	}
	places, err := t.choose(wanted)
	if err != nil {
		return "", err
	}
	return option.Targets[places[0]].ID, nil
}

// choice is a pick from a numbered list.
type choice struct {
	of, least, most int
	usual           []int // the places that Enter takes
}

// choose asks until the answer is one that the choice allows.
func (t *Terminal) choose(c choice) ([]int, error) {
	if c.of == 0 {
		return nil, nil
	}
	for {
		typed, err := t.read(t.hint(c))
		if err != nil {
			return nil, err
		}
		places, err := c.parse(typed)
		if err == nil {
			return places, nil
		}
		t.paragraph(plain, "", t.Lang.Explain(err))
	}
}

func (t *Terminal) hint(c choice) string {
	parts := []string{t.text("hint.one", nil)}
	if c.most > 1 {
		parts[0] = t.text("hint.several", message.Args{"count": c.most})
	}
	if len(c.usual) == 0 && c.least == 0 {
		return parts[0] + " " + t.text("hint.enter-none", nil)
	}
	if c.least == 0 {
		parts = append(parts, t.text("hint.none", nil))
	}
	if len(c.usual) >= c.least {
		numbers := make([]string, len(c.usual))
		for i, place := range c.usual {
			numbers[i] = strconv.Itoa(place + 1)
		}
		parts = append(parts, t.text("hint.enter", message.Args{"numbers": strings.Join(numbers, ", ")}))
	}
	return strings.Join(parts, " ")
}

func (c choice) parse(typed string) (places []int, err error) {
	if typed == "" {
		places = c.usual
	}
	if typed == "0" && c.least == 0 {
		return nil, nil
	}
	for _, word := range strings.FieldsFunc(typed, func(r rune) bool { return strings.ContainsRune(" ,;.", r) }) {
		number, err := strconv.Atoi(word)
		if err != nil || number < 1 || number > c.of {
			return nil, message.Fail("review-proxy.not-listed", message.Args{"typed": word, "last": c.of})
		}
		if !slices.Contains(places, number-1) {
			places = append(places, number-1)
		}
	}
	switch {
	case len(places) < c.least:
		return nil, message.Fail("review-proxy.too-few", message.Args{"count": c.least})
	case len(places) > c.most:
		return nil, message.Fail("review-proxy.too-many", message.Args{"count": c.most})
	}
	return places, nil
}
