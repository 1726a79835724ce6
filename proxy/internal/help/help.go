// Package help words a command line's help, and what is wrong with one, in the reader's language.
package help

import (
	"cmp"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"github.com/alecthomas/kong"

	"boardwise/core/message"
)

const (
	pageWidth   = 80
	entryMargin = 26 // where descriptions start
)

// page stands in for kong's help, whose headings are English and which wraps by bytes.
type page struct {
	strings.Builder
	lang message.Lang
}

// In has kong print its help in this language.
func In(lang message.Lang) kong.Option {
	return kong.Help(func(_ kong.HelpOptions, line *kong.Context) error {
		_, err := io.WriteString(line.Stdout, For(cmp.Or(namedCommand(line), line.Model.Node), lang))
		return err
	})
}

// namedCommand returns the command that was typed, and nil where kong fell back on the default one.
func namedCommand(line *kong.Context) *kong.Node {
	for _, arg := range line.Args {
		if command := line.Selected(); command != nil && command.Name == arg {
			return command
		}
	}
	return nil
}

// For is the help of a command, or of the whole program.
func For(command *kong.Node, lang message.Lang) string {
	p := &page{lang: lang}
	p.WriteString(lang.Text("help.usage", message.Args{"line": p.usage(command)}) + "\n\n")
	p.wrap("", 0, p.text("proxy.help."+command.Name))
	if len(command.Children) > 0 {
		p.heading("help.commands")
	}
	for _, child := range command.Children {
		p.entry(child.Name, p.text("proxy.help."+child.Name))
	}
	if len(command.Positional) > 0 {
		p.heading("help.arguments")
	}
	for _, argument := range command.Positional {
		p.entry(valueName(lang, argument.Name), p.text("proxy.help.argument."+argument.Name))
	}
	if command.Parent == nil {
		p.flags("help.shared-flags", command)
	} else {
		p.flags("help.flags", command)
		p.flags("help.shared-flags", command.Parent)
	}
	p.heading("help.examples")
	for line := range strings.Lines(p.text("help.examples."+command.Name) + "\n") {
		p.WriteString("  " + line)
	}
	if command.Parent == nil {
		p.WriteString("\n" + p.text("help.more") + "\n")
	}
	return p.String()
}

func (p *page) text(key string) string { return p.lang.Text(key, nil) }

func (p *page) heading(key string) { p.WriteString("\n" + p.text(key) + "\n") }

func (p *page) usage(command *kong.Node) string {
	parts := []string{command.FullPath()}
	if len(command.Children) > 0 {
		parts = append(parts, "["+p.text("help.command")+"]")
	}
	for _, argument := range command.Positional {
		name := valueName(p.lang, argument.Name)
		if !argument.Required {
			name = "[" + name + "]"
		}
		parts = append(parts, name)
	}
	for _, flag := range command.Flags {
		if flag.Required {
			parts = append(parts, p.spelling(flag))
		}
	}
	return strings.Join(append(parts, p.text("help.any-flags")), " ")
}

func (p *page) flags(heading string, command *kong.Node) {
	if len(command.Flags) > 0 {
		p.heading(heading)
	}
	for _, flag := range command.Flags {
		name := p.spelling(flag)
		if flag.Short != 0 {
			name = fmt.Sprintf("-%c, %s", flag.Short, name)
		}
		// A command's own wording comes before the one that all share.
		help := textOr(p.lang, "proxy.help.flag."+command.Name+"."+flag.Name, p.text("proxy.help.flag."+flag.Name))
		for _, variable := range flag.Envs {
			help += " ($" + variable + ")"
		}
		p.entry(name, help)
	}
}

func (p *page) spelling(flag *kong.Flag) string {
	if flag.IsBool() {
		return "--" + flag.Name
	}
	return "--" + flag.Name + " " + valueName(p.lang, flag.PlaceHolder)
}

func (p *page) entry(name, help string) {
	name = "  " + name
	if utf8.RuneCountInString(name)+2 > entryMargin {
		p.WriteString(name + "\n")
		name = ""
	}
	p.wrap(name, entryMargin, help)
}

func (p *page) wrap(lead string, margin int, text string) {
	line, gap := fmt.Sprintf("%-*s", margin, lead), ""
	for word := range strings.FieldsSeq(text) {
		if utf8.RuneCountInString(line+gap+word) > pageWidth {
			p.WriteString(line + "\n")
			line, gap = strings.Repeat(" ", margin), ""
		}
		line, gap = line+gap+word, " "
	}
	p.WriteString(line + "\n")
}

// valueName words a placeholder such as FILE. A list of choices is typed as it stands, and so has no wording.
func valueName(lang message.Lang, placeholder string) string {
	return textOr(lang, "help.value."+strings.NewReplacer("_", "-", ":", "-").Replace(strings.ToLower(placeholder)), placeholder)
}

func textOr(lang message.Lang, key, otherwise string) string {
	if text := lang.Text(key, nil); text != key {
		return text
	}
	return otherwise
}
