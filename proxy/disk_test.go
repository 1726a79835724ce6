//go:build unix

package main

import (
	"bytes"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"boardwise/proxy/internal/store"
)

const (
	// roomOnDisk is the size at which the system fails a write of the program "boardwise-cramped".
	roomOnDisk = 4096
	nobody     = 65534
)

func init() {
	after := func(restrict func() error) func() {
		return func() {
			if err := restrict(); err != nil {
				panic(err)
			}
			main()
		}
	}
	programs["boardwise-cramped"] = after(func() error {
		return syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: roomOnDisk, Max: roomOnDisk})
	})
	// Root may write in a read-only folder.
	programs["boardwise-unprivileged"] = after(func() error {
		if os.Getuid() != 0 {
			return nil
		}
		return syscall.Setuid(nobody)
	})
}

func (w *workspace) commandOf(program string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(w.t.Context(), program, args...)
	cmd.Dir, cmd.Env = w.dir, w.command().Env
	return cmd
}

// edition is a board that differs from every other edition from end to end.
func edition(n, size int) []byte {
	return fmt.Appendf(nil, `{"type":"excalidraw","elements":[{"id":"a","type":"text","text":"%s"}]}`, strings.Repeat(fmt.Sprintf("%07d ", n), size/8))
}

func (w *workspace) drafts() (drafts []string) {
	for file := range w.files() {
		if strings.HasPrefix(filepath.Base(file), ".saving-") {
			drafts = append(drafts, file)
		}
	}
	return drafts
}

func TestKilledDuringSaves(t *testing.T) {
	const saves, size = 200, 128 << 10
	w, random := newFolder(t), rand.New(rand.NewPCG(10, 200))
	stored := edition(0, size)
	w.write("a.excalidraw", string(stored))
	proxy, kills, littered := w.serve(), 0, 0
	var usual time.Duration // of a save, so that the kills spread over one on any machine
	for n := 1; n <= saves; n++ {
		next := edition(n, size)
		if n%4 != 0 {
			started := time.Now()
			proxy.expect(200, store.VersionOf(next), "PUT /api/boards/a", next, "If-Match", store.VersionOf(stored))
			usual, stored = time.Since(started), next
			if drafts := w.drafts(); drafts != nil {
				t.Fatalf("save %d left %q", n, drafts)
			}
			continue
		}
		process := proxy.cmd.Process
		time.AfterFunc(time.Duration(random.Float64()*1.2*float64(usual)), func() { _ = process.Kill() })
		status, _, _ := proxy.send("PUT /api/boards/a", next, "If-Match", store.VersionOf(stored))
		_ = proxy.cmd.Wait()
		kills, littered = kills+1, littered+len(w.drafts())

		proxy = w.serve()
		found := proxy.expect(200, "", "GET /api/boards/a", nil)
		if !bytes.Equal(found, next) && (status == 200 || !bytes.Equal(found, stored)) {
			t.Fatalf("save %d, answered with %d, left %d bytes: %.100s", n, status, len(found), found)
		}
		stored = found
	}
	proxy.expect(200, "", "PUT /api/boards/a", edition(0, size), "If-Match", store.VersionOf(stored))
	proxy.expect(200, `"reason":"edit"`, "GET /api/boards/a/history", nil)
	if drafts := w.drafts(); drafts != nil {
		t.Errorf("%q are left", drafts)
	}
	t.Logf("%d kills, of which %d fell inside a write", kills, littered)
}

// refusesToWrite requires that the page's saves and the command's are refused with this cause, and change nothing.
func (w *workspace) refusesToWrite(program, english, russian string) *served {
	w.t.Helper()
	before, old := w.files(), w.read("a.excalidraw")
	proxy := w.serveWith(w.commandOf(program, "--addr", "127.0.0.1:0", "--no-open"))
	large, version := edition(1, 2*roomOnDisk), store.VersionOf([]byte(old))
	proxy.expect(500, "a.excalidraw: "+english+". ", "PUT /api/boards/a", large, "If-Match", version)
	proxy.expect(500, russian, "PUT /api/boards/a", large, "If-Match", version, "Accept-Language", "ru")
	proxy.expect(500, english, "PUT /api/boards/new", large, "If-None-Match", "*")
	for _, route := range []string{"snapshots", "reports", "history?reason=analysis"} {
		proxy.expect(500, english, "POST /api/boards/a/"+route, large)
	}
	proxy.expect(200, old, "GET /api/boards/a", nil)

	command := w.commandOf(program, "import", "returns.txt", "--board", "a")
	if output, _ := command.CombinedOutput(); command.ProcessState.ExitCode() != exitFailed || !strings.Contains(string(output), english) {
		w.t.Errorf("import: %v\n%s", command.ProcessState, output)
	}
	if difference := cmp.Diff(before, w.files()); difference != "" {
		w.t.Errorf("files were changed:\n%s", difference)
	}
	return proxy
}

func folderWithBoard(t *testing.T) (*workspace, []byte) {
	w, board := newFolder(t), edition(0, 2*roomOnDisk)
	w.write("a.excalidraw", string(board))
	w.write("returns.txt", "1. The clerk registers the return form.\n2. The inspector examines the goods.\n")
	return w, board
}

func TestAFullDisk(t *testing.T) {
	w, board := folderWithBoard(t)
	proxy := w.refusesToWrite("boardwise-cramped", "there is no room on the disk", "на диске нет места")
	proxy.expect(200, "version", "PUT /api/boards/a", edition(2, roomOnDisk/2), "If-Match", store.VersionOf(board))
}

func TestAReadOnlyFolder(t *testing.T) {
	w, board := folderWithBoard(t)
	allow := func(mode fs.FileMode) { w.check(os.Chmod(w.dir, mode)) }
	w.check(os.Chmod(filepath.Dir(w.dir), 0o755))
	w.check(os.Chmod(w.path("a.excalidraw"), 0o644))
	w.check(os.Chmod(w.path("returns.txt"), 0o644))
	allow(0o555)
	defer allow(0o777)
	proxy := w.refusesToWrite("boardwise-unprivileged", "permission denied", "нет прав доступа")
	proxy.expect(500, "permission denied", "DELETE /api/boards/a", nil)
	proxy.expect(500, "permission denied", "POST /api/boards/a/rename", map[string]string{"name": "b"})
	allow(0o777)
	proxy.expect(200, "version", "PUT /api/boards/a", edition(2, roomOnDisk), "If-Match", store.VersionOf(board))
}
