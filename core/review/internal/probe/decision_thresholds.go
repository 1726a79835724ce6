package probe

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"boardwise/core/check"
	"boardwise/core/fix"
	"boardwise/core/message"
	"boardwise/core/process"
	"boardwise/core/review/internal/model"
	"boardwise/core/review/internal/phrase"
	"boardwise/core/source"
)

// askThresholds checks that conditions on a number cover each value once: among a decision's branches, and
// among neighbouring sentences of the source.
func (p *pass) askThresholds() {
	decisions := p.ids(process.Decision)
	bySentence := map[string]string{}
	for _, decision := range decisions {
		p.askBranchSpans(decision)
		bySentence[p.sentence(decision)] = decision
	}
	p.askSourceSpans(bySentence)
	for _, decision := range decisions {
		spans := phrase.FindSpans(p.label(decision))
		if len(spans) == 0 || spans[0].Unit != phrase.Money || len(p.remarks(decision)) > 0 {
			continue
		}
		p.need(p.ask(1, draft{
			probe: "amount", severity: check.Info, views: []string{technicalView, securityView}, elements: []string{decision},
			args:    message.Args{"decision": p.name(decision), "value": cmp.Or(spans[0].Low.Text, spans[0].High.Text)},
			options: []option{p.remarking("basis", decision, process.Rule, "amount"), standing},
		}))
	}
}

func (p *pass) askBranchSpans(decision string) {
	var spans []phrase.Span
	for _, label := range p.conditions(decision) {
		if found := phrase.FindSpans(label); len(found) == 1 {
			spans = append(spans, found[0])
		}
	}
	if len(spans) < 2 {
		return
	}
	seams := phrase.Seams(spans)
	if len(spans) < len(p.after(decision)) { // another branch takes the rest
		seams = slices.DeleteFunc(seams, func(s phrase.Seam) bool { return s.Fault == phrase.PointGap || s.Fault == phrase.RangeGap })
	} else if top := slices.MaxFunc(spans, func(a, b phrase.Span) int { return cmp.Compare(a.High.Value, b.High.Value) }); !math.IsInf(top.High.Value, 0) {
		p.need(p.ask(2, draft{
			probe: "ceiling", severity: check.Warning, views: choiceViews, elements: []string{decision},
			args:    message.Args{"decision": p.name(decision), "value": top.High.Text},
			options: []option{p.remarking("rule", decision, process.Rule, "ceiling"), {id: "never", outcome: Intended}, standing},
		}))
	}
	if len(seams) == 0 {
		p.establish("threshold.sound", message.Args{"decision": p.name(decision)})
	}
	for _, seam := range seams {
		p.askSeam(seam, decision, nil)
	}
}

// askSourceSpans compares each sentence with the next few, in units that are plainly the same.
func (p *pass) askSourceSpans(decisions map[string]string) {
	const reach = 4
	type condition struct {
		phrase.Span
		at int
	}
	sentences := p.sourceSentences()
	var runs [][]condition
	open := map[string]int{} // the last run of each unit
	for at, sentence := range sentences {
		for _, span := range phrase.FindSpans(sentence.Source.Quote) {
			run, known := open[span.Unit]
			if !known || at-runs[run][len(runs[run])-1].at > reach {
				run, open[span.Unit], runs = len(runs), len(runs), append(runs, nil)
			}
			runs[run] = append(runs[run], condition{span, at})
		}
	}
	for _, run := range runs {
		var spans []phrase.Span
		places := map[phrase.Span]source.Sentence{}
		for _, c := range run {
			spans, places[c.Span] = append(spans, c.Span), sentences[c.at]
		}
		for _, seam := range phrase.Seams(spans) {
			lower, upper := places[seam.Lower], places[seam.Upper]
			element := cmp.Or(decisions[upper.Source.Quote], decisions[lower.Source.Quote])
			// Different numbers may limit different things, unless both are sums that a decision turns on.
			if seam.From.Value != seam.To.Value && (element == "" || seam.Lower.Unit != phrase.Money) {
				continue
			}
			element = cmp.Or(element, p.first(process.Step, slices.Concat(upper.Elements, lower.Elements)))
			p.askSeam(seam, element, slices.Compact([]model.Evidence{p.clause(lower.Source), p.clause(upper.Source)}))
		}
	}
}

// askSeam offers each side for the values in doubt. The element is "" if nothing is drawn of either condition.
func (p *pass) askSeam(seam phrase.Seam, element string, evidence []model.Evidence) {
	values := func(lang message.Lang) string {
		args := message.Args{"from": seam.From.Text, "to": seam.To.Text}
		if seam.From.Value == seam.To.Value {
			return lang.Text("probe.threshold.exactly", args)
		}
		return lang.Text("probe.threshold.between", args)
	}
	side := func(id string, span phrase.Span) (o option, rule string) {
		o, rule = option{id: id, outcome: Supplied}, p.boardText("threshold", message.Args{"values": values(p.words), "side": span.Text})
		if element != "" {
			o.edit = func(_, _ string) []fix.Action { return []fix.Action{drawBy(element, process.Rule, rule)} }
		}
		return o, rule
	}
	lower, lowerRule := side("lower", seam.Lower)
	upper, upperRule := side("upper", seam.Upper)
	if remarks := p.remarks(element); slices.Contains(remarks, lowerRule) || slices.Contains(remarks, upperRule) {
		p.have()
		return
	}
	d := draft{
		probe: "threshold", about: fmt.Sprint(element, ">", seam.From.Value), severity: check.Warning, views: choiceViews,
		evidence: evidence, ambiguous: true, options: []option{lower, upper, standing},
		args: message.Args{"values": values(p.Lang), "lower": p.quoted(seam.Lower.Text), "upper": p.quoted(seam.Upper.Text)},
	}
	if element != "" {
		d.elements = []string{element}
	}
	if seam.Fault == phrase.PointOverlap || seam.Fault == phrase.RangeOverlap {
		d.variant = "overlap"
	}
	p.need(p.ask(3, d))
}
