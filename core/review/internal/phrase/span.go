package phrase

import (
	"cmp"
	"math"
	"slices"
	"strings"
)

// Bound is one end of a span.
type Bound struct {
	Value    float64 // infinite at an open end
	Included bool
	Text     string // the amount as it is written: "$10,000"
}

// Span is the values that a condition covers.
type Span struct {
	Low, High Bound
	Unit      string // Money, "%", the stem of the word after the number, or ""
	Text      string // the condition as it is written
}

// Money is the unit of all currencies.
const Money = "money"

var (
	currency = Any("$, £, €, ₽, usd, eur, gbp, rub, dollar*, euro*, pound*, руб*, р, долл*, евро")
	percent  = Any("%, percent, per cent, процент*")
	negation = Any("not, no, never, cannot, не, not be, не может, не должн*, не должен")
	joining  = Any("and, but, to, и, но")
	between  = Any("between, from, от")
	upTo     = Any("and, to, до")
	// The comparisons that stand before a number, and those that follow it.
	comparisons = []struct {
		low, included bool
		before, after Cues
	}{
		{true, true, Any(">=, ≥, at least, minimum of, от"), Any("or more, or over, or above, or higher, and over, and above, и более, и выше, и больше, или более")},
		{false, true, Any("<=, ≤, at most, up to, up to and including, maximum of, до"), Any("or less, or under, or below, or fewer, and under, and below, и менее, и ниже, и меньше, или менее")},
		{true, false, Any(">, over, above, more than, greater than, higher than, exceed*, in excess of, свыше, более, больше, выше, дороже, превыша*, более чем"), nil},
		{false, false, Any("<, under, below, less than, fewer than, lower than, менее, меньше, ниже, дешевле, менее чем"), nil},
	}
	inclusive = Any("inclusive, включительно")
)

// amount is a number with its unit. It takes the words from first up to next.
type amount struct {
	Bound
	unit        string
	first, next int
}

func (words Text) amount(text string, i int) (a amount, found bool) {
	a.first = i
	if currency.at(words, i) > 0 {
		a.unit, i = Money, i+1
	}
	if a.Value, a.next, found = words.number(i); !found {
		return a, false
	}
	if n := percent.at(words, a.next); n > 0 {
		a.unit, a.next = "%", a.next+n
	} else if a.unit == "" && currency.at(words, a.next) > 0 {
		a.unit, a.next = Money, a.next+1
	} else if a.unit == "" && a.next < len(words) {
		a.unit = cmp.Or(Stems(words[a.next].word)...)
	}
	a.Text = text[words[a.first].start:words[a.next-1].end]
	return a, true
}

// FindSpans returns the conditions on numbers in a text: "over 10,000", "от 5 до 10 кг".
func FindSpans(text string) (spans []Span) {
	words := Read(text)
	start, end := 0, -1 // of the last span, in words
	for i := 0; i < len(words); i++ {
		a, found := words.amount(text, i)
		if !found {
			continue
		}
		span, first, next := words.span(text, a)
		if i = next - 1; math.IsInf(span.Low.Value, 0) && math.IsInf(span.High.Value, 0) {
			continue
		}
		if last := len(spans) - 1; last >= 0 && first-end <= joining.at(words, end) && closes(spans[last], span) {
			span.Low, span.Unit, first, spans = spans[last].Low, cmp.Or(span.Unit, spans[last].Unit), start, spans[:last]
		}
		span.Text, start, end = text[words[first].start:words[next-1].end], first, next
		spans = append(spans, span)
	}
	return spans
}

// closes reports whether the second span is the upper end of the first: "over 5 but under 10".
func closes(first, second Span) bool {
	return math.IsInf(first.High.Value, 0) && math.IsInf(second.Low.Value, 0) && first.Low.Value < second.High.Value
}

// span reads the comparison round an amount, and returns the words that it takes.
func (words Text) span(text string, a amount) (span Span, first, next int) {
	span = Span{Low: Bound{Value: math.Inf(-1)}, High: Bound{Value: math.Inf(1)}, Unit: a.unit}
	lead, joined := between.before(words, a.first), upTo.at(words, a.next)
	if b, found := words.amount(text, a.next+joined); found && b.Value > a.Value {
		if dash := strings.TrimSpace(text[words[a.next-1].end:words[b.first].start]); dash == "-" || dash == "–" || joined > 0 && (lead > 0 || a.first == 0) {
			a.Included, b.Included = true, true
			return Span{Low: a.Bound, High: b.Bound, Unit: cmp.Or(b.unit, a.unit)}, a.first - lead, b.next
		}
	}
	for _, c := range comparisons {
		before, after := c.before.before(words, a.first), c.after.at(words, a.next)
		if before+after == 0 {
			continue
		}
		first = a.first - before
		if n := negation.before(words, first); n > 0 && !c.included {
			c.low, c.included, first = !c.low, true, first-n
		}
		if a.Included = c.included || inclusive.at(words, a.next) > 0; c.low {
			span.Low = a.Bound
		} else {
			span.High = a.Bound
		}
		return span, first, a.next + after
	}
	return span, a.first, a.next
}

// Fault is a way in which conditions fail to share out the values between them.
type Fault string

// The faults.
const (
	PointGap     Fault = "point-gap"
	RangeGap     Fault = "range-gap"
	PointOverlap Fault = "point-overlap"
	RangeOverlap Fault = "range-overlap"
)

// Seam is a fault between two spans, over the values From to To.
type Seam struct {
	Fault        Fault
	Lower, Upper Span
	From, To     Bound
}

// Seams returns the faults among spans that should cover each value once. Tiers that are open on the same
// side, as "over 10" and "over 100" are, are no fault; nor is the step from 100 to 101.
func Seams(spans []Span) (seams []Seam) {
	spans = slices.SortedStableFunc(slices.Values(spans), func(a, b Span) int {
		return cmp.Or(cmp.Compare(a.Low.Value, b.Low.Value), cmp.Compare(a.High.Value, b.High.Value))
	})
	for i := 1; i < len(spans); i++ {
		lower, upper := spans[i-1], spans[i]
		seam := Seam{Lower: lower, Upper: upper, From: lower.High, To: upper.Low}
		switch gap := upper.Low.Value - lower.High.Value; {
		case upper.High.Value <= lower.High.Value:
			spans[i] = lower
		case math.IsInf(gap, 0):
		case gap == 0 && lower.High.Included && upper.Low.Included:
			seam.Fault = PointOverlap
		case gap == 0 && !lower.High.Included && !upper.Low.Included:
			seam.Fault = PointGap
		case gap < 0:
			seam.Fault, seam.From, seam.To = RangeOverlap, upper.Low, lower.High
		case gap > 1 || gap > 0 && (!lower.High.Included || !upper.Low.Included):
			seam.Fault = RangeGap
		}
		if seam.Fault != "" {
			seams = append(seams, seam)
		}
	}
	return seams
}
