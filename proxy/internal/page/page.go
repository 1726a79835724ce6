// Package page serves the web page that is built into the binary.
package page

import (
	"bytes"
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

	"github.com/andybalholm/brotli"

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

// packed ends the name of a file that the build compressed. Only that form is kept, for the binary's size.
const packed = ".br"

// Page is the handler of a built page's files.
type Page struct {
	files   fs.FS
	digests sync.Map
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
	if (r.Method != http.MethodGet && r.Method != http.MethodHead) || (!p.has(name) && !p.has(name+packed)) {
		reply.Error(w, r, http.StatusNotFound,
			message.Fail("proxy.no-such-address", message.Args{"address": r.Method + " " + r.URL.Path}))
		return
	}
	header := w.Header()
	header.Set("Content-Type", cmp.Or(contentTypes[path.Ext(name)], "application/octet-stream"))
	header.Set("Vary", "Accept-Encoding")
	if p.has(name + packed) {
		name += packed
	}
	unpack := path.Ext(name) == packed && !accepts(r, "br")
	content, err := p.open(name, unpack)
	if err != nil {
		reply.Error(w, r, http.StatusInternalServerError, err)
		return
	}
	if path.Ext(name) == packed && !unpack {
		header.Set("Content-Encoding", "br")
	}
	if strings.HasPrefix(name, "assets/") {
		header.Set("Cache-Control", "public, max-age=31536000, immutable")
	} else {
		header.Set("Cache-Control", "no-cache")
		header.Set("ETag", fmt.Sprintf(`"%s%s"`, p.digest(name), header.Get("Content-Encoding")))
	}
	http.ServeContent(w, r, name, time.Time{}, content)
}

// open gives a file's content. Embedded files hold nothing that needs closing.
func (p *Page) open(name string, unpack bool) (io.ReadSeeker, error) {
	file, err := p.files.Open(name)
	if err != nil {
		return nil, err
	}
	if !unpack {
		return file.(io.ReadSeeker), nil
	}
	data, err := io.ReadAll(brotli.NewReader(file))
	return bytes.NewReader(data), err
}

func (p *Page) has(name string) bool {
	info, err := fs.Stat(p.files, name)
	return err == nil && !info.IsDir()
}

func (p *Page) digest(name string) string {
	if known, ok := p.digests.Load(name); ok {
		return known.(string)
	}
	data, _ := fs.ReadFile(p.files, name)
	sum := sha256.Sum256(data)
	digest := fmt.Sprintf("%x", sum[:12])
	p.digests.Store(name, digest)
	return digest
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
