package text

import (
	"bytes"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"
	segments "github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"boardwise/core/document/internal/outline"
)

// goldmark is quadratic in a paragraph's lines and marks, in a table's width and in footnotes. These
// bounds, far above what people write, keep it linear without losing any text.
const (
	maxParagraphLines = 100
	maxMarks          = 1000
)

func parseMarkdown(source []byte) ast.Node {
	inlines := append(parser.DefaultInlineParsers(),
		util.Prioritized(noteReferences(source), 101), util.Prioritized(extension.NewStrikethroughParser(), 500))
	for i := range inlines {
		inlines[i].Value = &rationed{InlineParser: inlines[i].Value.(parser.InlineParser)}
	}
	return parser.NewParser(
		parser.WithBlockParsers(append(parser.DefaultBlockParsers(), util.Prioritized(extension.NewFootnoteBlockParser(), 999))...),
		parser.WithInlineParsers(inlines...),
		parser.WithParagraphTransformers(util.Prioritized(paragraphs{}, 100)),
	).Parse(segments.NewReader(source))
}

// rationed leaves a block's marks as typed after the first maxMarks.
type rationed struct {
	parser.InlineParser
	marks int
}

func (r *rationed) Parse(parent ast.Node, block segments.Reader, pc parser.Context) ast.Node {
	if r.marks++; r.marks > maxMarks {
		return nil
	}
	return r.InlineParser.Parse(parent, block, pc)
}

func (r *rationed) CloseBlock(parent ast.Node, block segments.Reader, pc parser.Context) {
	r.marks = 0
	if closer, ok := r.InlineParser.(parser.CloseBlocker); ok {
		closer.CloseBlock(parent, block, pc)
	}
}

// paragraphs finds tables and link definitions, and cuts what is left into short paragraphs.
type paragraphs struct{}

func (paragraphs) Transform(node *ast.Paragraph, reader segments.Reader, pc parser.Context) {
	source := reader.Source()
	if !tooWide(node, source) {
		extension.NewTableParagraphTransformer().Transform(node, reader, pc)
	}
	if node.Parent() == nil {
		return
	}
	lines := node.Lines().Sliced(0, node.Lines().Len())
	for len(lines) > 2*maxParagraphLines {
		end := maxParagraphLines
		for end < 2*maxParagraphLines && !outline.Closed(strings.TrimSpace(string(lines[end-1].Value(source)))) {
			end++
		}
		part := ast.NewParagraph()
		part.Lines().AppendAll(lines[:end])
		node.Parent().InsertBefore(node.Parent(), node, part)
		parser.LinkReferenceParagraphTransformer.Transform(part, reader, pc)
		lines = lines[end:]
	}
	node.Lines().SetSliced(node.Lines().Len()-len(lines), node.Lines().Len())
	parser.LinkReferenceParagraphTransformer.Transform(node, reader, pc)
}

func tooWide(node *ast.Paragraph, source []byte) bool {
	for _, line := range node.Lines().Sliced(0, node.Lines().Len()) {
		if bytes.Count(line.Value(source), []byte("|")) > outline.MaxColumns {
			return true
		}
	}
	return false
}

// noteLabels is the footnotes that a text defines. As a parser, it drops the references to them.
type noteLabels map[string]bool

func noteReferences(source []byte) noteLabels {
	labels := noteLabels{}
	for row := range bytes.Lines(source) {
		if label, _, found := bytes.Cut(bytes.TrimLeft(row, " \t>"), []byte("]:")); found && bytes.HasPrefix(label, []byte("[^")) {
			labels[string(label)] = true
		}
	}
	return labels
}

func (noteLabels) Trigger() []byte { return []byte("![") }

func (labels noteLabels) Parse(_ ast.Node, block segments.Reader, _ parser.Context) ast.Node {
	rest, at := block.PeekLine()
	// An exclamation mark before the reference would otherwise open an image.
	reference := bytes.TrimPrefix(rest, []byte("!"))
	if !bytes.HasPrefix(reference, []byte("[^")) {
		return nil
	}
	label, after, found := bytes.Cut(reference, []byte("]"))
	if !found || !labels[string(label)] {
		return nil
	}
	block.Advance(len(rest) - len(after))
	return ast.NewTextSegment(segments.NewSegment(at.Start, at.Start+len(rest)-len(reference)))
}
