// Package graph reads and writes the knowledge graph in Neo4j. What to read and write is for package
// knowledge to say. Statements hold only the schema's own words; all else travels as parameters.
package graph

import (
	"context"
	"net/url"
	"strings"
	"time"

	"github.com/neo4j/neo4j-go-driver/v5/neo4j"
	"github.com/neo4j/neo4j-go-driver/v5/neo4j/config"

	"boardwise/core/knowledge"
	"boardwise/core/message"
)

// Config says where the graph is. An empty Database is the user's home database.
type Config struct {
	URI, User, Password, Database string
}

// DB is a graph. It is safe for concurrent use, and outlasts restarts of the server.
type DB struct {
	driver                    neo4j.DriverWithContext
	uri, user, database       string
	reading, waiting, writing limits
	unusable                  error
}

// Open connects to nothing yet: whatever is wrong, even a malformed address, shows on first use.
func Open(c Config) *DB {
	db := &DB{uri: c.URI, user: c.User, database: c.Database, reading: readLimits, waiting: patientLimits, writing: writeLimits}
	address, err := url.Parse(c.URI)
	if err == nil && address.Host != "" && !strings.Contains(c.URI, "@") {
		db.driver, err = neo4j.NewDriverWithContext(c.URI, neo4j.BasicAuth(c.User, c.Password, ""), func(c *config.Config) {
			c.UserAgent = "Boardwise"
			c.TelemetryDisabled = true
			c.ConnectionLivenessCheckTimeout = 0 // always: the server may have restarted
		})
	}
	if err != nil || db.driver == nil {
		// The address is not repeated, as it may hold a password.
		db.driver, db.unusable = nil, failed(message.Fail("graph.bad-address", nil))
	}
	return db
}

// Close ends the connections.
func (db *DB) Close() error {
	if db.driver == nil {
		return nil
	}
	ctx, cancel := context.WithTimeout(context.Background(), 200*time.Millisecond)
	defer cancel()
	return db.driver.Close(ctx)
}

// Read answers a query and writes nothing, not even an index. It gives up on a silent server within three seconds.
func (db *DB) Read(ctx context.Context, query knowledge.Query) (*knowledge.View, error) {
	return db.read(ctx, query, db.reading)
}

// ReadPatiently is Read for work that cannot go on without the graph.
func (db *DB) ReadPatiently(ctx context.Context, query knowledge.Query) (*knowledge.View, error) {
	return db.read(ctx, query, db.waiting)
}

func (db *DB) read(ctx context.Context, query knowledge.Query, limits limits) (*knowledge.View, error) {
	var view *knowledge.View
	err := db.transact(ctx, neo4j.AccessModeRead, limits, func(tx *transaction) (err error) {
		view, err = tx.read(query)
		return err
	})
	if err != nil {
		return nil, db.explain(err)
	}
	return view, nil
}

// Update writes what plan returns, in one transaction, or else nothing. An error of plan's is returned as it is.
//
// plan may be called several times, and the last call counts. The first is read-only, and ends the
// update if there is nothing to write. Later ones hold a lock that all Boardwise writers share.
func (db *DB) Update(ctx context.Context, plan func(read knowledge.Reader) (knowledge.Writes, error)) error {
	writes, err := plan(func(query knowledge.Query) (*knowledge.View, error) { return db.ReadPatiently(ctx, query) })
	if err != nil || writes.Empty() {
		return err
	}
	lock, err := db.prepare(ctx)
	if err != nil {
		return db.explain(err)
	}
	return db.explain(db.transact(ctx, neo4j.AccessModeWrite, db.writing, func(tx *transaction) error {
		if _, err := tx.run(lock, nil); err != nil {
			return err
		}
		writes, err := plan(tx.read)
		if err != nil || writes.Empty() {
			return err
		}
		if err := tx.write(writes); err != nil {
			return err
		}
		return tx.commit()
	}))
}
