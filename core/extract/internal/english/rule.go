package english

import (
	"slices"
	"strings"

	"boardwise/core/extract/internal/statement"
)

const (
	shortRule   = 22 // words up to which a rule keeps all of its sentence
	longestRule = 36
)

// rule returns the wording of the deadline, limit or prohibition in a statement's clauses, or "".
func (r reader) rule(clauses []*clause) string {
	for i, c := range clauses {
		if isConditional(c.mark) || !r.restricts(c) {
			continue
		}
		var parts []span
		for _, each := range clauses {
			parts = append(parts, each.whole)
		}
		all := slices.Concat(parts...)
		if len(all) > shortRule {
			all = c.whole
			if c.continues {
				all = slices.Concat(c.group, c.rest)
			}
			for _, next := range clauses[i+1:] {
				if next.mark == "" || len(all)+len(next.whole) > longestRule {
					break
				}
				all = slices.Concat(all, next.whole)
			}
		}
		return wording(all)
	}
	return ""
}

func wording(s span) string {
	s = s.trimmed()
	if s.wordCount() > longestRule {
		s = s.brief(longestRule)
	}
	return capitalize(s.text())
}

func isConditional(mark string) bool { return mark == "if" || mark == "unless" || mark == "case" }

func (r reader) restricts(c *clause) bool {
	binding := c.mood == "duty" || c.mood == "may" || c.form == bare || c.group.at(0).says("do") && len(c.subject) == 0
	forbids := (c.negated || exclusive(c)) && binding && !c.group.says("need", "have", "required", "needs", "hesitate") && !c.verb.says("need", "hesitate", "forget", "worry", "mind", "panic")
	if c.mark == "" && (forbids || c.whole.has(r.lists["prohibition"]) || c.verb.Lemma == "require" && !c.passive && !c.negated && c.rest.says("approval", "consent", "signature", "signatures", "authorization", "authorisation", "sign-off")) {
		return true
	}
	if binding && standing(c) || c.verb.Lemma == "require" && c.passive && !c.negated && (c.subject.find(r.counts) >= 0 || c.subject.says("majority", "quorum")) {
		return true
	}
	return r.hasDeadline(c.whole) || c.verb.Lemma == "have" && r.hasPeriod(c.rest) || c.whole.has(r.lists["limit"]) && c.whole.find(r.counts) >= 0
}

// standing reports whether a clause holds all the time, and so is no single step.
func standing(c *clause) bool {
	return c.whole.find(func(w *word) bool { return strings.Contains(w.low, "times") }) >= 0 && strings.Contains(strings.Join(c.whole.lows(), " "), "at all times")
}

func exclusive(c *clause) bool {
	return c.subject.at(0).says("no", "nobody", "only") || c.lead.last().says("only") && len(c.subject) > 0
}

func (r reader) counts(w *word) bool { return w.digits() || r.lists["number"].Has(w.low) }

// hasPeriod reports whether the words name a length of time or a date: "two working days", "Friday".
func (r reader) hasPeriod(s span) bool {
	for i := range s {
		w := &s[i]
		if !r.lists["time"].Has(w.Lemma) && !r.lists["time"].Has(w.low) || w.says("time", "basis") {
			continue
		}
		near := s[max(0, i-4):i]
		if near.find(r.counts) >= 0 || near.says("by", "within", "same", "no later than", "first", "last") && !near.last().says("every") || near.at(len(near)-1).says("a") && s.at(i+1).says("before", "after", "in") {
			return true
		}
	}
	return false
}

func (r reader) hasDeadline(s span) bool {
	lasts := s.says("for") && (s.says("must", "shall", "should", "valid") || r.lists["retains"].Has(lastVerb(s).Lemma))
	return s.says("no later than", "not later than") || (lasts || s.has(r.lists["deadline"])) && r.hasPeriod(s)
}

// limitsOnly reports whether an action only carries a rule: "records must be kept for seven years".
func (r reader) limitsOnly(c *clause, a statement.Action) bool {
	if !r.restricts(c) {
		return c.subject.at(0).says("no", "nobody")
	}
	kept := r.lists["retains"].Has(c.verb.Lemma) && c.rest.says("for")
	return exclusive(c) || standing(c) || c.group.says("only") && c.mood == "may" || kept && (c.passive || a.Actor.Empty()) ||
		c.passive && a.Actor.Empty() && (r.lists["vague-verb"].Has(c.verb.Lemma) || headOf(c.subject[:chunk(c.subject)]).says("minimum", "maximum"))
}
