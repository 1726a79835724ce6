package probe

import (
	"slices"
	"strings"
	"sync"

	"boardwise/core/check"
	"boardwise/core/fix"
	"boardwise/core/process"
	"boardwise/core/review/internal/phrase"
)

// synonyms maps a word's root to that of the first word in its group, or to nothing if it adds no meaning to a name.
var synonyms = sync.OnceValue(func() map[string]string {
	roots := map[string]string{}
	for _, group := range []string{
		"customer client", "supplier vendor", "contract agreement", "invoice bill", "quote quotation", "request requisition", "employee worker",
		"accounting accounts", "requester requestor", "клиент заказчик покупатель", "договор контракт", "сотрудник работник", "руководитель начальник",
	} {
		words := strings.Fields(group)
		for _, word := range words {
			roots[phrase.Root(word)] = phrase.Root(words[0])
		}
	}
	for _, word := range strings.Fields("department dept team unit division system form document отдел служба департамент система форма бланк") {
		roots[phrase.Root(word)] = ""
	}
	return roots
})

// nameKey is the same for names that probably mean one thing.
func nameKey(label string) string {
	var roots []string
	for _, root := range rootsOf(label) {
		if same, known := synonyms()[root]; !known {
			roots = append(roots, root)
		} else if same != "" {
			roots = append(roots, same)
		}
	}
	slices.Sort(roots)
	return strings.Join(roots, " ")
}

// twoNames finds roles, and documents, that may be one under two names.
func (p *pass) twoNames() (drafts []draft) {
	var pairs [][2]string
	for _, finding := range p.take("similar-roles") {
		pairs = append(pairs, [2]string(finding.Elements))
	}
	for _, kind := range []process.Kind{process.Role, process.Document} {
		first := map[string]string{}
		for _, id := range p.ids(kind) {
			key := nameKey(p.label(id))
			if other := first[key]; other == "" {
				first[key] = id
			} else if key != "" && !strings.EqualFold(p.label(id), p.label(other)) {
				pairs = append(pairs, [2]string{other, id})
			}
		}
	}
	seen := map[string]bool{}
	for _, pair := range pairs {
		if !seen[pair[1]] {
			seen[pair[1]], drafts = true, append(drafts, p.namesake(pair[0], pair[1]))
		}
	}
	return drafts
}

func (p *pass) namesake(first, second string) draft {
	args := p.argsOn(second)
	args["other"] = p.name(first)
	kind := p.index.Node(first).Kind
	return draft{probe: "two-names", variant: string(kind), severity: check.Warning, views: []string{architecturalView}, elements: []string{second, first}, args: args,
		ambiguous: p.index.Node(first).Source.Quote != "" && p.index.Node(second).Source.Quote != "",
		options: []option{
			standing,
			{id: "same", outcome: Corrected, targets: []string{first, second}, edit: func(_, kept string) []fix.Action {
				other := first
				if kept == first {
					other = second
				}
				// Lanes of different diagrams stay where they are.
				if kind == process.Role && p.Board.Shapes[first].Diagram != p.Board.Shapes[second].Diagram {
					return relabelling(other)(p.label(kept), "")
				}
				return []fix.Action{{Kind: fix.Merge, Elements: []string{kept, other}}}
			}},
			{id: "different", outcome: Intended},
		}}
}
