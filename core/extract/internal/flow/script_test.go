package flow_test

import (
	"fmt"
	"strings"

	"boardwise/core/extract/internal/flow"
	"boardwise/core/extract/internal/outline"
	"boardwise/core/extract/internal/refer"
	"boardwise/core/extract/internal/statement"
	"boardwise/core/message"
	"boardwise/core/process"
)

// build assembles a script, which stands in for a reader. Each line is a statement, of parts between
// semicolons: "clerk Check form +checks" is an action, and the rest are listed in read.
func build(script string) *process.Process {
	var items []refer.Item
	for i, line := range strings.Split(strings.TrimSpace(script), "\n") {
		item := refer.Item{Sentence: i, Place: outline.Sentence{Lead: -1, Source: process.Source{Quote: line}}}
		for part := range strings.SplitSeq(line, ";") {
			read(&item, strings.Fields(part))
		}
		items = append(items, item)
	}
	refer.Resolve(items)
	built, _ := flow.Build(items, flow.Options{Labels: message.English, Reasons: message.English})
	return built
}

var (
	timings = map[string]statement.Timing{"meanwhile": statement.Alongside, "together": statement.Together, "finally": statement.Finally}
	backs   = map[string]statement.Back{"so": statement.Same, "not": statement.Same, "former": statement.Former, "latter": statement.Latter}
	effects = map[string]statement.Effect{
		"+refuses": statement.Refuses, "+returns": statement.SendsBack, "+reworks": statement.Reworks, "+resubmits": statement.Resubmits,
	}
)

func read(item *refer.Item, words []string) {
	switch first, rest := words[0], words[1:]; first {
	case "clause":
		item.Place.Source.Clause, item.Place.Unit, item.Place.Depth = rest[0], item.Sentence+1, 1+strings.Count(rest[0], ".")
	case "extends":
		item.Place.Extends, item.Place.Extension = rest[0], rest[0]+"a"
	case "if":
		item.Condition = condition(rest)
	case "until":
		item.Until = condition(rest)
	case "otherwise":
		item.Otherwise = true
	case "meanwhile", "together", "finally":
		item.Timing = timings[first]
	case "with":
		item.With = rest[0]
	case "goto":
		item.Jump = &statement.Jump{Clause: rest[0]}
	case "back":
		item.Jump = &statement.Jump{Step: rest[0]}
	case "end":
		item.End = true
	case "rule":
		item.Rule = strings.Join(rest, " ")
	default:
		item.Actions = append(item.Actions, action(words))
	}
}

func noun(kind statement.Kind, word string) statement.Phrase {
	if word == "-" {
		return statement.Phrase{}
	}
	return statement.Phrase{Kind: kind, Name: word, Text: word, Lemmas: []string{word}, Head: word}
}

func action(words []string) statement.Action {
	a := statement.Action{Actor: noun(statement.Person, words[0]), Verb: words[1], Object: noun(statement.Document, words[2])}
	for _, mark := range words[3:] {
		a.Effect = max(a.Effect, effects[mark])
		a.Or, a.While, a.Again = a.Or || mark == "+or", a.While || mark == "+while", a.Again || mark == "+again"
		a.Checks, a.Recap = a.Checks || mark == "+checks", a.Recap || mark == "+recap"
		switch {
		case mark == "+makes":
			a.Use = statement.Makes
		case mark == "+hedged":
			a.Doubt = statement.Hedged
		case mark[0] == '>':
			a.Recipient, a.Use = noun(statement.Person, mark[1:]), statement.Passes
		case mark[0] == '?':
			a.Whether = condition([]string{words[2], mark[1:]})
		}
	}
	return a
}

// condition reads "so", "form valid" or "form not valid".
func condition(words []string) *statement.Condition {
	if len(words) == 1 {
		return &statement.Condition{Back: backs[words[0]], Negative: words[0] == "not"}
	}
	denied, value := len(words) == 3, words[len(words)-1]
	return &statement.Condition{
		Subject: noun(statement.Thing, words[0]), Predicate: value, Value: value, Question: words[0] + " " + value + "?",
		Negative: denied, Polar: denied, Holds: !denied,
	}
}

// arrows lists the flows by the first words of their ends, with "+" for a gateway and "?" for a decision.
func arrows(p *process.Process) string {
	x := p.Index()
	name := func(id string) string {
		node := x.Node(id)
		if sign := map[process.Kind]string{process.Gateway: "+", process.Decision: "?"}[node.Kind]; sign != "" {
			return sign
		}
		return strings.Fields(node.Label)[0]
	}
	var all []string
	for _, node := range p.Nodes {
		for _, link := range x.Out(node.ID, process.Flow) {
			all = append(all, fmt.Sprintf("%s%s>%s", name(link.From), link.Label, name(link.To)))
		}
	}
	return strings.Join(all, " ")
}
