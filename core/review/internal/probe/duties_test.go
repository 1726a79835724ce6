package probe

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"boardwise/core/check"
	"boardwise/core/diff"
	"boardwise/core/fix"
	"boardwise/core/importer"
	bt "boardwise/core/internal/boardtest"
	"boardwise/core/language/packs"
	"boardwise/core/message"
	"boardwise/core/recognize"
	"boardwise/core/review/internal/model"
	"boardwise/core/scene"
	"boardwise/core/source"
)

// setting is a board and what lies round it.
type setting struct {
	board, baseline, other *scene.Scene
	records                []*source.Record
	mentions               map[string][]model.Evidence
}

func (s setting) examine(dimension model.Dimension, lang message.Lang) Examination {
	subject := &Subject{Name: "Orders", Board: recognize.Scene(s.board), Records: s.records, Mentions: s.mentions, Lang: lang}
	subject.Findings, _ = new(check.Checker).Run(subject.Board, subject.Board.Index(), nil, nil, lang)
	if s.baseline != nil {
		subject.Baseline, subject.Changes = "v1", diff.Compare(diff.Take(s.baseline), diff.Take(s.board), lang)
	}
	if s.other != nil {
		subject.Others = []Other{{"Returns", recognize.Scene(s.other)}}
	}
	return Examine(subject, dimension)
}

// after applies actions to a copy of the board, as the review does.
func (s setting) after(t *testing.T, actions ...fix.Action) setting {
	t.Helper()
	board, added := *s.board, ""
	for _, action := range actions {
		if slices.Equal(action.Elements, []string{""}) {
			action.Elements = []string{added}
		}
		result, err := fix.Apply(&board, []fix.Action{action}, time.Unix(0, 0), message.English)
		if err == nil {
			err = board.Apply(result.Delta)
		}
		if err != nil {
			t.Fatalf("%+v: %v", action, err)
		}
		if len(result.Added) > 0 {
			added = result.Added[0]
		}
	}
	s.board = &board
	return s
}

// edited does something to the node with this label.
func (s setting) edited(t *testing.T, label string, action fix.Action) setting {
	t.Helper()
	for _, node := range recognize.Scene(s.board).Nodes {
		if strings.Contains(node.Label, label) {
			action.Elements = []string{node.ID}
			return s.after(t, action)
		}
	}
	t.Fatalf("no node is labelled %q", label)
	return s
}

// inLanes draws a chain of nodes s0, s1... from "Role: label". A label with "?" is a decision.
func inLanes(steps ...string) *bt.Board {
	b, lanes := bt.New(), []string{}
	for i, step := range steps {
		role, label, _ := strings.Cut(step, ": ")
		if !slices.Contains(lanes, role) {
			b.Lane(role, role, float64(200*len(lanes))).Set(role, bt.Fields{"width": float64(1600 + 260*len(steps))})
			lanes = append(lanes, role)
		}
		id, x, y := fmt.Sprint("s", i), float64(240+260*i), float64(200*slices.Index(lanes, role)+30)
		if strings.HasSuffix(label, "?") {
			b.Decision(id, label, x, y)
		} else {
			b.Step(id, label, x, y)
		}
		if i > 0 {
			b.Chain(fmt.Sprint("s", i-1), id)
		}
	}
	return b
}

func fromText(t *testing.T, sentences ...string) setting {
	t.Helper()
	result, err := importer.Run(importer.Request{Name: "Rules.md", Data: []byte(strings.Join(sentences, "\n\n")), Pack: packs.Load})
	if err != nil {
		t.Fatal(err)
	}
	board := bt.New().Scene(t)
	if err := board.Append(result.Elements); err != nil {
		t.Fatal(err)
	}
	return setting{board: board, records: []*source.Record{result.Source}}
}

// contrast is a setting that raises a probe's point, and a like one that does not.
type contrast struct {
	probe, asks  string // asks is a part of the English question
	wrong, right setting
}

func checkContrasts(t *testing.T, dimension model.Dimension, contrasts []contrast) {
	t.Helper()
	for _, c := range contrasts {
		t.Run(c.probe, func(t *testing.T) {
			ofProbe := func(point Point) bool { return point.Probe == c.probe }
			for _, point := range c.right.examine(dimension, message.English).Points {
				if ofProbe(point) {
					t.Errorf("the right board raises %q", point.Question)
				}
			}
			for _, lang := range []message.Lang{message.Russian, message.English} {
				points := c.wrong.examine(dimension, lang).Points
				at := slices.IndexFunc(points, ofProbe)
				if at < 0 {
					t.Fatal("the wrong board raises nothing")
				}
				checkWorded(t, points[at])
				if len(points[at].Evidence) == 0 {
					t.Error("it has no evidence")
				}
				if lang == message.English {
					if !strings.Contains(points[at].Question, c.asks) {
						t.Errorf("asks %q, without %q", points[at].Question, c.asks)
					}
					checkEditsSettle(t, c.wrong, points[at])
				}
			}
		})
	}
}

// checkEditsSettle takes each choice that edits: its point must go, and the flow stay whole.
func checkEditsSettle(t *testing.T, before setting, point Point) {
	t.Helper()
	faults := func(s setting) int {
		recognized := recognize.Scene(s.board)
		findings, _ := new(check.Checker).Run(recognized, recognized.Index(), nil, nil, message.English)
		return len(slices.DeleteFunc(findings, func(f check.Finding) bool { return !f.Severity.AtLeast(check.Warning) }))
	}
	for _, choice := range point.Choices {
		if choice.Edit == nil {
			continue
		}
		text, target := "", ""
		if choice.AsksText != "" {
			text = "Internal audit"
		}
		if len(choice.Targets) > 0 {
			target = choice.Targets[0]
		}
		after := before.after(t, choice.Edit(text, target)...)
		if faults(after) > faults(before) {
			recognized := recognize.Scene(after.board)
			findings, _ := new(check.Checker).Run(recognized, recognized.Index(), nil, nil, message.English)
			t.Errorf("%q breaks the board: %v", choice.ID, findings[0].Message)
		}
		// A step drawn by hand has no quote to tie it to its sentence, so only the answer settles that point.
		stays := slices.ContainsFunc(after.examine(point.Dimension, message.English).Points, func(p Point) bool { return p.Key == point.Key })
		if stays && (point.Probe != "undrawn-duty" || choice.ID != "step") {
			t.Errorf("the point outlives %q", choice.ID)
		}
	}
}

func TestManyLikeFaultsFoldIntoOnePoint(t *testing.T) {
	e := setting{board: inLanes(approvalChain(20)...).Scene(t)}.examine(model.Security, message.Russian)
	asked := map[string]bool{}
	for _, point := range e.Points {
		checkWorded(t, point)
		asked[point.Key] = true
	}
	if len(e.Points) > 10 || !asked["more-alike:no-refusal"] || e.Points[0].Probe == e.Points[1].Probe {
		t.Errorf("points: %v", asked)
	}
	if len(e.Required) != 10 || slices.ContainsFunc(e.Required, func(f Fact) bool { return f.Met || !asked[f.Point] }) {
		t.Errorf("ten approvals lack a refusal, but the facts are %v", e.Required)
	}
}

func approvalChain(length int) (steps []string) {
	for i := range length {
		steps = append(steps, fmt.Sprintf("Buyer: %s order n%d", []string{"Prepare", "Approve"}[i%2], i/2))
	}
	return steps
}

func BenchmarkDuties(b *testing.B) {
	for _, size := range []int{250, 1000} {
		subject := &Subject{Board: recognize.Scene(inLanes(approvalChain(size)...).Scene(b))}
		subject.Others = []Other{{"Copy", subject.Board}}
		b.Run(fmt.Sprint(size), func(b *testing.B) {
			for b.Loop() {
				for _, dimension := range []model.Dimension{model.Security, model.Implementation, model.Concept, model.Comparison} {
					Examine(subject, dimension)
				}
			}
		})
	}
}
