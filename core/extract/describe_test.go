package extract_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"boardwise/core/document/read"
	"boardwise/core/extract"
	"boardwise/core/language/packs"
	"boardwise/core/process"
)

func run(t *testing.T, name, text string) *extract.Result {
	t.Helper()
	doc, err := read.Document(name, []byte(text), nil)
	if err != nil {
		t.Fatal(err)
	}
	result, err := extract.Run(doc, extract.Options{Pack: packs.Load})
	if err != nil {
		t.Fatal(err)
	}
	return result
}

// describe writes one line for each flow node: its lane, its label, its links and where it leads.
func describe(p *process.Process) string {
	x := p.Index()
	name := func(id string) string {
		if node := x.Node(id); node.Kind != process.Gateway {
			return node.Label
		}
		if len(x.Out(id, process.Flow)) > 1 {
			return "split"
		}
		return "join"
	}
	var out strings.Builder
	for _, node := range p.Nodes {
		if !node.Kind.InFlow() || node.Kind == process.Event {
			continue
		}
		out.WriteString("\n" + strings.Join(append(x.Performers(node.ID), name(node.ID)), ": "))
		if node.Automated {
			out.WriteString(" [automated]")
		}
		if node.Confidence != process.High {
			fmt.Fprintf(&out, " [%s]", node.Confidence)
		}
		for _, kind := range []process.LinkKind{process.Reads, process.Produces, process.Modifies} {
			for _, link := range x.Out(node.ID, kind) {
				fmt.Fprintf(&out, " [%s %s]", kind, name(link.To))
			}
		}
		for _, link := range x.In(node.ID, process.AttachedTo) {
			fmt.Fprintf(&out, " {%s}", name(link.From))
		}
		for _, link := range x.Out(node.ID, process.Flow) {
			fmt.Fprintf(&out, " -%s> %s", link.Label, name(link.To))
		}
	}
	return out.String()
}

// flaws lists what an analysis of the process would warn of.
func flaws(p *process.Process) []string {
	var found []string
	x, labels := p.Index(), map[string]bool{}
	for _, node := range p.Nodes {
		key := string(node.Kind) + strings.ToLower(node.Label)
		named := node.Kind == process.Step || node.Kind == process.Decision || node.Kind == process.Document
		for flaw, has := range map[string]bool{
			"low confidence": node.Confidence == process.Low,
			"no reason":      node.Confidence != process.High && node.Reason == "",
			"no source":      node.Source.Document == "" || node.Source.Quote == "",
			"duplicate":      named && labels[key],
			"no performer":   node.Kind == process.Step && len(x.Performers(node.ID)) == 0,
			"unconnected":    node.Kind == process.Document && len(x.In(node.ID, process.Reads))+len(x.In(node.ID, process.Produces)) == 0,
		} {
			if has {
				found = append(found, flaw+": "+node.Label)
			}
		}
		labels[key] = true
	}
	return append(found, flowFlaws(p)...)
}

// flowFlaws lists what no text, however odd, may cause.
func flowFlaws(p *process.Process) []string {
	var found []string
	x := p.Index()
	first := slices.IndexFunc(p.Nodes, func(n process.Node) bool { return n.Kind.InFlow() })
	reached := map[string]bool{}
	for queue := []string{p.Nodes[first].ID}; len(queue) > 0; queue = queue[1:] {
		if id := queue[0]; !reached[id] {
			reached[id] = true
			for _, link := range x.Out(id, process.Flow) {
				queue = append(queue, link.To)
			}
		}
	}
	for _, node := range p.Nodes {
		if node.Kind.InFlow() && !reached[node.ID] {
			found = append(found, "unreachable: "+node.ID)
		}
		if node.Kind == process.Decision && len(x.Out(node.ID, process.Flow)) < 2 {
			found = append(found, "one branch: "+node.Label)
		}
	}
	return found
}
