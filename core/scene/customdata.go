package scene

import "boardwise/core/process"

// DataVersion is the format of what is stored under customData.boardwise.
const DataVersion = 1

// CustomData is what a shape says of itself. The outer fields are shared with NaCl's tools.
type CustomData struct {
	NodeID     *string            `json:"nodeId"`
	NodeType   string             `json:"nodeType"`
	Confidence process.Confidence `json:"confidence"`
	SourceDoc  *string            `json:"sourceDoc"`
	SourcePage any                `json:"sourcePage"` // a PDF's page, a DOCX's clause or section, else null
	Synced     bool               `json:"synced"`
	Boardwise  *OwnData           `json:"boardwise,omitempty"`
}

// OwnData is the part of CustomData that only Boardwise reads.
type OwnData struct {
	Version int    `json:"version"`
	Quote   string `json:"quote,omitempty"`
	Clause  string `json:"clause,omitempty"`
	Section string `json:"section,omitempty"`
	Reason  string `json:"reason,omitempty"` // why confidence is not high
	// Source is the id of the record of the import that made or last changed the shape.
	Source string `json:"source,omitempty"`
	// Gone says that a later version of the document no longer has it.
	Gone bool `json:"gone,omitempty"`
	// Waivers has, by rule, the analyst's reason for accepting a finding on this element.
	Waivers map[string]string `json:"waivers,omitempty"`
	// SameAs is the id of the first drawing of a document that this shape repeats.
	SameAs string `json:"sameAs,omitempty"`
	// AttachedTo is the id of the shape that a rule or note is about.
	AttachedTo string `json:"attachedTo,omitempty"`
	// Base is set by a sync.
	Base *Base `json:"base,omitempty"`
}
