package knowledge

import (
	"slices"

	"boardwise/core/message"
)

// planAttributes matches a document's attributes by name. Those that were never on the board are not ours.
func (s *planner) planAttributes(pair *pairing) {
	if pair.Label != LabelDocument {
		return
	}
	stored := firstByName(s.graph.children(pair.Ref, HasAttribute, LabelAttribute))
	var former, unpruned []string
	if pair.base != nil {
		former, unpruned = pair.base.Attributes, pair.base.Unpruned
	}
	var drawn []string
	isDrawn, wasDrawn := map[string]bool{}, map[string]bool{}
	// Once stamped, the shapes are read as one document, from back to front.
	for _, it := range slices.SortedFunc(slices.Values(pair.items), func(a, b *item) int { return s.depths[a.ID] - s.depths[b.ID] }) {
		for _, name := range it.Attributes {
			if !isDrawn[folded(name)] {
				isDrawn[folded(name)], drawn = true, append(drawn, name)
			}
		}
	}
	for _, name := range former {
		wasDrawn[folded(name)] = true
	}
	isDropped := func(name string) bool { return !isDrawn[folded(name)] && stored[folded(name)] != nil }
	about := func(id string, isNew bool) subject { return subject{"attribute", id, isNew, pair.subject().elements} }
	words := func(name string) message.Args { return message.Args{"name": name, "document": pair.name()} }

	renamed := map[string]bool{}
	for i, name := range drawn {
		switch {
		case stored[folded(name)] != nil:
		case !wasDrawn[folded(name)] && i < len(former) && isDropped(former[i]): // a line was rewritten
			node := stored[folded(former[i])]
			renamed[former[i]] = true
			s.put(node.Ref, map[string]any{"name": name})
			s.change("rename", about(node.ID, false), "attribute.rename", message.Args{"old": former[i], "name": name, "document": pair.name()})
		default:
			ref := Ref{LabelAttribute, s.ids.next(LabelAttribute, pair.ID)}
			if wasDrawn[folded(name)] {
				s.conflict("create", about(ref.ID, true), "attribute", words(name))
			}
			s.put(ref, map[string]any{"name": name, "description": ""})
			s.link(Link{Type: HasAttribute, From: pair.Ref, To: ref})
			s.change("create", about(ref.ID, true), "attribute.create", words(name))
		}
	}
	pair.next.Attributes = drawn
	for _, name := range slices.Concat(unpruned, former) {
		if !isDropped(name) || renamed[name] {
			continue
		}
		if node := stored[folded(name)]; s.Prune {
			s.plan.Writes.Delete = append(s.plan.Writes.Delete, node.Ref)
			s.change("remove", about(node.ID, false), "attribute.remove", words(name))
		} else {
			pair.next.Unpruned = append(pair.next.Unpruned, name)
			s.leave("remove", about(node.ID, false), "attribute", words(name))
		}
	}
}
