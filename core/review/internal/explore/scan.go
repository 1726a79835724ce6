package explore

import (
	"path"
	"slices"
	"strconv"
	"strings"

	"boardwise/core/internal/lists"
	"boardwise/core/review/internal/model"
	"boardwise/core/review/internal/phrase"
)

// labelWorth is what naming a step adds to a score, where a word of the topic adds 2.
const labelWorth = 4

var (
	proseTypes = lists.Set(strings.Fields(".md .markdown .txt .rst .adoc .org .feature"))
	// keywords are the words of all code, which would make every file bear on returns or on imports.
	keywords = stemmer{}.stems("return import export package public private class function string error default case type value возврат")
)

func isProse(file string) bool { return proseTypes[strings.ToLower(path.Ext(file))] }

// scanned is a file with the lines that bear on the subject, best first.
type scanned struct {
	path  string
	lines []passage
	score int
}

// scan scores a file by how much of the subject it covers, so that repeating one word earns little.
func (s *subject) scan(file model.File) scanned {
	result := scanned{path: file.Path}
	inName := len(lists.Common(s.topic, s.stems(strings.TrimSuffix(file.Path, path.Ext(file.Path)))))
	prose := isProse(file.Path)
	topic := s.topic
	if !prose {
		topic = slices.DeleteFunc(slices.Clone(topic), func(stem string) bool { return slices.Contains(keywords, stem) })
	}
	// Under a name or a heading on the topic, a rule bears on it without repeating its words.
	underTopic, titled := inName > 0, inName > 0
	covered, named := map[string]bool{}, map[int]bool{}
	for _, unit := range units(file.Content, prose) {
		stems := s.stems(unit.text)
		line := passage{stems: stems, labels: s.named(stems)}
		onTopic := len(lists.Common(topic, stems))
		isTitle := prose && strings.HasPrefix(unit.text, "#")
		if isTitle {
			titled = titled || (onTopic > 0 && strings.HasPrefix(unit.text, "# "))
			underTopic = titled || onTopic > 0
		}
		line.score = 2*onTopic + s.worth(line.labels)
		if line.score == 0 && !underTopic {
			continue
		}
		line.wording = wordingOf(unit.text)
		if states(line.wording) || comparesWithNumber(unit.text) || (line.score == 0 && line.wording.Has(exchange)) {
			line.score += 2
		}
		if line.score < 2 && len(line.labels) == 0 {
			continue
		}
		if !line.heading() && !isTitle {
			line.score += labelWorth
		}
		line.evidence = model.Evidence{Kind: "file", Where: file.Path + ":" + strconv.Itoa(unit.line), Quote: quotation(unit.text)}
		result.lines = append(result.lines, line)
		for _, stem := range topic {
			if slices.Contains(stems, stem) {
				covered[stem] = true
			}
		}
		for _, at := range line.labels {
			if !named[at] {
				named[at] = true
				result.score += s.worth([]int{at})
			}
		}
	}
	// One word out of a long topic is chance.
	if len(named) == 0 && 3*max(len(covered), inName) < min(len(s.topic), 6) {
		return scanned{}
	}
	bestFirst(result.lines)
	result.score += 2*len(covered) + labelWorth*inName + min(len(result.lines), labelWorth)
	if prose {
		result.score += result.score / 2
	}
	if strings.HasPrefix(file.Path, ".workflow/specs/") {
		result.score += labelWorth
	}
	return result
}

// worth counts little for a label of one word, which may be met by chance.
func (s *subject) worth(labels []int) int {
	sum := 0
	for _, at := range labels {
		if len(s.labels[at].stems) > 1 {
			sum += labelWorth
		} else {
			sum++
		}
	}
	return sum
}

func states(w phrase.Text) bool { return w.Has(duty) || w.Has(ban) || w.Has(bound) || w.Has(doubt) }

// heading reports a passage too short to say anything, as a title or a package's name is.
func (p passage) heading() bool { return len(p.stems) < 3 }

// unit is a line of code or a sentence of prose, with the line where it starts.
type unit struct {
	line int
	text string
}

// units joins prose that is wrapped, so that a quotation is a whole sentence.
func units(content string, prose bool) []unit {
	var found []unit
	open := false
	number := 0
	for line := range strings.Lines(content) {
		number++
		line = strings.TrimSpace(line)
		if line == "" || len(line) > longestPassage {
			open = false
			continue
		}
		if !prose {
			found = append(found, unit{number, line})
			continue
		}
		for i, sentence := range sentences(line) {
			if last := len(found) - 1; i == 0 && open && continues(sentence) && len(found[last].text) < longestPassage {
				found[last].text += " " + sentence
			} else {
				found = append(found, unit{number, sentence})
			}
		}
		open = line[0] != '#' && !strings.ContainsAny(line[len(line)-1:], ".!?:;|`")
	}
	return found
}
