//go:build js && wasm

package main

import (
	"encoding/json"

	"boardwise/core/draw"
	"boardwise/core/export"
	"boardwise/core/process"
	"boardwise/core/review"
	"boardwise/core/scene"
	"boardwise/wasm/internal/rpc"
)

// drawBoard returns the elements of a process, as an import draws them.
func drawBoard(_ rpc.Call, p process.Process) ([]json.RawMessage, error) {
	return draw.Elements([]*process.Process{&p}, draw.Options{}).Elements, nil
}

// exportBPMN gives a peer the same process.
func exportBPMN(call rpc.Call, elements []json.RawMessage) (string, error) {
	board := scene.New()
	if err := board.Append(elements); err != nil {
		return "", err
	}
	file, err := export.Run(export.Request{Format: export.BPMN, World: review.World{Board: board, BoardName: "bench", Lang: call.Lang}})
	if err != nil {
		return "", err
	}
	return string(file.Data), nil
}
