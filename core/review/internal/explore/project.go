// Package explore finds what a project's files, reference documents and search results say on a topic.
package explore

import (
	"boardwise/core/document"
	"boardwise/core/message"
	"boardwise/core/review/internal/model"
)

// Project reads files for the topic and for labels, which are by element id. It never returns nil.
func Project(files []model.File, topic string, labels map[string]string, dimensions []model.Dimension, lang message.Lang) *model.Exploration {
	return &model.Exploration{}
}

// Queries proposes up to three searches.
func Queries(topic string, subjects []string, lang message.Lang) []string { return nil }

// Research adds a round to previous, which may be nil and is not changed.
func Research(previous *model.Research, references []*document.Document, searches []model.Search, topic string, labels map[string]string, lang message.Lang) *model.Research {
	return &model.Research{}
}
