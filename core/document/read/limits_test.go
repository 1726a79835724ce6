package read_test

import (
	"archive/zip"
	"bytes"
	"compress/flate"
	"errors"
	"fmt"
	"runtime"
	"strings"
	"testing"

	"boardwise/core/document/read"
	"boardwise/core/document/xlsx"
	"boardwise/core/message"
)

const (
	megabyte  = 1 << 20
	wordPart  = "word/document.xml"
	sheetPart = "xl/sheet.xml"
)

// swelling returns a deflate stream of so many megabytes of spaces. It repeats one packed megabyte, which is quick.
func swelling(t *testing.T, megabytes int) []byte {
	t.Helper()
	var block bytes.Buffer
	w, _ := flate.NewWriter(&block, flate.BestCompression)
	if _, err := w.Write(bytes.Repeat([]byte(" "), megabyte)); errors.Join(err, w.Flush()) != nil {
		t.Fatal(err)
	}
	const lastBlock = "\x03\x00"
	return append(bytes.Repeat(block.Bytes(), megabytes), lastBlock...)
}

// declare adds packed parts to a package, under a size that may be false.
func declare(t *testing.T, data, packed []byte, megabytes uint64, names ...string) []byte {
	t.Helper()
	var out bytes.Buffer
	w := zip.NewWriter(&out)
	old, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err == nil {
		err = w.AddFS(old)
	}
	for _, name := range names {
		part, _ := w.CreateRaw(&zip.FileHeader{Name: name, Method: zip.Deflate, CompressedSize64: uint64(len(packed)), UncompressedSize64: megabytes * megabyte})
		_, failed := part.Write(packed)
		err = errors.Join(err, failed)
	}
	if err = errors.Join(err, w.Close()); err != nil {
		t.Fatal(err)
	}
	return out.Bytes()
}

// workbook packs a workbook of one sheet, whose part is the caller's to give.
func workbook(t *testing.T, parts map[string]string) []byte {
	t.Helper()
	parts["xl/_rels/workbook.xml.rels"] = `<Relationships><Relationship Id="1" Type="worksheet" Target="sheet.xml"/>` + "</Relationships>"
	parts["xl/workbook.xml"] = `<workbook><sheets><sheet name="Orders" r:id="1"/></sheets>` + parts["xl/workbook.xml"] + "</workbook>"
	return pack(t, parts)
}

// pdfOf numbers the objects from 2. The first is the root of the pages.
func pdfOf(objects ...string) []byte {
	out := []byte("%PDF-1.7\n1 0 obj <</Type/Catalog/Pages 2 0 R>> endobj\n")
	for i, object := range objects {
		out = fmt.Appendf(out, "%d 0 obj\n%s\nendobj\n", i+2, object)
	}
	return append(out, "trailer <</Root 1 0 R>>\n%%EOF\n"...)
}

func pdfPage(filter, content string) []byte {
	return pdfOf("<</Kids[3 0 R]>>", "<</Type/Page/MediaBox[0 0 600 800]/Contents 4 0 R>>", fmt.Sprintf("<<%s/Length %d>>\nstream\n%s\nendstream", filter, len(content), content))
}

// tree makes so many objects, each from its own number.
func tree(count int, object func(number int) string) []string {
	objects := make([]string, count)
	for i := range objects {
		objects[i] = object(i + 2)
	}
	return objects
}

func pdfPages(count int) []byte {
	kids := strings.Join(tree(count, func(n int) string { return fmt.Sprintf("%d 0 R", n+1) }), " ")
	return pdfOf(append([]string{"<</Kids[" + kids + "]/MediaBox[0 0 600 800]>>"}, tree(count, func(int) string { return "<</Type/Page>>" })...)...)
}

func docxPages(t *testing.T, count int, pageBreak string) []byte {
	t.Helper()
	return pack(t, map[string]string{wordPart: body(strings.Repeat("<w:p>"+pageBreak+run("Pay.")+"</w:p>", count-1))})
}

func TestAFilePastALimitIsRefusedInLittleMemory(t *testing.T) {
	const size, unpacked, pages, depth = "100 MB", "500 MB", "2000 pages", "200 levels"
	const damaged = "damaged" // a false size shows as soon as it is passed, long before the limit
	const levels = 100_000
	word := func(content string) []byte { return pack(t, map[string]string{wordPart: body(content)}) }
	sheet := func(content string) []byte { return workbook(t, map[string]string{sheetPart: content}) }
	nothing, sheetless := pack(t, nil), workbook(t, map[string]string{})
	huge, large, nested := swelling(t, 501), make([]byte, 100*megabyte+1), strings.Repeat("<a>", levels)
	for _, c := range []struct {
		name, cause string
		megabytes   uint64
		data        []byte
	}{
		{"large.txt", size, 1, large},
		{"large.xlsx", size, 1, large},

		{"true-size.docx", unpacked, 1, declare(t, nothing, huge, 501, wordPart)},
		{"true-size.xlsx", unpacked, 1, declare(t, sheetless, huge, 501, sheetPart)},
		{"three-parts.docx", unpacked, 1, declare(t, nothing, swelling(t, 200), 200, wordPart, "a", "b")},
		{"overstated.docx", unpacked, 1, declare(t, nothing, swelling(t, 1), 1<<30, wordPart)},
		{"overstated-within.docx", damaged, 1, declare(t, nothing, swelling(t, 1), 499, wordPart)},
		{"understated.docx", damaged, 2, declare(t, nothing, huge, 1, wordPart)},
		{"less-understated.docx", damaged, 1, declare(t, nothing, huge, 40, wordPart)},
		{"understated.xlsx", damaged, 2, declare(t, sheetless, huge, 1, sheetPart)},
		// A stream declares no size, so it is unpacked as far as the limit for one page.
		{"swelling.pdf", unpacked, 300, pdfPage("/Filter/FlateDecode", "\x78\x9c"+string(huge))},

		{"pages.pdf", pages, 24, pdfPages(2001)},
		{"typed-pages.docx", pages, 1, docxPages(t, 2001, `<w:r><w:br w:type="page"/></w:r>`)},
		{"noted-pages.docx", pages, 1, docxPages(t, 2001, `<w:r><w:lastRenderedPageBreak/></w:r>`)},

		{"controls.docx", depth, 2, word(strings.Repeat("<w:sdt>", levels))},
		{"tables.docx", depth, 4, word(strings.Repeat("<w:tbl><w:tr><w:tc>", levels))},
		{"row.xlsx", depth, 4, sheet("<worksheet><row>" + nested + "</row></worksheet>")},
		{"sheets.xlsx", depth, 2, workbook(t, map[string]string{"xl/workbook.xml": nested})},
		{"arrays.pdf", depth, 1, pdfOf(strings.Repeat("[", levels))},
		{"dictionaries.pdf", depth, 1, pdfOf(strings.Repeat("<</A", levels))},
		{"tree.pdf", depth, 4, pdfOf(tree(300, func(n int) string { return fmt.Sprintf("<</Kids[%d 0 R]>>", n+1) })...)},
		{"quotes.md", depth, 2, []byte(strings.Repeat("> ", levels) + "Pay.")},
		{"lists.md", depth, 2, []byte(strings.Repeat("- ", levels) + "Pay.")},
		{"links.md", depth, 4, []byte(strings.Repeat("[a](", levels))},
	} {
		reader := read.Document
		if strings.HasSuffix(c.name, ".xlsx") {
			reader = xlsx.Read
		}
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := reader(c.name, c.data, nil)
		runtime.ReadMemStats(&after)
		if err == nil || !strings.Contains(err.Error(), c.cause) || !strings.Contains(message.Russian.Explain(err), c.name) {
			t.Errorf("%s: got %v, want %q and the file's name", c.name, err, c.cause)
		}
		if used := after.TotalAlloc - before.TotalAlloc; used > c.megabytes*megabyte {
			t.Errorf("%s: %d bytes allocated, want at most %d MB", c.name, used, c.megabytes)
		}
	}
}

func TestTheLastPageWithinTheLimitIsRead(t *testing.T) {
	const markedTwice = `<w:r><w:br w:type="page"/><w:lastRenderedPageBreak/></w:r>`
	if doc := mustRead(t, "full.docx", docxPages(t, 2000, markedTwice)); len(doc.Blocks) != 1999 {
		t.Errorf("got %d blocks", len(doc.Blocks))
	}
	expectRefusal(t, "blank.pdf", pdfPages(2000), "document.empty")
}
