// Package readertest holds what the tests of every reader check.
package readertest

import (
	"errors"
	"reflect"
	"strings"
	"testing"
	"unicode/utf8"

	"boardwise/core/document"
	"boardwise/core/message"
)

// Check reads twice, and fails unless both give one refusal from the catalogue or one well-formed
// document, which it returns.
func Check(t *testing.T, read func() (*document.Document, error)) *document.Document {
	t.Helper()
	doc, err := read()
	if again, errAgain := read(); !reflect.DeepEqual(doc, again) || !reflect.DeepEqual(err, errAgain) {
		t.Fatalf("two readings differ:\n%+v, %v\n%+v, %v", doc, err, again, errAgain)
	}
	if err != nil {
		if _, known := errors.AsType[*message.Error](err); !known {
			t.Fatalf("the refusal is not from the catalogue: %v", err)
		}
		return nil
	}
	section := ""
	for _, b := range doc.Blocks {
		if fault := fault(b, section); fault != "" {
			t.Fatalf("%s: %#v", fault, b)
		}
		if b.Kind == document.Heading {
			section = strings.TrimSpace(b.Number + " " + b.Text)
		}
	}
	return doc
}

func fault(b document.Block, section string) string {
	switch ranked := b.Kind == document.Heading || b.Kind == document.Item; {
	case b.Section != section:
		return "the section is not the heading above"
	case ranked != (b.Level > 0):
		return "the level does not fit the kind"
	case (b.Kind == document.Table) != (len(b.Rows) > 0), (b.Kind == document.Table) != (b.Text == ""):
		return "the content does not fit the kind"
	case !clean(b.Text), !utf8.ValidString(b.Number):
		return "the text is not clean"
	}
	for _, row := range b.Rows {
		if len(row) != len(b.Rows[0]) || strings.Join(row, "") == "" {
			return "a row is ragged or empty"
		}
		for line := range strings.SplitSeq(strings.Join(row, "\n"), "\n") {
			if !clean(line) {
				return "a cell is not clean"
			}
		}
	}
	return ""
}

func clean(text string) bool {
	return utf8.ValidString(text) && text == strings.Join(strings.Fields(text), " ")
}
