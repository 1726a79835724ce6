package review

import (
	"cmp"
	"slices"

	"boardwise/core/check"
	"boardwise/core/internal/lists"
	"boardwise/core/review/internal/model"
	"boardwise/core/review/internal/probe"
)

// challengeScreen returns the first challenge that is due and has something to name, or nil.
func (m *machine) challengeScreen() *screen {
	if len(m.Rounds) < 2 {
		return nil
	}
	challenges := map[string]func() *screen{
		model.DevilsAdvocate: m.devilsAdvocate, model.ScopeMinimizer: m.scopeMinimizer, model.RootCauseProbe: m.rootCauseProbe,
	}
	for _, kind := range []string{model.DevilsAdvocate, model.ScopeMinimizer, model.RootCauseProbe} {
		if slices.Contains(m.Quality.ChallengeModesUsed, kind) {
			continue
		}
		if s := challenges[kind](); s != nil {
			s.Kind, s.Title, s.about = kindChallenge, m.word("test."+kind), kind+s.about
			return s
		}
	}
	return nil
}

// devilsAdvocate attacks a dimension that looks safe at the claim with least behind it and most resting on it.
func (m *machine) devilsAdvocate() *screen {
	for _, d := range m.Dimensions {
		if m.Confidence.Dimensions[d].Score <= advocateOver {
			continue
		}
		p, doubt, found := m.shakiestClaim(d)
		if !found {
			continue
		}
		unconfirmed := m.Confidence.Dimensions[d].Factors["user_validation"]
		standing := m.say("advocate.standing", args{
			"dimension": m.dimensionName(d), "percent": percent(m.Confidence.Dimensions[d].Score),
			"unconfirmed": unconfirmed.Of - int(unconfirmed.Count), "of": unconfirmed.Of,
		})
		return &screen{
			Prompt: Prompt{Sections: []Section{m.section("advocate", standing, doubt)}, Questions: []Question{m.question(p)}},
			about:  p.Key,
			take: func(given replies) {
				said := m.takeAnswer(p, given.to[0])
				m.conduct(model.Test{Kind: model.DevilsAdvocate, Subject: standing + " " + doubt, Result: cmp.Or(said, m.say("advocate.open", args{"doubt": doubt}))})
			},
		}
	}
	return nil
}

func (m *machine) shakiestClaim(d model.Dimension) (p probe.Point, doubt string, found bool) {
	links := map[string]int{}
	for _, link := range m.board.Links {
		links[link.From]++
		links[link.To]++
	}
	evidenceOf := func(c probe.Claim) []model.Evidence {
		if len(c.Elements) > 0 {
			return m.evidenceOf(c.Elements[0])
		}
		passage, _ := m.point(c.Key)
		return passage.Evidence
	}
	claims := lists.Where(m.exam(d).Claims, func(c probe.Claim) bool {
		return len(evidenceOf(c)) > 0 && (len(c.Elements) == 0 || m.label(c.Elements[0]) != "")
	})
	if len(claims) == 0 {
		return p, "", false
	}
	weight := func(c probe.Claim) int { return links[cmp.Or(lists.First(c.Elements, 1)...)] }
	slices.SortStableFunc(claims, func(a, b probe.Claim) int { return cmp.Compare(weight(b), weight(a)) })
	confirmed := m.confirms(d)
	claims = lists.Ahead(claims, func(c probe.Claim) bool { return !c.Quoted })
	claims = lists.Ahead(claims, func(c probe.Claim) bool { return m.isPart(cmp.Or(lists.First(c.Elements, 1)...)) })
	claim := lists.Ahead(claims, func(c probe.Claim) bool { return !confirmed(c) })[0]
	p = probe.Point{
		Key: "advocate:" + claim.Key, Probe: "advocate", Dimension: d, Severity: check.Warning, Elements: claim.Elements, Evidence: evidenceOf(claim),
	}
	subject := m.subjectOf([]probe.Point{p})
	say := func(key, text string) string {
		return m.say("advocate."+key, args{"subject": subject, "dimension": m.dimensionName(d), "text": sentence(text)})
	}
	p.Question, p.Why = say("question."+string(d), ""), say("why", "")
	p.Choices = []probe.Choice{
		{ID: "holds", Label: say("holds", ""), Outcome: probe.Intended, Statement: func(string, string) string { return say("holds.statement", "") }},
		{ID: "falls", Label: say("falls", ""), Outcome: probe.Stands, AsksText: say("falls.ask", ""), Statement: func(text, _ string) string { return say("falls.statement", text) }},
	}
	p.Advice = model.Advice{Action: say("action", ""), Rationale: p.Why, Steps: []model.Step{{Do: say("do", ""), Verify: say("verify", "")}}}
	switch {
	case confirmed(claim):
		return p, say("doubt.confirmed", ""), true
	case claim.Quoted:
		return p, say("doubt.quoted", ""), true
	}
	return p, say("doubt.inferred", ""), true
}

// scopeMinimizer asks whether to start with the few places that most findings meet at.
func (m *machine) scopeMinimizer() *screen {
	const manyFindings = 5
	open := m.findings(live)
	if len(open) <= manyFindings || !m.Cursor.NewDimension {
		return nil
	}
	hubs := m.hubs(open, 3)
	if len(hubs) == 0 {
		return nil
	}
	settled := slices.Concat(lists.Map(hubs, func(h hub) []string { return h.findings })...)
	counts := args{"list": m.list(lists.Map(hubs, func(h hub) string { return m.quoted(h.label) })), "settled": len(settled), "of": len(open)}
	q := one("minimize", m.say("minimizer.question", counts), m.explained("minimizer", "narrow"), m.option("minimizer", "keep"))
	q.Elements = slices.Concat(lists.Map(hubs, func(h hub) []string { return h.elements })...)
	best := "keep"
	if len(settled) > len(hubs) {
		best = "narrow"
	}
	return &screen{
		Prompt: Prompt{Sections: []Section{m.section("hubs", lists.Map(hubs, m.hubLine)...)}, Questions: []Question{q.recommending(best)}},
		about:  q.Text,
		take: func(given replies) {
			r := given.to[0]
			m.hear(r, "")
			if r.choice() == "narrow" {
				m.Cursor.First = settled
				m.FocusAreas = lists.Map(hubs, func(h hub) model.Focus { return model.Focus{ID: h.id, Label: h.label, Elements: h.elements} })
			}
			m.conduct(model.Test{Kind: model.ScopeMinimizer, Subject: q.Text, Result: m.say("minimizer."+r.choice()+".result", counts)})
		},
	}
}

// rootCauseProbe asks whether the element behind most findings is their common cause.
func (m *machine) rootCauseProbe() *screen {
	if !m.Cursor.Causal && !m.stalled() {
		return nil
	}
	open := m.findings(live)
	hubs := m.hubs(open, 1)
	if len(hubs) == 0 || len(hubs[0].findings) < 2 {
		return nil
	}
	h := hubs[0]
	counts := args{"label": h.label, "list": m.list(h.findings), "shared": len(h.findings), "of": len(open)}
	q := one("root", m.say("root.question", counts),
		m.option("root", "yes"), m.written("root", "other"), m.option("root", "no"), m.option("root", "unknown"))
	q.Elements, q.Evidence = h.elements, m.evidenceOf(h.id)
	lines := lists.Map(lists.Where(open, func(f *model.Finding) bool { return slices.Contains(h.findings, f.ID) }), findingLine)
	return &screen{
		Prompt: Prompt{Sections: []Section{m.section("symptoms", m.few(lines, 5)...)}, Questions: []Question{q.recommending("unknown")}},
		about:  h.id,
		take: func(given replies) {
			r := given.to[0]
			m.hear(r, "")
			counts["text"] = sentence(r.Text)
			if r.choice() == "yes" || r.choice() == "other" {
				m.Cursor.Rooted, m.Cursor.RootCause = h.findings, m.say("root."+r.choice()+".action", counts)
			}
			m.conduct(model.Test{Kind: model.RootCauseProbe, Subject: m.hubLine(h), Result: m.say("root."+r.choice()+".result", counts)})
		},
	}
}
