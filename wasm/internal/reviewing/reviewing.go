// Package reviewing is the guided review's methods, which the import module serves.
package reviewing

import (
	"boardwise/core/document"
	"boardwise/core/document/read"
	"boardwise/core/review"
	"boardwise/wasm/internal/rpc"
)

type startParams struct {
	World   world           `json:"world"`
	Opening review.Opening  `json:"opening"`
	Project *review.Project `json:"project,omitempty"`
}

type nextParams struct {
	World world  `json:"world"`
	State string `json:"state"`
	// Answer is left out to ask where the review stands, on the board as it is now.
	Answer *review.Answer `json:"answer,omitempty"`
}

type findParams struct {
	Reviews []review.Summary `json:"reviews"`
	Topic   string           `json:"topic"`
	Board   string           `json:"board"`
}

type readParams struct {
	Name string `json:"name"`
}

// Module returns the methods.
func Module() rpc.Module {
	k := &kept{}
	return rpc.Module{
		"startReview": rpc.Handle(k.start), "continueReview": rpc.Handle(k.next), "findReview": rpc.Handle(find),
		"graphQuery": rpc.Handle(graphQuery), "readDocument": rpc.Handle(readDocument),
	}
}

func (k *kept) start(call rpc.Call, p startParams) (review.Turn, error) {
	w, err := k.unpack(p.World, call.Lang)
	if err != nil {
		return review.Turn{}, err
	}
	w.Project = p.Project
	return value(review.Start(p.Opening, w))
}

func (k *kept) next(call rpc.Call, p nextParams) (review.Turn, error) {
	w, err := k.unpack(p.World, call.Lang)
	if err != nil {
		return review.Turn{}, err
	}
	if p.Answer == nil {
		return value(review.Resume(p.State, w))
	}
	return value(review.Next(p.State, *p.Answer, w))
}

func find(_ rpc.Call, p findParams) (string, error) {
	return review.Unfinished(p.Reviews, p.Topic, p.Board), nil
}

func readDocument(call rpc.Call, p readParams) (document.Document, error) {
	return value(read.Document(p.Name, call.Data, nil))
}

// value spares the page a result that its type says may be null.
func value[T any](result *T, err error) (none T, _ error) {
	if err != nil {
		return none, err
	}
	return *result, nil
}
