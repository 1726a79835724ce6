//go:build js && wasm

// Command analysis is the WebAssembly module that analyses boards.
package main

import (
	"boardwise/wasm/internal/analyzing"
	"boardwise/wasm/internal/bridge"
)

func main() { bridge.Serve(analyzing.Module()) }
