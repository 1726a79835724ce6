package phrase

import (
	"testing"

	"boardwise/core/internal/lists"
)

func TestLimits(t *testing.T) {
	for text, want := range map[string]Limit{
		"Reply within five days":                          {5, Days, false, false},
		"Pay within 30 (thirty) calendar days of receipt": {30, CalendarDays, true, false},
		"There is a twenty-one day limit":                 {21, Days, false, false},
		"At least 3 weeks before the sale":                {3, Weeks, true, true},
		"2 рабочих дня":                                   {2, WorkingDays, false, false},
		"Выплатить не позднее сорока пяти дней со дня акта":  {45, Days, true, false},
		"В пятидневный срок запрашивается выписка":           {5, Days, false, false},
		"Известить в течение трёх суток с момента обращения": {3, CalendarDays, true, false},
		"Invoices are kept for 18 months":              {},
		"Documents have to be less than 12 months old": {},
		"Срок хранения вещей — 6 месяцев":              {},
		"Не позднее 10:00 часов":                       {},
	} {
		if got, _ := FindLimit(text); got != want {
			t.Errorf("%s: got %+v, want %+v", text, got, want)
		}
	}
}

func TestSeams(t *testing.T) {
	for text, want := range map[string]string{
		"under $10,000; over $10,000":              "point-gap $10,000 $10,000",
		"менее 100 тыс. руб.; свыше 100 000 руб.":  "point-gap 100 тыс. руб 100 000 руб",
		"до 5 000; от 5 000 до 9 000; свыше 9 000": "point-overlap 5 000 5 000",
		"<= 500; >= 1000":                                    "range-gap 500 1000",
		"below 2,5%; above 2%":                               "range-overlap 2% 2,5%",
		"up to 100; 101-500; over 500":                       "",
		"not more than 10; over 10 but under 20; 20 or more": "",
		"не превышает 50 000 рублей; превышает 50 000 рублей": "",
		"over 10; over 100":                            "",
		"under 5; between 5 and 50; more than 50 days": "",
	} {
		got := ""
		for _, seam := range Seams(FindSpans(text)) {
			got += string(seam.Fault) + " " + seam.From.Text + " " + seam.To.Text
		}
		if got != want {
			t.Errorf("%s: got %q, want %q", text, got, want)
		}
	}
}

func TestCuesAreWholeWordsOrStems(t *testing.T) {
	cues := Any("large, при необходимост*")
	if got := cues.Find("При необходимости — enlarge"); got != "При необходимости" || cues.In("Enlarge", "larger") {
		t.Error(got)
	}
}

func TestFormsOfAWordShareAStem(t *testing.T) {
	seen := map[string]bool{}
	for _, forms := range []string{
		"approve approves approved approval approving", "pay pays payment payments", "order orders ordered", "ship shipped shipment",
		"verify verifies verification", "validate validated validation", "purchase purchases purchasing", "create created creation",
		"deliver delivery delivered", "заявка заявки заявок заявкой", "согласовать согласует согласование согласована", "счёт счета счетов",
		"утвердить утверждает утверждение", "оплатить оплачивает оплата", "оформить оформляет", "проверить проверка проверяет", "закупки закупок",
		"бюджет бюджета бюджетом", "комитет комитета", "положить положите положит",
	} {
		stems := lists.Unique(lists.Map(Words(forms), Stem))
		if len(stems) != 1 || seen[stems[0]] {
			t.Errorf("%s: %q", forms, stems)
		}
		seen[stems[0]] = true
	}
}
