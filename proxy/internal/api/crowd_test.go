package api

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
)

// signedBoard lists the clients whose saves it has taken.
type signedBoard struct {
	Type     string `json:"type"`
	Elements []any  `json:"elements"`
	Signed   []int  `json:"signed"`
}

func exchange(server *httptest.Server, method, name, version string, board *signedBoard) (status int, newVersion string, err error) {
	body, _ := json.Marshal(board)
	request, err := http.NewRequest(method, server.URL+"/api/boards/"+name, strings.NewReader(string(body)))
	if err != nil {
		return 0, "", err
	}
	request.Header.Set("If-Match", version)
	if version == "" {
		request.Header.Set("If-None-Match", "*")
	}
	response, err := server.Client().Do(request)
	if err != nil {
		return 0, "", err
	}
	defer response.Body.Close()
	answer, err := io.ReadAll(response.Body)
	if err == nil && method == http.MethodGet && response.StatusCode == http.StatusOK {
		err = json.Unmarshal(answer, board)
	}
	return response.StatusCode, response.Header.Get("ETag"), err
}

// sign adds a client to a board, which it may be the first to make, and says how often a rival came first.
func sign(server *httptest.Server, name string, client int) (conflicts int64, err error) {
	for ; ; conflicts++ {
		board := &signedBoard{Type: "excalidraw", Elements: []any{}}
		status, version, err := exchange(server, http.MethodGet, name, "", board)
		if err == nil && (status == http.StatusOK || status == http.StatusNotFound) {
			board.Signed = append(board.Signed, client)
			status, _, err = exchange(server, http.MethodPut, name, version, board)
		}
		if err != nil || status == http.StatusOK {
			return conflicts, err
		}
		if status != http.StatusPreconditionFailed {
			return conflicts, fmt.Errorf("board %s: status %d", name, status)
		}
	}
}

// Two clients go through the same boards in step, so that they contend for them.
func TestConcurrentClientsLoseNoUpdate(t *testing.T) {
	const clients, boards, pairs = 50, 500, 25
	c := newClient(t)
	server := httptest.NewServer(c.handler)
	defer server.Close()
	server.Client().Transport.(*http.Transport).MaxIdleConnsPerHost = clients
	events, err := server.Client().Get(server.URL + "/api/events")
	check(t, err)
	defer events.Body.Close()
	go func(stream io.Reader) { _, _ = io.Copy(io.Discard, stream) }(events.Body)

	var crowd sync.WaitGroup
	var conflicts atomic.Int64
	for client := range clients {
		crowd.Go(func() {
			for board := client % pairs; board < boards; board += pairs {
				met, err := sign(server, strconv.Itoa(board), client)
				if conflicts.Add(met); err != nil {
					t.Error(err)
					return
				}
			}
		})
	}
	crowd.Wait()

	for board := range boards {
		var stored signedBoard
		_, _, err := exchange(server, http.MethodGet, strconv.Itoa(board), "", &stored)
		if slices.Sort(stored.Signed); err != nil || !slices.Equal(stored.Signed, []int{board % pairs, board%pairs + pairs}) {
			t.Fatalf("board %d is signed by %v: %v", board, stored.Signed, err)
		}
	}
	if listed := strings.Count(c.expect(200, "", "GET /api/boards", "").Body.String(), `"name"`); listed != boards || conflicts.Load() == 0 {
		t.Errorf("%d boards are listed, after %d conflicts", listed, conflicts.Load())
	}
	t.Logf("%d conflicts", conflicts.Load())
}
