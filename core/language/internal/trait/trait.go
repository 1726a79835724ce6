// Package trait names what a word form can be. Packs store these bits, so their order is fixed.
package trait

// Set is a set of a word's grammatical features and kinds of meaning.
type Set uint64

// The traits, which package language explains.
const (
	Nominative Set = 1 << iota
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
	Infinitive
	Participle
	Converb
	Imperative
	Past
	Present
	Future
	FirstPerson
	SecondPerson
	ThirdPerson
	Passive
	Perfective
	Imperfective
	Transitive
	ShortForm
	Comparative

	Animate
	Name

	Group
	Writing
	Activity
	Time
	Stative

	Guessed
)

// The groups of traits of which a form has at most one.
const (
	Cases   = Nominative | Genitive | Dative | Accusative | Instrumental | Prepositional
	Numbers = Singular | Plural
	Genders = Masculine | Feminine | Neuter
)

// Has reports whether all these traits are in the set.
func (t Set) Has(all Set) bool { return t&all == all }

// Any reports whether any of these traits is in the set.
func (t Set) Any(some Set) bool { return t&some != 0 }
