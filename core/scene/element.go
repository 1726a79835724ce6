package scene

import "math"

// The element types that carry meaning on a board.
const (
	Rectangle = "rectangle"
	Diamond   = "diamond"
	Ellipse   = "ellipse"
	Text      = "text"
	Arrow     = "arrow"
	Line      = "line"
	Frame     = "frame"
	Image     = "image"
)

// Element is the part of an Excalidraw element that Boardwise reads. It is a view: changing a field
// does not change what the scene saves.
type Element struct {
	ID   string
	Type string
	keys Keys
	Box
	Angle    float64
	Deleted  bool
	Fill     string
	Dashed   bool // dashed or dotted
	GroupIDs []string

	Text        string // a text's unwrapped words, or a frame's name
	FontSize    float64
	ContainerID string

	Points             []Point // relative to X and Y
	StartID, EndID     string  // what the ends are bound to
	StartHead, EndHead bool

	Data CustomData

	raw, rawData []byte
}

// RawCustomData returns the element's customData as it is stored, or nil.
func (e *Element) RawCustomData() []byte { return e.rawData }

// Bounds is the upright box round the element as it is seen, rotation included.
func (e *Element) Bounds() Box {
	if len(e.Points) > 0 {
		return boundsOf(e.PathIn(make([]Point, 0, 8))) // on the stack
	}
	box := boundsOf([]Point{{e.X, e.Y}, {e.Right(), e.Bottom()}}) // sizes may be negative
	if e.Angle == 0 {
		return box
	}
	sin, cos := math.Sincos(e.Angle)
	width := math.Abs(box.Width*cos) + math.Abs(box.Height*sin)
	height := math.Abs(box.Width*sin) + math.Abs(box.Height*cos)
	center := box.Center()
	return Box{center.X - width/2, center.Y - height/2, width, height}
}

// Path is a line's or an arrow's points on the canvas.
func (e *Element) Path() []Point { return e.PathIn(make([]Point, 0, len(e.Points))) }

// PathIn writes the path into an empty slice.
func (e *Element) PathIn(path []Point) []Point {
	for _, p := range e.Points {
		path = append(path, Point{e.X + p.X, e.Y + p.Y})
	}
	if e.Angle != 0 && len(path) > 0 {
		center := boundsOf(path).Center()
		for i := range path {
			path[i] = rotate(path[i], center, e.Angle)
		}
	}
	return path
}

// Gap is about how far a point lies outside the element's outline. It is negative inside.
func (e *Element) Gap(p Point) float64 {
	center := e.Center()
	p = rotate(p, center, -e.Angle)
	dx, dy := math.Abs(p.X-center.X), math.Abs(p.Y-center.Y)
	halfWidth, halfHeight := max(math.Abs(e.Width)/2, 1), max(math.Abs(e.Height)/2, 1)
	outsideBox := math.Hypot(max(dx-halfWidth, 0), max(dy-halfHeight, 0))
	switch {
	case e.Type == Diamond:
		gap := (dx*halfHeight + dy*halfWidth - halfWidth*halfHeight) / math.Hypot(halfWidth, halfHeight)
		if outsideBox > 0 {
			return max(gap, outsideBox)
		}
		return gap
	case e.Type == Ellipse && dx+dy > 0:
		return math.Hypot(dx, dy) * (1 - 1/math.Hypot(dx/halfWidth, dy/halfHeight))
	case outsideBox > 0:
		return outsideBox
	default:
		return max(dx-halfWidth, dy-halfHeight)
	}
}

func rotate(p, center Point, angle float64) Point {
	if angle == 0 {
		return p
	}
	sin, cos := math.Sincos(angle)
	dx, dy := p.X-center.X, p.Y-center.Y
	return Point{center.X + dx*cos - dy*sin, center.Y + dx*sin + dy*cos}
}

func boundsOf(points []Point) Box {
	box := Box{X: points[0].X, Y: points[0].Y}
	for _, p := range points[1:] {
		box = box.Union(Box{X: p.X, Y: p.Y})
	}
	return box
}
