package api

import (
	"context"
	"encoding/json"
	"io"
	"io/fs"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"boardwise/core/review"
	"boardwise/proxy/internal/store"
	"boardwise/proxy/internal/syncing"
)

const (
	sourceID = "0123456789abcdef"
	reviewID = "ANL-2026-03-19-orders"
)

var wildcard = regexp.MustCompile(`\{[a-z.]+\}`)

func patterns() []string { return slices.Sorted(maps.Keys(server{}.routes())) }

// site is a project that has one of everything, and a request for each route that would succeed in it.
type site struct {
	client
	root               string
	version, trash     string
	state, stateBefore string
}

// unusedGraph fails the test, by panicking, if a request gets as far as the graph.
type unusedGraph struct{ syncing.Graph }

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func newSite(t *testing.T) *site {
	s := &site{root: t.TempDir()}
	boards, reviews := store.At(filepath.Join(s.root, "boards")), store.ReviewsOf(s.root)
	s.client = client{t, New(boards, unusedGraph{}, Project{
		Reviews: reviews,
		Search:  func(context.Context, string) review.Search { panic("the request got as far as a search") },
	}, Settings{}, time.Now)}

	s.create("a")
	s.create("old")
	kept, err := boards.KeepVersion("a", []byte(emptyBoard), store.AtAnalysis, "", time.Now())
	check(t, err)
	s.version = kept.ID
	s.trash, err = boards.Delete("old", time.Now())
	check(t, err)
	turn, err := review.Start(review.Opening{Topic: "Orders"}, review.World{})
	check(t, err)
	s.state = turn.State
	s.stateBefore, err = reviews.Save(reviewID, turn.Files, "")
	check(t, err)
	check(t, boards.RecordFailedSync("a"))
	for _, pattern := range []string{"POST /api/boards/{name}/snapshots", "POST /api/boards/{name}/reports", "PUT /api/sources/{name}"} {
		if got := s.send(s.request(pattern, nil)); got.Code != http.StatusOK {
			t.Fatalf("%s: %s", pattern, got.Body)
		}
	}
	return s
}

// request fills a route in with what the site has, but for the wildcards that are given.
func (s *site) request(pattern string, given map[string]string) *http.Request {
	method, path, _ := strings.Cut(pattern, " ")
	values, body := map[string]string{"{name}": "a", "{id}": s.version, "{path...}": "discussion.md"}, emptyBoard
	switch {
	case strings.Contains(path, "/sources/"):
		values["{name}"], body = sourceID, `{"version":1,"id":"`+sourceID+`"}`
	case strings.Contains(path, "/reviews/"):
		values["{name}"], body = reviewID, s.turn(review.File{Path: "state.json", Content: s.state})
	case strings.Contains(path, "/trash/"):
		values["{id}"] = s.trash
	case strings.HasSuffix(path, "/rename"), method == http.MethodPatch:
		body = `{"name":"b"}`
	}
	maps.Copy(values, given)
	path = wildcard.ReplaceAllStringFunc(path, func(name string) string { return values[name] })
	request := httptest.NewRequest(method, path+"?reason=baseline&name=agreed", strings.NewReader(body))
	request.Header.Set("If-Match", store.VersionOf([]byte(emptyBoard)))
	return request
}

func (s *site) turn(files ...review.File) string {
	body, _ := json.Marshal(map[string]any{"files": files, "replaces": s.stateBefore})
	return string(body)
}

func (s *site) send(request *http.Request) *httptest.ResponseRecorder {
	answer := httptest.NewRecorder()
	s.handler.ServeHTTP(answer, request)
	return answer
}

func withBody(request *http.Request, body io.Reader, declared int64) *http.Request {
	request.Body, request.ContentLength = io.NopCloser(body), declared
	return request
}

// contents has every file and folder under a folder, without following links.
func contents(t *testing.T, dir string) map[string]string {
	t.Helper()
	files := map[string]string{}
	check(t, filepath.WalkDir(dir, func(name string, entry fs.DirEntry, err error) error {
		var data []byte
		if err == nil && entry.Type().IsRegular() {
			data, err = os.ReadFile(name)
		}
		files[name] = string(data)
		return err
	}))
	return files
}

func requireUntouched(t *testing.T, dir string, before map[string]string) {
	t.Helper()
	if difference := cmp.Diff(before, contents(t, dir)); difference != "" {
		t.Errorf("%s was changed:\n%s", dir, difference)
	}
}

// The test of the guards takes its routes from the manual.
func TestTheManualListsEveryRoute(t *testing.T) {
	manual, err := os.ReadFile("../../../docs/api.md")
	check(t, err)
	var listed, served []string
	for _, row := range regexp.MustCompile("(?m)^\\| `([A-Z]+) (/api/[^`?]+)").FindAllStringSubmatch(string(manual), -1) {
		listed = append(listed, row[1]+" "+regexp.MustCompile(`[A-Z]+`).ReplaceAllString(row[2], "*"))
	}
	for _, pattern := range patterns() {
		served = append(served, wildcard.ReplaceAllString(pattern, "*"))
	}
	slices.Sort(listed)
	slices.Sort(served)
	if difference := cmp.Diff(served, listed); difference != "" {
		t.Errorf("(-served +listed)\n%s", difference)
	}
}
