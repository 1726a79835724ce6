package outline

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"boardwise/core/document"
)

// extension is the alternative flow of a use case that is being read.
type extension struct {
	id, step string
	header   int // index of its condition
}

var (
	extensionNumber = regexp.MustCompile(`^(\d+)\.?\p{L}$`)
	extensionName   = regexp.MustCompile(`^(\p{Lu}{1,2}-?\d+|\*\p{Ll})[.:)]? +(?:[-–—] +)?(.+)$`)
	stepReference   = regexp.MustCompile(`(?i)[ (]*(?:(?:at|in|from|after|на|в|после|от) +)?(?:step|шаг\p{L}*) +(\d+)[),:]*`)
	conditionEnd    = regexp.MustCompile(`: | [-–—→] `)
)

// opensExtension reads "3a. The card is declined:" as the condition of a branch from step 3.
func (w *walker) opensExtension(b block) bool {
	id, step, text := w.extensionOf(b)
	if id == "" {
		return false
	}
	s := w.place(b, 1)
	s.Extension, s.Extends, s.Card = id, step, &Card{Parent: s.Card}
	if !strings.HasPrefix(id, "#") {
		s.Source.Clause = id
	}
	w.extension, w.parents = extension{id, step, len(w.Sentences)}, nil
	sentences := w.split(text)
	header := s
	header.Form, header.Text = Case, sentences[0]
	if at := conditionEnd.FindStringIndex(sentences[0]); at != nil {
		header.Text, sentences[0] = sentences[0][:at[0]], sentences[0][at[1]:]
	} else {
		sentences = sentences[1:]
	}
	w.add(header, header.Text)
	s.Depth, s.Lead = 2, w.extension.header
	for _, sentence := range sentences {
		w.add(s, sentence)
	}
	return true
}

func (w *walker) extensionOf(b block) (id, step, text string) {
	if strings.TrimSpace(b.Text) == "" {
		return "", "", ""
	}
	within := slices.ContainsFunc(w.headings, func(h heading) bool { return w.opens("extension-heading", h.text) })
	if m := extensionNumber.FindStringSubmatch(b.Number); m != nil {
		// Straight after step 3, "3a" is a part of it; after a later step it can only be a branch.
		if number, _ := strconv.Atoi(m[1]); within || number < w.lastStep || w.extension.id != "" {
			return b.Number, m[1], b.Text
		}
	}
	if m := extensionName.FindStringSubmatch(b.Text); m != nil && within {
		id, text = m[1], m[2]
	} else if label, rest, _ := cutLabel(b.Text); w.opens("extension-heading", label) && b.Kind != document.Item {
		id, text = label, rest
	} else if within && b.Kind != document.Heading && (w.extension.id == "" || b.Kind == document.Paragraph) {
		id, text = "#"+strconv.Itoa(w.unit), b.Text // "At step 2, if ..."
	}
	m := stepReference.FindStringSubmatchIndex(text)
	if m == nil || m[0] > 0 && !strings.Contains(text[m[0]:m[1]], "(") && !w.opens("case-opening", text) || m[0] > 0 && strings.HasPrefix(id, "#") && w.closing("jump-link", text[:m[0]]) > 0 {
		return "", "", ""
	}
	if rest := strings.Trim(text[:m[0]]+" "+text[m[1]:], " ,"); strings.Trim(rest, ".") != "" {
		return id, text[m[2]:m[3]], strings.TrimLeft(rest, ". ")
	}
	return "", "", ""
}

// placeInExtension puts what follows an extension's condition under it.
func (w *walker) placeInExtension(s *Sentence, b block) {
	number, err := strconv.Atoi(b.Number)
	if err == nil && w.extension.id != "" && b.Level <= 1 && number == w.lastStep+1 && w.lastStep > 0 {
		w.extension = extension{} // the main flow goes on
	}
	if label, _, _ := cutLabel(b.Text); b.Kind == document.Paragraph && label != "" {
		if _, listed := w.standing(label); listed {
			w.extension = extension{}
		}
	}
	if w.extension.id == "" {
		if err == nil && b.Level <= 1 {
			w.lastStep = number
		}
		return
	}
	s.Extension, s.Extends, s.Depth = w.extension.id, w.extension.step, max(s.Depth, 2)
	if s.Lead < 0 {
		s.Lead = w.extension.header
	}
	if s.Source.Clause = b.Number; !strings.HasPrefix(b.Number, s.Extension) {
		s.Source.Clause = strings.TrimSuffix(s.Extension+"."+b.Number, ".")
	}
}
