//go:build js && wasm

// Command edit is the WebAssembly module that edits, opens and compares boards.
package main

import (
	"boardwise/wasm/internal/bridge"
	"boardwise/wasm/internal/editing"
)

func main() { bridge.Serve(editing.Module()) }
