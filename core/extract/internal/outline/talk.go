package outline

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"boardwise/core/document"
	"boardwise/core/extract/internal/lexicon"
)

// flattenDialogue turns the lines of a dialogue, whose dashes read as bullets, into paragraphs.
func flattenDialogue(blocks []block) {
	const fewestQuestions = 2
	isLine := func(b block) bool { return b.Kind == document.Item && b.Number == "" && b.Level <= 1 }
	for start := 0; start < len(blocks); start++ {
		end, questions := start, 0
		for ; end < len(blocks) && isLine(blocks[end]); end++ {
			if end > start && strings.HasSuffix(blocks[end-1].Text, "?") && !strings.HasSuffix(blocks[end].Text, "?") {
				questions++
			}
		}
		for ; start < end; start++ {
			if questions >= fewestQuestions {
				blocks[start].Kind = document.Paragraph
			}
		}
	}
}

// answersWish reports whether a paragraph follows a question about what is wrong or wished for,
// and so does not tell how the work is done.
func (w *walker) answersWish() bool {
	if len(w.Sentences) == 0 {
		return false
	}
	last := w.Sentences[len(w.Sentences)-1]
	return strings.HasSuffix(last.Text, "?") && w.mentions("wish", last.Text)
}

// closesLetter is true of "Kind regards," and of a legal footer: nothing after them counts.
func (w *walker) closesLetter(text string) bool {
	if w.opens("letter-footer", text) {
		return true
	}
	if !w.opens("letter-closing", text) {
		return false
	}
	words := strings.Fields(text)
	return len(words) <= longestLabel && slices.ContainsFunc(words[:min(len(words), 2)], func(word string) bool { return strings.HasSuffix(word, ",") })
}

// speaks reports whether a label names who is talking, as in "Anna (cashier):" and later "Anna:".
func (w *walker) speaks(label string, dashed bool) bool {
	if dashed {
		return false
	}
	if role := w.meet(label); role != "" {
		w.speaker = role
		return true
	}
	words := lexicon.Words(label)
	if len(words) == 0 || len(words) > 3 || w.speakers[words[0]] == "" {
		return false
	}
	w.speaker = w.speakers[words[0]]
	return true
}

// meet remembers the people in "Anna Berg (cashier), Tom, driver", and returns the first one's role.
func (w *walker) meet(text string) (first string) {
	name := ""
	for _, part := range nameAndRole.Split(text, -1) {
		part = bare(strings.TrimSpace(part))
		switch {
		case part == "" || wordCount(part) > longestLabel || w.is("interviewer", part):
			name = ""
		case name != "" && w.judge.IsRole(part):
			for _, word := range lexicon.Words(name) {
				w.speakers[word] = part
			}
			first, name = cmp.Or(first, part), ""
		case unicode.IsUpper(firstRune(part)) && wordCount(part) <= 3:
			name = part
		}
	}
	return first
}

// introduce notes whom a line such as "Interview with Anna, cashier" says that the notes are of.
func (w *walker) introduce(text string) {
	const longestIntroduction = 30
	if !w.mentions("interview-with", text) || wordCount(text) > longestIntroduction {
		return
	}
	fields := strings.Fields(text)
	for i := range fields {
		if n, _ := w.lists["interview-with"].Match(lexicon.Words(strings.Join(fields[i:], " "))); n > 0 && i+n < len(fields) {
			w.hear(strings.Join(fields[i+n:], " "))
			return
		}
	}
}

// hear makes the role that a text names, alone or after a name, the speaker.
func (w *walker) hear(who string) {
	role := w.meet(who)
	who = strings.TrimSpace(nextField.Split(who, 2)[0])
	if first := bare(nameAndRole.Split(who, 2)[0]); role == "" && w.judge.IsRole(first) {
		role = first
	}
	w.speaker = cmp.Or(role, w.speaker)
}
