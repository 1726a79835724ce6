package explore

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"boardwise/core/message"
)

const (
	mostQueries  = 3
	topicWords   = 4
	subjectWords = 3
)

var quoted = regexp.MustCompile(`"[^"]*("|$)|«[^»]*(»|$)|[“„][^”“]*([”“]|$)|(^|\s)['‘][^'’]*['’]`)

// Queries proposes up to three searches. They hold a few common words, and no quotation, name, number or address.
func Queries(topic string, subjects []string, lang message.Lang) []string {
	common := commonWords(aboutTheReview.ReplaceAllString(topic, " "), topicWords)
	about := strings.Join(common, " ")
	if about == "" {
		about = lang.Text("explore.query.anything", nil)
	}
	queries := []string{lang.Text("explore.query.practices", message.Args{"topic": about})}
	for _, subject := range subjects {
		own := slices.DeleteFunc(commonWords(subject, subjectWords), func(word string) bool { return slices.Contains(common, word) })
		if len(own) > 0 && len(queries) < mostQueries-1 {
			queries = append(queries, about+" "+strings.Join(own, " "))
		}
	}
	for _, key := range []string{"explore.query.pitfalls", "explore.query.alternatives"} {
		queries = append(queries, lang.Text(key, message.Args{"topic": about}))
	}
	return queries[:mostQueries]
}

// commonWords takes a capital for a name, unless it only opens the text.
func commonWords(text string, most int) []string {
	var found []string
	fields := strings.Fields(quoted.ReplaceAllString(text, " - "))
	for i, field := range fields {
		word := strings.Trim(field, ".,;:!?()")
		lower := strings.ToLower(word)
		plain := !strings.ContainsFunc(word, func(r rune) bool { return !unicode.IsLetter(r) && r != '-' })
		opens := i == 0 && len(words(word)) == 1 && word != strings.ToUpper(word) && (len(fields) == 1 || !isCapitalised(fields[1]))
		if plain && (word == lower || opens) && stem(lower) != "" && len(found) < most && !slices.Contains(found, lower) {
			found = append(found, lower)
		}
	}
	return found
}
