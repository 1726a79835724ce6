package diff

import (
	"cmp"
	"math"
	"strings"
	"sync"

	"boardwise/core/message"
	"boardwise/core/scene"
)

// moveThreshold is how far, on either axis, a shape may be nudged without counting as moved.
const moveThreshold = 10

// Change is one difference in one element.
type Change struct {
	ID      string `json:"id"`
	Type    string `json:"type"`
	Label   string `json:"label"`
	From    string `json:"from,omitempty"`
	To      string `json:"to,omitempty"`
	Message string `json:"message"`
}

// Changes are the differences between two snapshots, by element id.
type Changes struct {
	Added            []Change `json:"added"`
	Removed          []Change `json:"removed"`
	TextChanged      []Change `json:"textChanged"`
	Moved            []Change `json:"moved"`
	Rewired          []Change `json:"rewired"`
	Relabelled       []Change `json:"relabelled"`
	PerformerChanged []Change `json:"performerChanged"`
	TypeChanged      []Change `json:"typeChanged"`
}

// side is one of the two snapshots, able to name its elements.
type side struct {
	items  Snapshot
	lang   message.Lang
	places func() map[string]int
}

func newSide(snapshot Snapshot, lang message.Lang) side {
	return side{snapshot, lang, sync.OnceValue(func() map[string]int {
		places := make(map[string]int, len(snapshot))
		for i := range snapshot {
			places[snapshot[i].ID] = i
		}
		return places
	})}
}

// place looks first where an item is expected, as most edits leave the order alone.
func (s side) place(id string, expected int) (place int, found bool) {
	if expected < len(s.items) && s.items[expected].ID == id {
		return expected, true
	}
	place, found = s.places()[id]
	return place, found
}

// Compare lists what changed from one snapshot to the next.
func Compare(before, after Snapshot, lang message.Lang) *Changes {
	none := func() []Change { return []Change{} }
	c := &Changes{none(), none(), none(), none(), none(), none(), none(), none()}
	was, now := newSide(before, lang), newSide(after, lang)
	kept, next := make([]bool, len(before)), 0
	for i := range after {
		it := &after[i]
		place, existed := was.place(it.ID, next)
		if !existed {
			c.Added = append(c.Added, now.change("added-or-removed", it, "", ""))
			continue
		}
		if kept[place], next = true, place+1; it.Type == scene.Arrow {
			c.compareArrows(was, now, &before[place], it)
		} else {
			c.compareShapes(now, &before[place], it)
		}
	}
	for i := range before {
		if it := &before[i]; !kept[i] && !kept[was.places()[it.ID]] {
			c.Removed = append(c.Removed, was.change("added-or-removed", it, "", ""))
		}
	}
	return c
}

func (c *Changes) compareArrows(was, now side, old, it *item) {
	if value(old.Start) != value(it.Start) || value(old.End) != value(it.End) {
		c.Rewired = append(c.Rewired, now.change("rewired", it, was.route(old), now.route(it)))
	}
	if old.Text != nil && reworded(old, it) {
		c.Relabelled = append(c.Relabelled, now.change("relabelled", it, old.label(), it.label()))
	}
}

func (c *Changes) compareShapes(now side, old, it *item) {
	if reworded(old, it) {
		c.TextChanged = append(c.TextChanged, now.change("text-changed", it, old.label(), it.label()))
	}
	if math.Abs(old.X-it.X) > moveThreshold || math.Abs(old.Y-it.Y) > moveThreshold {
		c.Moved = append(c.Moved, now.change("moved", it, now.position(old), now.position(it)))
	}
	from, to := strings.Join(old.Performers, ", "), strings.Join(it.Performers, ", ")
	if old.Performers != nil && it.Performers != nil && from != to {
		c.PerformerChanged = append(c.PerformerChanged, now.change("performer-changed", it, from, to))
	}
	if old.NodeType != it.NodeType || old.Type != it.Type {
		c.TypeChanged = append(c.TypeChanged, now.typeChange(old, it))
	}
}

func (s side) change(key string, it *item, from, to string) Change {
	nothing := s.lang.Text("diff.nothing", nil)
	args := message.Args{"element": s.describe(it), "from": cmp.Or(from, nothing), "to": cmp.Or(to, nothing)}
	return Change{ID: it.ID, Type: it.Type, Label: it.label(), From: from, To: to, Message: s.lang.Text("diff."+key, args)}
}

// typeChange words the types in its message, and keeps their own names for programs.
func (s side) typeChange(old, it *item) Change {
	from, to := cmp.Or(old.NodeType, old.Type), cmp.Or(it.NodeType, it.Type)
	if from == to {
		from, to = old.Type, it.Type
	}
	change := s.change("type-changed", it, s.typeName(from), s.typeName(to))
	change.From, change.To = from, to
	return change
}

// typeName leaves a type that another tool invented as it is.
func (s side) typeName(name string) string {
	key := "diff.type." + name
	if worded := s.lang.Text(key, nil); worded != key {
		return worded
	}
	return name
}

func (s side) describe(it *item) string {
	if it.Type == scene.Arrow {
		return s.lang.Text("diff.arrow", message.Args{"route": s.route(it)})
	}
	if it.label() == "" {
		return s.lang.Text("diff.unlabelled", message.Args{"type": s.typeName(it.Type)})
	}
	return s.lang.Text("diff.labelled", message.Args{"label": it.label()})
}

func (s side) route(arrow *item) string {
	name := func(id string) string {
		if place, ok := s.places()[id]; ok && s.items[place].Type != scene.Arrow {
			return s.describe(&s.items[place])
		}
		return s.lang.Text("diff.nothing", nil)
	}
	return name(value(arrow.Start)) + " → " + name(value(arrow.End))
}

func (s side) position(it *item) string {
	return s.lang.Text("diff.position", message.Args{"x": int(math.Round(it.X)), "y": int(math.Round(it.Y))})
}

func (it *item) label() string { return strings.Join(strings.Fields(value(it.Text)), " ") }

func reworded(old, it *item) bool {
	return value(old.Text) != value(it.Text) && old.label() != it.label()
}

func value(text *string) string {
	if text == nil {
		return ""
	}
	return *text
}
