package layout

import (
	"math"
	"strings"

	"boardwise/core/message"
	"boardwise/core/process"
	"boardwise/core/scene"
)

const (
	labelSize     = 14
	laneLabelSize = 16
	noteSize      = 12

	textPadding     = 5              // Excalidraw's, between a shape and its label
	arrowLabelWidth = 11 * labelSize // Excalidraw wraps the label of a narrow arrow to this
	labelAir        = 4              // more, to each side, that a rectangle widens for
	airyGrowth      = 40             // but by no more than this
	noteWidth       = 200
	laneLabelWidth  = 190
	widestShape     = 480 // past this a shape grows only downwards, and a word is broken
)

// form is how a kind of shape grows round its label.
type form struct {
	width, height float64 // the least size
	usable        float64 // the part of the width and height that Excalidraw lets a label fill
	flatness      float64 // it widens rather than be taller than this part of its width
}

func formOf(kind process.Kind) form {
	switch kind {
	case process.Decision:
		return form{160, 120, 0.5, 0.8}
	case process.Gateway:
		return form{60, 60, 0.5, 1}
	case process.Event:
		return form{80, 60, math.Sqrt2 / 2, 0.75}
	case process.Document:
		return form{180, 50, 1, 2}
	default:
		return form{200, 60, 1, 0.5}
	}
}

func (f form) labelWidth(width float64) float64 { return math.Round(width*f.usable) - 2*textPadding }

// shape returns the size of a node's shape, and its label.
func (m Measurer) shape(kind process.Kind, caption string) (scene.Box, Text) {
	if isNote(kind) {
		return m.note(caption, noteWidth)
	}
	f := formOf(kind)
	word := m.longestWord(caption, labelSize)
	for width := f.width; ; width += 20 {
		if word > f.labelWidth(width) && width < widestShape {
			continue
		}
		label := m.text(caption, labelSize, f.labelWidth(width))
		if f.usable == 1 && label.Box.Width > f.labelWidth(width)-2*labelAir && width < f.width+airyGrowth {
			continue
		}
		height := (math.Ceil(label.Box.Height) + 2*textPadding) / f.usable
		if f.usable == 1 {
			height += 2 * textPadding // a rectangle has no empty corners to give its label air
		}
		height = max(f.height, math.Ceil(height/10)*10)
		if height <= max(f.height, f.flatness*width) || width >= widestShape {
			return scene.Box{Width: width, Height: height}, label
		}
	}
}

func (m Measurer) note(caption string, width float64) (scene.Box, Text) {
	label := m.text(caption, noteSize, width)
	label.Box.Width = min(math.Ceil(label.Box.Width)+2, width)
	return label.Box, label
}

// caption is all the text that a node shows.
func caption(node *process.Node) string {
	label := strings.TrimSpace(node.Label)
	switch {
	case node.Kind == process.Gateway:
		return "+"
	case node.Kind == process.Rule:
		return scene.RulePrefix + label
	case label == "" && node.Kind == process.Note:
		return "…" // Excalidraw deletes empty text
	case node.Kind == process.Document && len(node.Attributes) > 0:
		return label + scene.AttributeDivider + strings.Join(node.Attributes, "\n")
	default:
		return label
	}
}

// laneLabel wraps a lane's name to the margin left of the first column, where no arrow runs.
func (g *graph) laneLabel(role *process.Node) Text {
	name := message.Lang(g.process.Language).Text("draw.unassigned", nil)
	if role != nil {
		name = strings.TrimSpace(role.Label)
	}
	word := min(g.measure.longestWord(name, laneLabelSize), widestShape)
	return g.measure.text(name, laneLabelSize, max(laneLabelWidth, word))
}
