package outline

import (
	"fmt"
	"testing"

	"github.com/google/go-cmp/cmp"

	"boardwise/core/document"
)

func TestSentencesKnowTheirPlace(t *testing.T) {
	doc := &document.Document{Blocks: []document.Block{
		{Kind: document.Heading, Level: 1, Text: "Purpose and scope"},
		{Kind: document.Paragraph, Text: "We sell tea."},
		{Kind: document.Heading, Level: 1, Text: "Cashier"},
		{Kind: document.Item, Level: 1, Number: "4", Text: "Offer a tea, e.g. Assam. Then do this:"},
		{Kind: document.Item, Level: 2, Number: "a", Text: "Count 2.5 cups."},
	}}
	var got []string
	for _, s := range Read(doc, "en", cashierJudge{}).Sentences {
		got = append(got, fmt.Sprintf("%s|%s|%s|lead %d|aside %t", s.Captions[0], s.Source.Clause, s.Source.Quote, s.Lead, s.Standing != Body))
	}
	want := []string{
		"Purpose and scope||We sell tea.|lead -1|aside true",
		"Cashier|4|Offer a tea, e.g. Assam.|lead -1|aside false",
		"Cashier|4|Then do this:|lead -1|aside false",
		"Cashier|4.a|Count 2.5 cups.|lead 2|aside false",
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestLanguage(t *testing.T) {
	for text, want := range map[string]string{
		"Clerk signs form": "en",
		"Кассир вносит платёж в CRM":                     "ru",
		"Le client envoie la commande":                   "",
		"Якщо рахунок є, касир його сплачує та підписує": "",
	} {
		if got := Language(&document.Document{Blocks: []document.Block{{Text: text}}}); got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

type cashierJudge struct{}

func (cashierJudge) IsRole(text string) bool { return text == "Cashier" }
func (cashierJudge) Acts(string) bool        { return true }
func (cashierJudge) Commands(string) bool    { return true }
