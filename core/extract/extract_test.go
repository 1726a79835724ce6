package extract_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"boardwise/core/document"
	"boardwise/core/extract"
	"boardwise/core/language/packs"
	"boardwise/core/message"
	"boardwise/core/process"
)

func TestFlows(t *testing.T) {
	for name, c := range map[string]struct{ text, want string }{
		"several values are one decision": {`
1. If the priority is high, the engineer calls the customer.
2. If the priority is low, the agent schedules a visit.
3. Otherwise, the agent emails the customer.
4. The agent closes the case.`, `
Priority? -High> Call customer -Low> Schedule visit -Otherwise> Email customer
Engineer: Call customer -> Close case
Agent: Schedule visit -> Close case
Agent: Email customer -> Close case
Agent: Close case`},
		"a nested decision and a branch that simply ends": {`
1. If the address is valid:
   - If the weight is over 20 kg, the driver loads the pallet.
   - The packer labels the box.
2. Otherwise, the process ends.
3. The courier delivers the box.`, `
Address valid? -Yes> Weight over 20 kg? -No> End
Weight over 20 kg? [medium] -Yes> Load pallet -No> Label box
Driver: Load pallet -> Label box
Packer: Label box -> Deliver box
Courier: Deliver box`},
		"opposite comparisons, with a clause between them": {`
1. If the sum exceeds 50, the director signs the cheque.
2. The secretary scans the cheque.
3. If the sum is 50 or less, the cashier pays the sum.
4. The clerk archives the papers.`, `
Sum exceeds 50? -Yes> Sign cheque -No> Pay sum
Director: Sign cheque [reads Cheque] -> Scan cheque
Secretary: Scan cheque [reads Cheque] -> Archive papers
Cashier: Pay sum -> Archive papers
Clerk: Archive papers`},
		"a forward jump": {`
1. If the part is available, go to step 3.
2. The buyer orders the part.
3. The mechanic installs the part.`, `
Part available? [medium] -No> Order part -Yes> Install part
Buyer: Order part -> Install part
Mechanic: Install part`},
		"a jump to a clause that is not there": {`
1. The nurse weighs the patient.
2. If the scale is broken, return to step 9.
3. The doctor examines the patient.`, `
Nurse: Weigh patient -> Scale broken?
Scale broken? [low] -No> Examine patient -Yes> End
Doctor: Examine patient`},
		"before turns the order round": {`Before the director signs the lease, the lawyer reviews it.`, `
Lawyer: Review lease [reads Lease] -> Sign lease
Director: Sign lease [medium] [reads Lease]`},
		"a lead-in gives its role to the list": {"The buyer shall:\n\n- select a supplier;\n- agree the price.", `
Buyer: Select supplier -> Agree price
Buyer: Agree price`},
		"a table of steps": {"| No | Role | Action |\n|---|---|---|\n| 1 | IT Department | Reset the password |\n| 2 | User | Chooses a new password |", `
IT Department: Reset password -> Choose new password
User: Choose new password`},
		"a performer is missing, then carried over": {`The parcel is weighed. The clerk labels it. The parcel is stamped.`, `
Weigh parcel [low] -> Label parcel
Clerk: Label parcel -> Stamp parcel
Clerk: Stamp parcel [medium]`},
		"Russian passive and object-first order": {`Смета проверяется экономистом. Смету утверждает главный инженер.`, `
Экономист: Проверить смету [reads Смета] -> Утвердить смету
Главный инженер: Утвердить смету [reads Смета]`},
	} {
		t.Run(name, func(t *testing.T) {
			if diff := cmp.Diff(c.want, describe(run(t, "a.md", c.text).Processes[0])); diff != "" {
				t.Errorf("(-want +got):\n%s", diff)
			}
		})
	}
}

func TestProcessesUnderHeadingsHaveTheirOwnIDs(t *testing.T) {
	result := run(t, "a.md", "## Joining process\n\nThe guard issues a badge.\n\n## Leaving process\n\nThe guard collects the badge.")
	if len(result.Processes) != 2 || result.Processes[1].Title != "Leaving process" {
		t.Fatalf("got %+v", result.Processes)
	}
	for _, node := range result.Processes[1].Nodes {
		if result.Processes[0].Index().Node(node.ID) != nil {
			t.Errorf("%s is in both processes", node.ID)
		}
	}
}

func TestSentencesSayWhatBecameOfThem(t *testing.T) {
	result := run(t, "a.md", "The clerk opens the mail. The clerk is responsible for tidiness. The visitor register is on the shelf.")
	step, duty, orphan := result.Sentences[0], result.Sentences[1], result.Sentences[2]
	if len(step.Nodes) != 2 || step.Duty || len(duty.Nodes) != 0 || !duty.Duty || len(orphan.Nodes) != 2 {
		t.Fatalf("got %+v", result.Sentences)
	}
	x := result.Processes[0].Index()
	register, note := x.Node(orphan.Nodes[0]), x.Node(orphan.Nodes[1])
	if register.Label != "Visitor Register" || register.Confidence != process.Medium ||
		note.Label != "Link to a step not determined: clarify" || x.Out(note.ID, process.AttachedTo)[0].To != register.ID {
		t.Errorf("got %+v with %+v", register, note)
	}
}

func TestAnotherLanguageGivesItsListAtLowConfidence(t *testing.T) {
	result := run(t, "a.md", "Das ist der Ablauf.\n\n1. Der Kunde sendet die Ware.\n2. Der Lagerist prüft die Ware.")
	steps := result.Processes[0].NodesOf(process.Step)
	if result.Language != "" || len(steps) != 2 || steps[0].Confidence != process.Low || !strings.Contains(steps[0].Reason, "neither English nor Russian") {
		t.Errorf("got language %q and %s", result.Language, describe(result.Processes[0]))
	}
}

func paragraphs(texts ...string) *document.Document {
	doc := &document.Document{Name: "a.txt"}
	for _, text := range texts {
		doc.Blocks = append(doc.Blocks, document.Block{Kind: document.Paragraph, Text: text})
	}
	return doc
}

func TestReasonsFollowTheOptionsAndLabelsTheText(t *testing.T) {
	result, err := extract.Run(paragraphs("The parcel is weighed."), extract.Options{Lang: message.Russian, Pack: packs.Load})
	if err != nil {
		t.Fatal(err)
	}
	if step := result.Processes[0].Nodes[0]; step.Label != "Weigh parcel" || step.Reason != message.Russian.Text("extract.performer-missing", nil) {
		t.Errorf("got %+v", step)
	}
}

func TestTextWithNoProcessIsRefused(t *testing.T) {
	for _, doc := range []*document.Document{paragraphs(), paragraphs("It was a dark night. The moon is bright.")} {
		_, err := extract.Run(doc, extract.Options{Pack: packs.Load})
		if known, ok := errors.AsType[*message.Error](err); !ok || known.Key != "extract.no-process" || !strings.Contains(err.Error(), "a.txt") {
			t.Errorf("got %v", err)
		}
	}
}

func TestAnyMixOfFragmentsGivesAWholeFlow(t *testing.T) {
	fragments := strings.Split("If the form is valid,|If it is not valid,|If the size is big,|If the size is small,|Otherwise,|Meanwhile,|In parallel|"+
		"the clerk signs the form|she rejects it|the user corrects the form|it is returned to the user for revision|go to step 2|return to step 5|"+
		"the process ends|and|while|after|before|(|)|:|;|.|within 2 days|by|IT|the|если|заявка|проверяется|кассиром|кассир возвращает её|иначе|не", "|")
	random := rand.New(rand.NewPCG(1, 2)) //nolint:gosec // seeded on purpose
	for round := range 400 {
		pool := fragments[:len(fragments)-7]
		if round%4 == 0 {
			pool = fragments[len(fragments)-16:]
		}
		doc := paragraphs()
		for i := range 1 + random.IntN(7) {
			var parts []string
			for range 1 + random.IntN(4) {
				parts = append(parts, pool[random.IntN(len(pool))])
			}
			doc.Blocks = append(doc.Blocks, document.Block{
				Kind: document.Item, Level: 1 + random.IntN(2), Number: fmt.Sprint(i + 1), Text: strings.Join(parts, " "),
			})
		}
		result, err := extract.Run(doc, extract.Options{Pack: packs.Load})
		if err != nil {
			continue
		}
		if found := flowFlaws(result.Processes[0]); len(found) > 0 {
			t.Fatalf("%q in%s\nfrom %+v", found, describe(result.Processes[0]), doc.Blocks)
		}
		if again, _ := extract.Run(doc, extract.Options{Pack: packs.Load}); !cmp.Equal(result, again) {
			t.Fatalf("two runs differ on %+v", doc.Blocks)
		}
	}
}
