package english

import (
	"regexp"
	"slices"
	"strings"

	"boardwise/core/extract/internal/statement"
)

var (
	closingBracket = regexp.MustCompile(`\(([^()]{2,40})\)\s*(?:\.?$|[-–—] )`)
	legend         = regexp.MustCompile(`^(\p{Lu}{2,5}) ?= ?([\pL ]{3,60})\.?$`)
)

// credit gives commands to the role named in brackets after them: "Lock the safe (Duty Manager)".
func (r reader) credit(sentence string, said []statement.Statement) {
	m := closingBracket.FindStringSubmatchIndex(sentence)
	if m == nil {
		return
	}
	inner := sentence[m[2]:m[3]]
	role := r.Role(inner)
	if s := r.analyze(inner); role.Empty() && len(s) == 1 && s[0].abbreviation() && len(inner) <= 3 && !s[0].digits() && !r.lists["time"].Has(s[0].low) {
		s[0].Tag = PROPN
		role, _ = r.performer(s)
	}
	if role.Kind != statement.Person || len(said[0].Aliases) > 0 || inner == strings.ToLower(inner) {
		return
	}
	for _, s := range said {
		for i, a := range s.Actions {
			// After another role, the brackets only say which one is meant.
			if a.Voice == statement.Imperative && a.Actor.Empty() && (a.Object.Kind != statement.Person || len(inner) <= 3) {
				s.Actions[i].Actor = role
			}
		}
	}
}

// abbreviates reports whether a short name can stand for the words before it. Two letters that are not
// their initials name someone else.
func abbreviates(short, full string) bool {
	letters, words := strings.ToLower(strings.TrimSuffix(short, "s")), strings.Fields(strings.ToLower(full))
	if len(letters) != 2 {
		return true
	}
	return slices.ContainsFunc(words[max(0, len(words)-3):max(0, len(words)-1)], func(w string) bool { return w[0] == letters[0] })
}

// legendEntry reads "DM = Duty Manager".
func (r reader) legendEntry(text string) (statement.Alias, bool) {
	m := legend.FindStringSubmatch(text)
	if m == nil {
		return statement.Alias{}, false
	}
	full, short := r.Noun(m[2]), r.Noun(m[1])
	short.Kind = full.Kind
	return statement.Alias{Full: full, Short: short}, !full.Empty() && !short.Empty()
}
