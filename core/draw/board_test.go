package draw_test

import (
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"strings"

	"boardwise/core/draw"
	"boardwise/core/internal/excalifont"
	"boardwise/core/scene"
)

// element is a drawn element as a reader of the file sees it.
type element struct {
	scene.Box
	ID, Type, StrokeColor, BackgroundColor, StrokeStyle string
	Text, OriginalText, ContainerID, TextAlign          string
	FontSize, LineHeight                                float64
	Seed                                                int
	Locked, Elbowed                                     bool
	Points                                              [][2]float64
	BoundElements                                       []struct{ ID string }
	StartBinding, EndBinding                            binding
	CustomData                                          scene.CustomData
}

type binding struct {
	ElementID  string
	FixedPoint [2]float64
}

type board struct {
	byID, labels               map[string]*element
	all, lanes, shapes, arrows []*element // shapes include loose text
	faults                     []string
}

type failer interface{ Fatal(...any) }

func read(t failer, result draw.Result) *board {
	b := &board{byID: map[string]*element{}, labels: map[string]*element{}}
	for _, raw := range result.Elements {
		e := &element{}
		if err := json.Unmarshal(raw, e); err != nil {
			t.Fatal(err)
		}
		b.require(b.byID[e.ID] == nil, e, "id is used twice")
		b.byID[e.ID], b.all = e, append(b.all, e)
		switch {
		case e.ContainerID != "":
			b.labels[e.ContainerID] = e
		case e.Type == "arrow":
			b.arrows = append(b.arrows, e)
		case e.CustomData.NodeType == scene.TypeRole:
			b.lanes = append(b.lanes, e)
		default:
			b.shapes = append(b.shapes, e)
		}
	}
	return b
}

func (b *board) require(ok bool, e *element, fault ...any) {
	if !ok {
		b.faults = append(b.faults, e.ID+": "+fmt.Sprintln(fault...))
	}
}

func (e *element) lists(id string) bool {
	return slices.Contains(e.BoundElements, struct{ ID string }{id})
}

func (e *element) point(i int) scene.Point {
	return scene.Point{X: e.X + e.Points[i][0], Y: e.Y + e.Points[i][1]}
}

// segments returns an arrow's pieces as boxes of no thickness.
func (e *element) segments() []scene.Box {
	boxes := make([]scene.Box, len(e.Points)-1)
	for i := range boxes {
		p, q := e.point(i), e.point(i+1)
		boxes[i] = scene.Box{X: p.X, Y: p.Y}.Union(scene.Box{X: q.X, Y: q.Y})
	}
	return boxes
}

// solid is the part of a shape that no arrow may enter; only its own may enter its empty corners.
func (e *element) solid(arrow *element) scene.Box {
	if (e.Type == "diamond" || e.Type == "ellipse") && e.lists(arrow.ID) {
		return scene.Box{X: e.X + e.Width/4, Y: e.Y + e.Height/4, Width: e.Width / 2, Height: e.Height / 2}
	}
	return e.Box
}

func near(a, b scene.Point) bool { return math.Hypot(a.X-b.X, a.Y-b.Y) < 0.2 }

// laneOf returns the lane that holds the whole of a shape, or nil.
func (b *board) laneOf(e *element) *element {
	for _, lane := range b.lanes {
		if lane.Holds(scene.Point{X: e.X, Y: e.Y}) && lane.Holds(scene.Point{X: e.Right(), Y: e.Bottom()}) {
			return lane
		}
	}
	return nil
}

// check lists everything that makes a board hard to read or to edit.
func (b *board) check() []string {
	solids := slices.Clone(b.shapes)
	for _, e := range b.all {
		if e.Type == "text" {
			b.checkText(e)
		}
		if container := b.byID[e.ContainerID]; container != nil && (container.Type == "arrow" || container.Locked) {
			solids = append(solids, e)
		}
		b.require(e.CustomData.NodeType != scene.TypeStep || b.laneOf(e) != nil, e, "is not inside a lane")
	}
	for _, group := range [][]*element{solids, b.lanes} {
		for i, e := range group {
			for _, other := range group[:i] {
				b.require(!e.Grown(-0.01).Overlaps(other.Box), e, "overlaps", other.ID)
			}
		}
	}
	for i, arrow := range b.arrows {
		b.checkArrow(arrow, solids)
		for _, other := range b.arrows[:i] {
			b.require(!runTogether(arrow, other), arrow, "lies on", other.ID)
		}
	}
	return b.faults
}

func (b *board) checkText(e *element) {
	squeezed := func(text string) string { return strings.Join(strings.Fields(text), "") }
	b.require(squeezed(e.Text) == squeezed(e.OriginalText), e, "is cut")
	lines := strings.Split(e.Text, "\n")
	b.require(e.LineHeight == 1.25 && e.Height == float64(len(lines))*e.FontSize*e.LineHeight, e, "has the wrong height")
	for _, line := range lines {
		b.require(excalifont.Width(line, e.FontSize) <= e.Width+0.01, e, "is too narrow for", line)
	}
	container := b.byID[e.ContainerID]
	if container == nil {
		return
	}
	b.require(container.lists(e.ID), e, "is not listed by its container")
	if container.Type == "arrow" {
		p, q := container.point((len(container.Points)-1)/2), container.point(len(container.Points)/2)
		b.require(near(e.Center(), scene.Point{X: (p.X + q.X) / 2, Y: (p.Y + q.Y) / 2}), e, "is not where Excalidraw draws it")
		return
	}
	usable := map[string]float64{"rectangle": 1, "diamond": 0.5, "ellipse": math.Sqrt2 / 2}[container.Type]
	b.require(e.Width+10 <= math.Round(container.Width*usable) && e.Height+10 <= math.Round(container.Height*usable), e, "overflows")
	b.require(container.Locked || near(e.Center(), container.Center()), e, "is off centre")
}

func (b *board) checkArrow(arrow *element, solids []*element) {
	for i, bound := range []binding{arrow.StartBinding, arrow.EndBinding} {
		shape, end := b.byID[bound.ElementID], arrow.point(i*(len(arrow.Points)-1))
		fixed := scene.Point{X: shape.X + bound.FixedPoint[0]*shape.Width, Y: shape.Y + bound.FixedPoint[1]*shape.Height}
		b.require(arrow.Elbowed && shape.lists(arrow.ID) && near(fixed, end), arrow, "is not bound to", shape.ID)
		b.require(shape.Grown(6).Holds(end), arrow, "does not reach", shape.ID)
	}
	length := 0.0
	for _, segment := range arrow.segments() {
		length += segment.Width + segment.Height
		b.require((segment.Width == 0) != (segment.Height == 0), arrow, "is not square")
		for _, e := range solids {
			b.require(e.ContainerID == arrow.ID || !segment.Overlaps(e.solid(arrow)), arrow, "crosses", e.ID)
		}
	}
	b.require(length >= 30, arrow, "is too short to see")
}

func runTogether(a, b *element) bool {
	others := b.segments()
	for _, s := range a.segments() {
		for _, other := range others {
			if (s.Width == 0) == (other.Width == 0) && s.Distance(other) < 4 {
				return true
			}
		}
	}
	return false
}
