package merge

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"boardwise/core/process"
)

// match finds which node of an earlier process each node of a later one is, whatever their ids and
// clause numbers: first those that read the same, then those that read alike and stand in the same place.
func match(earlier, later *process.Process) map[string]string {
	pairs, taken := map[string]string{}, map[string]bool{}
	for _, key := range []func(process.Node) string{
		func(n process.Node) string { return string(n.Kind) + n.Label + "\x00" + n.Source.Quote },
		func(n process.Node) string {
			if n.Kind == process.Gateway || n.Kind == process.Event {
				return "" // these all have the same few labels
			}
			return string(n.Kind) + strings.ToLower(n.Label)
		},
	} {
		waiting := map[string][]string{}
		for _, n := range earlier.Nodes {
			if k := key(n); !taken[n.ID] && k != "" {
				waiting[k] = append(waiting[k], n.ID)
			}
		}
		for _, n := range later.Nodes {
			if k := key(n); pairs[n.ID] == "" && len(waiting[k]) > 0 {
				pairs[n.ID], taken[waiting[k][0]], waiting[k] = waiting[k][0], true, waiting[k][1:]
			}
		}
	}
	was := unmatched(earlier, func(id string) string {
		if taken[id] {
			return id
		}
		return ""
	})
	for _, c := range likePairs(was, unmatched(later, func(id string) string { return pairs[id] })) {
		if pairs[c.later] == "" && !taken[c.earlier] {
			pairs[c.later], taken[c.earlier] = c.earlier, true
		}
	}
	return pairs
}

// loose is a node with no match yet, between two of its kind that have one.
type loose struct {
	*process.Node
	label, quote  map[string]bool
	before, after string
}

func unmatched(p *process.Process, matchOf func(id string) string) []*loose {
	var all []*loose
	last, open := map[process.Kind]string{}, map[process.Kind][]*loose{}
	for i := range p.Nodes {
		n := &p.Nodes[i]
		if id := matchOf(n.ID); id != "" {
			for _, l := range open[n.Kind] {
				l.after = id
			}
			last[n.Kind], open[n.Kind] = id, nil
			continue
		}
		l := &loose{Node: n, label: stems(n.Label), quote: stems(n.Source.Quote), before: last[n.Kind]}
		all, open[n.Kind] = append(all, l), append(open[n.Kind], l)
	}
	return all
}

type candidate struct {
	earlier, later string
	score          float64
}

// likePairs returns the pairs that may be one node reworded, likeliest first.
func likePairs(earlier, later []*loose) (candidates []candidate) {
	const leastAlike, samePlace, enough = 0.3, 0.22, 0.74
	for _, l := range later {
		for _, e := range earlier {
			if e.Kind != l.Kind {
				continue
			}
			alike := (Overlap(e.label, l.label) + Overlap(e.quote, l.quote)) / 2
			score := alike
			for _, same := range []bool{e.before == l.before, e.after == l.after} {
				if same {
					score += samePlace
				}
			}
			if alike >= leastAlike && score >= enough {
				candidates = append(candidates, candidate{e.ID, l.ID, score})
			}
		}
	}
	slices.SortStableFunc(candidates, func(a, b candidate) int { return cmp.Compare(b.score, a.score) })
	return candidates
}

// stems returns the starts of a text's longer words, which is enough to see through inflection.
func stems(text string) map[string]bool {
	const shortest, kept = 4, 5
	set := map[string]bool{}
	for _, word := range strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }) {
		if letters := []rune(word); len(letters) >= shortest {
			set[string(letters[:min(len(letters), kept)])] = true
		}
	}
	return set
}

// Overlap is the share of their members that two sets have in common. Two empty sets are the same.
func Overlap(a, b map[string]bool) float64 {
	if len(a)+len(b) == 0 {
		return 1
	}
	shared := 0
	for member := range a {
		if b[member] {
			shared++
		}
	}
	return 2 * float64(shared) / float64(len(a)+len(b))
}

// Likeness is the share of their steps' words that two sets of processes have in common.
func Likeness(a, b []*process.Process) float64 {
	words := func(processes []*process.Process) map[string]bool {
		var text strings.Builder
		for _, p := range processes {
			for _, step := range p.NodesOf(process.Step) {
				text.WriteString(step.Label + " ")
			}
		}
		return stems(text.String())
	}
	return Overlap(words(a), words(b))
}

// Pair returns, for each later process, the earlier one that it is a version of, or nil.
func Pair(earlier, later []*process.Process) []*process.Process {
	if len(earlier) == 1 && len(later) == 1 {
		return earlier
	}
	paired := make([]*process.Process, len(later))
	for i, l := range later {
		best := 0.4
		for j, e := range earlier {
			score := Likeness(earlier[j:j+1], later[i:i+1])
			if e.Title != "" && e.Title == l.Title {
				score++
			}
			if score > best && !slices.Contains(paired, e) {
				best, paired[i] = score, e
			}
		}
	}
	return paired
}
