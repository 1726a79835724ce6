// Package source is what is kept of an imported document: its text, and the process that it gave.
//
// A record never changes, and shapes name theirs by id. So it follows them through renames, copies of
// the board and Undo, and the last import is always known.
package source

import (
	"encoding/json"
	"regexp"

	"boardwise/core/document"
	"boardwise/core/message"
	"boardwise/core/process"
)

// Version is the format of a Record.
const Version = 1

// Record is one import of one document.
type Record struct {
	Version  int    `json:"version"`
	ID       string `json:"id"`
	Document string `json:"document"` // the file's name
	// Section is the --section that the import was limited to, if any.
	Section string `json:"section,omitempty"`
	// Replaces has the ids of the earlier imports that this one updated.
	Replaces  []string         `json:"replaces,omitempty"`
	Blocks    []document.Block `json:"blocks"`
	Sentences []Sentence       `json:"sentences"`
	// Processes are as the text gave them, whatever the analyst did since. Node ids are element ids.
	Processes []*process.Process `json:"processes"`
}

// Sentence is a sentence or a table row, and what became of it.
type Sentence struct {
	Block    int            `json:"block"`
	Source   process.Source `json:"source"`
	Elements []string       `json:"elements,omitempty"` // made from it
	Duty     bool           `json:"duty,omitempty"`     // unused, yet it looks like a duty
}

var idPattern = regexp.MustCompile(`^[0-9a-f]{16,64}$`)

// ValidID reports whether a text can be a record's id, and so is safe in a file's name.
func ValidID(id string) bool { return idPattern.MatchString(id) }

// Parse reads a stored record. The name is for error messages.
func Parse(name string, data []byte) (*Record, error) {
	var r Record
	if err := json.Unmarshal(data, &r); err != nil || r.Version < 1 || !ValidID(r.ID) {
		return nil, message.Fail("source.damaged", message.Args{"file": name})
	}
	if r.Version > Version {
		return nil, message.Fail("source.newer", message.Args{"file": name})
	}
	return &r, nil
}
