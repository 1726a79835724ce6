package record

import (
	"fmt"
	"slices"
	"strings"

	"boardwise/core/internal/lists"
	"boardwise/core/review/internal/model"
)

// What the record gives in full once goes by its number elsewhere: F for a finding, Q for a question
// to the client, R for a recommendation.

func questionID(index int) string { return fmt.Sprintf("Q%d", index+1) }

// clientQuestion returns the number of this question, or "" if the client is not asked it.
func (r review) clientQuestion(text string) string {
	if i := slices.IndexFunc(r.ClientQuestions, func(q model.ClientQuestion) bool { return q.Text == text }); i >= 0 {
		return questionID(i)
	}
	return ""
}

// recommending returns the number of the recommendation that settles a finding, or "".
func (r review) recommending(finding string) string {
	for _, a := range r.standing() {
		if slices.Contains(a.Findings, finding) {
			return a.ID
		}
	}
	return ""
}

// shortened puts numbers in place of the findings and the client's questions that a line repeats.
func (r review) shortened(line string) string {
	for _, f := range r.Findings {
		for _, text := range distinct([]string{f.ID + ". " + f.Text, f.ID + ". " + f.Question, f.Text}) {
			line = strings.ReplaceAll(line, text+" (", f.ID+" (")
			line = strings.ReplaceAll(line, text, f.ID+".")
		}
	}
	for i, q := range r.ClientQuestions {
		line = strings.ReplaceAll(line, q.Text, questionID(i)+".")
	}
	return line
}

// inOneLine runs shortened lines together: the numbers first, and then whatever has none.
func (r review) inOneLine(lines []string) string {
	var numbers, rest []string
	for _, line := range distinct(lists.Map(lines, r.shortened)) {
		if strings.Contains(line, " ") {
			rest = append(rest, line)
		} else {
			numbers = append(numbers, strings.TrimSuffix(line, "."))
		}
	}
	if len(numbers) > 0 {
		rest = append([]string{commas(numbers) + "."}, rest...)
	}
	return sentences(rest...)
}

// explained reports whether a recommendation or one of the first questions to the client gives this reason.
func (r review) explained(why string, questions int) bool {
	return slices.ContainsFunc(r.standing(), func(a model.Recommendation) bool { return a.Rationale == why }) ||
		slices.ContainsFunc(r.ClientQuestions[:questions], func(q model.ClientQuestion) bool { return q.Why == why })
}
