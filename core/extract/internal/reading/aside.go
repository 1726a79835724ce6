package reading

import (
	"slices"
	"strings"

	"boardwise/core/extract/internal/outline"
	"boardwise/core/extract/internal/refer"
	"boardwise/core/extract/internal/statement"
)

// dropTitles mutes each heading or run-in title whose text goes on to tell the work itself.
func dropTitles(items []refer.Item) {
	const longestTitle = 2 // actions
	for i := range items {
		title := &items[i]
		if len(title.Actions) == 0 && title.Place.Form != outline.Title {
			continue
		}
		for _, item := range items[i+1 : min(len(items), i+lookAhead)] {
			under := title.Place.Form == outline.Title && item.Sentence != title.Sentence && within(item.Place.Card, title.Place.Card)
			runIn := title.Place.Depth > 0 && title.Condition == nil && len(title.Actions) <= longestTitle && item.Sentence == title.Sentence+1 &&
				(item.Place.Unit == title.Place.Unit || item.Place.Lead == title.Sentence) && retells(item, *title)
			if runIn || heads(*title, item) || under && item.Place.Standing == outline.Body && len(item.Actions) > 0 &&
				(item.Condition == nil || item.Sentence == title.Sentence+1) {
				title.Statement = statement.Statement{}
				break
			}
		}
		if title.Place.Form == outline.Title {
			title.Rule, title.Mentions, title.Duty = "", nil, false
		}
	}
}

// lookAhead is how many statements below a title are searched for its work.
const lookAhead = 30

func within(card, outer *outline.Card) bool {
	for card != nil && card != outer {
		card = card.Parent
	}
	return card != nil
}

// heads is true of "3.2. Review of the claim" above "3.2.1. The clerk ...".
func heads(title, item refer.Item) bool {
	const longestTitle = 8
	clause := title.Place.Source.Clause
	if clause == "" || len(title.Actions) == 0 || title.Condition != nil || !title.Actions[0].Actor.Empty() || !title.Given.Empty() ||
		item.Condition != nil || item.Topic.Empty() && (len(item.Actions) == 0 || item.Actions[0].Actor.Empty() && item.Given.Empty()) {
		return false
	}
	return len(strings.Fields(title.Place.Text)) <= longestTitle && title.Actions[0].Voice != statement.Passive &&
		(strings.HasPrefix(item.Place.Source.Clause, clause+".") || strings.HasPrefix(item.Place.Section, clause+"."))
}

func retells(item, title refer.Item) bool {
	return len(title.Actions) > 0 && title.Actions[0].Actor.Empty() && item.Condition == nil && slices.ContainsFunc(item.Actions, func(a statement.Action) bool {
		first := title.Actions[0]
		return a.Verb == first.Verb && (!a.Actor.Empty() || a.Object.Head == first.Object.Head)
	})
}

// setAside marks what gives no steps. A matrix, and then background, serves where nothing else does.
func setAside(items []refer.Item) []refer.Item {
	const enough = 2
	var steps [outline.Mute + 1]int
	firm := 0 // steps of the body that are listed, or say who does them
	for _, item := range items {
		if item.Place.Form != outline.Title {
			steps[item.Place.Standing] += len(item.Actions)
		}
		for _, action := range item.Actions {
			if item.Place.Standing == outline.Body && (item.Place.Depth > 0 || action.Actor.Kind == statement.Person) {
				firm++
			}
		}
	}
	serving := outline.Body
	switch {
	case steps[outline.Matrix] >= enough && (firm < enough || 3*firm <= steps[outline.Matrix]):
		serving = outline.Matrix
	case steps[outline.Body] >= enough:
	case steps[outline.Background] < enough && steps[outline.Binding] >= 2*enough:
		serving = outline.Binding // "Notes" or "Rules" may be all that a procedure is headed
	default:
		serving = outline.Background
	}
	for i := range items {
		place := &items[i].Place
		if serving == outline.Matrix && place.Standing == outline.Body {
			place.Standing = outline.Binding
		}
		place.Aside = place.Standing != outline.Body && place.Standing != serving
	}
	for start := 0; start < len(items); {
		end := start + 1
		for end < len(items) && items[end].Place.Part == items[start].Place.Part {
			end++
		}
		setPreambleAside(items[start:end])
		setForewordAside(items[start:end])
		start = end
	}
	return items
}

// setPreambleAside takes the prose before a numbered list or a table for its introduction, if the
// list has most of the steps.
func setPreambleAside(items []refer.Item) {
	const fewestListed = 4
	first, before, after := -1, 0, 0
	for i, item := range items {
		place := item.Place
		if place.Aside {
			continue
		}
		if first < 0 && place.Depth > 0 && len(item.Actions) > 0 {
			if first = i; place.Source.Clause == "" && place.Form != outline.Step {
				return
			}
		}
		switch {
		case first < 0:
			before += len(item.Actions)
		case place.Depth > 0:
			after += len(item.Actions)
		}
	}
	if after < fewestListed || after < 2*before {
		return
	}
	for i := range items[:first] {
		item := &items[i]
		if item.Place.Depth == 0 && item.Place.Form != outline.Title && item.Place.Section == "" && item.Sentence != items[first].Place.Lead && !item.Place.Aside {
			item.Place.Aside, item.Place.Standing = true, outline.Binding
		}
	}
}

// setForewordAside does the same for a remark or two between the title and the first of its sections.
func setForewordAside(items []refer.Item) {
	const longestForeword, fewestBelow = 2, 5 // actions
	inSection := func(item refer.Item) bool { return len(item.Place.Captions) > 1 }
	first := slices.IndexFunc(items, inSection)
	if first <= 0 || len(items[0].Place.Captions) == 0 {
		return
	}
	before, below := 0, 0
	for i, item := range items {
		switch {
		case item.Place.Aside:
		case i >= first:
			below += len(item.Actions)
		case item.Place.Depth > 0:
			return
		default:
			before += len(item.Actions)
		}
	}
	for i := range items[:first] {
		if place := &items[i].Place; !place.Aside && before <= longestForeword && below >= fewestBelow {
			place.Aside, place.Standing = true, outline.Binding
		}
	}
}

// keepRules follows each aside that may bind with an item that has its rule alone.
func keepRules(items []refer.Item) []refer.Item {
	all := make([]refer.Item, 0, len(items))
	for _, item := range items {
		all = append(all, item)
		if item.Place.Aside && item.Rule != "" && (item.Place.Standing == outline.Binding || item.Place.Standing == outline.Background) {
			item.Statement, item.Place.Aside = statement.Statement{Rule: item.Rule}, false
			all = append(all, item)
		}
	}
	return all
}
