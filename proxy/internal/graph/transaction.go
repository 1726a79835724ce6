package graph

import (
	"context"
	"errors"
	"math/rand/v2"
	"time"

	"github.com/neo4j/neo4j-go-driver/v5/neo4j"
)

// limits bound a transaction. A long answer that keeps arriving is not silence.
type limits struct {
	silence, total time.Duration
}

var (
	readLimits = limits{silence: 2500 * time.Millisecond, total: time.Minute}
	// Sync and pull can do nothing without the graph, so they wait for a server that has just started.
	patientLimits = limits{silence: 15 * time.Second, total: time.Minute}
	// A writer also waits for its turn. The server enforces the total too, which frees the lock of a frozen client.
	writeLimits = limits{silence: time.Minute, total: 3 * time.Minute}
)

const maxAttempts = 8

var errSilent = errors.New("the server is silent")

// serverError is a failure of the server or the connection, as opposed to one of the caller's.
type serverError struct{ error }

func (e serverError) Unwrap() error { return e.error }

type transaction struct {
	ctx    context.Context
	driver neo4j.ExplicitTransaction
	heard  func()
}

// transact runs work, which is rolled back unless it commits. What the server calls transient, such as a
// deadlock, is tried again. A lost connection is not: the driver's own retries would delay the report.
func (db *DB) transact(ctx context.Context, mode neo4j.AccessMode, limits limits, work func(*transaction) error) error {
	if db.unusable != nil {
		return db.unusable
	}
	for attempt := 1; ; attempt++ {
		err := db.attempt(ctx, mode, limits, work)
		if refusal := refusalIn(err); refusal == nil || !refusal.IsRetriable() || attempt == maxAttempts {
			return err
		}
		time.Sleep(rand.N(time.Duration(attempt) * 50 * time.Millisecond))
	}
}

func (db *DB) attempt(ctx context.Context, mode neo4j.AccessMode, limits limits, work func(*transaction) error) error {
	ctx, stop := context.WithTimeout(ctx, limits.total)
	defer stop()
	ctx, giveUp := context.WithCancelCause(ctx)
	defer giveUp(nil)
	watchdog := time.AfterFunc(limits.silence, func() { giveUp(errSilent) })
	defer watchdog.Stop()

	session := db.driver.NewSession(ctx, neo4j.SessionConfig{AccessMode: mode, DatabaseName: db.database, FetchSize: neo4j.FetchAll})
	defer session.Close(ctx)
	tx := &transaction{ctx: ctx, heard: func() { watchdog.Reset(limits.silence) }}
	var err error
	if tx.driver, err = session.BeginTransaction(ctx, neo4j.WithTxTimeout(limits.total)); err != nil {
		return tx.blame(err)
	}
	tx.heard()
	return work(tx)
}

// run returns the rows of a statement, in which the values are fields of $given. As parameters of their
// own, lists would have the server plan the statement again for each new order of size.
func (tx *transaction) run(statement string, given map[string]any) ([][]any, error) {
	result, err := tx.driver.Run(tx.ctx, statement, map[string]any{"given": given})
	if err != nil {
		return nil, tx.blame(err)
	}
	var rows [][]any
	for tx.heard(); result.Next(tx.ctx); tx.heard() {
		rows = append(rows, result.Record().Values)
	}
	return rows, tx.blame(result.Err())
}

func (tx *transaction) commit() error {
	return tx.blame(tx.driver.Commit(tx.ctx))
}

func (tx *transaction) blame(err error) error {
	switch {
	case err == nil:
		return nil
	case tx.ctx.Err() != nil:
		return serverError{context.Cause(tx.ctx)}
	}
	return serverError{err}
}
