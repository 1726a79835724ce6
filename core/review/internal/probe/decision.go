package probe

import (
	"cmp"
	"slices"
	"strings"

	"boardwise/core/check"
	"boardwise/core/fix"
	"boardwise/core/internal/edit"
	"boardwise/core/message"
	"boardwise/core/process"
	"boardwise/core/review/internal/phrase"
)

var choiceViews = []string{technicalView, architecturalView}

var conditionCues = phrase.Any("if, unless, otherwise, in case, provided that, если, иначе, в случае, при условии, при наличии, при отсутствии")

func examineDecision(p *pass) {
	p.askMissingBranches()
	p.raiseFindings()
	p.askThresholds()
	for _, decision := range p.ids(process.Decision) {
		p.claim("branches", p.index.Node(decision))
		p.askRefusals(decision)
		p.askGrounds(decision)
		p.askDecider(decision)
		p.askAssumedBranch(decision)
	}
	p.askHappyPath()

	p.countSentences(func(quote string) bool { return conditionCues.In(quote) })
	p.countContradictions(p.ids(process.Decision), func(point Point) bool {
		return routes[point.Probe] != "" || slices.Contains([]string{"missing-branch", "threshold", "carries-on"}, point.Probe)
	})
}

// askMissingBranches words Analyze's finding as the question that it raises, unless there is a flood of them.
func (p *pass) askMissingBranches() {
	const rule = "decision-branches"
	findings := p.take(rule)
	if len(findings) > mostFindings {
		p.taken[rule] = false
	}
	lacking := map[string]bool{}
	for _, finding := range findings {
		decision := cmp.Or(finding.Elements...)
		if lacking[decision] = true; p.taken[rule] && p.is(decision, process.Decision) {
			p.need(p.raise(p.missingBranch(decision, finding.Severity)))
		} else {
			p.need(rule + ":all")
		}
	}
	whole := slices.DeleteFunc(p.ids(process.Decision), func(id string) bool {
		return lacking[id] || len(p.after(id)) < 2 || slices.Contains(p.conditions(id), "")
	})
	for range whole {
		p.have()
	}
	if len(whole) > 0 {
		p.establish("branches.whole", message.Args{"decisions": p.names(whole)})
	}
}

func (p *pass) conditions(decision string) (labels []string) {
	for _, branch := range p.after(decision) {
		labels = append(labels, branch.Label)
	}
	return labels
}

func (p *pass) missingBranch(decision string, severity check.Severity) draft {
	answer := edit.NextAnswer(p.conditions(decision), p.words)
	branching := func(_, target string) []fix.Action {
		return []fix.Action{{Kind: fix.AddBranch, Elements: []string{decision}, Target: target, Text: answer}}
	}
	return draft{
		probe: "missing-branch", severity: severity, views: choiceViews, elements: []string{decision},
		args: message.Args{"decision": p.name(decision), "answer": p.quoted(answer)},
		options: []option{
			{id: "step", outcome: Supplied, edit: func(text, _ string) []fix.Action { return []fix.Action{drawBy(decision, process.Step, text)} }},
			{id: "goes", outcome: Supplied, edit: branching, targets: slices.DeleteFunc(p.flowNodes(), func(id string) bool { return id == decision })},
			{id: "ends", outcome: Supplied, edit: branching},
			standing,
		},
	}
}

var troubleCues = phrase.Any("error*, missing, inadequate, incomplete, unexpected, unreadable, problem*, objection*, discrepanc*, fail*, fault*, found, remain*, anything, " +
	"ошибк*, неисправн*, дефект*, замечани*, расхождени*, некомплект*, правки, отклонени*, нарушени*, несоответств*, превышен*, недостат*")

// askAssumedBranch asks about the case that the source passes over, where the import had to assume that work
// goes on. With no trouble found, or under a threshold, it plainly does.
func (p *pass) askAssumedBranch(decision string) {
	node := p.index.Node(decision)
	assumed := slices.ContainsFunc([]message.Lang{message.English, message.Russian}, func(lang message.Lang) bool {
		return strings.Contains(node.Reason, strings.TrimSuffix(lang.Text("extract.bypass-inferred", nil), "."))
	})
	branches := p.after(decision)
	if !assumed || node.Confidence == process.High || len(branches) != 2 || troubleCues.In(node.Label) || len(phrase.FindSpans(node.Label)) > 0 {
		return
	}
	stated, other := branches[0], branches[1]
	if p.sentence(stated.To) != node.Source.Quote {
		stated, other = other, stated
	}
	if p.sentence(stated.To) != node.Source.Quote || !p.is(other.To, process.Step) || yesCues.Opens(other.Label) && consentCues.In(node.Label) {
		return
	}
	p.ask(1, draft{
		probe: "assumed-branch", severity: check.Info, views: choiceViews, elements: []string{decision, other.To},
		args: message.Args{"decision": p.name(decision), "stated": p.quoted(stated.Label), "answer": p.quoted(other.Label), "next": p.name(other.To)},
		options: []option{
			{id: "right", outcome: Intended, edit: func(_, _ string) []fix.Action {
				return []fix.Action{{Kind: fix.SetConfidence, Elements: []string{decision}, Text: string(process.High)}}
			}},
			{id: "step", outcome: Corrected, edit: func(text, _ string) []fix.Action { return stepOnBranch(other, text) }},
			standing,
		},
	})
}

// stepOnBranch puts a new step between a decision and what one of its branches leads to.
func stepOnBranch(branch *process.Link, label string) []fix.Action {
	return []fix.Action{
		{Kind: fix.Delete, Elements: []string{branch.ID}},
		drawBy(branch.From, process.Step, label),
		{Kind: fix.Connect, Elements: justAdded, Target: branch.To},
	}
}
