package model

// Confidence is how far the review can be trusted, from 0 to 1.
type Confidence struct {
	Dimensions map[Dimension]Score `json:"dimensions"`
	Overall    float64             `json:"overall"`
	Weakest    Dimension           `json:"weakest"`
	History    []float64           `json:"history"` // Overall at the baseline and after each round
}

// Score is the confidence in one dimension, with the counts that it comes from.
type Score struct {
	Score   float64          `json:"score"`
	Factors map[string]Share `json:"factors"`
}
