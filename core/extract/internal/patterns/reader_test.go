package patterns

import "testing"

func TestOppositesShareAPredicate(t *testing.T) {
	for _, c := range [][3]string{
		{"en", "If the stock is sufficient, ship it.", "If the stock is not enough, wait."},
		{"en", "If the key is valid, open it.", "If the key is invalid, wait."},
		{"en", "If the loan is approved, pay it.", "If the loan is declined, wait."},
		{"en", "If the fee exceeds 9, pay it.", "Unless the fee is over 9, wait."},
		{"ru", "Если анкета полная, кассир выдаёт карту.", "Если анкета неполная, кассир звонит клиенту."},
	} {
		a, b := New(c[0]).Read(c[1])[0].Condition, New(c[0]).Read(c[2])[0].Condition
		if a == nil || b == nil || a.Predicate != b.Predicate || a.Negative == b.Negative {
			t.Errorf("%q and %q: got %+v and %+v", c[1], c[2], a, b)
		}
	}
}

func TestOnlyARoleIsARole(t *testing.T) {
	for text, want := range map[string]string{
		"Duties of the shift supervisor": "Shift Supervisor", "Inform the customer": "", "Payment": "",
	} {
		if got := New("en").Role(text).Name; got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}
