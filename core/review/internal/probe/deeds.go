package probe

import (
	"slices"
	"strings"

	"boardwise/core/internal/lists"
	"boardwise/core/process"
	"boardwise/core/review/internal/phrase"
)

// What steps do, by the words that their labels open with.
var (
	approvalDeed = phrase.Matching(`approves?|approving|(?:approval|authori[sz]ation)(?:$| of| by)|authori[sz]es?|countersigns?|signs? off|endorses?|ratif(?:y|ies)|(?:gives?|grants?)(?: \S+)? approval`,
		`утвер(?:дить|ждать|ждает|ждение)|соглас(?:овать|овывать|овывает|ует|ование)|(?:за)?визир*|одобр(?:ить|ять|яет|ение)|санкционир*|акцепт*`)
	signingDeed = phrase.Matching(`signs?|signing|подпис(?:ать|ывать|ывает|ание)|заключ(?:ить|ает)`)
	controlDeed = phrase.Matching(`checks?|reviews?|verif(?:y|ies)|validates?|inspects?|audits?|match(?:es)?|examines?|assess(?:es)?|reconciles?`,
		`провер*|рассм[ао]тр*|свер(?:ить|яет|ка)|(?:про)?контрол*|провести(?: \S+)? экспертизу`)
	makingDeed = phrase.Matching(`prepares?|creates?|drafts?|writes?|fills?|completes?|raises?|submits?|draws? up|compiles?|generates?|calculates?|issues?|enters?`,
		`подготов*|готовит*|состав(?:ить|ляет|ление)|созда*|оформ*|заполн*|с?формир*|написать|разработ*|рассчит*|подать|подает|выставить|издать`)
	changingDeed = phrase.Matching(`corrects?|amends?|edits?|revises?|changes?|modif(?:y|ies)|updates?|adjusts?|reworks?|recalculates?|rewrites?`,
		`исправ*|доработ*|дорабат*|измен*|с?корректир*|(?:от)?редактир*|обнов*|дополн(?:ить|яет)|пересчит*|внести (?:изменения|правки|исправления)`)
	refusingDeed = phrase.Matching(`rejects?|refuses?|declines?|den(?:y|ies)|cancels?|returns?|sends?(?: \S+){0,2} back`, `отклон*|отказ*|отмен*|вернуть|возвра[тщ]*`)
	payingDeed   = phrase.Matching(`pays?|reimburses?|refunds?|disburses?|(?:makes?|releases?|executes?|issues?|transfers?|wires?|sends?)(?: \S+)? (?:payments?|funds|money|refund)(?: run)?(?:$| to| for| via| by)`,
		`оплат(?:ить|а)|оплачива*|выпла[тч]*|возме(?:стить|щает)|(?:перечисл*|перевести|вернуть|выдать) (?:аванс|деньги|денежные|средства|оплату|сумму|зарплату)|(?:провести|произвести) (?:оплату|платеж|выплату)`)
	orderingDeed = phrase.Matching(`(?:places?|raises?|creates?|issues?|sends?|prepares?) (?:\S+ )?purchase order|places? (?:\S+ )?order|orders? (?:\S+ )?(?:goods|parts?|materials?|equipment|supplies|stock|from)|buys?|(?:selects?|chooses?) (?:\S+ )?(?:supplier|vendor)`,
		`заказать|заказывает|закуп(?:ить|ает)|разме(?:стить|щает) заказ|\S+ заказ поставщику|выб(?:рать|ирает) поставщика`)
	receivingDeed = phrase.Matching(`(?:receives?|accepts?|signs? for)(?: \S+)? (?:goods|deliver*|equipment|materials?|parts|supplies|shipment)|(?:confirms?|records?) (?:goods )?receipt`,
		`(?:принять|принимает|получить|получает|приемка) (?:товар*|оборудовани*|материал*|поставк*|груз*|тмц|запчаст*)|оприход*`)
	reconcilingDeed = phrase.Matching(`reconciles? (?:\S+ )?(?:bank|payments?|accounts?|statements?)|свер(?:ить|яет|ка) (?:\S+ )?(?:выписк*|платеж*|расчет*)`)
	sendingDeed     = phrase.Matching(`sends?|e ?mails?|mails?|forwards?|submits?|shares?|posts?|hands?|uploads?`, `отправ*|направ*|переда*|выслать|высыла*|пересл*|выда(?:ть|ет)|вруч*`)
)

var (
	// "Согласовать время с клиентом" arranges something, and approves nothing.
	arrangingWords = phrase.Matching(`соглас*(?: \S+){0,4} со?|согласовать (?:время|дату|срок*|место)`)
	askingWords    = phrase.Matching(`for|requests?|seeks?|gets?|obtains?|awaits?|waits?|asks?|receives?|records?|sends?|needs?|checks?|of|about`)
	bindingWords   = phrase.Matching(`contracts?|agreements?|purchase orders?|offers?|permits?|licen[cs]es?`, `договор*|контракт*|соглашени*|приказ*|распоряжени*|коммерческ* предложени*|разрешени*|лицензи*`)
	outsiderWords  = phrase.Matching(`customers?|clients?|suppliers?|vendors?|contractors?|partners?|banks?|insurers?|couriers?|carriers?|agency|manufacturers?|applicants?|candidates?|patients?|guests?|tenants?|external|third party`,
		`клиент(?:[ауы]|ам|ом)?|заказчик*|покупател*|поставщик*|подрядчик*|контрагент*|партнер*|банк[ау]?|страховщик*|курьер*|перевозчик*|заявител*|кандидат*|пациент*|гражданин*|арендатор*|внешн*|сторонн*`)
	insiderWords = phrase.Matching(`service|support|success|relations|manager|team|desk|department|officer|clerk|advis[eo]r|agent|specialist|teller|отдел*|менеджер*|служба|специалист|сотрудник|оператор`)
	readerWords  = phrase.Matching(`^you$|^вы$`) // a guide addresses those whom the process serves
	systemWords  = phrase.Matching(`systems?|erp|crm|sap|portal|software|database|bot|robot|систем[аыуе]|1с|сэд|портал[ае]?|робот|бот|баз[аеу] данных`)
)

// deed is a step's label without an aside in brackets, or the performer's name that a hand-drawn one may open with.
func (p *pass) deed(step string) string {
	label, _, _ := strings.Cut(p.label(step), " (")
	label = strings.Join(phrase.Words(label), " ")
	return strings.TrimPrefix(strings.TrimPrefix(label, "the "), strings.Join(phrase.Words(p.label(p.role(step))), " ")+" ")
}

func (p *pass) does(id string, deed phrase.Pattern) bool {
	node := p.index.Node(id)
	return node != nil && node.Kind == process.Step && deed.Opens(p.deed(id))
}

func (p *pass) stepsThat(deed phrase.Pattern) []string {
	return slices.DeleteFunc(p.ids(process.Step), func(id string) bool { return !p.does(id, deed) })
}

// grants reports whether a step gives an approval, or the signature that makes a document binding.
func (p *pass) grants(id string) bool {
	deed := p.deed(id)
	if p.does(id, approvalDeed) {
		return !arrangingWords.In(deed)
	}
	if strings.HasSuffix(deed, " approval") {
		return p.index.Node(id).Kind == process.Step && !askingWords.Opens(deed) && !strings.Contains(deed, " for ") && !strings.Contains(deed, " of ")
	}
	return p.does(id, signingDeed) && bindingWords.In(deed)
}

func (p *pass) isOutsider(role string) bool {
	return outsiderWords.In(p.label(role)) && !insiderWords.In(p.label(role)) || readerWords.In(p.label(role))
}

// byMachine reports whether a step is marked as automated, or lies in a system's lane.
func (p *pass) byMachine(step string) bool {
	lane := p.label(p.role(step))
	words := phrase.Words(lane)
	// "System Administrator" and "Оператор системы" are people.
	isSystem := len(words) > 0 && systemWords.In(words[len(words)-1]) && !insiderWords.In(lane) && !strings.HasSuffix(lane, "системы")
	return p.index.Node(step).Automated || isSystem
}

// byStaff reports whether a person of the organisation itself performs a step.
func (p *pass) byStaff(step string) bool {
	return p.role(step) != "" && !p.isOutsider(p.role(step)) && !p.byMachine(step)
}

// actor is the same for the lanes of one role.
func (p *pass) actor(id string) string { return gist(p.label(p.role(id))) }

// linked returns the nodes that a node's links of these kinds lead to.
func (p *pass) linked(id string, kinds ...process.LinkKind) (ids []string) {
	for _, kind := range kinds {
		for _, link := range p.index.Out(id, kind) {
			ids = append(ids, link.To)
		}
	}
	return lists.Unique(ids)
}

// linking returns the nodes whose links of these kinds lead to a node.
func (p *pass) linking(id string, kinds ...process.LinkKind) (ids []string) {
	for _, kind := range kinds {
		for _, link := range p.index.In(id, kind) {
			ids = append(ids, link.From)
		}
	}
	return lists.Unique(ids)
}

// matters returns the gists of what a step works on: the object in its label, and the documents that it names.
// Where it names none, its only document stands in.
func (p *pass) matters(step string) (gists []string) {
	words := strings.Fields(p.deed(step))
	for len(words) > 2 && (words[1] == "and" || words[1] == "и") {
		words = words[2:]
	}
	if len(words) > 1 {
		object := words[1:]
		if end := slices.IndexFunc(object[1:], func(word string) bool { return prepositions[word] }); end >= 0 && !prepositions[object[0]] {
			object = object[:end+1]
		}
		gists = append(gists, gist(strings.Join(object, " ")))
	}
	documents := p.linked(step, process.Produces, process.Modifies, process.Reads)
	for _, document := range documents {
		if echo(p.label(document), p.deed(step)) >= 0.5 || len(documents) == 1 && len(words) == 1 {
			gists = append(gists, gist(p.label(document)))
		}
	}
	return slices.DeleteFunc(lists.Unique(gists), func(matter string) bool { return matter == "" })
}

func (p *pass) byMatter(steps []string) map[string][]string {
	grouped := map[string][]string{}
	for _, step := range steps {
		for _, matter := range p.matters(step) {
			grouped[matter] = append(grouped[matter], step)
		}
	}
	return grouped
}

// spread walks the flow from some nodes, nearest first, up to those that it must stop at. It maps
// each node that it came to onto the one that it came from.
func spread(from []string, next func(string, ...process.LinkKind) []string, stop func(string) bool) map[string]string {
	came := map[string]string{}
	for queue := slices.Clone(from); len(queue) > 0; queue = queue[1:] {
		for _, id := range next(queue[0], process.Flow) {
			if _, seen := came[id]; !seen && !stop(id) {
				came[id], queue = queue[0], append(queue, id)
			}
		}
	}
	return came
}

func nowhere(string) bool { return false }
