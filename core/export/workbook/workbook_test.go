package workbook_test

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/xuri/excelize/v2"

	"boardwise/core/export/grid"
	"boardwise/core/export/workbook"
)

func written(t *testing.T, labels ...string) []byte {
	t.Helper()
	sheet := grid.Sheet{
		Name: "Открытые вопросы", Title: "Title", Note: "Note", Frozen: 1,
		Columns: []grid.Column{{Heading: "No.", Width: 7, Kind: grid.NumberColumn}, {Heading: "Step", Width: 30}},
	}
	for _, label := range labels {
		sheet.Rows = append(sheet.Rows, []string{"1", label})
	}
	data, err := workbook.Write([]grid.Sheet{sheet})
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestATextTooLongForACellIsVisiblyCut(t *testing.T) {
	full := strings.Repeat("я", excelize.TotalCellChars)
	file, err := excelize.OpenReader(bytes.NewReader(written(t, full, full+"я", strings.Repeat("😀", 20_000))))
	if err != nil {
		t.Fatal(err)
	}
	for cell, cut := range map[string]bool{"B4": false, "B5": true, "B6": true} {
		text, _ := file.GetCellValue(file.GetSheetName(0), cell)
		if units := len(utf16.Encode([]rune(text))); units != excelize.TotalCellChars || strings.HasSuffix(text, "…") != cut {
			t.Errorf("%s has %d units, want cut: %t", cell, units, cut)
		}
	}
}

func TestTooManyColumnsAreRefused(t *testing.T) {
	if _, err := workbook.Write([]grid.Sheet{{Name: "Wide", Columns: make([]grid.Column, excelize.MaxColumns+1)}}); err == nil {
		t.Error("no error")
	}
}

func TestLibreOfficeOpensItAndShowsLabelsAsText(t *testing.T) {
	office, err := exec.LookPath("soffice")
	if err != nil {
		t.Skip("LibreOffice (soffice) is not installed, so nothing checked that it opens the workbook")
	}
	labels, dir := []string{"=SUM(1)", "<b>a|b</b>", "007", "_x0041_", "Счёт"}, t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "book.xlsx"), written(t, labels...), 0o600); err != nil {
		t.Fatal(err)
	}
	const utf8CSV = "csv:Text - txt - csv (StarCalc):44,34,76"
	profile := "-env:UserInstallation=file:///" + strings.TrimPrefix(filepath.ToSlash(dir), "/") + "/profile"
	convert := exec.CommandContext(t.Context(), office, profile, "--headless", "--convert-to", utf8CSV, "book.xlsx")
	convert.Dir = dir
	output, _ := convert.CombinedOutput() // it exits with 0 even when it fails
	shown, err := os.ReadFile(filepath.Join(dir, "book.csv"))
	if err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	for _, label := range labels {
		if !strings.Contains(string(shown), "1,"+label) {
			t.Errorf("%q is not in:\n%s", label, shown)
		}
	}
}
