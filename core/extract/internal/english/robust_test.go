package english

import (
	"math/rand/v2"
	"strings"
	"testing"
)

// Word salad reaches orders of markers and verbs that no table of sentences would.
func TestAnyWordsAreReadIntoShortLabels(t *testing.T) {
	r := testReader(t)
	vocabulary := strings.Fields(`the the a clerk manager system it she they you form invoice order process step 3 days copy
		check checks checked checking send sends sent approve approves is are be must not has does can needs goes ends repeat
		responsible approval review of of to to by for with in back up and and or either if unless when after upon before while until
		that which who whether otherwise then meanwhile there no only over should so case , , , : ; ( ) . 's - "`)
	random := rand.New(rand.NewPCG(1, 2))
	for range 2000 {
		words := make([]string, random.IntN(12))
		for i := range words {
			words[i] = vocabulary[random.IntN(len(vocabulary))]
		}
		text := strings.Join(words, " ")
		r.Role(text)
		r.Noun(text)
		for _, said := range r.Step(text) {
			for _, a := range said.Actions {
				if label := strings.Fields(a.Verb + " " + a.Object.Text + " " + a.Detail); a.Verb == "" || len(label) > longestLabel {
					t.Errorf("%q gives the label %q", text, label)
				}
			}
		}
	}
}
