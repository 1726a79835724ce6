package text_test

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"boardwise/core/document"
	"boardwise/core/document/text"
)

func TestDelimitedTables(t *testing.T) {
	want := [][]string{{"No", "Role", "Action"}, {"1", "Clerk", "Checks:\n- the sum, the date;\n- the \"paid\" stamp"}, {"2", "Chief", "Signs"}}
	const cell = "\"Checks:\n- the sum, the date;\n\n- the \"\"paid\"\" stamp\""
	for form, source := range map[string]string{
		"clean":         "No|Role|Action\n1|Clerk|" + cell + "\n2|Chief|Signs\n",
		"all quoted":    `"No"|"Role"|"Action"` + "\n\"1\"|\"Clerk\"|" + cell + "\n\"2\"|\"Chief\"|\"Signs\"",
		"fenced":        "```csv\nNo|Role|Action\n1|Clerk|" + cell + "\n2|Chief|Signs\n```",
		"spaced":        "No| Role| Action\n1| Clerk| " + cell + "\n2| Chief| Signs",
		"titled":        "Claims||\n||\nNo|Role|Action\n1|Clerk|" + cell + "\n2|Chief|Signs",
		"empty rows":    "No|Role|Action\n||\n1|Clerk|" + cell + "\n||\n2|Chief|Signs\n||",
		"empty columns": "|No||Role|Action|\n|1||Clerk|" + cell + "|\n|2||Chief|Signs|",
	} {
		for _, separator := range []string{"\t", ";", ","} {
			blocks := check(t, "STEPS.CSV", strings.ReplaceAll(source, "|", separator)).Blocks
			if form == "titled" && blocks[0].Text == "Claims" {
				blocks = blocks[1:]
			}
			if len(blocks) != 1 || !reflect.DeepEqual(blocks[0].Rows, want) {
				t.Errorf("%s with %q: %q", form, separator, fmt.Sprint(blocks))
			}
		}
	}
}

func TestAlignedRowsMayStandApartAndHangTheirNumbers(t *testing.T) {
	source := `Who        What

Clerk      8. Checks the sum and
              the date.

              Twice.
           9. Stamps it.

Chief     10. Signs.

Term  Meaning
`
	want := [][]string{{"Who", "What"}, {"Clerk", "8. Checks the sum and the date. Twice.\n9. Stamps it."}, {"Chief", "10. Signs."}}
	if got := check(t, "a.txt", source).Blocks; len(got) != 2 || !reflect.DeepEqual(got[0].Rows, want) {
		t.Errorf("got %q", fmt.Sprint(got))
	}
}

func TestTypedQuotesStay(t *testing.T) {
	want := [][]string{{"Who", "What"}, {`"North" depot`, "Packs"}, {`"`, "Weighs"}, {`"`, `Cuts 5" pipe`}}
	got := check(t, "a.txt", "Who\tWhat\n\"North\" depot\tPacks\n\"\tWeighs\n\"\tCuts 5\" pipe").Blocks[0].Rows
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestProseIsNoTable(t *testing.T) {
	for _, source := range []string{
		"First, the clerk asks\nThen, the chief signs\nLast, the cashier pays",
		"Clerk checks sums, dates, names\nChief checks seals, stamps, forms\nCashier pays fees, fines, taxes",
		"Up to 1,500 euros\nUp to 5,000 euros\nUp to 9,000 euros",
		"1. Ask,wait\n2. Sign,send\n3. Pay,file",
		"the form;\nthe receipt;\nthe passport;",
	} {
		for _, b := range check(t, "a.txt", source).Blocks {
			if b.Kind == document.Table {
				t.Errorf("%q became a table", source)
			}
		}
	}
}

func TestMarkdownWithNoBreakSpacesAndNotes(t *testing.T) {
	blocks := check(t, "a.txt", "#\u00a0Loans\n\n1.\u00a0Ask![^a] Use [^b].\n\n[^a]: Twice.").Blocks
	if len(blocks) != 2 || blocks[0].Text != "Loans" || blocks[1].Text != "Ask! Use [^b]." {
		t.Errorf("got %+v", blocks)
	}
}

func TestLongMarkdownParagraphKeepsItsLines(t *testing.T) {
	const turns = 3000
	blocks := check(t, "a.md", strings.Repeat("**Clerk:** I file the [form](x).\n", turns)).Blocks
	if len(blocks) != turns {
		t.Fatalf("got %d blocks", len(blocks))
	}
	for _, b := range blocks {
		if b.Text != "Clerk: I file the form." {
			t.Fatalf("got %q", b.Text)
		}
	}
}

// BenchmarkRepeatedMarkup should give about the same speed at both sizes.
func BenchmarkRepeatedMarkup(b *testing.B) {
	for _, unit := range []string{"*a_ ", "[a](\n", "[a](<b)", "[a]\n", "[a]: b\n", "a<br>", "x[^a]\n\n[^a]: b\n\n", "a\";\"b\n"} {
		for _, count := range []int{20_000, 80_000} {
			b.Run(fmt.Sprintf("%q/%d", unit, count), func(b *testing.B) {
				data := []byte(strings.Repeat(unit, count))
				b.SetBytes(int64(len(data)))
				for b.Loop() {
					if _, err := text.Read("a.md", data, nil); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}
