// Package tidy lays a board out as an import would, by editing the elements that are there.
package tidy

import (
	"time"

	"boardwise/core/message"
	"boardwise/core/process"
	"boardwise/core/scene"
)

// Options gives what the few new elements need: a repeated document, or a lane for unassigned steps.
type Options struct {
	Now  time.Time
	Lang message.Lang
}

const diagramGap = 100

// Run returns the edit that tidies a board; it has no elements if the board is tidy already. The scene
// is not changed. Run fails if the board has no process.
func Run(s *scene.Scene, options Options) (scene.Delta, error) {
	b := survey(s, options)
	if !b.hasProcess() {
		return scene.Delta{}, message.Fail("tidy.no-process", nil)
	}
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
	return b.delta(), nil
}

func (b *board) hasProcess() bool {
	for _, link := range b.Links {
		if link.Kind == process.Flow || link.Kind == process.PerformedBy {
			return true
		}
	}
	return false
}
