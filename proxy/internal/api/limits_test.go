package api

import (
	"net/http"
	"runtime"
	"strconv"
	"strings"
	"testing"

	"boardwise/core/review"
)

// slack is what a request may allocate besides its body.
const slack = 1 << 20

// endless is a body that never ends, and counts what is read of it.
type endless struct{ read int64 }

func (e *endless) Read(p []byte) (int, error) {
	e.read += int64(len(p))
	return len(p), nil
}

// bodyLimits has each route that takes a body, and its limit.
func bodyLimits() map[string]int64 {
	limits := map[string]int64{}
	for _, pattern := range patterns() {
		switch {
		case strings.HasPrefix(pattern, "GET"), strings.HasPrefix(pattern, "DELETE"),
			strings.HasSuffix(pattern, "/synced"), strings.HasSuffix(pattern, "/restore"):
		case strings.HasPrefix(pattern, "PATCH"), strings.HasSuffix(pattern, "/rename"), !wildcard.MatchString(pattern):
			limits[pattern] = maxQueryBytes
		default:
			limits[pattern] = maxFileBytes
		}
	}
	return limits
}

func (s *site) requireRefusal(request *http.Request, status int, limit string, mostAllocated int64) {
	s.t.Helper()
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	got := s.send(request)
	runtime.ReadMemStats(&after)
	if allocated := int64(after.TotalAlloc - before.TotalAlloc); got.Code != status || !strings.Contains(got.Body.String(), limit) || allocated > mostAllocated {
		s.t.Errorf("%s %s: %d %.200s after allocating %d bytes, want %d with %q within %d",
			request.Method, request.URL.Path, got.Code, got.Body, allocated, status, limit, mostAllocated)
	}
}

func TestOversizeBodiesAreRefusedOnEveryRoute(t *testing.T) {
	s := newSite(t)
	s.expect(404, "", "GET /api/boards/none", "") // the first refusal loads the catalogue
	before := contents(t, s.root)
	for pattern, limit := range bodyLimits() {
		named, declared, undeclared := strconv.FormatInt(limit>>20, 10)+" MB", &endless{}, &endless{}
		s.requireRefusal(withBody(s.request(pattern, nil), declared, limit+1), 413, named, slack)
		s.requireRefusal(withBody(s.request(pattern, nil), undeclared, -1), 413, named, limit+slack)
		if declared.read > 0 || undeclared.read > limit+1 {
			t.Errorf("%s read %d bytes of a declared body, and %d of another", pattern, declared.read, undeclared.read)
		}
	}
	requireUntouched(t, s.root, before)
}

func TestDeepBodiesAreRefusedOnEveryRoute(t *testing.T) {
	s := newSite(t)
	s.expect(404, "", "GET /api/boards/none", "")
	before := contents(t, s.root)
	refused := func(pattern, body string) {
		t.Helper()
		s.requireRefusal(withBody(s.request(pattern, nil), strings.NewReader(body), -1), 422, "200 levels", int64(10*len(body)+slack))
	}
	for _, depth := range []int{maxNesting, 500_000} {
		deep := `{"type":"excalidraw","elements":[],"x":` + strings.Repeat("[", depth) + strings.Repeat("]", depth) + "}"
		for pattern := range bodyLimits() {
			if !strings.HasSuffix(pattern, "/reports") { // Markdown is stored, never parsed
				refused(pattern, deep)
			}
		}
		refused("POST /api/boards/{name}/sync", `{"scene":`+strconv.Quote(deep)+"}")
		refused("PUT /api/reviews/{name}", s.turn(review.File{Path: "state.json", Content: deep}))
	}
	requireUntouched(t, s.root, before)
}

func TestTooManyElementsAreRefusedOnEveryRoute(t *testing.T) {
	s := newSite(t)
	elements := "[" + strings.Repeat(`{"id":"a","type":"text"},`, 100_000) + `{"id":"a","type":"text"}]`
	board := `{"type":"excalidraw","elements":` + elements + "}"
	for pattern, body := range map[string]string{
		"PUT /api/boards/{name}":          board,
		"POST /api/boards/{name}/history": board,
		"POST /api/boards/{name}/sync":    `{"scene":` + board + "}",
	} {
		s.requireRefusal(withBody(s.request(pattern, nil), strings.NewReader(body), -1), 422, "scene.too-many-elements", maxFileBytes)
	}
	empty := `{"files":[` + strings.Repeat("{},", maxObjects) + "{}]}"
	for _, pattern := range []string{"POST /api/boards/{name}/snapshots", "PUT /api/sources/{name}", "PUT /api/reviews/{name}"} {
		s.requireRefusal(withBody(s.request(pattern, nil), strings.NewReader(empty), -1), 422, tooManyObjects, int64(10*len(empty)))
	}
}
