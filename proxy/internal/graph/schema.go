package graph

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/neo4j/neo4j-go-driver/v5/neo4j"

	"boardwise/core/knowledge"
)

var (
	ownLabels = []string{
		knowledge.LabelGroup, knowledge.LabelProcess, knowledge.LabelStep, knowledge.LabelDocument,
		knowledge.LabelAttribute, knowledge.LabelRole, knowledge.LabelRule,
	}
	// A node with several of these labels goes by the first.
	labels    = slices.Concat(ownLabels, []string{knowledge.LabelDecision})
	linkTypes = []string{
		knowledge.Contains, knowledge.HasStep, knowledge.NextStep, knowledge.PerformedBy, knowledge.Reads, knowledge.Produces,
		knowledge.Modifies, knowledge.HasAttribute, knowledge.ParticipatesIn, knowledge.AppliesAtStep,
	}
)

// spareLabel has the constraint that the lock needs, in a graph where none of our labels can have one.
const spareLabel = "BoardwiseLock"

const listIndexes = `SHOW INDEXES YIELD type, entityType, labelsOrTypes, properties, owningConstraint, state
WHERE type = 'RANGE' AND entityType = 'NODE' AND properties = ['id'] AND state = 'ONLINE'
RETURN labelsOrTypes[0], owningConstraint IS NOT NULL`

// lockStatement makes writers take turns. Creating a node under a uniqueness constraint locks its id
// until the transaction ends, even when the node is deleted at once; one constrained label is enough.
// Where there is none and the user may not make one, the write lock on the first group serves.
func lockStatement(labels []string) string {
	return "CREATE (lock:" + strings.Join(labels, ":") + ` {id: 'boardwise-lock'}) DELETE lock
WITH count(*) AS locked
MATCH (g:ProcessGroup) WHERE g.id <> 'boardwise-lock' WITH g ORDER BY g.id LIMIT 1 SET g.id = g.id`
}

// prepare indexes the ids that have no index, as far as the data and the user's rights allow, and returns
// the statement that takes the lock. Nothing is remembered, as the database may be replaced at any time.
func (db *DB) prepare(ctx context.Context) (lock string, err error) {
	unique, err := db.indexedLabels(ctx)
	if err != nil {
		return "", err
	}
	for _, label := range labels {
		if _, indexed := unique[label]; !indexed {
			if unique[label], err = db.index(ctx, label); err != nil {
				return "", err
			}
		}
	}
	if !unique[spareLabel] && !slices.ContainsFunc(ownLabels, func(label string) bool { return unique[label] }) {
		if _, err = db.constrain(ctx, spareLabel); err != nil {
			return "", err
		}
		// A refusal may only mean that another writer was making it too.
		if unique, err = db.indexedLabels(ctx); err != nil {
			return "", err
		}
	}
	if unique[spareLabel] {
		return lockStatement(slices.Concat(ownLabels, []string{spareLabel})), nil
	}
	return lockStatement(ownLabels), nil
}

// indexedLabels has an entry for each label whose ids are indexed: whether they must be unique.
func (db *DB) indexedLabels(ctx context.Context) (map[string]bool, error) {
	unique := map[string]bool{}
	_, err := db.ifAllowed(ctx, func(tx *transaction) error {
		rows, err := tx.run(listIndexes, nil)
		for _, row := range rows {
			label, _ := row[0].(string)
			unique[label] = row[1] == true
		}
		return err
	})
	return unique, err
}

// index falls back on a plain index where ids repeat. Other tools' decisions are not ours to constrain.
func (db *DB) index(ctx context.Context, label string) (unique bool, err error) {
	if slices.Contains(ownLabels, label) {
		if unique, err = db.constrain(ctx, label); unique || err != nil {
			return unique, err
		}
	}
	_, err = db.define(ctx, "CREATE INDEX boardwise_%[1]s_id IF NOT EXISTS FOR (n:%[1]s) ON (n.id)", label)
	return false, err
}

func (db *DB) constrain(ctx context.Context, label string) (done bool, err error) {
	return db.define(ctx, "CREATE CONSTRAINT boardwise_%[1]s_unique_id IF NOT EXISTS FOR (n:%[1]s) REQUIRE n.id IS UNIQUE", label)
}

func (db *DB) define(ctx context.Context, pattern, label string) (done bool, err error) {
	return db.ifAllowed(ctx, func(tx *transaction) error {
		if _, err := tx.run(fmt.Sprintf(pattern, label), nil); err != nil {
			return err
		}
		return tx.commit()
	})
}

// ifAllowed takes the server's refusal for an answer.
func (db *DB) ifAllowed(ctx context.Context, work func(*transaction) error) (done bool, err error) {
	err = db.transact(ctx, neo4j.AccessModeWrite, db.writing, work)
	if refusalIn(err) != nil {
		return false, nil
	}
	return err == nil, err
}
