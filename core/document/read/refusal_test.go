package read_test

import (
	"errors"
	"math/rand/v2"
	"strings"
	"testing"

	"boardwise/core/document/read"
	"boardwise/core/message"
)

func expectRefusal(t *testing.T, name string, data []byte, key string) {
	t.Helper()
	_, err := read.Document(name, data, nil)
	if refusal, ok := errors.AsType[*message.Error](err); !ok || refusal.Key != key {
		t.Errorf("%s: got %v, want %s", name, err, key)
	} else if !strings.Contains(err.Error(), name) || !strings.Contains(message.Russian.Explain(err), name) {
		t.Errorf("%s is not named in %q", name, err)
	}
}

func compound(stream string) []byte {
	data := make([]byte, 1024)
	copy(data, "\xd0\xcf\x11\xe0")
	for i := range len(stream) {
		data[640+2*i] = stream[i]
	}
	return data
}

func TestRefusals(t *testing.T) {
	word := func(content string) []byte { return pack(t, map[string]string{"word/document.xml": content}) }
	for _, c := range []struct {
		name, key string
		data      []byte
	}{
		{"nothing.txt", "empty", nil},
		{"blank.txt", "empty", []byte(" \n\t")},
		{"blank.docx", "empty", word(body("<w:p/>"))},
		{"program.txt", "binary", []byte("\x7fELF\x02\x01\x01\x00\x00\x00")},
		{"locked.docx", "password", compound("EncryptedPackage")},
		{"old.docx", "old-word", compound("WordDocument")},
		{"old.xlsx", "old-excel", compound("Workbook")},
		{"cut.docx", "damaged", word(body(para("", "Pay.")))[:60]},
		{"unclosed.docx", "damaged", word("<w:document><w:body><w:p>")},
		{"rich.doc", "unsupported", []byte(`{\rtf1 Pay.}`)},
		{"open.odt", "unsupported", pack(t, map[string]string{"mimetype": "application/vnd.oasis.opendocument.text"})},
		{"photo.docx", "image", []byte("\x89PNG\r\n")},
		{"all.zip", "archive", pack(t, map[string]string{"a.txt": "Pay."})},
	} {
		expectRefusal(t, c.name, c.data, "document."+c.key)
	}
}

func TestAnyMixtureIsReadOrRefused(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	mix := func(pieces ...string) string {
		var out strings.Builder
		for range random.IntN(25) {
			out.WriteString(pieces[random.IntN(len(pieces))])
		}
		return out.String()
	}
	for range 2000 {
		text := mix("\n", "\n", " ", "  ", "\t", "|", "+--", "1", ".", ")", "(", "a", "я", "i", "Step ", "- ", "**", "# ", "<", ">", "[^1]", ":", "Word", "```")
		xml := mix("<w:p>", "</w:p>", "<", "</", ">", `"`, "&#", "<![CDATA[", "<w:tbl>"+row()+"</w:tbl>", fieldMark("end"), numbered(1, 8, "x"), numbered(3, 2, ""))
		for name, data := range map[string][]byte{
			"a.txt": []byte(text), "a.md": []byte(text),
			"a.docx": pack(t, map[string]string{"word/document.xml": body(xml), "word/numbering.xml": numberings}),
		} {
			doc, err := read.Document(name, data, nil)
			if _, refused := errors.AsType[*message.Error](err); refused == (doc != nil) {
				t.Fatalf("%s: %v, %v", name, doc, err)
			}
		}
	}
}
