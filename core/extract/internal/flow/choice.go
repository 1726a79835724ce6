package flow

import (
	"fmt"
	"slices"
	"strings"

	"boardwise/core/extract/internal/refer"
	"boardwise/core/extract/internal/statement"
	"boardwise/core/message"
)

// splitChoice turns "accepts or rejects" into a branch for each alternative.
func (b *builder) splitChoice(it item) []item {
	it = b.joinMeans(it)
	first := slices.IndexFunc(it.Actions, func(a statement.Action) bool { return a.Or }) - 1
	if first < 0 {
		return []item{it}
	}
	var parts, options []item
	if first > 0 {
		parts = append(parts, it.part(0, first))
	} else if it.opensBranch() {
		parts = append(parts, it.opening())
	}
	for from, i := first, first+1; i <= len(it.Actions); i++ {
		if i == len(it.Actions) || it.Actions[i].Or {
			options, from = append(options, it.part(from, i)), i
		}
	}
	return append(parts, b.offer(options)...)
}

// joinMeans makes one step of "hands over or posts the letter", which is no fork in the process.
func (b *builder) joinMeans(it item) item {
	for i := len(it.Actions) - 1; i > 0; i-- {
		one, other := it.Actions[i-1], it.Actions[i]
		if other.Or && identical(one, other) {
			it.Actions, it.Bases = slices.Concat(it.Actions[:i], it.Actions[i+1:]), slices.Concat(it.Bases[:i], it.Bases[i+1:])
		} else if other.Or && one.Use == statement.Passes && other.Use == statement.Passes && one.Effect == other.Effect &&
			one.Actor.Name == other.Actor.Name && one.Object.Head == other.Object.Head && one.Verb != other.Verb {
			other.Verb, other.Or = b.either(one.Verb, other.Verb), one.Or
			it.Actions = slices.Concat(it.Actions[:i-1], []statement.Action{other}, it.Actions[i+1:])
			it.Bases = slices.Concat(it.Bases[:i], it.Bases[i+1:])
		}
	}
	return it
}

func (b *builder) either(first, second string) string {
	if second == "" {
		return first
	}
	head, rest, _ := strings.Cut(second, " ")
	return b.Labels.Text("extract.either", message.Args{"first": first, "second": strings.TrimSpace(refer.Lower(head) + " " + rest)})
}

// offer gives each option a condition, all with one question.
func (b *builder) offer(options []item) []item {
	b.choices++
	one, other := options[0].Actions[0], options[len(options)-1].Actions[0]
	var question string
	value := func(a statement.Action) string { return a.Verb }
	switch {
	case one.Verb == other.Verb:
		value = func(a statement.Action) string {
			if one.Object.Text != other.Object.Text {
				return refer.Capital(a.Object.Text)
			}
			if one.Detail != other.Detail {
				return refer.Capital(a.Detail)
			}
			return a.Actor.Name
		}
		question = b.either(one.Verb+" "+refer.Lower(value(one)), value(other))
	case one.Object.Head == other.Object.Head:
		question = label(b.either(one.Verb, other.Verb), other.Object.Text, "")
	default:
		question = b.either(label(one.Verb, one.Object.Text, ""), label(other.Verb, other.Object.Text, ""))
	}
	for i := range options {
		action := options[i].Actions[0]
		if action.Doubt == statement.Hedged {
			options[i].Actions[0].Doubt = statement.Sure // "may" only offered the choice
		}
		options[i].choice, options[i].Otherwise = true, false
		options[i].Condition = &statement.Condition{
			Subject:   statement.Phrase{Head: choiceHead, Lemmas: []string{fmt.Sprint(choiceHead, b.choices)}},
			Predicate: fmt.Sprint(i), Question: label(question, "", "") + "?", Holds: true, Value: value(action),
			Adverse: action.Effect == statement.Refuses || action.Effect == statement.SendsBack,
		}
	}
	return options
}

// resolveCases gives a condition that points at an earlier case, such as "if so" or "in the latter
// case", that case's own condition.
func (b *builder) resolveCases(items []item) []item {
	result := make([]item, 0, len(items))
	for _, it := range items {
		before := last(result, farAhead)
		switch c := it.Condition; {
		case it.choice:
		case c != nil && c.Back != 0:
			it.Condition = pointedAt(before, c)
			if c.Back == statement.Same && !c.Negative && slices.ContainsFunc(last(before, 2), func(p item) bool { return p.Condition == it.Condition }) {
				it.Condition, it.continues = nil, true
			}
			it.Otherwise = it.Otherwise || it.Condition == nil && c.Negative
		case c != nil:
			if option := chosen(last(before, lookAhead+1), c); option != nil {
				it.Condition = option
			} else if effect := fate([]item{it}); toneOf(c) == neutral && (effect == statement.Refuses || effect == statement.SendsBack) {
				adverse := *c
				adverse.Adverse, it.Condition = true, &adverse
			}
		}
		if it.Otherwise && it.Condition == nil && !slices.ContainsFunc(before, func(p item) bool { return p.Condition != nil }) {
			result = b.supplyCase(result, it)
			continue
		}
		result = append(result, it)
	}
	return result
}

// supplyCase appends an "otherwise" that follows no "if". It answers a check, or else it is the
// alternative to the last action.
func (b *builder) supplyCase(items []item, it item) []item {
	it.Otherwise = false
	at := len(items) - 1
	if at < 0 || len(items[at].Actions) == 0 {
		return append(items, it)
	}
	previous := items[at]
	n := len(previous.Actions) - 1
	switch action := previous.Actions[n]; {
	case action.Whether != nil:
		it.Condition = negated(action.Whether)
	case len(it.Actions) > 0 && !action.Checks && !previous.leaves():
		items = items[:at]
		if n > 0 {
			items = append(items, previous.part(0, n))
		}
		return append(items, b.offer([]item{previous.part(n, n+1), it})...)
	default:
		it.Condition = &statement.Condition{Question: b.Labels.Text("extract.in-order", nil), Polar: true, Negative: true, Adverse: true}
	}
	return append(items, it)
}

func negated(c *statement.Condition) *statement.Condition {
	turned := *c
	turned.Negative, turned.Holds, turned.Polar, turned.Adverse = !c.Negative, !c.Holds, true, toneOf(c) > neutral
	return &turned
}

func pointedAt(before []item, c *statement.Condition) *statement.Condition {
	var cases []*statement.Condition
	var asked *statement.Condition // the latest check, while only its own answers have followed
	for _, it := range before {
		if it.Condition != nil {
			if asked != nil && it.Condition.Question != asked.Question {
				asked = nil
			}
			cases = append(cases, it.Condition)
		}
		for _, action := range it.Actions {
			if action.Whether != nil {
				cases, asked = append(cases, action.Whether), action.Whether
			}
		}
	}
	if len(cases) == 0 {
		return nil
	}
	latest := cases[len(cases)-1]
	if c.Back == statement.Same {
		if asked != nil {
			latest = asked
		}
		if c.Negative {
			return negated(latest)
		}
		return latest
	}
	var siblings []*statement.Condition
	for _, other := range cases {
		if (sameSubject(other, latest) || other.Predicate == latest.Predicate) && !slices.ContainsFunc(siblings, func(s *statement.Condition) bool { return same(s, other) }) {
			siblings = append(siblings, other)
		}
	}
	switch {
	case c.Back == statement.Former:
		return siblings[0]
	case len(siblings) == 1:
		return negated(latest)
	}
	return siblings[len(siblings)-1]
}

// chosen returns the condition of the option that a later condition names: "if it is rejected".
func chosen(before []item, c *statement.Condition) *statement.Condition {
	var options []item
	for _, it := range before {
		if it.choice {
			if len(options) > 0 && !sameSubject(options[0].Condition, it.Condition) {
				options = nil
			}
			options = append(options, it)
		}
	}
	if len(options) < 2 {
		return nil
	}
	for i, option := range options {
		if value := option.Condition.Value; value != "" && refer.Shared(value, c.Question) == len(strings.Fields(value)) {
			if !c.Holds && len(options) == 2 {
				i = 1 - i
			}
			return options[i].Condition
		}
	}
	if tone := toneOf(c); (tone == granted || tone == refused) && len(options) == 2 && options[0].Condition.Adverse != options[1].Condition.Adverse {
		if options[0].Condition.Adverse == (tone == refused) {
			return options[0].Condition
		}
		return options[1].Condition
	}
	return nil
}
