// Package explore finds what a project's files, reference documents and search results say on a topic.
package explore

import (
	"cmp"
	"path"
	"slices"
	"strings"
	"unicode"

	"boardwise/core/message"
	"boardwise/core/review/internal/model"
)

const (
	fileBudget   = 30
	mostNotes    = 8 // of each kind
	notesPerFile = 3
	mostMentions = 3
)

// Project reads files for the topic and for labels, which are by element id. It never returns nil.
func Project(files []model.File, topic string, labels map[string]string, dimensions []model.Dimension, lang message.Lang) *model.Exploration {
	s := newSubject(topic, labels)
	found := &model.Exploration{
		ProjectType:   projectType(files),
		RelevantFiles: []model.RelevantFile{},
		Metadata:      model.ExplorationMetadata{Topic: topic, FilesRead: len(files)},
	}
	relevant := s.relevantFiles(files)
	if len(files) == 0 {
		found.Metadata.Notes = []string{lang.Text("explore.no-files", nil)}
	} else {
		found.Mentions = s.mentions(relevant)
		if len(relevant) == 0 {
			found.Metadata.Notes = []string{lang.Text("explore.nothing-relevant", message.Args{"count": len(files)})}
		}
	}
	if len(relevant) > fileBudget {
		found.Budget = &model.Budget{Found: len(relevant), Kept: fileBudget}
		relevant = relevant[:fileBudget]
	}
	for _, file := range relevant {
		found.RelevantFiles = append(found.RelevantFiles, s.describe(file, relevant[0].score, dimensions, lang))
	}
	sortLines(found, relevant, lang)
	return found
}

func (s *subject) relevantFiles(files []model.File) []scanned {
	var relevant []scanned
	for _, file := range files {
		if one := s.scan(file); len(one.lines) > 0 {
			relevant = append(relevant, one)
		}
	}
	slices.SortFunc(relevant, func(a, b scanned) int { return cmp.Or(cmp.Compare(b.score, a.score), cmp.Compare(a.path, b.path)) })
	return relevant
}

// mentions takes one line from each file, so that a spec does not crowd out the code.
func (s *subject) mentions(files []scanned) map[string][]model.Evidence {
	mentions := map[string][]model.Evidence{}
	for _, file := range files {
		seen := map[int]bool{}
		for _, line := range file.lines {
			for _, at := range line.labels {
				for _, id := range s.labels[at].elements {
					if !seen[at] && len(mentions[id]) < mostMentions {
						evidence := line.evidence
						evidence.Element = id
						mentions[id] = append(mentions[id], evidence)
					}
				}
				seen[at] = true
			}
		}
	}
	return mentions
}

func (s *subject) describe(file scanned, best int, dimensions []model.Dimension, lang message.Lang) model.RelevantFile {
	relevance := "low"
	switch {
	case 3*file.score >= 2*best && file.score >= 2*labelWorth:
		relevance = "high"
	case 3*file.score >= best:
		relevance = "medium"
	}
	line := file.lines[0]
	key, args := "explore.summary", message.Args{"count": len(file.lines), "where": line.evidence.Where, "quote": line.evidence.Quote}
	if len(line.labels) > 0 {
		key, args["label"] = "explore.summary-label", s.labels[line.labels[0]].text
	}
	touched := []model.Dimension{}
	for _, dimension := range dimensions {
		if slices.ContainsFunc(file.lines, func(p passage) bool { return p.wording.Has(dimensionCues[dimension]) }) {
			touched = append(touched, dimension)
		}
	}
	return model.RelevantFile{Path: file.path, Relevance: relevance, Summary: lang.Text(key, args), Dimensions: touched}
}

// sortLines files each line under one heading. The best line of a file is a key finding whatever else it is.
func sortLines(found *model.Exploration, files []scanned, lang message.Lang) {
	var doubts, leads, constraints, integrations, patterns []passage
	for _, file := range files {
		leads = append(leads, file.lines[0])
		taken := map[*[]passage]int{}
		for _, line := range file.lines {
			var kind *[]passage
			switch w := line.wording; {
			case line.heading():
				continue
			case w.Has(doubt):
				kind = &doubts
			case w.Has(duty), w.Has(ban), w.Has(bound), comparesWithNumber(line.evidence.Quote):
				kind = &constraints
			case w.Has(exchange), strings.Contains(line.evidence.Quote, "1С"):
				kind = &integrations
			case w.Has(habit):
				kind = &patterns
			default:
				continue
			}
			if taken[kind]++; taken[kind] <= notesPerFile {
				*kind = append(*kind, line)
			}
		}
	}
	found.KeyFindings = notes(append(doubts[:min(len(doubts), mostNotes/2)], leads...), lang)
	found.Constraints = notes(constraints, lang)
	found.IntegrationPoints = notes(integrations, lang)
	found.Patterns = notes(patterns, lang)
}

func notes(passages []passage, lang message.Lang) []model.Note {
	found := []model.Note{}
	for _, p := range passages {
		if len(found) < mostNotes && !quotes(found, p.evidence.Quote) {
			found = append(found, p.note("explore.quote", lang))
		}
	}
	return found
}

func quotes(notes []model.Note, quote string) bool {
	return slices.ContainsFunc(notes, func(n model.Note) bool { return n.Evidence.Quote == quote })
}

// comparesWithNumber finds a threshold such as "amount > 5000", but not a test for emptiness.
func comparesWithNumber(line string) bool {
	at := strings.IndexAny(line, "<>")
	if at < 0 {
		return false
	}
	rest := strings.TrimLeft(line[at+1:], "= ")
	return len(rest)-len(strings.TrimLeftFunc(rest, unicode.IsDigit)) > 1
}

var projectMarkers = map[string]string{
	"go.mod": "go", "package.json": "node", "pyproject.toml": "python", "requirements.txt": "python", "setup.py": "python",
	"cargo.toml": "rust", "pom.xml": "java", "build.gradle": "java", "build.gradle.kts": "java", "composer.json": "php",
	"gemfile": "ruby", ".csproj": "dotnet", ".sln": "dotnet", ".bsl": "1c",
}

// projectType goes by the marker nearest to the root. A package.json often only serves another language's page.
func projectType(files []model.File) string {
	kind, nearest := "unknown", -1
	for _, file := range files {
		name := strings.ToLower(path.Base(file.Path))
		marked := cmp.Or(projectMarkers[name], projectMarkers[path.Ext(name)])
		depth := strings.Count(file.Path, "/")
		switch {
		case marked != "" && (nearest < 0 || depth < nearest || (depth == nearest && kind == "node")):
			kind, nearest = marked, depth
		case nearest < 0 && isProse(file.Path):
			kind = "documents"
		}
	}
	return kind
}
