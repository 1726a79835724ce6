package knowledge

import (
	"cmp"
	"slices"
	"strings"

	"boardwise/core/message"
)

func (s *planner) processRef() Ref { return Ref{LabelProcess, s.plan.Process.ID} }

// processSteps are the steps that the process has in the graph.
func (s *planner) processSteps() []*Node {
	return s.graph.children(s.processRef(), HasStep, LabelStep, LabelDecision)
}

// chooseTargets settles the process and the group. One that is new has no id yet, unless the board names it.
func (s *planner) chooseTargets() (err error) {
	var ids []string
	for _, it := range s.board.items {
		ids = append(ids, it.GraphID)
	}
	if err := s.graph.load(Query{IDs: ids, Directory: true}); err != nil {
		return err
	}
	if s.plan.Process, err = s.chooseProcess(); err != nil || s.plan.Process == (Target{}) {
		return err
	}
	if s.plan.Group, err = s.chooseGroup(); err != nil {
		return err
	}
	return s.graph.load(Query{Processes: []string{s.plan.Process.ID}})
}

func (s *planner) chooseProcess() (Target, error) {
	homes, hasSteps := s.homes()
	switch {
	case !hasSteps && len(homes) == 0:
		return Target{}, nil
	case spaced(s.Process) != "":
		return s.resolve(LabelProcess, "process", s.Process, homes)
	case len(homes) > 1:
		return Target{}, message.Fail("sync.several-processes", message.Args{"board": s.Board, "ids": strings.Join(homes, ", ")})
	}
	id := ""
	if len(homes) == 1 {
		id = homes[0]
	} else if found := processInName(s.Board); found != "" {
		id = found
	}
	if node := s.graph.find(LabelProcess, id); node != nil {
		return Target{ID: id, Name: node.shownName()}, nil
	}
	if id == "" && spaced(s.Board) == "" {
		return Target{}, message.Fail("sync.no-process", nil)
	}
	if id == "" {
		return s.resolve(LabelProcess, "process", s.Board, nil)
	}
	s.restoring = len(homes) == 1
	return Target{ID: id, Name: cmp.Or(spaced(s.Board), id), New: true}, nil
}

// homes are the processes that the board's steps belong to. With all steps deleted, the lanes remember.
func (s *planner) homes() (homes []string, hasSteps bool) {
	var remembered []string
	for _, it := range s.board.items {
		if it.label == LabelStep {
			homes, hasSteps = append(homes, s.homeOf(it)), true
		} else if base := s.bases[it.ID]; base != nil && base.Element == it.ID {
			remembered = append(remembered, base.Process)
		}
	}
	if homes = slices.DeleteFunc(homes, func(id string) bool { return id == "" }); len(homes) == 0 {
		homes = slices.DeleteFunc(remembered, func(id string) bool { return s.graph.find(LabelProcess, id) == nil })
	}
	slices.SortFunc(homes, compareIDs)
	return slices.Compact(homes), hasSteps
}

// homeOf is the process of the node that a step's shape names, or empty.
func (s *planner) homeOf(it *item) string {
	home := ""
	if base := s.bases[it.ID]; base != nil {
		home = base.Process
	} else if prefix, _ := splitID(it.GraphID); isIDOf(LabelProcess, strings.TrimSuffix(prefix, idForms[LabelStep].infix)) {
		home = strings.TrimSuffix(prefix, idForms[LabelStep].infix)
	}
	node := s.graph.find(LabelStep, it.GraphID)
	if node == nil && !it.Synced {
		return ""
	}
	if node != nil {
		if owners := idsOfNodes(s.graph.parents(node.Ref, HasStep, LabelProcess)); len(owners) > 0 && !slices.Contains(owners, home) {
			return owners[0]
		}
	}
	return home
}

func (s *planner) chooseGroup() (Target, error) {
	present := s.graph.parents(s.processRef(), Contains, LabelGroup)
	switch {
	case spaced(s.Group) != "":
		return s.resolve(LabelGroup, "group", s.Group, idsOfNodes(present))
	case len(present) > 0:
		return Target{ID: present[0].ID, Name: present[0].shownName()}, nil
	case !s.plan.Process.New:
		return Target{}, nil
	}
	// A team that works in both languages has one default group.
	for _, lang := range []message.Lang{s.Lang, message.English, message.Russian} {
		if found := s.named(LabelGroup, lang.Text("sync.default-group", nil)); len(found) > 0 {
			return Target{ID: found[0].ID, Name: found[0].shownName()}, nil
		}
	}
	return Target{Name: s.Lang.Text("sync.default-group", nil), New: true}, nil
}

func (s *planner) named(label, name string) []*Node {
	return slices.DeleteFunc(s.graph.all(label), func(n *Node) bool { return folded(n.Name()) != folded(name) })
}

// resolve reads an id or a name. Among namesakes it takes the one that the board is in already.
func (s *planner) resolve(label, kind, given string, preferred []string) (Target, error) {
	given = spaced(given)
	found := s.named(label, given)
	if node := cmp.Or(s.graph.find(label, given), s.graph.find(label, strings.ToUpper(given))); node != nil {
		found = []*Node{node}
	} else if i := slices.IndexFunc(found, func(n *Node) bool { return slices.Contains(preferred, n.ID) }); i >= 0 {
		found = found[i : i+1]
	}
	switch {
	case len(found) == 1:
		return Target{ID: found[0].ID, Name: found[0].shownName()}, nil
	case len(found) > 1:
		return Target{}, message.Fail("sync.ambiguous-"+kind, message.Args{"board": s.Board, "name": given, "ids": strings.Join(idsOfNodes(found), ", ")})
	case isIDOf(label, given):
		return Target{}, message.Fail("sync.unknown-"+kind, message.Args{"board": s.Board, "id": given})
	}
	return Target{Name: given, New: true}, nil
}

func (s *planner) planTargets() {
	group, process := s.plan.Group, s.plan.Process
	groupRef, about := Ref{LabelGroup, group.ID}, subject{kind: "process", id: process.ID, isNew: process.New}
	s.digest(about, "", nil)
	if group.New {
		s.put(groupRef, map[string]any{"name": group.Name, "description": ""})
		s.change("create", subject{kind: "group", id: group.ID, isNew: true}, "create", message.Args{"thing": thing("group", group.Name)})
	}
	if s.restoring {
		s.conflict("create", about, "process-deleted", message.Args{"id": process.ID})
	}
	if process.New {
		s.put(s.processRef(), map[string]any{"name": process.Name, "description": "", "status": "draft"})
		s.change("create", about, "create", message.Args{"thing": thing("process", process.Name)})
	}
	present := s.graph.parents(s.processRef(), Contains, LabelGroup)
	if group.ID == "" || slices.Contains(idsOfNodes(present), group.ID) {
		return
	}
	for _, old := range present {
		s.unlink(Link{Type: Contains, From: old.Ref, To: s.processRef()})
	}
	s.link(Link{Type: Contains, From: groupRef, To: s.processRef()})
	s.change("link", about, "regroup", message.Args{"process": process.Name, "group": group.Name})
}

// thing is a name with the word for its kind.
func thing(kind, name string) error { return phrase("thing."+kind, message.Args{"name": name}) }
