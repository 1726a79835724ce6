// Package tidy lays a board out as an import would, by editing the elements that are there.
package tidy

import (
	"maps"
	"slices"
	"time"

	"boardwise/core/message"
	"boardwise/core/process"
	"boardwise/core/recognize"
	"boardwise/core/scene"
)

// Options gives what the few new elements need: a repeated document, or a lane for unassigned steps.
type Options struct {
	Now  time.Time
	Lang message.Lang
}

const diagramGap = 100

// Run returns the edit that tidies a board; it has no elements if the board is tidy already. The scene
// is not changed. Run fails if the board has no process, or would be read as another one afterwards.
func Run(s *scene.Scene, options Options) (scene.Delta, error) {
	read := recognize.Scene(s)
	if !slices.ContainsFunc(read.Links, func(link process.Link) bool { return link.Kind == process.Flow || link.Kind == process.PerformedBy }) {
		return scene.Delta{}, message.Fail("tidy.no-process", nil)
	}
	// Untyped shapes are told from legends by their size, so a sketch may have to keep its sizes.
	for _, keepSizes := range []bool{false, true} {
		delta := survey(s, *read, options, keepSizes).tidy()
		after := *s
		if err := after.Apply(delta); err != nil {
			return scene.Delta{}, err
		}
		if maps.Equal(facts(read), facts(recognize.Scene(&after))) {
			return delta, nil
		}
	}
	return scene.Delta{}, message.Fail("tidy.unsafe", nil)
}

func (b *board) tidy() scene.Delta {
	diagrams := b.diagrams()
	b.findTitles(diagrams)
	var taken []scene.Box
	for _, d := range diagrams {
		d.layOut()
		taken = append(taken, d.settle(taken))
		d.drawLanes()
		d.drawShapes()
	}
	b.clearTheWay(diagrams, taken)
	b.reconnect()
	return b.delta()
}

// facts are what tidying must not change: the nodes, the arrows' meanings, and who performs each step.
func facts(b *recognize.Board) map[process.Link]bool {
	all, index := map[process.Link]bool{}, b.Index()
	for _, node := range b.Nodes {
		all[process.Link{ID: node.ID, From: string(node.Kind), Label: node.Label}] = true
	}
	for _, link := range b.Links {
		if link.ID != "" || index.Node(link.From).Kind == process.Step {
			all[link] = true
		}
	}
	return all
}
