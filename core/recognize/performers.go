package recognize

import (
	"slices"
	"strings"

	"boardwise/core/message"
	"boardwise/core/process"
)

// readFurtherPerformers reads the notes that name a step's performers beyond its lane's. A name counts if
// a role of the same diagram has it.
func (b *Board) readFurtherPerformers(nodes []*figure) {
	lists := performerLists(nodes)
	if len(lists) == 0 {
		return
	}
	roles := map[diagramRole]string{}
	for _, f := range nodes {
		if f.kind == process.Role {
			roles[diagramRole{b.Shapes[f.ID].Diagram, strings.ToLower(f.name)}] = f.ID
		}
	}
	index := b.Index()
	for _, about := range b.Links {
		if about.Kind != process.AttachedTo || lists[about.From] == "" || !index.Node(about.To).Kind.InFlow() {
			continue
		}
		step := b.Shapes[about.To]
		step.PerformerNote = about.From
		for _, role := range rolesIn(lists[about.From], step.Diagram, roles) {
			if !slices.ContainsFunc(index.Out(about.To, process.PerformedBy), func(link *process.Link) bool { return link.To == role }) {
				b.Links = append(b.Links, process.Link{Kind: process.PerformedBy, From: about.To, To: role})
			}
		}
	}
}

// performerLists returns the names in each such note, by its id.
func performerLists(nodes []*figure) map[string]string {
	lists := map[string]string{}
	for _, lang := range []message.Lang{message.English, message.Russian} {
		opening := ""
		for _, f := range nodes {
			if f.kind != process.Note {
				continue
			}
			if opening == "" {
				opening = lang.Text("draw.also-performed-by", message.Args{"roles": ""})
			}
			if list, ok := strings.CutPrefix(f.name, opening); ok {
				lists[f.ID] = list
			}
		}
	}
	return lists
}

type diagramRole struct {
	diagram int
	name    string
}

// rolesIn takes the longest names that fit, as a name may have commas of its own.
func rolesIn(list string, diagram int, roles map[diagramRole]string) (ids []string) {
	const separator, mostParts = ", ", 8
	for parts := strings.Split(strings.ToLower(list), separator); len(parts) > 0; {
		taken := 1
		for n := min(len(parts), mostParts); n > 0; n-- {
			if id := roles[diagramRole{diagram, strings.Join(parts[:n], separator)}]; id != "" {
				ids, taken = append(ids, id), n
				break
			}
		}
		parts = parts[taken:]
	}
	return ids
}
