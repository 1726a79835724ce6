package knowledge

// The labels of the schema.
const (
	LabelGroup     = "ProcessGroup"
	LabelProcess   = "BusinessProcess"
	LabelStep      = "WorkflowStep"
	LabelDecision  = "Decision" // other tools' decisions; ours are steps with a stereotype
	LabelDocument  = "BusinessEntity"
	LabelAttribute = "EntityAttribute"
	LabelRole      = "BusinessRole"
	LabelRule      = "BusinessRule"
)

// The types of link.
const (
	Contains       = "CONTAINS"
	HasStep        = "HAS_STEP"
	NextStep       = "NEXT_STEP"
	PerformedBy    = "PERFORMED_BY"
	Reads          = "READS"
	Produces       = "PRODUCES"
	Modifies       = "MODIFIES"
	HasAttribute   = "HAS_ATTRIBUTE"
	ParticipatesIn = "PARTICIPATES_IN"
	AppliesAtStep  = "APPLIES_AT_STEP"
)

// Name reads a node's name from its label's own property, else from "name".
func (n Node) Name() string {
	if name := n.text(nameProperty(n.Label)); name != "" {
		return name
	}
	return n.text("name")
}

func (n Node) text(property string) string {
	value, _ := n.Properties[property].(string)
	return value
}

func nameProperty(label string) string {
	switch label {
	case LabelStep, LabelDecision:
		return "function_name"
	case LabelRole:
		return "full_name"
	}
	return "name"
}
