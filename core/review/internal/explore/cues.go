package explore

import (
	"strings"

	"boardwise/core/internal/lists"
	"boardwise/core/review/internal/model"
	"boardwise/core/review/internal/phrase"
)

// wordingOf reads a passage for its cues, with the names in code taken apart.
func wordingOf(text string) phrase.Text { return phrase.Read(strings.Join(words(text), " ")) }

// These cues are also those of a dimension.
const (
	exchangeCues = `api, http, https, endpoint*, webhook*, queue*, kafka, smtp, sftp, soap, grpc, edi, erp, crm, sap, integrat*,
		export*, upload*, sync*, интеграц*, выгруж*, выгруз*, загруж*, обмен*, синхрониз*, эдо, сэд`
	alternativeCues = `instead, alternative*, rather than, versus, vs, another way, another option, вместо, альтернатив*,
		другой способ, другой вариант`
)

var (
	duty = phrase.Any(`must, shall, has to, have to, required to, requires, должен, должна, должно, должны, обязан, обязана,
		обязаны, необходимо, требуется, подлежит, подлежат`)
	ban = phrase.Any(`must not, shall not, may not, should not, cannot, never, prohibited, forbidden, not allowed, нельзя, запрещ*,
		не допуска*, не долж*, не может, не могут, не вправе`)
	bound = phrase.Any(`only, at least, at most, no more than, no later, within, limit*, threshold*, max, maximum, minimum, deadline*,
		timeout*, exceed*, mandatory, только, не более, не менее, не позднее, в течение, лимит*, порог*, свыше, превыша*, обязательн*`)
	exchange = phrase.Any(exchangeCues)
	habit    = phrase.Any(`always, every, each, usually, normally, by default, convention*, template*, workflow*, status*, retry, retries,
		всегда, кажд*, обычно, как правило, по умолчанию, шаблон*, статус*`)
	doubt = phrase.Any(`todo, fixme, tbd, hack, workaround*, deprecated, manually, by hand, not yet, not implemented, unclear,
		вручную, пока не, не реализован*, уточнить, устарел*, временно`)

	pitfall = phrase.Any(`avoid*, mistake*, pitfall*, risk, risks, fraud*, fail*, bottleneck*, danger*, beware, problem*, избега*,
		ошибк*, ошибок, риск*, мошеннич*, злоупотреб*, узкое место, узкие места, опасн*, проблем*`)
	alternative = phrase.Any(alternativeCues)
	practice    = phrase.Any(`should, recommend*, best practice*, good practice*, ensure, make sure, always, следует, рекоменд*,
		лучшие практики, лучшая практика, лучших практик, желательно, целесообразно, всегда`)

	dimensionCues = map[model.Dimension]phrase.Cues{
		model.Architecture: phrase.Any(`flow*, workflow*, trigger*, start*, result*, stage*, sends, passes, module*, этап*, маршрут*,
			начина*, результат*, переда*, направля*`),
		model.Implementation: phrase.Any(`func, function, def, class, automat*, system*, database*, функция, процедура,
			автомат*, систем*, ` + exchangeCues),
		model.Performance: phrase.Any(`deadline*, within, day, days, hour*, minute*, sla, delay*, timeout*, rework*, bottleneck*,
			срок*, в течение, дня, дней, часа, часов, задерж*, доработ*`),
		model.Security: phrase.Any(`approv*, authori*, permission*, access, role, roles, audit*, sign, signs, fraud*, segregat*, own,
			утвер*, согласо*, согласу*, доступ*, полномоч*, подпис*, аудит*`),
		model.Concept:    phrase.Any(`means, defined, definition*, glossary, term, terms, термин*, означает, понимается, глоссари*`),
		model.Comparison: phrase.Any(`previous*, changed, no longer, version*, ранее, изменен*, верси*, ` + alternativeCues),
		model.Decision: phrase.Any(`if, unless, otherwise, else, threshold*, exceed*, above, limit*, reject*, если, иначе, в случае,
			порог*, свыше, превыша*, лимит*, отклон*`),
	}
)

// dimensionsOf returns the dimensions that a passage has a word of.
func dimensionsOf(wording phrase.Text) []model.Dimension {
	return lists.Where(model.Dimensions(), func(d model.Dimension) bool { return wording.Has(dimensionCues[d]) })
}
