package message

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
)

var english, russian = wholeCatalogue(English), wholeCatalogue(Russian)

// wholeCatalogue includes the page's areas, which no Go program carries.
func wholeCatalogue(lang Lang) func() map[string]forms {
	return sync.OnceValue(func() map[string]forms { return load(os.DirFS("."), lang) })
}

var placeholder = regexp.MustCompile(`\{\w+\}`)

// placeholders leaves out {count}, which a singular form may word as "one".
func placeholders(wording string) []string {
	return slices.Compact(slices.Sorted(slices.Values(placeholder.FindAllString(strings.ReplaceAll(wording, "{count}", ""), -1))))
}

func TestTheCataloguesAgree(t *testing.T) {
	for key := range russian() {
		if english()[key] == nil {
			t.Errorf("%s is missing in English", key)
		}
	}
	for key, inEnglish := range english() {
		inRussian := russian()[key]
		if inEnglish["other"] == "" || inRussian["other"] == "" {
			t.Errorf("%s is missing in a catalogue, or lacks the form \"other\"", key)
		}
		if forms := slices.Sorted(maps.Keys(inRussian)); len(forms) > 1 && !slices.Equal(forms, []string{"few", "many", "one", "other"}) {
			t.Errorf("%s has the Russian forms %v", key, forms)
		}
		for _, wording := range inRussian {
			if !slices.Equal(placeholders(wording), placeholders(inEnglish["other"])) {
				t.Errorf("%s has other placeholders in Russian: %q", key, wording)
			}
		}
	}
}

func TestANounAfterACountHasPluralForms(t *testing.T) {
	counted := regexp.MustCompile(`\{count\} \p{Cyrillic}{5,}([^.\p{Cyrillic}]|$)`)
	for key, inRussian := range russian() {
		if len(inRussian) == 1 && counted.MatchString(inRussian["other"]) {
			t.Errorf("%s needs plural forms: %q", key, inRussian["other"])
		}
		// Russian says "one" of 21 too.
		if strings.Contains(inRussian["many"], "{count}") && !strings.Contains(inRussian["one"], "{count}") {
			t.Errorf("%s loses the count of 21: %q", key, inRussian["one"])
		}
	}
}

func TestTheSystemsErrorsAreWorded(t *testing.T) {
	_, err := os.ReadFile("absent")
	if got := Russian.Explain(err); !strings.HasSuffix(got, "absent: нет такого файла или папки") {
		t.Error(got)
	}
}

func TestPlurals(t *testing.T) {
	for count, ending := range map[int]string{1: "1 разрыв ", 21: "21 разрыв ", 3: "3 разрыва ", 11: "11 разрывов ", 112: "112 разрывов ", 0: "0 разрывов "} {
		if got := Russian.Text("rule.broken-flow.recommendation", Args{"count": count}); !strings.Contains(got, ending) {
			t.Errorf("%d: %s", count, got)
		}
	}
	if got := English.Text("rule.broken-flow.recommendation", Args{"count": 21}); !strings.Contains(got, "21 gaps") {
		t.Error(got)
	}
}

func TestBracesInAValueStayText(t *testing.T) {
	if got := English.fill("{a} and {b}", Args{"a": "{b}", "b": 2}); got != "{b} and 2" {
		t.Error(got)
	}
}

func TestErrorsAreExplainedInEitherLanguage(t *testing.T) {
	err := fmt.Errorf("wrapped: %w", Fail("scene.empty", Args{"file": "a"}))
	if got := Russian.Explain(err); !strings.HasPrefix(got, "Файл a пуст") {
		t.Error(got)
	}
	if got := Russian.Explain(errors.New("plain")); got != "plain" {
		t.Error(got)
	}
}
