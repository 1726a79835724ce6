package probe

import (
	"cmp"
	"maps"
	"strconv"
	"strings"

	"boardwise/core/check"
	"boardwise/core/fix"
	"boardwise/core/internal/lists"
	"boardwise/core/message"
	"boardwise/core/review/internal/model"
)

// The perspectives.
const (
	technicalView     = "technical"
	architecturalView = "architectural"
	securityView      = "security"
	performanceView   = "performance"
)

// draft is a point before it is worded. Its texts are in the catalogue under "probe.PROBE.":
//
//	finding (left out where the point only asks to confirm), question, why
//	action, rationale (why, if left out), do1, verify1, do2, verify2...
//	assumption, trade-off, cause
//	and for each option ID: ID.label, ID.statement, and ID.asks if it needs words
//
// A text under "probe.PROBE.VARIANT." comes first, and a variant may have variants, after a dot.
// A statement may also use {text} and {target}.
type draft struct {
	probe, variant string
	about          string // completes the key; the first element if empty
	severity       check.Severity
	views          []string
	elements       []string
	args           message.Args
	evidence       []model.Evidence // that of the elements if nil
	ambiguous      bool
	options        []option
}

// option is a choice before it is worded.
type option struct {
	id      string
	outcome Outcome
	targets []string
	edit    func(text, target string) []fix.Action
}

// raise words a point and adds it, unless it is there already. It returns the point's key.
func (p *pass) raise(d draft) string {
	key := d.probe + ":" + cmp.Or(d.about, cmp.Or(d.elements...))
	if !p.keys[key] {
		p.keys[key] = true
		p.Points = append(p.Points, p.word(key, d))
	}
	return key
}

func (p *pass) word(key string, d draft) Point {
	say := func(part string) string { return p.part(d, part, d.args) }
	point := Point{
		Key: key, Probe: d.probe, Dimension: p.dimension, Perspectives: d.views, Severity: d.severity,
		Elements: lists.Unique(d.elements), Evidence: d.evidence, Ambiguous: d.ambiguous,
		Finding: say("finding"), Question: say("question"), Why: say("why"),
		Advice:     model.Advice{Action: say("action"), Rationale: cmp.Or(say("rationale"), say("why"))},
		Assumption: say("assumption"), TradeOff: say("trade-off"), Cause: say("cause"),
	}
	if point.Evidence == nil {
		point.Evidence = p.evidence(point.Elements...)
	}
	for n := 1; say("do"+strconv.Itoa(n)) != ""; n++ {
		point.Advice.Steps = append(point.Advice.Steps, model.Step{Do: say("do" + strconv.Itoa(n)), Verify: say("verify" + strconv.Itoa(n))})
	}
	for _, o := range d.options {
		point.Choices = append(point.Choices, p.choice(d, o))
	}
	return point
}

func (p *pass) choice(d draft, o option) Choice {
	return Choice{
		ID: o.id, Outcome: o.outcome, Targets: o.targets, Edit: o.edit,
		Label: p.part(d, o.id+".label", d.args), AsksText: p.part(d, o.id+".asks", d.args),
		Statement: func(text, target string) string {
			args := message.Args{}
			maps.Copy(args, d.args)
			args["text"], args["target"] = strings.TrimRight(strings.TrimSpace(text), "."), p.name(target)
			return p.part(d, o.id+".statement", args)
		},
	}
}

// part words one text of a draft. It is "" if the catalogue has none.
func (p *pass) part(d draft, part string, args message.Args) string {
	for scope := strings.Split(d.probe+"."+d.variant, "."); len(scope) > 0; scope = scope[:len(scope)-1] {
		key := strings.Join(scope, ".") + "." + part
		if text := p.text(key, args); text != "probe."+key {
			return text
		}
	}
	return ""
}
