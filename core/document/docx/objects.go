package docx

import (
	"cmp"
	"slices"
	"strings"

	"boardwise/core/document/internal/archive"
	"boardwise/core/document/internal/outline"
	"boardwise/core/document/internal/refuse"
	"boardwise/core/document/internal/xmlpull"
	"boardwise/core/message"
)

// objects follows one part's references to content that is kept in other parts.
type objects struct {
	name    string
	files   *archive.Archive
	targets map[string]string
	seen    map[string]bool
	unread  []error
	// pictures counts those large enough to be a diagram or a scanned table.
	pictures int
}

func newObjects(name string, files *archive.Archive, part string) *objects {
	return &objects{name: name, files: files, targets: files.Targets(part), seen: map[string]bool{}}
}

// first returns the part that a reference names, and false if it was met before.
func (o *objects) first(id string) (string, bool) {
	part := cmp.Or(o.targets[id], id)
	seen := o.seen[part]
	o.seen[part] = true
	return part, !seen
}

// skip names an embedded file or a chart as unread. Kind may be empty.
func (o *objects) skip(id, kind string) {
	if part, first := o.first(id); first {
		if kind != "" {
			part += " (" + kind + ")"
		}
		o.unread = append(o.unread, message.Fail("docx.object-unread", message.Args{"name": o.name, "part": part}))
	}
}

// leastPicture is 5 cm in the format's units. Logos and signatures are smaller on at least one side.
const leastPicture = 1_800_000

// picture counts a picture whose shorter side has this length.
func (o *objects) picture(id string, side int) {
	if side < leastPicture {
		return
	}
	if _, first := o.first(id); first {
		o.pictures++
	}
}

// smartArt returns a diagram's text as the list that Word shows in its text pane.
func (o *objects) smartArt(id string) []outline.Paragraph {
	part, first := o.first(id)
	if !first {
		return nil
	}
	content, err := o.files.Read(part)
	x := xmlpull.New(content)
	d := readDiagram(x)
	if err != nil || x.Err != nil {
		o.unread = append(o.unread, unread(o.name, part))
	}
	for _, point := range d.order {
		if !d.nested[point] {
			d.list(point, 0, 0)
		}
	}
	for _, point := range d.order { // those in a cycle, or too deep
		d.list(point, 0, 0)
	}
	return d.out
}

type branch struct {
	point string
	place int
}

type diagram struct {
	order    []string
	texts    map[string]string // of the points not yet listed
	branches map[string][]branch
	nested   map[string]bool
	out      []outline.Paragraph
}

func readDiagram(x *xmlpull.Reader) *diagram {
	d := &diagram{texts: map[string]string{}, branches: map[string][]branch{}, nested: map[string]bool{}}
	for x.Descendant(0) {
		switch kind := x.Attr("type"); {
		case x.Name == "pt" && (kind == "" || kind == "node" || kind == "asst" || kind == "doc"):
			id := x.Attr("modelId")
			d.order, d.texts[id] = append(d.order, id), pointText(x)
		case x.Name == "cxn" && (kind == "" || kind == "parOf"):
			parent, child := x.Attr("srcId"), x.Attr("destId")
			d.branches[parent], d.nested[child] = append(d.branches[parent], branch{child, x.Int("srcOrd", 0)}), true
		}
	}
	return d
}

func pointText(x *xmlpull.Reader) string {
	var text strings.Builder
	for depth := x.Depth(); x.Descendant(depth); {
		switch x.Name {
		case "t":
			text.WriteString(x.Text())
		case "p", "br":
			text.WriteByte(' ')
		}
	}
	return strings.TrimSpace(text.String())
}

func (d *diagram) list(point string, indent, depth int) {
	text, waiting := d.texts[point]
	if !waiting || depth > refuse.MaxDepth {
		return
	}
	delete(d.texts, point)
	if text != "" {
		indent += levelIndent
		d.out = append(d.out, outline.Paragraph{Text: text, Label: "•", Indent: indent})
	}
	slices.SortStableFunc(d.branches[point], func(a, b branch) int { return cmp.Compare(a.place, b.place) })
	for _, b := range d.branches[point] {
		d.list(b.point, indent, depth+1)
	}
}
