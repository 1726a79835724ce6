package knowledge

import (
	"slices"
	"strings"

	"boardwise/core/message"
)

// FindProcess returns the id of the process that has this id, or else this name.
func FindProcess(wanted string, read Reader) (string, error) {
	directory, err := read(Query{Directory: true})
	if err != nil {
		return "", err
	}
	var all, named []Node
	for _, node := range directory.Nodes {
		if node.Label != LabelProcess {
			continue
		}
		if folded(node.ID) == folded(wanted) {
			return node.ID, nil
		}
		if all = append(all, node); folded(node.Name()) == folded(wanted) {
			named = append(named, node)
		}
	}
	switch {
	case len(named) == 1:
		return named[0].ID, nil
	case len(named) > 1:
		return "", message.Fail("pull.ambiguous", message.Args{"process": wanted, "processes": processList(named)})
	case len(all) == 0:
		return "", message.Fail("pull.no-processes", nil)
	default:
		return "", message.Fail("pull.unknown", message.Args{"process": wanted, "processes": processList(all)})
	}
}

func processList(processes []Node) string {
	const most = 30
	slices.SortFunc(processes, func(a, b Node) int { return compareIDs(a.ID, b.ID) })
	var lines []string
	for _, node := range processes[:min(len(processes), most)] {
		lines = append(lines, "  "+node.ID+"  "+spaced(node.Name()))
	}
	if len(processes) > most {
		lines = append(lines, "  …")
	}
	return strings.Join(lines, "\n")
}
