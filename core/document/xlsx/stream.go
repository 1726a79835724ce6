package xlsx

import (
	"archive/zip"
	"bufio"
	"bytes"
	"errors"
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"boardwise/core/document/internal/refuse"
	"boardwise/core/document/internal/xmlpull"
	"boardwise/core/message"
)

// maxElement bounds one row or one shared string.
const maxElement = 16 << 20

var errTooManyCells = errors.New("too many cells")

func isLimit(err error) bool {
	return errors.Is(err, errTooManyCells) || errors.Is(err, xmlpull.ErrTooDeep)
}

// refusal words a failure to parse.
func (b *workbook) refusal(err error) error {
	switch {
	case err == nil:
		return nil
	case errors.Is(err, errTooManyCells):
		return message.Fail("workbook.too-many-cells", message.Args{"name": b.name, "limit": maxCells})
	case errors.Is(err, xmlpull.ErrTooDeep):
		return refuse.TooDeep(b.name)
	default:
		return refuse.Damaged(b.name)
	}
}

func stream(part *zip.File, read func(io.Reader) error) error {
	if part == nil {
		return xmlpull.ErrMalformed
	}
	content, err := part.Open()
	if err != nil {
		return err
	}
	return errors.Join(read(content), content.Close())
}

// elements yields the whole text of each wanted element of an XML stream, and holds nothing else in
// memory. Wanted elements must not nest in themselves.
func elements(content io.Reader, wanted func(local []byte, closing bool) bool) *bufio.Scanner {
	scanner := bufio.NewScanner(transform.NewReader(content, unicode.BOMOverride(transform.Nop)))
	scanner.Buffer(make([]byte, 64<<10), maxElement)
	scanner.Split(func(data []byte, atEOF bool) (int, []byte, error) {
		for at := 0; ; {
			next := bytes.IndexByte(data[at:], '<')
			if next < 0 {
				return len(data), nil, nil
			}
			at += next
			length, found := measure(data[at:], wanted)
			switch {
			case found:
				return at + length, data[at : at+length], nil
			case length > 0:
				at += length
			case atEOF:
				return 0, nil, xmlpull.ErrMalformed
			default:
				return at, nil, nil
			}
		}
	})
	return scanner
}

// measure gives the length of the wanted element that opens data, or else of what may be skipped.
// It gives 0 if more data is needed.
func measure(data []byte, wanted func(local []byte, closing bool) bool) (length int, found bool) {
	if len(data) < len("<!--") {
		return 0, false
	}
	if data[1] == '!' && data[2] == '-' {
		return through(data, "-->"), false
	}
	closing := data[1] == '/'
	local, end := 1, 2
	if closing {
		local = 2
	}
	for ; end < len(data) && data[end] > ' ' && data[end] != '>' && data[end] != '/'; end++ {
		if data[end] == ':' {
			local = end + 1
		}
	}
	if end == len(data) {
		return 0, false
	}
	if !wanted(data[local:end], closing) || closing {
		return end, false
	}
	length = through(data, ">")
	if length > 0 && data[length-2] != '/' {
		if length = through(data, "</"+string(data[1:end])); length > 0 {
			rest := through(data[length:], ">")
			if rest == 0 {
				return 0, false
			}
			length += rest
		}
	}
	return length, length > 0
}

// through is the length of data up to the end of a mark, or 0 if it is not there.
func through(data []byte, mark string) int {
	if at := bytes.Index(data, []byte(mark)); at >= 0 {
		return at + len(mark)
	}
	return 0
}

// resolveStrings gives cells the shared strings that they refer to, and reads no further than the last.
func (b *workbook) resolveStrings(sheets []*sheet) error {
	waiting := map[int][]*cell{}
	for _, s := range sheets {
		for c := range s.cells() {
			if c.shared >= 0 {
				waiting[c.shared] = append(waiting[c.shared], c)
			}
		}
	}
	if len(waiting) == 0 {
		return nil
	}
	return stream(b.sharedStrings, func(content io.Reader) error {
		items := elements(content, func(local []byte, closing bool) bool { return !closing && string(local) == "si" })
		for index := 0; len(waiting) > 0; index++ {
			if !items.Scan() {
				return xmlpull.ErrMalformed
			}
			if waiting[index] == nil {
				continue
			}
			x := xmlpull.New(items.Text())
			x.Child(0)
			text := richText(x)
			if x.Err != nil {
				return x.Err
			}
			for _, c := range waiting[index] {
				c.text = text
			}
			delete(waiting, index)
		}
		return nil
	})
}
