package record

import (
	"fmt"
	"math"
	"strings"

	"boardwise/core/internal/lists"
	"boardwise/core/internal/prose"
	"boardwise/core/message"
	"boardwise/core/review/internal/model"
)

const nothing = "—"

func (r review) text(key string, args message.Args) string { return r.lang.Text("record."+key, args) }

func (r review) word(key string) string { return r.text(key, nil) }

// term is a word of the dialogue, which the record must use too.
func (r review) term(key string) string { return r.lang.Text("review."+key, nil) }

func (r review) dimension(d model.Dimension) string { return r.term("dimension." + string(d)) }

func (r review) quoted(text string) string { return r.text("quoted", message.Args{"text": text}) }

// labels names the first few, and counts the rest.
func (r review) labels(labels []string) string {
	return prose.Few(lists.Map(distinct(labels), r.quoted), r.lang)
}

func findingIDs(findings []model.Finding) string {
	return commas(lists.Map(findings, func(f model.Finding) string { return f.ID }))
}

// cite words evidence as its place and the words that stand there.
func (r review) cite(e model.Evidence) string {
	switch {
	case e.Quote == "":
		return e.Where
	case e.Where == "":
		return r.quoted(e.Quote)
	}
	return e.Where + ": " + r.quoted(e.Quote)
}

// citations leaves out what the claim itself has: the names of its elements, and the words that it quotes.
func (r review) citations(claim string, evidence []model.Evidence) []string {
	telling := lists.Where(evidence, func(e model.Evidence) bool { return e.Kind != "element" || e.Quote != "" })
	return distinct(lists.Map(telling, func(e model.Evidence) string {
		if strings.Contains(claim, strings.TrimSuffix(e.Quote, ".")) {
			return e.Where
		}
		return r.cite(e)
	}))
}

// places cites evidence whose words are quoted elsewhere in the record. It names a document once.
func places(evidence []model.Evidence) string {
	sources := lists.Where(evidence, func(e model.Evidence) bool { return e.Kind != "element" })
	var cited []string
	last := ""
	for _, where := range distinct(lists.Map(sources, func(e model.Evidence) string { return e.Where })) {
		document, place, _ := strings.Cut(where, ", ")
		if document == last && place != "" {
			where = place
		}
		cited, last = append(cited, where), document
	}
	return strings.Join(cited, "; ")
}

// agreement says who, if anybody, stands behind a recommendation.
func (r review) agreement(a model.Recommendation) string {
	if a.Automatic {
		return r.word("advice.automatic")
	}
	return r.word("advice." + a.Status)
}

func points(share float64) int { return int(math.Round(share * 100)) }

func percent(share float64) string { return fmt.Sprintf("%d%%", points(share)) }

func (r review) share(s model.Share) string {
	if s.Of == 0 {
		return nothing
	}
	count := strings.Replace(fmt.Sprint(s.Count), ".", r.word("decimal-point"), 1)
	return r.text("share", message.Args{"part": count, "whole": s.Of})
}

func sentences(parts ...string) string { return strings.Join(distinct(parts), " ") }

func commas(parts []string) string { return strings.Join(parts, ", ") }

func title(id, text string) string { return id + ". " + strings.TrimSuffix(text, ".") }
