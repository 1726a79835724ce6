//go:build js && wasm

// Command workbook is the WebAssembly module that reads and writes Excel workbooks, kept apart for its size.
package main

import (
	"boardwise/core/message"
	"boardwise/wasm/internal/bridge"
	"boardwise/wasm/internal/workbooks"
)

func main() {
	message.AddDocuments()
	bridge.Serve(workbooks.Module())
}
