package main

import (
	"context"

	"boardwise/core/analysis"
	"boardwise/core/knowledge"
	"boardwise/core/message"
	"boardwise/core/recognize"
	"boardwise/core/scene"
	"boardwise/proxy/internal/graph"
	"boardwise/proxy/internal/syncing"
)

// needGraph stops a command that can do nothing without one.
func (env *environment) needGraph() error {
	if env.graph == nil {
		return message.Fail(syncing.NotConfigured, nil)
	}
	return nil
}

func (env *environment) readGraph(query knowledge.Query) (*knowledge.View, error) {
	return env.graph.ReadPatiently(context.Background(), query)
}

// graphFor asks the graph about a board. A failure is a part of the analysis, not the end of it.
func (env *environment) graphFor(drawing *scene.Scene, board string) analysis.Graph {
	if env.graph == nil {
		return analysis.Graph{}
	}
	query := knowledge.QueryFor(recognize.Scene(drawing), board)
	if query == nil {
		return analysis.Graph{Status: analysis.GraphRead, View: &knowledge.View{}}
	}
	view, err := env.graph.Read(context.Background(), *query)
	if err != nil {
		return analysis.Graph{Status: analysis.GraphUnreachable, Cause: graph.CauseOf(err), Detail: env.lang.Explain(err)}
	}
	return analysis.Graph{Status: analysis.GraphRead, View: view, Asked: *query}
}
