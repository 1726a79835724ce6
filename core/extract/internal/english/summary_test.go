package english

import (
	"fmt"
	"strings"
	"testing"

	"boardwise/core/extract/internal/statement"
	"boardwise/core/language/packs"
)

func testReader(t testing.TB) reader {
	t.Helper()
	pack, err := packs.Load("en")
	if err != nil {
		t.Fatal(err)
	}
	return New(pack).(reader)
}

func flag(set bool, text string) string {
	if set {
		return text
	}
	return ""
}

func shown(p statement.Phrase, text string) string { return text + flag(p.Pronoun, "*") }

// summary writes statements on one line. A star is a pronoun.
func summary(said []statement.Statement) string {
	var lines []string
	for _, s := range said {
		parts := []string{flag(!s.Topic.Empty(), "topic "+s.Topic.Name), flag(s.Otherwise, "else"),
			flag(s.Timing == statement.Alongside, "alongside"), flag(s.Timing == statement.Together, "together")}
		for _, a := range s.Aliases {
			parts = append(parts, shown(a.Short, a.Short.Name)+"="+a.Full.Name)
		}
		if c := s.Condition; c != nil {
			parts = append(parts, "if "+flag(!c.Holds, "not ")+flag(c.Subject.Pronoun, "* ")+c.Question+flag(c.Back != 0, "that"))
		}
		for _, a := range s.Actions {
			parts = append(parts, fmt.Sprintf("%s%s%s[%s] %s %s %s", flag(a.Recap, "recap "), flag(a.Or, "or "), flag(a.While, "while "),
				shown(a.Actor, a.Actor.Name), a.Verb, shown(a.Object, a.Object.Text), a.Detail))
		}
		if s.Until != nil {
			parts = append(parts, "until "+s.Until.Question)
		}
		if j := s.Jump; j != nil {
			parts = append(parts, "jump "+j.Clause+j.Step+flag(j.Repeat, "repeat")+flag(j.Onward, "on"))
		}
		var kept []string
		for _, part := range append(parts, flag(s.End, "end"), flag(s.Rule != "", "rule")) {
			if part != "" {
				kept = append(kept, strings.Join(strings.Fields(part), " "))
			}
		}
		lines = append(lines, strings.Join(kept, "; "))
	}
	return strings.Join(lines, " | ")
}
