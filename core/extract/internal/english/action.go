package english

import (
	"slices"
	"strings"

	"boardwise/core/extract/internal/statement"
	"boardwise/core/language"
)

const longestLabel = 10 // words

// action reads what is done in a clause, if anything is. Later holds the clauses after it.
func (r reader) action(c *clause, later []*clause) (statement.Action, bool) {
	verb, rest := r.phrasal(c)
	if c.copular() && r.lists["control"].Has(headOf(c.subject).Lemma) && r.lists["clause"].Has(headOf(c.subject).Lemma) || c.copular() && rest.at(0).says("responsible") && rest.at(1).says("for") && rest.says("of") {
		return r.namedAction(c)
	}
	if (verb == "have" || verb == "take") && rest.at(0).says("a") && rest.at(chunk(rest)-1).says("look") {
		c.verb.Tag, c.verb.Lemma, verb, rest = VERB, "look", "look", rest[chunk(rest):]
		if c.rest = rest; len(rest.trimmed()) == 0 {
			return statement.Action{}, false
		}
	}
	if verb == "take place" && !c.negated && c.mark == "" && c.subject.at(0).says("a", "an") {
		return r.event(c)
	}
	if c.negated || c.form == verbless || c.verb.is(AUX) && verb != "do" || !r.acts(c, verb, rest) {
		return statement.Action{}, false
	}
	a := statement.Action{Automated: c.whole.says("automatically"), Or: c.or, Again: c.whole.says("again", "once more", "once again")}
	if len(rest.trimmed()) == 0 && !c.passive {
		rest = r.sharedObject(later)
	}
	object, rest, ok := r.participants(&a, c, verb, rest)
	if !ok {
		return a, false
	}
	verb, object, rest = r.lighten(verb, object, rest)
	a.Verb = capitalize(verb)
	if len(object) == 0 && rest.at(0).says("on", "for", "at", "about", "of") && rest.at(1).says("it", "them") {
		a.Verb, object, rest = a.Verb+" "+rest[0].low, rest[1:2], rest[2:] // "votes on it"
	}
	if a.Object, _ = r.phrase(object); c.passive && object.says("it") && len(later) > 0 && (later[0].mark == "whether" || later[0].mark == "that") {
		a.Object = statement.Phrase{} // "it is checked whether"
	}
	if r.describes(c, a) || r.chats(c, a) {
		return a, false
	}
	if r.writes(verb) && a.Object.Kind == statement.Thing && len(a.Object.Lemmas) > 1 && r.traits(headOf(object[:chunk(object)]), "NOUN").Has(language.Writing) {
		a.Object.Kind = statement.Document
	}
	r.findRecipient(&a, verb, rest)
	a.Detail = r.detail(a, view(object.from(extent(object)).until(func(w *word) bool { return !c.passive || w.says(",") || !object.at(extent(object)).is(CCONJ) }), rest), later)
	r.classify(&a, verb, c, later)
	r.findDocuments(&a, verb, view(object.from(chunk(object)*btoi(a.Object.Kind != statement.Document)+extent(object)*btoi(a.Object.Kind == statement.Document)), rest, c.lead), later)
	a.Doubt = r.doubt(c, verb)
	// "Do" or "Go" alone says nothing.
	return a, !a.Object.Empty() || a.Detail != "" || verb == "wait" || !r.lists["weak"].Has(verb)
}

// describes reports whether a clause with a verb of action still only tells how things are.
func (r reader) describes(c *clause, a statement.Action) bool {
	verb := strings.ToLower(a.Verb)
	vague := c.passive && r.lists["vague-verb"].Has(verb)
	switch {
	case r.lists["process"].Has(a.Object.Head) && !c.whole.says("cases"):
		return vague || r.lists["goes"].Has(verb) || verb == "initiate" || verb == "launch" || verb == "trigger" || verb == "create" && a.Object.Head == "instance" && c.passive
	case verb == "work" && c.rest.at(0).says("as", "for", "at", "in") && c.form == finite:
		return true
	case vague && c.subject.says("this") && r.lists["clause"].Has(a.Object.Head), c.mood == "may" && slices.Contains([]string{"find", "see", "learn", "read"}, verb):
		return true
	case vague && a.Actor.Empty() && verb != "complete":
		return a.Object.Pronoun || r.lists["clause"].Has(a.Object.Head) && len(a.Object.Lemmas) == 1 || c.subject.last().digits()
	case (c.form == participle || c.form == gerund && a.Object.Empty()) && c.mark == "" && len(c.subject) == 0, c.mood == "may" && c.passive && c.whole.says("any") && c.whole.says("time"):
		return true
	case c.subject.says("it") && !c.passive:
		return a.Object.Party == statement.Addressee || a.Object.Empty() && (verb == "start" || verb == "kick off" || verb == "go" || verb == "work")
	}
	// What a business does in general: "the company makes bicycles".
	return r.lists["enterprise"].Has(a.Actor.Head) && a.Object.Plural && !c.rest.at(0).is(DET) && c.mood == "" && c.mark == "" && len(c.lead) == 0 && !c.passive && !c.group.marked("then")
}

func (r reader) writes(verb string) bool {
	return r.lists["makes"].Has(verb) || r.lists["passes"].Has(verb) || verb == "sign" || verb == "update" || verb == "attach"
}

func btoi(b bool) int {
	if b {
		return 1
	}
	return 0
}

// phrasal returns the verb with its particle, and the words after it without.
func (r reader) phrasal(c *clause) (string, span) {
	for _, i := range []int{0, extent(c.rest)} {
		w, next := c.rest.at(i), c.rest.at(i+1)
		governs := w.says("in", "on", "over") && next.opensPhrase() && (i > 0 || c.passive || !c.verb.says("fill", "fills", "filling", "hand", "hands", "key", "keys", "turn", "turns", "takes", "take") && !w.particle())
		if verb := c.verb.Lemma + " " + w.low; r.lists["phrasal"].Has(verb) && !governs {
			if i > 0 && w.says("out") && next.says("of") {
				from := *next
				from.Text, from.low = "from", "from"
				return verb, slices.Concat(c.rest[:i], span{from}, c.rest[i+2:])
			}
			return verb, slices.Concat(c.rest[:i], c.rest[i+1:])
		}
	}
	return c.verb.Lemma, c.rest
}

// acts reports whether the verb tells of a deed, not of a state or of the text itself.
func (r reader) acts(c *clause, verb string, rest span) bool {
	if r.lists["stative"].Has(verb) || r.lists["stative"].Has(verb+" "+rest.at(0).low) {
		commanded := c.form == bare || c.mood == "duty"
		return verb == "include" && commanded && len(c.subject) == 0 || (verb == "begin" || verb == "locate" || verb == "enable" || verb == "serve" || verb == "describe" || verb == "outline") && !c.passive && rest.at(0).opensPhrase() && (commanded || r.namesRole(headOf(c.subject)) || r.traits(headOf(c.subject), "NOUN").Has(language.Group))
	}
	if verb == "note" && c.form == bare && !rest.at(0).opensPhrase() || verb == "see" && c.form == bare || verb == "refer" && (c.form == bare || c.passive) && rest.at(0).says("to") && !r.namesRole(headOf(rest[1:1+chunk(rest[1:])])) {
		return false
	}
	if c.passive && (verb == "use" || verb == "consider" && !rest.at(0).says("by") || verb == "find" && c.mood == "may" || verb == "define" || verb == "cause" || verb == "design" && len(rest) == 0 || verb == "call" && rest.at(0).opensPhrase()) {
		return false
	}
	if verb == "take" && !c.passive && r.lists["time"].Has(headOf(rest.until(func(w *word) bool { return w.is(PUNCT) })).Lemma) && !rest.says("within") {
		return false
	}
	return r.lists["verb"].Has(c.verb.Lemma) || c.verb.Lemma != verb || c.mood == "duty" || c.form == bare || !r.traits(&c.verb, "VERB").Has(language.Stative) || rest.at(0).is(DET)
}

// sharedObject returns the object of the verb that this one is coordinated with: "checks and signs the form".
func (r reader) sharedObject(later []*clause) span {
	for _, c := range later {
		if !c.continues {
			break
		}
		if _, rest := r.phrasal(c); len(rest.trimmed()) > 0 {
			return rest[:extent(rest)]
		}
	}
	return nil
}

// participants sets the actor and the voice, and returns the object and the words left over.
func (r reader) participants(a *statement.Action, c *clause, verb string, rest span) (object, others span, ok bool) {
	if c.passive {
		a.Voice = statement.Passive
		for i, w := range rest {
			if !w.says("by") {
				continue
			}
			agent := rest.from(r.skipAdverbs(rest, i+1))
			actor, acts := r.performer(agent)
			if !acts && r.mayBeAgent(agent, actor) && !r.hasPeriod(rest[i:]) {
				actor.Kind, acts = statement.Person, true
			}
			if acts && !agent.at(0).digits() {
				a.Actor, rest = actor, slices.Concat(rest[:i], agent[extent(agent):])
				break
			}
		}
		subject, _ := r.phrase(c.subject)
		if n := extent(rest); subject.Kind == statement.Person && n > 0 && (r.lists["passes"].Has(verb) || r.lists["grants"].Has(verb)) {
			a.Recipient = subject // "the buyer is sent an invoice"
			return rest[:n], rest[n:], true
		}
		return c.subject, rest, !r.lists["text"].Has(subject.Head) || !c.subject.at(0).says("this")
	}
	if len(c.subject) == 0 {
		a.Voice = statement.Imperative
	} else if a.Actor, ok = r.performer(c.subject); !ok {
		// A thing that takes an object acts only with a verb of business: "the service desk logs the call".
		if ((verb == "go" || verb == "move") && rest.says("to") || verb == "arrive") && !r.aboutProcess(c.subject) {
			a.Actor, a.Voice = statement.Phrase{}, statement.Passive
			return c.subject, rest, true
		}
		head := a.Actor.Head
		if a.Actor.Kind == statement.Document || r.lists["text"].Has(head) || !r.lists["verb"].Has(c.verb.Lemma) || !rest.at(0).opensPhrase() || c.subject[0].is(NUM) || c.mood == "may" && a.Actor.Plural {
			return nil, nil, false
		}
		if a.Actor.Kind = statement.Person; r.lists["process"].Has(head) || r.lists["clause"].Has(head) {
			a.Actor = statement.Phrase{}
		}
	} else if c.subject.at(0).says("this", "that", "these") && len(c.subject) == 1 {
		return nil, nil, false
	}
	rest = objectFirst(rest.from(r.skipAdverbs(rest, 0)))
	n := extent(rest)
	if n > 0 && r.lists["time"].Has(rest[n-1].Lemma) && rest.at(n).says("later", "earlier") {
		return span{pronounIt()}, rest[n:], true
	}
	if rest.at(0).says("each") && rest.at(1).says("one") && rest.at(2).is(DET) {
		rest = rest[2:]
		n = extent(rest)
	}
	if rest.at(0).says("every", "each", "next") && r.timeAdverbial(slices.Concat(rest[:n], span{{Tag: DET}})) {
		n = 0
	}
	if first, _ := r.phrase(rest); (first.Kind == statement.Person || rest.at(0).says("them") && rest.at(1).says("a", "an", "the", "their")) && rest.at(n).opensPhrase() && !rest.at(n).says("each", "every") && !r.lists["asks"].Has(verb) {
		a.Recipient, rest = first, rest[n:] // "sends the buyer an invoice"
		n = extent(rest)
	}
	return rest[:n], rest[n:], true
}

// mayBeAgent reports whether what follows "by" is an unlisted performer, not a time or a means.
func (r reader) mayBeAgent(s span, p statement.Phrase) bool {
	if !s.at(0).says("the") || p.Kind != statement.Thing || len(p.Lemmas) == 0 || r.lists["time"].Has(p.Head) || r.lists["text"].Has(p.Head) {
		return false
	}
	traits := r.traits(headOf(s[:chunk(s)]), "NOUN")
	return traits.Has(language.Guessed) || !traits.Any(language.Time|language.Activity)
}

func (r reader) doubt(c *clause, verb string) statement.Doubt {
	switch {
	case r.lists["weak"].Has(verb):
		return statement.WeakVerb
	case c.mood == "may" || c.whole.has(r.lists["hedge"]):
		return statement.Hedged
	case c.verb.repaired:
		return statement.Repaired
	}
	return statement.Sure
}
