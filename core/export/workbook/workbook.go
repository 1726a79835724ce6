// Package workbook writes an export's sheets as an XLSX file.
package workbook

import (
	"errors"

	"github.com/xuri/excelize/v2"

	"boardwise/core/export/grid"
	"boardwise/core/message"
)

// Write returns the file. The same sheets give the same bytes.
func Write(sheets []grid.Sheet) ([]byte, error) {
	file := excelize.NewFile()
	data, err := write(file, sheets)
	if err = errors.Join(err, file.Close()); err != nil {
		return nil, message.Fail("workbook.not-written", message.Args{"cause": err.Error()})
	}
	return data, nil
}

func write(file *excelize.File, sheets []grid.Sheet) ([]byte, error) {
	w := &writer{file: file}
	w.defineStyles()
	w.check(file.SetDocProps(&excelize.DocProperties{Creator: "Boardwise"}))
	for i, sheet := range sheets {
		if len(sheet.Columns) > excelize.MaxColumns {
			return nil, excelize.ErrColumnNumber // at once: excelize would take minutes to get that far
		}
		if i == 0 {
			w.check(file.SetSheetName(file.GetSheetName(0), sheet.Name))
		}
		_, err := file.NewSheet(sheet.Name)
		if w.check(err); w.err == nil {
			w.write(sheet)
		}
	}
	if w.err != nil {
		return nil, w.err
	}
	buffer, err := file.WriteToBuffer()
	if err != nil {
		return nil, err
	}
	return buffer.Bytes(), nil
}

// writer keeps the first error of many small calls.
type writer struct {
	file   *excelize.File
	styles styles
	err    error
}

func (w *writer) check(err error) {
	if w.err == nil {
		w.err = err
	}
}
