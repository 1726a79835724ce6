package check

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"boardwise/core/message"
	"boardwise/core/process"
	"boardwise/core/recognize"
)

// flowBoard reads chains such as "a>ok?>+1>(end)", in which "?" ends a decision, "+" starts a gateway and
// "(" an event. "a<doc" reads a document and "a=doc" produces one.
func flowBoard(chains string) *recognize.Board {
	board := &recognize.Board{Shapes: map[string]*recognize.Shape{}}
	add := func(id string, kind process.Kind) {
		switch {
		case board.Shapes[id] != nil:
			return
		case strings.HasSuffix(id, "?"):
			kind = process.Decision
		case id[0] == '+':
			kind = process.Gateway
		case id[0] == '(':
			kind = process.Event
		}
		board.NodeShapes = append(board.NodeShapes, recognize.Shape{})
		board.Shapes[id], board.Nodes = &recognize.Shape{}, append(board.Nodes, process.Node{ID: id, Kind: kind, Label: id})
	}
	for chain := range strings.FieldsSeq(chains) {
		sign, link, kind := ">", process.Flow, process.Step
		if strings.Contains(chain, "<") {
			sign, link, kind = "<", process.Reads, process.Document
		} else if strings.Contains(chain, "=") {
			sign, link, kind = "=", process.Produces, process.Document
		}
		ids := strings.Split(chain, sign)
		add(ids[0], process.Step)
		for i, id := range ids[1:] {
			add(id, kind)
			board.Links = append(board.Links, process.Link{ID: ids[i] + sign + id, Kind: link, From: ids[i], To: id})
		}
	}
	return board
}

func flowFindings(board *recognize.Board, lang message.Lang) []Finding {
	p := newPass(board, board.Index(), lang)
	for _, r := range []rule{endlessLoop, deadlock, unreachableStep, doubleRun, readBeforeProduced} {
		p.apply(r)
	}
	return p.findings
}

func repeated(count int, pattern string) string {
	var chains strings.Builder
	for i := range count {
		chains.WriteString(strings.NewReplacer("#", fmt.Sprint(i), "@", fmt.Sprint(i+1)).Replace(pattern) + " ")
	}
	return chains.String()
}

var (
	wideFlow = "(s)>plan>+1 " + repeated(24, "+1>a#>ok#?>b#>+2 ok#?>a#") + "+2>done?>(e) done?>plan"
	longFlow = repeated(250, "s#>+a#>x#>+b#>ok#?>s@ +a#>y#>z#>+b# ok#?>s# s#=d# z#<d#")
)

func TestFlowRules(t *testing.T) {
	for name, c := range map[string][2]string{
		"rework to the first step":   {"a>b>ok?>c ok?>a", ""},
		"end read first":             {"c a>b>ok?>c ok?>a", ""},
		"isolated step":              {"(s)>a>(e) b b<d a=d", ""},
		"24 branches in a loop":      {wideFlow, ""},
		"1,000 steps":                {longFlow, ""},
		"step as a choice":           {"a>b>d>+1>e>+2 a>c>d +1>f>+2", ""},
		"step as a split":            {"a>b>+1>d a>c>+1", ""},
		"step as both":               {"a>b>+1>d a>c>+1 a>d", ""},
		"step as a loop":             {"a>+1>b>+2>d +1>c>e>+2 e>c", ""},
		"alternative starts":         {"(x)>a>+1>b>+2 (y)>a +1>c>+2", ""},
		"starts that meet":           {"(x)>a>+1>c (y)>a (z)>b>+1", ""},
		"shared end":                 {"+1>a>(e) +1>b>(e)", ""},
		"arrow drawn twice":          {"+1>a>+2 +1>a +1>b>+2 b>+2", ""},
		"notice on each round":       {"a>+1>tell +1>ok?>(e) ok?>a", ""},
		"loop lacks a branch":        {"(s)>a>ok?>a", ""},
		"branchless decision":        {"+1>a>+2 +1>x?>b>+2 x?>y?", ""},
		"way in lacks a branch":      {"(s)>ok?>a>(e) b>a", ""},
		"no end at all":              {"a>b>c>a", "endless-loop a b c add-branch connect"},
		"two loops and no end":       {"x?>a>a x?>b>b", "endless-loop a b add-branch connect"},
		"loop in a branch":           {"+1>a>+2>(e) +1>x?>+2 x?>b>y?>b y?>c>b", "endless-loop b y? c add-branch"},
		"join of alternatives":       {"x?>a>+1>+2>c>+3 x?>b>+1 +2>d>+3", "deadlock +1 dissolve"},
		"branch ends early":          {"+1>a>+2>c +1>x?>+2 x?>(e)", "deadlock +2"},
		"rework into a join":         {"+1>a>+2>x?>(e) +1>b>+2 x?>a", "deadlock +2"},
		"unreachable input":          {"(s)>a>+1>(e) b>c>+1", "unreachable-step b c connect"},
		"unreachable loop":           {"a>z b>c>x?>b x?>z", "unreachable-step b c x? connect"},
		"merge without a join":       {"+1>a>(m)>c>d +1>b>(m)", "double-run (m) join"},
		"merge with rework":          {"+1>a>c>x?>d +1>b>c x?>c", "double-run c"},
		"loop out of a branch":       {"s>+1>a>+2>(e) +1>x?>+2 x?>s", "double-run a"},
		"read on a path that skips":  {"x?>a>b x?>b a=d b<d", "read-before-produced b d"},
		"read in a parallel branch":  {"+1>a>+2>c +1>b>+2 a=d b<d c<d", "read-before-produced b d"},
		"revised, never produced":    {"a>b a<d b<d b=d", ""},
		"produced by another flow":   {"a>b c>e a<d c=d", ""},
		"too many ways to go astray": {repeated(24, "+1>x#?>+2 x#?>(e)"), "deadlock +2; info +1"},
	} {
		var got []string
		for _, f := range flowFindings(flowBoard(c[0]), message.English) {
			words := append([]string{f.Rule}, f.Elements...)
			if f.Severity == Info {
				words[0] = "info"
			}
			for _, offer := range f.Fixes {
				words = append(words, string(offer.Action.Kind))
			}
			if got = append(got, strings.Join(words, " ")); strings.Contains(f.Message, "{") || strings.Contains(f.Message, "rule.") {
				t.Errorf("%s: %s", name, f.Message)
			}
		}
		if strings.Join(got, "; ") != c[1] {
			t.Errorf("%s: got %q, want %q", name, got, c[1])
		}
	}
}

func TestAnEndlessLoopsPathGoesRoundIt(t *testing.T) {
	got := flowFindings(flowBoard("(s)>a>b>a"), message.Russian)[0].Path
	if want := []string{"(s)", "(s)>a", "a", "a>b", "b", "b>a", "a"}; !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}

func BenchmarkFlowRules(b *testing.B) {
	for name, chains := range map[string]string{"24 branches": wideFlow, "1000 steps": longFlow, "over budget": repeated(24, "+1>x#?>+2 x#?>(e)")} {
		board := flowBoard(chains)
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				flowFindings(board, message.English)
			}
		})
	}
}
