package xlsx

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"

	"github.com/xuri/excelize/v2"

	"boardwise/core/document/internal/xmlpull"
)

const (
	cutSheet      = "Cut"
	spreadsheetML = `xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"`
	relationsML   = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
	relationsOpen = `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">`
)

// display has excelize apply number formats, look up fonts and work out formulas that have no value.
func (b *workbook) display(sheets []*sheet) (err error) {
	defer func() {
		if recover() != nil { // excelize trusts the indexes in a file's styles
			err = xmlpull.ErrMalformed
		}
	}()
	var rows []row
	for _, s := range sheets {
		rows = append(rows, s.rows...)
	}
	packed, err := b.cutDown(rows)
	if err != nil {
		return err
	}
	// With these limits excelize never spills into temporary files.
	options := excelize.Options{ShortDatePattern: "yyyy-mm-dd", UnzipSizeLimit: 1 << 30, UnzipXMLSizeLimit: 1 << 30}
	file, err := excelize.OpenReader(packed, options)
	if err != nil {
		return err
	}
	shown, err := file.GetRows(cutSheet)
	if err != nil {
		return err
	}
	bold := map[int]bool{}
	for i, r := range rows {
		for j, c := range r {
			if c.kind != "" && i < len(shown) && j < len(shown[i]) {
				c.text = shown[i][j]
			}
			if _, known := bold[c.style]; !known {
				style, err := file.GetStyle(c.style)
				bold[c.style] = err == nil && style.Font != nil && style.Font.Bold
			}
			c.bold = bold[c.style]
		}
	}
	for _, s := range sheets {
		s.calculate()
	}
	return file.Close()
}

// cutDown packs a workbook of one sheet that holds these rows with no gaps. Text needs no formatting,
// and is left out.
func (b *workbook) cutDown(rows []row) (io.Reader, error) {
	var cells strings.Builder
	for i, r := range rows {
		fmt.Fprintf(&cells, `<row r="%d">`, i+1)
		for j, c := range r {
			if c.kind != "" {
				name, _ := excelize.CoordinatesToCellName(j+1, i+1)
				fmt.Fprintf(&cells, `<c r="%s" s="%d" t="%s"><v>`, name, c.style, c.kind)
				_ = xml.EscapeText(&cells, []byte(strings.TrimSpace(c.text))) // a builder never fails
				cells.WriteString("</v></c>")
			}
		}
		cells.WriteString("</row>")
	}
	var packed bytes.Buffer
	writer := zip.NewWriter(&packed)
	for _, part := range [][2]string{
		{"[Content_Types].xml", `<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types"/>`},
		{"_rels/.rels", relationsOpen + `<Relationship Id="a" Type="` + relationsML + `/officeDocument" Target="xl/workbook.xml"/></Relationships>`},
		{"xl/_rels/workbook.xml.rels", relationsOpen + `<Relationship Id="a" Type="` + relationsML + `/worksheet" Target="worksheets/sheet1.xml"/></Relationships>`},
		{"xl/workbook.xml", fmt.Sprintf(`<workbook %s xmlns:r="%s"><workbookPr date1904="%t"/><sheets><sheet name="%s" sheetId="1" r:id="a"/></sheets></workbook>`,
			spreadsheetML, relationsML, b.date1904, cutSheet)},
		{"xl/worksheets/sheet1.xml", "<worksheet " + spreadsheetML + "><sheetData>" + cells.String() + "</sheetData></worksheet>"},
		{"xl/styles.xml", b.styles},
	} {
		content, err := writer.CreateHeader(&zip.FileHeader{Name: part[0], Method: zip.Store})
		if err != nil {
			return nil, err
		}
		if _, err := io.WriteString(content, part[1]); err != nil {
			return nil, err
		}
	}
	return &packed, writer.Close()
}

const (
	maxFormulas      = 200 // on a sheet
	maxFormulaLength = 300
)

var (
	formulaToken = regexp.MustCompile(`"[^"]*"|[\w.$]+\(?|[:!\[{]`)
	// textFunction lists what headers are built with. Others may read the clock or run for long.
	textFunction = regexp.MustCompile(`^(?i:(_xlfn\.)?(CONCAT|CONCATENATE|UPPER|LOWER|PROPER|TRIM|LEFT|RIGHT|MID|IF|CHAR|T))\($`)
	errFormula   = errors.New("formula out of reach")
)

// calculate works out the formulas that a program saved without their values.
func (s *sheet) calculate() {
	var pending []*cell
	for c := range s.cells() {
		if c.formula != "" {
			pending = append(pending, c)
		}
	}
	if len(pending) == 0 {
		return
	}
	byPlace := map[place]*cell{}
	for c := range s.cells() {
		byPlace[c.place] = c
	}
	scratch := excelize.NewFile()
	for i, c := range pending {
		if i < maxFormulas && len(c.formula) <= maxFormulaLength {
			c.text, _ = evaluate(scratch, place{1, i + 1}, c.formula, byPlace)
		}
		if c.text == "" {
			s.blank = append(s.blank, c.place)
		}
	}
}

// evaluate puts values in place of a formula's references, so that no calculation leads to another.
func evaluate(scratch *excelize.File, at place, formula string, cells map[place]*cell) (string, error) {
	var err error
	formula = formulaToken.ReplaceAllStringFunc(formula, func(token string) string {
		if c := cells[placeOf(token)]; c != nil && c.text != "" && len(c.text) <= maxFormulaLength {
			return `"` + strings.ReplaceAll(c.text, `"`, `""`) + `"`
		}
		if !strings.ContainsAny(token[:1], `"0123456789`) && !textFunction.MatchString(token) {
			err = errFormula
		}
		return token
	})
	if err != nil {
		return "", err
	}
	name, sheet := at.String(), scratch.GetSheetName(0)
	if err := scratch.SetCellFormula(sheet, name, formula); err != nil {
		return "", err
	}
	value, err := scratch.CalcCellValue(sheet, name)
	if err != nil {
		return "", err
	}
	return value, nil
}

func (p place) String() string {
	name, _ := excelize.CoordinatesToCellName(p.column, p.row)
	return name
}
