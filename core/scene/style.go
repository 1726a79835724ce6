package scene

import "boardwise/core/process"

// The values of customData.nodeType, shared with NaCl's tools.
const (
	TypeRole       = "BusinessRole"
	TypeStep       = "WorkflowStep"
	TypeDecision   = "Decision"
	TypeDocument   = "BusinessEntity"
	TypeAnnotation = "Annotation"
	TypeEvent      = "Event"
	TypeGateway    = "Gateway"
	// TypeDecoration marks a shape that is no part of the process.
	TypeDecoration = "Decoration"
)

// The colours of a board.
const (
	FillLane      = "#fafafa" // events too
	FillStep      = "#e8f5e9"
	FillAutomated = "#e3f2fd"
	FillDecision  = "#fff3e0" // gateways too
	FillDocument  = "#f3e5f5"
	StrokeInk     = "#1e1e1e"
	StrokeRule    = "#c62828"
)

// RulePrefix opens the text of an annotation that is a business rule.
const RulePrefix = "BRQ: "

// AttributeDivider is the line between a document's name and its attributes.
const AttributeDivider = "\n---\n"

// Stroke returns the outline colour that shows a level of confidence.
func Stroke(confidence process.Confidence) string {
	switch confidence {
	case process.High:
		return "#2e7d32"
	case process.Medium:
		return "#f57f17"
	case process.Low:
		return "#c62828"
	default:
		return StrokeInk
	}
}
