package probe

import (
	"path"
	"slices"
	"strings"

	"boardwise/core/check"
	"boardwise/core/fix"
	"boardwise/core/internal/lists"
	"boardwise/core/process"
	"boardwise/core/review/internal/model"
	"boardwise/core/review/internal/phrase"
)

var (
	judgingDeed = phrase.Matching(`calculates?|computes?|determines?|selects?|assigns?|scores?|validates?|checks?|verif(?:y|ies)|match(?:es)?|routes?|classif*|ranks?`,
		`рассчит*|вычисл*|определ*|выб(?:рать|ирает)|назнач*|провер*|свер(?:ить|яет)|распредел*`)
	showingDeed  = phrase.Matching(`shows?|displays?|prompts?|asks?|presents?|opens?|offers?|returns?|показ*|отобра*|вывести|выводит|предлаг*|предложить|открыть|открывает`)
	failureWords = phrase.Matching(`fail*|errors?|unavailable|timeout|retr(?:y|ies)|outage|сбо[йяею]|ошибк*|недоступ*|повторн* попытк*`)
	copyingDeed  = phrase.Matching(`re ?(?:enters?|keys?|types?)|keys?|transcribes?|copy|copies|transfers?|пере*`)
	keyingDeed   = phrase.Matching(`re ?(?:enters?|keys?|types?)|keys?|transcribes?|(?:types?|enters?|copy|copies|records?|logs?|registers?|inputs?|transfers?)(?: \S+){1,6} (?:in|into|to)(?: \S+){0,2} (?:system|erp|crm|sap|database|spreadsheet|excel|register|ledger|log|tracker)`,
		`перепечат*|переб(?:ить|ивает)|(?:внести|вносит|занести|заносит|ввести|вводит|перенести|переносит|(?:за)?регистрир*)(?: \S+){1,6} (?:в|во)(?: \S+)? (?:систем*|1с|crm|erp|sap|баз[уе]|excel|таблиц*|реестр*|журнал*|книг*|сэд)`)
)

// unspecifiedAutomation finds the automated steps that a developer could not build: each needs an
// input, one that makes something needs an output, and one that judges needs its rule.
func (p *pass) unspecifiedAutomation(machines []string) (all int, drafts []draft) {
	var sound []string
	for _, step := range machines {
		// Releasing a brake or showing a page needs no data that an analyst would draw.
		usesData := len(p.linked(step, process.Reads, process.Modifies, process.Produces)) > 0 || p.does(step, judgingDeed) || p.does(step, makingDeed) || p.does(step, payingDeed)
		if !usesData || p.does(step, showingDeed) {
			continue
		}
		all++
		switch {
		case p.does(step, judgingDeed) && len(p.remarksOn(step)) == 0:
			drafts = append(drafts, p.unspecified(step, "rule", p.adding(process.Rule, step, "automation.words", "")))
		case len(p.linked(step, process.Reads, process.Modifies)) == 0 && !slices.ContainsFunc(p.remarksOn(step), inputWords.Opens):
			drafts = append(drafts, p.unspecified(step, "input", p.adding(process.Rule, step, "automation.input.words", "")))
		case p.does(step, makingDeed) && len(p.linked(step, process.Produces, process.Modifies)) == 0:
			drafts = append(drafts, p.unspecified(step, "output", p.adding(process.Document, step, "automation.words", "")))
		default:
			sound = append(sound, step)
		}
	}
	p.soundOf("automation.sound", sound)
	return all, drafts
}

var inputWords = phrase.Matching(`inputs?|исходные данные`)

func (p *pass) unspecified(step, part string, edit func(text, target string) []fix.Action) draft {
	const offered = 30
	d := draft{probe: "automation", variant: part, about: part + ":" + step, severity: check.Warning, views: []string{technicalView},
		elements: []string{step}, args: p.argsOn(step), options: []option{standing, {id: "told", outcome: Supplied, edit: edit}}}
	if part != "input" {
		return d
	}
	made := p.linked(step, process.Produces)
	var documents []string
	for _, earlier := range p.nearbySteps(step, p.linking) {
		documents = append(documents, p.linked(earlier, process.Produces, process.Modifies, process.Reads)...)
	}
	if documents = slices.DeleteFunc(lists.Unique(documents), func(id string) bool { return slices.Contains(made, id) }); len(documents) > 0 {
		d.options = slices.Insert(d.options, 1, option{id: "document", outcome: Supplied, targets: documents[:min(offered, len(documents))],
			edit: func(_, target string) []fix.Action {
				return []fix.Action{{Kind: fix.Connect, Elements: []string{target}, Target: step}}
			}})
	}
	return d
}

// unhandledFailures asks once of each run of automated steps, at its end, what happens when it fails.
func (p *pass) unhandledFailures(machines []string) (all int, drafts []draft) {
	working := lists.Set(slices.DeleteFunc(slices.Clone(machines), func(id string) bool { return p.does(id, showingDeed) }))
	for _, step := range machines {
		next := p.linked(step, process.Flow)
		if !working[step] || len(next) == 1 && working[next[0]] {
			continue
		}
		all++
		forks := len(next) > 1 || len(next) == 1 && p.index.Node(next[0]).Kind == process.Decision
		if forks || slices.ContainsFunc(append(p.remarksOn(step), p.label(step)), failureWords.In) {
			continue
		}
		drafts = append(drafts, draft{probe: "no-fallback", severity: check.Info, views: []string{technicalView, performanceView}, elements: []string{step}, args: p.argsOn(step),
			options: []option{
				standing,
				{id: "told", outcome: Supplied, edit: p.adding(process.Rule, step, "no-fallback.rule", "")},
				{id: "ends", outcome: Supplied, edit: p.forking(step, "no-fallback.decision")},
			}})
	}
	return all, drafts
}

// rekeying finds the steps in which staff type data into a system or a register.
func (p *pass) rekeying(steps []string) (drafts []draft) {
	for _, step := range steps {
		// An entry in a log is retyped only if it comes from a document.
		copies := len(p.linked(step, process.Reads)) > 0 || systemWords.In(p.label(step)) || p.does(step, copyingDeed)
		if !p.does(step, keyingDeed) || !copies || !p.byStaff(step) {
			continue
		}
		drafts = append(drafts, draft{probe: "rekeying", severity: check.Info, views: []string{technicalView, performanceView}, elements: []string{step}, args: p.argsOn(step),
			options: []option{standing, {id: "first", outcome: Intended}, {id: "automated", outcome: Corrected, edit: automating(step, "true")}}})
	}
	return drafts
}

func automating(step, value string) func(text, target string) []fix.Action {
	return fixedEdit(fix.Action{Kind: fix.SetAutomated, Elements: []string{step}, Text: value})
}

var codeExtensions = lists.Set(strings.Fields(".go .js .jsx .ts .tsx .py .java .kt .cs .rb .php .rs .sql .swift .scala .c .cpp .bsl"))

func isCode(mention model.Evidence) bool {
	file, _, _ := strings.Cut(mention.Where, ":")
	return codeExtensions[path.Ext(file)]
}

// projectMentions sets the board against the project's files: code for a manual step, and none for an automated one.
// A project that mentions no step at all is about something else, and proves nothing.
func (p *pass) projectMentions(steps []string) (drafts []draft) {
	const listed = 3
	mentioned := slices.DeleteFunc(slices.Clone(steps), func(id string) bool { return len(p.Mentions[id]) == 0 })
	if len(mentioned) == 0 {
		return nil
	}
	for _, step := range mentioned[:min(listed, len(mentioned))] {
		p.establish("in-code.sound", map[string]any{"name": p.name(step), "where": p.Mentions[step][0].Where})
	}
	for _, step := range steps {
		d := draft{severity: check.Info, views: []string{technicalView}, elements: []string{step}, args: p.argsOn(step)}
		switch code := slices.IndexFunc(p.Mentions[step], isCode); {
		case p.byMachine(step) && len(p.Mentions[step]) == 0:
			d.probe, d.options = "not-in-code", []option{standing, {id: "elsewhere", outcome: Supplied}}
			drafts = append(drafts, d)
		case code >= 0 && p.byStaff(step):
			d.probe, d.args["where"], d.evidence = "in-code", p.Mentions[step][code].Where, append(p.evidence(step), p.Mentions[step][code])
			d.options = []option{{id: "assisted", outcome: Intended}, {id: "automated", outcome: Corrected, edit: automating(step, "true")}, standing}
			drafts = append(drafts, d)
		}
	}
	return drafts
}
