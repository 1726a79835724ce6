package extract_test

import (
	"slices"
	"strings"
	"testing"

	"boardwise/core/check"
	"boardwise/core/document/read"
	"boardwise/core/draw"
	"boardwise/core/extract"
	"boardwise/core/language/packs"
	"boardwise/core/message"
	"boardwise/core/process"
	"boardwise/core/recognize"
	"boardwise/core/scene"
)

const handbook = `# Depot handbook
## 1. Definitions
The Fleet Officer (hereinafter "FO") is responsible for all vans.
## 2. Van repair process
1. The driver fills in the fault report.
2. The FO reviews the fault report.
3. The mechanic repairs the van.
## 3. Fuel card process
### 3.1 Issue
1. The driver submits the card request.
2. The FO approves the card request.
3. The cashier activates the card.
`

func extractSection(t *testing.T, section string) (*extract.Result, error) {
	t.Helper()
	doc, err := read.Document("depot.md", []byte(handbook), func(int, int) {})
	if err != nil {
		t.Fatal(err)
	}
	return extract.Run(doc, extract.Options{Section: section, Pack: packs.Load})
}

func TestSectionLimitsStepsAndKeepsAliases(t *testing.T) {
	for _, section := range []string{"FUEL card", "3", "3.", "3.1", "3. Fuel"} {
		found, err := extractSection(t, section)
		if err != nil {
			t.Fatal(section, err)
		}
		p := found.Processes[0]
		steps := p.NodesOf(process.Step)
		if len(found.Processes) != 1 || len(steps) != 3 || !slices.Equal(p.Index().Performers(steps[1].ID), []string{"Fleet Officer"}) {
			t.Errorf("%q gives %d processes, the first with %v", section, len(found.Processes), p.Nodes)
		}
	}
}

func TestSectionThatGivesNothingIsExplained(t *testing.T) {
	for section, want := range map[string]string{"Payroll": "2 Van repair process; 3 Fuel card process", "Definitions": `under "Definitions"`} {
		if _, err := extractSection(t, section); err == nil || !strings.Contains(message.Lang("en").Explain(err), want) {
			t.Errorf("%q gives %v, want %q", section, err, want)
		}
	}
}

func TestEachProcessIsASoundDiagramUnderItsHeading(t *testing.T) {
	found, err := extractSection(t, "")
	if err != nil {
		t.Fatal(err)
	}
	s := scene.New()
	if err := s.Append(draw.Elements(found.Processes, draw.Options{}).Elements); err != nil {
		t.Fatal(err)
	}
	board := recognize.Scene(s)
	if board.Labels()["title-0"] != "Van repair process" || board.Labels()["title-1"] != "Fuel card process" || board.Shapes["step-3"].Diagram != 2 {
		t.Errorf("the board has %v", board.Labels())
	}
	findings, _ := new(check.Checker).Run(board, board.Index(), nil, nil, "en")
	for _, finding := range findings {
		t.Errorf("found %+v", finding)
	}
}
