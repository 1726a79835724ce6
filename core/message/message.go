// Package message holds every sentence shown to people, in one English and one Russian catalogue.
//
// A catalogue is a folder of JSON files, one for each area of the product, and the page reads the same
// files. An entry is a string with {placeholders}, or an object of plural forms chosen by {count}.
package message

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
)

// Lang is a language that the product speaks. Anything but Russian means English.
type Lang string

// The languages of the catalogues.
const (
	English Lang = "en"
	Russian Lang = "ru"
)

// Args fills a message's placeholders.
type Args map[string]any

// forms maps a plural category to its wording. A plain message has only "other".
type forms map[string]string

func (f *forms) UnmarshalJSON(data []byte) error {
	var plain string
	if json.Unmarshal(data, &plain) == nil {
		*f = forms{"other": plain}
		return nil
	}
	return json.Unmarshal(data, (*map[string]string)(f))
}

// Text words the message with this key. Arguments that are errors are worded in the same language.
func (l Lang) Text(key string, args Args) string {
	entry, ok := l.find(key)
	if !ok {
		return key
	}
	wording := entry["other"]
	if count, ok := args["count"].(int); ok {
		if form, ok := entry[l.pluralCategory(count)]; ok {
			wording = form
		}
	}
	return l.fill(wording, args)
}

// fill makes one pass, so braces inside a label are never taken for a placeholder.
func (l Lang) fill(wording string, args Args) string {
	var out strings.Builder
	for {
		before, rest, _ := strings.Cut(wording, "{")
		name, after, closed := strings.Cut(rest, "}")
		if !closed {
			return out.String() + wording
		}
		out.WriteString(before)
		switch value := args[name].(type) {
		case nil:
			out.WriteString("{" + name + "}")
		case string:
			out.WriteString(value)
		case error:
			out.WriteString(l.Explain(value))
		default:
			fmt.Fprint(&out, value)
		}
		wording = after
	}
}

func (l Lang) pluralCategory(count int) string {
	last, lastTwo := count%10, count%100
	switch {
	case l != Russian && count == 1:
		return "one"
	case l != Russian:
		return "other"
	case last == 1 && lastTwo != 11:
		return "one"
	case last >= 2 && last <= 4 && (lastTwo < 12 || lastTwo > 14):
		return "few"
	default:
		return "many"
	}
}

// Error is a failure that people will read. Its key is also a stable code for programs.
type Error struct {
	Key  string
	Args Args
}

// Fail returns the error with this catalogue key.
func Fail(key string, args Args) error { return &Error{Key: key, Args: args} }

func (e *Error) Error() string { return English.Text(e.Key, e.Args) }

// Explain words an error in this language, if it came from the catalogue or is a common one of the system.
func (l Lang) Explain(err error) string {
	if known, ok := errors.AsType[*Error](err); ok {
		return l.Text(known.Key, known.Args)
	}
	return l.systemCause(err.Error())
}
