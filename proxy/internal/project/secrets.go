package project

import (
	"path"
	"regexp"
	"slices"
	"strings"
)

var (
	secretFolder = regexp.MustCompile(`(^|/)(secrets?|credentials?|keys|certs)/`)
	secretFile   = regexp.MustCompile(`^config(\.[\w-]+)?\.ya?ml$|(^|\.)env\.|^id_(rsa|dsa|ecdsa|ed25519)|kubeconfig|` +
		`service[-_]?account|adminsdk|^auth\.json$|(^|[-_. ])(secrets?|credentials?|creds)([-_. ]|$)|` +
		`(^|[-_. ])(passwords?|пароли|пароль|tokens?|(api|private)?keys?)\.(txt|csv|tsv|json|ya?ml|toml|xml)$|^(passwords|пароли)\.`)

	// These three are matched against a line in lower case.
	secretName = `(passw(or)?d|passphrase|pwd|[\W_]pass|secret|token|credential|(api|access|private|secret|account|signing|encryption|licen[cs]e)[-_ ]?key|[-_]auth|authorization|парол[ья]|токен|секрет)s?`
	assignment = regexp.MustCompile(secretName + `([-_]\w+|key|hash)?["'\x60*\]]*(\s+string)?\s*(:=|=>|[:=>|])\s*\S|` +
		`(password|пароль)( (is|от|для|for|to))? .{0,30}?(["'\x60«][^\s"'\x60»]+["'\x60»]|[a-z][^\s\d]*\d|\d[^\s\d]*[a-z])|identified by|` +
		`://[^/\s:@]*:[^/\s@]+@|\b(bearer|basic) [\w.+/=-]*\d[\w.+/=-]{6,}|(basicauth|auth ?= ?)\(|hooks\.slack\.com/`)
	opensValue = regexp.MustCompile(secretName + `["']?\s*[:=]\s*([|>][-+]?)?\s*$|name["']?: ["']?\w*` + secretName + `["',]*\s*$`)

	keyShape = regexp.MustCompile(`\b(AKIA[0-9A-Z]{16}|(gh[pousr]_|github_pat_|glpat-|xox[abprs]-|[sr]k_(live|test)_|sk-|AIza)[\w-]{16,}|eyJ[\w-]{10,}\.)`)

	// hints spare most lines the slower patterns.
	hints = strings.Fields("pass pwd secret token credential key auth парол токен секрет identified :// bearer basic")
)

func isSecret(file string) bool {
	file = strings.ToLower(file)
	return secretFolder.MatchString(file) || secretFile.MatchString(path.Base(file))
}

// withoutCredentials empties the lines that may hold one, so the others keep their numbers.
func withoutCredentials(text string) string {
	lines := strings.Split(text, "\n")
	inKey, valueFollows := false, false
	for i, line := range lines {
		lower := " " + strings.ToLower(line)
		hinted := slices.ContainsFunc(hints, func(hint string) bool { return strings.Contains(lower, hint) })
		inKey = inKey || strings.Contains(line, "-----BEGIN ")
		opens := hinted && opensValue.MatchString(lower)
		if inKey || opens || valueFollows || hasKey(line) || (hinted && assignment.MatchString(lower)) {
			lines[i] = ""
		}
		inKey = inKey && !strings.Contains(line, "-----END ")
		valueFollows = opens
	}
	return strings.Join(lines, "\n")
}

// hasKey finds a key with a well-known prefix, or any long run that mixes letters and digits as names do not.
func hasKey(line string) bool {
	const shortestKnown, shortestRandom, fewestSwitches = 20, 24, 6
	isDigit := func(b byte) bool { return '0' <= b && b <= '9' }
	for run := range strings.FieldsFuncSeq(line, func(r rune) bool { return r <= ' ' || r > 'z' || strings.ContainsRune(`"'(),:;=<>[]/\`, r) }) {
		if len(run) < shortestKnown {
			continue
		}
		switches := 0
		for i := 1; i < len(run); i++ {
			if isDigit(run[i]) != isDigit(run[i-1]) && run[i] >= '0' && run[i-1] >= '0' {
				switches++
			}
		}
		if keyShape.MatchString(run) || (len(run) >= shortestRandom && switches >= fewestSwitches) {
			return true
		}
	}
	return false
}
