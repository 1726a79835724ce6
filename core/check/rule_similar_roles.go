package check

import (
	"slices"
	"strings"
	"unicode"

	"boardwise/core/fix"
	"boardwise/core/message"
	"boardwise/core/process"
)

var similarRoles = rule{"similar-roles", Info, func(p *pass) {
	const mostCompared = 200
	for _, roles := range groups(p.nodesOf(process.Role), func(role *drawn) (int, bool) { return role.shape.Diagram, role.Label != "" }) {
		words := make([][]string, min(len(roles), mostCompared))
		for i := range words {
			words[i] = strings.FieldsFunc(strings.ToLower(roles[i].Label), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
			if first := slices.IndexFunc(words[:i], func(other []string) bool { return spelledAlike(other, words[i]) }); first >= 0 {
				p.report("message", message.Args{"name": p.name(roles[first].ID), "other": p.name(roles[i].ID)}, roles[first].ID, roles[i].ID)
				p.offer("merge", fix.Offer{Action: fix.Action{Kind: fix.Merge}})
			}
		}
	}
}}

// spelledAlike allows for spacing, initials, a plural and one slip in a long word. "Team A" is not "Team B".
func spelledAlike(a, b []string) bool {
	if strings.Join(a, "") == strings.Join(b, "") || initials(a) == strings.Join(b, "") || initials(b) == strings.Join(a, "") {
		return len(a) > 0 && len(b) > 0
	}
	return slices.EqualFunc(a, b, func(x, y string) bool { return x == y || oneSlipApart([]rune(x), []rune(y)) })
}

func initials(words []string) string {
	if len(words) < 2 {
		return ""
	}
	var letters []rune
	for _, word := range words {
		letters = append(letters, []rune(word)[0])
	}
	return string(letters)
}

func oneSlipApart(a, b []rune) bool {
	const shortest = 5
	if min(len(a), len(b)) < shortest || a[0] != b[0] || unicode.IsDigit(a[len(a)-1]) {
		return false
	}
	// An employer is not an employee, nor a lessor a lessee.
	if len(a) == len(b) && a[len(a)-1] != b[len(b)-1] {
		return false
	}
	for len(a) > 0 && len(b) > 0 && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	for len(a) > 0 && len(b) > 0 && a[len(a)-1] == b[len(b)-1] {
		a, b = a[:len(a)-1], b[:len(b)-1]
	}
	return max(len(a), len(b)) <= 1 || len(a) == 2 && len(b) == 2 && a[0] == b[1] && a[1] == b[0]
}
