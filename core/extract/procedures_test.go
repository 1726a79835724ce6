package extract_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func checkFile(t *testing.T, path, want string) {
	t.Helper()
	data, err := os.ReadFile(filepath.Clean(path))
	if err != nil {
		t.Fatal(err)
	}
	result := run(t, filepath.Base(path), string(data))
	if len(result.Processes) != 1 {
		t.Fatalf("got %d processes, want 1", len(result.Processes))
	}
	if diff := cmp.Diff(want, describe(result.Processes[0])); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
	if found := flaws(result.Processes[0]); len(found) > 0 {
		t.Errorf("would raise warnings: %q", found)
	}
}

func TestProcurementExample(t *testing.T) {
	const path = "../../../shared/examples/procurement-process.txt"
	if _, err := os.Stat(path); err != nil {
		t.Skip("the shared examples are not beside the repository")
	}
	checkFile(t, path, `
Procurement Manager: Review purchase request [reads Purchase Request] -> Check available budget
Procurement Manager: Check available budget -> Budget sufficient?
Budget sufficient? -Yes> Approve purchase request -No> Revise purchase request
Procurement Manager: Approve purchase request [reads Purchase Request] -> Generate purchase order
Requester: Revise purchase request [medium] [reads Purchase Request] -> Review purchase request
System: Generate purchase order [automated] [produces Purchase Order] -> Receive purchase order
Supplier: Receive purchase order [reads Purchase Order]`)
}

func TestEnglishSample(t *testing.T) {
	checkFile(t, "../../testdata/samples/purchasing.en.md", `
Team Lead: Prepare equipment request [produces Equipment Request] -> Check equipment request
Buyer: Check equipment request [reads Equipment Request] {The check must be completed within 2 working days} -> Equipment request incomplete?
Equipment request incomplete? -Yes> Correct equipment request -No> Collect supplier quotes
Team Lead: Correct equipment request [reads Equipment Request] -> Check equipment request
Buyer: Collect supplier quotes [reads Supplier Quote] -> Prepare price comparison
Buyer: Prepare price comparison [produces Price Comparison] -> Review price comparison
Finance Director: Review price comparison [reads Price Comparison] {The total cost must not exceed 20,000 euros} -> Price acceptable?
Price acceptable? -Yes> Approve purchase -No> Reject equipment request
Finance Director: Approve purchase -> Create supply contract
Finance Director: Reject equipment request [reads Equipment Request]
ERP System: Create supply contract [automated] [produces Supply Contract] -> Send supply contract to vendor
Buyer: Send supply contract to vendor [reads Supply Contract] -> Accept equipment
Team Lead: Accept equipment`)
}

func TestRussianSample(t *testing.T) {
	checkFile(t, "../../testdata/samples/purchasing.ru.md", `
Руководитель отдела: Составить заявку на оборудование [produces Заявка на оборудование] -> Проверить заявку на оборудование
Закупщик: Проверить заявку на оборудование [reads Заявка на оборудование] {Проверка должна быть завершена в течение 2 рабочих дней} -> Заявка неполная?
Заявка неполная? -Да> Исправить заявку на оборудование -Нет> Собрать предложения поставщиков
Руководитель отдела: Исправить заявку на оборудование [reads Заявка на оборудование] -> Проверить заявку на оборудование
Закупщик: Собрать предложения поставщиков [reads Предложение поставщиков] -> Подготовить сравнительную таблицу
Закупщик: Подготовить сравнительную таблицу [produces Сравнительная таблица] -> Рассмотреть сравнительную таблицу
Финансовый директор: Рассмотреть сравнительную таблицу [reads Сравнительная таблица] {Сумма закупки не должна превышать 2 000 000 рублей} -> Цена приемлема?
Цена приемлема? -Да> Утвердить закупку -Нет> Отклонить заявку на оборудование
Финансовый директор: Утвердить закупку -> Сформировать договор поставки
Финансовый директор: Отклонить заявку на оборудование [reads Заявка на оборудование]
Учётная система: Сформировать договор поставки [automated] [produces Договор поставки] -> Отправить договор поставки поставщику
Закупщик: Отправить договор поставки поставщику [reads Договор поставки] -> Принять оборудование
Руководитель отдела: Принять оборудование`)
}

func TestNumberedProcedure(t *testing.T) {
	checkFile(t, "../../testdata/procedures/numbered-sop.md", `
Returns Clerk: Register return form [reads Return Form] {The Returns Clerk shall register the return form within 1 working day} -> Examine goods
Quality Inspector: Examine goods -> Prepare inspection report
Quality Inspector: Prepare inspection report [produces Inspection Report] -> Goods damaged?
Goods damaged? -Yes> Reject return form -No> Issue credit note
Quality Inspector: Reject return form [reads Return Form] -> Notify Customer
Returns Clerk: Notify Customer
Accountant: Issue credit note [reads Inspection Report] [produces Credit Note] -> split
split -> Store goods -> Send credit note to Customer
Storekeeper: Store goods -> join
Billing System: Send credit note to Customer [automated] [reads Credit Note] -> join
join -> Archive return form
Returns Clerk: Archive return form [reads Return Form] {A refund must not exceed the price paid}`)
}

func TestRunningProse(t *testing.T) {
	checkFile(t, "../../testdata/procedures/running-prose.txt", `
Employee: Fill in expense claim [produces Expense Claim] -> Submit expense claim to line manager
Employee: Submit expense claim to line manager [reads Expense Claim] -> Check expense claim against travel policy
Line Manager: Check expense claim against travel policy [reads Expense Claim] [reads Travel Policy] -> Claim incomplete?
Claim incomplete? -Yes> Return expense claim to employee -No> Sign expense claim
Line Manager: Return expense claim to employee [reads Expense Claim] -> Correct expense claim
Employee: Correct expense claim [reads Expense Claim] -> Resubmit expense claim
Employee: Resubmit expense claim [medium] [reads Expense Claim] -> Check expense claim against travel policy
Line Manager: Sign expense claim [reads Expense Claim] -> Total exceeds 900 euros?
Total exceeds 900 euros? [medium] -Yes> Approve expense claim -No> Ready
Finance Director: Approve expense claim [reads Expense Claim] -> Ready
split -> Record expense claim in expense ledger -> Prepare payment order
Accountant: Record expense claim in expense ledger [reads Expense Claim] [produces Expense Ledger] -> join
Cashier: Prepare payment order [produces Payment Order] -> join
join -> Transfer money
Bank: Transfer money`)
}

func TestImperativesUnderRoleHeadings(t *testing.T) {
	checkFile(t, "../../testdata/procedures/role-headings.md", `
Author: Write draft [produces Draft] -> Send draft to Editor
Author: Send draft to Editor [reads Draft] -> Read draft
Editor: Read draft [reads Draft] -> Facts wrong?
Facts wrong? [medium] -Yes> Return draft to Author -No> Choose headline
Editor: Return draft to Author [reads Draft] -> Write draft
Editor: Choose headline -> Prepare layout brief
Editor: Prepare layout brief [produces Layout Brief] -> Build page
Designer: Build page [reads Layout Brief] -> Check page (Designer)
Designer: Check page (Designer) {Do not change the headline} -> Check page (Editor)
Editor: Check page (Editor) -> Publish article
Editor: Publish article`)
}
