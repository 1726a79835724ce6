package explore

import (
	"slices"
	"strings"

	"boardwise/core/review/internal/model"
)

// cue is a list of phrases in both languages. One that ends in * may go on with any letters.
type cue []string

func newCue(phrases string) cue {
	var c cue
	for phrase := range strings.SplitSeq(phrases, ",") {
		start, open := strings.CutSuffix(" "+strings.TrimSpace(phrase), "*")
		if !open {
			start += " "
		}
		c = append(c, start)
	}
	return c
}

// wording is a passage as cues are looked for in it: its words, each between spaces.
type wording string

func wordingOf(text string) wording {
	return wording(" " + strings.ReplaceAll(strings.Join(words(text), " "), "ё", "е") + " ")
}

func (w wording) has(c cue) bool {
	return slices.ContainsFunc(c, func(phrase string) bool { return strings.Contains(string(w), phrase) })
}

// after returns what follows the earliest of the cue's phrases.
func (w wording) after(c cue) string {
	longest := ""
	for _, phrase := range c {
		if _, rest, _ := strings.Cut(string(w), phrase); len(rest) > len(longest) {
			longest = rest
		}
	}
	return longest
}

var (
	duty = newCue(`must, shall, has to, have to, required to, requires, должен, должна, должно, должны, обязан, обязана,
		обязаны, необходимо, требуется, подлежит, подлежат`)
	ban = newCue(`must not, shall not, may not, should not, cannot, never, prohibited, forbidden, not allowed, нельзя, запрещ*,
		не допуска*, не долж*, не может, не могут, не вправе`)
	bound = newCue(`only, at least, at most, no more than, no later, within, limit*, threshold*, max, maximum, minimum, deadline*,
		timeout*, exceed*, mandatory, только, не более, не менее, не позднее, в течение, лимит*, порог*, свыше, превыша*, обязательн*`)
	exchange = newCue(`api, http, https, endpoint*, webhook*, queue*, kafka, smtp, sftp, soap, grpc, edi, erp, crm, sap, integrat*,
		export*, upload*, sync*, интеграц*, выгруж*, выгруз*, загруж*, обмен*, синхрониз*, эдо, сэд`)
	habit = newCue(`always, every, each, usually, normally, by default, convention*, template*, workflow*, status*, retry, retries,
		всегда, кажд*, обычно, как правило, по умолчанию, шаблон*, статус*`)
	doubt = newCue(`todo, fixme, tbd, hack, workaround*, deprecated, manually, by hand, not yet, not implemented, unclear,
		вручную, пока не, не реализован*, уточнить, устарел*, временно`)

	pitfall = newCue(`avoid*, mistake*, pitfall*, risk, risks, fraud*, fail*, bottleneck*, danger*, beware, problem*, избега*,
		ошибк*, ошибок, риск*, мошеннич*, злоупотреб*, узкое место, узкие места, опасн*, проблем*`)
	alternative = newCue(`instead, alternative*, rather than, versus, vs, another way, another option, вместо, альтернатив*,
		другой способ, другой вариант`)
	practice = newCue(`should, recommend*, best practice*, good practice*, ensure, make sure, always, следует, рекоменд*,
		лучшие практики, лучшая практика, лучших практик, желательно, целесообразно, всегда`)

	dimensionCues = map[model.Dimension]cue{
		model.Architecture: newCue(`flow*, workflow*, trigger*, start*, result*, stage*, sends, passes, module*, этап*, маршрут*,
			начина*, результат*, переда*, направля*`),
		model.Implementation: append(newCue(`func, function, def, class, automat*, system*, database*, функция, процедура,
			автомат*, систем*`), exchange...),
		model.Performance: newCue(`deadline*, within, day, days, hour*, minute*, sla, delay*, timeout*, rework*, bottleneck*,
			срок*, в течение, дня, дней, часа, часов, задерж*, доработ*`),
		model.Security: newCue(`approv*, authori*, permission*, access, role, roles, audit*, sign, signs, fraud*, segregat*, own,
			утвер*, согласо*, согласу*, доступ*, полномоч*, подпис*, аудит*`),
		model.Concept:    newCue(`means, defined, definition*, glossary, term, terms, термин*, означает, понимается, глоссари*`),
		model.Comparison: append(newCue(`previous*, changed, no longer, version*, ранее, изменен*, верси*`), alternative...),
		model.Decision: newCue(`if, unless, otherwise, else, threshold*, exceed*, above, limit*, reject*, если, иначе, в случае,
			порог*, свыше, превыша*, лимит*, отклон*`),
	}
)

// touches returns those of the dimensions that the passage has a word of.
func (w wording) touches(dimensions []model.Dimension) []model.Dimension {
	return slices.DeleteFunc(slices.Clone(dimensions), func(d model.Dimension) bool { return !w.has(dimensionCues[d]) })
}
