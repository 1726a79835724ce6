package phrase

import "strings"

// Unit is a unit of time.
type Unit string

// The units. Days are those of which the text does not say whether they are working or calendar days.
const (
	Minutes      Unit = "minutes"
	Hours        Unit = "hours"
	Days         Unit = "days"
	WorkingDays  Unit = "working-days"
	CalendarDays Unit = "calendar-days"
	Weeks        Unit = "weeks"
	Months       Unit = "months"
)

// Limit is the time allowed for something.
type Limit struct {
	Amount   int
	Unit     Unit
	Anchored bool // the text says what it is counted from
	Ahead    bool // it is counted back from an event: "5 days before the sale"
}

var (
	limiting = Any("within, later than, deadline, limit, maximum, at most, no more than, not more than, has, have, due, allow*, " +
		"в течение, не позднее, не позже, срок*, не более, не дольше, максимум, не превыша*, отводится")
	working  = Any("working, business, work, banking, рабоч*, банковск*, операционн*")
	calendar = Any("calendar, календарн*")
	ahead    = Any("before, prior, ahead, in advance, до")
	anchor   = Any("of, from, after, following, since, со, с, после, от, следующ*")
	opening  = Any("after, upon, once, on receipt, on receiving, после, по получении, со дня, с момента, с даты")
	lasting  = Any("retain*, kept, interval*, хранени*, хранит*, хранят*")
	age      = Any("old, ago, назад")
	units    = []struct {
		unit Unit
		cues Cues
	}{
		{Minutes, Any("minute*, min, mins, минут*, мин")}, {Hours, Any("hour*, час, часа, часов")},
		{Days, Any("day, days, день, дня, дней, дн, дневн*")}, {CalendarDays, Any("сутки, суток")},
		{Weeks, Any("week, weeks, недел*")}, {Months, Any("month, months, месяц*")},
	}
)

// FindLimit returns the first time limit in a text. A duration counts if words such as "within" lead to it,
// if it is counted back from an event, or if the text is nothing else. Ages and terms of keeping do not.
func FindLimit(text string) (Limit, bool) {
	const reach = 6
	words := Read(text)
	for i := range words {
		limit, next := words.duration(i)
		if limit.Amount == 0 || age.at(words, next) > 0 || words[max(0, i-reach):i].Has(lasting) {
			continue
		}
		limit.Ahead = ahead.at(words, next) > 0
		limit.Anchored = limit.Ahead || anchor.at(words, next) > 0 || words.Has(opening)
		if limit.Ahead || i == 0 && next == len(words) || words[max(0, i-reach):min(next+1, len(words))].Has(limiting) {
			return limit, true
		}
	}
	return Limit{}, false
}

// duration reads "5 (five) working days" or "пятидневный". Its amount is 0 if there is none.
func (words Text) duration(i int) (limit Limit, next int) {
	if numeral, _, joined := strings.Cut(words[i].word, "дневн"); joined {
		return Limit{Amount: int(numerals()[numeral]), Unit: Days}, i + 1
	}
	amount, next, found := words.number(i)
	if !found || amount != float64(int(amount)) {
		return Limit{}, i
	}
	if again, after, repeated := words.number(next); repeated && again == amount {
		next = after
	}
	days := Days
	if working.at(words, next) > 0 {
		days, next = WorkingDays, next+1
	} else if calendar.at(words, next) > 0 {
		days, next = CalendarDays, next+1
	}
	for _, u := range units {
		if u.cues.at(words, next) > 0 {
			if u.unit == Days {
				u.unit = days
			}
			return Limit{Amount: int(amount), Unit: u.unit}, next + 1
		}
	}
	return Limit{}, i
}
