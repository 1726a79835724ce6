package extract_test

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"boardwise/core/document"
	"boardwise/core/extract"
	"boardwise/core/language/packs"
	"boardwise/core/process"
)

// skeleton gives each step's lane and verb, and a question mark for each decision.
func skeleton(result *extract.Result) string {
	var processes []string
	for _, p := range result.Processes {
		var nodes []string
		for _, node := range p.Nodes {
			if node.Kind == process.Step {
				nodes = append(nodes, strings.Join(append(p.Index().Performers(node.ID), strings.Fields(node.Label)[0]), " "))
			}
			if node.Kind == process.Decision {
				nodes = append(nodes, "?")
			}
		}
		processes = append(processes, strings.Join(nodes, ", "))
	}
	return strings.Join(processes, " | ")
}

func TestLayouts(t *testing.T) {
	for name, want := range map[string]string{
		"next-step-column.md":        "Clerk Register, ?, Clerk Request, Assessor Assess, ?, Cashier Pay, Clerk Send",
		"table-without-header.md":    "Кладовщик Принять, Контролёр Проверить, Бухгалтер Провести",
		"headings-as-steps.md":       "Hiring Manager Open, Recruiter Read, Recruiter Draw, HR Officer Sign",
		"lists-of-things.md":         "Buyer Check, ?, Buyer Reject, Storekeeper Submit, Accountant Verify, Cashier Pay, Clerk File",
		"use-case-form.md":           "Customer Insert, System Check, ?, System Retain, System Dispense",
		"raci-gives-performers.md":   "Analyst Draft, Director Approve",
		"raci-with-comments.md":      "Chef Order, Porter Weigh, ?, Chef Freeze",
		"coded-alternative-flow.txt": "Member Scan, ?, Librarian Type, System Record",
		"raci-alone.md":              "Analyst Draft, Director Approve",
		"interview.md":               "Warehouse Supervisor Check, Loader Unload, Warehouse Supervisor Record, Accountant Post",
		"named-alternative-flows.md": "User Request, System Send, ?, System Show, User Enter, ?, System Reject, System Save",
		"column-for-each-role.md":    "User Open, System Display, User Select, System Calculate",
		"table-in-german.md":         "Lager Die, Buchhaltung Die, Lager Die",
		"condition-column.md":        "Секретарь Зарегистрировать, ?, Финансовый директор Согласовать, Бухгалтер Оплатить",
		"role-labels.md":             "Requester Submit, Manager Approve, Finance Pay, Office Assistant Archive, ?, Buyer Create, Buyer Close",
		"lead-ins.md":                "Менеджер по продажам Принять, Менеджер по продажам Выставить, Бухгалтер Проверить, Бухгалтер Оформить, ?, Менеджер по продажам Отказать, Кладовщик Передать",
		"run-in-titles.md":           "Employee Fill, Employee Send, Manager Check, Assistant Book",
		"checklist.txt":              "Duty Manager Count, Porter Lock, Duty Manager Sign",
		"titled-paragraphs.md":       "Member Send, Secretary Read, Treasurer Pay",
		"formal-sop.md":              "Receptionist Log, Receptionist Label, Technician Run, Technician Record, Lab Manager Sign",
		"two-processes.md":           "Employee Fill, Office Manager Approve, Buyer Place | Organiser Pick, Receptionist Confirm, Caretaker Prepare",
		"role-captions.md":           "Employee Complete, Employee Submit, Manager Review, Payroll Export, Treasurer Release",
		"use-case.txt":               "Покупатель Предъявить, Кассир Отсканировать, ?, Кассир Ввести, Система Напечатать",
	} {
		t.Run(name, func(t *testing.T) {
			text, err := os.ReadFile(filepath.Clean("../../testdata/layouts/" + name))
			if err != nil {
				t.Fatal(err)
			}
			if got := skeleton(run(t, name, string(text))); got != want {
				t.Errorf("got  %s\nwant %s", got, want)
			}
		})
	}
}

func TestCellsGiveDocumentsAndRules(t *testing.T) {
	got := describe(run(t, "a.md", "| Who | Output | Task | Due | Input |\n|---|---|---|---|---|\n"+
		"| Surveyor | Survey report | Inspect the roof | 3 days | Site plan |\n| ditto | - | Estimate the cost | as needed | Survey report |").Processes[0])
	for _, want := range []string{"[reads Site Plan] [produces Survey Report] {3 days}", "Surveyor: Estimate cost [reads Survey Report]"} {
		if !strings.Contains(got, want) || strings.Contains(got, "as needed") {
			t.Errorf("want %q and no rule without a time in%s", want, got)
		}
	}
}

func TestAnyMixOfBlocksGivesAWholeFlow(t *testing.T) {
	texts := strings.Split("|-|1|2|R|A|No|Action|Who|Next|Condition|Input|Deadline|Main flow|Extensions|Purpose|Clerk|System|Owner: Clerk|Q: why?|Is it late?|"+
		"Yes: 2; No: end|The clerk signs the form.|The clerk shall:|The clerk checks:|if:|the following:|Check the form|At step 1,|A1: (step 2)|Clerk: |"+
		"1. Sign it\n2a. Late:|Interview with|:|(|Form approval|Go to step 1|Regards,", "|")
	numbers := []string{"", "", "1", "2", "2a", "2a1", "2.1", "a"}
	kinds := []document.Kind{document.Heading, document.Paragraph, document.Item, document.Item, document.Table}
	random := rand.New(rand.NewPCG(3, 4)) //nolint:gosec // seeded on purpose
	pick := func(from []string) string { return from[random.IntN(len(from))] }
	for range 500 {
		doc := &document.Document{Name: "a.txt"}
		for range 1 + random.IntN(8) {
			block := document.Block{Kind: kinds[random.IntN(len(kinds))], Level: 1 + random.IntN(2), Number: pick(numbers), Text: pick(texts)}
			if width := 1 + random.IntN(4); block.Kind == document.Table {
				block = document.Block{Kind: document.Table, Rows: make([][]string, 1+random.IntN(4))}
				for i := range len(block.Rows) * width {
					block.Rows[i/width] = append(block.Rows[i/width], pick(texts))
				}
			}
			doc.Blocks = append(doc.Blocks, block)
		}
		result, err := extract.Run(doc, extract.Options{Pack: packs.Load})
		if err != nil {
			continue
		}
		if found := flowFlaws(result.Processes[0]); len(found) > 0 {
			t.Fatalf("%q in%s\nfrom %+v", found, describe(result.Processes[0]), doc.Blocks)
		}
	}
}
