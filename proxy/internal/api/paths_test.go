package api

import (
	"encoding/json"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"boardwise/core/review"
	"boardwise/proxy/internal/store"
)

func TestNoNameLeavesItsFolder(t *testing.T) {
	s := newSite(t)
	beside := filepath.Join(s.root, "beside")
	check(t, os.WriteFile(beside+store.Extension, []byte(emptyBoard), 0o666))
	before := contents(t, s.root)
	refused := func(request *http.Request) {
		t.Helper()
		if got := s.send(request); got.Code != 400 && got.Code != 404 && got.Code != 422 || strings.Contains(got.Body.String(), noSuchAddress) {
			t.Errorf("%s %s: %d %s", request.Method, request.URL, got.Code, got.Body)
		}
	}
	for _, name := range []string{"..", "../beside", `..\beside`, "a/../../beside", beside, reviewID + "/../../../beside", ".history", "a\x00"} {
		for _, pattern := range patterns() {
			for _, place := range wildcard.FindAllString(pattern, -1) {
				refused(s.request(pattern, map[string]string{place: strings.ReplaceAll(url.PathEscape(name), ".", "%2E")}))
			}
		}
		rename, _ := json.Marshal(newName{name})
		refused(withBody(s.request("POST /api/boards/{name}/rename", nil), strings.NewReader(string(rename)), -1))
		turn := s.turn(review.File{Path: name}, review.File{Path: "state.json", Content: s.state})
		refused(withBody(s.request("PUT /api/reviews/{name}", nil), strings.NewReader(turn), -1))
	}
	requireUntouched(t, s.root, before)
}

// Each file and folder in turn is moved out of the project, with a link left in its place.
func TestNoLinkLeavesItsFolder(t *testing.T) {
	const board, history, reviews = "/api/boards/{name}", "/api/boards/{name}/history", "/api/reviews/{name}"
	ofHistory := []string{"GET " + history, "POST " + history, "GET " + history + "/{id}", "PATCH " + history + "/{id}", "DELETE " + history + "/{id}"}
	ofReview := []string{"GET " + reviews, "PUT " + reviews, "GET " + reviews + "/files/{path...}"}
	ofSource := []string{"GET /api/sources/{name}", "PUT /api/sources/{name}"}
	for linked, refusing := range map[string][]string{
		"boards/a.excalidraw":                   {"GET " + board, "PUT " + board, "POST " + history, "POST " + board + "/sync", "POST " + board + "/synced"},
		"boards/a.meta.json":                    {"POST " + board + "/synced"},
		"boards/.snapshots":                     {"GET " + board + "/snapshots/latest", "POST " + board + "/snapshots"},
		"boards/.snapshots/*":                   nil,
		"boards/.reports":                       {"POST " + board + "/reports"},
		"boards/.reports/*":                     nil,
		"boards/.history":                       ofHistory,
		"boards/.history/a":                     ofHistory,
		"boards/.history/a/index.json":          ofHistory,
		"boards/.history/a/*.excalidraw":        {"GET " + history + "/{id}"},
		"boards/.sources":                       ofSource,
		"boards/.sources/*":                     ofSource,
		"boards/.trash":                         {"GET /api/trash", "DELETE " + board},
		"boards/.trash/*":                       nil,
		"boards/.trash/*/*.excalidraw":          nil,
		".workflow":                             append(ofReview, "GET /api/reviews"),
		".workflow/.analysis":                   append(ofReview, "GET /api/reviews"),
		".workflow/.analysis/ANL*":              ofReview,
		".workflow/.analysis/ANL*/state.json":   ofReview[:2],
		".workflow/.analysis/ANL*/discussion.*": ofReview[2:],
	} {
		t.Run(linked, func(t *testing.T) {
			t.Parallel()
			s, outside := newSite(t), t.TempDir()
			found, _ := filepath.Glob(filepath.Join(s.root, linked))
			check(t, os.Rename(found[0], filepath.Join(outside, "moved")))
			if err := os.Symlink(filepath.Join(outside, "moved"), found[0]); err != nil {
				t.Skip(err)
			}
			before := contents(t, outside)
			for _, pattern := range refusing {
				if got := s.send(s.request(pattern, nil)); got.Code != http.StatusForbidden || !strings.Contains(got.Body.String(), store.LinkOutside) {
					t.Errorf("%s: %d %s", pattern, got.Code, got.Body)
				}
			}
			if linked == "boards/.snapshots/*" {
				s.expect(200, `"content":""`, "GET /api/boards/a/snapshots/latest", "")
			}
			// Whatever the other writes answer, they stay inside. Backwards, so that deleting the board comes last.
			for _, pattern := range slices.Backward(patterns()) {
				if strings.HasPrefix(pattern, "GET") || !wildcard.MatchString(pattern) {
					continue
				}
				s.send(s.request(pattern, nil))
				if strings.HasSuffix(pattern, "/rename") {
					s.send(withBody(s.request(pattern, map[string]string{"{name}": "b"}), strings.NewReader(`{"name":"a"}`), -1))
				}
			}
			requireUntouched(t, outside, before)
		})
	}
}
