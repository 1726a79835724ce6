// Package review is the guided review: a state machine that a front drives one prompt at a time.
package review

import (
	"time"

	"boardwise/core/analysis"
	"boardwise/core/document"
	"boardwise/core/message"
	"boardwise/core/review/internal/model"
	"boardwise/core/scene"
	"boardwise/core/source"
)

// World holds the facts from outside, as they are at this turn. All but Now and Lang may be missing.
type World struct {
	Now       time.Time
	Lang      message.Lang
	Board     *scene.Scene
	BoardName string
	BoardFile string // relative to the project's root
	Rules     map[string]string
	Records   []*source.Record
	Baseline  analysis.Previous
	Others    []Board
	Graph     analysis.Graph
	Project   *Project // needed by Start alone; the state keeps what matters of it
	CanSearch bool     // a search service is set
}

// Board is another board in the folder.
type Board struct {
	Name  string
	Scene *scene.Scene
}

// Project is the text files of the analyst's project.
type Project struct {
	Files []File `json:"files"`
	// Skipped counts the files left unread because the project is too large.
	Skipped int `json:"skipped,omitempty"`
}

// File is a text file. Its path is relative and has forward slashes.
type File = model.File

// Opening starts a review.
type Opening struct {
	Topic string   `json:"topic"`
	Depth string   `json:"depth,omitempty"` // quick, standard or deep; asked for if empty
	Taken []string `json:"taken,omitempty"` // the ids of the reviews that exist
}

// Turn is what a front shows and stores after each step.
type Turn struct {
	ID string `json:"id"` // the review's folder, ANL-YYYY-MM-DD-SLUG
	// State is the text of state.json, to be handed back with the next answer.
	State string `json:"state"`
	// Files are to be written into the folder in this order. state.json is the last.
	Files []File `json:"files"`
	// Edit is the change of the board that the answer implied, as one undo step.
	Edit     *scene.Delta `json:"edit,omitempty"`
	Progress Progress     `json:"progress"`
	Prompt   Prompt       `json:"prompt"`
}

// Progress says where a review stands.
type Progress struct {
	Topic      string           `json:"topic"`
	Phase      string           `json:"phase"` // topic, explore, discuss, conclude, next-step or done
	Round      int              `json:"round"`
	Confidence model.Confidence `json:"confidence"`
}

// Prompt is one screen: something to read, and questions that are answered together.
type Prompt struct {
	ID string `json:"id"`
	// Kind is scope, round, question, pressure, challenge, stall, research, search, gate, intents,
	// recommendations, next-step, hand-off or done. A front needs it only for "research", whose answer
	// may carry References, and "search", whose answer carries the replies to the queries chosen.
	Kind      string     `json:"kind"`
	Title     string     `json:"title"`
	Sections  []Section  `json:"sections"`
	Questions []Question `json:"questions"`
}

// Section is a headed list to read, in plain text.
type Section struct {
	Heading string   `json:"heading"`
	Lines   []string `json:"lines"`
}

// Question is answered with at least Min and at most Max of its options.
type Question struct {
	ID       string           `json:"id"`
	Text     string           `json:"text"`
	Why      string           `json:"why,omitempty"`
	Evidence []model.Evidence `json:"evidence,omitempty"`
	Elements []string         `json:"elements,omitempty"` // to highlight
	Options  []Option         `json:"options"`
	Min      int              `json:"min"`
	Max      int              `json:"max"`
}

// Option is one answer. In a "search" prompt its label is the query, exactly as it would be sent.
type Option struct {
	ID          string   `json:"id"`
	Label       string   `json:"label"`
	Detail      string   `json:"detail,omitempty"`
	Recommended bool     `json:"recommended,omitempty"`
	AsksText    string   `json:"asksText,omitempty"` // the prompt for words that must come with it
	Targets     []Target `json:"targets,omitempty"`  // one of which must come with it
	Edits       bool     `json:"edits,omitempty"`    // it changes the board
}

// Target is an element that an answer may name.
type Target struct {
	ID    string `json:"id"`
	Label string `json:"label"`
}

// Answer answers a prompt.
type Answer struct {
	Prompt  string  `json:"prompt"`
	Replies []Reply `json:"replies"`
	// Automatic takes the recommended choices in place of Replies, and records that no person confirmed them.
	// With References it makes for research at the next round, so a front sends them until it has answered "research".
	Automatic  bool                 `json:"automatic,omitempty"`
	References []*document.Document `json:"references,omitempty"`
	Searches   []Search             `json:"searches,omitempty"`
}

// Reply answers a question.
type Reply struct {
	Question string   `json:"question"`
	Options  []string `json:"options"`
	Text     string   `json:"text,omitempty"`
	Target   string   `json:"target,omitempty"`
}

// Search is a search service's reply to one query: its body, or why there is none.
type Search = model.Search
