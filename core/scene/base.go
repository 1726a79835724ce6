package scene

// Base is what a shape and its node in the knowledge graph agreed on at the last sync. It tells a change
// on the board from one in the graph.
type Base struct {
	// ID is the node's, and Element the shape's: a copy of the shape has another.
	ID      string `json:"id"`
	Element string `json:"element"`
	Name    string `json:"name"`
	// Alias says that the board spells the name in another way than the graph.
	Alias bool `json:"alias,omitempty"`
	// Type is a step's stereotype, or the label of any other node.
	Type    string `json:"type"`
	Process string `json:"process,omitempty"`
	// Steps has the ids of the steps that were on the board, with runs such as "BP-001-S01..12".
	Steps []string `json:"steps,omitempty"`
	Order int      `json:"order,omitempty"`
	// Flow is a fingerprint of the gateways and events that are stored with a step.
	Flow       string     `json:"flow,omitempty"`
	Links      []BaseLink `json:"links,omitempty"`
	Attributes []string   `json:"attributes,omitempty"`
	// Borrowed is the id of the role in whose lane a decision with no performer was drawn.
	Borrowed string `json:"borrowed,omitempty"`
	// Unpruned are the attributes that were deleted from the board and are still in the graph.
	Unpruned []string `json:"unpruned,omitempty"`
}

// BaseLink is a link between a step and the node with this id.
type BaseLink struct {
	Type  string `json:"type"`
	ID    string `json:"id"`
	Label string `json:"label,omitempty"`
	// Flow is a fingerprint of the gateways and events on the way.
	Flow string `json:"flow,omitempty"`
}

func (r *reader) base() *Base {
	b := &Base{}
	r.object(func(name string) {
		switch name {
		case "id":
			b.ID = r.text()
		case "element":
			b.Element = r.text()
		case "name":
			b.Name = r.text()
		case "alias":
			b.Alias = r.flag()
		case "type":
			b.Type = r.text()
		case "process":
			b.Process = r.text()
		case "steps":
			b.Steps = r.texts()
		case "order":
			b.Order = int(r.number())
		case "flow":
			b.Flow = r.text()
		case "links":
			r.array(func() { b.Links = append(b.Links, r.baseLink()) })
		case "borrowed":
			b.Borrowed = r.text()
		case "unpruned":
			b.Unpruned = r.texts()
		case "attributes":
			b.Attributes = r.texts()
		default:
			r.skip()
		}
	})
	return b
}

func (r *reader) baseLink() (link BaseLink) {
	r.object(func(name string) {
		switch name {
		case "type":
			link.Type = r.text()
		case "id":
			link.ID = r.text()
		case "flow":
			link.Flow = r.text()
		case "label":
			link.Label = r.text()
		default:
			r.skip()
		}
	})
	return link
}
