// Package linear is a sparse linear classifier over hashed features, and the averaged perceptron that trains it.
package linear

import (
	"math/bits"

	"boardwise/core/language/internal/wire"
)

// keyBits is short enough to compress well, and long enough that unseen features seldom collide.
const keyBits = 27

// Hash turns a string into an atom of a feature.
func Hash(text string) uint64 {
	hash := uint64(14695981039346656037)
	for i := range len(text) {
		hash = (hash ^ uint64(text[i])) * 1099511628211
	}
	return hash
}

// Mix joins two atoms, in order.
func Mix(a, b uint64) uint64 { return (bits.RotateLeft64(a, 29) ^ b) * 0x9e3779b97f4a7c15 }

// Features is the keys of one decision.
type Features []uint32

// Add adds a feature for each atom. An atom's place in the call tells its template, so two calls
// for one decision need different groups.
func (f *Features) Add(group uint64, atoms ...uint64) {
	for i, atom := range atoms {
		*f = append(*f, uint32(Mix(atom, group<<8+uint64(i))>>(64-keyBits))|1<<keyBits) // never 0, which marks a free slot
	}
}

// Scorer adds each class's weights for the features to scores.
type Scorer interface {
	Score(features Features, scores []int32)
}

// Best returns the class with the highest score.
func Best(scorer Scorer, features Features, scores []int32) int {
	clear(scores)
	scorer.Score(features, scores)
	best := 0
	for class, score := range scores {
		if score > scores[best] {
			best = class
		}
	}
	return best
}

// Model is a trained classifier with 8-bit weights, as it is stored. Table or Narrow makes it a Scorer.
type Model struct {
	keys    []uint32 // ascending
	counts  []byte   // of weights, for each key
	classes []byte
	weights []byte
}

// Write stores like with like, which compresses best.
func (m *Model) Write(w *wire.Writer) {
	var highs wire.Writer
	lows := make([]byte, len(m.keys))
	previous := uint32(0)
	for i, key := range m.keys {
		highs.Number(int(key-previous) >> 8)
		lows[i], previous = byte(key-previous), key
	}
	for _, part := range [][]byte{highs.Data, lows, m.counts, m.classes, m.weights} {
		w.Bytes(part)
	}
}

// Read reads a model.
func Read(r *wire.Reader) *Model {
	highs, lows := wire.Reader{Data: r.Bytes()}, r.Bytes()
	m := &Model{keys: make([]uint32, len(lows)), counts: r.Bytes(), classes: r.Bytes(), weights: r.Bytes()}
	key := uint32(0)
	for i, low := range lows {
		key += uint32(highs.Number())<<8 | uint32(low)
		m.keys[i] = key
	}
	return m
}
