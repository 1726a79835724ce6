package export_test

import (
	"bytes"
	"encoding/base64"
	"errors"
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"boardwise/core/export"
	"boardwise/core/export/grid"
	"boardwise/core/internal/boardtest"
	"boardwise/core/message"
	"boardwise/core/review"
	"boardwise/core/scene"
)

func sheetsOf(world review.World) []grid.Sheet {
	return must(export.Run(export.Request{Format: export.Workbook, World: world})).Sheets
}

// expectRows compares some columns of a sheet, joined by bars.
func expectRows(t *testing.T, sheet grid.Sheet, columns []int, want ...string) {
	t.Helper()
	var got []string
	for _, row := range sheet.Rows {
		var cells []string
		for _, column := range columns {
			cells = append(cells, row[column])
		}
		got = append(got, strings.Join(cells, "|"))
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s (-want +got):\n%s", sheet.Name, diff)
	}
}

func TestStepsAndMatrices(t *testing.T) {
	sheets := sheetsOf(drawn(t, boardtest.Orders().Set("ship", boardtest.Fields{"backgroundColor": scene.FillAutomated})))
	expectRows(t, sheets[0], []int{0, 1, 3, 4, 5, 6, 7},
		"1|Enter order|Clerk|No|2. Review order||Order",
		"2|Review order|Manager|No|3. Order valid?|Order|",
		"3|Order valid?|Manager||Yes → 5. Approve order\nNo → 4. Correct order||",
		"4|Correct order|Clerk|No|back to 2. Review order||",
		"5|Approve order|Manager|No|6. Ship goods||",
		"6|Ship goods|Clerk|Yes|||")
	expectRows(t, sheets[1], []int{2, 3}, "P|", "|P", "|D", "P|", "|P", "A|")
	expectRows(t, sheets[2], []int{2}, "P", "R", "", "", "", "")
}

func TestParallelBranchesAreToldWhole(t *testing.T) {
	b := boardtest.New().Step("a", "Open", 0, 0).Step("b", "Pick", 400, 0).Step("c", "Bill", 410, 200).Step("d", "Pack", 700, 0).
		Step("e", "Send bill", 710, 200).Step("f", "Close", 1100, 0)
	for i, id := range []string{"split", "join"} {
		b.Shape(id, scene.Diamond, "+", 300+700*float64(i), 100, 50, 50).Data(id, boardtest.Fields{"nodeType": scene.TypeGateway})
	}
	b.Shape("end", scene.Ellipse, "Paid", 1400, 0, 60, 60).Data("end", boardtest.Fields{"nodeType": scene.TypeEvent})
	b.Chain("a", "split", "b", "d", "join", "f", "end").Chain("split", "c", "e", "join")
	expectRows(t, sheetsOf(drawn(t, b))[0], []int{1, 5},
		"Open|in parallel: 2. Pick; 4. Bill", "Pick|3. Pack", "Pack|once all the parallel work is done: 6. Close",
		"Bill|5. Send bill", "Send bill|once all the parallel work is done: 6. Close", "Close|the process ends: “Paid”")
}

func TestAMatrixTooWideBecomesAList(t *testing.T) {
	b := boardtest.New().Step("step", "File", 0, 0)
	for i := range 260 {
		id := fmt.Sprint("form ", i)
		b.Document(id, id, 300*float64(i), 300).Arrow("step", id, "")
	}
	if sheet := sheetsOf(drawn(t, b))[2]; len(sheet.Columns) != 4 || len(sheet.Rows) != 260 {
		t.Errorf("%d columns and %d rows", len(sheet.Columns), len(sheet.Rows))
	}
}

func TestImportsAreExportedAlikeEveryTimeWithTheirSources(t *testing.T) {
	for lang, clause := range map[message.Lang]string{message.English: "clause 2.2", message.Russian: "п. 2.2"} {
		world := imported(t, "documents/purchasing."+string(lang)+".docx", lang)
		for _, format := range []export.Format{export.Workbook, export.HTML} {
			if request := (export.Request{Format: format, World: world}); !bytes.Equal(bytesOf(request), bytesOf(request)) {
				t.Errorf("two %s exports differ", format)
			}
		}
		sheets, page := sheetsOf(world), string(bytesOf(export.Request{Format: export.HTML, World: world}))
		if rule := sheets[3].Rows[0]; !strings.HasPrefix(rule[2], "2. ") || !strings.HasSuffix(rule[4], clause) || rule[5] == "" {
			t.Errorf("the first rule lacks its step or its source: %q", rule)
		}
		for _, want := range []string{`lang="` + string(lang), clause, sheets[3].Rows[0][1], sheets[4].Rows[0][1], `id="parts"`} {
			if !strings.Contains(page, want) {
				t.Errorf("the page lacks %q", want)
			}
		}
		if key := regexp.MustCompile(`(export|report)\.[a-z]+|\{[a-z]+\}`).FindString(page + fmt.Sprint(sheets)); key != "" {
			t.Errorf("%q is not worded in %s", key, lang)
		}
	}
}

func TestThePictureIsAnInertImage(t *testing.T) {
	const picture = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1620 420"><script>alert(1)</script></svg>`
	for given, want := range map[string]string{picture: picture, "": ">Enter order<", "<p>no picture": ">Enter order<"} {
		page := string(bytesOf(export.Request{Format: export.HTML, World: drawn(t, boardtest.Orders()), Picture: given}))
		if active := regexp.MustCompile(`<script|https?:|url\(`).FindString(page); active != "" {
			t.Errorf("the page has %q", active)
		}
		if got := pictureIn(page); !strings.Contains(got, want) {
			t.Errorf("given %q, the picture is %q", given, got)
		}
	}
}

func pictureIn(page string) string {
	return string(must(base64.StdEncoding.DecodeString(regexp.MustCompile(`base64,([^"]*)`).FindStringSubmatch(page)[1])))
}

func TestRefusals(t *testing.T) {
	for key, request := range map[string]export.Request{
		"export.error.format":     {Format: "pdf", World: drawn(t, boardtest.Orders())},
		"export.error.empty":      {Format: export.HTML, World: drawn(t, boardtest.New())},
		"export.error.no-process": {Format: export.BPMN, World: drawn(t, boardtest.New().Stroke("doodle", 0, 0, 90, 90))},
	} {
		_, err := export.Run(request)
		if failure, ok := errors.AsType[*message.Error](err); !ok || failure.Key != key {
			t.Errorf("got %v, want %s", err, key)
		}
	}
}
