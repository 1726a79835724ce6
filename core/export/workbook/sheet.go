package workbook

import (
	"fmt"
	"strconv"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/xuri/excelize/v2"

	"boardwise/core/export/grid"
)

const (
	titleRow = 1 + iota
	noteRow
	headingRow
)

// Widths are in characters, and heights in points.
const (
	screenWidth  = 150 // what a laptop shows
	pageWidth    = 230 // what is still legible across a page
	uprightWidth = 7
	lineHeight   = 15
	rowPadding   = 5
	inputLines   = 3
	a4           = 9
)

func (w *writer) write(sheet grid.Sheet) {
	// A wide matrix turns its headings, so that more of it is in sight.
	width, upright := 0, false
	for _, column := range sheet.Columns {
		width += column.Width
		upright = upright || column.Kind == grid.MarkColumn && width > screenWidth
	}
	width = 0
	noteColumns, noteWidth, headingLines := 1, 1, 2
	for i, column := range sheet.Columns {
		style := w.styles.heading
		switch {
		case column.Kind == grid.MarkColumn && upright:
			style, column.Width, headingLines = w.styles.uprightHeading, uprightWidth, 9
		case column.Kind == grid.MarkColumn:
			style, headingLines = w.styles.markHeading, min(max(headingLines, linesOf(column.Heading, column.Width)), 6)
		}
		letters, err := excelize.ColumnNumberToName(i + 1)
		w.check(err)
		w.check(w.file.SetColWidth(sheet.Name, letters, letters, float64(column.Width)))
		w.text(sheet.Name, i+1, headingRow, column.Heading, style)
		if width += column.Width; width <= screenWidth {
			noteColumns, noteWidth = i+1, width
		}
	}
	w.text(sheet.Name, 1, titleRow, sheet.Title, w.styles.title)
	w.text(sheet.Name, 1, noteRow, sheet.Note, w.styles.note)
	w.check(w.file.MergeCell(sheet.Name, w.cell(1, noteRow), w.cell(noteColumns, noteRow)))
	w.setHeight(sheet.Name, titleRow, 1)
	w.setHeight(sheet.Name, noteRow, linesOf(sheet.Note, noteWidth))
	w.setHeight(sheet.Name, headingRow, headingLines)
	for i, row := range sheet.Rows {
		lines := 1
		for j, value := range row[:min(len(row), len(sheet.Columns))] {
			column := sheet.Columns[j]
			w.value(sheet.Name, j+1, headingRow+1+i, value, column.Kind)
			if lines = max(lines, linesOf(value, column.Width)); column.Kind == grid.InputColumn {
				lines = max(lines, inputLines)
			}
		}
		w.setHeight(sheet.Name, headingRow+1+i, lines)
	}
	w.setUpScreen(sheet)
	w.setUpPrint(sheet, width)
}

// setHeight is needed on every row, since not every spreadsheet fits rows to their text on opening.
func (w *writer) setHeight(sheet string, row, lines int) {
	w.check(w.file.SetRowHeight(sheet, row, float64(min(lines*lineHeight+rowPadding, excelize.MaxRowHeight))))
}

// linesOf is about how many lines a text wraps to. A width counts digits, and letters may be wider.
func linesOf(text string, width int) (lines int) {
	room := max(width*9/10, 1)
	for line := range strings.Lines(text) {
		used := 0
		for word := range strings.FieldsSeq(line) {
			length := utf8.RuneCountInString(word)
			if used > 0 && used+length > room {
				lines, used = lines+1, 0
			}
			lines, used = lines+(length-1)/room, used+(length-1)%room+2
		}
		lines++
	}
	return max(lines, 1)
}

func (w *writer) cell(column, row int) string {
	name, err := excelize.CoordinatesToCellName(column, row)
	w.check(err)
	return name
}

func (w *writer) value(sheet string, column, row int, value, kind string) {
	style := w.styles.words
	switch number, err := strconv.ParseInt(value, 10, 64); {
	case kind == grid.NumberColumn && err == nil:
		cell := w.cell(column, row)
		w.check(w.file.SetCellInt(sheet, cell, number))
		w.check(w.file.SetCellStyle(sheet, cell, cell, w.styles.number))
		return
	case kind == grid.MarkColumn && value != "":
		style = w.styles.mark
	case kind == grid.MarkColumn:
		style = w.styles.gap
	case kind == grid.InputColumn:
		style = w.styles.input
	}
	w.text(sheet, column, row, value, style)
}

func (w *writer) text(sheet string, column, row int, text string, style int) {
	cell := w.cell(column, row)
	if text != "" {
		w.check(w.file.SetCellStr(sheet, cell, fitted(text)))
	}
	w.check(w.file.SetCellStyle(sheet, cell, cell, style))
}

// fitted cuts a text to what a cell holds, and shows that it was cut. Excel counts in UTF-16.
func fitted(text string) string {
	units, cut := 0, 0
	for at, letter := range text {
		if units < excelize.TotalCellChars {
			cut = at
		}
		if units += utf16.RuneLen(letter); units > excelize.TotalCellChars {
			return text[:cut] + "…"
		}
	}
	return text
}

func (w *writer) setUpScreen(sheet grid.Sheet) {
	w.check(w.file.SetSheetView(sheet.Name, 0, &excelize.ViewOptions{ShowGridLines: new(false)}))
	w.check(w.file.SetPanes(sheet.Name, &excelize.Panes{
		Freeze: true, XSplit: sheet.Frozen, YSplit: headingRow, TopLeftCell: w.cell(sheet.Frozen+1, headingRow+1), ActivePane: "bottomRight",
	}))
	if len(sheet.Rows) > 0 {
		w.check(w.file.AutoFilter(sheet.Name, w.cell(1, headingRow)+":"+w.cell(len(sheet.Columns), headingRow+len(sheet.Rows)), nil))
	}
}

// setUpPrint repeats the headings on every page, and the naming columns too if one page is not wide enough.
func (w *writer) setUpPrint(sheet grid.Sheet, width int) {
	across := 1 + max(width-1, 0)/pageWidth
	w.check(w.file.SetSheetProps(sheet.Name, &excelize.SheetPropsOptions{FitToPage: new(true)}))
	w.check(w.file.SetPageLayout(sheet.Name, &excelize.PageLayoutOptions{
		Size: new(a4), Orientation: new("landscape"), FitToWidth: &across, FitToHeight: new(0),
	}))
	w.check(w.file.SetPageMargins(sheet.Name, &excelize.PageLayoutMarginsOptions{
		Left: new(0.4), Right: new(0.4), Top: new(0.5), Bottom: new(0.6), Header: new(0.3), Footer: new(0.3),
	}))
	w.check(w.file.SetHeaderFooter(sheet.Name, &excelize.HeaderFooterOptions{OddFooter: "&L&A&R&P / &N"}))
	quoted := "'" + strings.ReplaceAll(sheet.Name, "'", "''") + "'!"
	repeated := fmt.Sprintf("%s$%d:$%[2]d", quoted, headingRow)
	if last, err := excelize.ColumnNumberToName(sheet.Frozen); err == nil && across > 1 {
		repeated = quoted + "$A:$" + last + "," + repeated
	}
	w.check(w.file.SetDefinedName(&excelize.DefinedName{Name: "_xlnm.Print_Titles", RefersTo: repeated, Scope: sheet.Name}))
}
