package dialogue

import (
	"fmt"
	"math"
	"strings"

	"boardwise/core/message"
	"boardwise/core/review"
)

var phases = []string{"topic", "explore", "discuss", "conclude", "next-step"}

// Show writes where the review stands, and all that its prompt gives to read.
func (t *Terminal) Show(turn *review.Turn) {
	t.write("\n")
	t.paragraph(faint, "", strings.Repeat("─", t.width()))
	t.paragraph(faint, "", t.phaseLine(turn.Progress))
	t.paragraph(faint, "", t.confidenceLine(turn.Progress))
	t.write("\n")
	t.paragraph(bold, "", turn.Prompt.Title)
	for _, section := range turn.Prompt.Sections {
		if len(section.Lines) == 0 {
			continue
		}
		t.write("\n")
		t.paragraph(bold, "", section.Heading)
		for _, line := range section.Lines {
			t.paragraph(plain, "  • ", line)
		}
	}
}

func (t *Terminal) phaseLine(progress review.Progress) string {
	names := make([]string, len(phases))
	for i, phase := range phases {
		names[i] = t.text("phase."+phase, nil)
		if phase != progress.Phase {
			continue
		}
		if phase == "discuss" {
			names[i] = t.text("round", message.Args{"phase": names[i], "round": progress.Round})
		}
		names[i] = "[" + names[i] + "]"
	}
	return strings.Join(names, " → ")
}

// confidenceLine is empty until there is something to measure.
func (t *Terminal) confidenceLine(progress review.Progress) string {
	const cells = 20
	if len(progress.Confidence.History) == 0 {
		return ""
	}
	percent := min(max(int(math.Round(100*progress.Confidence.Overall)), 0), 100)
	full := percent * cells / 100
	return t.text("confidence", message.Args{"bar": strings.Repeat("█", full) + strings.Repeat("░", cells-full), "percent": percent})
}

func (t *Terminal) showQuestion(question review.Question, number, of int) {
	lead := ""
	if of > 1 {
		lead = fmt.Sprintf("%d/%d ", number, of)
	}
	t.write("\n")
	t.paragraph(bold, lead, question.Text)
	t.paragraph(plain, "  ", question.Why)
	for _, evidence := range question.Evidence {
		cited := evidence.Where
		if evidence.Quote != "" && !strings.Contains(cited, evidence.Quote) {
			cited = t.text("quote", message.Args{"where": evidence.Where, "quote": evidence.Quote})
		}
		t.paragraph(faint, "  │ ", cited)
	}
	t.write("\n")
	for i, option := range question.Options {
		t.showOption(option, numbered(i, len(question.Options)))
	}
}

func (t *Terminal) showOption(option review.Option, lead string) {
	var notes []string
	if option.Recommended {
		notes = append(notes, t.text("recommended", nil))
	}
	if option.Edits {
		notes = append(notes, t.text("edits", nil))
	}
	label := option.Label
	if notes != nil {
		label += " (" + strings.Join(notes, "; ") + ")"
	}
	t.paragraph(plain, lead, label)
	t.paragraph(faint, strings.Repeat(" ", len(lead)), option.Detail)
}

func numbered(place, of int) string {
	return fmt.Sprintf("  %*d. ", len(fmt.Sprint(of)), place+1)
}
