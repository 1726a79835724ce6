// Package dialogue shows a review's prompts as text, and reads the answers a line at a time.
package dialogue

import (
	"bufio"
	"context"
	"errors"
	"io"
	"os"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"golang.org/x/term"

	"boardwise/core/message"
)

// ErrLeft means that the input ended, or that the analyst interrupted it.
var ErrLeft = errors.New("left the dialogue")

// The width of the text follows the terminal's, within what is easy to read.
const (
	defaultWidth = 80
	minWidth     = 30
	maxWidth     = 100
)

// style is an ANSI text attribute.
type style string

const (
	plain style = ""
	bold  style = "\x1b[1m"
	faint style = "\x1b[2m"
	reset style = "\x1b[0m"
)

// Terminal is a dialogue with one person.
type Terminal struct {
	Lang   message.Lang
	out    io.Writer
	left   <-chan struct{}
	lines  func() <-chan string
	styled bool
	echoed bool // the terminal itself shows what is typed
}

// New starts a dialogue, which is left when the context ends. Nothing is read until something is asked.
func New(ctx context.Context, in io.Reader, out io.Writer, lang message.Lang) *Terminal {
	return &Terminal{
		Lang: lang, out: out, left: ctx.Done(),
		lines:  sync.OnceValue(func() <-chan string { return readLines(ctx, in) }),
		styled: IsTerminal(out) && os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "" && os.Getenv("TERM") != "dumb",
		echoed: IsTerminal(in) && IsTerminal(out),
	}
}

// IsTerminal reports whether a person is at the other end of the stream.
func IsTerminal(stream any) bool {
	file, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

func readLines(ctx context.Context, in io.Reader) <-chan string {
	lines := make(chan string)
	go func() {
		defer close(lines)
		for reader := bufio.NewReader(in); ; {
			line, err := reader.ReadString('\n')
			if line != "" {
				select {
				case lines <- line:
				case <-ctx.Done():
					return
				}
			}
			if err != nil {
				return
			}
		}
	}()
	return lines
}

// read asks for one line.
func (t *Terminal) read(hint string) (string, error) {
	t.paragraph(faint, "", hint)
	t.write("> ")
	select {
	case typed, open := <-t.lines():
		if open {
			typed = strings.TrimSpace(printable(typed))
			if !t.echoed {
				t.write(typed + "\n")
			}
			return typed, nil
		}
	case <-t.left:
	}
	t.write("\n")
	return "", ErrLeft
}

// Say shows a message from the catalogue.
func (t *Terminal) Say(key string, args message.Args) { t.paragraph(plain, "", t.Lang.Text(key, args)) }

func (t *Terminal) text(key string, args message.Args) string {
	return t.Lang.Text("review-proxy."+key, args)
}

func (t *Terminal) write(text string) { _, _ = io.WriteString(t.out, text) }

// paragraph wraps the text, with its later lines hanging under the end of the lead.
func (t *Terminal) paragraph(look style, lead, text string) {
	indent := utf8.RuneCountInString(lead)
	for _, line := range wrap(printable(text), t.width()-indent) {
		if t.styled && look != plain {
			line = string(look) + line + string(reset)
		}
		t.write(lead + line + "\n")
		lead = strings.Repeat(" ", indent)
	}
}

func (t *Terminal) width() int {
	if file, ok := t.out.(*os.File); ok {
		if columns, _, err := term.GetSize(int(file.Fd())); err == nil && columns > 0 {
			return min(max(columns-1, minWidth), maxWidth)
		}
	}
	return defaultWidth
}

// printable keeps a label or a web page from sending commands to the terminal.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, text)
}

// wrap breaks at spaces alone, so that a path or an address can be copied whole.
func wrap(text string, width int) (lines []string) {
	for _, word := range strings.FieldsFunc(text, func(r rune) bool { return r == ' ' }) {
		last := len(lines) - 1
		if last >= 0 && utf8.RuneCountInString(lines[last])+1+utf8.RuneCountInString(word) <= width {
			lines[last] += " " + word
		} else {
			lines = append(lines, word)
		}
	}
	return lines
}
