// Package workbook writes an export's sheets as an XLSX file.
package workbook

import "boardwise/core/export"

// Write returns the file.
func Write(sheets []export.Sheet) ([]byte, error) {
	return nil, nil
}
