package api

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"net/http"

	"github.com/go-json-experiment/json/jsontext"

	"boardwise/core/message"
	"boardwise/core/scene"
	"boardwise/proxy/internal/store"
)

const (
	requestTooLarge = "proxy.request-too-large"
	tooDeep         = "proxy.too-deep"
	tooManyObjects  = "proxy.too-many-objects"
)

const (
	// maxFileBytes is for a body that carries a board or another file.
	maxFileBytes = store.MaxBytes
	// maxQueryBytes is for the others. It has room for the ids of the largest board.
	maxQueryBytes = 4 << 20
	maxNesting    = 200
	// maxObjects bounds memory: the three bytes of "{}," decode to a whole struct.
	maxObjects = 2_000_000
)

// readBody refuses a body that is declared too large before reading any of it.
func readBody(w http.ResponseWriter, r *http.Request, limit int64) ([]byte, error) {
	if r.ContentLength > limit {
		return nil, overLimit(r, limit)
	}
	var body pieces
	_, err := io.Copy(&body, http.MaxBytesReader(w, r.Body, limit))
	if errors.As(err, new(*http.MaxBytesError)) {
		return nil, overLimit(r, limit)
	}
	if err != nil {
		return nil, message.Fail(badRequest, message.Args{"cause": err})
	}
	return bytes.Join(body, nil), nil
}

// pieces collects a body without a buffer that grows, so one that is refused costs no more than the limit.
type pieces [][]byte

func (p *pieces) Write(piece []byte) (int, error) {
	*p = append(*p, bytes.Clone(piece))
	return len(piece), nil
}

func overLimit(r *http.Request, limit int64) error {
	if limit == maxFileBytes {
		return message.Fail(store.TooLarge, message.Args{"file": r.PathValue("name"), "limit": int(limit >> 20)})
	}
	return message.Fail(requestTooLarge, message.Args{"file": r.URL.Path, "limit": int(limit >> 20)})
}

// readScene returns a body that is a board.
func readScene(w http.ResponseWriter, r *http.Request) ([]byte, error) {
	data, err := readBody(w, r, maxFileBytes)
	if err != nil {
		return nil, err
	}
	if _, err := scene.Parse(r.PathValue("name")+store.Extension, data); err != nil {
		return nil, unprocessable{err}
	}
	return data, nil
}

// readBounded returns a body that is within the limits on JSON, and leaves its other faults to its reader.
func readBounded(w http.ResponseWriter, r *http.Request, limit int64) ([]byte, error) {
	data, err := readBody(w, r, limit)
	if err != nil {
		return nil, err
	}
	return data, checkBounds(r.URL.Path, data)
}

func readJSON(w http.ResponseWriter, r *http.Request, limit int64, value any) error {
	data, err := readBounded(w, r, limit)
	if err != nil {
		return err
	}
	if err := json.Unmarshal(data, value); err != nil {
		return message.Fail(badRequest, message.Args{"cause": err})
	}
	return nil
}

// newName is the body of a request that names something.
type newName struct {
	Name string `json:"name"`
}

// checkBounds is as lenient as the readers that come after it, so that none of them gets further than it did.
func checkBounds(name string, data []byte) error {
	decoder := jsontext.NewDecoder(bytes.NewBuffer(bytes.TrimPrefix(data, []byte("\ufeff"))),
		jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true))
	for objects := 0; objects <= maxObjects; {
		token, err := decoder.ReadToken()
		switch {
		case err != nil:
			return nil
		case decoder.StackDepth() > maxNesting:
			return message.Fail(tooDeep, message.Args{"file": name, "limit": maxNesting})
		case token.Kind() == '{':
			objects++
		}
	}
	return message.Fail(tooManyObjects, message.Args{"file": name, "limit": maxObjects})
}
