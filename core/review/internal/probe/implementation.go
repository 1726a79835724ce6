package probe

import (
	"slices"

	"boardwise/core/check"
	"boardwise/core/fix"
	"boardwise/core/process"
)

func examineImplementation(p *pass) {
	steps := p.ids(process.Step)
	machines := slices.DeleteFunc(slices.Clone(steps), func(id string) bool { return !p.byMachine(id) })
	missing, guessed := p.missingPerformers(), p.guessedPerformers(steps)
	p.require(len(steps), missing)
	p.require(p.unspecifiedAutomation(machines))
	p.require(p.unhandledFailures(machines))
	p.raiseSome(guessed)
	doubts := map[string]string{}
	p.contradict(doubts, p.sharedSteps(steps))
	p.raiseSome(p.rekeying(steps))
	p.contradict(doubts, p.projectMentions(steps))

	for _, id := range steps {
		if p.role(id) != "" {
			p.claim("performer", p.index.Node(id))
		}
	}
	if len(steps) > 0 && len(guessed) == 0 && !slices.ContainsFunc(steps, func(id string) bool { return p.role(id) == "" }) {
		var roles []string
		for _, id := range steps {
			roles = append(roles, p.linked(id, process.PerformedBy)...)
		}
		p.soundOf("no-performer.sound", roles)
	}
	p.countDoubts(steps, doubts)
	p.countSentences(func(string) bool { return true })
}

// missingPerformers words Analyze's findings, so that its waivers and settings hold here too.
func (p *pass) missingPerformers() (drafts []draft) {
	roles := p.ids(process.Role)
	for _, finding := range p.take("missing-performer") {
		for _, step := range finding.Elements {
			if node := p.index.Node(step); node == nil || node.Automated {
				continue
			}
			drafts = append(drafts, draft{probe: "no-performer", severity: finding.Severity, views: []string{technicalView, architecturalView},
				elements: []string{step}, args: p.argsOn(step),
				options: append([]option{standing}, p.otherPerformers(Supplied, p.settlingPerformer(step), roles, "")...)})
		}
	}
	return drafts
}

// settlingPerformer also confirms a step of which only the performer was in doubt.
func (p *pass) settlingPerformer(step string) func(text, target string) []fix.Action {
	return func(text, target string) []fix.Action {
		actions := reassigning(step)(text, target)
		if performerInDoubt(p.index.Node(step)) {
			actions = append(actions, confirmation(step))
		}
		return actions
	}
}

func confirmation(id string) fix.Action {
	return fix.Action{Kind: fix.SetConfidence, Elements: []string{id}, Text: string(process.High)}
}

func performerGuessed(node *process.Node) bool {
	return inferredFor(node, "performer-carried", "performer-handed", "performer-unsure") != ""
}

func performerInDoubt(node *process.Node) bool {
	return performerGuessed(node) || inferredFor(node, "performer-missing") != ""
}

func (p *pass) guessedPerformers(steps []string) (drafts []draft) {
	roles := p.ids(process.Role)
	for _, step := range steps {
		if p.role(step) == "" || !performerGuessed(p.index.Node(step)) {
			continue
		}
		drafts = append(drafts, draft{probe: "guessed-performer", severity: check.Warning, views: []string{technicalView}, elements: []string{step}, args: p.argsOn(step),
			options: slices.Concat([]option{standing, {id: "yes", outcome: Intended, edit: fixedEdit(confirmation(step))}},
				p.otherPerformers(Corrected, p.settlingPerformer(step), roles, p.role(step)))})
	}
	return drafts
}

func (p *pass) sharedSteps(steps []string) (drafts []draft) {
	for _, step := range steps {
		roles := p.linked(step, process.PerformedBy)
		if len(roles) < 2 {
			continue
		}
		args := p.argsOn(step)
		args["roles"] = p.names(roles)
		drafts = append(drafts, draft{probe: "shared-step", severity: check.Info, views: []string{technicalView, architecturalView}, elements: []string{step}, args: args,
			options: []option{standing, {id: "one", outcome: Corrected, targets: roles, edit: reassigning(step)}, {id: "leads", outcome: Supplied, targets: roles}}})
	}
	return drafts
}
