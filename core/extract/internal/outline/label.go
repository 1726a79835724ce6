package outline

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"boardwise/core/extract/internal/lexicon"
)

// longestLabel is the most words before a colon or a dash that are taken for a label.
const longestLabel = 6

// openingBlocks is how far into a document those present at a meeting are listed.
const openingBlocks = 6

// definitionsWithin is how many sentences into a document its abbreviations are looked for.
const definitionsWithin = 100

var (
	labelled     = regexp.MustCompile(`^(?:\[([^\]]{2,60})\]:?|([^:]{1,120}?)(:| [-–—]+| =)) +(\S.*)$`)
	trailingRole = regexp.MustCompile(`^(.+?) (?:\(([^()]{2,80})\)|\[([^\[\]]{2,80})\]|[-–—] ([^-–—]{2,80}?))[.;]?$`)
	// unmarkedTitle is a title whose line break has been lost: "Booking The assistant books it."
	unmarkedTitle = regexp.MustCompile(`^(\p{Lu}[\p{L}-]+(?: [\p{Ll}-]+){0,4}) (\p{Lu}\p{Ll}* \p{L}.*)$`)
	arrows        = strings.NewReplacer(" -> ", " → ", " => ", " → ")
	nextField     = regexp.MustCompile(` \p{Lu}\p{L}*: | <|\. `)
	nameAndRole   = regexp.MustCompile(`[,()]| [-–—] |: `)
)

// cutLabel parts "Label: text", "Label – text" and "[Label] text".
func cutLabel(text string) (label, rest string, dashed bool) {
	if !strings.ContainsAny(text, ":[=") && !hasDash(text) {
		return "", text, false
	}
	m := labelled.FindStringSubmatch(text)
	if m == nil || wordCount(m[1]+m[2]) > longestLabel || strings.Count(m[2], "(") != strings.Count(m[2], ")") {
		return "", text, false
	}
	return m[1] + m[2], m[4], m[3] != ":" && m[1] == ""
}

// hasDash spares most sentences the patterns with a dash, which are slow to fail.
func hasDash(text string) bool {
	for _, dash := range []string{"-", "–", "—"} {
		// A search for the dash alone is quicker, as it does not stop at each space.
		if strings.Contains(text, dash) && strings.Contains(text, " "+dash) {
			return true
		}
	}
	return false
}

// field takes a line such as "Deadline: 3 days" as a fact about the step or the section above it.
func (w *walker) field(s Sentence, text string) bool {
	card := cmp.Or(w.itemCard, w.headingCard())
	if kind, _ := w.fieldOf(text); kind == "" || card == nil {
		return false
	}
	if w.itemCard == nil && w.headings[len(w.headings)-1].first {
		card = &Card{} // under the title it is about the document
	}
	for _, sentence := range w.split(text) {
		if !w.fill(card, s, sentence) {
			w.add(s, sentence)
		}
	}
	return true
}

func (w *walker) fieldOf(text string) (kind column, value string) {
	label, value, _ := cutLabel(text)
	kind = column(w.lists["field"][strings.Join(lexicon.Words(label), " ")])
	if kind == performerColumn && !w.judge.IsRole(bare(value)) && w.judge.Acts(value) {
		return "", "" // the label is the role's own name
	}
	return kind, value
}

// fill puts a field's value on a card, and reports whether the text was a field.
func (w *walker) fill(card *Card, s Sentence, text string) bool {
	kind, value := w.fieldOf(text)
	if kind == "" {
		return false
	}
	if s.Standing == Body {
		w.note(card, kind, bare(value))
	}
	w.add(s, text).Standing = Mute
	return true
}

// addLabelled adds a paragraph's sentences, each read by the label that it stands under.
func (w *walker) addLabelled(s Sentence, text string) {
	w.introduce(text)
	if s.Block < openingBlocks && strings.Contains(text, "(") {
		w.meet(text)
	}
	if label, _, dashed := cutLabel(text); !dashed && s.Depth == 0 && strings.HasSuffix(text, "?") && w.mentions("asker", label) {
		w.asker = label
	}
	sentences := w.split(text)
	if when, then, found := strings.Cut(arrows.Replace(text), " → "); found && s.Depth > 0 && w.isTerseCase(when, then) {
		sentences = append([]string{when + "?"}, w.split(then)...)
	}
	for i, sentence := range sentences {
		if i > 0 && w.fill(s.Card, s, sentence) {
			continue
		}
		if standing, listed := w.standing(sentence); i == 0 && len(sentences) > 1 && (listed || w.runIn[s.Block]) {
			// A run-in heading: "Note. ...". In a clause that tells of work, "Application." is only its topic.
			if s.Source.Clause == "" || w.is("purpose-heading", sentence) || w.is("note-label", sentence) || !w.judge.Acts(sentences[1]) {
				s.Standing = max(s.Standing, standing)
			}
			w.add(s, sentence).Standing = Mute
			continue
		}
		w.add(w.unlabel(&s, sentence, i == 0), sentence)
	}
}

// isTerseCase is true of the two sides of "no stock → the buyer orders more".
func (w *walker) isTerseCase(when, then string) bool {
	const longest = 4
	return wordCount(when) <= longest && !w.opens("case-opening", when) && !w.is("answer", when) && !w.judge.Acts(when) && !w.judge.IsRole(when) && w.judge.Acts(then)
}

// unlabel returns the sentence to read, and keeps in base what its label says of those after it.
func (w *walker) unlabel(base *Sentence, text string, first bool) Sentence {
	label, rest, dashed := cutLabel(text)
	if label == "" && first && base.Depth > 0 {
		if m := unmarkedTitle.FindStringSubmatch(text); m != nil && w.partsAt(m[1], m[2]) {
			label, rest = m[1], m[2]
		}
	}
	standing, listed := w.standing(label)
	switch {
	case label == "":
		rest = w.withoutTrailingRole(base, text)
	case base.Standing == Mute, (base.Standing != Body && dashed || strings.HasPrefix(text, label+" = ")) && label == strings.ToUpper(label):
		s := *base
		s.Term, s.Standing = label, max(s.Standing, Binding)
		return s
	case listed:
		base.Standing = max(base.Standing, standing)
	case w.is("sender", label):
		w.hear(rest)
		base.Standing = Mute
	case w.is("interviewer", label), label == w.asker, w.is("aside-label", label) && (!w.judge.IsRole(label) || !w.judge.Commands(rest)),
		first && w.opens("aside-opening", label), w.is("interview-with", label):
		base.Standing = Mute
	case w.is("interviewee", label), first && w.speaks(label, dashed):
	case w.judge.IsRole(label) && (!dashed || w.judge.Commands(rest)):
		if !first {
			base.Card = &Card{Parent: base.Card.Parent}
		}
		base.Card.Performer, w.speaker = label, label
	case !dashed && first && w.isRunInTitle(label, rest):
	default:
		rest = w.withoutTrailingRole(base, text)
	}
	s := *base
	s.Text = rest
	s.Defines = label != "" && first && !listed && wordCount(label) <= 3 && !w.mentions("clause-word", label) && w.speaker != label &&
		(w.opens("article", rest) && unicode.IsLower(firstRune(rest)) || dashed && !w.judge.Commands(rest))
	return s
}

// partsAt reports whether the capital that opens the rest starts a sentence, and not a name.
func (w *walker) partsAt(title, rest string) bool {
	words := strings.Fields(rest)
	return w.closing("lettered", title) == 0 && w.closing("article", title) == 0 &&
		(w.is("sentence-opener", words[0]) || w.is("article", words[1]) && w.judge.Commands(rest))
}

// isRunInTitle is true of "Intake: the clerk opens the mail", and not of "If it is late: ...".
func (w *walker) isRunInTitle(label, rest string) bool {
	if w.opens("clause-word", label) || w.closing("pointer", label) > 0 || w.is("answer", label) || !w.judge.Acts(rest) {
		return false
	}
	return !w.judge.Acts(label) || w.judge.Commands(label) && wordCount(label) < longestLabel && unicode.IsUpper(firstRune(rest))
}

// withoutTrailingRole reads "Sign the order (Director)" in a list.
func (w *walker) withoutTrailingRole(s *Sentence, text string) string {
	if !strings.ContainsAny(text, "([") && !hasDash(text) {
		return text
	}
	m := trailingRole.FindStringSubmatch(text)
	if m == nil || s.Depth == 0 || s.Standing != Body {
		return text
	}
	role := m[2] + m[3] + m[4]
	if kind, value := w.fieldOf(role); kind != "" {
		w.note(s.Card, kind, value)
		return m[1]
	}
	if strings.Count(role, ")") > strings.Count(role, "(") || w.opens("hereinafter", role) ||
		!w.isAbbreviation(role) && (m[2] != "" && role == strings.ToUpper(role) || !w.judge.IsRole(role)) {
		return text
	}
	s.Card.Performer = role
	return m[1]
}

// isAbbreviation reports whether an earlier sentence defines a short name as a role.
func (w *walker) isAbbreviation(name string) bool {
	return slices.ContainsFunc(w.Sentences[:min(len(w.Sentences), definitionsWithin)], func(s Sentence) bool {
		_, meaning, _ := cutLabel(s.Source.Quote)
		return s.Term == name && w.judge.IsRole(bare(meaning))
	})
}
