// Package project reads the text files of the analyst's project, and never its secrets.
package project

import (
	"bytes"
	"cmp"
	"io"
	"os"
	"slices"
	"strings"
	"unicode/utf8"

	"boardwise/core/message"
	"boardwise/core/review"
)

// The limits keep what the page has to take in and search to about a second's work.
const (
	fileLimit  = 256 << 10
	totalLimit = 3 << 20
	countLimit = 2000
)

// Root is git's top level, else the working directory.
func Root() string {
	directory, err := os.Getwd()
	if err != nil {
		return "."
	}
	return topLevel(directory)
}

// Read returns the specs and the files that git tracks, or those found by a walk where git cannot tell.
// When they do not all fit, specs and documents come before code.
func Read(root string) (*review.Project, error) {
	folder, err := os.OpenRoot(root)
	if err != nil {
		return nil, message.Fail("explore.unreadable", message.Args{"folder": root, "cause": err})
	}
	defer folder.Close()

	paths := slices.DeleteFunc(list(root, folder.FS()), func(path string) bool { return rank(path) == unwanted })
	slices.SortFunc(paths, func(a, b string) int {
		return cmp.Or(cmp.Compare(rank(a), rank(b)), cmp.Compare(strings.Count(a, "/"), strings.Count(b, "/")), cmp.Compare(a, b))
	})
	project := &review.Project{Files: []review.File{}}
	room := int64(totalLimit)
	for _, path := range slices.Compact(paths) {
		// A link is not followed even inside the root: a harmless name could stand for a secret.
		info, err := folder.Lstat(path)
		if err != nil || !info.Mode().IsRegular() {
			continue
		}
		if info.Size() > min(fileLimit, room) || len(project.Files) == countLimit {
			project.Skipped++
			continue
		}
		if text, ok := readText(folder, path); ok {
			project.Files = append(project.Files, review.File{Path: path, Content: withoutCredentials(text)})
			room -= info.Size()
		}
	}
	return project, nil
}

func readText(folder *os.Root, path string) (string, bool) {
	file, err := folder.Open(path)
	if err != nil {
		return "", false
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, fileLimit))
	if err != nil || bytes.IndexByte(data, 0) >= 0 || !utf8.Valid(data) || isBoard(data) {
		return "", false
	}
	return strings.TrimPrefix(string(data), "\ufeff"), true
}
