//go:build js && wasm

// Command import is the WebAssembly module that turns documents into boards.
package main

import (
	"boardwise/core/message"
	"boardwise/wasm/internal/bridge"
	"boardwise/wasm/internal/importing"
)

func main() {
	message.AddDocuments()
	message.AddReview()
	bridge.Serve(importing.Module())
}
