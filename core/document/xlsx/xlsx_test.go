package xlsx

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"
	"strconv"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/xuri/excelize/v2"

	"boardwise/core/message"
)

// sheetXML writes rows of cells split by "|". A cell is text, a number, "@" and a date's serial, "=" and
// a formula, or "#" and a shared string's index. A row that opens with "*" is bold.
func sheetXML(rows string, merges ...string) string {
	var out strings.Builder
	out.WriteString("<worksheet><sheetData>")
	for i, line := range strings.Split(rows, "\n") {
		line, bold := strings.CutPrefix(line, "*")
		style := map[bool]int{true: 1}[bold]
		fmt.Fprintf(&out, `<row r="%d">`, i+1)
		for text := range strings.SplitSeq(line, "|") {
			switch _, err := strconv.Atoi(text); {
			case text == "":
				out.WriteString("<c/>")
			case err == nil:
				fmt.Fprintf(&out, `<c s="%d"><v>%s</v></c>`, style, text)
			case text[0] == '@':
				fmt.Fprintf(&out, `<c s="2"><v>%s</v></c>`, text[1:])
			case text[0] == '=':
				fmt.Fprintf(&out, `<c><f>%s</f><v/></c>`, text[1:])
			case text[0] == '#':
				fmt.Fprintf(&out, `<c t="s"><v>%s</v></c>`, text[1:])
			default:
				fmt.Fprintf(&out, `<c s="%d" t="inlineStr"><is><t>%s</t></is></c>`, style, text)
			}
		}
		out.WriteString("</row>")
	}
	out.WriteString("</sheetData><mergeCells>")
	for _, ref := range merges {
		fmt.Fprintf(&out, `<mergeCell ref="%s"/>`, ref)
	}
	return out.String() + "</mergeCells></worksheet>"
}

const sharedXML = `<sst><si/><si><r><t xml:space="preserve">Unit </t></r><r><t>price</t></r><rPh><t>x</t></rPh></si><si><t>Due_x000D_
date</t></si></sst>`

func book(t testing.TB, shared string, sheets ...string) []byte {
	var packed bytes.Buffer
	writer := zip.NewWriter(&packed)
	add := func(name, content string) {
		part, _ := writer.Create(name)
		_, _ = io.WriteString(part, content)
	}
	var list, relations string
	for i, content := range sheets {
		content, hidden := strings.CutPrefix(content, "hidden")
		list += fmt.Sprintf(`<sheet name="S%d" r:id="r%[1]d" state="%s"/>`, i, map[bool]string{true: "hidden"}[hidden])
		relations += fmt.Sprintf(`<Relationship Id="r%d" Type="x/worksheet" Target="s%[1]d.xml"/>`, i)
		add(fmt.Sprintf("xl/s%d.xml", i), content)
	}
	add("xl/workbook.xml", "<workbook><sheets>"+list+"</sheets></workbook>")
	add("xl/_rels/workbook.xml.rels", "<Relationships>"+relations+"</Relationships>")
	add("xl/sharedStrings.xml", shared)
	add("xl/styles.xml", "<styleSheet "+spreadsheetML+`><fonts><font/><font><b/></font></fonts><cellXfs><xf/><xf fontId="1"/><xf numFmtId="14"/></cellXfs></styleSheet>`)
	if err := writer.Close(); err != nil {
		t.Fatal(err)
	}
	return packed.Bytes()
}

var headerCases = []struct{ name, sheet, want string }{
	{"plain", sheetXML("Code|Name\nA|Bolt"), "Code|Name"},
	{"titles and gaps", sheetXML("Stock\nPeriod:|May\n\n|Code||Name|Count\n\n|A||Bolt|3"), "Code|Name|Count"},
	{"a merged title", sheetXML("Stock\nCode|Name|Count\nA|Bolt|3", "A1:C1"), "Code|Name|Count"},
	{"notes over many cells", sheetXML("made|by|us\nCode|Name|Count|Bin\nA|Bolt|3|4"), "Code|Name|Count|Bin"},
	{"a blank corner", sheetXML("|Name|Town\na|Ann|Oslo\nb|Bo|Rome"), "Name|Town"},
	{"one column", sheetXML("Towns\n\nName\nOslo\nRome"), "Name"},
	{"merged groups", sheetXML("Code|In||Out\n|Count|Sum|Count|Sum\nA|1|2|3|4", "A1:A2", "B1:C1", "D1:E1"), "Code|In / Count|In / Sum|Out / Count|Out / Sum"},
	{"unmerged groups", sheetXML("Code|Address\n|Street|Town\nA|High|Oslo"), "Code|Address / Street|Address / Town"},
	{"a wide header", sheetXML("Code|Name||Town\nA|Ann|Lee|Oslo", "B1:C1"), "Code|Name|Town"},
	{"numbers and dates", sheetXML("Region|2024|@45658\nNorth|1|2"), "Region|2024|2025-01-01"},
	{"formulas", sheetXML(`Net|=A1&amp;" total"|=UPPER("vat")` + "\n1|2|3"), "Net|Net total|VAT"},
	{"shared and rich text", sheetXML("#1|#2|#1\n1|2|3"), "Unit price|Due date|Unit price (2)"},
}

func TestHeaders(t *testing.T) {
	for _, c := range headerCases {
		doc, err := Read("a.xlsx", book(t, sharedXML, c.sheet), nil)
		if err != nil {
			t.Fatal(c.name, err)
		}
		if got := strings.Join(doc.Sheets[0].Columns, "|"); got != c.want || doc.Sheets[0].Unsure {
			t.Errorf("%s: got %+v, want %s", c.name, doc.Sheets[0], c.want)
		}
	}
}

func TestWhatIsNotReadIsNamed(t *testing.T) {
	good := sheetXML("Code|=NOW()\n1|2")
	doc, err := Read("a.xlsx", book(t, "", "hidden"+good, sheetXML(""), good[:60], good), nil)
	if err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{"“S0” is hidden", "“S1” is empty", "“S2” is damaged", "no saved value (B1)"} {
		if got := errors.Join(doc.Unread...).Error(); !strings.Contains(got, want) {
			t.Errorf("no %q in %s", want, got)
		}
	}
}

func TestRefusals(t *testing.T) {
	for key, data := range map[string][]byte{
		"workbook.no-sheets":       book(t, "", sheetXML("")),
		"workbook.too-many-sheets": book(t, "", make([]string, maxSheets+1)...),
		"document.damaged":         book(t, sharedXML, sheetXML("#9")),
	} {
		_, err := Read("a.xlsx", data, nil)
		if known, ok := errors.AsType[*message.Error](err); !ok || known.Key != key {
			t.Errorf("got %v, want %s", err, key)
		}
	}
}

func TestASheetOfStepsIsReadWhole(t *testing.T) {
	rows := "Role|Action\nClerk|Open the case\n|Close the case"
	for i := range 2 * headRows {
		rows += fmt.Sprint("\nJudge|Sign form ", i)
	}
	doc, err := ReadSteps("a.xlsx", book(t, "", sheetXML("Code|Owner\nA|Ann Lee"), sheetXML(rows, "A2:A3")), nil)
	if err != nil || len(doc.Blocks) != 2 || doc.Sheets[0].Steps || !doc.Sheets[1].Steps {
		t.Fatal(doc, err)
	}
	if table := doc.Blocks[1].Rows; len(table) != 2*headRows+3 || table[2][0] != "Clerk" {
		t.Error(table)
	}
}

func largeBook(t testing.TB) []byte {
	return book(t, sharedXML, sheetXML("Code|#1|Town|Count|Day"+strings.Repeat("\nA-17|12|Oslo|3|@45658", 100_000)))
}

func TestALargeSheetIsNotHeldInMemory(t *testing.T) {
	data := largeBook(t)
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	doc, err := Read("a.xlsx", data, nil)
	runtime.ReadMemStats(&after)
	if used := after.TotalAlloc - before.TotalAlloc; err != nil || len(doc.Sheets[0].Columns) != 5 || used > 8<<20 {
		t.Error(doc, err, used)
	}
}

func BenchmarkLargeSheet(b *testing.B) {
	data := largeBook(b)
	b.Run("cut down", func(b *testing.B) {
		for b.Loop() {
			if _, err := Read("a.xlsx", data, nil); err != nil {
				b.Fatal(err)
			}
		}
	})
	b.Run("excelize opening it whole", func(b *testing.B) {
		for b.Loop() {
			if _, err := excelize.OpenReader(bytes.NewReader(data), excelize.Options{UnzipXMLSizeLimit: 1 << 30}); err != nil {
				b.Fatal(err)
			}
		}
	})
}

func TestElementsSurviveAnyBreakInTheStream(t *testing.T) {
	const text = `<x:a><!-- <x:si/> --><x:si/><x:sis/><x:si b="1"><t>c</t></x:si ></x:a>`
	found := elements(iotest.OneByteReader(strings.NewReader(text)), func(local []byte, _ bool) bool { return string(local) == "si" })
	var got string
	for found.Scan() {
		got += found.Text()
	}
	if got != `<x:si/><x:si b="1"><t>c</t></x:si >` || found.Err() != nil {
		t.Error(got, found.Err())
	}
}

func TestWorkbooksFromRealProducers(t *testing.T) {
	for file, wants := range map[string][]string{
		"excel-hidden-merged":         {"Sheet1 [first second third]", "“Sheet4” is hidden"},
		"excel-notes-above-header":    {"arts [Name Profession", "other [Name Profession", "Date of birth"},
		"libreoffice-ru-stock-report": {"Остатки [Артикул Номенклатура", "Приход / Количество", "Расход / Количество", "“Служебный” is hidden"},
	} {
		data, err := os.ReadFile("../../../../shared/files/" + file + ".xlsx")
		if err != nil {
			t.Skip("the shared files are absent")
		}
		doc, err := Read(file, data, nil)
		if err != nil {
			t.Fatal(err)
		}
		for _, want := range wants {
			if got := fmt.Sprint(doc.Sheets, doc.Unread); !strings.Contains(got, want) {
				t.Errorf("no %q in %s", want, got)
			}
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, c := range headerCases {
		f.Add(c.sheet, sharedXML)
	}
	f.Fuzz(func(t *testing.T, sheet, shared string) {
		doc, err := ReadSteps("a.xlsx", book(t, shared, sheet), nil)
		if _, worded := errors.AsType[*message.Error](err); err != nil && !worded || err == nil && len(doc.Sheets[0].Columns) == 0 {
			t.Error(doc, err)
		}
	})
}
