package recognize

import (
	"math"
	"slices"
	"strings"

	"boardwise/core/process"
	"boardwise/core/scene"
)

func kindOfType(nodeType string) process.Kind {
	switch nodeType {
	case scene.TypeRole:
		return process.Role
	case scene.TypeStep:
		return process.Step
	case scene.TypeDecision:
		return process.Decision
	case scene.TypeDocument:
		return process.Document
	case scene.TypeAnnotation:
		return process.Note
	case scene.TypeEvent:
		return process.Event
	case scene.TypeGateway:
		return process.Gateway
	default:
		return ""
	}
}

// classify gives a kind to each figure that is a node. Untyped lanes are found afterwards.
func (d *drawing) classify() {
	for _, f := range d.figures {
		if f.connected() && !f.typed() && f.isHollow() && !f.holdsFlow() && f.partOf == nil {
			f.absorbContent()
		}
	}
	for _, f := range d.figures {
		f.withBands = memo{} // some boxes have just become nodes
		switch {
		case f.isText() && f.partOf == nil && strings.HasPrefix(f.label, scene.RulePrefix):
			f.kind = process.Rule
		case f.typed():
			f.kind = kindOfType(f.Data.NodeType)
		case f.partOf == nil:
			f.kind = f.inferKind()
		}
		if f.kind == process.Note && strings.HasPrefix(f.label, scene.RulePrefix) {
			f.kind = process.Rule
		}
	}
	d.findIconDiamonds()
	d.findPurpleSteps()
}

// holdsFlow reports whether anything inside the figure is typed or has an arrow. The arrows must be settled.
func (f *figure) holdsFlow() bool {
	return f.withFlow.of(func() bool {
		return slices.ContainsFunc(f.captions, (*figure).connected) ||
			slices.ContainsFunc(f.children, func(child *figure) bool { return child.typed() || child.connected() || child.holdsFlow() })
	})
}

func (f *figure) inferKind() process.Kind {
	switch {
	case f.isContainer(), f.inLegend:
		return ""
	case f.Type == scene.Diamond && f.label == "+":
		return process.Gateway
	case f.Type == scene.Diamond && !hasWords(f.label) && f.in > 1 && f.out == 1:
		return process.Event // where branches meet
	case f.connected() && f.isDrawnAsDiamond(), f.out > 1 && (endsInQuestion(f.label) || f.Type == scene.Rectangle && f.hasFill(scene.FillDecision)):
		return process.Decision
	case f.Type == scene.Ellipse && f.connected() && (f.in == 0 || f.out == 0 || f.label == "" && longSide(f.bounds) <= badgeSize):
		return process.Event
	case f.Type == scene.Rectangle && f.hasFill(scene.FillDocument) && f.label != "":
		return process.Document
	case f.connected(), f.Type == scene.Rectangle && f.hasFill(scene.FillStep, scene.FillAutomated) && f.label != "":
		return process.Step
	default:
		return ""
	}
}

// isDrawnAsDiamond is also true of a square stood on its corner.
func (f *figure) isDrawnAsDiamond() bool {
	isSquare := f.Type == scene.Rectangle && math.Abs(f.Width-f.Height) <= f.Width/5
	return f.Type == scene.Diamond || isSquare && math.Abs(math.Sin(2*f.Angle)) > 0.95
}

func (f *figure) hasFill(fills ...string) bool {
	return slices.ContainsFunc(fills, func(fill string) bool { return strings.EqualFold(fill, f.Fill) })
}

// findIconDiamonds makes steps of captioned diamonds on a board where most of them do not branch.
func (d *drawing) findIconDiamonds() {
	var icons []*figure
	branching := 0
	for _, f := range d.figures {
		if f.kind == process.Decision && !f.typed() && f.captioned && !endsInQuestion(f.label) {
			icons, branching = append(icons, f), branching+count(f.out > 1)
		}
	}
	for _, f := range icons {
		if len(icons) > 1 && 2*branching < len(icons) {
			f.kind = process.Step
		}
	}
}

// findPurpleSteps overrules the fill of documents on a board with a palette of its own, where solid
// arrows join the shape.
func (d *drawing) findPurpleSteps() {
	if d.typed || !slices.ContainsFunc(d.figures, func(f *figure) bool {
		return f.kind == process.Step && !f.hasFill("", "transparent", "#ffffff", scene.FillStep, scene.FillAutomated, scene.FillLane)
	}) {
		return
	}
	for _, c := range d.connectors {
		for _, f := range []*figure{c.from, c.to} {
			if c.joins() && !c.Dashed && f.kind == process.Document {
				f.kind = process.Step
			}
		}
	}
}

// enterBoxes leads an arrow that stops at a grouping box to the one first or last node in it.
func (d *drawing) enterBoxes() {
	firsts, lasts := map[*figure][]*figure{}, map[*figure][]*figure{}
	for _, f := range d.figures {
		if box := f.parent; box != nil && box.kind == "" && !box.typed() && f.kind.InFlow() {
			if f.in == 0 {
				firsts[box] = append(firsts[box], f)
			}
			if f.out == 0 {
				lasts[box] = append(lasts[box], f)
			}
		}
	}
	if len(firsts)+len(lasts) == 0 {
		return
	}
	for _, c := range d.connectors {
		if !c.joins() || c.from.parent == c.to || c.to.parent == c.from || c.from == c.to {
			continue
		}
		if inner := lasts[c.from]; len(inner) == 1 {
			c.from, c.indirect = inner[0], true
		}
		if inner := firsts[c.to]; len(inner) == 1 {
			c.to, c.indirect = inner[0], true
		}
	}
}
