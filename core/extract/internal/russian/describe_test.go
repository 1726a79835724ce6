package russian_test

import (
	"fmt"
	"strings"
	"testing"

	"boardwise/core/extract/internal/russian"
	"boardwise/core/extract/internal/statement"
	"boardwise/core/language/packs"
)

func newReader(t *testing.T) *russian.Reader {
	t.Helper()
	pack, err := packs.Load("ru")
	if err != nil {
		t.Fatal(err)
	}
	return russian.New(pack)
}

func name(p statement.Phrase) string {
	if p.Pronoun {
		return "*"
	}
	return p.Name
}

// describe puts statements on one line: "if Question yes; Actor: Label [document]; goto 3 / next case".
func describe(statements []statement.Statement) string {
	var cases []string
	for _, s := range statements {
		var parts []string
		add := func(when bool, format string, args ...any) {
			if when {
				parts = append(parts, fmt.Sprintf(format, args...))
			}
		}
		for _, alias := range s.Aliases {
			add(true, "%s = %s", name(alias.Short), name(alias.Full))
		}
		add(s.Otherwise, "else")
		if c := s.Condition; c != nil {
			add(true, "if %s %t", c.Question, c.Holds)
		}
		add(s.Timing == statement.Alongside || s.Timing == statement.Together, "parallel%s", s.With)
		add(!s.Topic.Empty(), "topic %s", name(s.Topic))
		for _, a := range s.Actions {
			parts = append(parts, describeAction(a))
		}
		if s.Jump != nil {
			add(true, "goto %s", s.Jump.Clause)
		}
		add(s.End, "end")
		add(s.Rule != "", "rule %s", s.Rule)
		cases = append(cases, strings.Join(parts, "; "))
	}
	return strings.Join(cases, " / ")
}

func describeAction(a statement.Action) string {
	object := a.Object.Text
	if a.Object.Pronoun {
		object = "*"
	}
	text := strings.Join(strings.Fields(a.Verb+" "+object+" "+a.Detail), " ")
	if !a.Actor.Empty() {
		text = name(a.Actor) + ": " + text
	}
	for _, p := range append(append([]statement.Phrase{a.Object}, a.Inputs...), a.Outputs...) {
		if p.Kind == statement.Document {
			text += " [" + p.Name + "]"
		}
	}
	if a.Recap {
		text = "(" + text + ")"
	}
	return text
}
