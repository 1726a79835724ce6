package recognize

import (
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"
)

func TestTheMarksOfRecordsAreWhatTheirPatternsSay(t *testing.T) {
	relation := regexp.MustCompile(`(?i)^(\*|[01nm*] ?(\.\.|:|-|to) ?[1nm*]|(one|many)[ -]to[ -](one|many)|has( many| one| a)?|is a|belongs to|extends|implements)$`)
	setting := regexp.MustCompile(`^[\s-]*"?[a-z][\w./-]*"?:`)
	field := regexp.MustCompile(`(?im)^\s*([-+#] ?)?(\w*_id|id)\b|\b(pk|fk)\b|[\s:](int|integer|string|varchar|uuid|bool|boolean|datetime|timestamp|decimal|float)\b`)
	pieces := strings.Split(" | | |\n|\t|-|+|#|:|:|\"|.|..|/|*|0|1|N|to|One|many|has|a|id|ID|_id|user|PK|fk|int|String|я", "|")
	random := rand.New(rand.NewPCG(1, 2))
	for range 20_000 {
		var built strings.Builder
		for range random.IntN(9) {
			built.WriteString(pieces[random.IntN(len(pieces))])
		}
		label := built.String()
		if isRelation(label) != relation.MatchString(label) || isSetting(label) != setting.MatchString(label) ||
			fieldMarks(label) != len(field.FindAllString(label, -1)) {
			t.Fatalf("%q: relation %t, setting %t, %d field marks", label, isRelation(label), isSetting(label), fieldMarks(label))
		}
	}
}
