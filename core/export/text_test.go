package export_test

import (
	"bytes"
	"encoding/xml"
	"errors"
	"html"
	"io"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"
	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"

	"boardwise/core/analysis"
	"boardwise/core/export"
	"boardwise/core/importer"
	"boardwise/core/internal/boardtest"
	"boardwise/core/internal/graphtest"
	"boardwise/core/knowledge"
	"boardwise/core/language/packs"
	"boardwise/core/message"
	"boardwise/core/review"
	"boardwise/core/scene"
	"boardwise/core/source"
)

// awkward is markup in every format that we write.
const awkward = `=SUM(1) <b>x</b> a|b "q" 'r' *s* &amp; [t](u)`

// staysText fails unless a reader sees the label, and sees it whole wherever it starts.
func staysText(t *testing.T, what, seen string) {
	t.Helper()
	seen = strings.Join(strings.Fields(seen), " ")
	if whole := strings.Count(seen, awkward); whole == 0 || whole != strings.Count(seen, "SUM(1)") {
		_, broken, _ := strings.Cut(strings.ReplaceAll(seen, awkward, "LABEL"), "SUM(1)")
		t.Errorf("%s shows the label whole %d times, and otherwise as %.120q", what, whole, broken)
	}
}

var tag = regexp.MustCompile(`<[^>]*>`)

func seenInHTML(page string) string { return html.UnescapeString(tag.ReplaceAllString(page, "")) }

func seenInMarkdown(t *testing.T, text string) string {
	t.Helper()
	var page strings.Builder
	if err := goldmark.New(goldmark.WithExtensions(extension.GFM)).Convert([]byte(text), &page); err != nil {
		t.Fatal(err)
	}
	return seenInHTML(page.String())
}

func seenInXML(t *testing.T, text string) string {
	t.Helper()
	var seen strings.Builder
	for decoder := xml.NewDecoder(strings.NewReader(text)); ; {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return seen.String()
		}
		switch token := must(token, err).(type) {
		case xml.CharData:
			seen.Write(token)
		case xml.StartElement:
			for _, attribute := range token.Attr {
				seen.WriteString(attribute.Value)
			}
		}
	}
}

// seenInMermaid reads quoted labels, in which "#35;" and "#quot;" are entities.
func seenInMermaid(text string) (seen string) {
	_, chart, _ := strings.Cut(text, "flowchart")
	entity := regexp.MustCompile(`#\w+;`)
	for _, label := range regexp.MustCompile(`"[^"]*"`).FindAllString(chart, -1) {
		seen += entity.ReplaceAllStringFunc(seenInHTML(label), func(code string) string {
			if _, err := strconv.Atoi(code[1 : len(code)-1]); err != nil {
				code = code[1:]
			}
			return html.UnescapeString("&" + code)
		})
	}
	return seen
}

func seenInWorkbook(t *testing.T, data []byte) (seen string) {
	t.Helper()
	const textFormat = 49
	file := must(excelize.OpenReader(bytes.NewReader(data)))
	for _, sheet := range file.GetSheetList() {
		for y, row := range must(file.GetRows(sheet)) {
			for x, value := range row {
				cell := must(excelize.CoordinatesToCellName(x+1, y+1))
				format := must(file.GetStyle(must(file.GetCellStyle(sheet, cell)))).NumFmt
				if strings.Contains(value, "SUM") && (must(file.GetCellFormula(sheet, cell)) != "" || format != textFormat) {
					t.Errorf("%s!%s is not a text cell", sheet, cell)
				}
				seen += value + "\n"
			}
		}
	}
	return seen
}

func awkwardBoard() *boardtest.Board {
	return boardtest.New().Lane("lane", awkward, 0).Step("first", awkward, 100, 30).Decision("choice", awkward, 400, 30).
		Step("last", awkward+" again", 700, 30).Step("alone", awkward+" alone", 1000, 30).Document("paper", awkward, 100, 130).
		Text("rule", scene.RulePrefix+awkward, 700, 120).
		Data("rule", boardtest.Fields{"nodeType": scene.TypeAnnotation, "boardwise": boardtest.Fields{"version": 1, "attachedTo": "last"}}).
		Data("first", boardtest.Fields{"confidence": "low", "sourceDoc": awkward, "boardwise": boardtest.Fields{
			"version": 1, "quote": awkward, "clause": awkward, "reason": awkward,
		}}).
		Chain("first", "choice").Arrow("choice", "last", awkward).Chain("first", "paper")
}

func TestLabelsStayTextInEveryExportAndReport(t *testing.T) {
	for _, lang := range []message.Lang{message.English, message.Russian} {
		world := review.World{Now: now, Lang: lang, Board: awkwardBoard().Scene(t), BoardName: awkward}
		turn := must(review.Start(review.Opening{Topic: "Is it sound?", Depth: "standard"}, world))
		for turn.Prompt.Kind != "done" {
			turn = must(review.Next(turn.State, review.Answer{Prompt: turn.Prompt.ID, Automatic: true}, world))
		}
		exported := func(format export.Format) string {
			return string(bytesOf(export.Request{Format: format, World: world, Reviews: []string{turn.State}}))
		}
		staysText(t, "BPMN", seenInXML(t, exported(export.BPMN)))
		staysText(t, "Mermaid", seenInMermaid(exported(export.Mermaid)))
		staysText(t, "the workbook", seenInWorkbook(t, []byte(exported(export.Workbook))))
		staysText(t, "the page", seenInHTML(exported(export.HTML)))
		staysText(t, "the picture", seenInXML(t, pictureIn(exported(export.HTML))))

		reports := importReports(t, lang)
		reports["analysis"] = analysis.Run(world.Board, analysis.Request{Board: awkward, File: awkward, Lang: lang}).Markdown
		plan := must(knowledge.PlanSync(world.Board, knowledge.Request{Board: awkward, Process: awkward, Group: awkward, Lang: lang}, graphtest.New().Read))
		reports["sync plan"] = plan.Markdown(lang, false)
		reports["discussion"] = ""
		for _, file := range turn.Files {
			if file.Path == "discussion.md" {
				reports["discussion"] = file.Content
			}
		}
		for name, text := range reports {
			staysText(t, name, seenInMarkdown(t, text))
		}
	}
}

// importReports imports a table of steps and then, once a step is renamed on the board, a version without it.
func importReports(t *testing.T, lang message.Lang) map[string]string {
	t.Helper()
	table := "Step,Role\nEnter the order,Clerk\nCheck the order,Manager\nApprove the invoice,Manager\n"
	request := importer.Request{
		Name: awkward + ".csv", Board: awkward, Data: []byte(table + "Ship goods,Clerk\n"), Now: now, Lang: lang, Pack: packs.Load,
	}
	first := must(importer.Run(request))
	for i, element := range first.Elements {
		first.Elements[i] = bytes.ReplaceAll(element, []byte(`"Ship goods"`), []byte(strconv.Quote(awkward)))
	}
	request.Scene, request.Earlier, request.Data = scene.New(), []*source.Record{first.Source}, []byte(table)
	if err := request.Scene.Append(first.Elements); err != nil {
		t.Fatal(err)
	}
	second := must(importer.Run(request))
	if strings.Count(second.Markdown, "SUM") <= strings.Count(first.Markdown, "SUM") {
		t.Errorf("the update does not name the step:\n%s", second.Markdown)
	}
	return map[string]string{"import": first.Markdown, "update": second.Markdown}
}
