package recognize

import (
	"math"
	"slices"
	"strings"

	"boardwise/core/process"
	"boardwise/core/scene"
)

var kindOfType = map[string]process.Kind{
	scene.TypeRole:       process.Role,
	scene.TypeStep:       process.Step,
	scene.TypeDecision:   process.Decision,
	scene.TypeDocument:   process.Document,
	scene.TypeAnnotation: process.Note,
	scene.TypeEvent:      process.Event,
	scene.TypeGateway:    process.Gateway,
}

// classify gives a kind to each figure that is a node. Untyped lanes are found afterwards.
func (d *drawing) classify() {
	for _, f := range d.figures {
		if f.connected() && !f.typed() && f.isHollow() && !f.holdsFlow() {
			f.absorbContent()
		}
	}
	for _, f := range d.figures {
		switch {
		case f.isText() && f.partOf == nil && strings.HasPrefix(f.label, scene.RulePrefix):
			f.kind = process.Rule
		case f.typed():
			f.kind = kindOfType[f.Data.NodeType]
		case f.partOf == nil:
			f.kind = f.inferKind()
		}
		if f.kind == process.Note && strings.HasPrefix(f.label, scene.RulePrefix) {
			f.kind = process.Rule
		}
	}
	if !d.typed {
		d.findStraySteps()
	}
}

// holdsFlow reports whether anything inside the figure is typed or has an arrow.
func (f *figure) holdsFlow() bool {
	return slices.ContainsFunc(f.captions, (*figure).connected) ||
		slices.ContainsFunc(f.children, func(child *figure) bool { return child.typed() || child.connected() || child.holdsFlow() })
}

// absorbContent makes one node of a box and the icons and texts in it.
func (f *figure) absorbContent() {
	f.absorbCaptions()
	for _, child := range f.children {
		child.absorbContent()
		if child.partOf = f; f.label == "" {
			f.label = child.label
		}
	}
	f.children = nil
}

func (f *figure) inferKind() process.Kind {
	switch {
	case f.Type == scene.Frame:
		return ""
	case f.isContainer():
		return ""
	case f.Type == scene.Diamond && f.label == "+":
		return process.Gateway
	case f.Type == scene.Diamond && f.connected():
		return process.Decision
	case f.Type == scene.Ellipse && f.connected() && (f.in == 0 || f.out == 0):
		return process.Event
	case f.Type == scene.Rectangle && f.hasFill(scene.FillDocument) && f.label != "":
		return process.Document
	case f.connected(), f.Type == scene.Rectangle && f.hasFill(scene.FillStep, scene.FillAutomated) && f.label != "":
		return process.Step
	default:
		return ""
	}
}

func (f *figure) hasFill(fills ...string) bool {
	return slices.Contains(fills, strings.ToLower(f.Fill))
}

// findStraySteps takes an unconnected shape for a node if it is drawn like the connected ones.
// Titles and legend swatches differ from them in size.
func (d *drawing) findStraySteps() {
	type look struct {
		shape         string
		width, height int
	}
	// Sizes are compared on a scale where a notch is about a third.
	notch := func(length float64) int { return int(math.Round(math.Log(max(length, 1)) / 0.3)) }
	kinds := map[look]process.Kind{}
	for _, f := range d.figures {
		if f.kind != process.Step && f.kind != process.Decision {
			continue
		}
		for i := range 9 {
			kinds[look{f.Type, notch(f.Width) + i%3 - 1, notch(f.Height) + i/3 - 1}] = f.kind
		}
	}
	for _, f := range d.figures {
		if f.kind != "" || f.partOf != nil || f.label == "" || f.isText() || f.isHollow() || f.isLaneHeader() {
			continue
		}
		f.kind = kinds[look{f.Type, notch(f.Width), notch(f.Height)}]
		if f.Type == scene.Diamond {
			f.kind = process.Decision
		}
	}
}
