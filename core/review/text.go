package review

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"unicode"

	"boardwise/core/message"
	"boardwise/core/review/internal/model"
)

type args = message.Args

// say words the message "review.KEY" in the language that the review began in.
func (m *machine) say(key string, a args) string { return m.Lang.Text("review."+key, a) }

func (m *machine) word(key string) string { return m.say(key, nil) }

func (m *machine) dimensionName(d model.Dimension) string { return m.word("dimension." + string(d)) }

func (m *machine) quoted(text string) string {
	return m.Lang.Text("rule.labelled", args{"label": text})
}

// list gives the first few items, and counts the rest.
func (m *machine) list(items []string) string {
	const shown = 4
	list := strings.Join(first(items, shown), ", ")
	if len(items) > shown {
		return m.Lang.Text("rule.and-more", args{"list": list, "count": len(items) - shown})
	}
	return list
}

// few keeps the first lines, and counts the rest in one more.
func (m *machine) few(lines []string, shown int) []string {
	if len(lines) <= shown+1 {
		return lines
	}
	return append(first(lines, shown), m.say("more", args{"count": len(lines) - shown}))
}

func percent(share float64) int { return int(math.Round(share * 100)) }

func signedPercent(change float64) string {
	if percent(change) == 0 {
		return "±0%"
	}
	return fmt.Sprintf("%+d%%", percent(change))
}

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }

// sentence ends the analyst's words with a full stop, so that more can follow them.
func sentence(text string) string {
	if text == "" || strings.TrimRight(text, ".!?…") != text {
		return text
	}
	return text + "."
}

func inWord(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) || unicode.IsMark(r) }

func outOfWord(r rune) bool { return !inWord(r) }

func words(text string) []string {
	return strings.FieldsFunc(strings.ReplaceAll(strings.ToLower(text), "ё", "е"), outOfWord)
}

// first returns at most n items. Appending to them leaves the original alone.
func first[T any](items []T, n int) []T { return slices.Clip(items[:min(n, len(items))]) }

func each[T, U any](items []T, f func(T) U) (all []U) {
	for _, item := range items {
		all = append(all, f(item))
	}
	return all
}

func where[T any](items []T, keep func(T) bool) (kept []T) {
	for _, item := range items {
		if keep(item) {
			kept = append(kept, item)
		}
	}
	return kept
}

// present drops the empty texts.
func present(texts ...string) []string {
	return where(texts, func(text string) bool { return text != "" })
}

// unique keeps the first of each item.
func unique[T comparable](items []T) []T {
	seen := map[T]bool{}
	return where(items, func(item T) bool {
		fresh := !seen[item]
		seen[item] = true
		return fresh
	})
}

func overlap[T comparable](a, b []T) bool {
	return slices.ContainsFunc(a, func(item T) bool { return slices.Contains(b, item) })
}

// ahead returns the items with those that pass the test first, and otherwise in their order.
func ahead[T any](items []T, test func(T) bool) []T {
	return append(where(items, test), where(items, func(item T) bool { return !test(item) })...)
}

func orEmpty[T any](items []T) []T {
	if items == nil {
		return []T{}
	}
	return items
}
