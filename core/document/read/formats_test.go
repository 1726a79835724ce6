package read_test

import (
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"boardwise/core/document"
)

func tables(doc *document.Document) []document.Block {
	return slices.DeleteFunc(slices.Clone(doc.Blocks), func(b document.Block) bool { return b.Kind != document.Table })
}

func TestOneProcedureReadsAlikeInEveryFormat(t *testing.T) {
	for _, language := range []string{"en", "ru"} {
		stem := "../../../testdata/documents/returns." + language
		source := mustRead(t, stem+".md", file(t, stem+".md"))
		var numbers []string
		for _, b := range source.Blocks {
			if strings.Contains(b.Number, ".") {
				numbers = append(numbers, b.Number)
			}
		}
		if got := strings.Join(numbers, " "); got != "2.1 2.2 2.3 2.3.1 2.3.2 4.1 4.2" || len(tables(source)[0].Rows) != 10 {
			t.Fatalf("the source reads as:\n%s", sketch(source))
		}
		for _, format := range []string{".txt", ".docx", ".libreoffice.pdf", ".chromium.pdf"} {
			t.Run(language+format, func(t *testing.T) {
				doc := mustRead(t, stem+format, file(t, stem+format))
				expect(t, doc, sketch(source))
				if strings.HasSuffix(format, ".pdf") && !tableCrossesPage(doc) {
					t.Error("the table should run on to another page")
				}
			})
		}
	}
}

func TestSharedStepTableComesOutAsRowsAndCells(t *testing.T) {
	data, err := os.ReadFile("../../../../shared/corpus/sop/it-change-table.pdf")
	if err != nil {
		t.Skip("no ../shared beside the repository")
	}
	found := tables(mustRead(t, "it-change-table.pdf", data))
	if len(found) != 2 || len(found[0].Rows) != 9 || len(found[0].Rows[0]) != 6 {
		t.Fatalf("want a table of 9 rows by 6 and one more, got %v", found)
	}
	for i, row := range found[0].Rows[1:] {
		if row[0] != strconv.Itoa(i+1) || row[1] == "" || row[2] == "" || strings.Contains(strings.Join(row, ""), "\n") {
			t.Errorf("row %d should have its number, action and performer, each unwrapped: %q", i+1, row)
		}
	}
}

func tableCrossesPage(doc *document.Document) bool {
	at := slices.IndexFunc(doc.Blocks, func(b document.Block) bool { return b.Kind == document.Table })
	return at >= 0 && at+1 < len(doc.Blocks) && doc.Blocks[at+1].Page > doc.Blocks[at].Page
}
