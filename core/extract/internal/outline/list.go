package outline

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
)

var itemEnding = regexp.MustCompile(`(?i)[;,.]+(?: (?:and|or|and/or|then|and then|и|или|либо))?$`)

// settleLists decides for each list whether its items are steps, or the objects, conditions or mere
// contents of the sentence that leads in.
func (w *walker) settleLists() {
	if !w.known {
		return
	}
	lists := make([][]int, len(w.Sentences))
	for i, s := range w.Sentences {
		if s.Lead >= 0 && s.Unit != w.Sentences[i-1].Unit && s.Standing != Mute {
			lists[s.Lead] = append(lists[s.Lead], i)
		}
	}
	w.demoteLooseBullets()
	for i := range w.Sentences {
		s := &w.Sentences[i]
		if s.Depth > 0 {
			s.Text = withFullStop(s.Text)
		}
		if len(lists[i]) == 0 && w.isBareStep(i) {
			s.Form = Step
		}
		if len(lists[i]) > 0 && s.Standing < Binding && s.Form != Case {
			w.settleList(i, lists[i])
		}
	}
}

// withFullStop ends an item as a sentence. The pattern sees only the item's tail, or it would be tried at every letter.
func withFullStop(item string) string {
	const longestConjunction = 16 // bytes
	head := strings.TrimRight(item[:max(0, len(item)-longestConjunction)], ";,.")
	if at := itemEnding.FindStringIndex(item[len(head):]); at != nil {
		return item[:len(head)+at[0]] + "."
	}
	return item
}

// isBareStep is true of an item of one sentence that has a performer, or a number under "Procedure".
func (w *walker) isBareStep(at int) bool {
	s := w.Sentences[at]
	alone := (at == 0 || w.Sentences[at-1].Unit != s.Unit) && (at+1 == len(w.Sentences) || w.Sentences[at+1].Unit != s.Unit)
	return alone && s.Form == Prose && s.Depth > 0 && s.Standing == Body && (s.Card != nil && s.Card.Performer != "" || s.UnderProcedure && s.Lead < 0 && s.Source.Clause != "")
}

// demoteLooseBullets sets aside each run of bullets that nothing leads in to and that mostly names things.
func (w *walker) demoteLooseBullets() {
	var run []int
	var texts []string
	for i := 0; i <= len(w.Sentences); i++ {
		if i < len(w.Sentences) {
			s := w.Sentences[i]
			loose := s.Depth == 1 && s.Lead < 0 && s.Source.Clause == "" && s.Form == Prose && s.Standing == Body
			if len(run) > 0 && (s.Unit == w.Sentences[i-1].Unit || s.Depth > 1) {
				continue
			}
			if loose && (len(run) == 0 || s.Source.Section == w.Sentences[i-1].Source.Section) {
				run, texts = append(run, i), append(texts, s.Text)
				continue
			}
		}
		if len(run) > 2 && mostly(texts, func(text string) bool { return bare(text) == text && !w.judge.Acts(text) }) {
			w.demote(run)
		}
		run, texts = nil, nil
	}
}

func (w *walker) settleList(at int, items []int) {
	lead := &w.Sentences[at]
	texts := make([]string, len(items))
	for i, item := range items {
		texts[i] = itemEnding.ReplaceAllString(w.Sentences[item].Text, "")
	}
	announced := strings.HasSuffix(lead.Text, ":")
	cases := mostly(texts, func(text string) bool { return w.opens("case-opening", text) })
	switch {
	case cases && w.closing("condition-lead", lead.Text) == 0 && mostly(texts, w.judge.Acts):
	case announced && w.closing("condition-lead", lead.Text) > 0:
		lead.Text = w.withCondition(lead.Text, texts[0])
		w.demote(items)
	case announced && (w.closing("step-lead", lead.Text) > 0 || w.announcesSteps(lead.Text)):
		for _, item := range items {
			w.Sentences[item].Form = Step
		}
		if w.announcesSteps(lead.Text) {
			lead.Form = Intro
		}
	case announced && w.closing("content-lead", lead.Text) > 0:
		w.demote(items)
		if w.closing("that", lead.Text) > 0 {
			lead.Text = bare(lead.Text) + " " + lowerFirst(texts[0]) + "."
		}
	case announced && (w.mentions("content-word", lead.Text) && !w.areSentences(texts) || w.closing("object-lead", lead.Text) > 0):
		w.takeAsObjects(lead, texts)
		w.demote(items)
	case announced && areNames(texts) && w.judge.Acts(lead.Text) && slices.ContainsFunc(texts, func(text string) bool { return !w.judge.Acts(text) }):
		w.takeAsObjects(lead, texts)
		w.demote(items)
	case !mostly(texts, w.judge.Acts) && (announced || w.Sentences[items[0]].Source.Clause == lead.Source.Clause && w.judge.Acts(lead.Text)):
		things := slices.DeleteFunc(slices.Clone(items), func(item int) bool { return w.tellsWork(w.Sentences[item].Text) })
		if len(things) == len(items) {
			w.takeAsObjects(lead, texts)
		}
		w.demote(things)
	}
}

// areNames is true of items so short that "throw bags" among them is a thing and not an order.
func areNames(texts []string) bool {
	return !slices.ContainsFunc(texts, func(text string) bool { return wordCount(text) > 2 })
}

// tellsWork is true of a text that is too long for a name, and has something done.
func (w *walker) tellsWork(text string) bool {
	const longestName = 4
	return wordCount(text) > longestName && w.judge.Acts(text)
}

// areSentences is true of items in which someone named does something, whatever their lead-in says.
func (w *walker) areSentences(texts []string) bool {
	const shortest = 4
	return mostly(texts, func(text string) bool {
		return wordCount(text) >= shortest && w.opens("article", text) && w.judge.Acts(text) && !w.judge.Commands(text)
	})
}

// announcesSteps is true of "Follow these steps:" and "в следующем порядке:".
func (w *walker) announcesSteps(lead string) bool {
	return w.mentions("step-noun", lead) && w.mentions("pointer", lead) || w.closing("step-noun", lead) > 0
}

// withCondition completes "It is refused in the following cases:" with the first of them.
func (w *walker) withCondition(lead, first string) string {
	fields := strings.Fields(bare(lead))
	kept := bare(strings.Join(fields[:max(0, len(fields)-w.closing("condition-lead", lead))], " "))
	if kept == "" {
		return lead
	}
	if w.opens("case-opening", first) {
		return kept + ", " + lowerFirst(first) + "."
	}
	return kept + ", " + w.lists["wording"]["if"] + " " + lowerFirst(first) + "."
}

// takeAsObjects completes "The clerk checks:" from its list, whose items may be documents.
func (w *walker) takeAsObjects(lead *Sentence, texts []string) {
	if !strings.HasSuffix(lead.Text, ":") {
		return
	}
	lead.Card.Listed = append(lead.Card.Listed, texts...)
	fields := strings.Fields(bare(lead.Text))
	switch n := w.closing("pointer", lead.Text); {
	case n > 0 && n < len(fields):
		lead.Text = strings.Join(fields[:len(fields)-n], " ") + " " + lowerFirst(texts[0]) + "."
	case w.mentions("pointer", lead.Text), w.closing("content-word", lead.Text) > 0:
		lead.Text = strings.Join(slices.DeleteFunc(fields, func(word string) bool { return w.is("pointer", word) }), " ") + "."
	default:
		lead.Text = bare(lead.Text) + " " + lowerFirst(texts[0]) + "."
	}
}

// demote leaves these items, and all that is under them, only their rules.
func (w *walker) demote(items []int) {
	for _, item := range items {
		first := w.Sentences[item]
		for i := item; i < len(w.Sentences) && (w.Sentences[i].Unit == first.Unit || w.Sentences[i].Depth > first.Depth); i++ {
			w.Sentences[i].Standing = max(w.Sentences[i].Standing, Binding)
		}
	}
}

// lowerFirst lets a list item carry on a sentence. Names and abbreviations keep their capitals.
func lowerFirst(text string) string {
	letters := []rune(text)
	fields := strings.Fields(text)
	if len(letters) < 2 || unicode.IsUpper(letters[1]) || len(fields) > 1 && len(fields[0]) > 3 && unicode.IsUpper(firstRune(fields[1])) {
		return text
	}
	letters[0] = unicode.ToLower(letters[0])
	return string(letters)
}
