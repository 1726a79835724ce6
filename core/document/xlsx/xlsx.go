// Package xlsx reads Excel workbooks. Sheets are streamed and cut down to the rows that matter before
// excelize, which would inflate them whole, works out what their cells show.
package xlsx

import (
	"strings"

	"boardwise/core/document"
	"boardwise/core/document/internal/refuse"
	"boardwise/core/message"
)

const (
	headRows    = 50     // rows with values, among which the header is looked for
	maxStepRows = 20_000 // more steps than a board can hold
	maxSheets   = 2000
	maxCells    = 1_000_000 // kept from all sheets together
)

// Read finds each visible sheet's columns. Progress may be nil. An error is a catalogue message.
func Read(name string, data []byte, progress func(done, total int)) (*document.Document, error) {
	book, err := open(name, data)
	if err != nil {
		return nil, err
	}
	doc, _, err := book.readHeaders(progress)
	return doc, err
}

// ReadSteps is Read, and also gives each sheet of steps as a heading and a table with all its rows.
// If no sheet is plainly one of steps, all are taken to be.
func ReadSteps(name string, data []byte, progress func(done, total int)) (*document.Document, error) {
	book, err := open(name, data)
	if err != nil {
		return nil, err
	}
	doc, tables, err := book.readHeaders(progress)
	if err != nil {
		return nil, err
	}
	var chosen []*sheet
	anySteps := doc.HasSteps()
	for i, found := range doc.Sheets {
		if found.Steps || !anySteps {
			chosen = append(chosen, tables[i])
		} else {
			doc.Unread = append(doc.Unread, tables[i].because("workbook.not-steps"))
		}
	}
	if err := book.load(chosen, maxStepRows, progress); err != nil {
		return nil, err
	}
	for _, s := range chosen {
		if s.cut {
			doc.Unread = append(doc.Unread, message.Fail("workbook.rows-cut", message.Args{"sheet": s.name, "limit": maxStepRows}))
		}
		doc.Blocks = append(doc.Blocks,
			document.Block{Kind: document.Heading, Level: 1, Text: s.name},
			document.Block{Kind: document.Table, Rows: s.table(), Section: s.name})
	}
	return doc, nil
}

// readHeaders also returns the sheet behind each of the document's.
func (b *workbook) readHeaders(progress func(done, total int)) (*document.Document, []*sheet, error) {
	if err := b.load(b.sheets, headRows, progress); err != nil {
		return nil, nil, err
	}
	doc := &document.Document{Name: b.name, Format: document.XLSX}
	var tables []*sheet
	refusal := refuse.Because("workbook.no-sheets", b.name)
	for _, s := range b.sheets {
		if s.skipped == "" && len(s.rows) == 0 {
			s.skipped = emptySheet
		}
		if s.skipped == damagedSheet {
			refusal = refuse.Damaged(b.name)
		}
		if s.skipped == "" {
			s.header = findHeader(s.rows)
			doc.Sheets, tables = append(doc.Sheets, s.summary()), append(tables, s)
			doc.Unread = append(doc.Unread, s.leftOut()...)
		} else {
			doc.Unread = append(doc.Unread, s.because(s.skipped))
		}
		if cells := s.uncalculatedHeaders(); len(cells) > 0 {
			doc.Unread = append(doc.Unread, message.Fail("workbook.no-value", message.Args{"sheet": s.name, "cells": strings.Join(cells, ", ")}))
		}
	}
	if len(doc.Sheets) == 0 {
		return nil, nil, refusal
	}
	return doc, tables, nil
}
