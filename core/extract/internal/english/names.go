package english

import (
	"regexp"
	"strings"

	"boardwise/core/extract/internal/statement"
	"boardwise/core/language"
)

var (
	bracketed = regexp.MustCompile(`\s*\(([^()]*)\)`)
	steers    = regexp.MustCompile(`(?i)^(by the |within |no later than |(go|return|proceed|continue|back|skip)\b.*\d)`)
)

// aliasReach is how many bytes before a bracket may hold the name that it shortens.
const aliasReach = 80

// unbracket removes what is in brackets, unless it steers the flow, and returns the short names given there.
func (r reader) unbracket(text string) (string, []statement.Alias) {
	if !strings.Contains(text, "(") {
		return text, nil
	}
	var kept strings.Builder
	var aliases []statement.Alias
	from := 0
	for _, m := range bracketed.FindAllStringSubmatchIndex(text, longestSentence) {
		ahead, inner := text[from:m[0]], text[m[2]:m[3]]
		kept.WriteString(ahead)
		from = m[1]
		if steers.MatchString(inner) {
			kept.WriteString(" " + inner)
		} else if alias, ok := r.shortName(strings.ToValidUTF8(ahead[max(0, len(ahead)-aliasReach):], ""), inner); ok {
			aliases = append(aliases, alias)
		}
	}
	return kept.String() + text[from:], aliases
}

func (r reader) shortName(ahead, inner string) (statement.Alias, bool) {
	short := r.analyze(inner).trimmed()
	announced := strings.ContainsAny(inner, `"“`) && short.last().capitalized() && len(short) <= 3 || short.at(0).says("hereinafter", "hereafter")
	for r.lists["hereinafter"].Has(short.at(0).low) {
		short = short[1:].trimmed()
	}
	if len(short) == 0 || !announced && (len(short) > 1 || !short[0].abbreviation()) {
		return statement.Alias{}, false
	}
	for i := range short {
		short[i].Tag = PROPN
	}
	s := r.analyze(ahead)
	for i := range s {
		if full, n := r.phrase(s[i:]); i+n == len(s) && !full.Pronoun && (isRole(full.Kind) || full.Kind == statement.Document || chunk(s[i:]) == n) {
			if actor, acts := r.performer(s[i:]); acts {
				full = actor
			}
			if !announced && !abbreviates(short[0].Text, ahead) {
				break
			}
			name, _ := r.phrase(short)
			name.Kind = full.Kind
			return statement.Alias{Full: full, Short: name}, !name.Empty()
		}
	}
	return statement.Alias{}, false
}

// introductions finds "I am the clerk" and "Anna, the accountant,".
func (r reader) introductions(clauses []*clause) []statement.Alias {
	var aliases []statement.Alias
	for _, c := range clauses {
		name, n := r.phrase(c.subject)
		post := c.subject.from(n + 1)
		switch {
		case c.mark != "" || c.negated:
			continue
		case c.copular() && (name.Party == statement.Speaker || name.Proper):
			post = c.rest
		case name.Party == statement.Speaker && c.lead.at(0).says("as"):
			post = c.lead[1:]
		case !c.subject.at(n).says(",") || !c.subject[0].is(PROPN) || !post.at(0).is(DET):
			continue
		}
		if full, _ := r.phrase(post); full.Kind == statement.Person && !full.Pronoun {
			aliases = append(aliases, statement.Alias{Full: full, Short: name})
		}
	}
	return aliases
}

// Role returns the role that a heading or a table cell names.
func (r reader) Role(text string) statement.Phrase {
	text, _ = r.unbracket(text)
	s := r.analyze(r.quieten(text)).trimmed()
	for r.lists["role-caption"].Has(s.at(0).low) {
		s = s[1:].trimmed()
	}
	for r.lists["role-caption"].Has(s.last().low) {
		s = s[:len(s)-1].trimmed()
	}
	if len(s) == 0 || len(s) > longestPhrase || s[0].is(VERB) && (s.at(1).is(DET) || s[0].says("notify", "inform", "contact", "call", "ask", "pay", "create", "add", "select", "register", "update", "assign", "invite")) {
		return statement.Phrase{}
	}
	role := r.noun(s)
	if !isRole(role.Kind) || role.Pronoun || extent(s) < len(s) {
		return statement.Phrase{}
	}
	return role
}

// quieten lowers a heading written in capitals, except for its abbreviations.
func (r reader) quieten(text string) string {
	if text != strings.ToUpper(text) {
		return text
	}
	words := strings.Fields(text)
	for i, w := range words {
		if low := strings.ToLower(w); len(w) > 4 || len(w) == 4 && r.traits(&word{low: low}, "NOUN")&language.Guessed == 0 || r.lists["role-caption"].Has(low) {
			words[i] = low
		}
	}
	return strings.Join(words, " ")
}

// Noun reads a whole text as one noun phrase.
func (r reader) Noun(text string) statement.Phrase {
	text, _ = r.unbracket(text)
	return r.noun(r.analyze(text).trimmed())
}

// noun reads words that are known to be a name, in which nothing is a verb.
func (r reader) noun(s span) statement.Phrase {
	for i, w := range s {
		switch {
		case w.is(VERB) && w.past():
			s[i].Tag = ADJ
		case w.is(VERB) || i == len(s)-1 && w.is(ADJ):
			s[i].Tag, s[i].Lemma = NOUN, r.nounLemma(&w)
		}
	}
	p, _ := r.phrase(s)
	return p
}

// mentions returns the documents that the words name in full.
func (r reader) mentions(s span) []statement.Phrase {
	var named []statement.Phrase
	found, _ := r.documents(s)
	for _, p := range found {
		if len(p.Lemmas) > 1 && len(p.Lemmas) <= 4 {
			named = append(named, p)
		}
	}
	return named
}
