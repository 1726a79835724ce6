package model

// Cursor is where the dialogue stands, and what it must remember. It is no part of the record.
type Cursor struct {
	Step  int    `json:"step"` // counts the answers, so that a prompt is answered once
	Stage string `json:"stage"`
	// Notices tell what the last answer did. They head the next prompt.
	Notices []string `json:"notices,omitempty"`
	// Broad says that a question of the topic named no dimension.
	Broad bool `json:"broad,omitempty"`
	// TopicIntents counts the intents that came with the topic. The rest are the analyst's own directions.
	TopicIntents int `json:"topic_intents"`
	// DepthGiven says that the depth came with the topic.
	DepthGiven bool `json:"depth_given,omitempty"`
	// Queue has the keys of the points that are still to be asked.
	Queue       []string     `json:"queue,omitempty"`
	Settlements []Settlement `json:"settlements,omitempty"`

	PressureWanted bool `json:"pressure_wanted,omitempty"`
	// Weakened has the ids of the findings that a pressure pass weakened.
	Weakened     []string `json:"weakened,omitempty"`
	Causal       bool     `json:"causal,omitempty"`        // an answer has given a cause
	NewDimension bool     `json:"new_dimension,omitempty"` // one was added after the scope was set
	StallSeen    int      `json:"stall_seen,omitempty"`    // the round whose stall was answered
	// First has the ids of the findings to be fixed first, and Rooted of those that share RootCause.
	First     []string `json:"first,omitempty"`
	Rooted    []string `json:"rooted,omitempty"`
	RootCause string   `json:"root_cause,omitempty"`

	// Accepted has the keys of what blocks the gate and was accepted as a risk.
	Accepted []string `json:"accepted,omitempty"`
	// Resolved has the ids of the intents whose disposition was chosen, and not worked out.
	Resolved []string `json:"resolved,omitempty"`
	// Verdicts are by the key of a recommendation, so they outlive its number.
	Verdicts map[string]Verdict `json:"verdicts,omitempty"`
}

// Settlement is the answer to a point. It holds while its elements are as they were when it was given.
type Settlement struct {
	Key       string     `json:"key"`
	Dimension Dimension  `json:"dimension"`
	Status    string     `json:"status"` // as of a finding
	Question  string     `json:"question"`
	Why       string     `json:"why,omitempty"`
	Statement string     `json:"statement"`
	Evidence  []Evidence `json:"evidence,omitempty"`
	Elements  []string   `json:"elements,omitempty"` // with those that its edit drew
	Automatic bool       `json:"automatic,omitempty"`
	// Prints are the fingerprints under which it holds: the first, and those after the review's later edits.
	Prints []string `json:"prints"`
	Edited bool     `json:"edited,omitempty"`
	// Unedited is the fingerprint that undoing its edit brings back.
	Unedited string `json:"unedited,omitempty"`
	// Cleared says that its edit removed the point, so the point's return means that the edit is lost.
	Cleared bool `json:"cleared,omitempty"`
	Expired bool `json:"expired,omitempty"`
}

// Verdict is the analyst's word on a recommendation.
type Verdict struct {
	Status    string `json:"status"`
	Text      string `json:"text,omitempty"`
	Automatic bool   `json:"automatic,omitempty"`
}
