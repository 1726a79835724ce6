package text_test

import (
	"reflect"
	"regexp"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"boardwise/core/document"
	"boardwise/core/document/internal/readertest"
	"boardwise/core/document/text"
)

func check(t *testing.T, name, source string) *document.Document {
	t.Helper()
	return readertest.Check(t, func() (*document.Document, error) { return text.Read(name, []byte(source), nil) })
}

// checkLineEnds reads a text, and again as Windows would save it.
func checkLineEnds(t *testing.T, name, source string) *document.Document {
	t.Helper()
	doc := check(t, name, source)
	if doc == nil || !utf8.ValidString(source) || strings.ContainsFunc(source, func(r rune) bool { return unicode.IsControl(r) && r != '\n' && r != '\t' }) {
		return nil
	}
	if windows := check(t, name, "\ufeff"+strings.ReplaceAll(source, "\n", "\r\n")); !reflect.DeepEqual(doc, windows) {
		t.Fatalf("line ends matter:\n%+v\n%+v", doc, windows)
	}
	return doc
}

// longWord is too long to be part of a marker.
var longWord = regexp.MustCompile(`[a-z]{9,}`)

func FuzzText(f *testing.F) {
	for _, seed := range []string{
		"PURCHASING\n=====\n1. The storekeeper counts the goods and goes back to step\n2. Otherwise:\n  (a) countersigns;\n  • waits\nStep 3\nGo.",
		"Who\tWhat\nstorekeeper\t\"Counts\nthe \"\"deliveries\"\"\"\nChief\tSigns",
		"No;Who;What\n1;storekeeper;\"Counts; weighs\"\n2;Chief;countersigns",
		"Who    What\n-----  ----\nClerk  registers the\n       application\nChief  Signs",
		"+---+---+\n| Who | What |\n+===+===+\n| Clerk | registers |\n| | form |\n+---+---+",
		"Раздел 1. Приём\n1.1 Кассир выдаёт чек:\nа) сразу;\nб) потом.", "\xff\xfe1\x00.\x00 \x00\x10\x04", "1. \xca\xe0\xf1\xf1\xe8\xf0",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, source string) {
		doc := checkLineEnds(t, "a.txt", source)
		if doc == nil || doc.Format != document.Text {
			return
		}
		var kept strings.Builder
		for _, b := range doc.Blocks {
			kept.WriteString(b.Number + b.Text)
			for _, row := range b.Rows {
				kept.WriteString(strings.Join(row, " "))
			}
		}
		for _, word := range longWord.FindAllString(source, -1) {
			if !strings.Contains(kept.String(), word) {
				t.Fatalf("%q is lost: %+v", word, doc.Blocks)
			}
		}
	})
}

func FuzzMarkdown(f *testing.F) {
	for _, seed := range []string{
		"---\ntitle: x\n---\n# Loans\n1. Ask [him](x) **now**.\n   - twice\n1. Wait.[^1]\n\n> 3.1 Pay &amp; ~~go~~.\n\n[^1]: Briefly.",
		"| Who | What |\n|---|---|\n| *Clerk* | Files<br>the `form` \\| |\n\nTitle\n---\n```\n1. Go\n```\n\n    code",
		"<table><tr><td>Who</td><td>What</td></tr>\n<tr><td>A</td><td><li>B</td></tr></table>\n\n<date> <http://a.b> ![a][b]\n\n[b]: c",
		"1.\n   - a\n2. > b\n3. # c\n-\t[ ] d\n\n1) 1) e",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, source string) { checkLineEnds(t, "a.md", source) })
}
