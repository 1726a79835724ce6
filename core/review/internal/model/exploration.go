package model

// Exploration is what the project's files say on the topic. But for Mentions, it is exploration-codebase.json.
type Exploration struct {
	ProjectType   string         `json:"project_type"` // go, node, python...; else documents or unknown
	RelevantFiles []RelevantFile `json:"relevant_files"`
	// Patterns tell how things are usually done, Constraints what must hold, and IntegrationPoints where
	// data passes to another system.
	Patterns          []Note `json:"patterns"`
	Constraints       []Note `json:"constraints"`
	IntegrationPoints []Note `json:"integration_points"`
	KeyFindings       []Note `json:"key_findings"`
	// Mentions has, by element id, the lines that speak of it, best first. It is nil if no file was read.
	Mentions map[string][]Evidence `json:"mentions,omitzero"`
	Metadata ExplorationMetadata   `json:"_metadata"`
	Budget   *Budget               `json:"_budget,omitempty"`
}

// RelevantFile is a file that bears on the topic or on the board.
type RelevantFile struct {
	Path       string      `json:"path"`
	Relevance  string      `json:"relevance"` // high, medium or low
	Summary    string      `json:"summary"`
	Dimensions []Dimension `json:"dimensions"`
}

// Note is a passage quoted from a file, a reference document or a search result.
type Note struct {
	Text     string   `json:"text"` // to be shown as it is: it has the quotation and its place
	Evidence Evidence `json:"evidence"`
	// Dimensions are those that its words touch.
	Dimensions []Dimension `json:"dimensions,omitempty"`
}

// ExplorationMetadata says what was searched.
type ExplorationMetadata struct {
	Topic     string   `json:"topic"`
	FilesRead int      `json:"files_read"`
	Notes     []string `json:"notes,omitempty"` // sentences on what was missing
}

// Budget says that only the best of the relevant files are listed.
type Budget struct {
	Found int `json:"found"`
	Kept  int `json:"kept"`
}

// Research is research.json: what references and searches say on the topic, over all rounds.
type Research struct {
	Findings      []Note `json:"findings"`
	BestPractices []Note `json:"best_practices"`
	Alternatives  []Note `json:"alternatives"`
	Pitfalls      []Note `json:"pitfalls"`
	// Gaps are what a reference asks for and the board lacks.
	Gaps     []Note           `json:"codebase_gaps"`
	Sources  []ResearchSource `json:"sources"`
	Metadata ResearchMetadata `json:"_metadata"`
}

// ResearchSource is a document or a web page that research drew on.
type ResearchSource struct {
	Kind  string `json:"kind"` // reference or web
	Title string `json:"title"`
	URL   string `json:"url,omitempty"`
	Query string `json:"query,omitempty"`
}

// ResearchMetadata says what was asked.
type ResearchMetadata struct {
	Topic   string   `json:"topic"`
	Rounds  int      `json:"rounds"`
	Queries []string `json:"queries,omitempty"`
	// Notes are sentences on the sources that were missing, or gave nothing.
	Notes []string `json:"notes,omitempty"`
}
