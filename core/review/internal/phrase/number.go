package phrase

import (
	"strconv"
	"strings"
	"sync"
)

func isDigit(text string, at int) bool { return at < len(text) && text[at] >= '0' && text[at] <= '9' }

// numberEnd takes in groups of thousands, a fraction, and the minutes of a time of day.
func numberEnd(text string, at int) int {
	for {
		for isDigit(text, at) {
			at++
		}
		rest := strings.TrimLeft(text[at:min(len(text), at+8)], " \u00a0\u202f")
		group := min(len(text), at+8) - len(rest)
		switch {
		case isDigit(text, at+1) && strings.ContainsRune(".,:", rune(text[at])):
			at++
		case group > at && isDigit(text, group) && isDigit(text, group+1) && isDigit(text, group+2) && !isDigit(text, group+3):
			at = group
		default:
			return at
		}
	}
}

var numerals = sync.OnceValue(func() map[string]float64 {
	values := map[string]float64{}
	for value, words := range map[float64]string{
		1: "one один одного одних одной одну", 2: "two два две двух", 3: "three три трех", 4: "four четыре четырех",
		5: "five пять пяти", 6: "six шесть шести", 7: "seven семь семи", 8: "eight восемь восьми",
		9: "nine девять девяти", 10: "ten десять десяти", 11: "eleven одиннадцать одиннадцати",
		12: "twelve двенадцать двенадцати", 13: "thirteen тринадцать тринадцати", 14: "fourteen четырнадцать четырнадцати",
		15: "fifteen пятнадцать пятнадцати", 16: "sixteen шестнадцать шестнадцати", 17: "seventeen семнадцать семнадцати",
		18: "eighteen восемнадцать восемнадцати", 19: "nineteen девятнадцать девятнадцати", 20: "twenty двадцать двадцати",
		30: "thirty тридцать тридцати", 40: "forty сорок сорока", 50: "fifty пятьдесят пятидесяти",
		60: "sixty шестьдесят шестидесяти", 70: "seventy семьдесят семидесяти", 80: "eighty восемьдесят восьмидесяти",
		90: "ninety девяносто девяноста",
	} {
		for word := range strings.FieldsSeq(words) {
			values[word] = value
		}
	}
	return values
})

var (
	thousands = Any("k, thousand, тыс, тысяч*")
	millions  = Any("million, mln, млн, миллион*")
)

// number reads the number that starts at a word, and returns the index of the word after it.
func (words Text) number(i int) (value float64, next int, found bool) {
	if i >= len(words) {
		return 0, i, false
	}
	if value, found = numerals()[words[i].word]; !found {
		value, found = figure(words[i].word)
	} else if i+1 < len(words) && value >= 20 && numerals()[words[i+1].word] > 0 {
		i++
		value += numerals()[words[i].word]
	}
	switch {
	case thousands.at(words, i+1) > 0:
		return value * 1e3, i + 2, found
	case millions.at(words, i+1) > 0:
		return value * 1e6, i + 2, found
	}
	return value, i + 1, found
}

// figure takes a comma before exactly three digits for a mark of thousands, and any other for a decimal one.
func figure(word string) (float64, bool) {
	if !isDigit(word, 0) {
		return 0, false
	}
	parts := strings.Split(strings.Join(strings.Fields(word), ""), ",")
	for i := 1; i < len(parts); i++ {
		if whole, _, _ := strings.Cut(parts[i], "."); len(whole) != 3 {
			parts[i] = "." + parts[i]
		}
	}
	value, err := strconv.ParseFloat(strings.Join(parts, ""), 64)
	return value, err == nil
}
