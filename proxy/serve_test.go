package main

import (
	"bufio"
	"bytes"
	"encoding/json"
	"io"
	"net/http"
	"os"
	"os/exec"
	"regexp"
	"runtime"
	"strings"
	"testing"
)

// command runs the copy of this binary that testscript puts on the PATH.
func command(t *testing.T, args ...string) *exec.Cmd {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), "boardwise", args...)
	cmd.Dir = t.TempDir()
	cmd.Env = append(os.Environ(), "BOARDWISE_TOKEN=", "NACL_BOARDS_DIR=boards",
		"NEO4J_URI=", "NEO4J_USER=", "NEO4J_PASSWORD=", "NEO4J_DATABASE=")
	return cmd
}

// startServer returns the address that the command prints.
func startServer(t *testing.T, server *exec.Cmd) string {
	t.Helper()
	stdout, err := server.StdoutPipe()
	if err != nil {
		t.Fatal(err)
	}
	if err := server.Start(); err != nil {
		t.Fatal(err)
	}
	line, _ := bufio.NewReader(stdout).ReadString('\n')
	addr := regexp.MustCompile(`127\.0\.0\.1:\d+`).FindString(line)
	if addr == "" {
		t.Fatalf("no address in %q", line)
	}
	return addr
}

// served is a running proxy.
type served struct {
	*workspace
	cmd  *exec.Cmd
	addr string
}

func (w *workspace) serve(args ...string) *served {
	w.t.Helper()
	return w.serveWith(w.command(append(args, "--addr", "127.0.0.1:0", "--no-open")...))
}

func (w *workspace) serveWith(cmd *exec.Cmd) *served {
	w.t.Helper()
	cmd.Dir = w.dir
	addr := startServer(w.t, cmd)
	w.t.Cleanup(func() { _ = cmd.Wait() })
	return &served{w, cmd, addr}
}

// send sends "METHOD PATH", with headers as names and values. A body that is not bytes goes as JSON.
func (s *served) send(line string, body any, headers ...string) (status int, answer []byte, err error) {
	data, isBytes := body.([]byte)
	if !isBytes {
		data, _ = json.Marshal(body)
	}
	method, path, _ := strings.Cut(line, " ")
	request, err := http.NewRequest(method, "http://"+s.addr+path, bytes.NewReader(data))
	if err != nil {
		return 0, nil, err
	}
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	request.Host = request.Header.Get("Host")
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return 0, nil, err
	}
	defer response.Body.Close()
	answer, err = io.ReadAll(response.Body)
	return response.StatusCode, answer, err
}

// expect requires a status and a part of the answer, which must never hold the graph's password.
func (s *served) expect(status int, part, line string, body any, headers ...string) []byte {
	s.t.Helper()
	got, answer, err := s.send(line, body, headers...)
	if err != nil || got != status || !bytes.Contains(answer, []byte(part)) || s.neo4j != nil && bytes.Contains(answer, []byte(s.neo4j.Password)) {
		s.t.Fatalf("%s %q: got %d %.1000s (%v), want %d with %s", line, headers, got, answer, err, status, part)
	}
	return answer
}

// The routes are the manual's, which a test of the API keeps complete.
func TestEveryRouteIsGuarded(t *testing.T) {
	w := newFolder(t)
	manual, err := os.ReadFile("../docs/api.md")
	w.check(err)
	routes := regexp.MustCompile("(?m)^\\| `([A-Z]+ /api/[^`]+)").FindAllStringSubmatch(string(manual), -1)
	if len(routes) == 0 {
		t.Fatal("the manual lists no routes")
	}
	const token = "Bearer for-tests"
	proxy := w.serve("--token", "for-tests")
	for _, route := range append(routes, []string{1: "GET /"}, []string{1: "GET /assets/index.js"}, []string{1: "OPTIONS /api/boards/a"}) {
		proxy.expect(403, "other.example", route[1], nil, "Authorization", token, "Host", "other.example")
		proxy.expect(403, "", route[1], nil, "Authorization", token, "Origin", "http://other.example")
		proxy.expect(401, "token", route[1], nil)
		proxy.expect(401, "token", route[1], nil, "Authorization", token+"x")
	}
	proxy.expect(200, "[]", "GET /api/boards", nil, "Authorization", token, "Origin", "http://"+proxy.addr)
	if files := w.files(); len(files) > 0 {
		t.Errorf("refused requests wrote %v", files)
	}
}

func TestServeIsTheDefaultAndStopsWithAStreamOpen(t *testing.T) {
	server := command(t, "--addr", "127.0.0.1:0", "--no-open")
	addr := startServer(t, server)
	stream, err := http.Get("http://" + addr + "/api/events")
	if err != nil {
		t.Fatal(err)
	}
	defer stream.Body.Close()
	if stream.StatusCode != http.StatusOK || stream.Header.Get("Content-Security-Policy") == "" {
		t.Errorf("got %s with %v, want a guarded stream", stream.Status, stream.Header)
	}

	second := command(t, "serve", "--addr", addr, "--no-open")
	output, _ := second.CombinedOutput()
	if second.ProcessState.ExitCode() != exitFailed || !strings.Contains(string(output), addr+" is already in use") {
		t.Errorf("on a busy port: %v, %s", second.ProcessState, output)
	}

	if runtime.GOOS == "windows" {
		return // it cannot send an interrupt
	}
	if err := server.Process.Signal(os.Interrupt); err != nil {
		t.Fatal(err)
	}
	if _, err := io.ReadAll(stream.Body); err != nil {
		t.Errorf("the stream was cut, not ended: %v", err)
	}
	if err := server.Wait(); err != nil {
		t.Errorf("after an interrupt: %v", err)
	}
}
