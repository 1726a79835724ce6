package knowledge

import (
	"slices"
	"strings"

	"boardwise/core/process"
	"boardwise/core/recognize"
)

// The ways in which board and graph differ. Each is the name of the rule that reports it.
const (
	MissingInGraph = "missing-in-graph"
	NameMismatch   = "name-mismatch"
	TypeMismatch   = "type-mismatch"
	LinkMismatch   = "link-mismatch"
	NotOnBoard     = "not-on-board"
)

// Comparison is a board held against the graph.
type Comparison struct {
	// Pairs has each node that was checked, in the board's order, and then the steps that the board lacks.
	Pairs       []*Pair
	Differences []Difference
	// Absent has linked nodes of the graph that the board lacks, by ids that no element has.
	Absent map[string]*process.Node
}

// Pair is one node on both sides. The side that lacks it is nil.
type Pair struct {
	NodeID string
	// Graph has no Kind if no shape can stand for it, as with a process or an attribute.
	Board, Graph *process.Node
	// Elements are all the board's nodes that stand for it: a role may have a lane in each diagram.
	Elements []string
}

// Difference is one cause of disagreement.
type Difference struct {
	Kind string
	*Pair
	// The links that one side has alone. Their ends are elements or, in OnlyGraph, Absent nodes. A link of
	// the board has no ID unless it is one arrow. Of a step that is NotOnBoard, OnlyBoard are the flows that bypass it.
	OnlyBoard, OnlyGraph []process.Link
}

type comparer struct {
	Comparison
	board *recognize.Board
	index *process.Index

	nodes   map[Ref]*Node
	byID    map[string][]*Node
	links   []*Link
	out, in map[Ref][]*Link
	whole   map[string]bool // the ids that were read with all their links

	refs  map[string]Ref // by element, for those whose links can be compared
	pairs map[Ref]*Pair  // the same, the other way
	// The elements that have a nodeId, by that, and the others, by their kind and name.
	claims map[string][]*process.Node
	named  map[namesake]*process.Node

	bypasses map[string][]process.Link // by each of their ends
	reported map[string]bool           // the ids of the steps that the board lacks
}

type namesake struct {
	kind process.Kind
	name string
}

func namesakeOf(node *process.Node) namesake { return namesake{node.Kind, folded(node.Label)} }

// Compare holds the board of this name against the answer to a query. The query may have been made for
// an earlier state of the board: what it did not ask for is not compared.
func Compare(board *recognize.Board, name string, view *View, asked Query) *Comparison {
	c := &comparer{
		Comparison: Comparison{Absent: map[string]*process.Node{}}, board: board, index: board.Index(),
		refs: map[string]Ref{}, pairs: map[Ref]*Pair{}, claims: map[string][]*process.Node{}, named: map[namesake]*process.Node{},
		bypasses: map[string][]process.Link{}, reported: map[string]bool{},
	}
	c.read(view, asked)
	for i := range board.Nodes {
		if node := &board.Nodes[i]; node.GraphID != "" {
			c.claims[node.GraphID] = append(c.claims[node.GraphID], node)
		} else {
			c.named[namesakeOf(node)] = node
		}
	}
	for i := range board.Nodes {
		if node := &board.Nodes[i]; node.GraphID != "" && c.claims[node.GraphID][0] == node {
			c.compareNode(node.GraphID)
		}
	}
	c.compareFlows()
	c.comparePerformers()
	c.compareDocuments()
	for _, id := range processesOf(board, name) {
		c.findAbsentSteps(id)
	}
	return &c.Comparison
}

func (c *comparer) read(view *View, asked Query) {
	c.nodes, c.byID, c.out, c.in, c.whole = map[Ref]*Node{}, map[string][]*Node{}, map[Ref][]*Link{}, map[Ref][]*Link{}, map[string]bool{}
	for i := range view.Nodes {
		node := &view.Nodes[i]
		c.nodes[node.Ref], c.byID[node.ID] = node, append(c.byID[node.ID], node)
	}
	for i := range view.Links {
		if link := &view.Links[i]; c.nodes[link.From] != nil && c.nodes[link.To] != nil {
			c.links = append(c.links, link)
			c.out[link.From], c.in[link.To] = append(c.out[link.From], link), append(c.in[link.To], link)
		}
	}
	for _, id := range asked.IDs {
		c.whole[id] = true
	}
	for _, id := range asked.Processes {
		for _, link := range c.out[Ref{LabelProcess, id}] {
			c.whole[link.To.ID] = c.whole[link.To.ID] || link.Type == HasStep
		}
	}
}

// compareNode checks the element that has the best claim to an id. Rival claims are another rule's finding.
func (c *comparer) compareNode(id string) {
	claims := slices.DeleteFunc(slices.Clone(c.claims[id]), func(node *process.Node) bool { return !comparedWithGraph(node) })
	if len(claims) == 0 || !c.whole[id] && c.byID[id] == nil {
		return
	}
	pair := &Pair{NodeID: id, Board: claims[0]}
	var stored *Node
	best := -1
	for _, claim := range claims {
		for _, node := range c.byID[id] {
			if fit := fitOf(claim, node); fit > best {
				best, pair.Board, stored = fit, claim, node
			}
		}
	}
	for _, claim := range claims {
		if claim == pair.Board || !claim.Kind.InFlow() && namesakeOf(claim) == namesakeOf(pair.Board) {
			pair.Elements = append(pair.Elements, claim.ID)
		}
	}
	c.Pairs = append(c.Pairs, pair)
	if stored == nil {
		c.differ(MissingInGraph, pair, nil, nil)
		return
	}
	pair.Graph = c.asElement(stored)
	if !bearsName(pair.Board, stored) {
		c.differ(NameMismatch, pair, nil, nil)
	}
	saysWhoWorks := stored.text("stereotype") == stereotypeAutomated || stored.text("stereotype") == stereotypeManual
	if pair.Board.Kind != pair.Graph.Kind || saysWhoWorks && pair.Board.Automated != pair.Graph.Automated {
		c.differ(TypeMismatch, pair, nil, nil)
	}
	linksAlike := pair.Board.Kind == pair.Graph.Kind
	if pair.Board.Kind.InFlow() {
		linksAlike = pair.Graph.Kind.InFlow() && c.whole[id]
	}
	if linksAlike && len(pair.Elements) == len(c.claims[id]) {
		c.pairs[stored.Ref] = pair
		for _, element := range pair.Elements {
			c.refs[element] = stored.Ref
		}
	}
}

func (c *comparer) differ(kind string, pair *Pair, onlyBoard, onlyGraph []process.Link) {
	c.Differences = append(c.Differences, Difference{kind, pair, onlyBoard, onlyGraph})
}

// fitOf ranks the nodes that have one id under several labels: by kind, then by name.
func fitOf(element *process.Node, node *Node) (fit int) {
	if kind := shownAs(node); kind == element.Kind {
		fit = 4
	} else if kind.InFlow() && element.Kind.InFlow() {
		fit = 2
	}
	if bearsName(element, node) {
		fit++
	}
	return fit
}

// bearsName lets case differ for roles and documents, which boards share under whatever spelling came first.
func bearsName(element *process.Node, node *Node) bool {
	switch name := spaced(node.Name()); element.Kind {
	case process.Role, process.Document:
		return strings.EqualFold(element.Label, name)
	case process.Rule:
		return element.Label == name || element.Label == spaced(node.text("formulation"))
	default:
		return element.Label == name
	}
}

func shownAs(node *Node) process.Kind {
	switch node.Label {
	case LabelStep, LabelDecision:
		if node.stepStereotype() == stereotypeDecision {
			return process.Decision
		}
		return process.Step
	case LabelDocument:
		return process.Document
	case LabelRole:
		return process.Role
	case LabelRule:
		return process.Rule
	}
	return ""
}

func absentID(ref Ref) string { return "graph:" + ref.Label + ":" + ref.ID }

// asElement is a node as a board would hold it.
func (c *comparer) asElement(node *Node) *process.Node {
	element := &process.Node{
		ID: absentID(node.Ref), Kind: shownAs(node), Label: spaced(node.Name()), Confidence: process.High, GraphID: node.ID, Synced: true,
	}
	element.Automated = element.Kind == process.Step && node.text("stereotype") == stereotypeAutomated
	for _, link := range c.out[node.Ref] {
		if link.Type == HasAttribute {
			element.Attributes = append(element.Attributes, c.nodes[link.To].Name())
		}
	}
	return element
}

// standIn returns the element for a node, compared or not: the one with its id, else one of its name
// that has no id yet. With none, the node becomes Absent.
func (c *comparer) standIn(ref Ref) string {
	if pair := c.pairs[ref]; pair != nil {
		return pair.Board.ID
	}
	if claims := c.claims[ref.ID]; claims != nil && !c.compared(claims[0].ID) {
		return claims[0].ID
	}
	if node := c.Absent[absentID(ref)]; node != nil {
		return node.ID
	}
	node := c.asElement(c.nodes[ref])
	if twin := c.named[namesakeOf(node)]; twin != nil {
		return twin.ID
	}
	c.Absent[node.ID] = node
	return node.ID
}
