package marker

import (
	"strings"
	"testing"
	"unicode/utf8"
)

func FuzzParse(f *testing.F) {
	for _, seed := range []string{"3.2.1 Sign", "(iv) wait", "Step 3 - Go", "Шаг № 3а. Отказать", "- [x] done", "§ 4", "б) карту", "12.03.2025 is"} {
		f.Add(seed, "3.2 Ask")
	}
	f.Fuzz(func(t *testing.T, line, before string) {
		m, rest, ok := Parse(line)
		switch {
		case !ok && rest != line:
			t.Fatalf("a line with no marker became %q", rest)
		case ok && (len(rest) >= len(line) || !strings.Contains(line, rest) || !strings.Contains(line, m.Number)):
			t.Fatalf("%+v and %q are not parts of the line", m, rest)
		case utf8.ValidString(line) && (!utf8.ValidString(rest) || !utf8.ValidString(m.Number)):
			t.Fatalf("a character was cut: %+v, %q", m, rest)
		}
		other := Label(before)
		if m.Follows(m) || m.Under(m) || m.Under(other) && other.Under(m) || m.Style() == "" {
			t.Fatalf("%+v and %+v are not ordered", m, other)
		}
	})
}
