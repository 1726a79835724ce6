package english

// tag is a word's part of speech, as one bit, so that a set of them is tested at once.
type tag uint32

// The analyser's tags, which are those of Universal Dependencies, and then the reader's own.
const (
	ADJ tag = 1 << iota
	ADP
	ADV
	AUX
	CCONJ
	DET
	INTJ
	NOUN
	NUM
	PRON
	PROPN
	PUNCT
	SCONJ
	SYM
	VERB
	X

	MARK // opens a clause
	LINK // places a clause in the flow: "then"
	TO   // the infinitive's
	POSS // "'s"
	EDGE // no word: before the first or after the last
)

// tagOf returns no bit for a tag that the reader never asks about.
func tagOf(name string) tag {
	switch name {
	case "ADJ":
		return ADJ
	case "ADP":
		return ADP
	case "ADV":
		return ADV
	case "AUX":
		return AUX
	case "CCONJ":
		return CCONJ
	case "DET":
		return DET
	case "NOUN":
		return NOUN
	case "NUM":
		return NUM
	case "PRON":
		return PRON
	case "PROPN":
		return PROPN
	case "PUNCT":
		return PUNCT
	case "SCONJ":
		return SCONJ
	case "SYM":
		return SYM
	case "VERB":
		return VERB
	case "X":
		return X
	}
	return 0
}
