package english

import (
	"strings"

	"boardwise/core/extract/internal/statement"
)

// aboutProcess reports whether the words name the process itself.
func (r reader) aboutProcess(s span) bool {
	head := headOf(s[:chunk(s)])
	return r.lists["process"].Has(head.Lemma) && (!head.says("case") || s.says("use"))
}

// ends reports whether the clause says that the process is over.
func (r reader) ends(c *clause) bool {
	if c.whole.says("no") && c.whole.says("further") && c.whole.says("action", "actions", "steps") && !c.continues && !c.lead.says("and") {
		return true
	}
	verb := c.verb.Lemma
	if c.copular() || verb == "come" {
		verb = c.rest.trimmed().last().low
		verb = strings.TrimSuffix(verb, "ed") + strings.Repeat("e", btoi(verb == "completed" || verb == "closed"))
	}
	object := !c.passive && verb != "close" && verb != "cancel" && r.aboutProcess(c.rest) && (verb != "complete" || len(c.rest[:extent(c.rest)].brief(longestPhrase)) == 1)
	return !c.negated && r.lists["ends"].Has(verb) && (r.aboutProcess(c.subject) && !c.rest.says("by") || object || len(c.subject) == 0 && (len(c.rest.trimmed()) == 0 || c.rest.at(0).says("here", "there")) && (verb == "stop" || verb == "end"))
}

// jump reads where a clause sends the flow, and reports whether that is all it says.
func (r reader) jump(c *clause) (jump *statement.Jump, only bool) {
	if c.negated {
		return nil, false
	}
	goes, process := r.lists["goes"].Has(c.verb.Lemma) || c.verb.Lemma == "carry" && c.rest.at(0).says("on"), r.aboutProcess(c.subject)
	for i := range c.rest {
		w := &c.rest[i]
		target := c.rest.at(i + 1)
		named := r.lists["clause"].Has(w.low) && (goes || c.rest.at(i-1).says("to") && (c.rest.says("back") || r.lists["passes"].Has(c.verb.Lemma)))
		if numbered := goes && w.says("to", "at", "from", "with") && len(c.rest.from(i+2).trimmed()) == 0; target.digits() && (named || numbered) {
			return &statement.Jump{Clause: firstOfRange(target.low)}, goes && (!c.rest.at(0).is(DET) || c.verb.Lemma == "repeat")
		}
	}
	if at := c.subject.find((*word).digits); at > 0 && c.verb.Lemma == "repeat" && r.lists["clause"].Has(c.subject[at-1].low) {
		return &statement.Jump{Clause: c.subject[at].low}, true
	}
	if !goes {
		return nil, false
	}
	return r.jumpInWords(c, process), true
}

// firstOfRange returns "3" for "3-5".
func firstOfRange(number string) string {
	if at := strings.IndexAny(number, "-–"); at > 0 {
		return number[:at]
	}
	return number
}

func (r reader) jumpInWords(c *clause, process bool) *statement.Jump {
	verb := c.verb.Lemma
	back := c.rest.says("back") || verb == "return" || verb == "loop" || verb == "revert"
	target := c.rest.from(c.rest.find(func(w *word) bool { return w.says("to", "from", "at", "with") }) + 1)
	target = target[:extent(target)]
	switch {
	case verb == "repeat" && c.whole.says("each", "every", "all") && !c.whole.says("until"):
		return nil
	case verb == "repeat" && (c.passive || process || r.aboutProcess(c.rest) || c.rest.says("steps", "step", "this") || len(c.rest.trimmed()) == 0):
		return &statement.Jump{Repeat: true}
	case len(target) > 0 && r.lists["clause"].Has(target.last().low) && target.says("next", "following") && !back:
		return &statement.Jump{Onward: true}
	case back && verb == "go" && len(target) > 0 && !c.passive && r.deed(headOf(target)) != "" && !isRole(r.kind(headOf(target))):
		return &statement.Jump{Step: target.brief(longestPhrase).plain()}
	case (target.says("start", "beginning") || target.says("first") && target.says("step")) && (back || process), verb == "restart" && (process || r.aboutProcess(c.rest)),
		(verb == "start" || verb == "begin") && c.rest.says("again", "over", "anew", "afresh") && (process || !c.rest.at(0).opensPhrase() || r.aboutProcess(c.rest)):
		return &statement.Jump{}
	case len(target) == 2 && target[0].says("part", "section", "stage", "phase", "step", "appendix") && len(target[1].Text) == 1:
		return &statement.Jump{Step: target.text()}
	case back && len(target) > 0 && (process || r.lists["clause"].Has(headOf(target).low)):
		return &statement.Jump{Step: target.without(func(w *word) bool { return r.lists["clause"].Has(w.low) }).brief(longestPhrase).plain()}
	case (verb == "continue" || verb == "proceed" || verb == "resume" || verb == "go" && c.rest.says("on")) && (process || len(c.subject) == 0) && (len(target) == 0 || target.says("next")):
		return &statement.Jump{Onward: true}
	}
	return nil
}

// timing reads how the words ahead of a verb place its clause in the flow.
func timing(c *clause) statement.Timing {
	switch front := view(c.lead, c.subject, c.group); {
	case c.whole.marked("parallel"):
		return statement.Alongside
	case front.marked("finally"):
		return statement.Finally
	case front.marked("then") || front.says("next"):
		return statement.Then
	}
	return statement.Next
}

// alongside returns the clause number in "in parallel with step 5", or "".
func (r reader) alongside(s span) string {
	for i, w := range s {
		if w.mark == "parallel" && s.at(i+1).says("with", "to") && r.lists["clause"].Has(s.at(i+2).low) && s.at(i+3).digits() {
			return s[i+3].low
		}
	}
	return ""
}
