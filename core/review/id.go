package review

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"boardwise/core/review/internal/phrase"
)

const (
	idPrefix = "ANL-"
	maxSlug  = 40
)

func slug(topic string) string {
	letters := []rune(strings.Join(phrase.Split(strings.ToLower(topic)), "-"))
	return cmp.Or(strings.TrimRight(string(letters[:min(maxSlug, len(letters))]), "-"), "review")
}

// sessionID names a review's folder. A name that is taken gets the time, and then a number.
func sessionID(topic string, now time.Time, taken []string) string {
	id := idPrefix + now.Format("2006-01-02") + "-" + slug(topic)
	timed := id + now.Format("-150405")
	if slices.Contains(taken, id) {
		id = timed
	}
	for n := 2; slices.Contains(taken, id); n++ {
		id = fmt.Sprintf("%s-%d", timed, n)
	}
	return id
}

// validID reports whether an id is safe as the name of a folder.
func validID(id string) bool {
	return strings.HasPrefix(id, idPrefix) && !strings.ContainsFunc(id, func(r rune) bool { return r != '-' && !phrase.InWord(r) })
}
