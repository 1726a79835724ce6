// Package statement is what a sentence says, with nothing left of its grammar. A Reader makes
// statements; the stages after it know no language.
package statement

// Reader reads the sentences of one language, each on its own.
type Reader interface {
	// Read returns a sentence's statements in order: one for each case that it tells apart.
	Read(sentence string) []Statement
	// Step reads a text whose place says that it is a step, so that "Invoice approval" counts.
	Step(text string) []Statement
	// Noun reads a whole text as one noun phrase.
	Noun(text string) Phrase
	// Role returns the role that a heading or a table cell names, or the zero Phrase.
	Role(text string) Phrase
}

// Kind says what sort of thing a phrase names.
type Kind int

// The kinds of thing.
const (
	Thing Kind = iota
	Person
	System
	Document
)

// Phrase is a noun phrase. The zero Phrase means that the sentence has none in this place.
type Phrase struct {
	Kind    Kind
	Name    string   // dictionary form, as a lane or a document is labelled
	Text    string   // as it stands in a step's label: "purchase request", "заявку"
	Lemmas  []string // the same for every spelling and case, in any order
	Head    string   // the lemma of the main noun
	Pronoun bool     // its Kind is Person for "he", "she", "I", "we" and "you", and Thing where it could be either
	Plural  bool
	Gender  Gender // of a Russian noun or pronoun, and of "he", "she" and "it"
	Party   Party
	Proper  bool // a personal name: "Anna", "Иванов И. И."
}

// Gender is grammatical gender. The zero Gender agrees with all.
type Gender int

// The genders.
const (
	Masculine Gender = iota + 1
	Feminine
	Neuter
)

// Party says whether a pronoun stands for the writer or the reader.
type Party int

// The parties.
const (
	Third     Party = iota
	Speaker         // "I", "we", "я", "мы"; an Alias with such a Short says who it is: "I am the clerk"
	Addressee       // "you", "вы"
)

// Doubt is a reader's reason for not being sure that an action is a step, or is read rightly.
type Doubt int

// The doubts.
const (
	Sure     Doubt = iota
	WeakVerb       // the verb may describe rather than act: "ensures", "handles", "обеспечивает"
	Hedged         // "may", "can", "usually", "вправе"
	Repaired       // the parse had to be repaired or guessed at
	Embedded       // taken from a relative, purpose or other subordinate clause, or from a noun
)

// Empty reports whether there is no phrase.
func (p Phrase) Empty() bool { return len(p.Lemmas) == 0 && !p.Pronoun }

// Voice says how a sentence puts an action, and so where a missing actor is to be found.
type Voice int

// The voices.
const (
	Active Voice = iota
	Passive
	Imperative
)

// Effect is what an action means for the flow.
type Effect int

// The effects.
const (
	Proceeds  Effect = iota
	Refuses          // the case is turned down
	SendsBack        // the work goes back to someone
	Reworks          // earlier work is corrected
	Resubmits        // corrected work is handed in again
)

// Use is what an action does with its object, if that is a document.
type Use int

// The uses.
const (
	Takes  Use = iota
	Makes      // brings it into being
	Passes     // hands it on, and so makes it unless it is known already
)

// Action is one thing that someone does. Its label is Verb, Object and Detail.
type Action struct {
	Actor     Phrase
	Verb      string // as a label starts: "Review", "Проверить"
	Object    Phrase
	Detail    string // the words after the object that belong in a label: "to supplier"
	Recipient Phrase
	Voice     Voice
	Effect    Effect
	Use       Use
	Inputs    []Phrase // documents drawn on, other than the object
	Outputs   []Phrase // documents made or written in, other than the object
	Purpose   string   // the verb for what the recipient is to do: "Revise" in "for revision"
	Automated bool
	Recap     bool // told as a point in time ("after X", "before X"), so it may be a step already
	Implied   bool // inferred, not stated

	Or      bool       // it is done instead of the action before: "accepts or rejects", "либо"
	While   bool       // it is done at the same time as the action before: "A while B"
	Again   bool       // "again", "re-", "repeats", "повторно"
	Checks  bool       // it examines or decides something: "review", "verify", "проверить", "согласовать"
	Whether *Condition // what it finds out: "checks whether the form is complete"
	Doubt   Doubt
}

// Condition is the "if" of a statement. Opposites share a Predicate and differ in Negative.
type Condition struct {
	Subject   Phrase
	Predicate string // a key: "sufficient" for "sufficient", "insufficient" and "not enough" alike
	Negative  bool
	Polar     bool   // it has an opposite, rather than being one value among several
	Question  string // a decision's label; without its subject, if that is a pronoun
	Holds     bool   // the answer to Question under which the condition is met
	Value     string // a branch's label, where the subject has several values

	// Back is set where the condition only points at an earlier one; Negative turns it round. "If so",
	// "in this case", "если да" are Same; "if not", "if this is not the case" are Same and Negative.
	Back    Back
	Adverse bool // being met, it means that something is wrong: "incomplete", "fails", "not approved", "есть замечания"
}

// Back says which earlier case a condition points at.
type Back int

// The ways of pointing back.
const (
	Same   Back = iota + 1
	Former      // "in the former case", "в первом случае"
	Latter      // "in the latter case", "во втором случае"
)

// Timing places a statement against its neighbours.
type Timing int

// The timings.
const (
	Next      Timing = iota // after what came before
	Alongside               // at the same time as what came before
	Together                // its own actions, or the items listed under it, run at the same time
	Then                    // marked as the sequel of the sentence before: "then", "subsequently", "затем"
	Finally                 // after all branches and strands: "finally", "in any case", "afterwards", "once both are done"
)

// Jump sends the flow elsewhere: to a numbered clause, to a step in words or, with no field set, to the start.
type Jump struct {
	Clause string
	Step   string // the words that name a step or its performer: "building" in "goes back to the building step"
	Repeat bool   // to the work just done: "this is repeated", "процедура повторяется"
	Onward bool   // to whatever follows the decision: "the process continues"
}

// Alias says that a role goes by a second name.
type Alias struct{ Full, Short Phrase }

// Statement is what happens in one case. Its actions are in the order in which they are done.
type Statement struct {
	Condition *Condition
	Otherwise bool
	Timing    Timing
	Actions   []Action
	Jump      *Jump
	End       bool     // the process ends here
	Rule      string   // a deadline, limit or prohibition
	Duty      bool     // it is worded as an obligation
	Topic     Phrase   // the role that a lead-in such as "The clerk shall:" gives to its list
	Mentions  []Phrase // documents named outside any action
	Aliases   []Alias
	Until     *Condition // its actions, or with none the work just done, are repeated until this is met
	With      string     // the clause that it runs alongside: "5" in "in parallel with step 5"
}
