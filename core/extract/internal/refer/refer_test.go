package refer

import (
	"strings"
	"testing"

	"boardwise/core/extract/internal/statement"
)

func phrase(kind statement.Kind, name string) statement.Phrase {
	lemmas := strings.Fields(strings.ToLower(name))
	return statement.Phrase{Kind: kind, Name: name, Text: name, Lemmas: lemmas, Head: lemmas[len(lemmas)-1]}
}

func TestEveryMentionGetsTheFullName(t *testing.T) {
	pronoun := statement.Phrase{Pronoun: true}
	actions := []statement.Action{
		{Actor: phrase(statement.Person, "Site Engineer"), Object: phrase(statement.Document, "Work Permit")},
		{Actor: phrase(statement.Person, "engineer"), Object: phrase(statement.Document, "permit")},
		{Actor: phrase(statement.Person, "SE"), Object: pronoun},
		{Actor: pronoun, Object: pronoun},
		{Voice: statement.Passive, Object: pronoun},
	}
	items := []Item{{Statement: statement.Statement{Actions: actions}}}
	Resolve(items)
	for i, action := range items[0].Actions {
		if action.Actor.Name != "Site Engineer" || action.Object.Name != "Work Permit" || (items[0].Bases[i] == Carried) != (i == 4) {
			t.Errorf("action %d: got %+v, basis %d", i, action, items[0].Bases[i])
		}
	}
}
