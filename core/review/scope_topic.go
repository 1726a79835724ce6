package review

import (
	"regexp"
	"strings"

	"boardwise/core/internal/lists"
	"boardwise/core/internal/prose"
	"boardwise/core/process"
	"boardwise/core/review/internal/model"
	"boardwise/core/review/internal/phrase"
)

// topicCues are the analyst's words that pick a dimension.
var topicCues = map[model.Dimension]phrase.Cues{
	model.Architecture: phrase.Any(`architect*, structur*, design*, flow, flows, lane*, swimlane*, trigger*, sequenc*, end to end*,
		архитектур*, структур*, поток*, дорожк*, последовательн*, триггер*, устроен*`),
	model.Implementation: phrase.Any(`implement*, automat*, perform, performs, performer*, responsib*, system*, code, codebase*, integrat*, input*, output*, develop*, who does*,
		реализ*, внедр*, автомат*, исполнител*, ответствен*, систем*, код, коде, кода, интеграц*, разработ*, кто выполня*`),
	model.Performance: phrase.Any(`performance*, slow*, fast*, speed*, delay*, bottleneck*, deadline*, rework*, loop*, efficien*, optimi*, handoffs*, hand offs*, too long*, how long*, sla, wait*, late,
		производительн*, медлен*, быстр*, скорост*, задерж*, узк*, срок*, долг*, дольш*, доработ*, цикл*, эффективн*, оптимиз*, ускор*, просроч*`),
	model.Security: phrase.Any(`secur*, approv*, sign, signs, signed*, signing*, signatur*, refus*, authori*, fraud*, control*, permission*, access*, segregat*, audit*, complian*, risk*, confidential*,
		безопасн*, согласов*, согласу*, утвержд*, утверд*, подпис*, визир*, полномоч*, мошеннич*, контрол*, доступ*, аудит*, риск*, конфиденциальн*, злоупотреб*`),
	model.Concept: phrase.Any(`concept*, term, terms, terminolog*, name*, naming*, glossar*, meaning*, faithful*, source*, wording*, definition*,
		понят*, термин*, назван*, глоссар*, смысл*, источник*, формулиров*, соответств*, концепц*`),
	model.Comparison: phrase.Any(`compar*, differ*, versus*, vs, baseline*, changed*, changes*, version*, graph,
		сравн*, отлич*, различ*, разниц*, измен*, верси*, граф, графа, графом, графе`),
	model.Decision: phrase.Any(`decision*, decid*, branch*, condition*, threshold*, choice*, choos*, criteri*, limit*, exception*,
		решени*, ветв*, ветк*, услови*, порог*, выбор*, критери*, лимит*, исключени*, развилк*`),
}

var causalCues = phrase.Any(`because*, due to*, caused*, cause, reason*, owing to*, as a result*, that is why*,
		потому*, из за*, поскольку*, так как*, причин*, вследствие*, поэтому*`)

func dimensionsOf(text string) []model.Dimension {
	return lists.Where(model.Dimensions(), func(d model.Dimension) bool { return topicCues[d].In(text) })
}

var questionPattern = regexp.MustCompile(`[^?？;\n]+[?？]?`)

// questionsOf splits a topic into what it asks. A topic that asks nothing is one intent.
func questionsOf(topic string) []string {
	parts := lists.Map(questionPattern.FindAllString(topic, -1), prose.OneLine)
	return lists.Unique(lists.Where(parts, func(part string) bool { return strings.ContainsFunc(part, phrase.InWord) }))
}

// named returns the elements whose whole label is in the text, with all that a role does or a document is used by.
func (m *machine) named(text string) (ids []string) {
	said := lists.Map(phrase.Words(text), phrase.Stem)
	for _, node := range m.board.Nodes {
		label := phrase.Stems(node.Label)
		if len(label) == 0 && node.Kind == process.Role {
			label = lists.Map(phrase.Words(node.Label), phrase.Stem)
		}
		if node.Kind != process.Event && len(label) > 0 && len(lists.Common(label, said)) == len(label) {
			ids = append(ids, m.around(node.ID)...)
		}
	}
	return lists.Unique(ids)
}

// around returns a node with the steps that it is the performer or the document of, or with a decision's branches.
func (m *machine) around(id string) []string {
	ids := []string{id}
	for _, kind := range []process.LinkKind{process.PerformedBy, process.Reads, process.Produces, process.Modifies} {
		for _, link := range m.index.In(id, kind) {
			ids = append(ids, link.From)
		}
	}
	if m.index.Node(id).Kind == process.Decision {
		for _, link := range m.index.Out(id, process.Flow) {
			ids = append(ids, link.To)
		}
	}
	return lists.Unique(ids)
}
