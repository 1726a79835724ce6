package draw

import (
	"cmp"
	"math"
	"strings"

	"boardwise/core/layout"
	"boardwise/core/process"
	"boardwise/core/scene"
)

const (
	fontExcalifont = 5
	noteOpacity    = 80
)

// style is how a kind of node is drawn.
type style struct{ family, shape, nodeType, fill string }

func styleOf(node *process.Node) style {
	switch node.Kind {
	case process.Role:
		return style{"swimlane", "rectangle", scene.TypeRole, scene.FillLane}
	case process.Decision:
		return style{"decision", "diamond", scene.TypeDecision, scene.FillDecision}
	case process.Gateway:
		return style{"gateway", "diamond", scene.TypeGateway, scene.FillDecision}
	case process.Event:
		return style{"event", "ellipse", scene.TypeEvent, scene.FillLane}
	case process.Document:
		return style{"doc", "rectangle", scene.TypeDocument, scene.FillDocument}
	case process.Rule, process.Note:
		return style{"rule", "text", scene.TypeAnnotation, ""}
	default:
		if node.Automated {
			return style{"step", "rectangle", scene.TypeStep, scene.FillAutomated}
		}
		return style{"step", "rectangle", scene.TypeStep, scene.FillStep}
	}
}

func (c *canvas) lane(lane layout.Lane, p *process.Process) {
	role := lane.Role
	if role == nil {
		role = unassignedRole(p)
	}
	s := styleOf(role)
	id, labelID := c.nextID(s.family)
	e := c.add(id, s.shape, lane.Box)
	e.BackgroundColor, e.StrokeWidth, e.Locked, e.CustomData = s.fill, 1, true, c.customData(role)
	if label := c.label(labelID, lane.Label, e); label != nil {
		label.TextAlign, label.VerticalAlign, label.Locked = "left", "top", true
	}
	if lane.Role != nil {
		c.ids[role.ID] = id
	}
}

func (c *canvas) shape(shape layout.Shape) *element {
	s := styleOf(shape.Node)
	id, labelID := c.nextID(s.family)
	var e *element
	if s.shape == "text" {
		e = c.text(id, shape.Label)
		e.Opacity, e.AutoResize = noteOpacity, false // a fixed width keeps the wrapping through an edit
		if shape.Node.Kind == process.Rule {
			e.StrokeColor = scene.StrokeRule
		}
	} else {
		e = c.add(id, s.shape, shape.Box)
		e.BackgroundColor, e.StrokeColor, e.Roughness = s.fill, scene.Stroke(shape.Node.Confidence), 1
		e.Rounded = s.nodeType == scene.TypeStep
		c.label(labelID, shape.Label, e)
	}
	e.CustomData = c.customData(shape.Node)
	return e
}

func (c *canvas) text(id string, text layout.Text) *element {
	e := c.add(id, "text", text.Box)
	e.textFields = &textFields{
		Text: text.Wrapped, OriginalText: text.Original, FontSize: text.Size,
		TextAlign: "left", VerticalAlign: "top", AutoResize: true, LineHeight: layout.LineHeight,
	}
	return e
}

// label binds centred text to a shape or an arrow. It returns nil if there is no text.
func (c *canvas) label(id string, text layout.Text, container *element) *element {
	if text.Original == "" {
		return nil
	}
	e := c.text(id, text)
	e.TextAlign, e.VerticalAlign, e.ContainerID = "center", "middle", container.ID
	container.BoundElements = append(container.BoundElements, bound{id, "text"})
	return e
}

func (c *canvas) customData(node *process.Node) *scene.CustomData {
	data := CustomData(node)
	data.Boardwise.Source = c.options.Source
	return data
}

// CustomData is what a node's shape says of it.
func CustomData(node *process.Node) *scene.CustomData {
	source := node.Source
	data := &scene.CustomData{
		NodeID: orNull(node.GraphID), NodeType: styleOf(node).nodeType, Confidence: node.Confidence,
		SourceDoc: orNull(source.Document), Synced: node.Synced,
		Boardwise: &scene.OwnData{
			Version: scene.DataVersion, Quote: source.Quote, Clause: source.Clause, Section: source.Section, Reason: node.Reason,
		},
	}
	if source.Page > 0 {
		data.SourcePage = source.Page
	} else if strings.HasSuffix(strings.ToLower(source.Document), ".docx") {
		data.SourcePage = orNull(cmp.Or(source.Clause, source.Section))
	}
	return data
}

func orNull(text string) *string {
	if text == "" {
		return nil
	}
	return &text
}

const precision = 10_000

// round keeps files short, and the same on processors that fuse multiplication and addition.
func round(value float64) float64 { return math.Round(value*precision) / precision }
