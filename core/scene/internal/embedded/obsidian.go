package embedded

import (
	"bytes"
	"regexp"
	"strings"
)

func isNote(text []byte) bool {
	if bytes.HasPrefix(text, []byte("---")) && bytes.Contains(text, []byte("\nexcalidraw-plugin:")) {
		return true
	}
	_, fence, _ := splitNote(text)
	return fence != ""
}

// splitNote finds the last code block that follows a "Drawing" heading: the note's own words come before it.
func splitNote(note []byte) (before []byte, fence string, after []byte) {
	offset, headingAt := 0, -1
	for line := range bytes.Lines(note) {
		switch text := bytes.TrimSpace(line); {
		case len(text) == 0:
		case headingOf(text) == "drawing":
			headingAt = offset
		case headingAt >= 0 && (string(text) == "```json" || string(text) == "```compressed-json"):
			before, fence, after = note[:headingAt], string(text[3:]), note[offset+len(line):]
			headingAt = -1
		default:
			headingAt = -1
		}
		offset += len(line)
	}
	return before, fence, after
}

func headingOf(line []byte) string {
	if !bytes.HasPrefix(line, []byte("#")) {
		return ""
	}
	return strings.ToLower(string(bytes.TrimSpace(bytes.TrimLeft(line, "#"))))
}

func fromNote(note []byte, limit int) (content Content, err error) {
	before, fence, after := splitNote(note)
	if fence == "" {
		return content, ErrNoScene
	}
	content.JSON, _, _ = bytes.Cut(after, []byte("\n```"))
	if fence == "compressed-json" {
		content.JSON, err = expandLZString(withoutSpace(content.JSON), limit)
	}
	content.Texts = textElements(before)
	return content, err
}

// textElements reads the section in which the plugin lets texts be edited as Markdown.
func textElements(note []byte) map[string]string {
	// Compiled here, so that a program that opens no note links no regexp.
	var (
		// A text's last line ends with its element's id, as a block reference.
		blockReference = regexp.MustCompile(`(?:^|\s)\^([\w!-]{8,})$`)
		wikiLink       = regexp.MustCompile(`\[\[(?:[^\[\]|]*\|)?([^\[\]]*)\]\]`)
		markdownLink   = regexp.MustCompile(`\[([^\[\]]*)\]\([^()]*\)`)
	)
	texts := map[string]string{}
	var words []byte
	inside := false
	for line := range bytes.Lines(note) {
		line = bytes.TrimRight(line, " \t\r\n")
		switch heading := headingOf(line); {
		case heading == "text elements":
			inside, words = true, nil
		case heading == "element links" || heading == "embedded files":
			inside = false
		case inside:
			reference := blockReference.FindSubmatch(line)
			if reference == nil {
				words = append(append(words, line...), '\n')
				continue
			}
			words = append(words, line[:len(line)-len(reference[0])]...)
			// A text taken from another note is known only as the JSON last saw it.
			if !bytes.Contains(words, []byte("![[")) {
				shown := markdownLink.ReplaceAll(wikiLink.ReplaceAll(words, []byte("$1")), []byte("$1"))
				texts[string(reference[1])] = string(bytes.TrimSpace(shown))
			}
			words = nil
		}
	}
	return texts
}
