// Package content finds what is painted on a PDF's pages: words and ruling lines, with their places.
package content

// Page is what one page shows. Places are in points from its top left corner, as it is read, so a
// rotated page comes out upright.
type Page struct {
	Number        int // from 1
	Width, Height float64
	Words         []Word // in the order in which they are painted
	Rules         []Rule
	// Pictured says that images cover much of the page, as on a scan.
	Pictured bool
	// Glyphs counts all that were painted; Unmapped, those whose font does not say which letter they are.
	Glyphs, Unmapped int
	// Damaged says that part of the page could not be read. What came before it is kept.
	Damaged bool
}

// Word is a run of glyphs on one baseline with no space or gap in it. Ligatures are expanded, and a
// bullet from a symbol font is "•".
type Word struct {
	Text        string
	Left, Right float64
	Baseline    float64
	Size        float64
	Bold        bool
	// Spaced says that a space character was painted after it.
	Spaced bool
}

// Rule is a level or upright line: a stroke, a thin bar, or an edge of a filled box.
type Rule struct {
	Left, Top, Right, Bottom float64
	// Edge says that it only bounds a filled area, such as a shaded cell.
	Edge bool
}
