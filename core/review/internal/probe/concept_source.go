package probe

import (
	"cmp"
	"slices"
	"strings"

	"boardwise/core/check"
	"boardwise/core/fix"
	"boardwise/core/internal/lists"
	"boardwise/core/message"
	"boardwise/core/process"
	"boardwise/core/review/internal/model"
)

// excerpt quotes a sentence or, of a long one, the part that is most like a label.
func (p *pass) excerpt(sentence, label string) string {
	const longest, stride = 24, 8
	words := strings.Fields(strings.TrimRight(sentence, ".;: "))
	part := func(from int) string { return strings.Join(words[from:min(from+longest, len(words))], " ") }
	best := 0
	for from := stride; from+longest-stride < len(words); from += stride {
		if echo(label, part(from)) > echo(label, part(best)) {
			best = from
		}
	}
	text := strings.TrimRight(part(best), ",;:")
	if best > 0 {
		text = "…" + text
	}
	if best+longest < len(words) {
		text += "…"
	}
	return p.quoted(text)
}

// argsOnSource adds a node's sentence and its place to the arguments of a point on it.
func (p *pass) argsOnSource(node *process.Node) message.Args {
	args := p.argsOn(node.ID)
	args["quote"], args["where"] = p.excerpt(node.Source.Quote, node.Label), p.cite(node.Source)
	return args
}

// inferredFor returns the first of the importer's reasons that a node has. It was worded in either language.
func inferredFor(node *process.Node, reasons ...string) string {
	if node.Reason == "" || node.Confidence == process.High {
		return ""
	}
	for _, reason := range reasons {
		for _, lang := range []message.Lang{message.English, message.Russian} {
			const blank = "\x00"
			parts := strings.Split(lang.Text("extract."+reason, message.Args{"role": blank, "step": blank}), blank)
			if !slices.ContainsFunc(parts, func(part string) bool { return !strings.Contains(node.Reason, part) }) {
				return reason
			}
		}
	}
	return ""
}

// inferences sets what the importer assumed against its sentence. Performers are the implementation's question.
func (p *pass) inferences() []draft {
	var drafts, bypasses []draft
	for _, finding := range append(p.take("low-confidence"), p.take("medium-confidence")...) {
		node := p.index.Node(cmp.Or(finding.Elements...))
		if node == nil || performerInDoubt(node) || inferredFor(node, "performer-unnamed", "orphan-reason") != "" {
			continue
		}
		d := draft{probe: "inferred", severity: finding.Severity, views: []string{architecturalView}, elements: []string{node.ID}, args: p.argsOnSource(node),
			variant: inferredFor(node, "bypass-inferred", "end-inferred", "loop-inferred", "step-hedged", "step-in-passing", "verb-weak", "object-missing"),
			options: []option{standing, {id: "yes", outcome: Intended, edit: fixedEdit(confirmation(node.ID))}}}
		d.args["reason"] = cmp.Or(node.Reason, p.text("inferred.no-reason", nil))
		if node.Source.Quote == "" {
			d.variant = "unquoted"
		}
		if slices.Contains([]string{"bypass-inferred", "end-inferred", "loop-inferred", "step-hedged"}, d.variant) {
			d.options = append(d.options, option{id: "otherwise", outcome: Stands})
		} else {
			d.options = append(d.options, option{id: "reword", outcome: Corrected, edit: func(text, _ string) []fix.Action {
				return append(relabelling(node.ID)(text, ""), confirmation(node.ID))
			}})
			d.options = append(d.options, p.removal(node.ID)...)
		}
		if d.variant == "bypass-inferred" { // the commonest assumption, and the safest
			bypasses = append(bypasses, d)
		} else {
			drafts = append(drafts, d)
		}
	}
	return append(drafts, bypasses...)
}

// removal is the choice that deletes a node, offered where the flow can be closed over the gap.
func (p *pass) removal(id string) []option {
	kind, in, out := p.index.Node(id).Kind, p.index.In(id, process.Flow), p.index.Out(id, process.Flow)
	if kind == process.Role || kind == process.Decision || len(out) > 1 || len(in) > 0 && len(out) == 0 && p.index.Node(in[0].From).Kind != process.Step {
		return nil
	}
	actions := []fix.Action{{Kind: fix.Delete, Elements: []string{id}}}
	for _, link := range in {
		if len(out) == 1 && link.From != out[0].To {
			actions = append(actions, fix.Action{Kind: fix.Connect, Elements: []string{link.From}, Target: out[0].To, Text: link.Label})
		}
	}
	return []option{{id: "remove", outcome: Corrected, edit: fixedEdit(actions...)}}
}

// undrawnDuties asks of each duty in the source that the board lacks whether to draw it or rule it out.
func (p *pass) undrawnDuties() {
	var drafts []draft
	drawn, first := 0, cmp.Or(p.ids(process.Step)...)
	for _, o := range p.obligations() {
		if o.drawn {
			drawn++
		} else if !strings.HasSuffix(strings.TrimSpace(o.Source.Quote), ":") { // else it only opens a list
			drafts = append(drafts, p.undrawn(o, cmp.Or(o.after, first)))
		}
	}
	p.Clauses = append(p.raiseSome(drafts), slices.Repeat([]Fact{{Met: true}}, drawn)...)
	if drawn > 0 && len(drafts) == 0 {
		p.establish("undrawn-duty.sound", message.Args{"count": drawn, "document": p.currentRecords()[0].Document})
	}
}

func (p *pass) undrawn(o obligation, near string) draft {
	d := draft{probe: "undrawn-duty", about: o.key(), severity: check.Warning, views: []string{architecturalView, technicalView},
		args: message.Args{"name": p.excerpt(o.Source.Quote, ""), "where": p.cite(o.Source)}, evidence: []model.Evidence{p.clause(o.Source)},
		options: []option{standing}}
	if len(o.Elements) > 0 {
		d.variant = "deleted"
	}
	if near != "" {
		steps := lists.Unique(slices.Concat([]string{near}, p.nearbySteps(near, p.linked), p.nearbySteps(near, p.linking)))
		d.options = append(d.options,
			option{id: "step", outcome: Corrected, targets: steps, edit: func(text, target string) []fix.Action { return p.insertingStep(target, text, "")("", "") }},
			option{id: "rule", outcome: Corrected, targets: steps, edit: func(_, target string) []fix.Action {
				return []fix.Action{drawBy(target, process.Rule, strings.TrimRight(o.Source.Quote, ".; "))}
			}})
	}
	d.options = append(d.options, option{id: "out", outcome: Intended})
	return d
}

// driftedLabels finds the labels that were edited after the import, and no longer say what their sentence does.
func (p *pass) driftedLabels() (drafts []draft) {
	imported := map[string]string{}
	for _, record := range p.currentRecords() {
		for _, original := range record.Processes {
			for _, node := range original.Nodes {
				imported[node.ID] = node.Label
			}
		}
	}
	for _, id := range p.ids(process.Step, process.Decision, process.Rule) {
		node, was := p.index.Node(id), imported[id]
		if was == "" || node.Source.Quote == "" || node.Label == "" || gist(was) == gist(node.Label) {
			continue
		}
		d := draft{probe: "drifted-label", severity: check.Warning, views: []string{architecturalView}, elements: []string{id}, args: p.argsOnSource(node),
			options: []option{
				standing, {id: "same", outcome: Intended},
				{id: "restore", outcome: Corrected, edit: fixedEdit(relabelling(id)(was, "")...)},
			}}
		d.args["was"] = p.quoted(was)
		stated := figuresOf(node.Source.Quote + " " + was)
		if len(figuresOf(was)) > 0 && slices.ContainsFunc(figuresOf(node.Label), func(figure string) bool { return !slices.Contains(stated, figure) }) {
			d.variant = "figure"
		} else if echo(node.Label, node.Source.Quote+" "+was) >= 0.5 {
			continue
		}
		drafts = append(drafts, d)
	}
	return drafts
}

// unsourcedSteps finds the steps that were added to a board which is mostly drawn from a document.
func (p *pass) unsourcedSteps() (drafts []draft) {
	steps, document := p.Board.NodesOf(process.Step), ""
	unsourced := slices.DeleteFunc(slices.Clone(steps), func(step *process.Node) bool {
		document = cmp.Or(document, step.Source.Document)
		return step.Source.Document != "" || step.GraphID != ""
	})
	if document == "" || 2*len(unsourced) > len(steps) {
		return nil
	}
	for _, step := range unsourced {
		args := p.argsOn(step.ID)
		args["document"] = document
		drafts = append(drafts, draft{probe: "no-source", severity: check.Info, views: []string{architecturalView}, elements: []string{step.ID}, args: args,
			options: append([]option{standing, {id: "told", outcome: Supplied}}, p.removal(step.ID)...)})
	}
	return drafts
}
