package extract

import (
	"slices"
	"strings"

	"boardwise/core/document"
	"boardwise/core/extract/internal/refer"
	"boardwise/core/message"
)

// section marks, by index, the blocks that an extraction is limited to. Nil means the whole document.
type section []bool

// findSection marks the headings that have this number, else those that contain this text, and all under them.
func findSection(doc *document.Document, wanted string) (section, error) {
	key := headingKey(wanted)
	if key == "" {
		return nil, nil
	}
	for _, matches := range []func(document.Block) bool{
		func(b document.Block) bool { return headingKey(b.Number) == key },
		func(b document.Block) bool { return strings.Contains(headingKey(b.Number+" "+b.Text), key) },
	} {
		if found := under(doc.Blocks, matches); slices.Contains(found, true) {
			return found, nil
		}
	}
	var headings []string
	for _, b := range doc.Blocks {
		if b.Kind == document.Heading {
			headings = append(headings, strings.TrimSpace(b.Number+" "+b.Text))
		}
	}
	args := message.Args{"file": doc.Name, "section": wanted, "headings": strings.Join(headings, "; ")}
	if len(headings) == 0 {
		return nil, message.Fail("section.no-headings", args)
	}
	return nil, message.Fail("section.not-found", args)
}

// headingKey leaves out case, spacing and the dot or bracket that closes a number.
func headingKey(text string) string {
	words := strings.Fields(strings.ToLower(text))
	for i, word := range words {
		words[i] = strings.TrimRight(word, ".)")
	}
	return strings.Join(words, " ")
}

func under(blocks []document.Block, matches func(document.Block) bool) section {
	found := make(section, len(blocks))
	var open *document.Block
	for i, b := range blocks {
		if b.Kind == document.Heading {
			// Plain text may give "3" and "3.1" one rank.
			if open != nil && b.Level <= open.Level && !strings.HasPrefix(b.Number, open.Number+".") {
				open = nil
			}
			if open == nil && matches(b) {
				open = &blocks[i]
			}
		}
		found[i] = open != nil
	}
	return found
}

// limit drops the items from outside. It comes after references are resolved, so that their aliases count.
func (s section) limit(items []refer.Item, sentences []Sentence) []refer.Item {
	if s == nil {
		return items
	}
	return slices.DeleteFunc(items, func(item refer.Item) bool { return !s[sentences[item.Sentence].Block] })
}
