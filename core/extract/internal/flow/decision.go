package flow

import (
	"slices"

	"boardwise/core/extract/internal/refer"
	"boardwise/core/extract/internal/statement"
	"boardwise/core/message"
	"boardwise/core/process"
)

// decision builds a decision with its branches, and returns the exits of those that rejoin.
func (b *builder) decision(branches []branch, open []exit, nesting int) []exit {
	first := branches[0][0]
	question, labels := b.wording(branches)
	earlier := b.recentSteps()
	node := b.advance(process.Decision, question, first, open)

	var rejoining []exit
	for i, items := range branches {
		opener := items[0]
		body := slices.Clone(items)
		body[0].Otherwise = false
		if !opener.Otherwise || opposite(first.Condition, opener.Condition) || len(branches) > 2 || i == 0 {
			body[0].Condition = nil // else it is "otherwise, if", a decision of its own
		}
		exits := b.sequence(body, []exit{{node, labels[i]}}, nesting+1)
		rejoining = append(rejoining, b.settle(body, exits, earlier)...)
	}
	if len(branches) == 1 {
		b.doubt(node, process.Medium, "extract.bypass-inferred", nil)
		rejoining = append(rejoining, exit{node, b.answer(!first.Condition.Holds)})
	}
	return rejoining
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
	if len(branches) == 1 || len(branches) == 2 && (branches[1][0].Otherwise || opposite(first, branches[1][0].Condition)) {
		return first.Question, []string{b.answer(first.Holds), b.answer(!first.Holds)}
	}
	for _, items := range branches {
		if condition := items[0].Condition; condition != nil {
			labels = append(labels, condition.Value)
		} else {
			labels = append(labels, b.Labels.Text("extract.otherwise", nil))
		}
	}
	return first.Subject.Name + "?", labels
}

// settle keeps a refusal from running on into what follows: it ends, or loops back after rework.
func (b *builder) settle(body []refer.Item, exits []exit, earlier []step) []exit {
	if len(exits) == 0 {
		return nil
	}
	// A decision within the branch has settled its own refusals.
	if inner := slices.IndexFunc(body, opensBranch); inner >= 0 {
		body = body[:inner]
	}
	effect := fate(body)
	if effect == statement.Proceeds {
		return exits
	}
	if effect == statement.Refuses {
		b.finish(exits)
		return nil
	}
	if len(earlier) == 0 {
		return exits
	}
	target := reworkTarget(b.steps[len(b.steps)-1].action, earlier)
	b.connect(exits, target)
	for _, e := range exits {
		b.doubt(e.from, process.Medium, "extract.loop-inferred", message.Args{"step": b.Nodes[target].Label})
	}
	return nil
}

// reworkTarget picks where a loop returns. Work sent back goes to its recipient's own step. Corrected
// work goes to the step in which whoever found the fault last looked at it.
func reworkTarget(last statement.Action, earlier []step) int {
	if last.Effect == statement.SendsBack {
		for _, s := range slices.Backward(earlier) {
			if !last.Recipient.Empty() && s.action.Actor.Name == last.Recipient.Name {
				return s.node
			}
		}
	}
	at := len(earlier) - 1
	checker := earlier[at].action.Actor.Name
	for i := at; i >= 0 && earlier[i].action.Actor.Name == checker; i-- {
		if action := earlier[i].action; action.Object.Head == last.Object.Head && action.Use == statement.Takes {
			return earlier[i].node
		}
	}
	return earlier[at].node
}
