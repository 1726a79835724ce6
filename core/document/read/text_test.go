package read_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

func TestText(t *testing.T) {
	const table = `t [["Who" "What"] ["Clerk" "Files the form"] ["Chief" "Signs"]]`
	for _, c := range []struct{ name, source, want string }{
		{"markers", "Step 1: Ask.\n(a) by post;\n(i) fast;\n(ii) slow;\n(b) by hand.\nStep 2 - Wait.\n• quietly",
			"i1 [1] Ask.\ni2 [a] by post;\ni3 [i] fast;\ni3 [ii] slow;\ni2 [b] by hand.\ni1 [2] Wait.\ni2 [] quietly"},
		{"russian markers", "Шаг 3. Принять.\n3а. Отказать.\n3а1. Известить.\nШаг 4. Выдать:\nа) ключ;\nб) карту.",
			"i1 [3] Принять.\ni2 [3а] Отказать.\ni3 [3а1] Известить.\ni1 [4] Выдать:\ni2 [а] ключ;\ni2 [б] карту."},
		{"not markers", "A. Smith signs.\n\n12.03.2025 is the date.\n\n2.5 days pass.\n\n3 Copies are kept.\n\nг. Тверь, склад.",
			"p A. Smith signs.\np 12.03.2025 is the date.\np 2.5 days pass.\np 3 Copies are kept.\np г. Тверь, склад."},
		{"bare numbers", "1 Scope\n1.1 All loans.\n2 Terms\n2.1 A week.", "h1 [1] Scope\ni2 [1.1] All loans.\nh1 [2] Terms\ni2 [2.1] A week."},
		{"terse steps", "1. Open the door\n2. Light the lamp\n\nThat is all.", "i1 [1] Open the door\ni1 [2] Light the lamp\np That is all."},
		{"sentence a line", "The clerk opens the post every morning.\nThe chief signs it.", "p The clerk opens the post every morning.\np The chief signs it."},
		{"no full stops", "Clerk opens the post\nChief signs it", "p Clerk opens the post\np Chief signs it"},
		{"wrapped number", "1. If the form is wrong, go back to step\n2. Otherwise the clerk files it.\n2. The chief signs.",
			"i1 [1] If the form is wrong, go back to step 2. Otherwise the clerk files it.\ni1 [2] The chief signs."},
		{"tabbed list", "1.\tAsk.\n2.\tWait.", "i1 [1] Ask.\ni1 [2] Wait."},
		{"tabs", "Who\tWhat\nClerk\tFiles the form\nChief\tSigns", table},
		{"aligned", "Who    What\n-----  ----\nClerk  Files the\n       form\nChief  Signs", table},
		{"spaced list", "1.  Ask.\n2.  Wait.\n3.  Go.", "i1 [1] Ask.\ni1 [2] Wait.\ni1 [3] Go."},
		{"one bold step.md", "1. **Ask**\n   Do it by post.\n2. Wait.", "i1 [1] Ask\np Do it by post.\ni1 [2] Wait."},
		{"step above its text", "A. Ask.\nB. Wait.\n\nStep 1\nGo.", "i1 [A] Ask.\ni1 [B] Wait.\ni1 [1] Go."},
		{"pipes", "Who | What\nClerk | Files the form\nChief | Signs", table},
		{"grid", "+---+---+\n| Who | What |\n+===+===+\n| Clerk | Files the |\n| | form |\n+---+---+\n| Chief | Signs |\n+---+---+", table},
		{"table.md", "| Who | What |\n|---|---|\n| **Clerk** | Files the `form` |\n| Chief | Signs |", table},
		{"html.md", "<table><tr><th>Who</th><th>What</th></tr>\n<tr><td>Clerk</td><td>Files the\nform</td></tr><tr><td>Chief</td><td>Signs</td></tr></table>", table},
		{"lists.md", "---\ntitle: x\n---\n1. Ask [him](x).\n   - twice\n1. Wait.\n\n**Later**\n\n3.1 Pay &amp; go.\n3.2 Rest.[^1]\n\n[^1]: Briefly.",
			"i1 [1] Ask him.\ni2 [] twice\ni1 [2] Wait.\nh1 [] Later\ni2 [3.1] Pay & go.\ni2 [3.2] Rest."},
		{"typed numbers.md", "1. Ask.\n2. Wait.\n5. Go ~~away~~ home.", "i1 [1] Ask.\ni1 [2] Wait.\ni1 [5] Go home."},
	} {
		expect(t, mustRead(t, c.name, []byte(c.source)), c.want)
	}
}

func TestEncodings(t *testing.T) {
	const russian, french = "Кассир выдаёт чек №5.", "The café sends a “résumé”."
	for _, c := range []struct {
		encoding encoding.Encoding
		text     string
	}{
		{unicode.UTF8BOM, russian}, {charmap.Windows1251, russian}, {charmap.Windows1252, french},
		{unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), russian}, {unicode.UTF16(unicode.BigEndian, unicode.UseBOM), french},
		{unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), french}, {unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM), russian},
	} {
		data, err := c.encoding.NewEncoder().Bytes([]byte("1. " + c.text + "\r2. " + c.text + "\r\n"))
		if err != nil {
			t.Fatal(err)
		}
		expect(t, mustRead(t, "a.txt", data), "i1 [1] "+c.text+"\ni1 [2] "+c.text)
	}
}

func wrap(text string, margin int) string {
	var lines []string
	for paragraph := range strings.SplitSeq(text, "\n") {
		line := ""
		for _, word := range strings.Fields(paragraph) {
			if line != "" && len([]rune(line+word)) >= margin {
				lines, line = append(lines, line), ""
			}
			line = strings.TrimSpace(line + " " + word)
		}
		lines = append(lines, line)
	}
	return strings.Join(lines, "\n")
}

func TestEveryFormGivesTheSameBlocks(t *testing.T) {
	for _, language := range []string{"en", "ru"} {
		markdown := string(file(t, "../../../testdata/samples/purchasing."+language+".md"))
		want := mustRead(t, "a.md", []byte(markdown)).Blocks
		if last := want[len(want)-1]; last.Number != "2.9" || !strings.HasPrefix(last.Section, "2 ") {
			t.Errorf("last block is %+v", last)
		}
		same := func(name, content string) {
			t.Helper()
			if diff := cmp.Diff(want, mustRead(t, name, []byte(content)).Blocks); diff != "" {
				t.Fatalf("%s:\n%s\n%s", name, diff, content)
			}
		}
		same("a.docx", string(file(t, "../../../testdata/documents/purchasing."+language+".docx")))
		plain := strings.NewReplacer("## ", "", "# ", "").Replace(markdown)
		typed := ""
		for paragraph := range strings.SplitSeq(plain, "\n") {
			typed += para("", paragraph)
		}
		same("typed.docx", string(pack(t, map[string]string{"word/document.xml": body(typed)})))
		for margin := 50; margin <= 120; margin++ {
			same("wrapped.txt", wrap(plain, margin))
			same("tight.txt", wrap(strings.ReplaceAll(plain, ".\n\n2.", ".\n2."), margin))
			same("wrapped.md", wrap(markdown, margin))
		}
	}
}
