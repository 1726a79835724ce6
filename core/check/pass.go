package check

import (
	"math"
	"strings"

	"boardwise/core/fix"
	"boardwise/core/message"
	"boardwise/core/process"
	"boardwise/core/recognize"
	"boardwise/core/scene"
)

// pass is what a rule is given: the board, and a way to report.
type pass struct {
	*recognize.Board
	index *process.Index
	flows [][]*process.Node // the connected flows, each in reading order

	lang     message.Lang
	rule     rule
	findings []Finding
}

func newPass(board *recognize.Board, lang message.Lang) *pass {
	p := &pass{Board: board, index: board.Index(), lang: lang, findings: []Finding{}}
	p.flows = p.connectedFlows()
	return p
}

// report adds a finding with the rule's message of this name.
func (p *pass) report(wording string, args message.Args, elements ...string) {
	p.add(p.rule.severity, p.text(wording, args), elements)
}

// last is the finding just reported.
func (p *pass) last() *Finding { return &p.findings[len(p.findings)-1] }

// offer adds a fix to the finding just reported, with the label "fix.KEY". Its AsksText is a key too.
// An action with no elements is about the finding's.
func (p *pass) offer(key string, offer fix.Offer) {
	finding := p.last()
	if offer.Action.Elements == nil {
		offer.Action.Elements = finding.Elements
	}
	if offer.Label = p.lang.Text("fix."+key, nil); offer.AsksText != "" {
		offer.AsksText = p.lang.Text("fix.ask."+offer.AsksText, nil)
	}
	finding.Fixes = append(finding.Fixes, offer)
}

func (p *pass) text(wording string, args message.Args) string {
	return p.lang.Text("rule."+p.rule.name+"."+wording, args)
}

func (p *pass) add(severity Severity, text string, elements []string) {
	p.findings = append(p.findings, Finding{
		Rule: p.rule.name, Title: p.text("title", nil), Severity: severity, Elements: append([]string{}, elements...), Message: text,
	})
}

// name is an element's label in quotes or, if it has none, its place.
func (p *pass) name(id string) string {
	label := p.Labels[id]
	if node := p.index.Node(id); node != nil {
		label = node.Label
	}
	switch shape := p.Shapes[id]; {
	case label != "":
		return p.lang.Text("rule.labelled", message.Args{"label": label})
	case shape != nil:
		return p.lang.Text("rule.unlabelled-at", position(shape.Box))
	default:
		return p.lang.Text("rule.unlabelled", nil)
	}
}

// names lists the first few elements, and counts the rest.
func (p *pass) names(ids []string) string {
	const shown = 4
	var names []string
	for _, id := range ids[:min(shown, len(ids))] {
		names = append(names, p.name(id))
	}
	list := strings.Join(names, ", ")
	if len(ids) > shown {
		return p.lang.Text("rule.and-more", message.Args{"list": list, "count": len(ids) - shown})
	}
	return list
}

// reportAll adds one finding about several elements.
func (p *pass) reportAll(wording string, ids []string) {
	p.report(wording, message.Args{"count": len(ids), "names": p.names(ids)}, ids...)
}

// reportNode adds a finding about one node, with all its drawings.
func (p *pass) reportNode(wording, id string) {
	p.report(wording, message.Args{"name": p.name(id)}, append([]string{id}, p.Shapes[id].Repeats...)...)
}

func position(box scene.Box) message.Args {
	return message.Args{"x": int(math.Round(box.X)), "y": int(math.Round(box.Y))}
}

// idsOf returns the ids of the nodes that pass a test.
func idsOf(nodes []*process.Node, keep func(*process.Node) bool) []string {
	var ids []string
	for _, node := range nodes {
		if keep(node) {
			ids = append(ids, node.ID)
		}
	}
	return ids
}
