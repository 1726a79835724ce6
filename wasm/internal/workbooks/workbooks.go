// Package workbooks is the workbook module's methods.
package workbooks

import (
	"boardwise/core/document/xlsx"
	"boardwise/core/export/grid"
	"boardwise/core/export/workbook"
	"boardwise/wasm/internal/handover"
	"boardwise/wasm/internal/rpc"
)

type params struct {
	Name      string `json:"name"`
	AsProcess bool   `json:"asProcess"`
}

// Module returns the methods.
func Module() rpc.Module { return rpc.Module{"read": rpc.Handle(run), "write": rpc.Handle(write)} }

func write(_ rpc.Call, sheets []grid.Sheet) ([]byte, error) { return workbook.Write(sheets) }

func run(call rpc.Call, p params) (handover.Document, error) {
	read := xlsx.Read
	if p.AsProcess {
		read = xlsx.ReadSteps
	}
	doc, err := read(p.Name, call.Data, func(done, total int) {
		call.Progress(rpc.Progress{Stage: "reading", Done: done, Total: total})
	})
	if err != nil {
		return handover.Document{}, err
	}
	return handover.Pack(doc), nil
}
