package read_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"boardwise/core/document"
	"boardwise/core/document/read"
)

func mustRead(t *testing.T, name string, data []byte) *document.Document {
	t.Helper()
	doc, err := read.Document(name, data, nil)
	if err != nil {
		t.Fatal(err)
	}
	return doc
}

func file(t testing.TB, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// sketch writes a block a line: its kind's initial, level, [number] and text.
func sketch(doc *document.Document) string {
	var lines []string
	for _, b := range doc.Blocks {
		switch b.Kind {
		case document.Table:
			lines = append(lines, fmt.Sprintf("t %q", b.Rows))
		case document.Paragraph:
			lines = append(lines, "p "+b.Text)
		default:
			lines = append(lines, fmt.Sprintf("%c%d [%s] %s", b.Kind[0], b.Level, b.Number, b.Text))
		}
	}
	return strings.Join(lines, "\n")
}

func expect(t *testing.T, doc *document.Document, want string) {
	t.Helper()
	if diff := cmp.Diff(strings.Split(want, "\n"), strings.Split(sketch(doc), "\n")); diff != "" {
		t.Errorf("%s (-want +got):\n%s", doc.Name, diff)
	}
}

func pack(t testing.TB, parts map[string]string) []byte {
	t.Helper()
	var out bytes.Buffer
	w := zip.NewWriter(&out)
	for _, name := range slices.Sorted(maps.Keys(parts)) {
		part, err := w.Create(name)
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

func body(content string) string { return "<w:document><w:body>" + content + "</w:body></w:document>" }
func run(text string) string     { return "<w:r><w:t>" + text + "</w:t></w:r>" }
func para(format, text string) string {
	return "<w:p><w:pPr>" + format + "</w:pPr>" + run(text) + "</w:p>"
}
