package read_test

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"boardwise/core/document/read"
)

const styleSheet = `<w:styles>
<w:style w:styleId="1"><w:name w:val="Заголовок 1"/></w:style>
<w:style w:styleId="Own"><w:basedOn w:val="1"/></w:style>
<w:style w:styleId="Loop"><w:basedOn w:val="Loop"/><w:pPr><w:outlineLvl w:val="1"/></w:pPr></w:style>
<w:style w:styleId="Clause"><w:pPr><w:numPr><w:numId w:val="1"/></w:numPr></w:pPr></w:style>
<w:style w:styleId="C"><w:name w:val="toc 1"/></w:style></w:styles>`

const numberings = `<w:numbering><w:abstractNum w:abstractNumId="0">
<w:lvl w:ilvl="0"><w:start w:val="1"/><w:lvlText w:val="%1."/></w:lvl>
<w:lvl w:ilvl="1"><w:start w:val="1"/><w:pStyle w:val="Clause"/><w:lvlText w:val="%1.%2"/></w:lvl>
<w:lvl w:ilvl="2"><w:start w:val="9"/><w:numFmt w:val="russianLower"/><w:lvlText w:val="%3)"/></w:lvl></w:abstractNum>
<w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>
<w:num w:numId="2"><w:abstractNumId w:val="0"/><w:lvlOverride w:ilvl="0"><w:startOverride w:val="1"/></w:lvlOverride></w:num>
<w:num w:numId="3"><w:abstractNumId w:val="0"/><w:lvlOverride w:ilvl="0"><w:startOverride w:val="4"/>
<w:lvl w:ilvl="0"><w:numFmt w:val="upperRoman"/><w:lvlText w:val="%1."/></w:lvl></w:lvlOverride></w:num></w:numbering>`

func numbered(list, level int, text string) string {
	return para(fmt.Sprintf(`<w:numPr><w:ilvl w:val="%d"/><w:numId w:val="%d"/></w:numPr>`, level, list), text)
}
func styled(id, text string) string { return para(`<w:pStyle w:val="`+id+`"/>`, text) }
func fieldMark(kind string) string  { return `<w:r><w:fldChar w:fldCharType="` + kind + `"/></w:r>` }
func fieldStart(code string) string {
	return fieldMark("begin") + "<w:r><w:instrText>" + code + "</w:instrText></w:r>" + fieldMark("separate")
}
func row(cells ...string) string { return "<w:tr>" + strings.Join(cells, "") + "</w:tr>" }
func cell(format, content string) string {
	return "<w:tc><w:tcPr>" + format + "</w:tcPr>" + content + "</w:tc>"
}
func plainCell(text string) string { return cell("", para("", text)) }

func TestWord(t *testing.T) {
	box := "<w:txbxContent>" + para("", "Boxed.") + "</w:txbxContent>"
	for _, c := range []struct{ name, content, want string }{
		{"styles", styled("Title", "Loans") + styled("C", "Scope 1") + styled("Own", "Scope") + styled("Loop", "Books"),
			"h1 [] Loans\nh2 [] Scope\nh3 [] Books"},
		{"numbering", numbered(1, 0, "A.") + styled("Clause", "B.") + numbered(1, 2, "c;") + numbered(1, 2, "d.") +
			numbered(1, 0, "E.") + styled("Clause", "F.") + numbered(2, 0, "G.") + numbered(2, 0, "H.") + numbered(0, 0, "I.") + numbered(3, 0, "J."),
			"i1 [1] A.\ni2 [1.1] B.\ni3 [и] c;\ni3 [к] d.\ni1 [2] E.\ni2 [2.1] F.\ni1 [1] G.\ni1 [2] H.\np I.\ni1 [IV] J."},
		{"tracked changes", para("<w:rPr><w:del/></w:rPr>", "Sign ") + "<w:p><w:moveFrom>" + run("old") + "</w:moveFrom><w:ins>" + run("R&amp;D&#x27;s form.") +
			"</w:ins><w:r><w:rPr><w:vanish/></w:rPr><w:t>secret</w:t></w:r></w:p>", "p Sign R&D's form."},
		{"fields", "<w:p>" + fieldStart(` TOC \o`) + run("One") + "</w:p><w:p>" + run("Two") + fieldMark("end") + "</w:p><w:p>" +
			run("See ") + fieldStart("REF x") + run("3.2.") + fieldMark("end") + "</w:p>", "p See 3.2."},
		{"unclosed field", "<w:p>" + fieldMark("begin") + "</w:p>" + para("", "Kept."), "p Kept."},
		{"controls", "<w:sdt><w:sdtPr/><w:sdtContent>" + para("", "Kept.") + "</w:sdtContent></w:sdt><w:sdt><w:sdtPr><w:showingPlcHdr/></w:sdtPr><w:sdtContent>" +
			para("", "Click here.") + "</w:sdtContent></w:sdt>", "p Kept."},
		{"text box", "<w:p><w:r><mc:AlternateContent><mc:Choice><w:drawing>" + box + "</w:drawing></mc:Choice><mc:Fallback><w:pict>" + box +
			"</w:pict></mc:Fallback></mc:AlternateContent></w:r></w:p>", "p Boxed."},
		{"line breaks", "<w:p><w:r><w:t>1.</w:t><w:tab/><w:t>Ask.</w:t><w:br/><w:t>2. Wait for</w:t><w:br/><w:t>it.</w:t></w:r></w:p>",
			"i1 [1] Ask.\ni1 [2] Wait for it."},
		{"merged and nested cells", "<w:tbl>" + row(cell(`<w:gridSpan w:val="2"/>`, para("", "Top"))) +
			row(cell(`<w:vMerge w:val="restart"/>`, para("", "Clerk")), cell("", numbered(1, 0, "Ask")+para("", "twice"))) +
			row("<w:trPr><w:del/></w:trPr>", plainCell("gone")) +
			row(cell("<w:vMerge/>", "<w:p/>"), cell("", "<w:tbl>"+row(plainCell("x"), plainCell("y"))+"</w:tbl>")) + "</w:tbl>",
			`t [["Top" ""] ["Clerk" "1. Ask\ntwice"] ["Clerk" "x | y"]]`},
		{"layout table", "<w:tbl>" + row(cell("", styled("1", "Scope")+para("", "All."))) + "</w:tbl>", "h1 [] Scope\np All."},
	} {
		data := pack(t, map[string]string{"word/document.xml": body(c.content), "word/styles.xml": styleSheet, "word/numbering.xml": numberings})
		expect(t, mustRead(t, c.name, data), c.want)
	}
}

func TestPartsAreFoundByRelationship(t *testing.T) {
	const strict = "http://purl.oclc.org/ooxml/officeDocument/relationships/"
	doc := mustRead(t, "folder/misnamed.txt", pack(t, map[string]string{
		"_rels/.rels":           `<Relationships><Relationship Type="` + strict + `officeDocument" Target="/a/main.xml"/></Relationships>`,
		"a/_rels/main.xml.rels": `<Relationships><Relationship Type="` + strict + `footnotes" Target="n.xml"/></Relationships>`,
		"a/main.xml":            `<document><body><p><r><t>Pay.</t><footnoteReference id="1"/></r></p></body></document>`,
		"a/n.xml":               `<footnotes><footnote type="separator"/><footnote id="1">` + para("", "In cash.") + `</footnote></footnotes>`,
		"a/styles.xml":          `<styles><style>`,
	}))
	expect(t, doc, "p Pay.")
	if doc.Name != "misnamed.txt" || !slices.Equal(doc.Notes, []string{"In cash."}) || len(doc.Unread) != 1 {
		t.Errorf("got %+v", doc)
	}
}

func TestFilesFromRealProducers(t *testing.T) {
	const folder = "../../../../shared/files/"
	if _, err := os.Stat(folder); err != nil {
		t.Skip("no shared folder beside the repository")
	}
	// The phrases are those that the folder's README lists: each is to be found, unless a "not" comes before it.
	checked := 0
	for line := range strings.Lines(string(file(t, folder+"README.md"))) {
		columns := strings.Split(line, "|")
		if len(columns) < 6 || !strings.Contains(columns[1], ".docx") {
			continue
		}
		checked++
		name := strings.Trim(columns[1], " `")
		if strings.Contains(columns[5], "Refused: password") {
			expectRefusal(t, name, file(t, folder+name), "document.password")
			continue
		}
		got, parts := sketch(mustRead(t, name, file(t, folder+name))), strings.Split(columns[5], "`")
		for i := 1; i < len(parts); i += 2 {
			phrase, after := parts[i], parts[i+1]
			if _, number, ok := strings.Cut(after, "carries the number "); ok {
				phrase = "[" + strings.TrimSpace(number) + "] " + phrase
			}
			count := strings.Count(got, phrase)
			absent := strings.HasSuffix(parts[i-1], "not ") || strings.HasPrefix(after, " is not")
			if absent != (count == 0) || strings.HasPrefix(after, " exactly once") && count != 1 {
				t.Errorf("%s has %q %d times", name, phrase, count)
			}
		}
	}
	if checked == 0 {
		t.Error("no expectations found")
	}
}

func longDocument(t testing.TB) []byte {
	clause := numbered(1, 1, "The librarian checks the reader's card and records the loan in the register.")
	return pack(t, map[string]string{"word/document.xml": body(strings.Repeat(clause, 20000)), "word/numbering.xml": numberings})
}

func TestProgressRises(t *testing.T) {
	last := 0
	_, err := read.Document("long.docx", longDocument(t), func(done, total int) {
		if done <= last || done > total {
			t.Errorf("%d of %d after %d", done, total, last)
		}
		last = done
	})
	if err != nil || last == 0 {
		t.Errorf("progress %d, error %v", last, err)
	}
}

func BenchmarkWord(b *testing.B) {
	data := longDocument(b)
	for b.Loop() {
		if _, err := read.Document("long.docx", data, nil); err != nil {
			b.Fatal(err)
		}
	}
}
