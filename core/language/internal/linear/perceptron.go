package linear

import (
	"cmp"
	"math"
	"slices"
)

// Perceptron learns a Model. All its arithmetic is on integers, so training repeats exactly.
type Perceptron struct {
	slots []slot // each span is an index into rows
	rows  []row
	steps int64
}

type row struct {
	key     uint32
	updates int32
	cells   []cell
}

type cell struct {
	class  uint8
	weight int32
	timed  int64 // the sum of each change times its step, from which the average follows
}

// NewPerceptron returns one that knows nothing.
func NewPerceptron() *Perceptron { return &Perceptron{slots: make([]slot, 1<<16)} }

func (p *Perceptron) find(key uint32) *slot {
	mask := uint32(len(p.slots) - 1)
	at := key & mask
	for p.slots[at].key != key && p.slots[at].key != 0 {
		at = (at + 1) & mask
	}
	return &p.slots[at]
}

// Score implements Scorer.
func (p *Perceptron) Score(features Features, scores []int32) {
	for _, key := range features {
		if found := p.find(key); found.key != 0 {
			for _, c := range p.rows[found.span].cells {
				scores[c.class] += c.weight
			}
		}
	}
}

// Step counts one example, right or wrong.
func (p *Perceptron) Step() { p.steps++ }

// Update changes the features' weights for one class.
func (p *Perceptron) Update(features Features, class int, change int32) {
	for _, key := range features {
		r := p.row(key)
		at := slices.IndexFunc(r.cells, func(c cell) bool { return int(c.class) == class })
		if at < 0 {
			at, r.cells = len(r.cells), append(r.cells, cell{class: uint8(class)})
		}
		r.updates++
		r.cells[at].weight += change
		r.cells[at].timed += int64(change) * p.steps
	}
}

// Learn takes one example, and returns the class that it gave before learning from it. The truth must
// win by the margin, which makes up for some of the overfitting of a plain perceptron.
func (p *Perceptron) Learn(features Features, truth int, margin int32, scores []int32) int {
	p.Step()
	guess, rival := Best(p, features, scores), truth
	scores[truth] -= margin
	for class, score := range scores {
		if score > scores[rival] {
			rival = class
		}
	}
	if rival != truth {
		p.Update(features, truth, 1)
		p.Update(features, rival, -1)
	}
	return guess
}

func (p *Perceptron) row(key uint32) *row {
	if 2*len(p.rows) >= len(p.slots) {
		p.slots = make([]slot, 2*len(p.slots))
		for i, r := range p.rows {
			*p.find(r.key) = slot{r.key, uint32(i)}
		}
	}
	found := p.find(key)
	if found.key == 0 {
		*found, p.rows = slot{key, uint32(len(p.rows))}, append(p.rows, row{key: key})
	}
	return &p.rows[found.span]
}

// Model averages the weights and keeps about this many: those of the features that weigh most and
// were corrected most often.
func (p *Perceptron) Model(size int) *Model {
	type candidate struct {
		key              uint32
		worth            float64
		classes, weights []byte
	}
	var candidates []candidate
	for _, r := range p.rows {
		c := candidate{key: r.key}
		for _, cell := range r.cells {
			average := float64(int64(cell.weight)*p.steps-cell.timed) / float64(max(p.steps, 1))
			if weight := max(-127, min(127, math.Round(average*1.5))); weight != 0 {
				c.classes, c.weights = append(c.classes, cell.class), append(c.weights, byte(int8(weight)))
				c.worth = max(c.worth, math.Abs(average)*math.Sqrt(math.Sqrt(float64(r.updates))))
			}
		}
		if c.classes != nil {
			candidates = append(candidates, c)
		}
	}
	slices.SortFunc(candidates, func(a, b candidate) int { return cmp.Or(cmp.Compare(b.worth, a.worth), cmp.Compare(a.key, b.key)) })
	for i, c := range candidates {
		if size -= len(c.weights); size < 0 {
			candidates = candidates[:i]
			break
		}
	}
	slices.SortFunc(candidates, func(a, b candidate) int { return cmp.Compare(a.key, b.key) })
	m := &Model{}
	for _, c := range candidates {
		m.keys, m.counts = append(m.keys, c.key), append(m.counts, byte(len(c.weights)))
		m.classes, m.weights = append(m.classes, c.classes...), append(m.weights, c.weights...)
	}
	return m
}
