package reading

import (
	"regexp"
	"strings"
	"unicode"

	"boardwise/core/extract/internal/lexicon"
	"boardwise/core/extract/internal/outline"
	"boardwise/core/extract/internal/statement"
)

var (
	answerEnd   = regexp.MustCompile(`[,:]| ?[-–—→=]+>? ?`)
	caseEnd     = regexp.MustCompile(`[;.,/] +`)
	routeEnd    = regexp.MustCompile(`(\d)(?:,| /|\.) `)
	routeTarget = regexp.MustCompile(`(?i)^(.*?)[ ,:=>→–—-]*(?:(?:go to |to |к |на )?(?:step|шаг\p{L}*|п\.|пункт\p{L}*|№) ?)?(\d+(?:\.\d+)*)\.?$`)
)

// caseOf reads a condition's cell or line, which may go on to say what is then done.
func (r *Reading) caseOf(text string) []statement.Statement {
	if r.lists["case-opening"].Opens(text) {
		if said := r.reader.Read(text); len(said) > 0 && said[0].Condition != nil {
			return said
		}
	}
	return []statement.Statement{{Condition: r.condition(text)}}
}

// condition reads a text that its place shows to be one, with or without its "if".
func (r *Reading) condition(text string) *statement.Condition {
	text = strings.TrimRight(text, " .:;,?")
	sentence := text
	if !r.lists["case-opening"].Opens(text) {
		sentence = recase(r.lists["wording"]["if"], unicode.ToUpper) + " " + recase(text, unicode.ToLower)
	}
	for _, said := range r.reader.Read(sentence + ":") {
		if said.Condition != nil {
			return said.Condition
		}
	}
	return asked(text, true)
}

// recase changes a text's first letter, unless it starts with an abbreviation.
func recase(text string, change func(rune) rune) string {
	letters := []rune(text)
	if len(letters) > 1 && !unicode.IsUpper(letters[1]) {
		letters[0] = change(letters[0])
	}
	return string(letters)
}

// asked is the condition that a question has this answer.
func asked(question string, yes bool) *statement.Condition {
	const longestQuestion = 10
	words := strings.Fields(strings.TrimRight(question, " ?."))
	question = recase(strings.Join(words[:min(len(words), longestQuestion)], " "), unicode.ToUpper) + "?"
	return &statement.Condition{Predicate: question, Question: question, Polar: true, Negative: !yes, Holds: yes}
}

// answers reads "Yes: ...; no: ..." after a question. It returns nil for any other sentence.
func (r *Reading) answers(sentences []outline.Sentence, at int) []statement.Statement {
	const reach = 4
	question, text := "", sentences[at].Text
	if yes, _ := r.answer(text); yes == nil {
		return r.afterTerseQuestion(sentences, at)
	}
	for i := at - 1; i >= max(0, at-reach) && question == ""; i-- {
		if strings.HasSuffix(sentences[i].Text, "?") && sentences[i].Standing == outline.Body {
			question = sentences[i].Text
		}
	}
	if question == "" {
		return nil
	}
	var all []statement.Statement
	for _, part := range r.cutAtAnswers(text) {
		yes, rest := r.answer(part)
		said := r.outcome(rest)
		said[0].Condition = asked(question, *yes)
		all = append(all, said...)
	}
	return all
}

// afterTerseQuestion reads what follows "Any errors?" in a step as what is done if there are.
func (r *Reading) afterTerseQuestion(sentences []outline.Sentence, at int) []statement.Statement {
	const longestQuestion = 5
	if at == 0 {
		return nil
	}
	before, s := sentences[at-1], sentences[at]
	if s.Depth == 0 || s.Form != outline.Prose || before.Unit != s.Unit || !strings.HasSuffix(before.Text, "?") || len(strings.Fields(before.Text)) > longestQuestion {
		return nil
	}
	said := r.outcome(s.Text)
	if said[0].Condition == nil && acts(said[0]) {
		said[0].Condition = asked(before.Text, true)
	}
	return said
}

// answer cuts "Yes" or "If not" off the start of a text. It returns nil if there is neither.
func (r *Reading) answer(text string) (yes *bool, rest string) {
	if !r.lists["answer"].Opens(text) {
		return nil, text
	}
	at := answerEnd.FindStringIndex(text)
	if at == nil {
		return nil, text
	}
	opening := strings.Join(lexicon.Words(text[:at[0]]), " ")
	if !r.lists["answer"].Has(opening) {
		return nil, text
	}
	return new(!r.lists["negative-answer"].Has(opening)), strings.TrimSpace(text[at[1]:])
}

func (r *Reading) cutAtAnswers(text string) []string {
	if !r.lists["answer"].Opens(text) {
		return []string{text}
	}
	var parts []string
	start := 0
	for _, at := range caseEnd.FindAllStringIndex(text, -1) {
		if yes, _ := r.answer(text[at[1]:]); yes != nil {
			if before, _ := r.answer(text[start:at[0]]); before != nil {
				parts, start = append(parts, text[start:at[0]]), at[1]
			}
		}
	}
	return append(parts, text[start:])
}

// outcome reads what happens in a case, which may be no more than a step's number. It is never empty.
func (r *Reading) outcome(text string) []statement.Statement {
	if m := routeTarget.FindStringSubmatch(text); m != nil && m[1] == "" {
		return []statement.Statement{{Jump: &statement.Jump{Clause: m[2]}}}
	}
	if r.lists["end-cell"].Has(strings.Join(lexicon.Words(text), " ")) {
		return []statement.Statement{{End: true}}
	}
	if text != "" {
		if said := r.reader.Read(text); len(said) > 0 {
			return said
		}
	}
	return []statement.Statement{{}}
}

// route reads a "next step" cell: "5", "End", or cases such as "Approved: 5; rejected: 2".
func (r *Reading) route(sentences []outline.Sentence, at int) []statement.Statement {
	var all []statement.Statement
	parts := strings.Split(routeEnd.ReplaceAllString(sentences[at].Text, "$1;"), ";")
	for i, part := range parts {
		when, then := r.cutRoute(strings.TrimSpace(part))
		said := r.outcome(then)
		switch yes, _ := r.answer(when + ":"); {
		case when == "":
		case yes != nil && at > 0:
			said[0].Condition = asked(sentences[at-1].Text, *yes)
		case r.lists["else-cell"].Has(strings.Join(lexicon.Words(when), " ")), i == 1 && len(parts) == 2:
			said[0].Otherwise = true
		default:
			said[0].Condition = r.condition(when)
		}
		all = append(all, said...)
	}
	if len(all) == 1 && all[0].Condition == nil && all[0].Jump != nil && at+1 < len(sentences) && all[0].Jump.Clause == sentences[at+1].Source.Clause {
		return nil
	}
	return all
}

// cutRoute parts a case from where it leads.
func (r *Reading) cutRoute(text string) (when, then string) {
	if cut := answerEnd.FindStringIndex(text); cut != nil && acts(r.outcome(text[cut[1]:])[0]) {
		return text[:cut[0]], text[cut[1]:]
	}
	if m := routeTarget.FindStringSubmatch(text); m != nil && !r.Acts(text) {
		return m[1], m[2]
	}
	return "", text
}
