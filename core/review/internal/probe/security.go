package probe

import (
	"slices"

	"boardwise/core/process"
	"boardwise/core/review/internal/phrase"
)

func examineSecurity(p *pass) {
	steps := p.ids(process.Step)
	approvals := slices.DeleteFunc(slices.Clone(steps), func(id string) bool { return !p.grants(id) })
	doubts := map[string]string{}
	p.contradict(doubts, p.selfApprovals(approvals))
	p.contradict(doubts, p.clashingDuties())
	p.require(len(approvals), p.unrefusableApprovals(approvals))
	p.contradict(doubts, p.changesAfterApproval(approvals))
	p.require(p.unapprovedPayments(approvals))
	p.require(p.uncheckedCommitments())
	p.require(p.sensitiveData())
	p.raiseSome(p.soleApprover(approvals))

	relevant := slices.DeleteFunc(steps, func(id string) bool {
		return doubts[id] == "" && !p.grants(id) && !p.does(id, controlDeed) && !p.does(id, payingDeed) &&
			len(p.linked(id, process.Produces, process.Modifies)) == 0
	})
	for _, id := range relevant {
		p.claim("duty", p.index.Node(id))
	}
	p.countDoubts(relevant, doubts)
	p.countSentences(func(quote string) bool { return controlWords.In(quote) || privateWords.In(quote) })
}

var controlWords = phrase.Matching(`approv*|authori[sz]*|sign(?:s|ed|ature)?|countersign*|pa(?:y|ys|id|yments?)|confidential*|access`,
	`утвер[дж]*|согласов*|согласу*|визир*|одобр*|подпис*|опла[тч]*|платеж*|конфиденциальн*|доступ[ау]?`)
