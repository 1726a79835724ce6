package graph

import (
	"fmt"
	"maps"
	"slices"

	"boardwise/core/knowledge"
	"boardwise/core/message"
)

// Cypher takes no label or link type as a parameter, so there is a statement for each one in use.
const (
	eachRow  = "UNWIND $given.rows AS row "
	bothEnds = eachRow + "MATCH (a:%[1]s {id: row.from}) WITH row, a MATCH (b:%[3]s {id: row.to}) WITH row, a, b "
	sameLink = "MATCH (a)-[r:%[2]s]->(b) WHERE coalesce(r.label, '') = coalesce(row.properties.label, '') "

	removeLinks = bothEnds + sameLink + "DELETE r"
	removeNodes = eachRow + "MATCH (n:%s {id: row.id}) DETACH DELETE n"
	putNodes    = eachRow + `MERGE (n:%s {id: row.id}) ON CREATE SET n.created = datetime()
SET n += row.properties, n.updated = datetime()`
	putLinks = bothEnds + "OPTIONAL " + sameLink + `SET r += row.properties
FOREACH (missing IN CASE WHEN r IS NULL THEN [1] ELSE [] END | CREATE (a)-[made:%[2]s]->(b) SET made += row.properties)
RETURN count(DISTINCT row.number)`
)

// batches holds the rows of each statement.
type batches map[string][]map[string]any

func (tx *transaction) write(writes knowledge.Writes) error {
	if err := checkSchema(writes); err != nil {
		return err
	}
	deleted := make([]knowledge.Node, len(writes.Delete))
	for i, ref := range writes.Delete {
		deleted[i].Ref = ref
	}
	for _, stage := range []batches{
		linkBatches(removeLinks, writes.Unlink), nodeBatches(removeNodes, deleted),
		nodeBatches(putNodes, writes.Put), linkBatches(putLinks, writes.Link),
	} {
		for _, statement := range slices.Sorted(maps.Keys(stage)) {
			counted, err := tx.run(statement, map[string]any{"rows": stage[statement]})
			if err != nil {
				return err
			}
			// Other tools do not take our lock, and may have deleted a node since it was read.
			if len(counted) > 0 && counted[0][0] != int64(len(stage[statement])) {
				return failed(message.Fail("graph.node-gone", nil))
			}
		}
	}
	return nil
}

func nodeBatches(pattern string, nodes []knowledge.Node) batches {
	all := batches{}
	for _, node := range nodes {
		statement := fmt.Sprintf(pattern, node.Label)
		all[statement] = append(all[statement], map[string]any{"id": node.ID, "properties": copyOf(node.Properties)})
	}
	return all
}

// linkBatches merges repeats, because a statement does not see the links that it makes.
func linkBatches(pattern string, links []knowledge.Link) batches {
	all := batches{}
	properties := map[linkKey]map[string]any{}
	for i, link := range links {
		key := keyOf(link)
		if earlier, repeated := properties[key]; repeated {
			maps.Copy(earlier, link.Properties)
			continue
		}
		properties[key] = copyOf(link.Properties)
		statement := fmt.Sprintf(pattern, link.From.Label, link.Type, link.To.Label)
		all[statement] = append(all[statement], map[string]any{"number": i, "from": link.From.ID, "to": link.To.ID, "properties": properties[key]})
	}
	return all
}

// copyOf is never nil, which Cypher would refuse.
func copyOf(properties map[string]any) map[string]any {
	result := make(map[string]any, len(properties))
	maps.Copy(result, properties)
	return result
}

// checkSchema makes sure that only the schema's own words get into a statement.
func checkSchema(writes knowledge.Writes) error {
	var foreign []string
	check := func(known []string, word string) {
		if !slices.Contains(known, word) {
			foreign = append(foreign, word)
		}
	}
	for _, ref := range writes.Delete {
		check(labels, ref.Label)
	}
	for _, node := range writes.Put {
		check(labels, node.Label)
	}
	for _, link := range slices.Concat(writes.Unlink, writes.Link) {
		check(labels, link.From.Label)
		check(linkTypes, link.Type)
		check(labels, link.To.Label)
	}
	if len(foreign) > 0 {
		return failed(message.Fail("graph.outside-schema", message.Args{"name": foreign[0]}))
	}
	return nil
}
