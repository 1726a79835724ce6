package knowledge

import (
	"regexp"
	"slices"

	"boardwise/core/process"
	"boardwise/core/recognize"
)

var (
	processInName = regexp.MustCompile(`(?:^|[^A-Za-z0-9])(BP-\d+)`)
	processInID   = regexp.MustCompile(`^(BP-\d+)-`)
)

// QueryFor asks for all that Compare needs of the board with this name. It is nil if nothing is synced.
func QueryFor(board *recognize.Board, name string) *Query {
	var q Query
	for i := range board.Nodes {
		node := &board.Nodes[i]
		if !comparedWithGraph(node) {
			continue
		}
		q.IDs = append(q.IDs, node.GraphID)
		if found := processInID.FindStringSubmatch(node.GraphID); found != nil && node.Kind.InFlow() {
			q.Processes = append(q.Processes, found[1])
		}
	}
	if q.IDs == nil {
		return nil
	}
	if found := processInName.FindStringSubmatch(name); found != nil {
		q.Processes = append(q.Processes, found[1])
	}
	slices.Sort(q.IDs)
	slices.Sort(q.Processes)
	return &Query{IDs: slices.Compact(q.IDs), Processes: slices.Compact(q.Processes)}
}

func comparedWithGraph(node *process.Node) bool {
	return node.Synced && node.GraphID != "" && node.Kind != process.Gateway && node.Kind != process.Event && node.Kind != process.Note
}
