package linear

import (
	"math/bits"
	"slices"
)

// Go has no SIMD in WebAssembly, so four 16-bit scores are added at once in each 64-bit word.
const (
	lanes      = 4
	blockWords = 10
	laneMiddle = 1 << 15
	maxClasses = 3 * blockWords * lanes
	// denseFrom is how many weights make a feature quicker to add as whole blocks.
	denseFrom = 4
	batch     = 64 // features that are looked up together
)

type block [blockWords]int64

// Table scores a model of up to maxClasses classes.
type Table struct {
	*Model
	slots  []slot
	blocks []block
	width  uint32 // blocks in a dense row
}

type slot struct {
	key  uint32
	span uint32 // in a Table, the index of the first weight or block, then eight bits of count
}

// Table indexes the model.
func (m *Model) Table() *Table {
	t := &Table{Model: m, slots: make([]slot, 1<<bits.Len(uint(len(m.keys)*2+1)))}
	for _, class := range m.classes {
		t.width = max(t.width, uint32(class)/(blockWords*lanes)+1)
	}
	dense := uint32(0)
	for _, count := range m.counts {
		if count >= denseFrom {
			dense++
		}
	}
	t.blocks = make([]block, 0, dense*t.width)
	mask, start := uint32(len(t.slots)-1), uint32(0)
	for i, key := range m.keys {
		at, count := key&mask, uint32(m.counts[i])
		for t.slots[at].key != 0 {
			at = (at + 1) & mask
		}
		t.slots[at] = slot{key, start<<8 | count}
		if first := uint32(len(t.blocks)); count >= denseFrom {
			t.slots[at].span, t.blocks = first<<8|count, t.blocks[:first+t.width]
			t.addSparse(t.blocks[first:], start, count)
		}
		start += count
	}
	return t
}

func (t *Table) addSparse(sums []block, start, count uint32) {
	for i, class := range t.classes[start : start+count] {
		sums[class/(blockWords*lanes)][class/lanes%blockWords] += int64(int8(t.weights[start+uint32(i)])) << (class % lanes * 16)
	}
}

// add works in passes. Most of its time is spent waiting for memory, and within a pass the waits overlap.
func (t *Table) add(sums []block, features Features) {
	var found [batch]slot
	slots, mask := t.slots, uint32(len(t.slots)-1)
	for i, key := range features {
		found[i] = slots[key&mask]
	}
	var dense [batch]uint32
	rows := dense[:0]
	for i, key := range features {
		s := found[i]
		for at := key + 1; s.key != key && s.key != 0; at++ {
			s = slots[at&mask]
		}
		if start, count := s.span>>8, s.span&0xff; count >= denseFrom {
			rows = append(rows, start)
		} else if count > 0 {
			t.addSparse(sums, start, count)
		}
	}
	for i := range t.width {
		s := &sums[i]
		s0, s1, s2, s3, s4, s5, s6, s7, s8, s9 := s[0], s[1], s[2], s[3], s[4], s[5], s[6], s[7], s[8], s[9]
		for _, row := range rows {
			b := &t.blocks[row+i]
			s0, s1, s2, s3, s4 = s0+b[0], s1+b[1], s2+b[2], s3+b[3], s4+b[4]
			s5, s6, s7, s8, s9 = s5+b[5], s6+b[6], s7+b[7], s8+b[8], s9+b[9]
		}
		*s = block{s0, s1, s2, s3, s4, s5, s6, s7, s8, s9}
	}
}

// Score implements Scorer.
func (t *Table) Score(features Features, scores []int32) {
	var sums [maxClasses / (blockWords * lanes)]block
	for some := range slices.Chunk(features, batch) {
		t.add(sums[:], some)
	}
	for class := range scores {
		// Starting each lane from its middle undoes what negative ones borrowed from their neighbours.
		word := uint64(sums[class/(blockWords*lanes)][class/lanes%blockWords]) + laneMiddle*0x0001_0001_0001_0001
		scores[class] += int32(uint16(word>>(class%lanes*16))) - laneMiddle
	}
}
