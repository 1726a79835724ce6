package check

import (
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"boardwise/core/fix"
	"boardwise/core/message"
	"boardwise/core/process"
	"boardwise/core/recognize"
	"boardwise/core/scene"
)

var update = flag.Bool("update", false, "rewrite docs/rules.md")

func findingsOf(s *scene.Scene, name string) []Finding {
	return slices.DeleteFunc(manualGraph().findings(s), func(f Finding) bool { return f.Rule != name })
}

func applied(t *testing.T, s *scene.Scene, actions ...fix.Action) *scene.Scene {
	t.Helper()
	result, err := fix.Apply(s, actions, time.Unix(1, 0), message.English)
	if err != nil {
		t.Fatal(err)
	}
	after := *s
	if err := after.Apply(result.Delta); err != nil {
		t.Fatal(err)
	}
	return &after
}

// answer fills in what an offer leaves to the analyst.
func answer(s *scene.Scene, offer fix.Offer) fix.Action {
	action := offer.Action
	if offer.AsksText != "" && action.Text == "" && action.Target == "" {
		action.Text = "Something new"
	}
	if offer.AsksTarget != nil && action.Target == "" {
		steps := recognize.Scene(s).NodesOf(process.Step)
		action.Target = steps[len(steps)-1].ID
	}
	return action
}

func TestEachRuleIsRaisedByItsWrongExampleAndEachFixRemovesIt(t *testing.T) {
	for _, r := range rules {
		t.Run(r.name, func(t *testing.T) {
			entry, ok := manual[r.name]
			if key := "rule." + r.name + ".recommendation"; !ok || message.English.Text(key, nil) == key {
				t.Fatal("it lacks an entry in the manual, or a recommendation")
			}
			if got := manualGraph().findings(entry.right.board.Scene(t)); len(got) > 0 {
				t.Errorf("the right example raises %v", summary(got))
			}
			wrong := entry.wrong.board.Scene(t)
			found := findingsOf(wrong, r.name)
			if len(found) != 1 || found[0].Severity != r.severity || strings.Contains(found[0].Title+found[0].Message, "rule.") {
				t.Fatalf("the wrong example raises %+v", found)
			}
			for _, offer := range found[0].Fixes {
				if offer.Action.Kind == fix.Sync {
					continue
				}
				if left := findingsOf(applied(t, wrong, answer(wrong, offer)), r.name); len(left) > 0 || strings.HasPrefix(offer.Label, "fix.") {
					t.Errorf("%q leaves %v", offer.Label, summary(left))
				}
			}
		})
	}
}

func TestAWaivedFindingIsSetApartUntilItGrows(t *testing.T) {
	twins := manual["duplicate-name"].wrong.board.Scene(t)
	waive := fix.Action{Kind: fix.Waive, Elements: []string{"a", "c"}, Target: "duplicate-name", Text: "Done twice on purpose"}
	s := applied(t, twins, waive)
	recognized := recognize.Scene(s)
	if open, waived := new(Checker).Run(recognized, recognized.Index(), nil, nil, message.English); len(open) != 0 || len(waived) != 1 || waived[0].Waiver != waive.Text {
		t.Errorf("open %v, waived %v", open, waived)
	}
	waive.Text = ""
	for _, action := range []fix.Action{waive, {Kind: fix.SetLabel, Elements: []string{"b"}, Text: "Take order"}} {
		if len(findingsOf(applied(t, s, action), "duplicate-name")) != 1 {
			t.Errorf("it is still waived after %s", action.Kind)
		}
	}
}

// sketch draws a board as one line of text for each chain of arrows.
func sketch(s *scene.Scene) string {
	board := recognize.Scene(s)
	index := board.Index()
	name := func(id string) string {
		brackets := map[process.Kind]string{process.Decision: "<>", process.Gateway: "<>", process.Event: "()", process.Document: "{}"}[index.Node(id).Kind] + "[]"
		return brackets[:1] + index.Node(id).Label + brackets[1:2]
	}
	var lines []string
	last, linked := "", map[string]bool{}
	for _, link := range board.Links {
		if link.Kind == process.Reads {
			link.From, link.To = link.To, link.From
		}
		if link.ID == "" {
			continue
		}
		if link.From != last {
			lines = append(lines, name(link.From))
		}
		lines[len(lines)-1] += fmt.Sprintf(" ─%s─► %s", link.Label, name(link.To))
		last, linked[link.From], linked[link.To] = link.To, true, true
	}
	for _, node := range board.Nodes {
		if !linked[node.ID] && (node.Kind.InFlow() || node.Kind == process.Document) {
			lines = append(lines, name(node.ID))
		}
	}
	return "    " + strings.Join(lines, "\n    ")
}

func TestTheManualIsCurrent(t *testing.T) {
	var page strings.Builder
	page.WriteString("# Rules\n\nGenerated from the rules and their tested examples by `go test ./core/check -update`.\n" +
		"Sketches show `[step]`, `<decision>`, `<+>` for a parallel gateway, `(event)` and `{document}`.\n" +
		"[`config.yaml`](commands.md) can give a rule another severity, or turn it off.\n" +
		"The examples of the [graph rules](graph.md#comparison) are held against a graph in which the Clerk\n" +
		"performs `BP-001-S01` Take order and then `BP-001-S02` Pack goods.\n\n| Rule | Severity | Finds |\n|---|---|---|\n")
	for _, r := range rules {
		fmt.Fprintf(&page, "| [`%s`](#%[1]s) | %s | %s |\n", r.name, r.severity, message.English.Text("rule."+r.name+".title", nil))
	}
	for _, r := range rules {
		entry := manual[r.name]
		wrong, right := entry.wrong.board.Scene(t), entry.right.board.Scene(t)
		fmt.Fprintf(&page, "\n## %s\n\n%s\n\n**Wrong:** %s.\n\n", r.name, entry.reason, entry.wrong.shows)
		differ := sketch(wrong) != sketch(right)
		if differ {
			page.WriteString(sketch(wrong) + "\n\n")
		}
		fixes := []string{}
		for _, f := range findingsOf(wrong, r.name) {
			fmt.Fprintf(&page, "> %s\n\n", f.Message)
			for _, offer := range f.Fixes {
				fixes = append(fixes, offer.Label+map[bool]string{true: "…"}[offer.AsksTarget != nil || offer.AsksText != ""])
			}
		}
		fmt.Fprintf(&page, "**Right:** %s.\n\n", entry.right.shows)
		if differ {
			page.WriteString(sketch(right) + "\n\n")
		}
		if len(fixes) == 0 {
			fixes = []string{"by hand, as the message says"}
		}
		fmt.Fprintf(&page, "**Fix:** %s\n", strings.Join(fixes, " · "))
	}
	const path = "../../docs/rules.md"
	if *update {
		if err := os.WriteFile(path, []byte(page.String()), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if stored, _ := os.ReadFile(path); string(stored) != page.String() {
		t.Errorf("run with -update:\n%s", cmp.Diff(string(stored), page.String()))
	}
}
