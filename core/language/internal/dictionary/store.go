package dictionary

import (
	"maps"
	"slices"

	"boardwise/core/language/internal/trait"
	"boardwise/core/language/internal/wire"
)

// Write stores the dictionary, each stem as what it adds to the start of the one before.
func (d *Dictionary) Write(w *wire.Writer) {
	wire.List(w, d.grammars, func(g Grammar) { WriteGrammar(w, g) })
	wire.List(w, d.endings, w.Text)
	for _, part := range []func(form) uint16{func(f form) uint16 { return f.ending }, func(f form) uint16 { return f.grammar }} {
		wire.List(w, d.paradigms, func(forms []form) { wire.List(w, forms, func(f form) { w.Number(int(part(f))) }) })
	}

	var shared, added []byte
	previous := ""
	for i := range d.stemEnds {
		stem, common := d.stem(i), 0
		for common < min(len(stem), len(previous)) && stem[common] == previous[common] {
			common++
		}
		shared, added, previous = append(shared, byte(common)), append(append(added, stem[common:]...), 0), stem
	}
	w.Bytes(shared)
	w.Bytes(added)
	w.Bytes(d.weights)
	wire.List(w, d.paradigmOf, func(id uint16) { w.Number(int(id)) })

	clues := slices.Sorted(maps.Keys(d.guesses))
	wire.List(w, clues, w.Text)
	for _, clue := range clues {
		wire.List(w, d.guesses[clue], func(g guess) { w.Number(g.paradigm); w.Number(g.ending) })
	}
}

// WriteGrammar stores one Grammar.
func WriteGrammar(w *wire.Writer, g Grammar) {
	w.Text(g.Tag)
	w.Number(int(g.Traits))
}

// ReadGrammar reads one Grammar.
func ReadGrammar(r *wire.Reader) Grammar { return Grammar{r.Text(), trait.Set(r.Number())} }

// Read reads a dictionary.
func Read(r *wire.Reader) *Dictionary {
	number := func() uint16 { return uint16(r.Number()) }
	d := &Dictionary{grammars: wire.ReadList(r, func() Grammar { return ReadGrammar(r) }), endings: wire.ReadList(r, r.Text)}
	d.endingIDs = make(map[string]uint16, len(d.endings))
	for id, ending := range d.endings {
		d.endingIDs[ending] = uint16(id)
	}
	d.paradigms = wire.ReadList(r, func() []form { return wire.ReadList(r, func() form { return form{ending: number()} }) })
	for i := range r.Number() {
		for j := range r.Number() {
			d.paradigms[i][j].grammar = number()
		}
	}

	shared, added := r.Bytes(), r.Bytes()
	stems, previous := make([]byte, 0, 4*len(added)), 0
	d.stemEnds = make([]uint32, len(shared))
	for i, common := range shared {
		start, length := len(stems), slices.Index(added, 0)
		stems = append(append(stems, stems[previous:previous+int(common)]...), added[:length]...)
		d.stemEnds[i], added, previous = uint32(len(stems)), added[length+1:], start
	}
	d.stems, d.weights, d.paradigmOf = string(stems), r.Bytes(), wire.ReadList(r, number)

	clues := wire.ReadList(r, r.Text)
	d.guesses = make(map[string][]guess, len(clues))
	for _, clue := range clues {
		d.guesses[clue] = wire.ReadList(r, func() guess { return guess{r.Number(), r.Number()} })
	}
	return d
}
