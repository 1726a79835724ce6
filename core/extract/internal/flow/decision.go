package flow

import (
	"slices"
	"strings"

	"boardwise/core/extract/internal/lexicon"
	"boardwise/core/extract/internal/refer"
	"boardwise/core/extract/internal/statement"
	"boardwise/core/message"
	"boardwise/core/process"
)

// decision builds a decision with its branches, and returns the exits of those that rejoin.
func (b *builder) decision(branches []branch, following []item, open []exit, nesting int) []exit {
	first := branches[0][0]
	if len(branches) == 1 && (b.settled(first.Condition) || len(b.Nodes) == 0 && triggers(first) && !first.leaves()) {
		return b.sequence(unconditional(branches[0]), open, nesting+1)
	}
	question, labels := b.wording(branches)
	shared := cutShared(branches, following)
	earlier := last(b.steps, lookBack)
	node := b.advance(process.Decision, question, first, open)

	var rejoining []exit
	var survivors []*statement.Condition
	for i, items := range branches {
		condition, body := caseOf(branches, i), unconditional(items)
		if opener := items[0]; opener.Otherwise && opener.Condition != nil && i == 1 && len(branches) == 2 &&
			!opposite(first.Condition, opener.Condition) && !contrary(first.Condition, opener.Condition) && !rival(first.Condition, opener.Condition) {
			body[0].Condition = opener.Condition // "otherwise, if" is a decision of its own
		}
		body, target, loops := b.cutRepeat(body, condition, earlier)
		exits := b.sequence(body, []exit{{node, labels[i]}}, nesting+1)
		if loops {
			b.connect(exits, target)
			continue
		}
		ending := ending{condition, earlier, len(branches) > 1 && len(actionsOf(slices.Concat(branches...))) > len(actionsOf(body)) && shared == nil, passedOver(branches, i, following)}
		if exits = b.settle(body, exits, ending); len(exits) > 0 {
			rejoining, survivors = append(rejoining, exits...), append(survivors, condition)
		}
	}
	if len(branches) == 1 {
		bypass := []exit{{node, b.answer(!first.Condition.Holds)}}
		if toneOf(first.Condition) == granted && !first.leaves() && !b.inStrand && !takenUp(first.Condition, following) {
			b.doubt(node, process.Medium, "extract.end-inferred", nil)
			b.finish(bypass)
		} else {
			if first.Place.Extension == "" {
				b.doubt(node, process.Medium, "extract.bypass-inferred", nil)
			}
			rejoining, survivors = append(rejoining, bypass...), append(survivors, negated(first.Condition))
		}
	}
	if len(survivors) == 1 && survivors[0] != nil {
		b.known = fact{survivors[0], len(b.steps)}
	}
	return b.sequence(shared, rejoining, nesting)
}

// cutShared takes from the ends of branches a step that they all come to, so that it is drawn once.
// It returns that step, unless it is what follows anyway.
func cutShared(branches []branch, following []item) []item {
	var tails []item
	for _, items := range branches {
		tail := items[len(items)-1]
		if n := len(tail.Actions); n > 0 && !tail.leaves() && !slices.ContainsFunc(items[1:], item.opensBranch) && tail.Timing != statement.Alongside && fate(items) == statement.Proceeds {
			tail = tail.part(n-1, n)
			tail.Condition, tail.Otherwise, tail.choice, tail.Rule = nil, false, false, ""
			tails = append(tails, tail)
		}
	}
	if len(branches) < 2 || len(tails) < len(branches) || len(actionsOf(slices.Concat(branches...))) == len(branches) ||
		slices.ContainsFunc(tails, func(tail item) bool { return !identical(tail.Actions[0], tails[0].Actions[0]) }) {
		return nil
	}
	for _, items := range branches {
		tail := &items[len(items)-1]
		*tail = tail.part(0, len(tail.Actions)-1)
	}
	if next := actionsOf(following[:min(len(following), 1)]); len(next) > 0 && identical(next[0], tails[0].Actions[0]) {
		return nil
	}
	return tails[:1]
}

// fact is a condition that is sure to be met, since the other cases have ended or looped back.
type fact struct {
	condition *statement.Condition
	since     int // steps built by then
}

// settled reports whether a condition only repeats what an earlier decision has left.
func (b *builder) settled(c *statement.Condition) bool {
	known := b.known.condition
	if known == nil || len(b.steps)-b.known.since > lookAhead || slices.ContainsFunc(b.steps[b.known.since:], func(s step) bool { return s.action.Checks }) {
		return false
	}
	return same(known, c) || opposite(negated(known), c)
}

// takenUp reports whether the bad outcome of a verdict is dealt with further on.
func takenUp(c *statement.Condition, following []item) bool {
	return slices.ContainsFunc(following[:min(len(following), lookAhead)], func(it item) bool { return contrary(c, it.Condition) })
}

func unconditional(items branch) []item {
	body := slices.Clone(items)
	body[0].Condition, body[0].Otherwise, body[0].choice = nil, false, false
	return body
}

// caseOf returns the condition under which a branch is taken, or nil if that is only "none of the others".
func caseOf(branches []branch, index int) *statement.Condition {
	if c := branches[index][0].Condition; c != nil || len(branches) > 2 {
		return c
	}
	return negated(branches[0][0].Condition)
}

// passedOver reports whether what follows starts from a step of another branch: "once it is approved".
func passedOver(branches []branch, index int, following []item) bool {
	at := slices.IndexFunc(following[:min(len(following), lookAhead)], item.acts)
	if at < 0 || len(branches) == 1 || toneOf(caseOf(branches, index)) >= neutral {
		return false
	}
	recalls := func(items branch) bool {
		return slices.ContainsFunc(following[at].recalled, func(recalled statement.Action) bool {
			return slices.ContainsFunc(actionsOf(items), func(a statement.Action) bool { return sameVerb(a, recalled) })
		})
	}
	return !recalls(branches[index]) && slices.ContainsFunc(branches, recalls)
}

func (b *builder) answer(yes bool) string {
	if yes {
		return b.Labels.Text("extract.yes", nil)
	}
	return b.Labels.Text("extract.no", nil)
}

// wording returns a decision's question and its branches' labels: yes and no, or else the values.
func (b *builder) wording(branches []branch) (question string, labels []string) {
	first := branches[0][0].Condition
	yesOrNo := []string{b.answer(first.Holds), b.answer(!first.Holds)}
	if actions := actionsOf(branches[0]); len(actions) > 0 && first.Holds && len(branches) <= 2 &&
		!slices.ContainsFunc(lexicon.Words(first.Question), func(word string) bool { return refer.Listed("need", word) == "" }) {
		step := label(refer.Lower(actions[0].Verb), actions[0].Object.Text, "")
		return b.Labels.Text("extract.needed", message.Args{"step": strings.Join(strings.Fields(step)[:min(len(strings.Fields(step)), longestQuestion)], " ")}), yesOrNo
	}
	if len(branches) == 1 {
		return first.Question, yesOrNo
	}
	second := branches[1][0].Condition
	if len(branches) == 2 && (opposite(first, second) || !rival(first, second)) {
		return first.Question, yesOrNo
	}
	for _, items := range branches {
		labels = append(labels, b.value(items[0].Condition, first, labels))
	}
	switch {
	case isChoice(first):
		return first.Question, labels
	case len(branches) == 2:
		if both := b.either(strings.TrimSuffix(first.Question, "?"), labels[1]); len(strings.Fields(both)) <= longestQuestion && first.Holds {
			return both + "?", labels
		}
		return first.Question, yesOrNo
	case first.Subject.Name != "" && toneOf(first) != granted && toneOf(first) != refused && related(first, second):
		return refer.Capital(refer.Lower(first.Subject.Name)) + "?", labels
	}
	return first.Question, labels
}

// value words one branch among several, unlike those before it.
func (b *builder) value(c, first *statement.Condition, taken []string) string {
	if c == nil {
		return b.Labels.Text("extract.otherwise", nil)
	}
	text := c.Value
	if text == "" || !related(c, first) || slices.Contains(taken, text) {
		text = strings.TrimSuffix(c.Question, "?")
	}
	if !c.Holds {
		return b.Labels.Text("extract.denied", message.Args{"case": refer.Lower(text)})
	}
	return text
}
