package probe

// flowExamples have, for each probe, a board that raises it and one that does not. Stays names the choices
// after whose edit the point is still raised, and counts as answered.
var flowExamples = []struct {
	probe, asks    string
	raising, quiet sketch
	stays          string
}{
	{"trigger", "What sets off “Count stock”", "Count stock > Send totals", "(Month ends) > Count stock > Send totals", ""},
	{"entry", "the only way in", "Receive order > Ship goods", "Count stock > Ship goods", "other"},
	{"result", "stops after “Paint wall”", "Mix paint > Paint wall", "Mix paint > Deliver paint > Archive order", ""},
	{"walk-through", "“Mix” → “Paint” → “Dry”", "Mix > Paint > Dry", "Mix > Paint", "missing"},
	{"hand-off", "How does “Team B” learn", "A:Cut cloth > B:Sew coat", "A:Cut cloth > B:Sew coat; Cut cloth > #Pattern > Sew coat", ""},
	{"cameo", "“Team B” appears only once", "A:Cut > Pin > B:Dye > C:Sew > Iron", "A:Cut > Pin > B:Approve cut > C:Sew > Iron", ""},
	{"unused", "Who uses “Summary”", "Count > Pack > Seal; Count > #Summary", "Count > Pack > Seal; Count > #Summary > Seal", "outside"},
	{"unsourced", "needs “Permit”", "Dig > Drill > Cap; #Permit > Drill", "Get permit > Drill > Cap; #Permit > Drill", "outside"},
	{"link", "stand for the process on the board “Credit check”", "Take order > Run credit check > Pack", "Take order > Check stock > Pack", ""},
	{"link", "Does the case carry on there?", "Pack > Book delivery slot", "Pack > Book hotel", ""},
	{"undrawn-process", "calls another process", "Count > Start recovery procedure", "Count > Start engine", "described"},
	{"isolated-step", "“Sweep”", "Cut > Sew; Sweep", "Cut > Sew", ""},

	{"ping-pong", "4 times", "A:Draft > B:Mark > A:Amend > B:Stamp > A:Bind", "A:Draft > B:Mark > A:Amend > C:Stamp > A:Bind", ""},
	{"load", "6 of the 8", "A:Cut > Pin > Sew > Dye > Dry > Iron > B:Pack > C:Ship", "A:Cut > Pin > Sew > Dye > B:Dry > Iron > Pack > C:Ship", "deputy"},
	{"rework", "back to “Draft”", "Draft > Good? > [Yes] Print; Good? > [No] Draft", "Draft > Good? > !At most three attempts > [Yes] Print; Good? > [No] Draft", ""},
	{"endless-loop", "no way out", "Open > Stir > Taste > Stir; Open > Serve", "Open > Stir > Taste", ""},
	{"overrun", "What happens on day 6?", "Log > Reply > !Within five days", "Log > Reply > !Within five days, or else escalate", ""},
	{"overrun", "3 weeks ahead", "Log > Book > !3 weeks before the event", "Log > Book > !Keep for 3 weeks", ""},
	{"counted-from", "Counted from what?", "Учесть > Ответить > !В течение 3 рабочих дней", "Учесть > Ответить > !В течение 3 дней со дня подачи", ""},
	{"days", "working or calendar", "Log > Reply > !Within 5 days", "Log > Reply > !Within 5 working days", ""},
	{"undrawn-limit", "Rules.docx, clause 4.2", "Log > Reply; §Appeals are heard within 10 days.", "Log > Reply; §Appeals are heard.", "step"},
	{"wait", "if nothing comes", "Bill > Wait for payment > Ship", "Bill > Wait for payment > Paid in time? > [Yes] Ship", ""},
	{"wait", "wait for an answer", "Read > Ask for copy > File", "Read > Ask for copy > !Within 2 days > File", ""},
	{"lead-time", "4 steps and 1 hand-off", "A:Cut > Pin > B:Sew > Iron", "A:Cut > Pin > B:Sew > Iron; §The whole process takes at most 9 days.", ""},
	{
		"overbooked", "add up to 12 days", "Cut > !Within 5 days > Pin > Sew > !Within 7 days > Iron; §Общий срок — не более 10 дней.",
		"Cut > !Within 5 days > Pin > Sew > !Within 7 days > Iron; §Общий срок — не более 12 дней.", "",
	},

	{"missing-branch", "answered “No”", "Look > In stock? > [Yes] Pack", "Look > In stock? > [Yes] Pack; In stock? > [No] Order", ""},
	{"unlabelled-branch", "no condition", "Look > In stock? > [Yes] Pack; In stock? > Order", "Look > In stock? > [Yes] Pack; In stock? > [No] Order", ""},
	{"refusal", "simply ends", "Read > Approved? > [Yes] Pay; Approved? > [No] (End)", "Read > Approved? > [Yes] Pay; Approved? > [No] Notify author", ""},
	{"refusal", "ends with “Отклонить заявку”", "Читать > Полная? > [Да] Платить; Полная? > [Нет] Отклонить заявку", "Читать > Полная? > [Да] Платить; Полная? > [Нет] Отклонить заявку > Сообщить автору", ""},
	{"carries-on", "goes on to “Pay”", "Read > Gaps? > [No] Pay; Gaps? > [Yes] Return form > Pay", "Read > Gaps? > [No] Pay; Gaps? > [Yes] Return form > Read", ""},
	{"no-outcome", "finds something wrong", "Check form > Pay", "Check form > Valid? > [Yes] Pay", ""},
	{"vague", "“large”", "Read > Large order? > [Yes] Call; Large order? > [No] Pack", "Read > Large, over 50 kg? > [Yes] Call", ""},
	{"grounds", "On what grounds", "Read > Approved? > [Yes] Pay", "Read against checklist > Approved? > [Yes] Pay", ""},
	{"decider", "Who really decides?", "B:Brief > A:Submit plan > Approved? > [Yes] Build", "A:Submit plan > B:Approved? > [Yes] Build", ""},
	{"threshold", "is exactly 10,000", "Read > Sum? > [under 10,000] Pay; Sum? > [over 10,000] Hold", "Read > Sum? > [up to 10,000] Pay; Sum? > [over 10,000] Hold", ""},
	{"threshold", "fits both", "Read > Pay; §Счета до 5 000 руб. визирует бухгалтер.; §Счета от 5 000 руб. визирует директор.", "Read > Pay; §Счета до 5 000 руб.; §Счета свыше 5 000 руб.", ""},
	{"ceiling", "stop at 500", "Read > Sum? > [up to 100] Pay; Sum? > [101-500] Hold", "Read > Sum? > [up to 100] Pay; Sum? > [over 100] Hold", "rule"},
	{"amount", "$500", "Read > Over $500? > [Yes] Hold", "Read > Over 500 kg? > [Yes] Hold", ""},
}
