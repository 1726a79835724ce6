package language_test

import (
	"bytes"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/andybalholm/brotli"

	"boardwise/core/language"
	"boardwise/core/language/internal/analyser"
	"boardwise/core/language/internal/treebank"
	"boardwise/core/language/internal/wire"
	"boardwise/core/language/packs"
)

func load(t testing.TB, code string) *language.Pack {
	t.Helper()
	pack, err := packs.Load(code)
	if err != nil {
		t.Fatal(err)
	}
	return pack
}

func packBytes(t *testing.T, code string) []byte {
	t.Helper()
	data, err := os.ReadFile("packs/" + code + ".pack")
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestAccuracyOnTheTestTreebanks(t *testing.T) {
	for code, c := range map[string]struct {
		file  string
		least float64
	}{"en": {"test-ewt", 80}, "ru": {"test-gsd", 77}} {
		data, err := os.ReadFile(fmt.Sprintf("../../../shared/treebanks/%s/%s.conllu.gz", code, c.file))
		if err != nil {
			t.Skip("the treebanks are not beside the repository")
		}
		sentences, err := treebank.Read(data, code)
		if err != nil {
			t.Fatal(err)
		}
		scores := treebank.Score(analyser.Read(wire.Open(packBytes(t, code))), sentences)
		if t.Logf("%s: %v", c.file, scores); scores.LAS < c.least {
			t.Errorf("%s: LAS is under %v", c.file, c.least)
		}
	}
}

func TestAPackIsAtMostTwoMegabytesWithBrotli(t *testing.T) {
	for _, code := range []string{"en", "ru"} {
		var packed bytes.Buffer
		w := brotli.NewWriterLevel(&packed, 9)
		if _, err := w.Write(packBytes(t, code)); err != nil || w.Close() != nil {
			t.Fatal(err)
		}
		if t.Logf("%s: %d bytes", code, packed.Len()); packed.Len() > 2_000_000 {
			t.Errorf("%s is too large", code)
		}
	}
}

func TestWhoDoesWhatInProcedureSentences(t *testing.T) {
	for sentence, want := range map[string]string{
		"Manager reviews request":                             "nsubj:manager root:review obj:request",
		"Dispatcher books courier and files waybill.":         "nsubj:dispatcher root:book obj:courier conj:file obj:waybill",
		"Record the batch number.":                            "root:record obj:number",
		"The permit is signed by the Site Warden.":            "nsubj:pass:permit root:sign obl:agent:warden",
		"Договор подписывает директор.":                       "obj:договор root:подписывать nsubj:директор",
		"Смета проверяется экономистом.":                      "nsubj:pass:смета root:проверяться obl:agent:экономист",
		"Диспетчер вызывает курьера и распечатывает маршрут.": "nsubj:диспетчер root:вызывать obj:курьер conj:распечатывать obj:маршрут",
	} {
		code := "en"
		if sentence[0] > 'z' {
			code = "ru"
		}
		var got []string
		for _, token := range load(t, code).Tag(sentence).Parse() {
			if slices.Contains([]string{"root", "conj", "nsubj", "nsubj:pass", "obj", "obl:agent"}, token.Rel) {
				got = append(got, token.Rel+":"+token.Lemma)
			}
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%s: got %v", sentence, got)
		}
	}
}

func TestTokens(t *testing.T) {
	var got []string
	for _, token := range load(t, "en").Tag("Don't e-mail the client’s $25,000.50 (see 3.2.1, e.g. a@b.org) and/or wait...Then stop.").Parse() {
		got = append(got, token.Text)
	}
	if want := "Do n't e-mail the client ’s $ 25,000.50 ( see 3.2.1 , e.g. a@b.org ) and / or wait ... Then stop ."; strings.Join(got, " ") != want {
		t.Errorf("got %v", got)
	}
}

func TestInflect(t *testing.T) {
	for _, c := range []struct {
		word, tag string
		traits    language.Traits
		want      string
	}{
		{"заявки", "NOUN", language.Accusative | language.Singular, "заявку"},
		{"Бухгалтером", "NOUN", language.Nominative, "бухгалтер"},
		{"отчётов", "NOUN", language.Nominative, "отчеты"},
		{"служебной", "ADJ", language.Accusative | language.Feminine | language.Singular, "служебную"},
		{"подписанного", "VERB", language.Nominative | language.Plural | language.Masculine, "подписанные"},
		{"бизнес-аналитиком", "NOUN", language.Nominative, "бизнес-аналитик"},
		{"фулфилментом", "NOUN", language.Nominative, "фулфилмент"},
		{"и", "VERB", language.Nominative, ""},
	} {
		if got := load(t, "ru").Inflect(c.word, c.tag, c.traits); got != c.want {
			t.Errorf("%s: got %q, want %q", c.word, got, c.want)
		}
	}
}

func TestEnglishMeanings(t *testing.T) {
	pack := load(t, "en")
	for word, kind := range map[string]language.Traits{"auditors": language.Animate, "committee": language.Group, "invoice": language.Writing, "week": language.Time} {
		if got := pack.Readings(word)[0]; !got.Traits.Has(kind) {
			t.Errorf("%s: got %+v", word, got)
		}
	}
	for noun, verb := range map[string]string{"Approvals": "approve", "submission": "submit", "table": ""} {
		if got := pack.VerbOf(noun); got != verb {
			t.Errorf("%s: got %q", noun, got)
		}
	}
}

func TestADamagedPackIsRefused(t *testing.T) {
	data := packBytes(t, "en")
	for _, damaged := range [][]byte{nil, []byte("<html>"), data[:len(data)/2]} {
		if _, err := language.Load(damaged); err == nil {
			t.Errorf("%d bytes were accepted", len(damaged))
		}
	}
}

func FuzzAnyTextGivesOneTree(f *testing.F) {
	for _, seed := range []string{"", " ", "a\xff-", "т.е. «да» — 1,5%", "http://", strings.Repeat("word, ", 400)} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		tokens := load(t, "ru").Tag(text).Parse()
		roots := 0
		for i, token := range tokens {
			if token.Head < 0 {
				roots++
			}
			for steps := 0; i >= 0; steps++ {
				if i = tokens[i].Head; steps > len(tokens) || token.Text == "" || text[token.Start:token.End] != token.Text {
					t.Fatalf("%+v in %+v", token, tokens)
				}
			}
		}
		if roots != min(len(tokens), 1) {
			t.Errorf("%d roots", roots)
		}
	})
}
