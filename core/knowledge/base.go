package knowledge

import (
	"fmt"
	"slices"
	"strings"

	"boardwise/core/scene"
)

// basesOf returns the bases by item. One that is about another node than the shape names is void.
func basesOf(board *scene.Scene, projected *projection) map[string]*scene.Base {
	bases := map[string]*scene.Base{}
	for _, element := range board.Elements() {
		it, own := projected.byID[element.ID], element.Data.Boardwise
		if it != nil && own != nil && own.Base != nil && it.GraphID != "" && own.Base.ID == it.GraphID {
			bases[it.ID] = own.Base
		}
	}
	return bases
}

func (p *projection) hasIDs() bool {
	return slices.ContainsFunc(p.items, func(it *item) bool { return it.GraphID != "" })
}

// labelOfType is the label of the node that a base's type stands for.
func labelOfType(baseType string) string {
	if wordOfStereotype[baseType] != "" {
		return LabelStep
	}
	return baseType
}

// formerSteps tells which steps have been on this board. A shape pasted from another board does not count.
func (s *planner) formerSteps() func(id string) bool {
	ids, runs := map[string]bool{}, map[string][][2]int{}
	for _, it := range s.board.items {
		if !s.isOriginal(it) || s.bases[it.ID].Process != s.plan.Process.ID {
			continue
		}
		for _, run := range s.bases[it.ID].Steps {
			if first, last, isRun := strings.Cut(run, ".."); isRun && !ids[run] {
				prefix, from := splitID(first)
				runs[prefix] = append(runs[prefix], [2]int{from, wholeNumber(last)})
			}
			ids[run] = true
		}
	}
	return func(id string) bool {
		prefix, number := splitID(id)
		return ids[id] || slices.ContainsFunc(runs[prefix], func(run [2]int) bool { return run[0] <= number && number <= run[1] })
	}
}

// idRuns shortens consecutive ids to "BP-001-S01..12".
func idRuns(ids []string) (runs []string) {
	slices.SortFunc(ids, compareIDs)
	for len(ids) > 0 {
		prefix, first := splitID(ids[0])
		length := 1
		for ; first >= 0 && length < len(ids); length++ {
			if p, number := splitID(ids[length]); p != prefix || number != first+length {
				break
			}
		}
		run := ids[0]
		if length > 1 {
			run = fmt.Sprintf("%s..%d", run, first+length-1)
		}
		runs, ids = append(runs, run), ids[length:]
	}
	return runs
}

// mark lists the steps on every step and lane, so that whichever are deleted, the rest know of them.
func (s *planner) mark() {
	var ids []string
	for _, step := range s.steps {
		ids = append(ids, step.ID)
	}
	for ref, dropped := range s.dropped {
		if dropped && !s.Prune {
			ids = append(ids, ref.ID)
		}
	}
	runs := idRuns(ids)
	for _, pair := range s.pairs {
		base := pair.next
		if base.ID = pair.ID; pair.Label != LabelDocument && pair.Label != LabelRule {
			base.Process, base.Steps = s.plan.Process.ID, runs
		}
		for _, base.Element = range pair.subject().elements {
			s.plan.Marks = append(s.plan.Marks, Mark{Element: base.Element, NodeID: pair.ID, Base: base})
		}
	}
}
