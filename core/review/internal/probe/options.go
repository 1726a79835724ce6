package probe

import (
	"boardwise/core/fix"
	"boardwise/core/message"
	"boardwise/core/process"
)

// justAdded stands for the node that the action before has drawn.
var justAdded = []string{""}

// standing is the answer that leaves a fault for the recommendations.
var standing = option{id: "stands", outcome: Stands}

func drawBy(id string, kind process.Kind, label string) fix.Action {
	return fix.Action{Kind: fix.Add, Elements: []string{id}, Target: string(kind), Text: label}
}

// remarking is an answer whose words go by an element as a rule or a note, worded by "probe.board.KEY".
func (p *pass) remarking(id, element string, kind process.Kind, key string) option {
	return option{id: id, outcome: Supplied, edit: func(text, _ string) []fix.Action {
		return []fix.Action{drawBy(element, kind, p.boardText(key, message.Args{"text": text}))}
	}}
}

// boardText words what an answer writes on the board, in the board's language.
func (p *pass) boardText(key string, args message.Args) string {
	return p.words.Text("probe.board."+key, args)
}

// ask raises a point unless its probe has had its share, and returns its key or "". The next one comes up
// when an edit settles an earlier one.
func (p *pass) ask(share int, d draft) string {
	if p.asked[d.probe] >= share {
		return ""
	}
	p.asked[d.probe]++
	return p.raise(d)
}

// need counts a fact that the point will supply, and have one that is known.
func (p *pass) need(point string) { p.Required = append(p.Required, Fact{Point: point}) }
func (p *pass) have()             { p.Required = append(p.Required, Fact{Met: true}) }

// countContradictions counts the elements, of which those that a point contradicts are unmet.
func (p *pass) countContradictions(ids []string, contradicts func(Point) bool) {
	faults := map[string]string{}
	for _, point := range p.Points {
		if contradicts(point) {
			for _, id := range point.Elements {
				faults[id] = point.Key
			}
		}
	}
	for _, id := range ids {
		p.Elements = append(p.Elements, Fact{Met: faults[id] == "", Point: faults[id]})
	}
}
