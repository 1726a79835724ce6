package draw_test

import (
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"testing"

	"pgregory.net/rapid"

	"boardwise/core/draw"
	"boardwise/core/internal/processtest"
	"boardwise/core/process"
	"boardwise/core/scene"
)

// TestMain fixes the seed; -rapid.seed and -rapid.checks explore further.
func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1")
	_ = flag.Set("rapid.nofailfile", "true")
	os.Exit(m.Run())
}

func drawOne(p *process.Process) draw.Result {
	return draw.Elements([]*process.Process{p}, draw.Options{})
}

func legible(t *rapid.T, p *process.Process) (*board, draw.Result) {
	result := drawOne(p)
	b := read(t, result)
	if faults := b.check(); len(faults) > 0 {
		t.Fatal(faults)
	}
	for _, node := range p.Nodes {
		if b.byID[result.IDs[node.ID]] == nil {
			t.Fatalf("%s is not drawn", node.ID)
		}
	}
	if !reflect.DeepEqual(result, drawOne(p)) {
		t.Fatal("a second drawing differs")
	}
	return b, result
}

func TestAnyGraphIsLegible(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) { legible(t, processtest.Tangled(20).Draw(t, "process")) })
}

func TestProcedureIsLegibleAndSaysWhatTheProcessSays(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := processtest.Procedure(1, 30).Draw(t, "process")
		b, result := legible(t, p)
		want, got := map[[3]string]int{}, map[[3]string]int{}
		for _, link := range p.Links {
			from, to := result.IDs[link.From], result.IDs[link.To]
			switch link.Kind {
			case process.PerformedBy:
				b.require(b.laneOf(b.byID[from]).ID == to, b.byID[from], "is in the wrong lane")
			case process.AttachedTo:
				b.require(b.byID[from].CustomData.Boardwise.AttachedTo == to, b.byID[from], "is not attached")
				b.require(b.laneOf(b.byID[from]) == b.laneOf(b.byID[to]), b.byID[from], "is not in its step's lane")
			case process.Reads:
				want[[3]string{to, from}]++
			default:
				want[[3]string{from, to, link.Label}]++
			}
		}
		for _, arrow := range b.arrows {
			key := [3]string{b.original(arrow.StartBinding.ElementID), b.original(arrow.EndBinding.ElementID)}
			if label := b.labels[arrow.ID]; label != nil {
				key[2] = label.OriginalText
			}
			got[key]++
			toDocument := b.byID[key[0]].CustomData.NodeType == scene.TypeDocument || b.byID[key[1]].CustomData.NodeType == scene.TypeDocument
			b.require(toDocument == (arrow.StrokeStyle == "dashed"), arrow, "has the wrong line")
		}
		if len(b.faults) > 0 || !reflect.DeepEqual(got, want) {
			t.Fatalf("faults %v\narrows %v\nlinks  %v", b.faults, got, want)
		}
	})
}

func TestRulesAndBranchLabelsKeepToTheirShapes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b := read(t, drawOne(processtest.Procedure(1, 30).Draw(t, "process")))
		nearest := map[string]float64{}
		for _, e := range b.shapes {
			if owner := e.CustomData.Boardwise.AttachedTo; owner != "" {
				if gap, seen := nearest[owner]; !seen || e.Distance(b.byID[owner].Box) < gap {
					nearest[owner] = e.Distance(b.byID[owner].Box)
				}
			}
		}
		for owner, gap := range nearest {
			b.require(gap <= 20, b.byID[owner], "is far from its rules:", gap)
		}
		for _, arrow := range b.arrows {
			if label := b.labels[arrow.ID]; label != nil {
				gap := label.Distance(b.byID[arrow.StartBinding.ElementID].Box)
				b.require(gap <= 60, label, "is far from its decision:", gap)
			}
		}
		if len(b.faults) > 0 {
			t.Fatal(b.faults)
		}
	})
}

// original returns the id of the first drawing of a shape.
func (b *board) original(id string) string {
	if first := b.byID[id].CustomData.Boardwise.SameAs; first != "" {
		return first
	}
	return id
}

func TestBoardcheckFindsNoFault(t *testing.T) {
	const tool = "../../../shared/tools/boardcheck"
	if _, err := os.Stat(tool); err != nil {
		t.Skip("boardcheck is not beside the repository")
	}
	args, folder := []string{tool}, t.TempDir()
	for seed := range 30 {
		result := drawOne(processtest.Procedure(1, 25).Example(seed))
		data, err := json.Marshal(map[string]any{"elements": result.Elements})
		if err != nil {
			t.Fatal(err)
		}
		path := filepath.Join(folder, fmt.Sprintf("%d.excalidraw", seed))
		if err := os.WriteFile(path, data, 0o600); err != nil {
			t.Fatal(err)
		}
		args = append(args, path)
	}
	if out, err := exec.CommandContext(t.Context(), "python3", args...).CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
}
