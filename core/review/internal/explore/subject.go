package explore

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"boardwise/core/internal/lists"
	"boardwise/core/internal/prose"
)

// aboutTheReview matches the words of a topic that name the review's purpose and not the process.
var aboutTheReview = regexp.MustCompile(`(?i)\bhand(ed|ing)?[- ]?(over|off)\b|к передаче`)

// subject is what is looked for: the topic's words and the board's labels.
type subject struct {
	stemmer
	topic  []string
	labels []label
	byStem map[string][]int // indices into labels
}

// label stands for all the elements that are worded alike.
type label struct {
	text     string
	stems    []string
	elements []string
}

func newSubject(topic string, labels map[string]string) *subject {
	s := &subject{stemmer: stemmer{}, byStem: map[string][]int{}}
	s.topic = s.stems(aboutTheReview.ReplaceAllString(topic, " "))
	places := map[string]int{}
	for _, id := range slices.Sorted(maps.Keys(labels)) {
		stems := s.stems(labels[id])
		key := strings.Join(stems, " ")
		if at, ok := places[key]; ok {
			s.labels[at].elements = append(s.labels[at].elements, id)
		} else if len(stems) > 0 {
			places[key] = len(s.labels)
			for _, stem := range stems {
				s.byStem[stem] = append(s.byStem[stem], len(s.labels))
			}
			s.labels = append(s.labels, label{prose.OneLine(labels[id]), stems, []string{id}})
		}
	}
	return s
}

// named returns the labels that a passage speaks of. It has to have two thirds of a label's words, and the first
// of them, which is what tells "Approve the purchase order" from "Cancel the purchase order".
func (s *subject) named(stems []string) []int {
	var found []int
	for _, stem := range stems {
		for _, at := range s.byStem[stem] {
			if own := s.labels[at].stems; own[0] == stem && 3*len(lists.Common(own, stems)) >= 2*len(own) {
				found = append(found, at)
			}
		}
	}
	slices.SortStableFunc(found, func(a, b int) int { return len(s.labels[b].stems) - len(s.labels[a].stems) })
	return found
}

// onBoard counts the stems that some label has.
func (s *subject) onBoard(stems []string) int {
	count := 0
	for _, stem := range stems {
		if s.byStem[stem] != nil {
			count++
		}
	}
	return count
}
