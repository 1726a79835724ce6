package explore

import (
	"slices"
	"strings"

	"boardwise/core/document"
	"boardwise/core/internal/lists"
	"boardwise/core/message"
	"boardwise/core/review/internal/model"
)

func (q inquiry) readReference(reference *document.Document) {
	addOnce(&q.Sources, model.ResearchSource{Kind: "reference", Title: reference.Name})
	onTopic := func(text string) bool { return len(lists.Common(q.topic, q.stems(text))) > 0 }
	titled := onTopic(reference.Name) || (len(reference.Blocks) > 0 && onTopic(reference.Blocks[0].Text))
	var passages []passage
	for _, block := range reference.Blocks {
		evidence := model.Evidence{Kind: "clause", Where: q.place(reference.Name, block)}
		for _, text := range statements(block) {
			passages = append(passages, q.weigh(text, titled || onTopic(block.Section), evidence))
		}
	}
	passages = slices.DeleteFunc(passages, func(p passage) bool { return p.score == 0 })
	if len(passages) == 0 {
		q.remark("explore.reference-silent", message.Args{"file": reference.Name})
	}
	q.file(passages, true)
}

// statements are a block's sentences, or a table's rows.
func statements(block document.Block) []string {
	if block.Kind == document.Heading {
		return nil
	}
	found := sentences(block.Text)
	for _, row := range block.Rows {
		found = append(found, strings.Join(row, " | "))
	}
	return slices.DeleteFunc(found, func(text string) bool { return len(text) > longestPassage })
}

func (q inquiry) place(file string, block document.Block) string {
	switch {
	case block.Number != "":
		return q.lang.Text("explore.place.clause", message.Args{"file": file, "clause": block.Number})
	case block.Page > 0:
		return q.lang.Text("explore.place.page", message.Args{"file": file, "page": block.Page})
	case block.Section != "":
		return q.lang.Text("explore.place.section", message.Args{"file": file, "section": block.Section})
	}
	return file
}
