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

// resolved returns the actions, each taken as a sentence of its own, once resolved.
func resolved(aliases []statement.Alias, actions ...statement.Action) []statement.Action {
	items := make([]Item, len(actions))
	for i, action := range actions {
		items[i] = Item{Statement: statement.Statement{Actions: []statement.Action{action}}, Sentence: i}
		items[i].Place.Lead = -1
	}
	items[0].Aliases = aliases
	Resolve(items)
	for i := range items {
		actions[i] = items[i].Actions[0]
	}
	return actions
}

func TestWhichNamesAreOneRole(t *testing.T) {
	for _, c := range []struct {
		first, second string
		one           bool
	}{
		{"Accounts Payable Clerk", "AP Clerk", true},
		{"HR", "Human Resources Department", true},
		{"Finance Department", "Finance", true},
		{"General Director", "Director", true},
		{"Senior Cashier", "Cashier", false},
		{"Manager", "Finance Manager", false},
		{"Sales Manager", "Finance Manager", false},
	} {
		got := resolved(nil, statement.Action{Actor: phrase(statement.Person, c.first)}, statement.Action{Actor: phrase(statement.Person, c.second)})
		if (got[0].Actor.Name == got[1].Actor.Name) != c.one {
			t.Errorf("%s and %s gave %s and %s", c.first, c.second, got[0].Actor.Name, got[1].Actor.Name)
		}
	}
}

func TestWorkPassesToItsRecipient(t *testing.T) {
	form := phrase(statement.Document, "form")
	send := statement.Action{Actor: phrase(statement.Person, "clerk"), Object: form, Recipient: phrase(statement.Person, "auditor"), Use: statement.Passes}
	she := statement.Phrase{Pronoun: true, Kind: statement.Person, Gender: statement.Feminine}
	for want, next := range map[string][]statement.Action{
		"auditor": {{Actor: she, Object: form, Checks: true}, {Voice: statement.Passive, Object: form, Checks: true}},
		"clerk":   {{Actor: she, Object: form, Use: statement.Passes}, {Voice: statement.Passive, Object: phrase(statement.Person, "auditor")}},
	} {
		for _, action := range next {
			if got := resolved(nil, send, action)[1].Actor.Name; got != want {
				t.Errorf("got %q, want %q, for %+v", got, want, action)
			}
		}
	}
}

func TestAPronounSkipsWhatDoesNotAgree(t *testing.T) {
	act, note := phrase(statement.Document, "акт"), phrase(statement.Document, "справка")
	act.Gender, note.Gender = statement.Masculine, statement.Feminine
	got := resolved(nil, statement.Action{Object: act}, statement.Action{Object: note},
		statement.Action{Object: statement.Phrase{Pronoun: true, Gender: statement.Masculine}})
	if got[2].Object.Name != "акт" {
		t.Errorf("got %+v", got[2].Object)
	}
}

func TestTheSpeakerIsWhoTheySayTheyAre(t *testing.T) {
	me := statement.Phrase{Pronoun: true, Kind: statement.Person, Party: statement.Speaker}
	got := resolved([]statement.Alias{{Full: phrase(statement.Person, "Porter"), Short: me}}, statement.Action{Actor: me})
	if got[0].Actor.Name != "Porter" {
		t.Errorf("got %+v", got[0].Actor)
	}
}
