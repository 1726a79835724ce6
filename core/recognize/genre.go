package recognize

import (
	"boardwise/core/process"
	"boardwise/core/scene"
)

// smallBoard is the number of nodes up to which a drawing may be a flowchart just begun.
const smallBoard = 5

// traits counts what tells a process from other drawings.
type traits struct {
	nodes, links         int
	signs                int // of a process: branching decisions, lanes, a start or an end so named
	entities             int // nodes that list fields
	components           int // nodes named as parts of a system
	leaves, merges       int
	widest               int // the most links at one node
	relations            int // links labelled with a cardinality
	labelled, undirected int
	controls, unjoined   int // labelled shapes inside boxes that no arrow joins; all that is written and unjoined
}

func (d *drawing) traits() traits {
	var t traits
	for _, f := range d.figures {
		switch {
		case f.kind == process.Role, f.kind == process.Decision && f.out > 1 && f.in > 0, f.kind.InFlow() && flowEnds.is(f.label):
			t.signs++
		case !f.isText() && !f.connected() && !f.inLegend && f.parent != nil && f.parent.kind != process.Role && hasWords(f.label):
			t.controls++
		}
		if f.partOf == nil && f.labelsArrow == nil && !f.connected() && f.label != "" {
			t.unjoined++
		}
		if !f.kind.InFlow() || !f.connected() {
			continue
		}
		t.nodes++
		t.widest = max(t.widest, f.in+f.out)
		t.entities += count(listsFields(f.label))
		t.components += count(components.ends(f.label) || f.Type == scene.Image && f.label == "")
		t.leaves += count(f.in+f.out == 1)
		t.merges += count(f.in > 1 && f.out > 0)
	}
	for _, c := range d.connectors {
		if c.joins() {
			t.links++
			t.labelled += count(c.label != "")
			t.relations += count(isRelation(c.label))
			t.undirected += count(c.startHead == c.endHead)
		}
	}
	return t
}

func count(yes bool) int {
	if yes {
		return 1
	}
	return 0
}

// isNotAProcess errs towards a process: holding findings back costs more than showing a few.
func (d *drawing) isNotAProcess() bool {
	if d.typed {
		return false
	}
	t := d.traits()
	isDomainModel := t.nodes >= 3 && (2*t.entities > t.nodes || 2*t.relations > t.links)
	if isDomainModel || t.signs > 0 {
		return isDomainModel
	}
	isBranched := t.nodes > smallBoard && t.widest >= 3
	isMindMap := isBranched && t.links < t.nodes && t.widest >= 4 && t.merges == 0 && 5*t.leaves >= 3*t.nodes
	isArchitecture := isBranched && (2*t.undirected > t.links || 3*t.components >= 2*t.nodes)
	isMockUp := t.controls > 2*smallBoard && 2*t.controls > t.nodes
	isCollage := t.unjoined > 2*smallBoard && t.unjoined > 4*t.nodes && t.links < smallBoard
	scraps := t.nodes - t.links // at least this many separate pieces
	isConceptMap := scraps > smallBoard && t.nodes < 4*scraps && (2*t.labelled > t.links || 2*t.unjoined > t.nodes)
	return isMindMap || isConceptMap || isArchitecture || isMockUp || isCollage
}
