package file

import (
	"bytes"
	"compress/flate"
	"encoding/ascii85"
	"io"

	"github.com/ledongthuc/pdf"
	"golang.org/x/image/tiff/lzw"

	"boardwise/core/document/pdf/internal/syntax"
)

// MaxStream is far above any page's text, and is reached in a fraction of a second by a file made to swell.
const MaxStream = 64 << 20

func (f *File) decode(o object, header pdf.Value) (data []byte, err error) {
	if data = o.stream; f.decrypt != nil {
		data = f.decrypt(o)
	}
	for _, filter := range Items(header.Key("Filter")) {
		if data, err = applyFilter(filter.Name(), data); err != nil {
			break
		}
		if err = f.Spend(len(data)); err != nil {
			return nil, err
		}
	}
	return data, err
}

// applyFilter knows the filters that text is stored with. Predictors are used only on pictures and
// cross-references, which are never read.
func applyFilter(name string, data []byte) ([]byte, error) {
	switch name {
	case "FlateDecode", "Fl":
		if len(bytes.TrimSpace(data)) == 0 {
			return nil, nil
		}
		// The zlib header and checksum are passed over, as some producers get the checksum wrong.
		return readAll(flate.NewReader(bytes.NewReader(data[min(2, len(data)):])), len(data))
	case "LZWDecode", "LZW":
		return readAll(lzw.NewReader(bytes.NewReader(data), lzw.MSB, 8), len(data))
	case "ASCII85Decode", "A85":
		text, _, _ := bytes.Cut(bytes.TrimPrefix(data, []byte("<~")), []byte("~"))
		return readAll(ascii85.NewDecoder(bytes.NewReader(text)), len(data))
	case "ASCIIHexDecode", "AHx":
		return syntax.Token{Kind: syntax.Hex, Text: data}.AppendString(nil), nil
	case "Crypt":
		return data, nil
	default:
		return nil, ErrDamaged
	}
}

func readAll(r io.Reader, encodedSize int) ([]byte, error) {
	var out bytes.Buffer
	out.Grow(min(6*encodedSize, 1<<20))
	switch size, err := out.ReadFrom(io.LimitReader(r, MaxStream+1)); {
	case size > MaxStream:
		return nil, ErrTooLarge
	case err != nil:
		return out.Bytes(), ErrDamaged
	default:
		return out.Bytes(), nil
	}
}
