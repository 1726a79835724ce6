package probe

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"boardwise/core/check"
	"boardwise/core/fix"
	"boardwise/core/internal/boardtest"
	"boardwise/core/internal/processtest"
	"boardwise/core/message"
	"boardwise/core/process"
	"boardwise/core/recognize"
	"boardwise/core/review/internal/model"
	"boardwise/core/scene"
	"boardwise/core/source"
)

var flowDimensions = []model.Dimension{model.Architecture, model.Performance, model.Decision}

// sketch is a board in a few words: chains such as "A:Check form > Valid? > [No] B:Refuse", parted by ";".
// A capital and a colon give the lane. "(End)" is an event, "#Form" a document, "!Within 5 days" a rule on the
// node before it, and a chain that starts with "§" is a sentence of the source.
type sketch string

func (s sketch) draw(t testing.TB) (*scene.Scene, []*source.Record) {
	board, record := boardtest.New(), &source.Record{}
	ids, lanes, lane := map[string]string{}, map[byte]bool{}, byte('A')
	var rules []fix.Action
	for chain := range strings.SplitSeq(string(s), "; ") {
		if quote, is := strings.CutPrefix(chain, "§"); is {
			record.Sentences = append(record.Sentences, source.Sentence{Source: process.Source{Document: "Rules.docx", Clause: "4.2", Quote: quote}})
			continue
		}
		last := ""
		for label := range strings.SplitSeq(chain, " > ") {
			condition := ""
			if label[0] == '[' {
				condition, label, _ = strings.Cut(label[1:], "] ")
			}
			if label[1] == ':' {
				lane, label = label[0], label[2:]
			}
			if !lanes[lane] {
				lanes[lane] = true
				board.Lane(string(lane), "Team "+string(lane), 200*float64(lane-'A')).Set(string(lane), boardtest.Fields{"width": 400.0 * float64(strings.Count(string(s), ">")+3)})
			}
			if label[0] == '!' {
				rules = append(rules, drawBy(last, process.Rule, label[1:]))
				continue
			}
			if ids[label] == "" {
				ids[label] = fmt.Sprint("n", len(ids))
				drawSketched(board, ids[label], label, 360*float64(len(ids)), 200*float64(lane-'A')+20)
			}
			if last != "" {
				board.Arrow(last, ids[label], condition)
			}
			last = ids[label]
		}
	}
	return afterEdit(t, board.Scene(t), rules), []*source.Record{record}
}

func drawSketched(board *boardtest.Board, id, label string, x, y float64) {
	switch {
	case label[0] == '(':
		board.Shape(id, scene.Ellipse, strings.Trim(label, "()"), x, y, 60, 60).Data(id, boardtest.Fields{"nodeType": scene.TypeEvent})
	case label[0] == '#':
		board.Document(id, label[1:], x, y)
	case strings.HasSuffix(label, "?"):
		board.Decision(id, label, x, y)
	default:
		board.Step(id, label, x, y)
	}
}

func afterEdit(t testing.TB, before *scene.Scene, actions []fix.Action) *scene.Scene {
	t.Helper()
	board, added := *before, ""
	for _, action := range actions {
		if slices.Equal(action.Elements, justAdded) {
			action.Elements = []string{added}
		}
		result, err := fix.Apply(&board, []fix.Action{action}, time.Time{}, message.English)
		if err == nil {
			err = board.Apply(result.Delta)
		}
		if err != nil {
			t.Fatalf("%+v: %v", action, err)
		}
		added = cmp.Or(append(result.Added, added)...)
	}
	return &board
}

func flowSubject(t testing.TB, s *scene.Scene, records []*source.Record, lang message.Lang) *Subject {
	other, _ := sketch("Book delivery slot > Load van").draw(t)
	subject := &Subject{Name: "Orders", Board: recognize.Scene(s), Records: records, Lang: lang, Others: []Other{{"Credit check", recognize.Scene(other)}}}
	subject.Findings, _ = new(check.Checker).Run(subject.Board, subject.Board.Index(), nil, nil, lang)
	return subject
}

func flowPoints(subject *Subject, probe string) (points []Point) {
	for _, dimension := range flowDimensions {
		points = append(points, Examine(subject, dimension).Points...)
	}
	return slices.DeleteFunc(points, func(point Point) bool { return probe != "" && point.Probe != probe })
}

// checkWorded fails on a text that is missing, or has a placeholder left in it.
func checkWorded(t *testing.T, point Point) {
	t.Helper()
	texts := []string{point.Question, point.Why, point.Assumption, point.TradeOff, point.Cause, point.Advice.Action, point.Finding + "."}
	for _, step := range point.Advice.Steps {
		texts = append(texts, step.Do, step.Verify)
	}
	for _, choice := range point.Choices {
		texts = append(texts, choice.Label, choice.Statement("Words", cmp.Or(choice.Targets...)))
	}
	for i, text := range texts {
		if text == "" || strings.Contains(text, "{") || strings.Contains(text, "probe.") || len(point.Advice.Steps) == 0 {
			t.Errorf("%s: text %d is %q", point.Key, i, text)
		}
	}
}

func TestFlowProbes(t *testing.T) {
	for _, example := range flowExamples {
		t.Run(example.probe, func(t *testing.T) {
			t.Parallel()
			quiet, records := example.quiet.draw(t)
			if points := flowPoints(flowSubject(t, quiet, records, message.English), example.probe); len(points) > 0 {
				t.Errorf("the sound board raises: %s", points[0].Question)
			}
			board, records := example.raising.draw(t)
			for _, point := range flowPoints(flowSubject(t, board, records, message.Russian), example.probe) {
				checkWorded(t, point)
			}
			subject := flowSubject(t, board, records, message.English)
			points := flowPoints(subject, example.probe)
			if len(points) == 0 || !strings.Contains(points[0].Question, example.asks) {
				t.Fatalf("want %q in %+v", example.asks, points)
			}
			checkWorded(t, points[0])
			for _, choice := range points[0].Choices {
				if choice.Edit != nil {
					checkEdit(t, board, subject, points[0], choice, strings.Contains(example.stays, choice.ID))
				}
			}
		})
	}
}

// checkEdit wants an edit to change the board, to break nothing, and to settle its point. A point that stays
// must keep its key, by which it counts as answered.
func checkEdit(t *testing.T, board *scene.Scene, before *Subject, point Point, choice Choice, stays bool) {
	t.Helper()
	text, target := "", ""
	if choice.AsksText != "" {
		text = "Tell the owner"
	}
	if len(choice.Targets) > 0 {
		target = choice.Targets[len(choice.Targets)-1]
	}
	after := flowSubject(t, afterEdit(t, board, choice.Edit(text, target)), before.Records, message.English)
	if fmt.Sprint(after.Board.Process, after.Board.Waivers) == fmt.Sprint(before.Board.Process, before.Board.Waivers) {
		t.Errorf("%s changes nothing", choice.ID)
	}
	for _, finding := range after.Findings {
		if finding.Severity.AtLeast(check.Warning) && !slices.ContainsFunc(before.Findings, func(f check.Finding) bool { return f.Rule == finding.Rule }) {
			t.Errorf("%s causes: %s", choice.ID, finding.Message)
		}
	}
	if stayed := slices.ContainsFunc(flowPoints(after, point.Probe), func(p Point) bool { return p.Key == point.Key }); stayed != stays {
		t.Errorf("after %s, the point stays: %t", choice.ID, stayed)
	}
}

func TestEveryRuleIsWordedInOneDimension(t *testing.T) {
	board := recognize.Scene(boardtest.Orders().Scene(t))
	for rule := range routes {
		if len(check.UnknownRules(map[string]string{rule: "off"})) > 0 {
			t.Errorf("%s is no rule", rule)
		}
		for _, lang := range []message.Lang{message.English, message.Russian} {
			p := newPass(&Subject{Board: board, Lang: lang}, routes[rule])
			p.Findings = slices.Repeat([]check.Finding{{Rule: rule, Title: "Title", Elements: []string{"enter"}}}, 9)
			if p.raiseFindings(); len(p.Points) != 1 {
				t.Fatalf("a flood of %s gives %d points", rule, len(p.Points))
			}
			checkWorded(t, p.Points[0])
		}
	}
}

func TestAFingerprintFollowsEditsAndNotMoves(t *testing.T) {
	of := func(board *boardtest.Board) string {
		return Fingerprint(&Subject{Board: recognize.Scene(board.Scene(t))}, []string{"approve"})
	}
	was := of(boardtest.Orders())
	if of(boardtest.Orders().Set("approve", boardtest.Fields{"x": 1100.0}).Delete("order")) != was {
		t.Error("a move, or another element, changed it")
	}
	for name, board := range map[string]*boardtest.Board{
		"label": boardtest.Orders().Set("approve-text", boardtest.Fields{"originalText": "Sign", "text": "Sign"}),
		"lane":  boardtest.Orders().Set("approve", boardtest.Fields{"y": 30.0}),
		"arrow": boardtest.Orders().Delete("approve>ship"),
	} {
		if of(board) == was {
			t.Errorf("a change of its %s left it the same", name)
		}
	}
}

func TestAnAssumedBranchIsAskedAboutUnlessItIsPlain(t *testing.T) {
	for label, want := range map[string]int{"Friend hired?": 1, "Errors?": 0} {
		board, _ := sketch("Interview > " + label + " > [Yes] Record start > Pay bonus; " + label + " > [No] Pay bonus").draw(t)
		subject := flowSubject(t, board, nil, message.Russian)
		index := subject.Board.Index()
		decision := index.Node("n1")
		decision.Confidence, decision.Reason = process.Medium, message.English.Text("extract.bypass-inferred", nil)
		decision.Source.Quote, index.Node("n2").Source.Quote = "If so, record the start.", "If so, record the start."
		points := flowPoints(subject, "assumed-branch")
		if len(points) != want {
			t.Fatalf("%s: %d points", label, len(points))
		}
		for _, point := range points {
			checkWorded(t, point)
			checkEdit(t, board, subject, point, point.Choices[1], false)
		}
	}
}

func TestAnyGraphGivesPointsWithKeysOfTheirOwn(t *testing.T) {
	for seed := range 60 {
		tangle := processtest.Tangled(20).Example(seed)
		tangle.Links = slices.DeleteFunc(tangle.Links, func(link process.Link) bool { return link.From == "missing" || link.To == "missing" })
		keys := map[string]bool{}
		for _, point := range flowPoints(&Subject{Board: &recognize.Board{Process: *tangle}}, "") {
			if keys[point.Key] {
				t.Fatalf("seed %d: %s twice", seed, point.Key)
			}
			keys[point.Key] = true
		}
	}
}

func BenchmarkFlowProbes(b *testing.B) {
	for _, steps := range []int{100, 1000} {
		var chain []string
		for i := range steps {
			chain = append(chain, fmt.Sprintf("%c:%s lot %d within 5 days%s", 'A'+i/2%3, []string{"Check", "Pack", "Wait for"}[i%3], i, map[bool]string{true: "?"}[i%10 == 9]))
		}
		board, _ := sketch(strings.Join(chain, " > ")).draw(b)
		subject := flowSubject(b, board, nil, message.English)
		b.Run(fmt.Sprint("probes/", steps), func(b *testing.B) {
			for b.Loop() {
				flowPoints(subject, "")
			}
		})
		b.Run(fmt.Sprint("analyze/", steps), func(b *testing.B) {
			for b.Loop() {
				recognized := recognize.Scene(board)
				new(check.Checker).Run(recognized, recognized.Index(), nil, nil, message.English)
			}
		})
	}
}
