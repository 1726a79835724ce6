// Package syncing carries out a sync, for the command and the API alike: the core's plan in one
// transaction, then the board's sync state.
package syncing

import (
	"context"
	"time"

	"boardwise/core/diff"
	"boardwise/core/knowledge"
	"boardwise/core/message"
	"boardwise/core/scene"
	"boardwise/proxy/internal/store"
)

// Catalogue keys of the failures that callers tell apart.
const (
	NotConfigured = "graph.not-configured"
	PlanChanged   = "sync-command.plan-changed"
)

// Graph is the knowledge graph. graph.DB documents each method.
type Graph interface {
	Read(ctx context.Context, query knowledge.Query) (*knowledge.View, error)
	ReadPatiently(ctx context.Context, query knowledge.Query) (*knowledge.View, error)
	Update(ctx context.Context, plan func(read knowledge.Reader) (knowledge.Writes, error)) error
}

// States keeps each board's sync state. store.Folder documents each method.
type States interface {
	LastSync(board string) (store.LastSync, error)
	RecordSync(board, hash string, now time.Time) error
	RecordFailedSync(board string) error
}

// Options are the analyst's choices.
type Options struct {
	Process string `json:"process"`
	Group   string `json:"group"`
	Force   bool   `json:"force"`
	Prune   bool   `json:"prune"`
	DryRun  bool   `json:"dryRun"`
	// Digest, if given, is that of the plan that the analyst saw. No other plan is applied.
	Digest string `json:"digest"`
}

// Job is one sync of one board.
type Job struct {
	Options
	Board string
	// Scene is stamped if the plan is applied.
	Scene  *scene.Scene
	Lang   message.Lang
	Graph  Graph
	States States
	Now    func() time.Time
	// Save, if set, puts the marks on the stored board once the graph has committed.
	Save func([]knowledge.Mark) error
}

// Result is the plan, and whether the graph now holds it.
type Result struct {
	Plan     *knowledge.Plan `json:"plan"`
	Markdown string          `json:"markdown"`
	Applied  bool            `json:"applied"`
}

// Run syncs the board. A plan that conflicts stop is returned unapplied, with no error.
func (j Job) Run(ctx context.Context) (*Result, error) {
	last, err := j.States.LastSync(j.Board)
	if err != nil {
		return nil, err
	}
	var plan *knowledge.Plan
	if j.DryRun {
		plan, err = j.plan(last, func(query knowledge.Query) (*knowledge.View, error) { return j.Graph.ReadPatiently(ctx, query) })
	} else {
		plan, err = j.apply(ctx, last)
		if err != nil && !store.Is(err, PlanChanged) || err == nil && plan.Blocked() {
			_ = j.States.RecordFailedSync(j.Board) // the analyst needs the sync's own failure more
		}
	}
	if err != nil {
		return nil, err
	}
	applied := !j.DryRun && !plan.Blocked()
	return &Result{Plan: plan, Markdown: plan.Markdown(j.Lang, applied), Applied: applied}, nil
}

func (j Job) plan(last store.LastSync, read knowledge.Reader) (*knowledge.Plan, error) {
	return knowledge.PlanSync(j.Scene, knowledge.Request{
		Board: j.Board, Process: j.Process, Group: j.Group, Force: j.Force, Prune: j.Prune, LastSynced: last.At, Lang: j.Lang,
	}, read)
}

// apply plans inside the transaction, because new ids are safe only under its lock.
func (j Job) apply(ctx context.Context, last store.LastSync) (plan *knowledge.Plan, err error) {
	err = j.Graph.Update(ctx, func(read knowledge.Reader) (knowledge.Writes, error) {
		var err error
		if plan, err = j.plan(last, read); err != nil {
			return knowledge.Writes{}, err
		}
		if j.Digest != "" && j.Digest != plan.Digest {
			return knowledge.Writes{}, message.Fail(PlanChanged, message.Args{"board": j.Board})
		}
		return plan.Writes, nil
	})
	if err != nil || plan.Blocked() {
		return plan, err
	}
	if err := j.record(plan, last); err != nil {
		return nil, message.Fail("sync-command.not-recorded", message.Args{"cause": err})
	}
	return plan, nil
}

// record hashes the scene that was synced, so that edits made meanwhile count as changes since.
func (j Job) record(plan *knowledge.Plan, last store.LastSync) error {
	if j.Save != nil {
		if err := j.Save(plan.Marks); err != nil {
			return err
		}
	}
	if err := j.Scene.Apply(knowledge.Stamp(j.Scene, plan.Marks)); err != nil {
		return err
	}
	hash, err := diff.ContentHash(j.Board, j.Scene.Marshal())
	if err != nil || plan.Writes.Empty() && hash == last.Hash && !last.FailedSince {
		return err
	}
	return j.States.RecordSync(j.Board, hash, j.Now())
}
