package flow_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	documents "boardwise/core/document/read"
	"boardwise/core/extract"
	"boardwise/core/language/packs"
	"boardwise/core/process"
)

func extracted(t *testing.T, name string, data []byte) []*process.Process {
	t.Helper()
	doc, err := documents.Document(name, data, nil)
	if err != nil {
		t.Fatal(name, err)
	}
	result, err := extract.Run(doc, extract.Options{Pack: packs.Load})
	if err != nil {
		t.Fatal(name, err)
	}
	return result.Processes
}

func TestEveryProcessInTheCorpusIsSound(t *testing.T) {
	golds, err := filepath.Glob("../../../../testdata/corpus/*/*.gold.json")
	if err != nil || len(golds) == 0 {
		t.Fatal("no corpus", err)
	}
	for _, gold := range golds {
		paths, _ := filepath.Glob(strings.TrimSuffix(gold, "gold.json") + "*")
		for _, path := range slices.DeleteFunc(paths, func(path string) bool { return path == gold }) {
			data, err := os.ReadFile(filepath.Clean(path))
			if err != nil {
				t.Fatal(err)
			}
			for _, p := range extracted(t, filepath.Base(path), data) {
				if flaw := flawIn(p); flaw != "" {
					t.Errorf("%s: %s in %s", path, flaw, arrows(p))
				}
			}
		}
	}
}

func flawIn(p *process.Process) string {
	x := p.Index()
	for _, node := range p.NodesOf(process.Decision) {
		labels := map[string]bool{"": true}
		for _, link := range x.Out(node.ID, process.Flow) {
			if labels[link.Label] {
				return "bare or repeated branch from " + node.ID
			}
			labels[link.Label] = true
		}
		if len(labels) < 3 {
			return "one branch from " + node.ID
		}
	}
	return play(p)
}

// play tries every run of a process. A state is the sorted arrows that hold a token.
func play(p *process.Process) string {
	x := p.Index()
	first := p.Nodes[slices.IndexFunc(p.Nodes, func(n process.Node) bool { return n.Kind.InFlow() })].ID
	start := ">" + first
	if in := x.In(first, process.Flow); len(in) > 0 {
		start = in[0].From + start
	}
	before, fired := map[string][]string{start: nil}, map[string]bool{}
	for queue := []string{start}; len(queue) > 0; queue = queue[1:] {
		tokens := strings.Fields(queue[0])
		for _, token := range tokens {
			_, id, _ := strings.Cut(token, ">")
			for _, next := range fire(tokens, token, x.Node(id).Kind, x.In(id, process.Flow), x.Out(id, process.Flow)) {
				fired[id] = true
				slices.Sort(next)
				if len(slices.Compact(slices.Clone(next))) < len(next) {
					return "strands merge without a join after " + id
				}
				state := strings.Join(next, " ")
				if _, seen := before[state]; !seen {
					queue = append(queue, state)
				}
				before[state] = append(before[state], queue[0])
			}
		}
	}
	for _, node := range p.Nodes {
		if node.Kind.InFlow() && !fired[node.ID] {
			return "never reached: " + node.ID
		}
	}
	for queue := []string{""}; len(queue) > 0; queue = queue[1:] {
		queue = append(queue, before[queue[0]]...)
		delete(before, queue[0])
	}
	if len(before) > 0 {
		return "a deadlock or an endless loop"
	}
	return ""
}

// fire returns the states that may follow when a node takes a token.
func fire(tokens []string, token string, kind process.Kind, in, out []*process.Link) (states [][]string) {
	arrow := func(link *process.Link) string { return link.From + ">" + link.To }
	taken := []string{token}
	if kind == process.Gateway {
		for _, link := range in {
			if taken = append(taken, arrow(link)); !slices.Contains(tokens, arrow(link)) {
				return nil
			}
		}
	}
	rest := slices.DeleteFunc(slices.Clone(tokens), func(other string) bool { return slices.Contains(taken, other) })
	for _, link := range out {
		if kind == process.Decision {
			states = append(states, append(slices.Clone(rest), arrow(link)))
		} else {
			rest = append(rest, arrow(link))
		}
	}
	if kind == process.Decision {
		return states
	}
	return [][]string{rest}
}

func TestWordingThatShapesTheFlow(t *testing.T) {
	for text, want := range map[string]string{
		"The vet examines the horse. If the horse is lame, the vet advises the buyer against the purchase. Otherwise the vet signs the certificate. The buyer pays the deposit.": "Examine>? ?Yes>Advise ?No>Sign Sign>Pay",
		"The clerk checks the permit. If the permit is current, the clerk logs the visit, and that is the end of it. The inspector visits the site.":                             "Check>? ?Yes>Log ?No>Visit",
		"The baker kneads the dough, and meanwhile I heat the oven. When we are both done, I bake the loaves. The driver delivers the bread.":                                    "+>Knead +>Heat Knead>+ Heat>+ +>Bake Bake>Deliver",
		"The clerk checks the booking. For members, the clerk prints a badge. For guests, the cashier collects a fee. In both cases the porter opens the gate.":                  "Check>? ?Members>Print ?Guests>Collect Print>Open Collect>Open",
		"The secretary checks the entries. Entries that lack a signature are rejected. The jury scores the entries.":                                                             "Check>? ?Yes>Reject ?No>Score",
		"1. The cook prepares the sauce.\n2. The chef tastes the sauce.\n3. Go back to step 1.":                                                                                  "Prepare>Taste Taste>? ?Yes>Prepare ?No>End",
	} {
		if got := arrows(extracted(t, "case.txt", []byte(text))[0]); got != want {
			t.Errorf("%s:\n got %s\nwant %s", text, got, want)
		}
	}
}

func TestHeIsTheSameInEachCase(t *testing.T) {
	p := extracted(t, "case.txt", []byte("The warden inspects the fence. If the fence is loose, he calls the carpenter, and the carpenter fixes the posts. "+
		"If the gate is open, he locks the gate."))[0]
	steps := p.NodesOf(process.Step)
	if got := p.Index().Performers(steps[len(steps)-1].ID); !slices.Equal(got, []string{"Warden"}) {
		t.Errorf("got %q, want the warden", got)
	}
}

func TestWhatIsSignedIsADocument(t *testing.T) {
	p := extracted(t, "case.txt", []byte("The envoy drafts a communique. The minister signs the communique. The clerk writes the date."))[0]
	if got := p.NodesOf(process.Document); len(got) != 1 || got[0].Label != "Communique" {
		t.Errorf("got %+v, want one communique", got)
	}
}
