//go:build js && wasm

// Command bench is the WebAssembly module that runs one stage at a time for web/bench. It is not shipped.
package main

import (
	"runtime"
	"strings"

	"boardwise/core/document/read"
	"boardwise/core/message"
	"boardwise/wasm/internal/analyzing"
	"boardwise/wasm/internal/bridge"
	"boardwise/wasm/internal/importing"
	"boardwise/wasm/internal/rpc"
)

type file struct {
	Name string `json:"name"`
}

func main() {
	message.AddDocuments()
	var a analyser
	analysis := analyzing.Module()
	bridge.Serve(rpc.Module{
		"read": rpc.Handle(readText), "load": rpc.Handle(a.load), "analyse": rpc.Handle(a.analyse), "draw": rpc.Handle(drawProcess),
		"keep": analysis["keep"], "analyze": analysis["analyze"], "board": rpc.Handle(drawBoard), "bpmn": rpc.Handle(exportBPMN), "memory": rpc.Handle(memory),
		"import": importing.Module()["import"],
	})
}

// memory returns the bytes that the module has taken from the browser.
func memory(rpc.Call, struct{}) (uint64, error) {
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return stats.Sys, nil
}

// readText returns a document's text, as the peers do.
func readText(call rpc.Call, f file) (string, error) {
	doc, err := read.Document(f.Name, call.Data, nil)
	if err != nil {
		return "", err
	}
	var lines []string
	for _, block := range doc.Blocks {
		lines = append(lines, block.Text)
		for _, row := range block.Rows {
			lines = append(lines, row...)
		}
	}
	return strings.Join(lines, "\n"), nil
}
