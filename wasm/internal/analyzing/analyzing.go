// Package analyzing is the analysis module's methods. The module keeps the scene between calls, because
// decoding a large one costs far more than applying an edit.
package analyzing

import (
	"time"

	"boardwise/core/analysis"
	"boardwise/core/diff"
	"boardwise/core/process"
	"boardwise/core/scene"
	"boardwise/wasm/internal/rpc"
)

type params struct {
	// Reset empties the kept scene before the delta is applied.
	Reset bool `json:"reset"`
	scene.Delta
	// Previous, if given, replaces the kept snapshot that changes are counted from.
	Previous *analysis.Previous `json:"previous,omitempty"`
	// Graph, if given, replaces what is kept of the graph.
	Graph *analysis.Graph `json:"graph,omitempty"`

	Board         string            `json:"board"`
	File          string            `json:"file"`
	Now           time.Time         `json:"now"`
	Rules         map[string]string `json:"rules,omitempty"`
	SavesSnapshot bool              `json:"savesSnapshot"`
}

type result struct {
	analysis.Result
	// Nodes has each kind's nodes, if they are not the same as last time. Whole says that there was no last time.
	Nodes map[process.Kind][]node `json:"nodes"`
	Whole bool                    `json:"whole"`
	// Snapshot is for the page to store, if it said that it would.
	Snapshot string `json:"snapshot,omitempty"`
}

type kept struct {
	scene    *scene.Scene
	previous analysis.Previous
	graph    analysis.Graph
	live     analysis.Live
	sent     sentNodes
}

// Module returns the methods, over an empty scene of their own.
func Module() rpc.Module {
	k := &kept{scene: scene.New()}
	return rpc.Module{"analyze": rpc.Handle(k.analyze)}
}

func (k *kept) analyze(call rpc.Call, p params) (result, error) {
	if p.Reset {
		*k = kept{scene: scene.New()}
	}
	if err := k.scene.Apply(p.Delta); err != nil {
		return result{}, err
	}
	if p.Previous != nil {
		k.previous = *p.Previous
	}
	if p.Graph != nil {
		k.graph = *p.Graph
	}
	r := result{Result: *k.live.Run(k.scene, analysis.Request{
		Board: p.Board, File: p.File, Now: p.Now, Lang: call.Lang, Rules: p.Rules,
		Previous: k.previous, Graph: k.graph, SavesSnapshot: p.SavesSnapshot,
	})}
	r.Nodes, r.Whole = k.sent.update(&r.Board.Process), p.Reset
	if p.SavesSnapshot {
		r.Snapshot = string(diff.TakeRecognized(k.scene, r.Board).Marshal())
	}
	return r, nil
}
