package html

import (
	"cmp"
	"slices"
	"strings"

	"boardwise/core/internal/prose"
	"boardwise/core/message"
	"boardwise/core/process"
)

// fact is a term, by its key in the catalogue, with its lines.
type fact struct {
	key   string
	lines []string
}

func said(key string, lines ...string) fact {
	return fact{key, slices.DeleteFunc(lines, func(line string) bool { return line == "" })}
}

// facts lists those that have something to say.
func (p *page) facts(facts ...fact) {
	if facts = slices.DeleteFunc(facts, func(f fact) bool { return len(f.lines) == 0 }); len(facts) == 0 {
		return
	}
	p.markupf("<dl>")
	for _, f := range facts {
		p.tag("dt", "", p.Word(f.key))
		for _, line := range f.lines {
			p.tag("dd", f.key, line)
		}
	}
	p.markupf("</dl>")
}

func (p *page) source(node *process.Node) fact {
	return said("source", p.Cite(p.Place(node.Source), node.Source.Quote))
}

// attached gives a node's rules, each with its place, or its notes.
func (p *page) attached(id string, kind process.Kind) fact {
	f := fact{key: string(kind)}
	for _, node := range p.Attached(id, kind) {
		line := node.Label
		if place := p.Place(node.Source); place != "" {
			line += " (" + place + ")"
		}
		f.lines = append(f.lines, line)
	}
	return f
}

func (p *page) process() {
	p.tag("h2", "", p.Word("html.process"))
	if len(p.Steps) == 0 {
		p.tag("p", "", p.Word("no-steps"))
		return
	}
	p.tag("p", "quiet lead", p.Word("html.process.note"))
	p.facts(said("start", p.Starts()...))
	p.markupf(`<ol class="items">`)
	for _, step := range p.Steps {
		p.step(step)
	}
	p.markupf("</ol>")
}

func (p *page) step(step *process.Node) {
	who := strings.Join(p.Performers(step.ID), ", ")
	switch {
	case step.Kind != process.Step:
		who = prose.Join(" · ", p.Word("kind."+string(step.Kind)), who)
	case step.Automated:
		who = prose.Join(" · ", who, p.Word("automated"))
	}
	p.markupf(`<li><h3>%s <span class="who">%s</span></h3>`, p.Name(step), cmp.Or(who, p.Word("no-performer")))
	next, doubt := p.Next(step.ID), ""
	if len(next) == 0 {
		next = []string{p.Word("next.none")}
	} else if p.RunsOn(step.ID) {
		next = nil
	}
	if step.Confidence != process.High {
		doubt = step.Reason
	}
	documents := func(kind process.LinkKind) fact {
		return said(string(kind), strings.Join(p.Targets(step.ID, kind), "; "))
	}
	p.facts(documents(process.Reads), documents(process.Produces), documents(process.Modifies),
		p.attached(step.ID, process.Rule), p.attached(step.ID, process.Note),
		said("next", next...), said("to-confirm", doubt), p.source(step))
	p.markupf("</li>")
}

func (p *page) documents() {
	documents := p.NodesOf(process.Document)
	if len(documents) == 0 {
		return
	}
	p.tag("h2", "", p.Word("sheet.documents"))
	p.markupf(`<ul class="items">`)
	for _, document := range documents {
		users := func(key string, kind process.LinkKind) fact {
			var ids []string
			for _, link := range p.In(document.ID, kind) {
				ids = append(ids, link.From)
			}
			return said(key, strings.Join(p.Mentions(ids), "; "))
		}
		p.markupf("<li><h3>%s</h3>", p.Name(document))
		p.facts(said("fields", strings.Join(document.Attributes, "; ")),
			users("produced-in", process.Produces), users("modified-in", process.Modifies), users("read-in", process.Reads))
		p.markupf("</li>")
	}
	p.markupf("</ul>")
}

// otherRules lists the rules and notes that no step has shown.
func (p *page) otherRules() {
	others := slices.DeleteFunc(append(p.NodesOf(process.Rule), p.NodesOf(process.Note)...), func(node *process.Node) bool {
		return node.Label == "" || slices.ContainsFunc(p.Out(node.ID, process.AttachedTo), func(link *process.Link) bool { return p.Number(link.To) > 0 })
	})
	if len(others) == 0 {
		return
	}
	p.tag("h2", "", p.Word("html.other-rules"))
	p.markupf(`<ul class="items">`)
	for _, node := range others {
		p.markupf("<li>")
		p.facts(said(string(node.Kind), node.Label), said("applies-to", p.Subjects(node.ID)...), p.source(node))
		p.markupf("</li>")
	}
	p.markupf("</ul>")
}

func (p *page) findings() {
	p.tag("h2", "", p.Word("html.findings"))
	findings := slices.Concat(p.Report.Findings, p.Report.Waived)
	if len(findings) == 0 {
		p.tag("p", "", p.Word("no-findings"))
		return
	}
	p.markupf(`<ol class="items">`)
	for _, f := range findings {
		class, level, reason := string(f.Severity), p.Word("severity."+string(f.Severity)), ""
		if f.Waiver != "" {
			class, level = "info", p.World.Lang.Text("report.waived", nil)
			reason = p.World.Lang.Text("report.waiver", message.Args{"reason": f.Waiver})
		}
		p.markupf(`<li><b class="%s">%s.</b> %s</li>`, class, level, prose.Join(" ", f.Message, reason))
	}
	p.markupf("</ol>")
}

func (p *page) questions() {
	p.tag("h2", "", p.Word("html.questions"))
	if len(p.Questions) == 0 {
		p.tag("p", "", p.Word("no-questions"))
		return
	}
	p.markupf(`<ol class="items">`)
	for _, q := range p.Questions {
		p.markupf("<li><h3>%s</h3>", q.Text)
		p.facts(said("why", q.Why), said("source", p.Grounds(q)...), said("review", q.Review), fact{"answer", []string{""}})
		p.markupf("</li>")
	}
	p.markupf("</ol>")
}
