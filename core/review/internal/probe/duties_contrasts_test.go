package probe

import (
	"strings"
	"testing"

	"boardwise/core/fix"
	bt "boardwise/core/internal/boardtest"
	"boardwise/core/message"
	"boardwise/core/review/internal/model"
)

func settingsFor(t *testing.T) (drawn func(*bt.Board) setting, chain func(...string) setting) {
	drawn = func(b *bt.Board) setting { return setting{board: b.Scene(t)} }
	return drawn, func(steps ...string) setting { return drawn(inLanes(steps...)) }
}

func TestSecurityProbes(t *testing.T) {
	drawn, chain := settingsFor(t)
	with := func(document string, steps ...string) setting {
		return drawn(inLanes(steps...).Document("doc", document, 250, 130).Chain("s0", "doc", "s1"))
	}
	payment := inLanes("Clerk: Check invoice", "Clerk: Amount over 500?", "Director: Approve invoice", "Accountant: Pay invoice").Arrow("s1", "s3", "No")
	checkContrasts(t, model.Security, []contrast{
		{"self-approval", "“Buyer” both prepares and approves", chain("Buyer: Prepare order", "Buyer: Approve the order", "Clerk: File order"), chain("Buyer: Prepare order", "Director: Approve order")},
		{"self-approval", "“Утвердить заявку”", chain("Закупщик: Составить заявку", "Закупщик: Утвердить заявку"), chain("Закупщик: Составить график", "Закупщик: Согласовать график с клиентом")},
		{"self-approval", "their own work", chain("Buyer: Buyer prepares and approves order"), chain("Buyer: Prepare order", "Buyer: Approve order", "Director: Countersign order")},
		{"clashing-duties", "does not exist", chain("Buyer: Place purchase order", "Buyer: Pay supplier"), chain("Passenger: Place order", "Passenger: Pay fare")},
		{"clashing-duties", "never arrived", chain("Снабженец: Заказать материалы", "Снабженец: Принять товар"), chain("Снабженец: Заказать материалы", "Кладовщик: Принять товар")},
		{"no-refusal", "“Director” refuses", chain("Buyer: Draft contract", "Director: Approve contract", "Buyer: File contract"), drawn(bt.Orders())},
		{"no-refusal", "will not sign", chain("Юрист: Подготовить договор", "Директор: Подписать договор"), chain("Clerk: Sign delivery note", "Clerk: Request approval")},
		{"approver-away", "“Manager” is away", drawn(bt.Orders()), chain("Credit Committee: Approve loan")},
		{"late-change", "“Amend contract” changes", chain("Director: Approve contract", "Buyer: Amend contract", "Buyer: File contract"), drawn(bt.Orders())},
		{"unapproved-payment", "Who authorises", chain("Clerk: Log invoice", "Accountant: Pay invoice"), chain("Director: Approve invoice", "Accountant: Pay invoice")},
		{"unapproved-payment", "branch of “Amount over 500?”", drawn(payment), chain("Clerk: Send invoice", "Customer: Pay invoice")},
		{"unchecked-commitment", "signs “Contract”", with("Contract", "Buyer: Draft contract", "Buyer: Send contract to vendor"), with("Contract", "Buyer: Draft contract", "Buyer: Send contract to director")},
		{"sensitive-data", "personal data", with("Medical Certificate", "Nurse: Issue certificate", "Clerk: File certificate"), with("Grain Passport", "Nurse: Issue passport", "Clerk: File passport")},
		{"sensitive-data", "outside party", with("Payroll", "Clerk: Prepare payroll", "Clerk: Send payroll to agency"), drawn(bt.Orders())},
	})
}

func TestImplementationProbes(t *testing.T) {
	drawn, chain := settingsFor(t)
	mentioned := func(step, where string) setting {
		s := chain("Clerk: Check order", "ERP System: Reserve stock")
		s.mentions = map[string][]model.Evidence{step: {{Kind: "file", Where: where}}}
		return s
	}
	ordered := func(step string) setting {
		return drawn(inLanes("Clerk: Enter order", step).Document("doc", "Order", 250, 130).Chain("s0", "doc", "s1"))
	}
	checkContrasts(t, model.Implementation, []contrast{
		{"no-performer", "Who does “Ship goods”?", drawn(bt.Orders().Set("ship", bt.Fields{"y": 700.0})), drawn(bt.Orders())},
		{"guessed-performer", "really “Clerk”", fromText(t, "The manager signs the order.", "The clerk registers the order.", "The order is then archived."), fromText(t, "The manager signs the order.", "The clerk archives the order.")},
		{"shared-step", "shared by", drawn(bt.Orders().Arrow("ship", "manager", "").Arrow("ship", "clerk", "")), drawn(bt.Orders())},
		{"automation", "By what rule", ordered("ERP System: Calculate discount"), ordered("System Administrator: Calculate discount")},
		{"automation", "get the data", drawn(inLanes("Clerk: Enter order", "ERP System: Create invoice").Document("doc", "Order", 250, 130).Chain("s0", "doc")), chain("Clerk: Scan code", "System: Release brake")},
		{"automation", "leave behind", ordered("Система: Сформировать счёт"), ordered("Система: Отправить заказ")},
		{"no-fallback", "fails at “Reserve stock”", chain("Clerk: Enter order", "ERP System: Reserve stock", "Clerk: Ship goods"), chain("Clerk: Enter order", "ERP System: Show total")},
		{"rekeying", "retype", chain("Clerk: Enter order into CRM"), chain("Guard: Record visit in log")},
		{"not-in-code", "“Reserve stock”", mentioned("s0", "docs/orders.md:3"), mentioned("s1", "stock.go:9")},
		{"in-code", "orders.go:3", mentioned("s0", "orders.go:3"), mentioned("s0", "docs/orders.md:3")},
	})
}

func TestConceptProbes(t *testing.T) {
	drawn, chain := settingsFor(t)
	const first, second, last = "The buyer prepares the order.", "The manager checks the order.", "The clerk sends the order to the supplier."
	plain, limited := fromText(t, first, second, last), fromText(t, first, second, "The total cost must not exceed 20,000 euros.", last)
	label := func(text string) fix.Action { return fix.Action{Kind: fix.SetLabel, Text: text} }
	documents := func(one, other string) setting {
		return drawn(inLanes("Clerk: Draft terms", "Clerk: File terms").Document("a", one, 250, 130).Document("b", other, 510, 130).Chain("s0", "a").Chain("b", "s1").Chain("s0", "b"))
	}
	checkContrasts(t, model.Concept, []contrast{
		{"two-names", "the same role", chain("Supplier: Send quote", "Buyer: Place order", "Vendor: Ship goods"), chain("Team A: Send quote", "Team B: Ship goods")},
		{"two-names", "the same document", documents("Договор поставки", "Контракт на поставку"), documents("Договор поставки", "Договор аренды")},
		{"vague-step", "“Handle request”", chain("Clerk: Handle request"), chain("Clerk: Register request")},
		{"vague-role", "Who is “Staff”", chain("Staff: Lock door"), chain("Night Staff: Lock door")},
		{"vague-word", "“promptly”", fromText(t, first, "The manager promptly checks the order."), plain},
		{"vague-word", "“при необходимости”", fromText(t, "Закупщик готовит заказ.", "При необходимости юрист проверяет заказ."), fromText(t, first, "The manager checks the order promptly, within 2 days.")},
		{"inferred", "only one answer", fromText(t, first, "If the order is urgent, the manager calls the supplier.", last), plain},
		{"inferred", "marked as uncertain", drawn(bt.Orders().Data("approve", bt.Fields{"confidence": "low"})), drawn(bt.Orders())},
		{"undrawn-duty", "The manager checks the order", plain.edited(t, "Check order", fix.Action{Kind: fix.Delete}), plain},
		{"drifted-label", "“Negotiate discount”", plain.edited(t, "Check order", label("Negotiate discount")), plain.edited(t, "Check order", label("Check the new order"))},
		{"drifted-label", "Which figure", limited.edited(t, "20,000", label("The total cost must not exceed 50,000 euros")), limited.edited(t, "20,000", label("Cost must not exceed 20 000 euros"))},
		{"no-source", "“Call supplier”", plain.edited(t, "Check order", fix.Action{Kind: fix.Add, Target: "step", Text: "Call supplier"}), drawn(bt.Orders())},
		{"abbreviation", "“GRN”", chain("Clerk: Print GRN"), chain("Clerk: Raise goods received note (GRN)", "Clerk: Print GRN", "Clerk: Label box DO NOT USE")},
	})
}

func TestComparisonProbes(t *testing.T) {
	drawn, _ := settingsFor(t)
	since := func(b *bt.Board) setting { return setting{board: b.Scene(t), baseline: bt.Orders().Scene(t)} }
	worded := func(id, text string) *bt.Board {
		return bt.Orders().Set(id+"-text", bt.Fields{"originalText": text, "text": text})
	}
	beside := func(ours, theirs string) setting {
		return setting{board: inLanes(ours).Scene(t), other: inLanes(theirs).Scene(t)}
	}
	same := since(bt.Orders().Set("ship", bt.Fields{"x": 1320.0}))
	checkContrasts(t, model.Comparison, []contrast{
		{"nothing-to-compare", "earlier or an agreed version", drawn(bt.Orders()), same},
		{"change", "control “Approve order”", since(bt.Orders().Delete("approve")), same},
		{"change", "from “Clerk” to “Manager”", since(bt.Orders().Set("ship", bt.Fields{"y": 270.0})), same},
		{"change", "now reads “Ship samples”", since(worded("ship", "Ship samples")), since(worded("ship", "Ship the goods"))},
		{"change", "“Pack goods” is new", same.edited(t, "Approve order", fix.Action{Kind: fix.Add, Target: "step", Text: "Pack goods"}), same},
		{"change", "new order", since(bt.Orders().Set("fix>review", bt.Fields{"endBinding": bt.Fields{"elementId": "approve"}})), same},
		{"change", "A figure has changed", setting{board: worded("valid", "Over 900?").Scene(t), baseline: worded("valid", "Over 500?").Scene(t)}, same},
		{"other-role", "by “Buyer” on “Returns”", beside("Clerk: Check invoice", "Buyer: Check the invoices"), beside("Client: Check invoice", "Customer: Check invoice")},
		{"other-limit", "Which figure", beside("Clerk: Amount over 500?", "Clerk: Amount over 900?"), beside("Clerk: Amount over 1,000?", "Clerk: Amount over 1000?")},
		{"other-name", "“Legal Department” on", beside("Legal: Check terms", "Legal Department: File claim"), beside("Legal: Check terms", "legal: File claim")},
	})
}

func TestAVagueConditionIsOnePointInBothDimensions(t *testing.T) {
	s := fromText(t, "The buyer prepares the order.", "If the price is too high, the manager rejects the order.")
	var keys []string
	for _, dimension := range []model.Dimension{model.Concept, model.Decision} {
		for _, point := range s.examine(dimension, message.English).Points {
			if strings.Contains(point.Question, "“too high”") {
				keys = append(keys, point.Key)
			}
		}
	}
	if len(keys) != 2 || keys[0] != keys[1] {
		t.Errorf("asked as %q", keys)
	}
}
