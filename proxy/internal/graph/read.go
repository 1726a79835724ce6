package graph

import (
	"fmt"
	"slices"
	"strings"

	"boardwise/core/knowledge"
)

// Links are read first, with only the names of their ends, so that each node crosses the wire once.
const (
	linkColumns = ` WITH DISTINCT r WITH r, startNode(r) AS a, endNode(r) AS b
RETURN labels(a), a.id, labels(b), b.id, type(r), properties(r), elementId(r)`
	nodeColumns = " RETURN labels(n), n.id, properties(n), elementId(n)"
	nameColumns = " RETURN labels(n), n.id, n {.id, .name, .full_name}, elementId(n)"

	// Without the WITH, the planner may scan every link of the type instead of using the index.
	linksOfProcesses = `MATCH (n:BusinessProcess) WHERE n.id IN $given.ids WITH DISTINCT n
MATCH (n)-[r:CONTAINS|HAS_STEP|PARTICIPATES_IN]-()` + linkColumns
	linksOfDocuments = `MATCH (n:BusinessEntity) WHERE n.id IN $given.ids WITH DISTINCT n
MATCH (n)-[r:HAS_ATTRIBUTE]->()` + linkColumns
	linksOfGroups = "MATCH (:ProcessGroup)-[r:CONTAINS]->(:BusinessProcess)" + linkColumns
)

var (
	stepLabels = []string{knowledge.LabelStep, knowledge.LabelDecision}

	linksOfSteps = union("MATCH (n:%s) WHERE n.id IN $given.ids RETURN n", stepLabels...) + " MATCH (n)-[r]-()" + linkColumns
	nodesByID    = union("MATCH (n:%[1]s) WHERE n.id IN $given.%[1]s RETURN n", labels...) + nodeColumns
	directory    = union("MATCH (n:%s) RETURN n",
		knowledge.LabelGroup, knowledge.LabelProcess, knowledge.LabelRole, knowledge.LabelDocument, knowledge.LabelRule) + nameColumns
)

func union(pattern string, labels ...string) string {
	parts := make([]string, len(labels))
	for i, label := range labels {
		parts[i] = fmt.Sprintf(pattern, label)
	}
	return "CALL {\n" + strings.Join(parts, "\nUNION ALL ") + "\n}"
}

// read answers with at most six statements.
func (tx *transaction) read(query knowledge.Query) (*knowledge.View, error) {
	found := newFindings()
	var err error
	ask := func(add func(row []any), statement string, given map[string]any) {
		if err != nil {
			return
		}
		var rows [][]any
		rows, err = tx.run(statement, given)
		for _, row := range rows {
			add(row)
		}
	}
	follow := func(statement string, ids []string) {
		if len(ids) > 0 {
			ask(found.addLink, statement, map[string]any{"ids": ids})
		}
	}
	askedOrLinked := func(labels ...string) []string {
		return slices.Compact(slices.Sorted(slices.Values(slices.Concat(query.IDs, found.linkedIDs(labels...)))))
	}

	follow(linksOfProcesses, query.Processes)
	follow(linksOfSteps, askedOrLinked(stepLabels...))
	follow(linksOfDocuments, askedOrLinked(knowledge.LabelDocument))
	if len(query.IDs)+len(query.Processes) > 0 {
		ids := map[string]any{}
		for _, label := range labels {
			ids[label] = askedOrLinked(label)
		}
		ids[knowledge.LabelProcess] = append(askedOrLinked(knowledge.LabelProcess), query.Processes...)
		ask(found.addNode, nodesByID, ids)
	}
	if query.Directory {
		ask(found.addNode, directory, nil)
		ask(found.addLink, linksOfGroups, nil)
	}
	if err != nil {
		return nil, err
	}
	return found.view(), nil
}
