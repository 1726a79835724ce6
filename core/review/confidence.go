package review

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"boardwise/core/internal/lists"
	"boardwise/core/message"
	"boardwise/core/review/internal/model"
	"boardwise/core/review/internal/probe"
)

// The levels of confidence at which something happens.
const (
	gateFloor     = 0.4
	goDeeperUnder = 0.6
	advocateOver  = 0.7
	concludeOver  = 0.8
)

var factors = []struct {
	name   string
	weight float64
}{{"findings_depth", 0.30}, {"evidence_strength", 0.25}, {"coverage_breadth", 0.20}, {"user_validation", 0.15}, {"consistency", 0.10}}

// measure works out the confidence. Its history has the baseline, and then each closed round.
func (m *machine) measure() {
	c := model.Confidence{Dimensions: map[model.Dimension]model.Score{}, History: m.Confidence.History}
	for _, d := range m.Dimensions {
		c.Dimensions[d] = score(m.counts(d))
		c.Overall += c.Dimensions[d].Score / float64(len(m.Dimensions))
		if c.Weakest == "" || c.Dimensions[d].Score < c.Dimensions[c.Weakest].Score {
			c.Weakest = d
		}
	}
	if c.Overall = rounded(c.Overall); len(c.History) == 0 {
		c.History = []float64{c.Overall}
	}
	m.Confidence = c
}

func rounded(share float64) float64 { return math.Round(share*1e4) / 1e4 }

// score leaves out a factor with nothing to count, and rescales the rest. Shares are in the order of factors.
func score(shares []model.Share) model.Score {
	s := model.Score{Factors: map[string]model.Share{}}
	weights := 0.0
	for i, factor := range factors {
		if share := shares[i]; share.Of > 0 {
			s.Factors[factor.name] = share
			s.Score, weights = s.Score+factor.weight*share.Count/float64(share.Of), weights+factor.weight
		}
	}
	if weights > 0 {
		s.Score = rounded(s.Score / weights)
	}
	return s
}

func (m *machine) counts(d model.Dimension) []model.Share {
	exam := m.exam(d)
	// A fault that was confirmed is known, but its clause is still not drawn and its element still contradicts.
	resolved := func(key string) bool { return m.answered(key) && m.settlement(key).Status != model.Stands }
	met := func(facts []probe.Fact, settles func(string) bool) model.Share {
		return model.Share{Of: len(facts), Count: float64(len(lists.Where(facts, func(f probe.Fact) bool { return f.Met || settles(f.Point) })))}
	}
	evidence, validation := model.Share{Of: len(exam.Claims)}, model.Share{Of: len(exam.Claims)}
	confirmed := m.confirms(d)
	for _, claim := range exam.Claims {
		switch {
		case confirmed(claim):
			evidence.Count, validation.Count = evidence.Count+1, validation.Count+1
		case claim.Quoted:
			evidence.Count++
		default:
			evidence.Count += 0.5
		}
	}
	return []model.Share{met(exam.Required, m.answered), evidence, met(exam.Clauses, resolved), validation, met(exam.Elements, resolved)}
}

// confirms returns the test of whether a person has vouched for a claim, by answering a point of its dimension about it.
func (m *machine) confirms(d model.Dimension) func(probe.Claim) bool {
	answers := m.settled(model.Intended, model.Supplied, model.Corrected)
	return func(claim probe.Claim) bool {
		return slices.ContainsFunc(answers, func(s model.Settlement) bool {
			missed := func(id string) bool { return !slices.Contains(s.Elements, id) }
			return s.Key == claim.Key || s.Dimension == d && len(claim.Elements) > 0 && !slices.ContainsFunc(claim.Elements, missed)
		})
	}
}

// confidenceLines show the overall figure with its change and its advice, and then each dimension's counts.
func (m *machine) confidenceLines() []string {
	c := m.Confidence
	overall := m.say("confidence.baseline", args{"percent": percent(c.Overall)})
	if len(c.History) > 1 {
		overall = m.say("confidence.overall", args{"percent": percent(c.Overall), "change": signedPercent(m.round().Change)})
	}
	if c.Overall < goDeeperUnder {
		overall += " " + m.word("confidence.low")
	} else if c.Overall > concludeOver {
		overall += " " + m.word("confidence.high")
	}
	return append([]string{overall}, lists.Map(m.Dimensions, m.scoreLine)...)
}

func (m *machine) scoreLine(d model.Dimension) string {
	s := m.Confidence.Dimensions[d]
	var counts []string
	for _, factor := range factors {
		if share, counted := s.Factors[factor.name]; counted {
			count := strconv.FormatFloat(share.Count, 'f', -1, 64)
			if m.Lang == message.Russian {
				count = strings.Replace(count, ".", ",", 1)
			}
			counts = append(counts, m.say("factor."+factor.name, args{"met": count, "of": share.Of}))
		}
	}
	if len(counts) == 0 {
		counts = []string{m.word("factor.none")}
	}
	return m.say("confidence.dimension", args{"dimension": m.dimensionName(d), "percent": percent(s.Score), "counts": strings.Join(counts, "; ")})
}
