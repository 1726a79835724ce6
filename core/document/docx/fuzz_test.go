package docx_test

import (
	"archive/zip"
	"bytes"
	"maps"
	"slices"
	"testing"

	"boardwise/core/document"
	"boardwise/core/document/docx"
	"boardwise/core/document/internal/readertest"
)

func pack(t testing.TB, parts map[string]string) []byte {
	t.Helper()
	var out bytes.Buffer
	w := zip.NewWriter(&out)
	for _, name := range slices.Sorted(maps.Keys(parts)) {
		part, err := w.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Store})
		if err == nil {
			_, err = part.Write([]byte(parts[name]))
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	if err := w.Close(); err != nil {
		t.Fatal(err)
	}
	return out.Bytes()
}

func body(content string) string { return "<document><body>" + content + "</body></document>" }

func check(t *testing.T, data []byte) *document.Document {
	t.Helper()
	return readertest.Check(t, func() (*document.Document, error) { return docx.Read("a.docx", data, nil) })
}

const (
	seedStyles = `<styles><style styleId="H" type="paragraph"><name val="heading 1"/><basedOn val="N"/></style>` +
		`<style styleId="N" default="1" type="paragraph"><basedOn val="H"/><rPr><b/></rPr></style></styles>`
	seedNumbering = `<numbering><abstractNum abstractNumId="0"><lvl ilvl="0"><start val="1"/><numFmt val="russianLower"/><lvlText val="%1)"/></lvl>` +
		`<lvl ilvl="1"><numFmt val="upperRoman"/><lvlRestart val="0"/><lvlText val="п. %1.%2"/></lvl></abstractNum>` +
		`<num numId="1"><abstractNumId val="0"/><lvlOverride ilvl="1"><startOverride val="4"/></lvlOverride></num></numbering>`
)

var seedBodies = []string{
	`<p><pPr><pStyle val="H"/></pPr><r><t>Loans</t></r></p><p><pPr><numPr><ilvl val="1"/><numId val="1"/></numPr></pPr><r><t>Ask.</t><br/><t>2. Go</t></r></p>`,
	`<tbl><tr><tc><tcPr><gridSpan val="2"/></tcPr><p><r><t>A</t></r></p></tc><tc/></tr><tr><trPr><gridBefore val="1"/></trPr><tc><tcPr><vMerge/></tcPr></tc><tc><tbl><tr><tc/><tc/></tr></tbl></tc></tr></tbl>`,
	`<p><pPr><rPr><del/></rPr></pPr><r><fldChar fldCharType="begin"/><instrText>TOC </instrText><fldChar fldCharType="separate"/><t>x</t><fldChar fldCharType="end"/><sym font="Symbol" char="F0AE"/></r></p>`,
	`<sdt><sdtPr/><p><r><AlternateContent><Choice><drawing><relIds dm="d"/><txbxContent><p><r><t>a&amp;b</t></r></p></txbxContent></drawing></Choice></AlternateContent><object><OLEObject id="o"/></object></r></p></sdt>`,
}

// FuzzParts changes the XML inside a sound package, which changes to the ZIP's bytes would rarely reach.
func FuzzParts(f *testing.F) {
	for _, content := range seedBodies {
		f.Add(content, seedStyles, seedNumbering, seedDiagram)
	}
	f.Fuzz(func(t *testing.T, content, styles, numbering, diagram string) {
		doc := check(t, pack(t, map[string]string{
			"word/document.xml": body(content), "word/styles.xml": styles, "word/numbering.xml": numbering,
			"word/_rels/document.xml.rels": relationships, "word/diagrams/data1.xml": diagram,
			"word/footnotes.xml": "<footnotes><footnote>" + content + "</footnote></footnotes>",
		}))
		if bare := check(t, pack(t, map[string]string{"word/document.xml": body(content)})); (doc == nil) != (bare == nil) {
			t.Fatal("a lesser part decides whether the body is read")
		}
	})
}

func FuzzPackage(f *testing.F) {
	f.Add(pack(f, map[string]string{
		"_rels/.rels": `<R><R Type="a/officeDocument" Target="/w/d.xml"/></R>`, "w/d.xml": body(seedBodies[0]),
	}))
	f.Fuzz(func(t *testing.T, data []byte) { check(t, data) })
}
