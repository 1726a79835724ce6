package main

import (
	"context"
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"boardwise/core/diff"
	"boardwise/core/knowledge"
	"boardwise/core/scene"
	"boardwise/proxy/internal/graph"
	"boardwise/proxy/internal/neo4jtest"
)

// workspace is an empty boards folder and an empty graph, and runs commands on them.
type workspace struct {
	t     *testing.T
	dir   string
	env   []string
	neo4j *neo4jtest.Server
}

// newFolder has no graph. Its boards folder is also the root of a project.
func newFolder(t *testing.T) *workspace {
	w := &workspace{t: t, dir: t.TempDir()}
	w.env = []string{"NACL_BOARDS_DIR=" + w.dir}
	w.check(os.Mkdir(w.path(".git"), 0o777))
	return w
}

func newWorkspace(t *testing.T) *workspace {
	t.Helper()
	server := neo4jtest.Shared(t)
	server.Clear()
	warmUp(server)
	w := newFolder(t)
	w.env, w.neo4j = append(w.env, "NEO4J_URI="+server.URI, "NEO4J_PASSWORD="+server.Password), server
	return w
}

// warmUp has the server plan each statement of a read. On a busy machine, a server that has just started
// takes so long over that as to count as hung.
func warmUp(server *neo4jtest.Server) {
	db := graph.Open(graph.Config{URI: server.URI, User: server.User, Password: server.Password})
	defer db.Close()
	for range 30 {
		_, err := db.Read(context.Background(), knowledge.Query{IDs: []string{"OBJ-001"}, Processes: []string{"BP-001"}, Directory: true})
		if graph.CauseOf(err) != "hung" {
			return
		}
	}
}

func (w *workspace) check(err error) {
	w.t.Helper()
	if err != nil {
		w.t.Fatal(err)
	}
}

func (w *workspace) command(args ...string) *exec.Cmd {
	cmd := command(w.t, args...)
	cmd.Env = append(cmd.Env, w.env...)
	return cmd
}

// run requires an exit status, and returns both outputs.
func (w *workspace) run(status int, args ...string) string {
	w.t.Helper()
	cmd := w.command(args...)
	output, _ := cmd.CombinedOutput()
	if cmd.ProcessState.ExitCode() != status {
		w.t.Fatalf("%q: %v, want %d\n%s", args, cmd.ProcessState, status, output)
	}
	return string(output)
}

func (w *workspace) says(status int, part string, args ...string) {
	w.t.Helper()
	if output := w.run(status, args...); !strings.Contains(output, part) {
		w.t.Errorf("%q does not say %q:\n%s", args, part, output)
	}
}

func (w *workspace) importPurchasing() {
	w.t.Helper()
	document, err := filepath.Abs("../testdata/documents/purchasing.en.docx")
	w.check(err)
	w.run(exitDone, "import", document, "--board", "buying")
}

func (w *workspace) path(file string) string { return filepath.Join(w.dir, file) }

func (w *workspace) read(file string) string {
	w.t.Helper()
	data, err := os.ReadFile(w.path(file))
	w.check(err)
	return string(data)
}

func (w *workspace) write(file, text string) {
	w.t.Helper()
	w.check(os.WriteFile(w.path(file), []byte(text), 0o666))
}

func (w *workspace) meta(board string) (fields map[string]any) {
	w.t.Helper()
	w.check(json.Unmarshal([]byte(w.read(board+".meta.json")), &fields))
	return fields
}

func (w *workspace) hash(board string) string {
	w.t.Helper()
	hash, err := diff.ContentHash(board, []byte(w.read(board+".excalidraw")))
	w.check(err)
	return hash
}

// erase deletes a node's shape with its label and its arrows.
func (w *workspace) erase(board, nodeID string) {
	w.t.Helper()
	drawing, err := scene.Parse(board, []byte(w.read(board+".excalidraw")))
	w.check(err)
	elements := drawing.Elements()
	shape := elements[slices.IndexFunc(elements, func(e *scene.Element) bool { return e.Data.NodeID != nil && *e.Data.NodeID == nodeID })]
	var left []string
	for _, e := range elements {
		if !slices.Contains([]string{e.ID, e.ContainerID, e.StartID, e.EndID}, shape.ID) {
			left = append(left, e.ID)
		}
	}
	w.check(drawing.Apply(scene.Delta{Order: left}))
	w.write(board+".excalidraw", string(drawing.Marshal()))
}

// files has the time of each file, which any write changes.
func (w *workspace) files() map[string]int64 {
	w.t.Helper()
	times := map[string]int64{}
	w.check(filepath.Walk(w.dir, func(path string, info fs.FileInfo, err error) error {
		if err == nil && !info.IsDir() {
			times[path] = info.ModTime().UnixNano()
		}
		return err
	}))
	return times
}

// dump is every node that has an id, with its properties and its links.
func (w *workspace) dump() (lines []string) {
	w.t.Helper()
	if w.neo4j == nil {
		return nil
	}
	for _, row := range w.neo4j.Run(`MATCH (n) WHERE n.id =~ '[A-Z]+-.*' OPTIONAL MATCH (n)-[r]->(m)
		RETURN labels(n), properties(n), type(r), properties(r), m.id`, nil) {
		lines = append(lines, fmt.Sprint(row))
	}
	slices.Sort(lines)
	return lines
}

// counts requires so many matches of each pattern.
func (w *workspace) counts(want map[string]int) {
	w.t.Helper()
	for pattern, count := range want {
		if got := w.neo4j.Run("MATCH "+pattern+" RETURN count(*) AS n", nil)[0]["n"]; got != int64(count) {
			w.t.Errorf("%s matches %v times, want %d", pattern, got, count)
		}
	}
}

func (w *workspace) changesNothing(args ...string) {
	w.t.Helper()
	stored, files := w.dump(), w.files()
	output := w.run(exitDone, args...)
	if diff := cmp.Diff(stored, w.dump()) + cmp.Diff(files, w.files()); diff != "" {
		w.t.Errorf("%q wrote something:\n%s\n%s", args, output, diff)
	}
}

type modelNode struct {
	ID, Label  string
	Performers []string
}

type analysisReport struct {
	Model struct {
		Steps, Decisions, Roles, Documents, Events, Gateways []modelNode
		Flows                                                []struct{ From, To, Label string }
	}
	Findings []struct{ Rule, Severity, Message string }
	Graph    struct {
		Status, Cause, Message string
		Checked                int
	}
}

func (w *workspace) analyze(board ...string) (report analysisReport) {
	w.t.Helper()
	w.check(json.Unmarshal([]byte(w.run(exitDone, append([]string{"analyze", "--no-snapshot", "--format", "json"}, board...)...)), &report))
	return report
}

// consistent requires that the whole board was compared, and that nothing differs.
func (w *workspace) consistent(board string) analysisReport {
	w.t.Helper()
	report := w.analyze(board)
	model := report.Model
	if all := len(slices.Concat(model.Steps, model.Decisions, model.Roles, model.Documents)); report.Graph.Status != "compared" ||
		report.Graph.Checked < all || report.graphFindings() != nil {
		w.t.Errorf("%s, of %d nodes, is not consistent: %+v %q", board, all, report.Graph, report.graphFindings())
	}
	return report
}

func (r analysisReport) graphFindings() (found []string) {
	for _, f := range r.Findings {
		if slices.Contains([]string{"missing-in-graph", "name-mismatch", "type-mismatch", "link-mismatch", "not-on-board"}, f.Rule) {
			found = append(found, f.Rule+" "+f.Severity+" "+f.Message)
		}
	}
	return found
}

// facts is the process in words, free of ids and of order.
func (r analysisReport) facts() (facts []string) {
	labels, model := map[string]string{}, r.Model
	for kind, nodes := range [][]modelNode{model.Steps, model.Decisions, model.Roles, model.Documents, model.Events, model.Gateways} {
		for _, node := range nodes {
			labels[node.ID], facts = node.Label, append(facts, fmt.Sprint(kind, " ", node.Label, node.Performers))
		}
	}
	for _, flow := range model.Flows {
		facts = append(facts, labels[flow.From]+" → "+labels[flow.To]+" "+flow.Label)
	}
	slices.Sort(facts)
	return facts
}
