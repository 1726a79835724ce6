package page

import (
	"bytes"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/andybalholm/brotli"
)

var built = fstest.MapFS{
	"index.html":            {Data: []byte("page")},
	"assets/core-1.wasm.br": {Data: pack("plain")},
}

func pack(text string) []byte {
	var result bytes.Buffer
	writer := brotli.NewWriter(&result)
	_, _ = writer.Write([]byte(text))
	_ = writer.Close()
	return result.Bytes()
}

func get(files fstest.MapFS, path, header, value string) *httptest.ResponseRecorder {
	request := httptest.NewRequest(http.MethodGet, path, nil)
	request.Header.Set(header, value)
	answer := httptest.NewRecorder()
	(&Page{files: files}).ServeHTTP(answer, request)
	return answer
}

func TestAssetsAreImmutableAndUnpackedOnlyIfNeedBe(t *testing.T) {
	for accepted, want := range map[string][2]string{
		"gzip, deflate, br": {"br", string(pack("plain"))},
		"gzip, br;q=0":      {"", "plain"},
		"":                  {"", "plain"},
	} {
		answer := get(built, "/assets/core-1.wasm", "Accept-Encoding", accepted)
		header := answer.Header()
		if [2]string{header.Get("Content-Encoding"), answer.Body.String()} != want ||
			header.Get("Content-Type") != "application/wasm" || !strings.Contains(header.Get("Cache-Control"), "immutable") {
			t.Errorf("accepting %q: got %s with %v", accepted, answer.Body, header)
		}
	}
}

func TestIndexIsRevalidated(t *testing.T) {
	first := get(built, "/", "Accept-Encoding", "br")
	if first.Body.String() != "page" || first.Header().Get("Cache-Control") != "no-cache" {
		t.Errorf("got %s with %v", first.Body, first.Header())
	}
	if again := get(built, "/", "If-None-Match", first.Header().Get("ETag")); again.Code != http.StatusNotModified {
		t.Errorf("with its ETag: %d", again.Code)
	}
}

func TestWhatIsMissing(t *testing.T) {
	for _, path := range []string{"/assets", "/assets/", "/assets/old.js", "/../dist.txt"} {
		if answer := get(built, path, "Accept", "*/*"); answer.Code != http.StatusNotFound {
			t.Errorf("%s: %d", path, answer.Code)
		}
	}
	if answer := get(nil, "/", "Accept", "*/*"); answer.Code != http.StatusServiceUnavailable || !strings.Contains(answer.Body.String(), "make build") {
		t.Errorf("with no page: %d %s", answer.Code, answer.Body)
	}
}
