package main

import (
	"bytes"
	"encoding/base64"
	"encoding/binary"
	"encoding/json"
	"errors"
	"math/bits"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"boardwise/core/language/internal/dictionary"
	"boardwise/core/language/internal/trait"
	"boardwise/core/language/internal/treebank"
)

var openCorporaTags = map[string]dictionary.Grammar{
	"NOUN": {Tag: "NOUN"}, "ADJF": {Tag: "ADJ"}, "ADJS": {Tag: "ADJ", Traits: trait.ShortForm}, "COMP": {Tag: "ADJ", Traits: trait.Comparative},
	"VERB": {Tag: "VERB", Traits: trait.Finite}, "INFN": {Tag: "VERB", Traits: trait.Infinitive}, "GRND": {Tag: "VERB", Traits: trait.Converb},
	"PRTF": {Tag: "VERB", Traits: trait.Participle}, "PRTS": {Tag: "VERB", Traits: trait.Participle | trait.ShortForm},
	"NUMR": {Tag: "NUM"}, "ADVB": {Tag: "ADV"}, "PRED": {Tag: "ADV"}, "NPRO": {Tag: "PRON"}, "PREP": {Tag: "ADP"},
	"CONJ": {Tag: "CCONJ"}, "PRCL": {Tag: "PART"}, "INTJ": {Tag: "INTJ"},
}

var openCorporaTraits = map[string]trait.Set{
	"nomn": trait.Nominative, "gent": trait.Genitive, "gen2": trait.Genitive, "datv": trait.Dative, "accs": trait.Accusative,
	"ablt": trait.Instrumental, "loct": trait.Prepositional, "loc2": trait.Prepositional, "sing": trait.Singular, "plur": trait.Plural,
	"masc": trait.Masculine, "femn": trait.Feminine, "neut": trait.Neuter, "ms-f": trait.Masculine | trait.Feminine,
	"impr": trait.Imperative, "past": trait.Past, "pres": trait.Present, "futr": trait.Future, "pssv": trait.Passive,
	"1per": trait.FirstPerson, "2per": trait.SecondPerson, "3per": trait.ThirdPerson,
	"perf": trait.Perfective, "impf": trait.Imperfective, "tran": trait.Transitive, "anim": trait.Animate, "Name": trait.Name,
}

// Surnames and places would double the dictionary, and the rest are misspelt, archaic or mere initials.
var leftOut = []string{"Surn", "Patr", "Geox", "Trad", "Erro", "Dist", "Arch", "Init", "Supr", "Cmp2", "voct", "V-be", "V-ej", "V-oy", "V-ey", "V-sh"}

// readOpenCorpora reads the dictionary as the package pymorphy2-dicts-ru stores it.
func readOpenCorpora(folder string, sentences []treebank.Sentence, into *dictionary.Builder) (map[string]string, error) {
	var failure error
	read := func(name string) []byte {
		data, err := os.ReadFile(filepath.Join(folder, name))
		failure = errors.Join(failure, err)
		return data
	}
	var endings, tags []string
	words, table := read("words.dawg"), read("paradigms.array")
	if err := errors.Join(json.Unmarshal(read("suffixes.json"), &endings), json.Unmarshal(read("gramtab-opencorpora-int.json"), &tags)); failure != nil || err != nil {
		return nil, errors.Join(failure, err)
	}
	grammars := make([]dictionary.Grammar, len(tags))
	for i, tag := range tags {
		grammars[i] = grammarOf(tag)
	}
	counts := map[string]uint{}
	for _, w := range slices.Concat(sentences...) {
		counts[w.Lemma]++
	}
	paradigms := readParadigms(table)
	eachKey(words, func(key []byte) {
		// A key is a word, a byte 1, and in base 64 its paradigm and which form of that it is.
		word, encoded, _ := bytes.Cut(key, []byte{1})
		place, _ := base64.StdEncoding.DecodeString(string(encoded))
		if binary.BigEndian.Uint16(place[2:]) != 0 {
			return
		}
		paradigm := paradigms[binary.BigEndian.Uint16(place)]
		size := len(paradigm) / 3 // endings, then tags, then prefixes
		stem := strings.TrimSuffix(string(word), endings[paradigm[0]])
		var forms []dictionary.Form
		for i := range size {
			if g := grammars[paradigm[size+i]]; g.Tag != "" && paradigm[2*size+i] == 0 {
				forms = append(forms, dictionary.Form{Text: dictionary.Fold(stem + endings[paradigm[i]]), Grammar: g})
			} else if i == 0 {
				return
			}
		}
		weight := bits.Len(counts[forms[0].Text]) + 1
		if tag := tags[paradigm[size]]; strings.Contains(tag, "Abbr") || strings.Contains(tag, "Name") || strings.Contains(tag, "Fixd") {
			weight = 0
		}
		into.Add(weight, forms)
	})
	return nil, nil
}

// grammarOf returns the zero Grammar for a form that is left out.
func grammarOf(tag string) dictionary.Grammar {
	grammemes := strings.FieldsFunc(tag, func(r rune) bool { return r == ',' || r == ' ' })
	g := openCorporaTags[grammemes[0]]
	for _, grammeme := range grammemes {
		if slices.Contains(leftOut, grammeme) {
			return dictionary.Grammar{}
		}
		g.Traits |= openCorporaTraits[grammeme]
	}
	return g
}

func readParadigms(data []byte) [][]uint16 {
	next := func() uint16 {
		number := binary.LittleEndian.Uint16(data)
		data = data[2:]
		return number
	}
	paradigms := make([][]uint16, next())
	for i := range paradigms {
		for range next() {
			paradigms[i] = append(paradigms[i], next())
		}
	}
	return paradigms
}

// eachKey lists a word graph: a double array of 32-bit units, then a guide that gives each unit's first
// child and next sibling.
func eachKey(data []byte, visit func(key []byte)) {
	units := data[4 : 4+4*binary.LittleEndian.Uint32(data)]
	guide := data[4+len(units)+4:]
	var walk func(at uint32, key []byte)
	walk = func(at uint32, key []byte) {
		unit := binary.LittleEndian.Uint32(units[4*at:])
		const endsKey, longOffset = 1 << 8, 1 << 9
		if unit&endsKey != 0 {
			visit(key)
		}
		offset := unit >> 10 << (unit & longOffset >> 6)
		for letter := guide[2*at]; letter != 0; {
			child := at ^ offset ^ uint32(letter)
			walk(child, append(key, letter))
			letter = guide[2*child+1]
		}
	}
	walk(0, make([]byte, 0, 256))
}
