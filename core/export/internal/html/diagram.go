package html

import (
	"cmp"
	"encoding/base64"
	"encoding/xml"
	"fmt"
	"math"
	"slices"
	"strings"

	"boardwise/core/internal/excalifont"
	"boardwise/core/layout"
	"boardwise/core/message"
	"boardwise/core/process"
	"boardwise/core/scene"
)

// What A4 leaves for a picture, in CSS pixels, upright under the title and on its side.
const (
	uprightWidth, uprightHeight = 680, 700
	wideWidth, wideHeight       = 1030, 630
)

const (
	// legible is the least scale for print: a label of 16 pixels comes out at 6.6 points.
	legible = 0.55
	// strip is the room, on the board's scale, for the names of the lanes beside a part.
	strip = 44
)

// diagram shows the picture whole. If that is too small to read, it returns parts that each fit a page.
// The picture is stored once, as an image, in which a browser runs no script and follows no link.
func (p *page) diagram() (parts []scene.Box) {
	frame := p.definePicture()
	p.tag("h2", "", p.Word("html.diagram"))
	p.markupf("<figure>")
	// On a screen it may be wider than on paper, where the style sheet narrows it.
	p.view(frame, min(wideWidth/frame.Width, uprightHeight/frame.Height, 1), p.Word("html.diagram"), nil)
	if min(uprightWidth/frame.Width, uprightHeight/frame.Height) < legible {
		for _, solids := range p.solidsByDiagram() {
			parts = append(parts, cut(solids, wideWidth/legible-strip, wideHeight/legible)...)
		}
	}
	if len(parts) > 0 {
		p.markupf(`<figcaption><a href="#parts">%s</a></figcaption>`, p.Word("html.overview"))
	}
	p.markupf("</figure>")
	return parts
}

// enlarged shows the parts at one scale, on pages turned sideways.
func (p *page) enlarged(parts []scene.Box) {
	if len(parts) == 0 {
		return
	}
	scale := 1.0
	for _, part := range parts {
		scale = min(scale, wideWidth/(part.Width+strip), wideHeight/part.Height)
	}
	p.markupf(`<section id="parts">`)
	for i, part := range parts {
		caption := p.Word("html.diagram")
		if len(parts) > 1 {
			caption = p.Say("html.part", message.Args{"number": i + 1, "total": len(parts)})
		}
		p.markupf("<figure><h2>%s</h2>", caption)
		p.view(part, scale, caption, slices.DeleteFunc(p.lanes(), func(lane *process.Node) bool { return !p.Shapes[lane.ID].Box.Overlaps(part) }))
		p.markupf("</figure>")
	}
	p.markupf("</section>")
}

// definePicture lays the picture over the board's own coordinates, numbers its steps, and returns its box.
func (p *page) definePicture() scene.Box {
	bounds := *p.World.Board.Bounds()
	picture, frame := p.Picture, bounds.Grown(margin)
	if width, height, ok := sizeOf(picture); ok {
		// Excalidraw pads the drawing alike on every side.
		center := bounds.Center()
		frame = scene.Box{X: center.X - width/2, Y: center.Y - height/2, Width: width, Height: height}
	} else {
		picture = plainPicture(p.World.Board, frame)
	}
	p.markupf(`<svg class="definitions" width="0" height="0" aria-hidden="true"><defs><g id="picture">`)
	p.markupf(`<image x="%.1f" y="%.1f" width="%.1f" height="%.1f" href="data:image/svg+xml;base64,%s"/>`,
		frame.X, frame.Y, frame.Width, frame.Height, base64.StdEncoding.EncodeToString([]byte(picture)))
	for i, step := range p.Steps {
		box := p.Shapes[step.ID].Box
		at := scene.Point{X: box.X, Y: box.Y - 5}
		if step.Kind != process.Step {
			at = scene.Point{X: box.X + box.Width/4 - 10, Y: box.Y + box.Height/4 - 10}
		}
		p.markupf(`<circle cx="%.1f" cy="%.1f" r="14" fill="#4a47b1"/><text x="%.1[1]f" y="%.1[2]f" font-size="15" fill="#fff">%d</text>`, at.X, at.Y, i+1)
	}
	p.markupf("</g></defs></svg>")
	return frame.Union(bounds.Grown(margin))
}

// sizeOf reads the size of an SVG picture's view box.
func sizeOf(picture string) (width, height float64, ok bool) {
	var root struct {
		XMLName xml.Name `xml:"http://www.w3.org/2000/svg svg"`
		ViewBox string   `xml:"viewBox,attr"`
	}
	decoder := xml.NewDecoder(strings.NewReader(picture))
	if decoder.Decode(&root) != nil {
		return 0, 0, false
	}
	var x, y float64
	_, err := fmt.Sscan(strings.ReplaceAll(root.ViewBox, ",", " "), &x, &y, &width, &height)
	return width, height, err == nil && width > 0 && height > 0 && !math.IsInf(width+height, 0)
}

// lanes returns the roles that are drawn as bands across the board.
func (p *page) lanes() []*process.Node {
	return slices.DeleteFunc(p.NodesOf(process.Role), func(role *process.Node) bool {
		box := p.Shapes[role.ID].Box
		return box.Width < 2*box.Height || box.Width < uprightWidth
	})
}

// solidsByDiagram returns what the parts must show: shapes, words and the bends of arrows, but not the
// lanes, which each part names anew. Diagrams are told apart by a clear strip across the board.
func (p *page) solidsByDiagram() (diagrams [][]scene.Box) {
	ofLane := map[string]bool{}
	for _, lane := range p.lanes() {
		for _, id := range slices.Concat([]string{lane.ID}, p.Parts[lane.ID]) {
			ofLane[id] = true
		}
	}
	elements := slices.SortedStableFunc(slices.Values(p.World.Board.Elements()), func(a, b *scene.Element) int {
		return cmp.Compare(a.Bounds().Y, b.Bounds().Y)
	})
	bottom := math.Inf(-1)
	for _, e := range elements {
		box := e.Bounds()
		if e.ContainerID != "" && box.Area() == 0 || ofLane[e.ContainerID] {
			continue
		}
		if diagrams == nil || box.Y > bottom+2*margin {
			diagrams = append(diagrams, nil)
		}
		bottom = max(bottom, box.Bottom())
		solids := &diagrams[len(diagrams)-1]
		for _, bend := range e.Path() {
			*solids = append(*solids, scene.Box{X: bend.X, Y: bend.Y})
		}
		if len(e.Points) == 0 && !ofLane[e.ID] {
			*solids = append(*solids, box)
		}
	}
	return diagrams
}

// view shows a part of the picture, with the names of lanes beside it.
func (p *page) view(part scene.Box, scale float64, label string, lanes []*process.Node) {
	left := 0.0
	if len(lanes) > 0 {
		left = strip
	}
	p.markupf(`<svg role="img" aria-label="%s" width="%.0f" height="%.0f" viewBox="0 0 %.1f %.1f">`,
		label, (part.Width+left)*scale, part.Height*scale, part.Width+left, part.Height)
	p.markupf(`<svg x="%.1f" width="%.1f" height="%.1f" viewBox="%.1f %.1f %.1[2]f %.1[3]f"><use href="#picture"/></svg>`,
		left, part.Width, part.Height, part.X, part.Y)
	for _, lane := range lanes {
		box := p.Shapes[lane.ID].Box
		top, bottom := max(box.Y, part.Y)-part.Y, min(box.Bottom(), part.Bottom())-part.Y
		if bottom-top <= 2*margin {
			continue
		}
		p.markupf(`<rect x="1" y="%.1f" width="%d" height="%.1f" fill="#ececf4" stroke="#868e96"/>`, top, strip-4, bottom-top)
		name := layout.Wrap(lane.Label, 15, bottom-top-16, scene.Point{}, excalifont.Width)
		lines := strings.Split(name.Wrapped, "\n")
		if len(lines) > 2 {
			lines = []string{lines[0], lines[1] + "…"}
		}
		for i, line := range lines {
			at := scene.Point{X: strip/2 - 1 + 17*(float64(i)-float64(len(lines)-1)/2), Y: (top + bottom) / 2}
			p.markupf(`<text transform="%s" font-size="15">%s</text>`, placed(at, -math.Pi/2), line)
		}
	}
	p.markupf("</svg>")
}
