package language

import "boardwise/core/language/internal/trait"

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

// Traits is a set of a word's grammatical features and kinds of meaning. Has and Any test it.
type Traits = trait.Set

// The traits. Cases, genders, aspect and ShortForm are Russian; the kinds of meaning, from WordNet, are English.
const (
	Nominative    = trait.Nominative
	Genitive      = trait.Genitive
	Dative        = trait.Dative
	Accusative    = trait.Accusative
	Instrumental  = trait.Instrumental
	Prepositional = trait.Prepositional

	Singular  = trait.Singular
	Plural    = trait.Plural
	Masculine = trait.Masculine
	Feminine  = trait.Feminine
	Neuter    = trait.Neuter

	Finite       = trait.Finite
	Infinitive   = trait.Infinitive // in English, the bare form, which is also the imperative
	Participle   = trait.Participle // in English, a past one also has Past
	Converb      = trait.Converb
	Imperative   = trait.Imperative
	Past         = trait.Past
	FirstPerson  = trait.FirstPerson
	SecondPerson = trait.SecondPerson
	ThirdPerson  = trait.ThirdPerson
	Passive      = trait.Passive // of a participle
	Perfective   = trait.Perfective
	Imperfective = trait.Imperfective
	Transitive   = trait.Transitive
	ShortForm    = trait.ShortForm

	Animate = trait.Animate // in English, a noun whose usual sense is a person
	Name    = trait.Name    // a first name

	Group    = trait.Group    // a noun for an organisation or a body of people
	Writing  = trait.Writing  // a noun with a common sense of something written
	Activity = trait.Activity // a noun for an act, an event or a process
	Time     = trait.Time     // a noun for a time or a period
	Stative  = trait.Stative  // a verb whose usual sense is a state or a feeling, not a deed

	Guessed = trait.Guessed // not in the dictionary, so read from its ending
)

// The groups of traits of which a form has at most one.
const (
	Cases   = trait.Cases
	Numbers = trait.Numbers
	Genders = trait.Genders
)
