package analyser

import (
	"math/bits"

	"boardwise/core/language/internal/linear"
)

// The transitions of an arc-standard parser.
const (
	shift       = iota
	attachLeft  // the second on the stack depends on the top
	attachRight // the top depends on the second
	transitions
)

var nothing = &word{}

// subtree is an item of the stack. Stacks share their lower items, so a subtree never changes.
type subtree struct {
	*word
	at    int
	below *subtree

	left, secondLeft, right, secondRight *word // its outermost children
	leftCount, rightCount                uint64
	marker                               uint64 // its preposition or conjunction
	first                                *word  // of all that it spans
	leftKinds                            uint64 // a bit for each class of its left children
}

var floor = func() *subtree {
	t := &subtree{word: nothing, at: -1, left: nothing, secondLeft: nothing, right: nothing, secondRight: nothing, first: nothing}
	t.below = t
	return t
}()

// state is a partial parse, linked to the one that it came from.
type state struct {
	top      *subtree
	next     int
	score    int32
	previous *state
	move     int
}

func (s *state) allows(move, length int) bool {
	if move == shift {
		return s.next < length
	}
	return s.top.below != floor
}

// search holds the memory of one sentence's parse.
type search struct {
	model    linear.Scorer
	words    []word
	features linear.Features
	states   []state
	subtrees []subtree
	scores   [transitions]int32
}

func newSearch(model linear.Scorer, words []word, beam int) *search {
	room := 2 * len(words) * (beam + 1)
	return &search{model: model, words: words, states: make([]state, 0, room), subtrees: make([]subtree, 0, room)}
}

func (p *search) apply(from *state, move int, score int32) *state {
	s := state{next: from.next, score: score, previous: from, move: move}
	var t subtree
	switch top, second := from.top, from.top.below; move {
	case shift:
		t = *floor
		t.word, t.first, t.at, t.below = &p.words[s.next], &p.words[s.next], s.next, top
		s.next++
	case attachLeft:
		t = *top
		t.left, t.secondLeft, t.leftCount, t.first, t.below = second.word, top.left, top.leftCount+1, second.first, second.below
		if t.leftKinds |= 1 << (linear.Mix(second.tag, 0) >> 58); second.introduces {
			t.marker = linear.Mix(t.marker, second.lex)
		}
	case attachRight:
		t = *second
		t.right, t.secondRight, t.rightCount = top.word, second.right, second.rightCount+1
	}
	p.subtrees = append(p.subtrees, t)
	s.top = &p.subtrees[len(p.subtrees)-1]
	p.states = append(p.states, s)
	return &p.states[len(p.states)-1]
}

func (p *search) score(s *state) [transitions]int32 {
	p.scores = [transitions]int32{s.score, s.score, s.score}
	if s.top.below != floor { // else there is no choice
		p.model.Score(p.describe(s), p.scores[:])
	}
	return p.scores
}

// advance returns the best states that one more transition leads to, best first.
func (p *search) advance(beam []*state, width int) []*state {
	type candidate struct {
		from  *state
		move  int
		score int32
	}
	var room [32]candidate
	best := room[:0]
	for _, s := range beam {
		for move, score := range p.score(s) {
			if !s.allows(move, len(p.words)) {
				continue
			}
			at := len(best)
			for best = append(best, candidate{}); at > 0 && best[at-1].score < score; at-- {
				best[at] = best[at-1]
			}
			best[at] = candidate{s, move, score}
			best = best[:min(len(best), width)]
		}
	}
	beam = beam[:0]
	for _, c := range best {
		beam = append(beam, p.apply(c.from, c.move, c.score))
	}
	return beam
}

// hopeless is the lag past which a state all but never catches up, so it is not worth scoring.
const hopeless = 100

// parse returns each word's head.
func parse(model linear.Scorer, words []word, width int) []int {
	p, beam := newSearch(model, words, width), []*state{{top: floor}}
	for range 2*len(words) - 1 {
		beam = p.advance(beam, width)
		for beam[len(beam)-1].score < beam[0].score-hopeless {
			beam = beam[:len(beam)-1]
		}
	}
	heads := make([]int, len(words))
	for s := beam[0]; s.previous != nil; s = s.previous {
		switch top, second := s.previous.top, s.previous.top.below; s.move {
		case shift:
		case attachLeft:
			heads[second.at] = top.at
		case attachRight:
			heads[top.at] = second.at
		}
	}
	if len(words) > 0 {
		heads[beam[0].top.at] = -1
	}
	return heads
}

func distance(from, to int) uint64 {
	gap := uint(max(from-to, to-from))
	return uint64(min(gap, uint(2+bits.Len(gap))))
}

func (p *search) describe(s *state) linear.Features {
	ahead := func(i int) *word {
		if s.next+i < len(p.words) {
			return &p.words[s.next+i]
		}
		return nothing
	}
	a, b, c := s.top, s.top.below, s.top.below.below
	n0, n1, n2 := ahead(0), ahead(1), ahead(2)
	pair, tags := m2(a.class, b.class), m2(a.tag, b.tag)
	gap, agrees := distance(a.at, b.at), agreement(a.agrees, b.agrees)
	between := m2(uint64(min(a.marks-b.marks, 3)), uint64(min(a.verbs-b.verbs, 2)))
	p.features = p.features[:0]
	p.features.Add(1,
		a.class, m2(a.lex, a.tag), b.class, m2(b.lex, b.tag), m2(n0.lex, n0.tag), m2(n0.class, n1.kind),
		pair, m2(a.lex, b.lex), m3(a.lex, a.tag, b.class), m3(b.lex, b.tag, a.class), m2(a.sense, b.sense), m2(a.kind, b.kind),
		m2(a.kind, n0.kind), m2(a.lex, n0.lex), m2(a.lex, n0.class), m3(a.class, n0.class, agreement(a.agrees, n0.agrees)),
		m2(pair, n0.class), m2(tags, n0.kind), m3(a.class, n0.class, n1.class), m4(a.tag, n0.kind, n1.tag, n2.tag), m3(tags, n0.tag, n1.tag),
		m2(pair, c.class), m3(tags, c.kind, n0.tag), m3(a.kind, c.class, b.tag), m3(tags, c.tag, c.below.tag),
		m2(pair, gap), m3(a.lex, b.tag, gap), m3(b.lex, a.tag, gap), m2(tags, agrees), m2(pair, agrees), m2(pair, between),
		m3(tags, c.tag, agreement(a.agrees, c.agrees)), m2(a.options, b.class), m2(b.options, a.class), m2(a.class, n0.options),
		m2(pair, a.left.kind), m2(pair, a.right.kind), m2(pair, b.left.kind), m2(pair, b.right.kind),
		m3(tags, a.left.kind, a.secondLeft.kind), m3(tags, b.left.kind, b.secondLeft.kind), m3(tags, b.right.class, b.secondRight.class),
		m3(a.tag, a.right.class, a.secondRight.class), m3(tags, a.left.kind, b.right.kind), m3(tags, a.left.kind, b.left.kind),
		m3(a.class, a.left.kind, n0.kind), m3(tags, a.first.kind, n0.tag), m3(tags, b.first.kind, a.first.kind),
		m3(a.marker, a.class, b.lex), m3(a.marker, a.lex, b.tag), m3(a.marker, b.marker, pair), m4(a.marker, a.tag, b.tag, c.lex),
		m4(a.marker, tags, c.class, gap), m3(a.marker, a.sense, b.sense),
		m3(tags, a.leftKinds, b.marker), m3(a.class, b.class, b.leftKinds), m3(a.class, a.leftKinds, b.kind),
		m3(a.class, a.leftCount, a.rightCount), m3(b.class, b.leftCount, b.rightCount), m2(b.lex, b.rightCount),
		m3(tags, flag(c == floor), flag(n1 == nothing)), m4(a.kind, b.class, b.marker, flag(c == floor)))
	return p.features
}
