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

// part comes with the next elements of a whole scene as the call's data. A scene is sent in parts so that
// the module decodes one while the page encodes the next.
type part struct {
	// Channel tells the page's boards apart. The module keeps the one whose first part came last.
	Channel int `json:"channel"`
	// First forgets all that was kept.
	First bool `json:"first"`
}

// params come with the changed elements as the call's data.
type params struct {
	Channel int `json:"channel"`
	// Order, if given, is the new order of the elements. Those that it leaves out are gone.
	Order []stretch `json:"order,omitempty"`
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
	// Nodes has each kind's nodes, unless they are the same as last time.
	Nodes map[process.Kind][]node `json:"nodes"`
	// Snapshot is for the page to store, if it said that it would.
	Snapshot string `json:"snapshot,omitempty"`
}

type kept struct {
	channel  int
	scene    *scene.Scene
	previous analysis.Previous
	graph    analysis.Graph
	live     analysis.Live
	sent     sentNodes
}

// Module returns the methods, with no board kept yet.
func Module() rpc.Module {
	var k kept
	var garbage collector
	return rpc.Module{
		"keep": rpc.Handle(func(call rpc.Call, p part) (bool, error) {
			garbage.postpone()
			return k.keep(call, p)
		}),
		"analyze": rpc.Handle(func(call rpc.Call, p params) (*result, error) {
			garbage.postpone()
			defer garbage.collectSoon()
			return k.analyze(call, p)
		}),
	}
}

func (k *kept) holds(channel int) bool { return k.scene != nil && k.channel == channel }

// keep reports false if it does not have the parts before this one.
func (k *kept) keep(call rpc.Call, p part) (bool, error) {
	if p.First {
		*k = kept{channel: p.Channel, scene: scene.New()}
	} else if !k.holds(p.Channel) {
		return false, nil
	}
	if err := k.scene.Append(elementsIn(call.Data)); err != nil {
		*k = kept{}
		return false, err
	}
	return true, nil
}

// analyze returns nil if it does not have the board that the edit was made to.
func (k *kept) analyze(call rpc.Call, p params) (*result, error) {
	if !k.holds(p.Channel) {
		return nil, nil
	}
	if err := follow(k.scene, p, call.Data); err != nil {
		*k = kept{}
		return nil, err
	}
	if p.Previous != nil {
		k.previous = *p.Previous
	}
	if p.Graph != nil {
		k.graph = *p.Graph
	}
	r := &result{Result: *k.live.Run(k.scene, analysis.Request{
		Board: p.Board, File: p.File, Now: p.Now, Lang: call.Lang, Rules: p.Rules,
		Previous: k.previous, Graph: k.graph, SavesSnapshot: p.SavesSnapshot,
	})}
	r.Nodes = k.sent.update(&r.Board.Process)
	if p.SavesSnapshot {
		r.Snapshot = string(diff.TakeRecognized(r.Board, r.Board.Index()).Marshal())
	}
	return r, nil
}
