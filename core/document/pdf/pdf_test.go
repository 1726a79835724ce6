package pdf

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"unicode/utf8"

	"boardwise/core/document"
)

const sentence = "The clerk files the form."

func stream(entries, data string) string {
	return fmt.Sprintf("<<%s/Length %d>>\nstream\n%s\nendstream", entries, len(data), data)
}

func say(operators string) string { return "BT /F 12 Tf 72 700 Td " + operators + " ET" }

// build writes a PDF with one page for each content stream, and no cross-reference table.
func build(pages ...string) []byte {
	objects := []string{
		"<</Type/Catalog/Pages 2 0 R>>", "",
		"<</Subtype/Type1/BaseFont/Helvetica/Encoding<</BaseEncoding/WinAnsiEncoding/Differences[1/fi/afii10017/uni0431/g77]>>>>",
		"<</Subtype/Type0/Encoding/Identity-H/ToUnicode 5 0 R/DescendantFonts[<</DW 400/W[1[600 700] 3 4 900]>>]>>",
		stream("", "2 beginbfrange <0001><0002><0434> <0003><0004>[<0430> <00660066>] endbfrange 1 beginbfchar <0005><0020> endbfchar"),
		stream("/Subtype/Form/Matrix[1 0 0 1 24 0]", say("(clerk) Tj")),
		stream("/Subtype/Image", "x"),
		stream("/Subtype/Form", "/Loop Do"),
	}
	kids := ""
	for _, page := range pages {
		if !strings.HasPrefix(page, "<<") {
			page = stream("", page)
		}
		objects = append(objects, page, fmt.Sprintf("<</Type/Page/Contents %d 0 R>>", len(objects)+1))
		kids += fmt.Sprintf("%d 0 R ", len(objects))
	}
	objects[1] = "<</Kids[" + kids + "]/MediaBox[0 0 600 800]/Resources<</Font<</F 3 0 R/C 4 0 R>>/XObject<</Form 6 0 R/Photo 7 0 R/Loop 8 0 R>>>>>>"
	out := []byte("%PDF-2.0\n")
	for i, object := range objects {
		out = fmt.Appendf(out, "%d 0 obj\n%s\nendobj\n", i+1, object)
	}
	return append(out, "trailer\n<</Root 1 0 R>>\n%%EOF\n"...)
}

func textOf(doc *document.Document) string {
	var parts []string
	for _, block := range doc.Blocks {
		parts = append(parts, block.Text)
		for _, row := range block.Rows {
			parts = append(parts, row...)
		}
	}
	return strings.Join(strings.Fields(strings.Join(parts, " ")), " ")
}

func TestText(t *testing.T) {
	plain := say("(" + sentence + ") Tj")
	for name, c := range map[string]struct {
		data []byte
		want string
	}{
		"bytes before and after": {[]byte("junk\r\n" + string(build(plain)) + "\x00\x00 (more junk"), sentence},
		"a wrong length":         {build("<</Length 3>>stream\n" + plain + "\nendstream"), sentence},
		"a later revision":       {append(build(say("(Draft) Tj")), "9 0 obj "+stream("", plain)+" endobj"...), sentence},
		"spaces from gaps":       {build(say("[(The)-280(cl)20(erk)-100(s)]TJ")), "The clerks"},
		"escapes":                {build(say(`(a\(b\) \143a\` + "\n" + `t \q) Tj`)), "a(b) cat q"},
		"glyph names":            {build(say(`(\001le \002\003) Tj`)), "file Аб"},
		"a composite font":       {build(say("/C 12 Tf <0001 0003 0005 0002> Tj <0004> Tj")), "да еff"},
		"actual text":            {build(say(`(o) Tj /Span<</ActualText(ffi)>>BDC (\004) Tj EMC (ce) Tj`)), "office"},
		"an inline image":        {build("BI /W 1 /H 1 ID \x00(\xffEI\xfe EI\n" + plain), sentence},
		"a form":                 {build(say("(The) Tj") + " /Form Do"), "The clerk"},
		"a page on its side":     {build("0 1 -1 0 760 0 cm " + plain), sentence},
		"struck twice":           {build(plain + " " + plain), sentence},
		"a slanting watermark":   {build(plain + " BT /F 40 Tf .7 .7 -.7 .7 100 300 Tm (DRAFT) Tj ET"), sentence},
		"clipped away":           {build(plain + " q 0 0 600 100 re W n BT /F 12 Tf 72 400 Td (Hidden) Tj ET Q"), sentence},
		"Windows-1251 as Latin":  {build(say(`(\312\340\361\361\350\360 \357\356\344\357\350\361\340\353) Tj`)), "Кассир подписал"},
		"a hex string cut short": {build(plain + " <4142"), sentence},
	} {
		t.Run(name, func(t *testing.T) {
			doc, err := Read("a.pdf", c.data, nil)
			if err != nil {
				t.Fatal(err)
			}
			if got := textOf(doc); got != c.want || len(doc.Unread) > 0 {
				t.Errorf("got %q, unread %v", got, doc.Unread)
			}
		})
	}
}

func TestABulletDrawnAsAShapeMakesAnItem(t *testing.T) {
	doc, err := Read("a.pdf", build("60 702 3.5 3.5 re f "+say("("+sentence+") Tj")), nil)
	if err != nil || doc.Blocks[0].Kind != document.Item || doc.Blocks[0].Text != sentence {
		t.Errorf("got %+v, %v", doc, err)
	}
}

func TestAHeadingNumberedLikeItsPageIsNoRunningHeader(t *testing.T) {
	var pages []string
	for page := 1; page <= 4; page++ {
		pages = append(pages, fmt.Sprintf("BT /F 20 Tf 72 750 Td (Depot %d) Tj ET ", page)+say(fmt.Sprintf("0 -200 Td (%s) Tj", sentence)))
	}
	if doc, err := Read("a.pdf", build(pages...), nil); err != nil || strings.Count(textOf(doc), "Depot") != 4 {
		t.Errorf("got %+v, %v", doc, err)
	}
}

func TestPagesNotReadAreNamed(t *testing.T) {
	scan := "600 0 0 800 0 0 cm /Photo Do"
	data := build(say("(First) Tj"), scan, scan, stream("/Filter/FlateDecode", "xx\xff\xff"), "", say("/C 12 Tf <0009000a> Tj"), say(`(Last one\004) Tj`), "/Loop Do")
	pages := 0
	doc, err := Read("a.pdf", data, func(done, _ int) { pages = done })
	if err != nil || pages != 8 || textOf(doc) != "First Last one" {
		t.Fatalf("%v, %d pages, %+v", err, pages, doc)
	}
	want := []string{"pages 2–3: not read, as there is only a picture", "page 4: damaged", "page 6: not read, as the text layer", "page 7: some characters", "page 8: damaged"}
	for i, part := range want {
		if len(doc.Unread) != len(want) || !strings.Contains(doc.Unread[i].Error(), part) {
			t.Fatalf("no %q in %v", part, doc.Unread)
		}
	}
}

func TestRefusals(t *testing.T) {
	for cause, data := range map[string][]byte{
		"is scanned":            build("600 0 0 800 0 0 cm /Photo Do"),
		"unreadable text layer": build(say("(" + strings.Repeat("Q]ab\\cd xy^_zw ", 6) + ") Tj")),
		"is damaged":            []byte("%PDF-1.4\n1 0 obj <</Type"),
	} {
		if _, err := Read("a.pdf", data, nil); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want %q", err, cause)
		}
	}
}

func encryptedSamples(t testing.TB) map[string][]byte {
	t.Helper()
	paths, _ := filepath.Glob("../../../testdata/documents/encrypted/*.pdf")
	samples := map[string][]byte{}
	for _, path := range paths {
		samples[filepath.Base(path)], _ = os.ReadFile(path)
	}
	if len(samples) == 0 {
		t.Fatal("no samples")
	}
	return samples
}

func TestEncryptedFilesOpenUnlessTheyNeedAPassword(t *testing.T) {
	for name, data := range encryptedSamples(t) {
		doc, err := Read(name, data, nil)
		if strings.HasPrefix(name, "locked") {
			if err == nil || !strings.Contains(err.Error(), "password-protected") {
				t.Errorf("%s: got %v", name, err)
			}
		} else if err != nil || textOf(doc) != sentence {
			t.Errorf("%s: got %+v, %v", name, doc, err)
		}
	}
}

func TestRealFiles(t *testing.T) {
	for name, phrases := range map[string][]string{
		"word-ru-table.pdf":         {"это даже ежу понятно"},
		"chrome-ru-columns.pdf":     {"Кладовщик сверяет размеры", "замена по износу", "office staff confirms"},
		"google-docs.pdf":           {"A grasshopper spent the summer"},
		"latex-two-column.pdf":      {"a sample document with two columns", "with Lorem Ipsum text"},
		"ru-scan.pdf":               {"is scanned"},
		"ru-garbled-text-layer.pdf": {"unreadable text layer"},
		"password.pdf":              {"password-protected"},
	} {
		data, err := os.ReadFile("../../../../shared/files/" + name)
		if err != nil {
			t.Skip("the shared files are not beside the repository")
		}
		var got string
		if doc, err := Read(name, data, nil); err != nil {
			got = err.Error()
		} else {
			got = textOf(doc)
		}
		beforeSecondColumn, _, _ := strings.Cut(got, "molestie vitae")
		for _, phrase := range phrases {
			if !strings.Contains(beforeSecondColumn, phrase) || strings.ContainsRune(got, utf8.RuneError) {
				t.Errorf("%s: no %q in %.300q", name, phrase, got)
			}
		}
	}
}

func checkRead(t *testing.T, data []byte) {
	doc, err := Read("a.pdf", data, nil)
	if err != nil && !strings.Contains(err.Error(), "a.pdf") || err == nil && !utf8.ValidString(textOf(doc)) {
		t.Errorf("got %+v, %v", doc, err)
	}
}

func FuzzFile(f *testing.F) {
	f.Add(build(say("(a) Tj /C 9 Tf <00010003> Tj") + " /Form Do"))
	f.Add(encryptedSamples(f)["rc4-128.pdf"])
	f.Fuzz(checkRead)
}

// A panic of ours would be recovered and pass for a damaged page, so none may be damaged.
func FuzzContent(f *testing.F) {
	f.Add(say(`[(The)-280(clerk)]TJ 14 TL T* (files) ' 1 2 (the form) " /C 9 Tf <00010003> Tj`) + " /Form Do")
	f.Add("q 2 0 0 2 0 0 cm 10 10 200 40 re S 10 30 m 210 30 l h W n 0 g 5 5 9 1 re f /Span<</ActualText(a)>>BDC EMC BI ID x EI Q")
	f.Fuzz(func(t *testing.T, program string) {
		data := build(program + " ")
		checkRead(t, data)
		pages, err := readPages(data, func(int, int) {})
		ordinary := len(program) < 1<<16 && !strings.HasPrefix(program, "<<") && !strings.Contains(program, "Loop")
		if ordinary && (err != nil || pages[0].Damaged) {
			t.Errorf("got %+v, %v", pages, err)
		}
	})
}
