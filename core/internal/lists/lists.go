// Package lists has the small operations on slices that the standard library lacks. None changes its arguments.
package lists

import "slices"

// First returns at most n items. Appending to them leaves the original alone.
func First[T any](items []T, n int) []T { return slices.Clip(items[:min(n, len(items))]) }

// Map returns what change makes of each item.
func Map[T, U any](items []T, change func(T) U) (all []U) {
	for _, item := range items {
		all = append(all, change(item))
	}
	return all
}

// Where returns the items that pass the test.
func Where[T any](items []T, test func(T) bool) (kept []T) {
	for _, item := range items {
		if test(item) {
			kept = append(kept, item)
		}
	}
	return kept
}

// Present drops the empty texts.
func Present(texts ...string) []string {
	return Where(texts, func(text string) bool { return text != "" })
}

// Unique keeps the first of each item.
func Unique[T comparable](items []T) []T {
	seen := map[T]bool{}
	return Where(items, func(item T) bool {
		fresh := !seen[item]
		seen[item] = true
		return fresh
	})
}

// Ahead returns the items with those that pass the test first, and otherwise in their order.
func Ahead[T any](items []T, test func(T) bool) []T {
	return append(Where(items, test), Where(items, func(item T) bool { return !test(item) })...)
}

// Common returns the items of a that b has too.
func Common[T comparable](a, b []T) []T {
	return Where(a, func(item T) bool { return slices.Contains(b, item) })
}

// Overlap reports whether the lists share an item.
func Overlap[T comparable](a, b []T) bool {
	return slices.ContainsFunc(a, func(item T) bool { return slices.Contains(b, item) })
}

// Set is true for each of the items.
func Set[T comparable](items []T) map[T]bool {
	set := make(map[T]bool, len(items))
	for _, item := range items {
		set[item] = true
	}
	return set
}

// OrEmpty never returns nil, so that an empty list is [] in JSON.
func OrEmpty[T any](items []T) []T {
	if items == nil {
		return []T{}
	}
	return items
}
