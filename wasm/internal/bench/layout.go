//go:build js && wasm

package main

import (
	"boardwise/core/draw"
	"boardwise/core/process"
	"boardwise/wasm/internal/rpc"
)

// drawProcess lays a process out and draws it, as an import does. It counts the nodes that were drawn.
func drawProcess(_ rpc.Call, p process.Process) (int, error) {
	return len(draw.Elements([]*process.Process{&p}, draw.Options{}).IDs), nil
}
