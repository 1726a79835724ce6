package explore

import (
	"slices"

	"boardwise/core/document"
	"boardwise/core/internal/lists"
	"boardwise/core/message"
	"boardwise/core/review/internal/model"
	"boardwise/core/review/internal/phrase"
)

// notesPerSource bounds what one document or one search adds under each heading in a round.
const notesPerSource = 5

// inquiry is a round of research.
type inquiry struct {
	*subject
	*model.Research
	lang message.Lang
}

// Research adds a round to previous, which may be nil and is not changed.
func Research(previous *model.Research, references []*document.Document, searches []model.Search, topic string, labels map[string]string, lang message.Lang) *model.Research {
	q := inquiry{newSubject(topic, labels), carriedOver(previous), lang}
	q.Metadata.Topic = topic
	q.Metadata.Rounds++
	for _, reference := range references {
		if reference != nil {
			q.readReference(reference)
		}
	}
	for _, search := range searches {
		q.readSearch(search)
	}
	attached := slices.ContainsFunc(q.Sources, func(s model.ResearchSource) bool { return s.Kind == "reference" })
	q.noteLack("explore.no-references", !attached)
	q.noteLack("explore.no-searches", len(q.Metadata.Queries) == 0)
	return q.Research
}

// carriedOver also turns missing lists into empty ones, which is what research.json should show.
func carriedOver(previous *model.Research) *model.Research {
	var r model.Research
	if previous != nil {
		r = *previous
	}
	for _, list := range []*[]model.Note{&r.Findings, &r.BestPractices, &r.Alternatives, &r.Pitfalls, &r.Gaps} {
		*list = append([]model.Note{}, *list...)
	}
	r.Sources = append([]model.ResearchSource{}, r.Sources...)
	r.Metadata.Queries, r.Metadata.Notes = slices.Clone(r.Metadata.Queries), slices.Clone(r.Metadata.Notes)
	return &r
}

func addOnce[T comparable](list *[]T, member T) {
	if !slices.Contains(*list, member) {
		*list = append(*list, member)
	}
}

func (q inquiry) remark(key string, args message.Args) {
	addOnce(&q.Metadata.Notes, q.lang.Text(key, args))
}

// noteLack takes back what an earlier round noted, in whichever language, once the source is there.
func (q inquiry) noteLack(key string, lacking bool) {
	q.Metadata.Notes = slices.DeleteFunc(q.Metadata.Notes, func(note string) bool {
		return note == message.English.Text(key, nil) || note == message.Russian.Text(key, nil)
	})
	if lacking {
		q.remark(key, nil)
	}
}

// weigh scores a sentence. It is 0 unless the sentence, or the heading that it stands under, is on the subject.
func (q inquiry) weigh(sentence string, underTopic bool, evidence model.Evidence) passage {
	stems := q.stems(sentence)
	evidence.Quote = quotation(sentence)
	p := passage{evidence: evidence, wording: wordingOf(sentence), stems: stems, labels: q.named(stems)}
	onTopic, onBoard := len(lists.Common(q.topic, stems)), q.onBoard(stems)
	advises := slices.ContainsFunc([]phrase.Cues{duty, ban, bound, pitfall, alternative, practice}, p.wording.Has)
	if !p.heading() && (onTopic > 0 || onBoard > 1 || (advises && (underTopic || onBoard > 0))) {
		p.score = 1 + 2*onTopic + onBoard + q.worth(p.labels)
	}
	return p
}

// file puts the best of one source's passages under their headings. Only a reference can ask for something.
func (q inquiry) file(passages []passage, binding bool) {
	bestFirst(passages)
	taken := map[*[]model.Note]int{}
	for _, p := range passages {
		list, key := &q.Findings, "explore.quote"
		switch w := p.wording; {
		case w.Has(ban):
			list = &q.Pitfalls
		case binding && q.lacks(p):
			list, key = &q.Gaps, "explore.gap"
		case w.Has(alternative):
			list = &q.Alternatives
		case w.Has(practice), w.Has(duty):
			list = &q.BestPractices
		case w.Has(pitfall):
			list = &q.Pitfalls
		}
		if taken[list] < notesPerSource && !q.has(p.evidence.Quote) {
			taken[list]++
			*list = append(*list, p.note(key, q.lang))
		}
	}
}

func (q inquiry) has(quote string) bool {
	return slices.ContainsFunc([][]model.Note{q.Findings, q.BestPractices, q.Alternatives, q.Pitfalls, q.Gaps},
		func(list []model.Note) bool { return quotes(list, quote) })
}

// lacks reports a duty that no label carries out: none has its verb and another of its words.
func (q inquiry) lacks(p passage) bool {
	demand := q.stems(p.wording.After(duty))
	// A board in another language than the reference lacks every word, which shows nothing.
	if len(demand) == 0 || !slices.ContainsFunc(q.labels, func(l label) bool { return isASCII(l.stems[0]) == isASCII(demand[0]) }) {
		return false
	}
	verb := demand[0]
	if len(demand) > 1 && adverbs[verb] {
		verb = demand[1]
	}
	return !slices.ContainsFunc(q.byStem[verb], func(at int) bool {
		own := q.labels[at].stems
		return len(lists.Common(own, p.stems)) >= min(2, len(own))
	})
}

// adverbs are the stems of words that come between "must" and its verb.
var adverbs = lists.Set(stemmer{}.stems(`always first immediately promptly personally
	всегда сначала немедленно незамедлительно обязательно лично своевременно`))

func isASCII(word string) bool { return len(word) == len([]rune(word)) }
