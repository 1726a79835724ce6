// Package page serves the web page that is built into the binary.
package page

import (
	"cmp"
	"crypto/sha256"
	"embed"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"path"
	"strconv"
	"strings"
	"sync"
	"time"

	"boardwise/core/message"
	"boardwise/proxy/internal/reply"
)

//go:embed all:dist*
var embedded embed.FS

const index = "index.html"

// The system's own table is not used: on Windows it may call a script plain text.
var contentTypes = map[string]string{
	".css":         "text/css; charset=utf-8",
	".docx":        "application/vnd.openxmlformats-officedocument.wordprocessingml.document",
	".excalidraw":  "application/json",
	".html":        "text/html; charset=utf-8",
	".ico":         "image/x-icon",
	".js":          "text/javascript; charset=utf-8",
	".json":        "application/json",
	".md":          "text/markdown; charset=utf-8",
	".mjs":         "text/javascript; charset=utf-8",
	".png":         "image/png",
	".svg":         "image/svg+xml",
	".ttf":         "font/ttf",
	".txt":         "text/plain; charset=utf-8",
	".wasm":        "application/wasm",
	".webmanifest": "application/manifest+json",
	".woff2":       "font/woff2",
}

// encodings lists the precompressed forms, best first.
var encodings = []struct{ name, suffix string }{{"br", ".br"}, {"gzip", ".gz"}}

// Page is the handler of a built page's files.
type Page struct {
	files fs.FS
	etags sync.Map
}

// Embedded returns the page that is built into this binary.
func Embedded() *Page {
	files, _ := fs.Sub(embedded, "dist") // fails only on a malformed name
	return &Page{files: files}
}

// Check fails if the binary was built without the page.
func (p *Page) Check() error {
	if !p.has(index) {
		return message.Fail("proxy.page-not-built", nil)
	}
	return nil
}

func (p *Page) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if err := p.Check(); err != nil {
		reply.Error(w, r, http.StatusServiceUnavailable, err)
		return
	}
	name := cmp.Or(strings.TrimPrefix(r.URL.Path, "/"), index)
	if (r.Method != http.MethodGet && r.Method != http.MethodHead) || !p.has(name) {
		reply.Error(w, r, http.StatusNotFound,
			message.Fail("proxy.no-such-address", message.Args{"address": r.Method + " " + r.URL.Path}))
		return
	}
	header := w.Header()
	header.Set("Content-Type", cmp.Or(contentTypes[path.Ext(name)], "application/octet-stream"))
	header.Set("Vary", "Accept-Encoding")
	hashed := strings.HasPrefix(name, "assets/")
	for _, encoding := range encodings {
		if accepts(r, encoding.name) && p.has(name+encoding.suffix) {
			header.Set("Content-Encoding", encoding.name)
			name += encoding.suffix
			break
		}
	}
	if hashed {
		header.Set("Cache-Control", "public, max-age=31536000, immutable")
	} else {
		header.Set("Cache-Control", "no-cache")
		header.Set("ETag", p.etag(name))
	}
	file, err := p.files.Open(name)
	if err != nil {
		reply.Error(w, r, http.StatusInternalServerError, err)
		return
	}
	defer file.Close()
	http.ServeContent(w, r, name, time.Time{}, file.(io.ReadSeeker))
}

func (p *Page) has(name string) bool {
	info, err := fs.Stat(p.files, name)
	return err == nil && !info.IsDir()
}

func (p *Page) etag(name string) string {
	if known, ok := p.etags.Load(name); ok {
		return known.(string)
	}
	data, _ := fs.ReadFile(p.files, name)
	sum := sha256.Sum256(data)
	etag := fmt.Sprintf(`"%x"`, sum[:12])
	p.etags.Store(name, etag)
	return etag
}

func accepts(r *http.Request, encoding string) bool {
	for offer := range strings.SplitSeq(r.Header.Get("Accept-Encoding"), ",") {
		name, parameter, _ := strings.Cut(offer, ";")
		if strings.TrimSpace(name) == encoding {
			weight, err := strconv.ParseFloat(strings.TrimPrefix(strings.TrimSpace(parameter), "q="), 64)
			return err != nil || weight > 0
		}
	}
	return false
}
