package extract_test

import (
	"errors"
	"os"
	"path/filepath"
	"testing"

	"boardwise/core/document/read"
	"boardwise/core/extract"
	"boardwise/core/language"
	"boardwise/core/language/packs"
	"boardwise/core/message"
	"boardwise/core/process"
)

func TestOtherKindsOfTextGiveNoProcess(t *testing.T) {
	paths, _ := filepath.Glob("../../testdata/no-process/*")
	if len(paths) < 12 {
		t.Fatalf("found only %v", paths)
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			data, err := os.ReadFile(filepath.Clean(path))
			if err != nil {
				t.Fatal(err)
			}
			doc, err := read.Document(filepath.Base(path), data, nil)
			if err != nil {
				t.Fatal(err)
			}
			result, err := extract.Run(doc, extract.Options{Pack: packs.Load})
			if err == nil {
				t.Fatalf("invented %s", describe(result.Processes[0]))
			}
			if known, ok := errors.AsType[*message.Error](err); !ok || known.Key != "extract.no-process" {
				t.Errorf("got %v", err)
			}
		})
	}
}

func TestThreeSentencesOfProseAreAProcess(t *testing.T) {
	for _, text := range []string{
		"A guest books a table. The waiter confirms the booking. The cook prepares the meal.",
		"First the parcel is weighed. Then it is labelled. Finally it is loaded onto the van.",
		"Гость бронирует столик. Администратор подтверждает бронь. Повар готовит заказ.",
	} {
		if p := run(t, "a.txt", text).Processes[0]; len(p.NodesOf(process.Step)) != 3 {
			t.Errorf("%q gave%s", text, describe(p))
		}
	}
}

func TestThePackIsAskedForOnceAndOnlyIfThereIsOne(t *testing.T) {
	var asked []string
	missing := errors.New("no pack")
	options := extract.Options{Pack: func(code string) (*language.Pack, error) {
		asked = append(asked, code)
		return nil, missing
	}}
	if _, err := extract.Run(paragraphs("Кассир выдаёт чек."), options); !errors.Is(err, missing) {
		t.Errorf("got %v", err)
	}
	if _, err := extract.Run(paragraphs("Der Kunde sendet die Ware."), options); errors.Is(err, missing) || len(asked) != 1 || asked[0] != "ru" {
		t.Errorf("got %v after asking for %v", err, asked)
	}
}
