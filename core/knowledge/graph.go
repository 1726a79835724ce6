// Package knowledge holds a board against the knowledge graph: what differs, what a sync writes, and
// the board that a stored process gives. It has no driver; the caller reads and writes.
package knowledge

// Ref names a node. An id is unique only within its label.
type Ref struct {
	Label string `json:"label"`
	ID    string `json:"id"`
}

// Node is a node of the graph. Its properties are strings, numbers and booleans; times are RFC 3339 strings.
type Node struct {
	Ref
	Properties map[string]any `json:"properties"`
}

// Link is a relationship of the graph.
type Link struct {
	Type       string         `json:"type"`
	From       Ref            `json:"from"`
	To         Ref            `json:"to"`
	Properties map[string]any `json:"properties,omitempty"`
}

// Query asks for a part of the graph. Whatever it asks, a fixed number of statements answer it.
type Query struct {
	// IDs are looked up under every label of the schema. A step or decision among them comes with all
	// its links and the nodes at their other ends; a document with its attributes.
	IDs []string `json:"ids,omitempty"`
	// Processes are ids. Each comes with its group and its roles, and with its steps as if they were in IDs.
	Processes []string `json:"processes,omitempty"`
	// Directory asks for every group, process, role, document and rule, with only its id and its name,
	// and for the CONTAINS links.
	Directory bool `json:"directory,omitempty"`
}

// View is the answer to a Query, sorted, with each node and link once. Every document in it that was
// not asked for by Directory alone has its attributes.
type View struct {
	Nodes []Node `json:"nodes"`
	Links []Link `json:"links"`
}

// Reader answers queries.
type Reader func(Query) (*View, error)

// Writes is what one transaction does, in the order of these fields.
type Writes struct {
	// Unlink removes the links of this type between these ends that have this "label" property, or none.
	Unlink []Link
	// Delete removes nodes with their links.
	Delete []Ref
	// Put creates each node that is missing, and sets the properties given; nil removes one. The writer
	// sets "created" and "updated".
	Put []Node
	// Link creates each link that is missing, told apart as in Unlink, and sets the properties given.
	Link []Link
}

// Empty reports whether there is nothing to write.
func (w Writes) Empty() bool { return len(w.Unlink)+len(w.Delete)+len(w.Put)+len(w.Link) == 0 }
