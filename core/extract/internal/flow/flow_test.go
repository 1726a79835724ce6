package flow_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"boardwise/core/process"
)

func TestArrows(t *testing.T) {
	for name, c := range map[string]struct{ script, want string }{
		"later conditions take up the alternatives": {`
			boss Approve claim; boss Reject claim +or +refuses
			if claim rejected; clerk Notify -
			if claim approved; cashier Pay sum
			clerk File claim`,
			"?Approve>Approve ?Reject>Reject Approve>Pay Pay>File Reject>Notify"},
		"former and latter": {`
			agent Accept order; agent Decline order +or
			if former; packer Ship goods
			if latter; end`,
			"?Accept>Accept ?Decline>Decline Accept>Ship"},
		"a check and its answers, the bad one first": {`
			clerk Check form +checks ?complete
			if not; clerk Refuse form +refuses
			if so; clerk Stamp form
			registrar File form`,
			"Check>? ?No>Refuse ?Yes>Stamp Stamp>File"},
		"opposites with a decision between them": {`
			if claim valid; assessor Estimate damage
			if car old; expert Inspect car
			garage Repair car
			if claim not valid; clerk Write letter`,
			"?Yes>Estimate ?No>Write Estimate>? ?Yes>Inspect ?No>Repair Inspect>Repair"},
		"a verdict in other words, and a third outcome": {`
			board Review plan +checks
			if plan approved; clerk Publish plan
			if plan declined; clerk Shelve plan
			if changes needed; author Revise plan +reworks`,
			"Review>? ?approved>Publish ?declined>Shelve ?changes needed>Revise Revise>Review"},
		"without a favourable verdict the process ends": {`
			if loan approved; officer Draft offer
			cashier Pay sum`,
			"?Yes>Draft ?No>End Draft>Pay"},
		"a step done again is a loop": {`
			clerk Check form +checks
			if data missing; clerk Ask data >customer
			customer Provide data
			clerk Check form +checks +again
			boss Sign form`,
			"Check>? ?Yes>Ask ?No>Sign Ask>Provide Provide>Check"},
		"a return to a step by name": {`
			coder Build site
			tester Review site +checks
			if site not approved; back building
			admin Launch site`,
			"Build>Review Review>? ?Yes>Launch ?No>Build"},
		"repeat until": {`
			writer Draft text; editor Review text +checks
			until text approved
			printer Print text`,
			"Draft>Review Review>? ?No>Draft ?Yes>Print"},
		"a return in a later clause belongs to the branch": {`
			clause 1; tester Test unit
			clause 2; if unit faulty; tester Tag unit
			clause 3; fitter Mend unit
			clause 4; goto 1
			clause 5; packer Pack unit`,
			"Test>? ?Yes>Tag ?No>Pack Tag>Mend Mend>Test"},
		"an extension branches from its step": {`
			clause 1; user Insert card
			clause 2; teller Read card
			clause 3; teller Pay cash
			clause 2a; extends 2; if card worn
			clause 2a.1; extends 2; teller Eject card; goto 1`,
			"Insert>Read Read>? ?Yes>Eject ?No>Pay Eject>Insert"},
		"a step that both branches come to is drawn once": {`
			if customer foreign; clerk Open account; clerk Issue bill
			otherwise; clerk Issue bill`,
			"?Yes>Open ?No>Issue Open>Issue"},
		"a decision within a strand": {`
			keeper Pick goods
			if part stocked; keeper Reserve part
			if part not stocked; keeper Order part
			meanwhile; engineer Warm tools
			finally; fitter Build cart`,
			"+>Pick +>Warm Pick>? ?Yes>Reserve ?No>Order Reserve>Ready Order>Ready Ready>+ Warm>+ +>Build"},
		"a loop into a strand returns to the split": {`
			clause 1; builder Mend roof; with 2
			clause 2; agent List flat
			clause 3; if roof faulty; goto 1
			clause 4; tenant Sign lease`,
			"+>Mend +>List Mend>+ List>+ +>? ?No>Sign ?Yes>+"},
		"a recap is no new step": {`
			boss Approve order
			- Approve order +recap; buyer Send order`,
			"Approve>Send"},
	} {
		if got := arrows(build(c.script)); got != c.want {
			t.Errorf("%s:\n got %s\nwant %s", name, got, c.want)
		}
	}
}

func TestOnlyWhatIsStatedIsHigh(t *testing.T) {
	steps := build("- Weigh box\nclerk Label box\n- Stamp box\nclerk Wrap box +hedged").NodesOf(process.Step)
	for i, want := range []process.Confidence{process.Low, process.High, process.Medium, process.Medium} {
		if step := steps[i]; step.Confidence != want || (step.Reason == "") != (want == process.High) {
			t.Errorf("got %+v, want %s", step, want)
		}
	}
}

func TestARuleIsDrawnOnceByTheStepThatItNames(t *testing.T) {
	p := build("boss Approve order\nbuyer Send parcel\nrule Approval takes a day\nrule Approval takes a day")
	x, rules := p.Index(), p.NodesOf(process.Rule)
	if len(rules) != 1 || x.Node(x.Out(rules[0].ID, process.AttachedTo)[0].To).Label != "Approve order" {
		t.Errorf("got %+v", p)
	}
}

func TestAnyScriptGivesAWholeFlow(t *testing.T) {
	parts := strings.Split("if form valid|if form not valid|if form rejected|if size big|if size small|if so|if not|if former|if latter|otherwise|"+
		"meanwhile|together|finally|with 2|goto 1|goto 3|back signing|end|until form valid|rule soon|clause 1|clause 2|clause 2.1|clause 3|extends 1|"+
		"clerk Sign form|clerk Sign form +again|boss Check form +checks ?valid|boss Reject form +or +refuses|user Pay sum +or|user Fix form +reworks|"+
		"boss Return form +returns >user|user Write form +makes|porter Lift box +while|- Sign form +recap|user Post form +recap", "|")
	random := rand.New(rand.NewPCG(3, 4)) //nolint:gosec // seeded on purpose
	for range 3000 {
		var script strings.Builder
		for range 1 + random.IntN(7) {
			line := make([]string, 1+random.IntN(4))
			for i := range line {
				line[i] = parts[random.IntN(len(parts))]
			}
			script.WriteString(strings.Join(line, "; ") + "\n")
		}
		if p := build(script.String()); p != nil {
			if flaw := flawIn(p); flaw != "" {
				t.Fatalf("%s in %s from\n%s", flaw, arrows(p), &script)
			}
		}
	}
}
