package probe

import (
	"slices"
	"strings"

	"boardwise/core/check"
	"boardwise/core/process"
	"boardwise/core/review/internal/phrase"
)

// recipient is the outside party that a step's label sends something to, or "".
func (p *pass) recipient(step string) string {
	if !p.does(step, sendingDeed) || p.isOutsider(p.role(step)) {
		return ""
	}
	deed := p.deed(step)
	if _, to, found := strings.Cut(deed, " to "); found {
		deed = to
	} else if !dativeOutsider.In(deed) {
		return ""
	}
	if insiderWords.In(deed) {
		return ""
	}
	return outsiderWords.Find(deed)
}

var dativeOutsider = phrase.Matching(`(?:клиент|заказчик|поставщик|подрядчик|контрагент|партнер|страховщик|перевозчик|кандидат|арендатор)(?:у|ам)|(?:покупател|заявител)(?:ю|ям)|в банк`)

// uncheckedCommitments finds the binding documents that are made here and go out with nobody's check.
func (p *pass) uncheckedCommitments() (all int, drafts []draft) {
	checked := p.byMatter(slices.DeleteFunc(p.ids(process.Step), func(id string) bool {
		return !p.grants(id) && !p.does(id, controlDeed) && !p.does(id, signingDeed) || p.isOutsider(p.role(id))
	}))
	roles := p.ids(process.Role)
	for _, document := range p.ids(process.Document) {
		makers, users := p.linking(document, process.Produces), p.linking(document, process.Reads, process.Modifies, process.Produces)
		at := slices.IndexFunc(users, func(step string) bool { return p.recipient(step) != "" && echo(p.label(document), p.deed(step)) >= 0.5 })
		if !bindingWords.In(p.label(document)) || len(makers) == 0 || at < 0 {
			continue
		}
		if all++; len(checked[gist(p.label(document))]) > 0 {
			continue
		}
		args := p.argsOn(document)
		args["step"], args["maker"] = p.name(users[at]), p.name(makers[0])
		label := p.words.Text("probe.unchecked-commitment.step", map[string]any{"term": p.label(document)})
		drafts = append(drafts, draft{probe: "unchecked-commitment", severity: check.Warning, views: []string{securityView}, args: args,
			elements: []string{document, makers[0], users[at]},
			options:  slices.Concat([]option{standing}, p.controlBefore(users[at], label, roles), []option{{id: "intended", outcome: Intended}})})
	}
	return all, drafts
}

var (
	privateWords = phrase.Matching(`^(?:copy of )?passports?$|passport (?:cop*|details|data|numbers?|scans?)|medical|diagnos*|prescriptions?|sick notes?|health (?:records?|questionnaires?|data)|patient (?:records?|files?|data)|personal (?:data|details|information|files?)|personnel|cvs?|résumés?|date of birth|birth certificates?|social security|ssn|identity (?:cards?|documents?)|id cards?|criminal records?|background checks?|employment contracts?|home address`,
		`паспортн* данн*|^(?:копия )?паспорта?$|паспорт* (?:гражданина|заявителя|клиента|работника)|медицинск*|диагноз*|больничн*|нетрудоспособност*|персональн* данн*|личн* (?:дел[оау]|карточк*|данн*)|резюме|дата рождения|снилс|трудов* (?:книжк*|договор*)|судимост*`)
	bankingWords = phrase.Matching(`bank (?:details|statements?|accounts?)|iban|card (?:details|numbers?|data)|credit (?:card (?:details|information)|reports?|history|scores?)|payroll|payslips?|salary|tax returns?|(?:loan|mortgage) applications?|proof of income`,
		`банковск* (?:реквизит*|выписк*)|(?:номер|данные|реквизиты) карты|кредитн* (?:истори*|заявк*)|зарплат*|заработн*|расчетн* лист*|справк* о доходах|ндфл`)
	accessWords = phrase.Matching(`access|confidential*|encrypt*|consent|доступ*|конфиденциальн*|шифр*|согласи[еяю]`)
)

// sensitiveData asks who may see each document with personal or banking data.
func (p *pass) sensitiveData() (all int, drafts []draft) {
	var sound []string
	for _, document := range p.Board.NodesOf(process.Document) {
		words := append([]string{document.Label}, document.Attributes...)
		isPrivate := slices.ContainsFunc(words, privateWords.In)
		steps := p.linking(document.ID, process.Produces, process.Modifies, process.Reads)
		if len(steps) == 0 || !isPrivate && !slices.ContainsFunc(words, bankingWords.In) {
			continue
		}
		all++
		if slices.ContainsFunc(slices.Concat(steps, []string{document.ID}), func(id string) bool { return slices.ContainsFunc(p.remarksOn(id), accessWords.In) }) {
			sound = append(sound, document.ID)
		} else {
			drafts = append(drafts, p.exposure(document.ID, steps, isPrivate))
		}
	}
	p.soundOf("sensitive-data.sound", sound)
	return all, drafts
}

func (p *pass) exposure(document string, steps []string, isPrivate bool) draft {
	d := draft{probe: "sensitive-data", severity: check.Info, views: []string{securityView, technicalView}, elements: append([]string{document}, steps...),
		args: p.argsOn(document), options: []option{
			standing,
			{id: "rule", outcome: Supplied, edit: p.adding(process.Rule, steps[0], "sensitive-data.rule", p.label(document))},
			{id: "none", outcome: Corrected},
		}}
	d.args["data"], d.args["steps"] = p.text("sensitive-data.banking", nil), p.names(steps)
	if isPrivate {
		d.args["data"] = p.text("sensitive-data.personal", nil)
	}
	var handlers []string
	for _, step := range steps {
		handlers = append(handlers, p.linked(step, process.PerformedBy)...)
		// People may see their own data.
		party := p.recipient(step)
		if p.isOutsider(p.role(step)) {
			party = p.label(p.role(step))
		}
		if party != "" && !dataSubjects.In(party) {
			d.variant, d.severity, d.args["step"] = "outside", check.Warning, p.name(step)
		}
	}
	if d.args["roles"] = p.names(handlers); len(handlers) == 0 {
		d.args["roles"] = p.text("sensitive-data.nobody", nil)
	}
	return d
}

var dataSubjects = phrase.Matching(`you|вы|customers?|clients?|applicants?|candidates?|patients?|guests?|tenants?|клиент*|покупател*|заявител*|кандидат*|пациент*|гражданин*|арендатор*`)
