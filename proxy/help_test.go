package main

import (
	"regexp"
	"strings"
	"testing"

	"github.com/alecthomas/kong"

	"boardwise/core/message"
	"boardwise/proxy/internal/help"
)

func TestEveryCommandHasHelpWithExamplesThatParse(t *testing.T) {
	bareKey, word := regexp.MustCompile(`help\.[a-z]\S*`), regexp.MustCompile(`"[^"]*"|\S+`)
	app := kong.Must(&commandLine{}, kong.Name("boardwise")).Model
	for _, lang := range []message.Lang{message.English, message.Russian} {
		for _, command := range append(app.Leaves(true), app.Node) {
			page := help.For(command, lang)
			if key := bareKey.FindString(page); key != "" {
				t.Errorf("%s lacks %s", lang, key)
			}
			if !strings.Contains(page, "\n  "+command.FullPath()) {
				t.Errorf("%s has no example in %s", command.Name, lang)
			}
			for line := range strings.Lines(page) {
				if example, found := strings.CutPrefix(line, "  boardwise"); found {
					if _, err := kong.Must(&commandLine{}).Parse(word.FindAllString(example, -1)); err != nil {
						t.Errorf("%s: %v", line, err)
					}
				}
			}
		}
	}
}

func TestUsageErrorsSpeakRussian(t *testing.T) {
	for line, want := range map[string]string{
		"analyse":                "«analyse» — неизвестная команда или лишний аргумент. ",
		"analyze --formt md":     "Флага --formt нет; возможно, имелось в виду --format",
		"analyze --zzzzzz":       "Флага --zzzzzz нет. ",
		"analyze --format pdf":   "--format принимает значения md, json, а указано «pdf». ",
		"analyze --since":        "После --since нужно значение. ",
		"analyze --save=perhaps": "--save указывается без значения. ",
		"import":                 "Нужно указать ДОКУМЕНТ. ",
		"export":                 "Нужно указать --to. ",
	} {
		got := message.Russian.Explain(run(strings.Fields("--lang ru " + line)))
		if !strings.HasPrefix(got, want) {
			t.Errorf("%s: %s", line, got)
		}
	}
}
