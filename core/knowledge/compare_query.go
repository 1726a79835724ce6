package knowledge

import (
	"slices"
	"strings"

	"boardwise/core/process"
	"boardwise/core/recognize"
)

// QueryFor asks for all that Compare needs of the board with this name. It is nil if nothing is synced.
func QueryFor(board *recognize.Board, name string) *Query {
	var ids []string
	for i := range board.Nodes {
		if node := &board.Nodes[i]; comparedWithGraph(node) {
			ids = append(ids, node.GraphID)
		}
	}
	if ids == nil {
		return nil
	}
	slices.Sort(ids)
	return &Query{IDs: slices.Compact(ids), Processes: processesOf(board, name)}
}

func comparedWithGraph(node *process.Node) bool {
	return node.Synced && node.GraphID != "" && labelOfKind[node.Kind] != ""
}

// processesOf returns the process in the board's name and, for each diagram, the one that most of its steps'
// ids name: a step pasted from another board does not bring its whole process.
func processesOf(board *recognize.Board, name string) (ids []string) {
	type vote struct {
		diagram int
		process string
	}
	votes, leaders := map[vote]int{}, map[int]vote{}
	for i := range board.Nodes {
		node := &board.Nodes[i]
		if found := processInID(node.GraphID); found != "" && node.Kind.InFlow() && comparedWithGraph(node) {
			v := vote{board.Shapes[node.ID].Diagram, found}
			if votes[v]++; votes[v] > votes[leaders[v.diagram]] {
				leaders[v.diagram] = v
			}
		}
	}
	for _, leader := range leaders {
		ids = append(ids, leader.process)
	}
	if found := processInName(name); found != "" {
		ids = append(ids, found)
	}
	slices.Sort(ids)
	return slices.Compact(ids)
}

const (
	digits   = "0123456789"
	capitals = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
)

// processInName finds the "BP-12" that starts a word of a board's name. It is empty if there is none.
func processInName(name string) string {
	const prefix = "BP-"
	for at := range len(name) {
		rest, found := strings.CutPrefix(name[at:], prefix)
		if !found || at > 0 && strings.ContainsAny(name[at-1:at], digits+capitals+strings.ToLower(capitals)) {
			continue
		}
		if after := strings.TrimLeft(rest, digits); after != rest {
			return name[at : len(name)-len(after)]
		}
	}
	return ""
}

// processInID gives the "BP-12" of "BP-12-S3". It is empty for an id of another form.
func processInID(id string) string {
	unnumbered := strings.TrimRight(id, digits)
	stem := strings.TrimRight(unnumbered, capitals)
	if owner, found := strings.CutSuffix(stem, "-"); found && unnumbered != id && stem != unnumbered {
		return owner
	}
	return ""
}
