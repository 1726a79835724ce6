package embedded

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"encoding/binary"
	"encoding/json"
	"io"
	"unicode/utf8"
)

const (
	pngSignature = "\x89PNG\r\n\x1a\n"
	sceneType    = "application/vnd.excalidraw+json"
)

func fromPNG(data []byte, limit int) ([]byte, error) {
	const header, checksum = 8, 4
	for rest := data[len(pngSignature):]; len(rest) >= header+checksum; {
		size, kind := binary.BigEndian.Uint32(rest), string(rest[4:header])
		if uint64(size) > uint64(len(rest)-header-checksum) {
			break
		}
		if kind == "IEND" {
			return nil, ErrNoScene
		}
		body, named := bytes.CutPrefix(rest[header:][:size], []byte(sceneType+"\x00"))
		if named && (kind == "tEXt" || kind == "zTXt" || kind == "iTXt") {
			text, err := chunkText(kind, body, limit)
			if err != nil {
				return nil, err
			}
			return unwrap(text, limit)
		}
		rest = rest[header+int(size)+checksum:]
	}
	return nil, ErrDamaged
}

// chunkText returns a chunk's text as UTF-8. Excalidraw writes tEXt; image optimisers turn it into the others.
func chunkText(kind string, body []byte, limit int) ([]byte, error) {
	switch {
	case kind == "tEXt":
		return fromLatin1(body), nil
	case len(body) < 2:
		return nil, ErrDamaged
	case kind == "zTXt":
		text, err := inflate(body[1:], limit)
		return fromLatin1(text), err
	}
	parts := bytes.SplitN(body[2:], []byte{0}, 3) // language, translated keyword, text
	switch {
	case len(parts) < 3:
		return nil, ErrDamaged
	case body[0] != 0:
		return inflate(parts[2], limit)
	default:
		return parts[2], nil
	}
}

func fromSVG(data []byte, limit int) ([]byte, error) {
	if !bytes.Contains(data, []byte("payload-type:"+sceneType)) {
		return nil, ErrNoScene
	}
	_, rest, _ := bytes.Cut(data, []byte("payload-start"))
	_, rest, _ = bytes.Cut(rest, []byte("-->"))
	encoded, _, closed := bytes.Cut(rest, []byte("<!--"))
	text, err := base64.RawStdEncoding.AppendDecode(nil, bytes.TrimRight(withoutSpace(encoded), "="))
	if !closed || err != nil {
		return nil, ErrDamaged
	}
	// The first version of the payload, which may not name itself, is UTF-8.
	if _, version, found := bytes.Cut(data, []byte("payload-version:")); found && !bytes.HasPrefix(version, []byte("1")) {
		text = fromLatin1(text)
	}
	return unwrap(text, limit)
}

// unwrap opens Excalidraw's envelope, in which each character of a string stands for one byte.
// The earliest exports hold the scene with no envelope.
func unwrap(text []byte, limit int) ([]byte, error) {
	var envelope struct {
		Encoding   string  `json:"encoding"`
		Compressed bool    `json:"compressed"`
		Encoded    *string `json:"encoded"`
	}
	if json.Unmarshal(text, &envelope) != nil {
		return nil, ErrDamaged
	}
	if envelope.Encoded == nil {
		return text, nil
	}
	if envelope.Encoding != "bstring" {
		return nil, ErrDamaged
	}
	packed := make([]byte, 0, len(*envelope.Encoded))
	for _, r := range *envelope.Encoded {
		if r > 0xff {
			return nil, ErrDamaged
		}
		packed = append(packed, byte(r))
	}
	if envelope.Compressed {
		return inflate(packed, limit)
	}
	return packed, nil
}

func inflate(packed []byte, limit int) ([]byte, error) {
	reader, err := zlib.NewReader(bytes.NewReader(packed))
	if err != nil {
		return nil, ErrDamaged
	}
	data, err := io.ReadAll(io.LimitReader(reader, int64(limit)+1))
	switch {
	case len(data) > limit:
		return nil, ErrTooLarge
	case err != nil:
		return nil, ErrDamaged
	default:
		return data, nil
	}
}

func fromLatin1(text []byte) []byte {
	out := make([]byte, 0, len(text))
	for _, b := range text {
		out = utf8.AppendRune(out, rune(b))
	}
	return out
}

func withoutSpace(text []byte) []byte {
	out := make([]byte, 0, len(text))
	for _, b := range text {
		if b > ' ' {
			out = append(out, b)
		}
	}
	return out
}
