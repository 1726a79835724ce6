package importer_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"boardwise/core/importer"
	"boardwise/core/internal/edit"
	"boardwise/core/language/packs"
	"boardwise/core/process"
	"boardwise/core/recognize"
	"boardwise/core/report"
	"boardwise/core/scene"
	"boardwise/core/source"
)

// desk is a board with the records of its imports, kept as the proxy would keep them.
type desk struct {
	*testing.T
	board   *scene.Scene
	records map[string][]byte
}

func newDesk(t *testing.T, text string) *desk {
	d := &desk{t, scene.New(), map[string][]byte{}}
	d.importText(text, importer.Request{})
	return d
}

func numbered(clauses ...string) string {
	var text strings.Builder
	for i, clause := range clauses {
		fmt.Fprintf(&text, "%d. %s\n", i+1, clause)
	}
	return text.String()
}

func (d *desk) must(err error) {
	d.Helper()
	if err != nil {
		d.Fatal(err)
	}
}

func (d *desk) earlier() (records []*source.Record) {
	for _, id := range d.board.Sources() {
		if data := d.records[id]; data != nil {
			record, err := source.Parse(id, data)
			d.must(err)
			records = append(records, record)
		}
	}
	return records
}

func (d *desk) importText(text string, request importer.Request) *report.Update {
	d.Helper()
	if request.Name == "" {
		request.Name = "claims.md"
	}
	request.Data, request.Scene, request.Occupied, request.Earlier = []byte(text), d.board, d.board.Bounds(), d.earlier()
	request.Now, request.Pack = now, packs.Load
	result, err := importer.Run(request)
	d.must(err)
	if result.Source != nil {
		d.records[result.Source.ID], err = json.Marshal(result.Source)
		d.must(err)
	}
	if result.Update != nil {
		d.must(d.board.Apply(*result.Update))
	}
	d.must(d.board.Append(result.Elements))
	return result.Report.Update
}

func (d *desk) node(label string) *process.Node {
	d.Helper()
	for _, node := range recognize.Scene(d.board).Nodes {
		if node.Label == label {
			return &node
		}
	}
	d.Fatalf("no %q in %v", label, d.flows())
	return nil
}

func (d *desk) edit(change func(*edit.Editor)) {
	editor := edit.New(d.board, now, "")
	change(editor)
	d.must(d.board.Apply(editor.Delta()))
}

func (d *desk) flows() (flows []string) {
	board := recognize.Scene(d.board)
	index := board.Index()
	for _, link := range board.Links {
		if link.Kind == process.Flow {
			flows = append(flows, fmt.Sprintf("%s >%s %s", index.Node(link.From).Label, link.Label, index.Node(link.To).Label))
		}
	}
	slices.Sort(flows)
	return flows
}

// expectLegible fails if shapes overlap, or an arrow crosses a shape or is not listed by its ends.
func (d *desk) expectLegible() {
	d.Helper()
	elements := d.board.Elements()
	for _, shape := range elements {
		if shape.Data.NodeType == "" || shape.Data.NodeType == scene.TypeRole {
			continue
		}
		for _, other := range elements {
			if other != shape && other.Data.NodeType != "" && other.Data.NodeType != scene.TypeRole && other.Overlaps(shape.Box) {
				d.Errorf("%s overlaps %s", shape.ID, other.ID)
			}
			for i, path := 1, other.Path(); i < len(path) && shape.Type == scene.Rectangle; i++ {
				if (scene.Box{X: path[i].X, Y: path[i].Y}).Union(scene.Box{X: path[i-1].X, Y: path[i-1].Y}).Overlaps(shape.Box) {
					d.Errorf("%s crosses %s", other.ID, shape.ID)
				}
			}
			if (other.StartID == shape.ID || other.EndID == shape.ID) && !bytes.Contains(shape.With(nil), []byte(`"`+other.ID+`"`)) {
				d.Errorf("%s does not list %s", shape.ID, other.ID)
			}
		}
	}
}

func messages(u *report.Update) (all []string) {
	for i, revisions := range [][]report.Revision{u.Added, u.Changed, u.Gone} {
		for _, r := range revisions {
			all = append(all, "+~-"[i:i+1]+r.Message)
		}
	}
	for _, c := range u.Conflicts {
		all = append(all, "!"+c.Message)
	}
	return all
}

func (d *desk) expect(got, want []string) {
	d.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		d.Errorf("(-want +got):\n%s", diff)
	}
}

const (
	register = "The clerk registers the parcel."
	weigh    = "The clerk weighs the parcel."
	inspect  = "The inspector examines the packaging."
	price    = "The cashier calculates the postage."
	stamp    = "The cashier stamps the parcel."
	load     = "The driver loads the van."
	deliver  = "The driver delivers the parcel."
)

var firstVersion = numbered(register, weigh, inspect, price, stamp, load, deliver)

func TestTheSameTextChangesNothing(t *testing.T) {
	d := newDesk(t, string(readFile(t, "../../testdata/samples/purchasing.en.md")))
	d.edit(func(e *edit.Editor) { e.Remove(d.node("Accept equipment").ID) })
	before := d.board.Marshal()
	d.expect(messages(d.importText(string(readFile(t, "../../testdata/samples/purchasing.en.md")), importer.Request{})), nil)
	if !bytes.Equal(before, d.board.Marshal()) || len(d.records) != 1 {
		t.Error("the board changed, or a second record was made")
	}
}

func TestOnlyWhatTheTextChangedChanges(t *testing.T) {
	d := newDesk(t, firstVersion)
	registered, priced := d.node("Register parcel").ID, d.node("Calculate postage").ID
	d.edit(func(e *edit.Editor) {
		e.SetLabel(registered, "Book parcel in")
		e.SetData(priced, edit.Fields{"nodeId": "BP-001-S04", "synced": true}, nil)
		e.Move([]string{priced}, 10, 20)
		e.Remove(d.node("Load van").ID)
		e.Connect(d.node("Stamp parcel").ID, d.node("Deliver parcel").ID, process.Flow, "")
	})
	boxes := recognize.Scene(d.board).Shapes

	update := d.importText(numbered(register, "The clerk photographs the box.", weigh, "The cashier calculates the express postage.", stamp, load, deliver),
		importer.Request{Name: "claims v2.md"})
	d.expect(messages(update), []string{"+Step “Photograph box”", "~Step “Calculate postage” becomes “Calculate express postage”", "-Step “Examine packaging”"})
	d.expect(d.flows(), []string{
		"Book parcel in > Photograph box", "Calculate express postage > Stamp parcel", "Photograph box > Weigh parcel",
		"Stamp parcel > Deliver parcel", "Weigh parcel > Calculate express postage",
	})
	for id, shape := range boxes {
		if after := recognize.Scene(d.board).Shapes[id]; after == nil || after.Box != shape.Box {
			t.Errorf("%s was at %v and is now %+v", id, shape.Box, after)
		}
	}
	reworded, gone := d.node("Calculate express postage"), d.node("Examine packaging")
	if reworded.ID != priced || reworded.GraphID != "BP-001-S04" || d.node("Weigh parcel").Source.Clause != "3" || gone.Confidence != process.Low {
		t.Errorf("got %+v and %+v", reworded, gone)
	}
	d.expectLegible()
}

func TestANewFileNameAloneRenumbersNothing(t *testing.T) {
	d := newDesk(t, firstVersion)
	update := d.importText(firstVersion+"8. The clerk closes the hatch.", importer.Request{Name: "claims v2.md"})
	if update.Renumbered != 0 || d.node("Weigh parcel").Source.Document != "claims v2.md" {
		t.Errorf("got %+v", update)
	}
}

func TestWhatWasGoneComesBack(t *testing.T) {
	d := newDesk(t, firstVersion)
	flows := d.flows()
	d.importText(numbered(register, weigh, price, stamp, load, deliver), importer.Request{})
	d.expect(messages(d.importText(firstVersion, importer.Request{}))[:1], []string{"~Step “Examine packaging” is in the document again"})
	if d.expect(d.flows(), flows); d.node("Examine packaging").Confidence != process.High {
		t.Error("it is still marked")
	}
	d.expectLegible()
}

func TestAnUndoneUpdateCanBeMadeAgain(t *testing.T) {
	d := newDesk(t, firstVersion)
	saved, second := d.board.Marshal(), firstVersion+"8. The clerk closes the hatch."
	want := messages(d.importText(second, importer.Request{}))
	d.board, _ = scene.Parse("undone", saved)
	d.expect(messages(d.importText(second, importer.Request{})), want)
}

func TestNewDecisionsLanesDocumentsAndRules(t *testing.T) {
	second := numbered(register, weigh, "If the parcel is damaged, the supervisor writes a damage report within 2 hours. The driver signs the damage report.",
		"The clerk examines the packaging.", price, stamp, load, deliver)
	d := newDesk(t, firstVersion)
	d.importText(second, importer.Request{})
	d.expect(d.flows(), newDesk(t, second).flows())
	index := recognize.Scene(d.board).Index()
	written := d.node("Write damage report").ID
	d.expect(slices.Concat(index.Performers(written), index.Targets(written, process.Produces), index.Targets(d.node("Sign damage report").ID, process.Reads),
		index.Performers(d.node("Examine packaging").ID)), []string{"Supervisor", "Damage Report", "Damage Report", "Clerk"})
	if len(index.In(written, process.AttachedTo)) != 1 {
		t.Error("the rule is not by its step")
	}
	analyseWithoutWarning(t, d.board)
	d.expectLegible()
}

func TestConflictsKeepTheBoardUnlessSettled(t *testing.T) {
	second := numbered(register, "The clerk weighs the sealed parcel.", price, "The clerk stamps the parcel.", "The driver loads the delivery van.", deliver)
	conflicted := func() *desk {
		d := newDesk(t, firstVersion)
		d.edit(func(e *edit.Editor) {
			e.SetLabel(d.node("Weigh parcel").ID, "Put on scales")
			e.SetLabel(d.node("Examine packaging").ID, "Look it over")
			e.MoveToLane(d.node("Stamp parcel").ID, d.node("Driver").ID)
			e.Remove(d.node("Load van").ID)
		})
		return d
	}
	d := conflicted()
	flows := d.flows()
	update := d.importText(second, importer.Request{})
	if d.expect(d.flows(), flows); len(update.Conflicts) != 4 || len(messages(update)) != 4 {
		t.Fatalf("got %q", messages(update))
	}
	var all []string
	for _, c := range update.Conflicts {
		all = append(all, c.ID)
	}
	d = conflicted()
	d.importText(second, importer.Request{TakeNew: all})
	d.expect(d.flows(), newDesk(t, second).flows())
	d.expect(recognize.Scene(d.board).Index().Performers(d.node("Stamp parcel").ID), []string{"Clerk"})
	d.expectLegible()
}

func TestWithTheRecordLostTheBoardIsCompared(t *testing.T) {
	d := newDesk(t, firstVersion)
	d.edit(func(e *edit.Editor) { e.SetLabel(d.node("Register parcel").ID, "Register it") })
	clear(d.records)
	update := d.importText(firstVersion+"8. The clerk closes the hatch.", importer.Request{})
	if d.expect(messages(update), []string{"+Step “Close hatch”"}); !update.Blind || !slices.Contains(d.flows(), "Deliver parcel > Close hatch") {
		t.Errorf("got %+v and %v", update, d.flows())
	}
}

func TestAppendAndUnrelatedTextsDrawAnew(t *testing.T) {
	d := newDesk(t, firstVersion)
	other := numbered("The nurse measures the temperature.", "The doctor writes a prescription.")
	if d.importText(firstVersion, importer.Request{Append: true}) != nil || d.importText(other, importer.Request{}) != nil || len(d.flows()) != 13 {
		t.Errorf("got %v", d.flows())
	}
}

func TestANewProcessGetsItsOwnDiagram(t *testing.T) {
	sending := "## Sending process\n\n" + firstVersion
	d := newDesk(t, sending)
	d.importText(sending+"\n## Refund process\n\n"+numbered("The customer submits a complaint.", "The manager approves the refund."), importer.Request{})
	if len(d.flows()) != 7 {
		t.Errorf("got %v", d.flows())
	}
	analyseWithoutWarning(t, d.board)
	d.expectLegible()
}

// Whatever is cut from a procedure, updating the shorter one's board gives the flows of the whole.
func TestAnUpdateReachesTheSameFlowsAsAFreshImport(t *testing.T) {
	for _, name := range []string{"samples/purchasing.en.md", "samples/purchasing.ru.md", "procedures/numbered-sop.md"} {
		whole := string(readFile(t, "../../testdata/"+name))
		want, lines := newDesk(t, whole).flows(), strings.Split(whole, "\n")
		for i, line := range lines {
			if !strings.HasSuffix(line, ".") {
				continue
			}
			t.Run(fmt.Sprint(filepath.Base(name), i), func(t *testing.T) {
				d := newDesk(t, strings.Join(slices.Delete(slices.Clone(lines), i, i+1), "\n"))
				d.importText(whole, importer.Request{})
				d.expect(d.flows(), want)
				d.expectLegible()
			})
		}
	}
}

func TestMakeStep(t *testing.T) {
	d := newDesk(t, numbered(register, "The driver is responsible for tidiness.", weigh, load))
	delta, id, err := importer.MakeStep(d.board, d.earlier()[0], 1, importer.Request{Now: now, Pack: packs.Load})
	d.must(err)
	d.must(d.board.Apply(delta))
	index := recognize.Scene(d.board).Index()
	d.expect(slices.Concat([]string{index.Node(index.In(id, process.Flow)[0].From).Label}, index.Targets(id, process.Flow), index.Performers(id), []string{index.Node(id).Source.Clause}),
		[]string{"Register parcel", "Weigh parcel", "Driver", "2"})
	d.expectLegible()
}
