package help

import (
	"errors"
	"regexp"
	"strings"

	"github.com/alecthomas/kong"

	"boardwise/core/message"
)

// usageFaults recognises kong's errors, which are only English text. A group's name is a placeholder.
var usageFaults = []struct{ key, pattern string }{
	{"help.error.unknown-flag", `^unknown flag (?P<name>.+)`},
	{"help.error.unexpected", `^unexpected argument (?P<name>.*)`},
	{"help.error.missing", `^missing flags: (?P<name>[^=]+)`},
	{"help.error.missing", `^expected "<(?P<argument>\w+)>"`},
	{"help.error.choice", `^(?P<name>\S+) must be one of (?P<choices>.+) but got "(?P<value>.*)"`},
	{"help.error.switch", `^(?P<name>\S+): bool value`},
	{"help.error.no-value", `^(?P<name>\S+): (expected .*value|missing value)`},
	{"help.error.other-command", `^flag (?P<name>\S+) applies to the default command "(?P<owner>.+)", not "(?P<command>.+)"`},
}

// UsageError says what is wrong with a command line, and which help to read.
func UsageError(err error, lang message.Lang) error {
	command := "boardwise"
	if failed, ok := errors.AsType[*kong.ParseError](err); ok && failed.Context != nil {
		if named := namedCommand(failed.Context); named != nil {
			command = named.FullPath()
		}
	}
	fault, suggestion, suggests := strings.Cut(err.Error(), ", did you mean ")
	cause := usageFault(fault, lang)
	if suggests {
		names := strings.NewReplacer("one of ", "", `"`, "", "?", "").Replace(suggestion)
		cause = message.Fail("help.error.suggestion", message.Args{"cause": cause, "name": names})
	}
	return message.Fail("proxy.usage", message.Args{"cause": cause, "command": command})
}

func usageFault(text string, lang message.Lang) error {
	for _, fault := range usageFaults {
		pattern := regexp.MustCompile(fault.pattern)
		match := pattern.FindStringSubmatch(text)
		if match == nil {
			continue
		}
		args := message.Args{}
		for i, name := range pattern.SubexpNames() {
			switch name {
			case "argument":
				args["name"] = valueName(lang, match[i])
			case "choices":
				args[name] = strings.NewReplacer(`"`, "", ",", ", ").Replace(match[i])
			default:
				args[name] = match[i]
			}
		}
		return message.Fail(fault.key, args)
	}
	return errors.New(text)
}
