package tidy

import (
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"slices"

	"boardwise/core/scene"
)

type fields = map[string]any

// piece is an element with the edits made to it so far. The embedded element stays as it was.
type piece struct {
	*scene.Element
	stored, edits fields
	rank          int       // its place in the stack
	at            scene.Box // where it is now
	label         *piece    // bound, or loose and about to be
	riders        []*piece  // icons and loose texts that keep their place on it; a lane's header or background
	rigid         bool      // it must keep its size
	claimed       bool      // part of a process, and so placed by the layout
}

func newPiece(e *scene.Element) *piece {
	p := &piece{Element: e, edits: fields{}, at: e.Bounds()}
	_ = json.Unmarshal(e.With(nil), &p.stored) // the scene has parsed it already
	return p
}

func (p *piece) get(name string) any {
	if value, edited := p.edits[name]; edited {
		return value
	}
	return p.stored[name]
}

// object returns a copy of a field that holds an object, or an empty one.
func object(value any) fields {
	out := fields{}
	held, _ := value.(fields)
	maps.Copy(out, held)
	return out
}

// set records the values that differ from what is stored.
func (p *piece) set(values fields) {
	for name, value := range values {
		if p.edits[name] = value; same(p.stored[name], value) {
			delete(p.edits, name)
		}
	}
}

// same compares JSON values, overlooking rounding.
func same(a, b any) bool {
	switch a := a.(type) {
	case float64:
		b, ok := b.(float64)
		return ok && math.Abs(a-b) < 0.002
	case []any:
		b, ok := b.([]any)
		return ok && slices.EqualFunc(a, b, same)
	case fields:
		b, ok := b.(fields)
		return ok && maps.EqualFunc(a, b, same)
	default:
		return a == b
	}
}

func round(value float64) float64 { return math.Round(value*1e4) / 1e4 }

// put gives the element a new upright box.
func (p *piece) put(box scene.Box) {
	p.at = box
	p.set(fields{"x": round(box.X), "y": round(box.Y), "width": round(box.Width), "height": round(box.Height)})
	if p.Angle != 0 {
		p.set(fields{"angle": 0.0})
	}
}

// shift moves the element, its label and its riders from where they were.
func (p *piece) shift(dx, dy float64) {
	p.at = moved(p.Bounds(), dx, dy)
	p.set(fields{"x": round(p.X + dx), "y": round(p.Y + dy)})
	if p.label != nil {
		p.label.shift(dx, dy)
	}
	for _, rider := range p.riders {
		rider.shift(dx, dy)
	}
}

// setFrame keeps an element from being clipped by a frame that it has left. A nil frame is none.
func (p *piece) setFrame(frame any) {
	p.set(fields{"frameId": frame})
	if p.label != nil {
		p.label.setFrame(frame)
	}
	for _, rider := range p.riders {
		rider.setFrame(frame)
	}
}

func (p *piece) setOwnData(name string, value any) {
	data := object(p.get("customData"))
	own := object(data["boardwise"])
	own[name], data["boardwise"] = value, own
	if own["version"] == nil {
		own["version"] = float64(scene.DataVersion)
	}
	p.set(fields{"customData": data})
}

// list adds an arrow or a label to those that follow the element, or takes it off.
func (p *piece) list(follower *piece, listed bool) {
	bound, _ := p.get("boundElements").([]any)
	isFollower := func(entry any) bool { return object(entry)["id"] == follower.ID }
	switch has := slices.ContainsFunc(bound, isFollower); {
	case listed && !has:
		p.set(fields{"boundElements": append(slices.Clone(bound), fields{"id": follower.ID, "type": follower.Type})})
	case has && !listed:
		p.set(fields{"boundElements": slices.DeleteFunc(slices.Clone(bound), isFollower)})
	}
}

func (p *piece) remove() {
	p.set(fields{"isDeleted": true})
	if p.label != nil {
		p.label.remove()
	}
	for _, rider := range p.riders {
		rider.remove()
	}
}

// add puts a copy of an element, with its label and riders, on the board under a new id.
func (b *board) add(original *piece, family string) *piece {
	e := *original.Element
	for n := len(b.pieces); e.ID == original.ID || b.byID[e.ID] != nil; n++ {
		e.ID = fmt.Sprintf("imp-%d-%s-%d", b.options.Now.UnixMilli(), family, n)
	}
	p := newPiece(&e)
	p.claimed, p.rank = true, len(b.pieces)
	p.set(fields{"id": e.ID, "boundElements": []any{}, "groupIds": []any{}, "index": nil})
	b.pieces, b.byID[e.ID] = append(b.pieces, p), p
	if original.label != nil {
		p.label = b.add(original.label, family+"-text")
		p.bindLabel()
	}
	for _, rider := range original.riders {
		p.riders = append(p.riders, b.add(rider, family))
	}
	return p
}

func (p *piece) bindLabel() {
	p.label.set(fields{"containerId": p.ID})
	p.list(p.label, true)
}

func (b *board) delta() scene.Delta {
	delta := scene.Delta{Changed: []json.RawMessage{}}
	restack := b.sunk
	for _, p := range b.pieces {
		if len(p.edits) > 0 {
			delta.Changed = append(delta.Changed, p.With(p.edits))
		}
		restack = restack || p.label != nil && p.label.rank < p.rank
	}
	if restack {
		delta.Order = b.stack()
	}
	return delta
}

// stack puts lanes behind everything else, and each label right in front of its shape.
func (b *board) stack() []string {
	var order []string
	listed := map[string]bool{}
	var list func(*piece)
	list = func(p *piece) {
		if p != nil && !listed[p.ID] {
			order, listed[p.ID] = append(order, p.ID), true
			list(p.label)
		}
	}
	for _, p := range b.backdrop {
		list(p)
	}
	for _, p := range b.pieces {
		if container, _ := p.get("containerId").(string); b.byID[container] == nil {
			list(p)
		}
	}
	for _, p := range b.pieces {
		list(p)
	}
	return order
}

func moved(box scene.Box, dx, dy float64) scene.Box {
	box.X, box.Y = box.X+dx, box.Y+dy
	return box
}

func centred(box scene.Box, on scene.Point) scene.Box {
	box.X, box.Y = on.X-box.Width/2, on.Y-box.Height/2
	return box
}

func encloses(outer, inner scene.Box) bool {
	return outer.Holds(scene.Point{X: inner.X, Y: inner.Y}) && outer.Holds(scene.Point{X: inner.Right(), Y: inner.Bottom()})
}
