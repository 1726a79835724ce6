package probe

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"boardwise/core/check"
	"boardwise/core/internal/lists"
	"boardwise/core/process"
	"boardwise/core/review/internal/phrase"
)

// vagueness lists the words that leave a duty open, by what they fail to say.
var vagueness = []struct {
	variant string
	words   phrase.Pattern
}{
	{"condition", phrase.Matching(`(?:if|when|where|as) (?:necessary|needed|required|appropriate|applicable)(?:$| [^bft]\S+| the)|if need be|(?:if|where|when) possible|in (?:some|certain|exceptional) cases`,
		`при необходимости|в случае необходимости|по мере необходимости|если (?:нужно|необходимо|требуется)|по возможности|в (?:отдельных|исключительных|некоторых) случаях`)},
	{"time", phrase.Matching(`promptly|as soon as (?:possible|practicable)|asap|in a timely (?:manner|fashion)|in due course|without (?:undue )?delay|in good time|regularly|periodically|from time to time|within a reasonable time`,
		`своевременно|оперативно|в кратчайши* срок*|в разумны* срок*|в установленны* срок*|как можно (?:скорее|быстрее)|периодически|регулярно|заблаговременно`)},
	{"measure", phrase.Matching(`significant|substantial|excessive|reasonable|(?:large|small|high value|major|minor) (?:orders?|amounts?|purchases?|sums?|changes?|claims?|defects?)|too (?:high|low|large|expensive)`,
		`существенн*|значительн*|крупн* (?:сумм*|заказ*|сдел*|закуп*)`)},
	{"manner", phrase.Matching(`(?:appropriate|necessary|suitable) (?:actions?|measures|steps)|(?:appropriate|relevant) (?:person|people|department|staff|parties|team|manager)`,
		`в установленном порядке|надлежащим образом|(?:необходимые|соответствующие) меры|(?:соответствующ*|заинтересованн*) (?:подразделени*|служб*|отдел*)`)},
}

var conditionOpening = regexp.MustCompile(`^(?:if|when|where|as) \S+`)

// vagueWords asks, once for each sentence that was drawn, what its vague word means.
func (p *pass) vagueWords() (all int, drafts []draft) {
	seen, conditions := map[string]bool{}, p.vagueConditions()
	for _, id := range append(p.ids(process.Step), p.ids(process.Decision)...) {
		node := p.index.Node(id)
		if node.Source.Quote == "" || seen[node.Source.Quote] {
			continue
		}
		seen[node.Source.Quote] = true
		all++
		for _, vague := range vagueness {
			word := vague.words.Find(node.Source.Quote)
			if opening := conditionOpening.FindString(word); vague.variant == "condition" && opening != "" && word != "if need be" {
				word = opening
			}
			quantified := vague.variant != "condition" && vague.variant != "manner" && len(figuresOf(node.Source.Quote)) > 0
			if word == "" || quantified || slices.ContainsFunc(p.remarksOn(id), func(remark string) bool { return strings.HasPrefix(gist(remark), gist(word)) }) {
				continue
			}
			twoWays := vague.variant == "condition" || vague.variant == "measure"
			if d, isCondition := conditions[node.Source.Quote]; isCondition && twoWays {
				// The decision dimension's own point, so that a review of both asks it once.
				p.need(p.raise(d))
				all--
				break
			}
			args := p.argsOnSource(node)
			args["word"] = p.quoted(word)
			drafts = append(drafts, draft{probe: "vague-word", variant: vague.variant, severity: check.Warning, views: []string{architecturalView, technicalView},
				elements: []string{id}, args: args, ambiguous: twoWays,
				options: []option{
					standing,
					{id: "told", outcome: Supplied, edit: p.adding(process.Rule, id, "vague-word.rule", word)},
					{id: "discretion", outcome: Intended},
				}})
			break
		}
	}
	return all, drafts
}

var (
	emptyDeed  = phrase.Matching(`handles?|process(?:es)?|manages?|deals? with|works? on|takes? (?:actions?|care)|обработ(?:ать|ка)|обрабатыва*|заняться|работать с|принять меры|проработать`)
	namelessly = lists.Set(strings.Fields("you we i narrator someone somebody they staff team management responsible todo вы мы я рассказчик кто-то персонал команда руководство ответственный"))
)

// vagueLabels finds the steps that do not say what is done, and the roles that do not say who.
func (p *pass) vagueLabels() (drafts []draft) {
	for _, id := range p.ids(process.Role, process.Step) {
		node := p.index.Node(id)
		d := draft{probe: "vague-step", severity: check.Info, views: []string{architecturalView}, elements: []string{id}, args: p.argsOn(id),
			options: []option{standing, {id: "reword", outcome: Corrected, edit: relabelling(id)}, {id: "clear", outcome: Intended}}}
		switch words := len(rootsOf(node.Label)); {
		case node.Kind == process.Role && namelessly[strings.ToLower(p.label(id))]:
			d.probe, d.severity = "vague-role", check.Warning
			steps := slices.DeleteFunc(p.linking(id, process.PerformedBy), func(id string) bool { return p.index.Node(id).Kind != process.Step })
			if d.args["steps"], d.evidence = p.names(steps), p.evidence(steps...); len(steps) == 0 {
				continue
			}
		case node.Kind == process.Role, inferredFor(node, "object-missing") != "":
			continue
		case words == 1:
			d.variant = "bare"
		case words > 3 || !p.does(id, emptyDeed):
			continue
		}
		drafts = append(drafts, d)
	}
	return drafts
}

var commonAbbreviations = lists.Set(strings.Fields("OK ID IT HR PDF SMS CEO CFO CTO COO VAT USD EUR GBP UK US USA EU URL API ERP CRM SAP QA FAQ PIN CV TV PC GPS QR HTML CSS PHP SQL XML CSV ATM IBAN " +
	"DNS IP KB MB GB КБ МБ ГБ АЗС NOT NO DO ALL ANY NEVER MUST ONLY STOP NOTE НЕ ВСЕ ВАЖНО AM PM II III IV VI SIM VIP DNA ISO TODO РФ НДС ИНН ООО АО ИП ФИО ИТ СМС ГОСТ СНИЛС ФЗ ТК"))

func isShouted(word string) bool {
	return len([]rune(word)) > 1 && !strings.ContainsFunc(word, func(r rune) bool { return !unicode.IsUpper(r) })
}

var itemCode = regexp.MustCompile(`\p{Lu}+-\d+`)

// abbreviationsIn leaves out codes such as "BR-1", and runs of capitals, which are emphasis.
func abbreviationsIn(label string) (found []string) {
	const longest = 5
	words := phrase.Split(itemCode.ReplaceAllString(label, ""))
	for i, word := range words {
		inRun := i > 0 && isShouted(words[i-1]) || i+1 < len(words) && isShouted(words[i+1])
		if isShouted(word) && !inRun && len([]rune(word)) <= longest && !commonAbbreviations[word] {
			found = append(found, word)
		}
	}
	return found
}

// definition matches "(PO)", "(далее – СЭД)", "PO (purchase order)", "PO: …" and "PO means …".
var definition = regexp.MustCompile(`[(«"“–—-]\s*(\p{Lu}{2,5})s?["»”]?\)|(\p{Lu}{2,5})["»”]?(?: \(\p{L}|: | [–—=-] |\t| means | stands for )`)

func (p *pass) unexplainedAbbreviations(named []string) (all int, drafts []draft) {
	var texts []string
	for _, node := range p.Board.Nodes {
		texts = append(texts, node.Label, node.Source.Quote)
	}
	for _, record := range p.currentRecords() {
		for _, block := range record.Blocks {
			texts = append(texts, block.Text)
			for _, row := range block.Rows {
				texts = append(texts, strings.Join(row[:min(2, len(row))], "\t"))
			}
		}
	}
	explained, seen := map[string]bool{}, map[string]bool{}
	for _, text := range lists.Unique(texts) {
		for _, match := range definition.FindAllStringSubmatch(text, -1) {
			explained[match[1]+match[2]] = true
		}
	}
	for _, id := range named {
		for _, term := range abbreviationsIn(p.label(id)) {
			if seen[term] {
				continue
			}
			seen[term] = true
			if all++; !explained[term] {
				drafts = append(drafts, p.unexplained(term, id))
			}
		}
	}
	return all, drafts
}

func (p *pass) unexplained(term, id string) draft {
	told := option{id: "told", outcome: Supplied}
	users := slices.Concat([]string{id}, p.linking(id, process.PerformedBy, process.Produces, process.Reads, process.Modifies), p.linked(id, process.AttachedTo))
	if at := slices.IndexFunc(users, func(id string) bool { return p.index.Node(id).Kind.InFlow() }); at >= 0 {
		told.edit = p.adding(process.Note, users[at], "abbreviation.note", term)
	}
	variant := ""
	if p.label(id) == term {
		variant = "alone"
	}
	return draft{probe: "abbreviation", variant: variant, about: term, severity: check.Info, views: []string{technicalView}, elements: []string{id},
		args:    map[string]any{"name": p.quoted(term), "element": p.name(id)},
		options: []option{standing, told, {id: "known", outcome: Intended}}}
}
