package fix_test

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"boardwise/core/check"
	"boardwise/core/fix"
	bt "boardwise/core/internal/boardtest"
	"boardwise/core/message"
	"boardwise/core/process"
	"boardwise/core/recognize"
	"boardwise/core/scene"
)

func act(t *testing.T, s *scene.Scene, actions ...fix.Action) []string {
	t.Helper()
	result, err := fix.Apply(s, actions, time.Unix(1, 0), message.English)
	if err == nil {
		err = s.Apply(result.Delta)
	}
	if err != nil {
		t.Fatalf("%+v: %v", actions, err)
	}
	return result.Added
}

func on(kind fix.Kind, element, text string) fix.Action {
	return fix.Action{Kind: kind, Elements: strings.Fields(element), Text: text}
}

// lanes lists the lanes from the top, each with its steps.
func lanes(s *scene.Scene) (all []string) {
	board := recognize.Scene(s)
	index, roles := board.Index(), board.NodesOf(process.Role)
	slices.SortFunc(roles, func(a, b *process.Node) int { return int(board.Shapes[a.ID].Box.Y - board.Shapes[b.ID].Box.Y) })
	for _, role := range roles {
		var held []string
		for _, link := range index.In(role.ID, process.PerformedBy) {
			held = append(held, link.From)
		}
		slices.Sort(held)
		all = append(all, fmt.Sprint(role.Label, " at ", board.Shapes[role.ID].Box.Y, held))
	}
	return all
}

func findings(s *scene.Scene) []check.Finding {
	recognized := recognize.Scene(s)
	open, _ := new(check.Checker).Run(recognized, recognized.Index(), nil, nil, message.English)
	return open
}

func TestLanes(t *testing.T) {
	into := on(fix.RemoveLane, "clerk", "")
	into.Target = "manager"
	for name, c := range map[string]struct {
		action fix.Action
		want   []string
	}{
		"rename":          {on(fix.SetLabel, "clerk", "Sales"), []string{"Sales at 0 [enter fix ship]", "Manager at 200 [approve review valid]"}},
		"move up":         {on(fix.MoveLane, "manager", "up"), []string{"Manager at 0 [approve review valid]", "Clerk at 200 [enter fix ship]"}},
		"at the end":      {on(fix.MoveLane, "manager", "down"), []string{"Clerk at 0 [enter fix ship]", "Manager at 200 [approve review valid]"}},
		"remove":          {on(fix.RemoveLane, "clerk", ""), []string{"Manager at 200 [approve review valid]"}},
		"remove, into":    {into, []string{"Manager at 0 [approve enter fix review ship valid]"}},
		"a new performer": {on(fix.AssignPerformer, "ship", "Porter"), []string{"Clerk at 0 [enter fix]", "Manager at 200 [approve review valid]", "Porter at 400 [ship]"}},
	} {
		t.Run(name, func(t *testing.T) {
			s := bt.Orders().Scene(t)
			links := len(recognize.Scene(s).Arrows)
			act(t, s, c.action)
			if diff := cmp.Diff(c.want, lanes(s)); diff != "" || len(recognize.Scene(s).Arrows) != links {
				t.Errorf("arrows were lost, or (-want +got):\n%s", diff)
			}
			for _, f := range findings(s) {
				if f.Rule != "missing-performer" {
					t.Error(f.Message)
				}
			}
		})
	}
}

func TestThePaletteBuildsACleanBoardFromNothing(t *testing.T) {
	s := scene.New()
	add := func(kind process.Kind, label string, beside ...string) string {
		return act(t, s, fix.Action{Kind: fix.Add, Target: string(kind), Text: label, Elements: beside, At: &fix.Place{X: 340, Y: 100}})[0]
	}
	add(process.Role, "Clerk")
	first := add(process.Step, "Take order")
	last := add("automated", "Send bill", first)
	middle := add(process.Step, "Pack goods", first)
	add(process.Document, "Bill", last)
	add(process.Rule, "Within a day", middle)
	index := recognize.Scene(s).Index()
	got := slices.Concat(index.Targets(first, process.Flow), index.Targets(middle, process.Flow), index.Targets(last, process.Produces))
	if diff := cmp.Diff([]string{"Pack goods", "Send bill", "Bill"}, got); diff != "" || len(findings(s)) > 0 || !index.Node(last).Automated || len(index.In(middle, process.AttachedTo)) != 1 {
		t.Errorf("%v\n%s", findings(s), diff)
	}
}

func TestTheInspectorKeepsWhatItDoesNotKnow(t *testing.T) {
	s := bt.Orders().Data("ship", bt.Fields{"theirs": []int{1}}).Set("ship", bt.Fields{"future": "kept"}).Scene(t)
	act(t, s, on(fix.SetAutomated, "ship", "true"), on(fix.SetConfidence, "ship", "low"), on(fix.SetType, "approve", scene.TypeDecision))
	index := recognize.Scene(s).Index()
	if ship := index.Node("ship"); !ship.Automated || ship.Confidence != process.Low || index.Node("approve").Kind != process.Decision {
		t.Errorf("got %+v and %+v", ship, index.Node("approve"))
	}
	for _, kept := range []string{`"theirs"`, `"future": "kept"`} {
		if !bytes.Contains(s.Marshal(), []byte(kept)) {
			t.Errorf("%s is lost", kept)
		}
	}
}

func TestAnActionThatCannotBeDoneSaysWhy(t *testing.T) {
	for cause, action := range map[string]fix.Action{
		"no action called": on("explode", "ship", ""), "is gone": on(fix.Delete, "nobody", ""),
		"Choose an element": on(fix.Connect, "ship", ""), "Type a name": on(fix.SetLabel, "ship", " "),
	} {
		if _, err := fix.Apply(bt.Orders().Scene(t), []fix.Action{action}, time.Time{}, message.English); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want %q", err, cause)
		}
	}
}

// takeFixes applies the first fix of the worst finding that has one with a default, until none is left.
func takeFixes(t *testing.T, s *scene.Scene) []check.Finding {
	t.Helper()
	for round := range 200 {
		open := findings(s)
		at := slices.IndexFunc(open, func(f check.Finding) bool {
			return len(f.Fixes) > 0 && (f.Fixes[0].AsksTarget == nil || f.Fixes[0].Action.Target != "")
		})
		if at < 0 {
			return open
		}
		action := open[at].Fixes[0].Action
		if open[at].Fixes[0].AsksText != "" && action.Target == "" {
			action.Text = fmt.Sprint("Answer ", round)
		}
		act(t, s, action)
		if slices.ContainsFunc(findings(s), func(f check.Finding) bool {
			return f.Message == open[at].Message && slices.Equal(f.Elements, open[at].Elements)
		}) {
			t.Fatalf("%+v leaves: %s", action, open[at].Message)
		}
	}
	t.Fatalf("the fixes never end: %s", findings(s)[0].Message)
	return nil
}

func TestFixesAloneMakeAHandDrawnBoardClean(t *testing.T) {
	s := bt.New().Shape("title", "rectangle", "Orders", 0, -200, 500, 40).
		Shape("a", "rectangle", "", 0, 0, 160, 60).Text("name", "Take order", 30, 20).Shape("d", "diamond", "In stock?", 260, -20, 160, 100).
		Shape("b", "rectangle", "Pack goods", 520, 0, 160, 60).Shape("c", "rectangle", "Pack goods", 780, 0, 160, 60).Shape("e", "rectangle", "Send bill", 1040, 0, 160, 60).
		Stroke("x", 165, 30, 255, 30).Chain("d", "b", "c").Stroke("y", 0, 300, 100, 300).Scene(t)
	if left := takeFixes(t, s); len(left) > 0 || len(recognize.Scene(s).NodesOf(process.Step)) != 3 {
		t.Errorf("left %v, with %v", left, recognize.Scene(s).Nodes)
	}
}

func TestEveryFirstFixOnRealBoardsRemovesItsFinding(t *testing.T) {
	paths, _ := filepath.Glob("../../../shared/boards/*.excalidraw*")
	if len(paths) == 0 {
		t.Skip("the shared boards are not beside the repository")
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			data, _ := os.ReadFile(path)
			s, err := scene.Parse(path, data)
			if err != nil {
				t.Fatal(err)
			}
			takeFixes(t, s)
		})
	}
}
