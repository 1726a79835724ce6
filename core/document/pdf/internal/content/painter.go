package content

import (
	"bytes"
	"errors"
	"math"

	"github.com/ledongthuc/pdf"

	"boardwise/core/document/pdf/internal/file"
	"boardwise/core/document/pdf/internal/font"
	"boardwise/core/document/pdf/internal/syntax"
)

const (
	maxForms    = 12      // forms within forms; only a form that paints itself goes deeper
	formCost    = 1 << 12 // counted against the unpacking limit, so that forms cannot multiply for ever
	maxOperands = 1 << 16
	maxSaved    = 1 << 10
)

// state is what q saves and Q restores.
type state struct {
	transform matrix
	clip      box
	whiteFill bool

	font                       *font.Font
	size, stretch, rise        float64
	letterGap, wordGap, stride float64
	outlined                   bool
}

// painter runs a page's operators.
type painter struct {
	state
	file  *file.File
	fonts map[int]*font.Font // by object, for the whole file
	page  Page
	paper box

	line, cursor matrix // the start of the line of text, and the place of the next glyph
	marks        []mark
	scratch      []byte
	runs         []run
	path         path
	rules        []rule
	dot          *box // the last shape painted, if it could be a list's bullet
	pictured     float64
}

func newPainter(f *file.File, fonts map[int]*font.Font) *painter {
	return &painter{state: state{transform: identity, stretch: 1}, file: f, fonts: fonts, line: identity, cursor: identity}
}

// scope is one content stream being run.
type scope struct {
	resources, fonts pdf.Value
	named            map[string]*font.Font
	saved            []state
	depth            int
}

func (p *painter) run(program []byte, resources pdf.Value, depth int) error {
	in := &scope{resources: resources, fonts: resources.Key("Font"), named: map[string]*font.Font{}, depth: depth}
	s := syntax.Scanner{Data: program}
	var operands []syntax.Token
	var numbers []float64
	var failure error
	for token := s.Next(); token.Kind != syntax.End; token = s.Next() {
		switch {
		case len(operands) > maxOperands:
			return file.ErrDamaged
		case token.Kind != syntax.Word:
			if operands = append(operands, token); token.Kind == syntax.Number {
				numbers = append(numbers, token.Value)
			}
			continue
		case string(token.Text) == "ID":
			skipInlineImage(&s)
			p.notePicture()
		case string(token.Text) == "Do" && len(operands) > 0:
			if err := p.paintObject(string(operands[0].Text), in); errors.Is(err, file.ErrTooLarge) {
				return err
			} else if err != nil {
				failure = err
			}
		case !p.textOperator(token.Text, operands, numbers, in) && !p.pathOperator(token.Text, numbers):
			p.stateOperator(token.Text, operands, numbers, in)
		}
		operands, numbers = operands[:0], numbers[:0]
	}
	return failure
}

func (p *painter) stateOperator(operator []byte, operands []syntax.Token, n []float64, in *scope) {
	switch string(operator) {
	case "q":
		if len(in.saved) < maxSaved {
			in.saved = append(in.saved, p.state)
		}
	case "Q":
		if last := len(in.saved) - 1; last >= 0 {
			p.state, in.saved = in.saved[last], in.saved[:last]
		}
	case "cm":
		if len(n) == 6 {
			p.transform = matrixOf(n).then(p.transform)
		}
	case "g", "rg", "k", "sc", "scn":
		p.whiteFill = isWhite(n)
	case "BMC", "BDC":
		p.openMark(operands)
	case "EMC":
		p.marks = p.marks[:max(0, len(p.marks)-1)]
	}
}

func isWhite(components []float64) bool {
	white := 1.0
	if len(components) == 4 {
		white = 0 // no ink
	}
	for _, c := range components {
		if math.Abs(c-white) > 0.005 {
			return false
		}
	}
	return len(components) > 0
}

func (p *painter) paintObject(name string, in *scope) error {
	object := in.resources.Key("XObject").Key(name)
	switch object.Key("Subtype").Name() {
	case "Image":
		p.notePicture()
		return nil
	case "Form":
	default:
		return nil
	}
	program, err := p.file.Stream(object)
	if spent := p.file.Spend(formCost + len(program)); spent != nil {
		return spent
	}
	if in.depth >= maxForms {
		return file.ErrDamaged
	}
	defer func(outside state, marks int) { p.state, p.marks = outside, p.marks[:min(marks, len(p.marks))] }(p.state, len(p.marks))
	if items := file.Items(object.Key("Matrix")); len(items) == 6 {
		numbers := make([]float64, len(items))
		for i, item := range items {
			numbers[i] = item.Float64()
		}
		p.transform = matrixOf(numbers).then(p.transform)
	}
	resources := object.Key("Resources")
	if resources.IsNull() {
		resources = in.resources
	}
	return errors.Join(err, p.run(program, resources, in.depth+1))
}

func (p *painter) notePicture() {
	p.pictured += math.Abs(p.transform.a*p.transform.d - p.transform.b*p.transform.c)
}

// skipInlineImage moves past the picture's bytes, to an "EI" that stands alone before plain text.
func skipInlineImage(s *syntax.Scanner) {
	const lookAhead = 8
	for {
		at := bytes.Index(s.Data[s.At:], []byte("EI"))
		if at < 0 {
			s.At = len(s.Data)
			return
		}
		s.At += at + len("EI")
		after := s.Data[s.At:min(len(s.Data), s.At+lookAhead)]
		binary := bytes.ContainsFunc(after, func(r rune) bool { return r > '~' || r < '\t' })
		if !binary && (len(after) == 0 || syntax.IsSpace(after[0])) {
			return
		}
	}
}
