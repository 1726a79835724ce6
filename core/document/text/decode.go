package text

import (
	"bytes"
	"encoding/binary"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
)

// plainSpace makes line ends and no-break spaces, which hide Markdown's markers, the ordinary ones.
var plainSpace = strings.NewReplacer("\u00a0", " ", "\u202f", " ",
	"\r\n", "\n", "\r", "\n", "\u0085", "\n", "\u2028", "\n", "\u2029", "\n\n", "\v", "\n", "\f", "\n\n", "\ufeff", "")

// decode returns a file's text with "\n" for line ends, or false if it is not text.
func decode(data []byte) (string, bool) {
	var source string
	if order := utf16Order(data); order != nil {
		units := make([]uint16, len(data)/2)
		for i := range units {
			units[i] = order.Uint16(data[2*i:])
		}
		source = string(utf16.Decode(units))
	} else if mostlyUTF8(data) {
		source = strings.ToValidUTF8(string(data), "\ufffd")
	} else {
		var out strings.Builder
		page := codePage(data)
		for _, b := range data {
			out.WriteRune(page.DecodeByte(b))
		}
		source = out.String()
	}
	controls := 0
	for i := range len(source) {
		if b := source[i]; b < '\t' || b > '\r' && b < ' ' && b != '\x1a' {
			controls++
		}
	}
	if controls*50 > len(source) {
		return "", false
	}
	return plainSpace.Replace(source), true
}

// utf16Order goes by the byte order mark, or else by the high bytes of Latin and Cyrillic letters.
func utf16Order(data []byte) binary.ByteOrder {
	sample := data[:min(len(data), 4096)]
	var high [2]int
	for i, b := range sample {
		if b == 0 || b == 4 {
			high[i%2]++
		}
	}
	switch most := len(sample) * 2 / 5; {
	case bytes.HasPrefix(data, []byte{0xFF, 0xFE}), high[1] > most && high[0] < most/4:
		return binary.LittleEndian
	case bytes.HasPrefix(data, []byte{0xFE, 0xFF}), high[0] > most && high[1] < most/4:
		return binary.BigEndian
	}
	return nil
}

// mostlyUTF8 forgives a few bad bytes, as at the end of a file that was cut short.
func mostlyUTF8(data []byte) bool {
	if utf8.Valid(data) {
		return true
	}
	good, bad := 0, 0
	for _, r := range string(data) {
		if r == utf8.RuneError {
			bad++
		} else if r >= utf8.RuneSelf {
			good++
		}
	}
	return good > bad*2
}

// codePage tells Russian, whose letters above ASCII come in runs, from accents among Latin letters.
func codePage(data []byte) *charmap.Charmap {
	runs, mixed := 0, 0
	for i := 1; i < len(data); i++ {
		low, high := min(data[i-1], data[i]), max(data[i-1], data[i])
		if low >= 0xC0 {
			runs++
		} else if letter := low | 0x20; high >= 0xC0 && letter >= 'a' && letter <= 'z' {
			mixed++
		}
	}
	if runs > mixed {
		return charmap.Windows1251
	}
	return charmap.Windows1252
}
