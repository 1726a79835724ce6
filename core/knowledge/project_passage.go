package knowledge

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"maps"
	"slices"

	"boardwise/core/process"
)

const (
	// passageProperty holds a passage as JSON: on NEXT_STEP, the way between its ends; on a step, the
	// ways from start events and those that simply end. A plain arrow has none.
	passageProperty = "boardwise_flow"
	passageVersion  = 1
)

// passage is a piece of flow with its gateways and events. A hop's ends are ids of steps or keys of junctions.
type passage struct {
	Version   int        `json:"version"`
	Junctions []junction `json:"junctions"`
	Hops      []hop      `json:"hops"`
}

type junction struct {
	Key   string       `json:"key"`
	Kind  process.Kind `json:"kind"`
	Label string       `json:"label,omitempty"`
}

type hop struct {
	From  string `json:"from"`
	To    string `json:"to"`
	Label string `json:"label,omitempty"`
}

func (p *passage) normalize() {
	slices.SortFunc(p.Junctions, func(a, b junction) int { return cmp.Compare(a.Key, b.Key) })
	slices.SortFunc(p.Hops, func(a, b hop) int {
		return cmp.Or(cmp.Compare(a.From, b.From), cmp.Compare(a.To, b.To), cmp.Compare(a.Label, b.Label))
	})
	p.Junctions, p.Hops = slices.CompactFunc(p.Junctions, func(a, b junction) bool { return a.Key == b.Key }), slices.Compact(p.Hops)
}

// readPassage is empty where the property is missing, damaged or of a later version.
func readPassage(properties map[string]any) passage {
	var p passage
	text, _ := properties[passageProperty].(string)
	if json.Unmarshal([]byte(text), &p) != nil || p.Version != passageVersion {
		return passage{}
	}
	p.Junctions = slices.DeleteFunc(p.Junctions, func(j junction) bool { return j.Kind != process.Gateway && j.Kind != process.Event })
	return p
}

// storedFlow is the whole flow among these steps, gateways and events included. Links of other types, and
// those that lead elsewhere, are passed over.
func storedFlow(steps []Node, links []Link) passage {
	var all passage
	isStep := map[string]bool{}
	for _, step := range steps {
		isStep[step.ID] = true
	}
	add := func(p passage) bool {
		known := map[string]bool{}
		for _, j := range p.Junctions {
			known[j.Key] = true
		}
		if len(p.Hops) == 0 || slices.ContainsFunc(p.Hops, func(h hop) bool {
			return !known[h.From] && !isStep[h.From] || !known[h.To] && !isStep[h.To]
		}) {
			return false
		}
		all.Junctions, all.Hops = append(all.Junctions, p.Junctions...), append(all.Hops, p.Hops...)
		return true
	}
	for _, step := range steps {
		add(readPassage(step.Properties))
	}
	for _, link := range links {
		if link.Type != NextStep || !isStep[link.From.ID] || !isStep[link.To.ID] {
			continue
		}
		// Another tool may have changed the condition and not the passage.
		p, condition := readPassage(link.Properties), spaced(link.condition())
		if !slices.ContainsFunc(p.Hops, func(h hop) bool { return h.Label == condition }) {
			for i := range p.Hops {
				if p.Hops[i].From == link.From.ID {
					p.Hops[i].Label = condition
				}
			}
		}
		if !add(p) {
			all.Hops = append(all.Hops, hop{link.From.ID, link.To.ID, condition})
		}
	}
	all.normalize()
	return all
}

// passages words pieces of a board's flow without element ids, so that any drawing of it gives the same text.
type passages struct {
	*flowGraph
	keys   map[string]string // of steps and junctions, by element
	owners map[string]string // the step that a junction is named after
}

// newPassages takes the steps' ids in the graph, by element. It numbers each cluster of junctions from
// the first step that touches it.
func newPassages(g *flowGraph, stepIDs map[string]string) *passages {
	p := &passages{flowGraph: g, keys: maps.Clone(stepIDs), owners: map[string]string{}}
	signatures := g.signatures(stepIDs)
	for _, step := range slices.SortedFunc(maps.Keys(stepIDs), func(a, b string) int { return cmp.Compare(stepIDs[a], stepIDs[b]) }) {
		count := 0
		var visit func(id string)
		visit = func(id string) {
			for _, next := range g.neighbours(id, signatures) {
				if p.keys[next.id] == "" {
					count++
					p.keys[next.id], p.owners[next.id] = fmt.Sprintf("%s/%d", stepIDs[step], count), step
					visit(next.id)
				}
			}
		}
		visit(step)
	}
	return p
}

type neighbour struct{ id, description string }

func (g *flowGraph) neighbours(id string, signatures map[string]string) (found []neighbour) {
	for _, link := range g.index.In(id, process.Flow) {
		found = append(found, neighbour{link.From, "<" + signatures[link.From] + " " + spaced(link.Label)})
	}
	for _, link := range g.index.Out(id, process.Flow) {
		found = append(found, neighbour{link.To, ">" + signatures[link.To] + " " + spaced(link.Label)})
	}
	slices.SortStableFunc(found, func(a, b neighbour) int { return cmp.Compare(a.description, b.description) })
	return found
}

// signatures tells junctions apart by what lies within a few hops of them.
func (g *flowGraph) signatures(stepIDs map[string]string) map[string]string {
	const reach = 4
	signatures := maps.Clone(stepIDs)
	for range reach {
		refined := map[string]string{}
		for _, node := range g.Nodes {
			if g.isJunction(node.ID) {
				parts := []string{string(node.Kind), node.Label}
				for _, next := range g.neighbours(node.ID, signatures) {
					parts = append(parts, next.description)
				}
				refined[node.ID] = fingerprint(slices.Compact(parts))
			}
		}
		maps.Copy(signatures, refined)
	}
	return signatures
}

// text is the value of passageProperty for these hops; it is empty if they pass no junction.
func (p *passages) text(hops []*process.Link) string {
	piece := passage{Version: passageVersion}
	for _, link := range hops {
		piece.Hops = append(piece.Hops, hop{p.keys[link.From], p.keys[link.To], spaced(link.Label)})
		for _, id := range []string{link.From, link.To} {
			if node := p.index.Node(id); p.isJunction(id) {
				piece.Junctions = append(piece.Junctions, junction{p.keys[id], node.Kind, node.Label})
			}
		}
	}
	if len(piece.Junctions) == 0 {
		return ""
	}
	piece.normalize()
	text, _ := json.Marshal(piece) // it holds only strings
	return string(text)
}

// looseEnds gives the hops that lie on none of these links to a step: their own, else their junction's.
func (p *passages) looseEnds(links []boardLink) map[string][]*process.Link {
	onLink := map[*process.Link]bool{}
	for _, link := range links {
		for _, h := range link.hops {
			onLink[h] = true
		}
	}
	byStep := map[string][]*process.Link{}
	for i := range p.Links {
		h := &p.Links[i]
		if h.Kind != process.Flow || onLink[h] {
			continue
		}
		step := p.owners[h.From]
		if !p.isJunction(h.From) {
			step = h.From
		} else if !p.isJunction(h.To) {
			step = h.To
		}
		byStep[step] = append(byStep[step], h)
	}
	return byStep
}

func fingerprint(parts []string) string {
	sum := sha256.Sum256(fmt.Appendf(nil, "%q", parts))
	return hex.EncodeToString(sum[:8])
}
