package structure

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"

	"boardwise/core/document/internal/outline"
	"boardwise/core/document/pdf/internal/content"
)

// typeset lays a picture out in 10-point type, 4 points a letter and 12 a line. A form feed starts a
// page, "|" is an upright rule, a run of "=" a level one, and "^1" a raised mark.
func typeset(picture string) []content.Page {
	var pages []content.Page
	for n, text := range strings.Split(picture, "\f") {
		page := content.Page{Number: n + 1, Width: 400, Height: 600}
		for row, l := range strings.Split(text, "\n") {
			y := 60 + 12*float64(row)
			for _, at := range regexp.MustCompile(`\||=+|\^\d|[^ |^=]+`).FindAllStringIndex(l, -1) {
				w := content.Word{Text: l[at[0]:at[1]], Baseline: y, Size: 10}
				w.Left = 100 + 4*float64(utf8.RuneCountInString(l[:at[0]]))
				w.Right = w.Left + 4*float64(utf8.RuneCountInString(w.Text))
				w.Spaced = strings.HasPrefix(l[at[1]:], " ") && !strings.HasPrefix(l[at[1]:], "  ")
				switch w.Text[0] {
				case '|':
					page.Rules = append(page.Rules, content.Rule{Left: w.Left, Right: w.Left, Top: y - 15, Bottom: y + 9})
				case '=':
					page.Rules = append(page.Rules, content.Rule{Left: w.Left, Right: w.Right - 4, Top: y - 3, Bottom: y - 3})
				case '^':
					w.Text, w.Size, w.Baseline = w.Text[1:], 6, y-4
					fallthrough
				default:
					page.Words = append(page.Words, w)
				}
			}
		}
		pages = append(pages, page)
	}
	return pages
}

func read(pages []content.Page) []string {
	var got []string
	paragraphs, notes := Paragraphs(pages)
	for _, note := range notes {
		paragraphs = append(paragraphs, outline.Paragraph{Text: note})
	}
	for _, p := range paragraphs {
		if p.Rows != nil {
			p.Text = fmt.Sprintf("%q", p.Rows)
		}
		got = append(got, p.Text)
	}
	return got
}

func TestLayouts(t *testing.T) {
	for name, c := range map[string]struct{ picture, want string }{
		"a wrapped number is no clause": {`
1. The clerk checks the form and returns to step
2. If it is late, the clerk tells the manager so.
2. The manager signs.`, `
1. The clerk checks the form and returns to step 2. If it is late, the clerk tells the manager so.
2. The manager signs.`},
		"hanging numbers are no table": {`
1.1    The clerk checks the form and then sends it
       on to the manager.
1.2    The manager signs.
1.3    The clerk files it.`, `
1.1 The clerk checks the form and then sends it on to the manager.
1.2 The manager signs.
1.3 The clerk files it.`},
		"hyphens": {`
The write-down is sent to the responsible depart-
ment, which answers on the very same day by an e-
mail and enters in the ledger the agreed write-
down. Срок переносится на один день только из-
за праздника.`, `
The write-down is sent to the responsible department, which answers on the very same day by an e-mail and enters in the ledger the agreed write-down. Срок переносится на один день только из-за праздника.`},
		"note marks go and powers stay": {`
The clerk^1 measures 5 m^2 of it.`, `
The clerk measures 5 m² of it.`},
		"a footnote does not cut a paragraph": {strings.Repeat("\n", 30) + `
The clerk checks the form^1 and then sends it on to
==================
1  Kept on paper.` + "\fthe manager.", `
The clerk checks the form and then sends it on to the manager.
Kept on paper.`},
		"contents": {`
Contents
1. Scope ............ 1
2. Steps ............ 2

The work starts here.`, `
The work starts here.`},
		"prices are no contents": {`
Copy ............ 10
Stamp ........... 20
Seal ............ 30`, `
Copy ............ 10
Stamp ........... 20
Seal ............ 30`},
		"a paragraph runs on under a running header": {`Rules, sheet 1 of 2


The clerk checks the form and then sends it on to` + "\f" + `Rules, sheet 2 of 2


the manager.`, `
The clerk checks the form and then sends it on to the manager.`},
		"a step at the top of each page is no header": {"Step 1\n\n\nCheck it.\fStep 2\n\n\nSign it.", `
Step 1
Check it.
Step 2
Sign it.`},
		"merged cells": {`
==========================
| Role    | Work         |
==========================
| Clerk   | Reads.       |
|         | Or not.      |
|         ================
|         | Sends it     |
==========================
| At the end of the day  |
==========================`, `
[["Role" "Work"] ["Clerk" "Reads.\nOr not."] ["Clerk" "Sends it"] ["At the end of the day" ""]]`},
		"a row split over pages, with no repeated header": {`
==========================
| No | Work              |
==========================
| 1  | Checks the whole  |
==========================` + "\f" + `
==========================
|    | of the form       |
==========================
| 2  | Signs it          |
==========================`, `
[["No" "Work"] ["1" "Checks the whole of the form"] ["2" "Signs it"]]`},
		"an unruled table": {`
Role       Work                 Term
Clerk      Checks the whole     1 day
           of the form
Manager    Signs it             2 days
The table above is binding on all of the staff.`, `
[["Role" "Work" "Term"] ["Clerk" "Checks the whole of the form" "1 day"] ["Manager" "Signs it" "2 days"]]
The table above is binding on all of the staff.`},
		"columns painted line by line": {`
The clerk takes the form and    the manager, who reads it and
checks that all of its parts    signs it on the same day, or
are filled in, that the sums    else sends it back with a note
agree with the order, and that  of what is wrong, so that the
the supplier is on the list,    clerk can put it right without
and then sends the form on to   delay.`, `
The clerk takes the form and checks that all of its parts are filled in, that the sums agree with the order, and that the supplier is on the list, and then sends the form on to the manager, who reads it and signs it on the same day, or else sends it back with a note of what is wrong, so that the clerk can put it right without delay.`},
	} {
		t.Run(name, func(t *testing.T) {
			if diff := cmp.Diff(strings.Split(c.want, "\n")[1:], read(typeset(c.picture))); diff != "" {
				t.Errorf("(-want +got):\n%s", diff)
			}
		})
	}
}

// scatter sets distinct words clear of the margins, loosely in rows and columns, among random rules.
func scatter(random *rand.Rand) (pages []content.Page, words []string) {
	pick := func(from ...float64) float64 { return from[random.IntN(len(from))] }
	for n := range 1 + random.IntN(3) {
		page := content.Page{Number: n + 1, Width: 600, Height: 800}
		pitch, loose := pick(30, 60, 130, 260), pick(0, 0, 3, 40)
		for y := 170.0; y < 170+pick(40, 400, 400, 400, 400, 400); y += pick(12, 12, 12, 6, 24) {
			for x := 40.0; x < 560; x += pitch {
				left := x + random.Float64()*loose
				for range random.IntN(int(pitch/30) + 2) {
					text := fmt.Sprintf("%cq%dq", "wW"[random.IntN(2)], len(words))
					words = append(words, text)
					switch random.IntN(12) {
					case 0:
						text = []string{"•", "1.", "2.1", "a)", "-"}[random.IntN(5)]
						words = words[:len(words)-1]
					case 1:
						text += []string{".", "-", ":"}[random.IntN(3)]
					}
					page.Words = append(page.Words, content.Word{Text: text, Left: left, Right: left + 22, Baseline: y + random.Float64()*loose,
						Size: pick(10, 10, 10, 10, 10, 10, 10, 6, 14, 0), Bold: random.IntN(9) == 0, Spaced: random.IntN(2) == 0})
					left += 25
				}
			}
		}
		for range int(pick(0, 6, 40)) {
			x, y := 38+pitch*float64(random.IntN(5)), 160+36*float64(random.IntN(10))
			page.Rules = append(page.Rules, content.Rule{Left: x, Right: x + pick(0, pitch, 500), Top: y, Bottom: y, Edge: random.IntN(5) == 0},
				content.Rule{Left: x, Right: x, Top: y, Bottom: y + pick(0, 36, 300)})
		}
		pages = append(pages, page)
	}
	return pages, words
}

func FuzzNoWordIsLost(f *testing.F) {
	for seed := range uint64(300) {
		f.Add(seed)
	}
	token := regexp.MustCompile(`[wW]q\d+q`)
	f.Fuzz(func(t *testing.T, seed uint64) {
		pages, words := scatter(rand.New(rand.NewPCG(seed, 1)))
		found := map[string]bool{}
		for _, w := range token.FindAllString(strings.Join(read(pages), " "), -1) {
			found[w] = true
		}
		for _, w := range words {
			if !found[w] {
				t.Fatalf("%s is lost", w)
			}
		}
	})
}

func BenchmarkParagraphs(b *testing.B) {
	for _, count := range []int{50, 500} {
		var text strings.Builder
		for i := range count * 13 {
			fmt.Fprintf(&text, "%d.   The clerk checks form %d and then sends it on to the\n     manager, who signs it on the same day or sends it\n     back.\n", i%900+1, i*i)
			if i%13 == 12 {
				text.WriteByte('\f')
			}
		}
		pages := typeset(text.String())
		b.Run(fmt.Sprint(count, " pages"), func(b *testing.B) {
			for b.Loop() {
				Paragraphs(pages)
			}
		})
	}
}
