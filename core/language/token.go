package language

// Token is a word of an analysed sentence, in the terms of Universal Dependencies.
type Token struct {
	Text       string
	Start, End int    // byte offsets in the sentence
	Lemma      string // in lower case, with "ё" as "е"
	// Tag is the part of speech: NOUN, PROPN, VERB, AUX, ADJ, ADV, ADP, PRON, DET, NUM, PART, CCONJ,
	// SCONJ, PUNCT, SYM, INTJ or X.
	Tag    string
	Traits Traits
	Head   int    // the index of the token that this one depends on, or -1 for the root
	Rel    string // "nsubj", "nsubj:pass", "obj", "obl", "obl:agent", "conj", "advcl", "compound:prt" and so on
}

// Reading is one thing that a word can be, as the dictionary has it.
type Reading struct {
	Lemma  string
	Tag    string
	Traits Traits
}

// Traits is a set of a word's grammatical features and kinds of meaning.
type Traits uint64

// The traits. Cases, genders, aspect and ShortForm are Russian; the kinds of meaning, from WordNet, are English.
const (
	Nominative Traits = 1 << iota
	Genitive
	Dative
	Accusative
	Instrumental
	Prepositional

	Singular
	Plural
	Masculine
	Feminine
	Neuter

	Finite
	Infinitive // in English, the bare form, which is also the imperative
	Participle // in English, with Past or Present
	Converb
	Imperative
	Past
	Present
	Future
	FirstPerson
	SecondPerson
	ThirdPerson
	Passive // of a participle
	Perfective
	Imperfective
	Transitive
	ShortForm
	Comparative

	Animate // in English, a noun whose usual sense is a person
	Name    // a first name

	Group    // a noun for an organisation or a body of people
	Writing  // a noun with a common sense of something written
	Activity // a noun for an act, an event or a process
	Time     // a noun for a time or a period
	Stative  // a verb whose usual sense is a state or a feeling, not a deed

	Guessed // not in the dictionary, so read from its ending
)

// The groups of traits of which a form has at most one.
const (
	Cases   = Nominative | Genitive | Dative | Accusative | Instrumental | Prepositional
	Numbers = Singular | Plural
	Genders = Masculine | Feminine | Neuter
)

// Has reports whether all these traits are in the set.
func (t Traits) Has(all Traits) bool { return t&all == all }

// Any reports whether any of these traits is in the set.
func (t Traits) Any(some Traits) bool { return t&some != 0 }
