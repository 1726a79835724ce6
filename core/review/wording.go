package review

import (
	"fmt"
	"math"
	"strings"

	"boardwise/core/internal/lists"
	"boardwise/core/internal/prose"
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

// few keeps the first lines, and counts the rest in one more.
func (m *machine) few(lines []string, shown int) []string {
	if len(lines) <= shown+1 {
		return lines
	}
	return append(lists.First(lines, shown), m.say("more", args{"count": len(lines) - shown}))
}

func percent(share float64) int { return int(math.Round(share * 100)) }

func signedPercent(change float64) string {
	if percent(change) == 0 {
		return "±0%"
	}
	return fmt.Sprintf("%+d%%", percent(change))
}

// sentence ends the analyst's words with a full stop, so that more can follow them.
func sentence(text string) string {
	if text == "" || strings.TrimRight(text, ".!?…") != text {
		return text
	}
	return text + "."
}

func (m *machine) list(items []string) string { return prose.Few(items, m.Lang) }
