package analyser

import "boardwise/core/language/internal/linear"

// label names the arcs of a tree from left to right, asking choose for each. The root gets no name.
func label(words []word, heads []int, choose func(i int, fill func(*linear.Features)) int) []int {
	type family struct {
		children []int
		marker   uint64 // its prepositions and conjunctions
		helpers  uint64 // its auxiliaries
		tags     uint64 // a bit for each tag of its children
		given    uint64 // a bit for each relation that they have been given so far
		previous uint64
	}
	families, places := make([]family, len(words)), make([]int, len(words))
	for i, head := range heads {
		if head < 0 {
			continue
		}
		f := &families[head]
		places[i], f.children, f.tags = len(f.children), append(f.children, i), f.tags|1<<(linear.Mix(words[i].tag, 0)>>58)
		if words[i].introduces || words[i].Tag == "PART" {
			f.marker = linear.Mix(f.marker, words[i].lex)
		} else if words[i].Tag == "AUX" {
			f.helpers = linear.Hash(words[i].lemma)
		}
	}
	at := func(list []int, i int) *word {
		if i < 0 || i >= len(list) || list[i] < 0 {
			return nothing
		}
		return &words[list[i]]
	}
	relations := make([]int, len(words))
	for i, head := range heads {
		if head < 0 {
			continue
		}
		w, h, own, kin := &words[i], &words[head], &families[i], &families[head]
		side := flag(i < head)
		tags, first := m3(w.tag, h.tag, side), at(own.children, 0)
		relations[i] = choose(i, func(f *linear.Features) {
			const mostCompared = 8
			for _, child := range own.children[:min(len(own.children), mostCompared)] {
				f.Add(2, m3(tags, words[child].kind, flag(child < i)))
			}
			f.Add(1, tags, m2(w.lex, side), m2(w.lex, tags), m2(h.lex, tags), m3(h.lex, w.class, own.marker), m2(w.lex, h.lex),
				m3(w.class, h.class, side), m3(w.sense, h.sense, side), m3(w.kind, h.class, side), m2(w.options, tags),
				m2(tags, distance(i, head)), m2(tags, agreement(w.agrees, h.agrees)), m2(tags, own.marker), m3(w.class, own.marker, h.class),
				m3(w.lex, own.marker, side), m3(w.sense, own.marker, h.sense), m2(tags, own.tags), m3(w.class, own.helpers, side),
				m4(w.tag, side, h.class, kin.helpers), m2(tags, kin.tags), m3(w.class, side, kin.given), m2(tags, kin.previous),
				m3(w.class, side, at(kin.children, places[i]+1).class), m3(tags, first.kind, at(own.children, 1).tag),
				m3(tags, at(heads, head).tag, kin.marker), m2(tags, uint64(min(max(w.marks-h.marks, h.marks-w.marks), 2))))
		})
		kin.given, kin.previous = kin.given|1<<relations[i], uint64(relations[i])+1
	}
	return relations
}
