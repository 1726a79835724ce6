package tidy_test

import (
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"boardwise/core/draw"
	"boardwise/core/internal/boardtest"
	"boardwise/core/internal/processtest"
	"boardwise/core/process"
	"boardwise/core/recognize"
	"boardwise/core/scene"
	"boardwise/core/tidy"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1")
	_ = flag.Set("rapid.checks", "30")
	_ = flag.Set("rapid.nofailfile", "true")
	os.Exit(m.Run())
}

func must(t rapid.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// meaning lists a board's nodes and links. The lane that a decision lies in means nothing.
func meaning(s *scene.Scene) []string {
	b := recognize.Scene(s)
	var facts []string
	for _, n := range b.Nodes {
		facts = append(facts, fmt.Sprint(n.ID, " ", n.Kind, " ", n.Label, n.Attributes))
	}
	index := b.Index()
	for _, link := range b.Links {
		if link.Kind != process.PerformedBy || index.Node(link.From).Kind == process.Step {
			facts = append(facts, fmt.Sprint(link))
		}
	}
	slices.Sort(facts)
	return facts
}

func expectTidy(t rapid.TB, s *scene.Scene) {
	t.Helper()
	delta, err := tidy.Run(s, tidy.Options{})
	must(t, err)
	if len(delta.Changed) > 0 {
		t.Fatalf("%d elements change, first %s", len(delta.Changed), delta.Changed[0])
	}
}

// tidied tidies a scene, checks what holds of every board, and returns its elements by id.
func tidied(t rapid.TB, s *scene.Scene) map[string]*scene.Element {
	t.Helper()
	before, elements := meaning(s), s.Elements()
	delta, err := tidy.Run(s, tidy.Options{})
	must(t, err)
	must(t, s.Apply(delta))
	if diff := cmp.Diff(before, meaning(s)); diff != "" {
		t.Fatalf("the process changed:\n%s", diff)
	}
	byID := map[string]*scene.Element{}
	for _, e := range s.Elements() {
		byID[e.ID] = e
	}
	b := recognize.Scene(s)
	for _, e := range elements {
		now := byID[e.ID]
		if now == nil && e.ContainerID == "" && e.Data.NodeType != scene.TypeDocument {
			t.Fatalf("%s is lost", e.ID)
		}
		if now != nil && (now.Type != e.Type || now.Fill != e.Fill || now.FontSize != e.FontSize || now.Text != e.Text || !cmp.Equal(now.Data, e.Data)) {
			t.Fatalf("%s is restyled", e.ID)
		}
	}
	for i, m := range b.Nodes {
		for _, n := range b.Nodes[:i] {
			if m.Kind != process.Role && n.Kind != process.Role && b.Shapes[m.ID].Box.Overlaps(b.Shapes[n.ID].Box) {
				t.Fatalf("%s overlaps %s", m.ID, n.ID)
			}
		}
	}
	expectTidy(t, s)
	return byID
}

func imported(t rapid.TB, processes ...*process.Process) *scene.Scene {
	s := scene.New()
	must(t, s.Append(draw.Elements(processes, draw.Options{}).Elements))
	return s
}

func TestFreshImportIsTidy(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		first, second := processtest.Procedure(1, 20).Draw(t, "first"), processtest.Procedure(1, 8).Draw(t, "second")
		first.Title, second.Title = "First", "Second"
		expectTidy(t, imported(t, first, second))
	})
}

func TestScatteredImportKeepsItsProcess(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := imported(t, processtest.Procedure(2, 20).Draw(t, "process"))
		all := *s.Bounds()
		var moves []json.RawMessage
		for _, e := range s.Elements() {
			if e.Data.NodeType != "" && e.Data.NodeType != scene.TypeRole {
				moves = append(moves, e.With(map[string]any{
					"x": rapid.IntRange(0, int(all.Width)).Draw(t, "x"), "y": rapid.IntRange(0, int(all.Height)+200).Draw(t, "y"),
				}))
			}
		}
		must(t, s.Apply(scene.Delta{Changed: moves}))
		tidied(t, s)
	})
}

func TestSketch(t *testing.T) {
	s := boardtest.New().Text("title", "Baking", 0, -80).
		Shape("mix", scene.Ellipse, "", 0, 0, 160, 80).Text("mix-words", "Mix dough", 40, 30).
		Shape("bake", scene.Rectangle, "Bake until the crust is brown and sounds hollow", 0, 300, 90, 50).
		Set("bake-text", boardtest.Fields{"fontSize": 28}).Set("bake", boardtest.Fields{"future": "kept"}).
		Stroke("loose", 80, 85, 45, 295).Text("loose-words", "uncharacteristically", 75, 180).Set("loose-words", boardtest.Fields{"fontSize": 20}).
		Add(boardtest.Fields{"id": "doodle", "type": "freedraw", "x": 300, "y": 0, "width": 90, "height": 90}).Scene(t)
	count := len(s.Elements())
	e := tidied(t, s)
	var stored struct{ Future string }
	must(t, json.Unmarshal(e["bake"].With(nil), &stored))
	for what, holds := range map[string]bool{
		"no lane is added":       len(e) == count,
		"the arrow is bound":     e["loose"].StartID == "mix" && e["loose"].EndID == "bake",
		"labels are bound":       e["mix-words"].ContainerID == "mix" && e["loose-words"].ContainerID == "loose",
		"large text fits":        e["bake-text"].Height >= 70 && e["bake"].Union(e["bake-text"].Box) == e["bake"].Box,
		"no word is broken":      !strings.Contains(string(e["loose-words"].With(nil)), `\n`),
		"the title is above":     e["title"].Bottom() < e["bake"].Y,
		"the doodle is clear":    e["doodle"].X > e["bake"].Right(),
		"unknown fields survive": stored.Future == "kept",
	} {
		if !holds {
			t.Error("not so:", what)
		}
	}
}

func TestLanesKeepTheirOrderAndDiagramsTheirDistance(t *testing.T) {
	e := tidied(t, boardtest.New().Lane("empty", "Owner", 200).Lane("top", "Cook", 0).Lane("other", "Waiter", 500).
		Step("a", "Peel", 300, 50).Step("b", "Boil", 320, 60).Step("nobody's", "Taste", 2000, 60).Chain("a", "b", "nobody's").
		Step("c", "Serve", 300, 550).Step("d", "Clear", 600, 550).Chain("c", "d").Scene(t))
	if e["top"].Bottom() != e["empty"].Y || e["nobody's"].Y < e["empty"].Bottom() || e["other"].Y < e["nobody's"].Bottom()+100 {
		t.Errorf("lanes are at %v, %v and %v", e["top"].Box, e["empty"].Box, e["other"].Box)
	}
}

func TestBoardWithNoProcessIsRefused(t *testing.T) {
	if _, err := tidy.Run(boardtest.New().Text("note", "Buy milk", 0, 0).Scene(t), tidy.Options{}); err == nil {
		t.Error("no error")
	}
}

func TestPublicBoards(t *testing.T) {
	paths, _ := filepath.Glob("../../../shared/boards/*.excalidraw")
	if len(paths) == 0 {
		t.Skip("the boards are not beside the repository")
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			data, err := os.ReadFile(path)
			must(t, err)
			s, err := scene.Parse(path, data)
			must(t, err)
			if len(recognize.Scene(s).Links) == 0 {
				t.Skip("no process")
			}
			if read := recognize.Scene(s); read.NotAProcess && len(read.NodesOf(process.Role)) > 0 {
				t.Skip("listings in strips, which Tidy leaves alone")
			}
			tidied(t, s)
		})
	}
}
