package knowledge

import (
	"regexp"
	"slices"

	"boardwise/core/process"
	"boardwise/core/recognize"
)

var (
	processInName = regexp.MustCompile(`(?:^|[^A-Za-z0-9])(BP-\d+)`)
	processInID   = regexp.MustCompile(`^(.+)-[A-Z]+\d+$`)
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
		if found := processInID.FindStringSubmatch(node.GraphID); found != nil && node.Kind.InFlow() && comparedWithGraph(node) {
			v := vote{board.Shapes[node.ID].Diagram, found[1]}
			if votes[v]++; votes[v] > votes[leaders[v.diagram]] {
				leaders[v.diagram] = v
			}
		}
	}
	for _, leader := range leaders {
		ids = append(ids, leader.process)
	}
	if found := processInName.FindStringSubmatch(name); found != nil {
		ids = append(ids, found[1])
	}
	slices.Sort(ids)
	return slices.Compact(ids)
}
