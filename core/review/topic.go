package review

import (
	"regexp"
	"slices"
	"strings"

	"boardwise/core/process"
	"boardwise/core/review/internal/model"
)

// topicStems begin the words that pick a dimension. A stem that ends in "$" is a whole word, and "_" joins two words.
var topicStems = map[model.Dimension]string{
	model.Architecture: "architect structur design flow$ flows$ lane swimlane trigger sequenc end_to_end " +
		"архитектур структур поток дорожк последовательн триггер устроен",
	model.Implementation: "implement automat perform$ performs$ performer responsib system code$ codebase integrat input output develop who_does " +
		"реализ внедр автомат исполнител ответствен систем код$ коде$ кода$ интеграц разработ кто_выполня",
	model.Performance: "performance slow fast speed delay bottleneck deadline rework loop efficien optimi handoffs hand_offs too_long how_long sla$ wait late$ " +
		"производительн медлен быстр скорост задерж узк срок долг дольш доработ цикл эффективн оптимиз ускор просроч",
	model.Security: "secur approv sign$ signs$ signed signing signatur refus authori fraud control permission access segregat audit complian risk confidential " +
		"безопасн согласов согласу утвержд утверд подпис визир полномоч мошеннич контрол доступ аудит риск конфиденциальн злоупотреб",
	model.Concept: "concept term$ terms$ terminolog name naming glossar meaning faithful source wording definition " +
		"понят термин назван глоссар смысл источник формулиров соответств концепц",
	model.Comparison: "compar differ versus vs$ baseline changed changes version graph$ " +
		"сравн отлич различ разниц измен верси граф$ графа$ графом$ графе$",
	model.Decision: "decision decid branch condition threshold choice choos criteri limit exception " +
		"решени ветв ветк услови порог выбор критери лимит исключени развилк",
}

var causalStems = "because due_to caused cause$ reason owing_to as_a_result that_is_why " +
	"потому из_за поскольку так_как причин вследствие поэтому"

// uses reports whether a word of the text begins with one of the stems.
func uses(text, stems string) bool {
	text = " " + strings.Join(words(text), " ") + " "
	spaces := strings.NewReplacer("_", " ", "$", " ")
	return slices.ContainsFunc(strings.Fields(stems), func(stem string) bool { return strings.Contains(text, " "+spaces.Replace(stem)) })
}

func dimensionsOf(text string) []model.Dimension {
	return where(model.Dimensions(), func(d model.Dimension) bool { return uses(text, topicStems[d]) })
}

var questionPattern = regexp.MustCompile(`[^?？;\n]+[?？]?`)

// questionsOf splits a topic into what it asks. A topic that asks nothing is one intent.
func questionsOf(topic string) []string {
	parts := each(questionPattern.FindAllString(topic, -1), oneLine)
	return unique(where(parts, func(part string) bool { return strings.ContainsFunc(part, inWord) }))
}

// sameWord allows for endings, which is enough to find a label in a question in either language.
func sameWord(a, b string) bool {
	x, y := []rune(a), []rune(b)
	shared := 0
	for shared < min(len(x), len(y)) && x[shared] == y[shared] {
		shared++
	}
	return a == b || shared >= 4 && shared >= min(len(x), len(y))-2 && shared >= max(len(x), len(y))-3
}

// longWords leaves out articles and prepositions.
func longWords(text string) []string {
	return where(words(text), func(word string) bool { return len([]rune(word)) > 3 })
}

// sharedWords counts the wanted words that are among the others.
func sharedWords(wanted, among []string) int {
	return len(where(wanted, func(a string) bool {
		return slices.ContainsFunc(among, func(b string) bool { return sameWord(a, b) })
	}))
}

// named returns the elements whose whole label is in the text, with all that a role does or a document is used by.
func (m *machine) named(text string) (ids []string) {
	said := words(text)
	for _, node := range m.board.Nodes {
		label := longWords(node.Label)
		if len(label) == 0 && node.Kind == process.Role {
			label = words(node.Label)
		}
		if node.Kind != process.Event && len(label) > 0 && sharedWords(label, said) == len(label) {
			ids = append(ids, m.around(node.ID)...)
		}
	}
	return unique(ids)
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
	return unique(ids)
}
