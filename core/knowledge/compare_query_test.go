package knowledge

import "testing"

func TestAProcessIsReadFromANameOrAnID(t *testing.T) {
	for name, want := range map[string]string{
		"BP-7": "BP-7", "заказBP-12x": "BP-12", "aBP-1 BP- 9BP-2_BP-03-BP-4": "BP-03", "bp-1": "", "BP-": "",
	} {
		if got := processInName(name); got != want {
			t.Errorf("the name %q gives %q, not %q", name, got, want)
		}
	}
	for id, want := range map[string]string{
		"BP-7-S12": "BP-7", "a-b-GW1": "a-b", "BP-7": "", "BP-7-S": "", "BP-7-s1": "", "-S1": "", "S1": "",
	} {
		if got := processInID(id); got != want {
			t.Errorf("the id %q gives %q, not %q", id, got, want)
		}
	}
}
