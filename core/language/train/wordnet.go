package main

import (
	"errors"
	"maps"
	"math/bits"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"boardwise/core/language/internal/dictionary"
	"boardwise/core/language/internal/trait"
	"boardwise/core/language/internal/treebank"
)

// WordNet's lexicographer files, by number.
const (
	nounAct, nounCognition, nounCommunication, nounEvent, nounGroup = 4, 9, 10, 11, 14
	nounPerson, nounProcess, nounTime                               = 18, 22, 28
	verbEmotion, verbStative                                        = 37, 42
)

// writings are the synsets, by first word and file, under which written things fall.
var writings = []string{"written_communication 10", "document 10", "document 21", "record 21", "record 10", "list 10", "database 10", "publication 10", "commercial_document 10", "sheet 10"}

type synset struct {
	file      int
	words     []string
	hypernyms []string
	verbs     map[int][]string // by word number: "offset word-number" of each derived verb
}

type wordNet struct {
	folder  string
	failure error
}

// lines returns the fields of each line, without the licence and the glosses.
func (n *wordNet) lines(name string) (lines [][]string) {
	data, err := os.ReadFile(filepath.Join(n.folder, name))
	n.failure = errors.Join(n.failure, err)
	for line := range strings.Lines(string(data)) {
		if line, _, _ = strings.Cut(line, "|"); !strings.HasPrefix(line, " ") {
			lines = append(lines, strings.Fields(line))
		}
	}
	return lines
}

func numberIn(text string, base int) int {
	number, _ := strconv.ParseInt(text, base, 0)
	return int(number)
}

func (n *wordNet) synsets(part string) map[string]*synset {
	synsets := map[string]*synset{}
	for _, fields := range n.lines("data." + part) {
		s, count := &synset{file: numberIn(fields[1], 10), verbs: map[int][]string{}}, numberIn(fields[3], 16)
		for i := range count {
			word, _, _ := strings.Cut(fields[4+2*i], "(")
			s.words = append(s.words, word)
		}
		pointers := fields[5+2*count:]
		for pointer := range slices.Chunk(pointers[:4*numberIn(fields[4+2*count], 10)], 4) {
			if pointer[0] == "@" {
				s.hypernyms = append(s.hypernyms, pointer[1])
			} else if from := numberIn(pointer[3][:2], 16) - 1; pointer[0] == "+" && pointer[2] == "v" {
				s.verbs[from] = append(s.verbs[from], pointer[1]+" "+pointer[3][2:])
			}
		}
		synsets[fields[0]] = s
	}
	return synsets
}

func readWordNet(folder string, sentences []treebank.Sentence, into *dictionary.Builder) (map[string]string, error) {
	n := &wordNet{folder: folder}
	counts := map[string]uint{} // by lemma and part of speech, as "order%1"
	for _, fields := range n.lines("cntlist.rev") {
		key := fields[0][:strings.IndexByte(fields[0], '%')+2]
		counts[strings.Replace(key, "%5", "%3", 1)] += uint(numberIn(fields[2], 10))
	}
	verbSynsets, verbOf := n.synsets("verb"), map[string]string{}
	for i, part := range []string{"noun", "verb", "adj", "adv"} {
		synsets, irregular := n.synsets(part), map[string][]string{}
		for _, fields := range n.lines(part + ".exc") {
			for _, lemma := range fields[1:] {
				irregular[lemma] = append(irregular[lemma], fields[0])
			}
		}
		for _, fields := range n.lines("index." + part) {
			lemma := fields[0]
			var senses []*synset // commonest first, and without names
			for _, offset := range fields[len(fields)-numberIn(fields[2], 10):] {
				if slices.Contains(synsets[offset].words, lemma) {
					senses = append(senses, synsets[offset])
				}
			}
			if len(senses) == 0 || len(lemma) < 2 || strings.ContainsAny(lemma, "_.'0123456789") {
				continue
			}
			if verb := derivedVerb(lemma, senses, verbSynsets, counts); part == "noun" && verb != "" {
				verbOf[lemma] = verb
			}
			weight := bits.Len(counts[lemma+"%"+strconv.Itoa(i+1)] + uint(len(senses)) - 1)
			into.Add(weight, englishForms(part, lemma, irregular[lemma], kindsOf(senses, synsets)))
		}
	}
	addFunctionWords(sentences, into)
	return verbOf, n.failure
}

func kindsOf(senses []*synset, synsets map[string]*synset) trait.Set {
	kinds := map[int]trait.Set{
		nounPerson: trait.Animate, nounGroup: trait.Group, nounTime: trait.Time, verbEmotion: trait.Stative, verbStative: trait.Stative,
	}[senses[0].file]
	const commonSenses = 3
	for _, sense := range senses[:min(len(senses), commonSenses)] {
		if isActivity(sense) {
			kinds |= trait.Activity
		}
		if sense.file <= nounTime && isWriting(sense, synsets) {
			kinds |= trait.Writing
		}
	}
	return kinds
}

func isActivity(s *synset) bool {
	return s.file == nounAct || s.file == nounEvent || s.file == nounProcess
}

func isWriting(s *synset, synsets map[string]*synset) bool {
	return slices.Contains(writings, s.words[0]+" "+strconv.Itoa(s.file)) ||
		slices.ContainsFunc(s.hypernyms, func(offset string) bool { return isWriting(synsets[offset], synsets) })
}

// derivedVerb returns the commonest of the verbs that the noun's senses derive from.
func derivedVerb(noun string, senses []*synset, verbs map[string]*synset, counts map[string]uint) (best string) {
	for _, sense := range senses {
		if !isActivity(sense) && sense.file != nounCommunication && sense.file != nounCognition {
			continue
		}
		for _, pointer := range sense.verbs[slices.Index(sense.words, noun)] {
			offset, number, _ := strings.Cut(pointer, " ")
			verb := verbs[offset].words[numberIn(number, 16)-1]
			// A verb made from the noun, as "proceduralise" would be, is not what the noun names.
			fits := strings.HasPrefix(verb, noun[:2]) && len(verb) <= len(noun)+1 && !strings.Contains(verb, "_")
			if fits && (best == "" || counts[verb+"%2"] > counts[best+"%2"]) {
				best = verb
			}
		}
	}
	return best
}

// addFunctionWords takes from the treebanks the closed classes, which WordNet lacks.
func addFunctionWords(sentences []treebank.Sentence, into *dictionary.Builder) {
	counts := map[string]uint{}
	for _, w := range slices.Concat(sentences...) {
		if slices.Contains([]string{"AUX", "PRON", "DET", "ADP", "PART", "CCONJ", "SCONJ"}, w.Tag) {
			counts[strings.Join([]string{dictionary.Fold(w.Text), w.Lemma, w.Tag, w.Detail}, "\t")]++
		}
	}
	for _, key := range slices.Sorted(maps.Keys(counts)) {
		const fewest = 4
		fields := strings.Split(key, "\t")
		forms := []dictionary.Form{{Text: fields[0], Grammar: dictionary.Grammar{Tag: fields[2], Traits: treebank.Traits[fields[3]]}}}
		if fields[1] != fields[0] && (fields[2] == "AUX" || fields[2] == "PART") {
			forms = append([]dictionary.Form{{Text: fields[1], Grammar: dictionary.Grammar{Tag: fields[2]}}}, forms...)
		}
		if counts[key] >= fewest {
			into.Add(bits.Len(counts[key])+4, forms)
		}
	}
}
