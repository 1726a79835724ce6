//go:build js && wasm

// Command import is the WebAssembly module that turns documents into boards.
package main

import (
	"boardwise/wasm/internal/bridge"
	"boardwise/wasm/internal/importing"
)

func main() { bridge.Serve(importing.Module()) }
