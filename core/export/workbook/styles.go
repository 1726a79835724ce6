package workbook

import "github.com/xuri/excelize/v2"

// textFormat is "@": what is typed into such a cell stays text, so editing a label never makes a formula.
const textFormat = 49

type styles struct {
	title, note, heading, markHeading, uprightHeading, words, number, mark, gap, input int
}

func (w *writer) defineStyles() {
	var grid []excelize.Border
	for _, side := range []string{"left", "right", "top", "bottom"} {
		grid = append(grid, excelize.Border{Type: side, Color: "CED4DA", Style: 1})
	}
	define := func(style excelize.Style) int {
		id, err := w.file.NewStyle(&style)
		w.check(err)
		return id
	}
	font := func(size float64, bold bool, colour string) *excelize.Font {
		return &excelize.Font{Family: "Calibri", Size: size, Bold: bold, Color: colour}
	}
	cell := func(font *excelize.Font, fill string, alignment excelize.Alignment) int {
		alignment.WrapText = true
		style := excelize.Style{NumFmt: textFormat, Font: font, Border: grid, Alignment: &alignment}
		if fill != "" {
			style.Fill = excelize.Fill{Type: "pattern", Pattern: 1, Color: []string{fill}}
		}
		return define(style)
	}
	const ink, band = "1E1E1E", "4A47B1"
	plain, white := font(11, false, ink), font(11, true, "FFFFFF")
	top, middle := excelize.Alignment{Vertical: "top"}, excelize.Alignment{Horizontal: "center", Vertical: "center"}
	w.styles = styles{
		title:          define(excelize.Style{NumFmt: textFormat, Font: font(14, true, ink)}),
		note:           define(excelize.Style{NumFmt: textFormat, Font: font(10, false, "5C5C5C"), Alignment: &excelize.Alignment{Vertical: "top", WrapText: true}}),
		heading:        cell(white, band, excelize.Alignment{Vertical: "center"}),
		markHeading:    cell(white, band, middle),
		uprightHeading: cell(white, band, excelize.Alignment{Horizontal: "center", Vertical: "top", TextRotation: 90}),
		words:          cell(plain, "", top),
		number:         define(excelize.Style{Font: plain, Border: grid, Alignment: &excelize.Alignment{Horizontal: "center", Vertical: "top"}}),
		mark:           cell(font(11, true, ink), "E3E2FE", middle),
		gap:            cell(plain, "", middle),
		input:          cell(plain, "FFF9DB", top),
	}
}
