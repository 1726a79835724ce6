// Package english reads English sentences into statements. It repairs the analyser's tags, cuts a
// sentence into clauses at its verbs, links the clauses, and reads each as an action, a condition,
// a jump or a rule. Word order settles what the parse leaves in doubt.
package english

import (
	"regexp"
	"slices"
	"strings"

	"boardwise/core/extract/internal/lexicon"
	"boardwise/core/extract/internal/statement"
	"boardwise/core/language"
)

type reader struct {
	pack  *language.Pack
	lists lexicon.Lexicon
}

// New returns a reader that uses the English pack.
func New(pack *language.Pack) statement.Reader { return reader{pack, lexicon.For("en")} }

// Read returns a sentence's statements in order.
func (r reader) Read(sentence string) []statement.Statement {
	if alias, ok := r.legendEntry(sentence); ok {
		return []statement.Statement{{Aliases: []statement.Alias{alias}}}
	}
	text, aliases := r.unbracket(sentence)
	var topic statement.Phrase
	if label, rest, found := strings.Cut(text, ":"); found {
		if topic = r.Role(label); !topic.Empty() {
			text = strings.TrimSpace(rest)
		}
	}
	var said []statement.Statement
	for part := range strings.SplitSeq(r.spellOut(text), ";") {
		s := r.analyze(strings.TrimSpace(part))
		if s.last().says("?") {
			if asked := r.question(s); asked != nil {
				said = append(said, statement.Statement{Condition: asked})
			}
			continue
		}
		clauses := r.clauses(s)
		aliases = append(aliases, r.introductions(clauses)...)
		if len(clauses) == 0 {
			said = append(said, r.fragment(s))
			continue
		}
		if lead := r.leadIn(s, clauses); !lead.Empty() {
			topic = lead
		}
		for _, group := range r.cases(clauses) {
			said = append(said, r.statement(group))
		}
		if last := &said[len(said)-1]; len(last.Actions) == 0 && last.Rule == "" && last.Condition == nil && topic.Empty() {
			last.Mentions = r.mentions(s)
		}
	}
	if len(said) == 0 {
		said = make([]statement.Statement, 1)
	}
	said[0].Aliases, said[0].Topic = aliases, topic
	r.credit(sentence, said)
	if last := &said[len(said)-1]; strings.HasSuffix(text, ":") && last.Timing == statement.Alongside {
		last.Timing = statement.Together
	}
	return said
}

var (
	arrow     = regexp.MustCompile(`\s*(?:-+>|=>|→)\s*`)
	shorthand = regexp.MustCompile(`^((?:[\pL\d$€£%'-]+ ){0,4}[\pL\d$€£%'-]+)\s*(\?|-+>|=>|→)\s*(\pL.*)`)
)

// spellOut rewrites the shorthand of notes: "no stock -> order it" is a condition, and any other arrow is "then".
func (r reader) spellOut(text string) string {
	if !strings.ContainsAny(text, "?>→") {
		return text
	}
	if m := shorthand.FindStringSubmatch(text); m != nil {
		s := r.analyze(m[1])
		acts := s.find(func(w *word) bool { return w.is(VERB) && !w.past() }) >= 0
		if !s.at(0).is(AUX|MARK|LINK) && (m[2] == "?" || !acts && (s.has(r.lists["not"]) || r.tests(&clause{rest: s, form: verbless}))) {
			text = "If " + s.plain() + ", " + m[3]
		}
	}
	return arrow.ReplaceAllString(text, ", then ")
}

// leadIn returns the role that a sentence hands to the list under it. A verb that only announces
// the list, as in "performs the following steps:", is made no action.
func (r reader) leadIn(s span, clauses []*clause) statement.Phrase {
	at := len(clauses) - 1
	for at > 0 && clauses[at].mark != "" {
		at--
	}
	c := clauses[at]
	announces := c.whole.says("following", "follows", "below", "these") && (c.whole.says("steps", "actions", "tasks", "activities", "follows", "procedure", "process") || r.lists["vague-verb"].Has(c.verb.Lemma))
	if !s.last().says(":") && !announces || c.mark != "" {
		return statement.Phrase{}
	}
	if announces {
		c.verb.Tag, c.verb.Lemma = AUX, "have"
	}
	if role, acts := r.performer(c.subject); acts && !c.passive && !role.Pronoun {
		return role
	}
	return statement.Phrase{}
}

// fragment reads words with no verb.
func (r reader) fragment(s span) statement.Statement {
	var said statement.Statement
	whole := &clause{lead: s, rest: s, whole: s}
	r.place(&said, whole, false)
	words := s.trimmed()
	switch {
	case words.at(0).says("end") && (len(words) == 1 || r.aboutProcess(words.from(2))):
		said.End = true
	case r.lists["goes"].Has(words.at(0).low):
		whole.verb, whole.rest = word{Lemma: words[0].low}, words[1:]
		said.Jump, _ = r.jump(whole)
	case r.hasDeadline(s):
		said.Rule = wording(s)
	default:
		if a, ok := r.nominal(words, false); ok && !a.Actor.Empty() {
			said.Actions = []statement.Action{a}
		} else {
			said.Mentions = r.mentions(s)
		}
	}
	return said
}

// Step reads a text that its place shows to be a step, so that a fragment counts too.
func (r reader) Step(text string) []statement.Statement {
	said := r.Read(text)
	if slices.ContainsFunc(said, func(s statement.Statement) bool {
		return len(s.Actions) > 0 || s.Jump != nil || s.End || s.Condition != nil || !s.Topic.Empty()
	}) {
		return said
	}
	text, _ = r.unbracket(text)
	s := r.analyze(text).trimmed()
	if len(s) == 0 || s.find(func(w *word) bool { return w.is(AUX) }) >= 0 {
		return said
	}
	a, ok := r.nominal(s, true)
	if lemma := r.verbLemma(&s[0]); lemma != "" && (!ok || r.lists["verb"].Has(lemma) && !s.at(1).says("of") && r.lists["deed"][s.last().low] == "") {
		s[0].Tag, s[0].Lemma, s[0].repaired = VERB, lemma, true
		r.noun(s[1:])
		a, ok = r.action(&clause{verb: s[0], rest: s[1:], whole: s, form: bare}, nil)
	}
	if ok {
		said[0].Actions, said[0].Mentions = []statement.Action{a}, nil
	}
	return said
}
