package importer_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"boardwise/core/analysis"
	"boardwise/core/check"
	"boardwise/core/importer"
	"boardwise/core/language/packs"
	"boardwise/core/report"
	"boardwise/core/scene"
)

var now = time.Date(2026, 3, 19, 14, 30, 0, 0, time.UTC)

func importInto(t *testing.T, board *scene.Scene, name string, data []byte) *importer.Result {
	t.Helper()
	result, err := importer.Run(importer.Request{Name: name, Data: data, Occupied: board.Bounds(), Now: now, Pack: packs.Load})
	if err != nil {
		t.Fatal(err)
	}
	if err := board.Append(result.Elements); err != nil {
		t.Fatal(err)
	}
	return result
}

func analyseWithoutWarning(t *testing.T, board *scene.Scene) *report.Analysis {
	t.Helper()
	r := analysis.Run(board, analysis.Request{}).Report
	for _, finding := range r.Findings {
		if finding.Severity.AtLeast(check.Warning) {
			t.Errorf("%s: %s", finding.Rule, finding.Message)
		}
	}
	return r
}

func readFile(t *testing.T, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestOurProceduresAnalyseWithoutWarning(t *testing.T) {
	for _, pattern := range []string{"procedures/*", "samples/*.md", "documents/purchasing.*.docx"} {
		paths, _ := filepath.Glob("../../testdata/" + pattern)
		if len(paths) == 0 {
			t.Errorf("nothing matches %s", pattern)
		}
		for _, path := range paths {
			t.Run(filepath.Base(path), func(t *testing.T) {
				board := scene.New()
				imported := importInto(t, board, filepath.Base(path), readFile(t, path))
				if diff := cmp.Diff(imported.Report.Counts, analyseWithoutWarning(t, board).Statistics.Counts); diff != "" {
					t.Errorf("the import report and the analysis count differently:\n%s", diff)
				}
			})
		}
	}
}

func asDOCX(t *testing.T, text string) []byte {
	t.Helper()
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	part, _ := archive.Create("word/document.xml")
	paragraphs := regexp.MustCompile(`(?m)^.+$`).ReplaceAllString(text, "<w:p><w:r><w:t>$0</w:t></w:r></w:p>")
	fmt.Fprintf(part, `<w:document xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"><w:body>%s</w:body></w:document>`, paragraphs)
	if err := archive.Close(); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func TestTheReferenceExampleAsTextAndAsDOCX(t *testing.T) {
	text, err := os.ReadFile("../../../shared/examples/procurement-process.txt")
	if err != nil {
		t.Skip("the shared examples are not beside the repository")
	}
	for name, data := range map[string][]byte{"procurement-process.txt": text, "procurement-process.docx": asDOCX(t, string(text))} {
		board := scene.New()
		if result := importInto(t, board, name, data); result.Board != "procurement-process-board" {
			t.Errorf("%s gives the board %s", name, result.Board)
		}
		model := analyseWithoutWarning(t, board).Model
		got := map[string]string{}
		for _, step := range model.Steps {
			got[strings.Fields(step.Label)[0]] = fmt.Sprint(step.Performers, step.Automated, step.Produces)
		}
		want := map[string]string{
			"Review": "[Procurement Manager] false []", "Check": "[Procurement Manager] false []", "Approve": "[Procurement Manager] false []",
			"Revise": "[Requester] false []", "Generate": "[System] true [Purchase Order]", "Receive": "[Supplier] false []",
		}
		if diff := cmp.Diff(want, got); diff != "" || len(model.Decisions) != 1 || len(model.Documents) != 2 {
			t.Errorf("%s: %d decisions, %d documents\n%s", name, len(model.Decisions), len(model.Documents), diff)
		}
	}
}

func TestASecondImportJoinsTheBoardClearOfTheFirst(t *testing.T) {
	board, data := scene.New(), readFile(t, "../../testdata/samples/purchasing.en.md")
	importInto(t, board, "a.md", data)
	first, taken := board.Bounds(), len(board.Elements())
	importInto(t, board, "b.md", data)
	for _, e := range board.Elements()[taken:] {
		if !strings.HasPrefix(e.ID, "imp-") || e.Bounds().Overlaps(*first) {
			t.Errorf("%s at %v", e.ID, e.Bounds())
		}
	}
	analyseWithoutWarning(t, board)
}

func TestTheReportNamesWhatIsMissing(t *testing.T) {
	markdown := importInto(t, scene.New(), "a.txt", []byte("1. The parcel is weighed.\n2. The clerk labels the parcel.\n3. The clerk is responsible for tidiness.")).Markdown
	for _, want := range []string{"## Import Complete", "**Weigh parcel** (clause 1)", "Looks like a duty (clause 3)"} {
		if !strings.Contains(markdown, want) {
			t.Errorf("no %q in:\n%s", want, markdown)
		}
	}
}
