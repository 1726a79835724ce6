package recognize

import "strings"

// The marks of data models and settings are matched by hand: regexp would be a tenth of the analysis module.

const (
	blanks      = " \t\n\f\r"
	smallLatin  = "abcdefghijklmnopqrstuvwxyz"
	identifiers = smallLatin + "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_"
)

var (
	fieldTypes = newWordSet("int integer string varchar uuid bool boolean datetime timestamp decimal float")
	visibility = phrases([]string{""}, []string{"-|+|#", "| "})
	relations  = phrases(
		[]string{"*|has|has many|has one|has a|is a|belongs to|extends|implements"},
		[]string{"0|1|n|m|*", "| ", "..|:|-|to", "| ", "1|n|m|*"},
		[]string{"one|many", " |-", "to", " |-", "one|many"},
	)
)

// phrases spells out each pattern: a row of parts, each with its alternatives between bars.
func phrases(patterns ...[]string) wordSet {
	set := wordSet{}
	var spell func(start string, parts []string)
	spell = func(start string, parts []string) {
		if len(parts) == 0 {
			set[start] = true
			return
		}
		for alternative := range strings.SplitSeq(parts[0], "|") {
			spell(start+alternative, parts[1:])
		}
	}
	for _, parts := range patterns {
		spell("", parts)
	}
	return set
}

// isRelation reports whether an arrow's label is a data model's, such as "1..n" or "belongs to".
func isRelation(label string) bool { return relations[strings.ToLower(label)] }

// listsFields reports whether a label is a record's fields or a listing of settings.
func listsFields(label string) bool {
	lines, settings := strings.Count(label, "\n"), 0
	if lines >= bodyLines {
		for line := range strings.Lines(label) {
			settings += count(isSetting(line))
		}
	}
	return 3*settings > 2*lines || fieldMarks(label) > 1
}

// isSetting reports whether a line opens with a key and a colon, as in YAML or JSON.
func isSetting(line string) bool {
	key := strings.TrimPrefix(strings.TrimLeft(line, blanks+"-"), `"`)
	after := strings.TrimPrefix(strings.TrimLeft(key, identifiers+"./-"), `"`)
	return strings.HasPrefix(after, ":") && strings.IndexByte(smallLatin, key[0]) >= 0
}

// fieldMarks counts the ids that open a line, the marks of keys, and the names of types.
func fieldMarks(label string) (marks int) {
	for start, end := 0, 0; end < len(label); start = end + 1 {
		for end = start; end < len(label) && isInIdentifier(label[end]); {
			end++
		}
		if end > start {
			marks += count(marksField(label[:start], strings.ToLower(label[start:end])))
		}
	}
	return marks
}

func isInIdentifier(c byte) bool {
	return c >= 'a' && c <= 'z' || c >= 'A' && c <= 'Z' || c >= '0' && c <= '9' || c == '_'
}

func marksField(before, word string) bool {
	switch {
	case word == "id" || strings.HasSuffix(word, "_id"):
		earlier := strings.TrimRight(before, " \t\f\r-+#")
		return (earlier == "" || strings.HasSuffix(earlier, "\n")) && visibility[strings.TrimLeft(before[len(earlier):], blanks)]
	case word == "pk" || word == "fk":
		return true
	}
	return fieldTypes[word] && before != "" && strings.IndexByte(blanks+":", before[len(before)-1]) >= 0
}
