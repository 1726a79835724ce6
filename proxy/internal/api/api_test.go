package api

import (
	"bufio"
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"
	"time"

	"boardwise/proxy/internal/store"
)

const (
	emptyBoard = `{"type":"excalidraw","version":2,"elements":[]}`
	otherBoard = `{"type":"excalidraw","version":2,"elements":[],"unknown":1}`
)

type client struct {
	t       *testing.T
	handler http.Handler
}

func newClient(t *testing.T) client {
	now := func() time.Time { return time.Date(2026, 3, 19, 14, 30, 0, 0, time.UTC) }
	return client{t, New(store.At(t.TempDir()), nil, Project{Reviews: store.ReviewsOf(t.TempDir())}, Settings{Version: "1", Rules: map[string]string{"broken-flow": "off"}}, now)}
}

// expect sends "METHOD PATH" with headers as names and values, and requires a status and a part of the answer.
func (c client) expect(status int, part, line, body string, headers ...string) *httptest.ResponseRecorder {
	c.t.Helper()
	method, path, _ := strings.Cut(line, " ")
	request := httptest.NewRequest(method, path, strings.NewReader(body))
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	answer := httptest.NewRecorder()
	c.handler.ServeHTTP(answer, request)
	if answer.Code != status || !strings.Contains(answer.Body.String(), part) {
		c.t.Errorf("%s: got %d %s, want %d with %s", line, answer.Code, answer.Body, status, part)
	}
	return answer
}

func (c client) create(name string) (etag string) {
	c.t.Helper()
	return c.expect(200, "version", "PUT /api/boards/"+url.PathEscape(name), emptyBoard, "If-None-Match", "*").Header().Get("ETag")
}

func TestSaving(t *testing.T) {
	c := newClient(t)
	c.expect(200, "[]", "GET /api/boards", "")
	const name = "Счёт 100% #1"
	board, first := "/api/boards/"+url.PathEscape(name), c.create(name)
	c.expect(200, `"name":"`+name, "GET /api/boards", "")
	second := c.expect(200, "version", "PUT "+board, otherBoard, "If-Match", first).Header().Get("ETag")

	c.expect(412, store.Conflict, "PUT "+board, emptyBoard, "If-Match", first)
	c.expect(412, store.Conflict, "PUT "+board, emptyBoard, "If-None-Match", "*")
	c.expect(428, versionRequired, "PUT "+board, emptyBoard)
	c.expect(422, "scene.empty", "PUT "+board, "", "If-Match", second)
	c.expect(422, "scene.not-excalidraw", "PUT "+board, `{"a":1}`, "If-Match", second)
	deep := `{"type":"excalidraw","elements":[],"x":` + strings.Repeat("[", 300) + strings.Repeat("]", 300) + "}"
	c.expect(422, "scene.too-deep", "PUT "+board, deep, "If-Match", second)

	if got := c.expect(200, otherBoard, "GET "+board, "").Header().Get("ETag"); got != second || got == first {
		t.Errorf("ETag %s after saving %s and then %s", got, first, second)
	}
	c.expect(200, otherBoard, "GET "+board, "", "If-None-Match", first)
	if body := c.expect(304, "", "GET "+board, "", "If-None-Match", second).Body; body.Len() > 0 {
		t.Errorf("an unchanged board was sent again: %s", body)
	}
}

func TestFailures(t *testing.T) {
	c := newClient(t)
	c.expect(404, `{"error":{"code":"proxy.board-missing","message":"The board`, "GET /api/boards/a", "")
	c.expect(404, "не найдена", "GET /api/boards/a", "", "Accept-Language", "de, ru-RU;q=0.9, en;q=0.8")
	c.expect(404, noSuchAddress, "GET /api/nothing", "")
	c.expect(400, store.BadName, "GET /api/boards/..%2Fa", "")
	c.expect(400, store.BadName, "POST /api/boards/..%2Fa/reports", "text")
	c.expect(400, badRequest, "POST /api/boards/a/rename", "{")
}

func TestSettings(t *testing.T) {
	newClient(t).expect(200, `{"version":"1","boardsDir":"","timezone":"","rules":{"broken-flow":"off"},"graph":false,"search":false}`, "GET /api/settings", "")
}

func TestRenameDeleteRestore(t *testing.T) {
	c := newClient(t)
	c.create("a")
	c.create("b")
	c.expect(409, store.NameTaken, "POST /api/boards/a/rename", `{"name":"b"}`)
	c.expect(200, `{"name":"c"}`, "POST /api/boards/a/rename", `{"name":"c"}`)
	var deleted struct{ ID string }
	if err := json.Unmarshal(c.expect(200, "id", "DELETE /api/boards/c", "").Body.Bytes(), &deleted); err != nil {
		t.Fatal(err)
	}
	c.expect(404, store.BoardMissing, "GET /api/boards/c", "")
	c.expect(200, `"name":"c","deleted":"2026-03-19T14:30:00Z"`, "GET /api/trash", "")
	c.expect(200, `{"name":"c"}`, "POST /api/trash/"+deleted.ID+"/restore", "")
	c.expect(404, store.TrashMissing, "POST /api/trash/"+deleted.ID+"/restore", "")
	c.expect(200, emptyBoard, "GET /api/boards/c", "")
}

func TestSnapshotsAndReports(t *testing.T) {
	c := newClient(t)
	c.expect(200, `{"name":"","content":"","skipped":[]}`, "GET /api/boards/a/snapshots/latest", "")
	c.expect(200, "a-2026-03-19T14-30-00.json", "POST /api/boards/a/snapshots", "[]")
	c.expect(422, "diff.damaged-snapshot", "POST /api/boards/a/snapshots", "[")
	c.expect(200, `{"name":"a-2026-03-19T14-30-00.json","content":"[]","skipped":[]}`, "GET /api/boards/a/snapshots/latest", "")
	c.expect(200, "a-analysis-2026-03-19.md", "POST /api/boards/a/reports", "## Report")
}

func TestSourcesAreWrittenOnce(t *testing.T) {
	c := newClient(t)
	const id = "0123456789abcdef"
	const address, record = "/api/sources/" + id, `{"version":1,"id":"` + id + `","document":"a.txt"}`
	c.expect(404, store.SourceMissing, "GET "+address, "")
	c.expect(422, store.SourceDamaged, "PUT "+address, "{")
	c.expect(422, store.SourceDamaged, "PUT "+address+"00", record)
	c.expect(400, store.BadSourceID, "PUT /api/sources/..%2Fa", record)
	c.expect(400, store.BadSourceID, "GET /api/sources/..%2Fa", "")
	c.expect(200, id, "PUT "+address, record)
	c.expect(200, id, "PUT "+address, strings.Replace(record, "a.txt", "b.txt", 1))
	c.expect(200, record, "GET "+address, "")
}

func TestEventsCarryTheSavedVersion(t *testing.T) {
	c := newClient(t)
	server := httptest.NewServer(c.handler)
	defer server.Close()
	stream, err := (&http.Client{Timeout: time.Minute}).Get(server.URL + "/api/events")
	if err != nil {
		t.Fatal(err)
	}
	defer stream.Body.Close()
	want := `data: {"name":"a","version":` + c.create("a") + "}"
	for lines := bufio.NewScanner(stream.Body); lines.Scan(); {
		if lines.Text() == want {
			return
		}
	}
	t.Errorf("the stream ended without %s", want)
}
