// Precompress is a build step: it replaces each compressible file of the page with its brotli form.
// Results are cached by content, so a rebuild compresses only what changed.
package main

import (
	"bytes"
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"log"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"

	"github.com/andybalholm/brotli"
)

const (
	// Smaller files fit in one packet as they are.
	minBytes = 1024
	// Higher levels are many times slower, and the modules change with every edit to the core.
	usualLevel = 9
	// The largest window that browsers accept, 16 MB.
	windowBits = 24
	suffix     = ".br"
)

// index.html stays as it is: make and the server know a built page by it.
var compressible = []string{".css", ".excalidraw", ".js", ".json", ".md", ".mjs", ".pack", ".svg", ".ttf", ".txt", ".wasm"}

// firstLoad starts the names of the large files that the first Analyze waits for. They are worth the best level.
var firstLoad = []string{"analysis-", "index-"}

func main() {
	cache := flag.String("cache", "bin/cache", "a folder of its own for results kept between builds")
	quick := flag.Bool("quick", false, "hardly compress")
	flag.Parse()
	if err := compressTree(flag.Arg(0), *cache, *quick); err != nil {
		log.Fatal(err)
	}
}

func levelOf(name string, quick bool) int {
	switch {
	case quick:
		return 1
	case slices.ContainsFunc(firstLoad, func(start string) bool { return strings.HasPrefix(name, start) }):
		return brotli.BestCompression
	}
	return usualLevel
}

func compressTree(dir, cache string, quick bool) error {
	if err := os.MkdirAll(cache, 0o777); err != nil {
		return err
	}
	var (
		group    sync.WaitGroup
		slots    = make(chan struct{}, runtime.GOMAXPROCS(0))
		guard    sync.Mutex
		failures []error
		used     = map[string]bool{}
	)
	err := filepath.WalkDir(dir, func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || !slices.Contains(compressible, filepath.Ext(name)) {
			return err
		}
		data, err := os.ReadFile(name)
		if err != nil || len(data) < minBytes {
			return err
		}
		level := levelOf(entry.Name(), quick)
		cached := filepath.Join(cache, fmt.Sprintf("%x-%d%s", sha256.Sum256(data), level, suffix))
		used[cached] = true
		slots <- struct{}{}
		group.Go(func() {
			packed, err := compress(data, cached, level)
			if err == nil {
				err = errors.Join(os.WriteFile(name+suffix, packed, 0o666), os.Remove(name))
			}
			<-slots
			guard.Lock()
			defer guard.Unlock()
			failures = append(failures, err)
		})
		return nil
	})
	group.Wait()
	if err := errors.Join(err, errors.Join(failures...)); err != nil {
		return err
	}
	prune(cache, used)
	return nil
}

// compress returns the cached result, making it first if need be.
func compress(data []byte, cached string, level int) ([]byte, error) {
	if packed, err := os.ReadFile(cached); err == nil {
		return packed, nil
	}
	var packed bytes.Buffer
	writer := brotli.NewWriterOptions(&packed, brotli.WriterOptions{Quality: level, LGWin: windowBits})
	_, err := writer.Write(data)
	// An interrupted build must not leave half a result under the final name.
	draft := cached + "." + rand.Text()
	if err := errors.Join(err, writer.Close(), os.WriteFile(draft, packed.Bytes(), 0o666)); err != nil {
		return nil, err
	}
	return packed.Bytes(), os.Rename(draft, cached)
}

func prune(cache string, used map[string]bool) {
	names, _ := filepath.Glob(filepath.Join(cache, "*"+suffix))
	for _, name := range names {
		if !used[name] {
			_ = os.Remove(name)
		}
	}
}
