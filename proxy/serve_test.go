package main

import (
	"bufio"
	"io"
	"net"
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
	cmd.Env = append(os.Environ(), "GORACE=atexit_sleep_ms=0", "BOARDWISE_TOKEN=", "NACL_BOARDS_DIR=boards",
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

func TestOnlyLoopbackGoesWithoutAToken(t *testing.T) {
	for _, c := range []struct{ asked, bound, token, link string }{
		{"127.0.0.1:0", "127.0.0.1", "", `^http://127\.0\.0\.1:80$`},
		{"[::1]:80", "::1", "", `^http://\[::1\]:80$`},
		{"localhost:80", "127.0.0.1", "a b", `^http://localhost:80/\?token=a\+b$`},
		{":80", "::", "", `^http://127\.0\.0\.1:80/\?token=\w{26}$`},
		{"boards.example:80", "192.0.2.7", "", `^http://boards\.example:80/\?token=\w{26}$`},
	} {
		policy, link := access(c.asked, &net.TCPAddr{IP: net.ParseIP(c.bound), Port: 80}, c.token)
		if !regexp.MustCompile(c.link).MatchString(link) || (policy.Token != "") != strings.Contains(link, "token") {
			t.Errorf("%s gives %s and %+v, want %s", c.asked, link, policy, c.link)
		}
	}
}
