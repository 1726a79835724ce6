package scene

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"strconv"
	"strings"
	"testing"

	"boardwise/core/message"
	"boardwise/core/scene/internal/embedded"
)

const (
	words    = "Счёт 🧾"
	carried  = `{"type":"excalidraw","elements":[{"id":"aaaaaaaa","type":"text","text":"` + words + `"}]}`
	mimeType = "application/vnd.excalidraw+json"
	// The same scene, from compressToBase64 of the lz-string package.
	lzString = "N4IgLgngDgpiBcIYA8DGBDANgSwCYCd0B3EAGiUxgFsYA7MAZwQG1Q8ER0vuuzxo4iMCjB9hyUYkCEIIHEQQIoggIRAABID4NwH+7IAL4BdTUA=="
)

func deflated(text string) string {
	var out bytes.Buffer
	writer := zlib.NewWriter(&out)
	_, _ = writer.Write([]byte(text))
	_ = writer.Close()
	return out.String()
}

// envelope is in Latin-1, as it is in a file.
func envelope(content string, compressed bool) string {
	out := []byte(`{"version":"1","encoding":"bstring","compressed":` + strconv.FormatBool(compressed) + `,"encoded":"`)
	for _, b := range []byte(content) {
		if b < ' ' || b == '"' || b == '\\' {
			out = append(out, '\\', 'u', '0', '0', "0123456789abcdef"[b>>4], "0123456789abcdef"[b&15])
		} else {
			out = append(out, b)
		}
	}
	return string(out) + `"}`
}

func png(chunks ...string) string {
	out := []byte("\x89PNG\r\n\x1a\n")
	for _, chunk := range append(chunks, "IEND") {
		out = append(binary.BigEndian.AppendUint32(out, uint32(len(chunk)-4)), chunk...)
		out = binary.BigEndian.AppendUint32(out, crc32.ChecksumIEEE([]byte(chunk)))
	}
	return string(out)
}

func svg(version, payload string) string {
	return `<?xml version="1.0"?><svg><!-- payload-type:` + mimeType + " -->" + version + "<!-- payload-start -->\n  " +
		base64.StdEncoding.EncodeToString([]byte(payload)) + "\n  <!-- payload-end --></svg>"
}

func note(texts, fence, drawing string) string {
	return "---\nexcalidraw-plugin: parsed\n---\n# Excalidraw Data\n## Text Elements\n" + texts +
		"\n\n%%\n## Drawing\n```" + fence + "\n" + drawing + "\n```\n%%"
}

func exports() map[string]string {
	packed := envelope(deflated(carried), true)
	return map[string]string{
		"png":              png("tEXtTitle\x00x", "tEXt"+mimeType+"\x00"+packed),
		"png, not packed":  png("tEXt" + mimeType + "\x00" + envelope(carried, false)),
		"png, zTXt":        png("zTXt" + mimeType + "\x00\x00" + deflated(packed)),
		"png, iTXt":        png("iTXt" + mimeType + "\x00\x00\x00\x00\x00" + carried),
		"png, packed iTXt": png("iTXt" + mimeType + "\x00\x01\x00\x00\x00" + deflated(carried)),
		"svg":              svg("<!-- payload-version:2 -->", packed),
		"svg, version 1":   svg("<!-- payload-version:1 -->", carried),
		"svg, no version":  svg("", carried),
		"note":             note("", "json", carried),
		"note, compressed": note("", "compressed-json", lzString[:40]+"\n\n"+lzString[40:]),
		"note, CRLF":       strings.ReplaceAll(note(words+" ^aaaaaaaa", "compressed-json", lzString), "\n", "\r\n"),
		"clipboard":        strings.Replace(carried, "excalidraw", clipboardType, 1),
	}
}

func TestExportsAreReadButNotKept(t *testing.T) {
	for name, file := range exports() {
		if got := parse(t, file).Elements(); len(got) != 1 || got[0].Text != words {
			t.Errorf("%s: got %v", name, got)
		}
		if RefuseExport(name, []byte(file)) == nil {
			t.Errorf("%s may be overwritten", name)
		}
	}
	if err := RefuseExport("board", []byte(carried)); err != nil {
		t.Error(err)
	}
}

func TestTextElementsWinOverTheJSON(t *testing.T) {
	for texts, want := range map[string]string{
		"Other ^bbbbbbbb\n\n# Pay\n\nx^2 now ^aaaaaaaa":       "# Pay\n\nx^2 now",
		"[[Bills|Pay]] [[it]] [now](https://a.b) ^aaaaaaaa":   "Pay it now",
		"![[Another note#^part]] ^aaaaaaaa":                   words,
		"Pay ^aaaaaaaa\n\n## Element Links\nLinked ^aaaaaaaa": "Pay",
	} {
		saved := parse(t, note(texts, "json", carried)).Marshal()
		if got := parse(t, string(saved)).Elements()[0].Text; got != want {
			t.Errorf("%q: got %q", texts, got)
		}
	}
}

func TestExportsAreRefusedWithTheCause(t *testing.T) {
	for _, c := range [][2]string{
		{"picture-without-scene", png("tEXtTitle\x00x")},
		{"picture-without-scene", "<svg/>"},
		{"note-without-scene", "---\nexcalidraw-plugin: raw\n---\n"},
		{"embedded-damaged", exports()["png"][:90]},
		{"embedded-damaged", exports()["svg"][:150]},
		{"embedded-damaged", svg("", `{"a":1}`)},
		{"embedded-damaged", note("", "compressed-json", lzString[:50])},
		{"embedded-damaged", note("", "json", carried[:50])},
		{"too-deep", note("", "json", strings.Repeat("[", 300))},
		{"not-json", "# A document"},
	} {
		_, err := Parse("f", []byte(c[1]))
		if failure, ok := errors.AsType[*message.Error](err); !ok || failure.Key != "scene."+c[0] {
			t.Errorf("%q: got %v, want %s", c[1], err, c[0])
		}
	}
}

func TestUnpackingStopsAtTheLimit(t *testing.T) {
	for name, file := range exports() {
		if format := embedded.Detect([]byte(file)); format != embedded.None {
			if _, err := format.Extract([]byte(file), 50); !errors.Is(err, embedded.ErrTooLarge) {
				t.Errorf("%s: got %v", name, err)
			}
		}
	}
}

func FuzzExports(f *testing.F) {
	for _, file := range exports() {
		f.Add([]byte(file))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		s, err := Parse("f", data)
		if err == nil {
			_, err = Parse("f", s.Marshal())
			if err != nil {
				t.Fatalf("what was read cannot be read again: %v", err)
			}
		} else if !errors.As(err, new(*message.Error)) {
			t.Fatalf("not worded for people: %v", err)
		}
	})
}
