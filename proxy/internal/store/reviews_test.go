package store

import (
	"os"
	"path/filepath"
	"strconv"
	"sync"
	"sync/atomic"
	"testing"

	"boardwise/core/review"
)

const reviewID = "ANL-2026-03-19-закупка"

func turnFiles(text string) []review.File {
	return []review.File{{Path: "discussion.md", Content: text}, {Path: "issues/01.md", Content: text}, {Path: stateFile, Content: text}}
}

func TestOneOfSeveralAnswersToAPromptIsSaved(t *testing.T) {
	root := t.TempDir()
	first, err := ReviewsOf(root).Save(reviewID, turnFiles("start"), "")
	if err != nil {
		t.Fatal(err)
	}
	var writers sync.WaitGroup
	var saved atomic.Int32
	for i := range 6 {
		writers.Go(func() {
			if _, err := ReviewsOf(root).Save(reviewID, turnFiles(strconv.Itoa(i)), first); err == nil {
				saved.Add(1)
			} else if !Is(err, ReviewConflict) {
				t.Error(err)
			}
		})
	}
	writers.Wait()
	state, _, _ := ReviewsOf(root).State(reviewID)
	record, err := ReviewsOf(root).ReadFile(reviewID, "discussion.md")
	if err != nil || saved.Load() != 1 || state != string(record) {
		t.Errorf("%d saved, with the state %q and the record %q: %v", saved.Load(), state, record, err)
	}
}

func TestAReviewStaysInItsFolder(t *testing.T) {
	reviews := ReviewsOf(t.TempDir())
	version, err := reviews.Save(reviewID, turnFiles("start"), "")
	if err != nil {
		t.Fatal(err)
	}
	elsewhere := t.TempDir()
	if err := os.Symlink(elsewhere, filepath.Join(reviews.Path(reviewID), "link")); err != nil {
		t.Skip(err)
	}
	for path, want := range map[string]string{
		"../x.md": BadReviewPath, "/x.md": BadReviewPath, `a\b.md`: BadReviewPath, "": BadReviewPath, "link/x.md": LinkOutside, stateFile: StateNotLast,
	} {
		if _, err := reviews.Save(reviewID, []review.File{{Path: path}, {Path: stateFile, Content: "next"}}, version); !Is(err, want) {
			t.Errorf("%q: %v, want %s", path, err, want)
		}
	}
	if _, err := reviews.Save("ANL-a/../b", turnFiles("next"), ""); !Is(err, BadReviewID) {
		t.Error(err)
	}
	written, _ := os.ReadDir(elsewhere)
	if state, _, _ := reviews.State(reviewID); state != "start" || len(written) > 0 {
		t.Errorf("the state moved on to %q, or %v was written", state, written)
	}
}
