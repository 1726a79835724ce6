package main

import (
	"bufio"
	"bytes"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"
)

const topic = "Is purchasing ready to hand over?"

// analyst sits at a running review, and reads each question before answering it.
type analyst struct {
	*workspace
	cmd    *exec.Cmd
	keys   io.Writer
	output *bufio.Reader
	screen string // all that was shown since the last answer
}

// newProject has the purchasing board in a project of its own, and no graph.
func newProject(t *testing.T) *workspace {
	w := newFolder(t)
	w.importPurchasing()
	return w
}

func (w *workspace) review(args ...string) *analyst {
	a := &analyst{workspace: w, cmd: w.command(append([]string{"review"}, args...)...)}
	a.cmd.Dir = w.dir
	keys, err := a.cmd.StdinPipe()
	w.check(err)
	output, err := a.cmd.StderrPipe()
	w.check(err)
	w.check(a.cmd.Start())
	w.t.Cleanup(func() { _ = a.cmd.Wait() })
	a.keys, a.output = keys, bufio.NewReader(output)
	a.listen()
	return a
}

// listen reads up to the next question, or the end.
func (a *analyst) listen() {
	var shown []byte
	for !bytes.HasSuffix(shown, []byte("\n> ")) {
		next, err := a.output.ReadByte()
		if err != nil {
			break
		}
		shown = append(shown, next)
	}
	a.screen = string(shown)
}

func (a *analyst) types(line string) {
	a.t.Helper()
	if !strings.HasSuffix(a.screen, "\n> ") {
		a.t.Fatalf("the dialogue has ended:\n%s", a.screen)
	}
	_, err := io.WriteString(a.keys, line+"\n")
	a.check(err)
	a.listen()
}

// picks takes the recommended choices until an option matches the pattern.
func (a *analyst) picks(label string) {
	a.t.Helper()
	option := regexp.MustCompile(`(?m)^ +(\d+)\. ` + label)
	for range 200 {
		if found := option.FindStringSubmatch(a.screen); found != nil {
			a.types(found[1])
			return
		}
		a.types("")
	}
	a.t.Fatalf("%q is never offered:\n%s", label, a.screen)
}

// edits gives the first answer that changes the board, whatever the question, and stops at the offer to undo it.
func (a *analyst) edits() {
	a.t.Helper()
	a.picks(`.*\(changes the board\)`)
	for range 2 { // a target and words may be asked for
		if !strings.Contains(a.screen, "Undo it") {
			a.types("1")
		}
	}
	a.sees("The earlier version is in its history.")
}

func (a *analyst) sees(part string) {
	a.t.Helper()
	if !strings.Contains(strings.Join(strings.Fields(a.screen), " "), part) {
		a.t.Fatalf("no %q in:\n%s", part, a.screen)
	}
}

func (a *analyst) ends(status int) {
	a.t.Helper()
	if _ = a.cmd.Wait(); a.cmd.ProcessState.ExitCode() != status {
		a.t.Fatalf("%v, want %d:\n%s", a.cmd.ProcessState, status, a.screen)
	}
}

// recorded returns the first file of the review that matches the pattern.
func (w *workspace) recorded(pattern string) string {
	w.t.Helper()
	files, _ := filepath.Glob(w.path(".workflow/.analysis/ANL-*/" + pattern))
	if len(files) == 0 {
		w.t.Fatalf("the review has no %s", pattern)
	}
	return w.read(strings.TrimPrefix(files[0], w.dir))
}

func TestAReviewWithEditsAndABreakEndsInIssues(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("a process cannot be sent Ctrl+C")
	}
	w := newProject(t)
	const board = "buying.excalidraw"
	before := w.read(board)
	a := w.review(topic)
	a.edits()
	if w.read(board) == before {
		t.Error("the answer did not change the board")
	}
	a.picks("Undo it")
	if w.read(board) != before {
		t.Error("undo did not bring the board back")
	}
	a.edits()
	a.picks("Keep the change")
	kept, _ := filepath.Glob(w.path(".history/buying/*.excalidraw"))
	if w.read(board) == before || len(kept) != 1 || w.read(strings.TrimPrefix(kept[0], w.dir)) != before {
		t.Errorf("the edit is lost, or the history %q is not the earlier board", kept)
	}

	question := a.screen[strings.LastIndex(a.screen, "─"):]
	w.check(a.cmd.Process.Signal(os.Interrupt))
	a.listen()
	a.sees("boardwise review --continue")
	a.ends(exitDone)
	a, late := w.review(topic), w.review("--continue")
	if !strings.HasSuffix(a.screen, question) {
		t.Errorf("left at:\n%s\nresumed at:\n%s", question, a.screen)
	}
	a.types("")
	late.types("")
	late.sees("has moved on in another tab or terminal")
	late.ends(exitFailed)

	a.picks("Make issues")
	a.ends(exitDone)
	if w.recorded("issues/*.md") == "" || strings.Count(w.recorded("issues*.csv"), "\n") < 2 {
		t.Error("the issues are empty")
	}
}

func TestResearchSendsOnlyTheQueryChosen(t *testing.T) {
	queries := make(chan string, 9)
	service := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		queries <- r.FormValue("q")
		_, _ = io.WriteString(w, `{"results": [{"url": "https://example.org/buying", "title": "Purchasing controls",
			"content": "In purchasing, the buyer should check every equipment request against the budget."}]}`)
	}))
	defer service.Close()
	w := newProject(t)
	w.write("policy.txt", "Purchasing policy\n\n1. The Buyer must archive the supply contract within five days.\n")
	a := w.review(topic, "--reference", "policy.txt")
	a.picks("Research")
	a.sees("Web search is off")

	w.write("config.yaml", "boardwise:\n  search_url: "+service.URL+"\n")
	a = w.review(topic, "--reference", "policy.txt")
	a.picks("A web search")
	offered := a.screen
	if len(queries) > 0 {
		t.Fatal("a query was sent before it was chosen")
	}
	a.types("1")
	if len(queries) != 1 {
		t.Fatalf("%d queries were sent:\n%s", len(queries), a.screen)
	}
	if sent := <-queries; !strings.Contains(offered, "1. "+sent+"\n") {
		t.Errorf("%q was sent, but not shown:\n%s", sent, offered)
	}
	if research := w.recorded("research.json"); !strings.Contains(research, "example.org/buying") || !strings.Contains(research, "policy.txt") {
		t.Error(research)
	}
}
