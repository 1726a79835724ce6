package outline

import (
	"strings"
	"testing"
)

func TestSplit(t *testing.T) {
	for language, texts := range map[string][]string{
		"en": {
			"Ask Dr. Lee or J. Smith.|Then sign.",
			"Fill in Annex B.|Staff keep a copy.",
			"Send form No. 4 (see p. 2. It is short).|3 copies are enough.",
			"Bring pens, paper, etc.|The clerk has none.",
			"Is it late?|Call ext. 12.",
			"the clerk signs the invoice.|then it is paid",
		},
		"ru": {
			"Вернуться к п. 3.2.|Затем позвонить.",
			"Подписывает И. И. Иванов.|Утверждает Петров П. П.|Затем акт сдают.",
			"Лимит 5 тыс. руб. в сутки.|Остаток 10 руб.|Кассир сдаёт его.",
			"Склад в г. Твери открыт с 2020 г.|Он работает, т. е. принимает товар.",
			"БП-1. Резерв действует час.",
		},
	} {
		for _, want := range texts {
			if got := strings.Join(newVocabulary(language).split(strings.ReplaceAll(want, "|", " ")), "|"); got != want {
				t.Errorf("got  %s\nwant %s", got, want)
			}
		}
	}
}
