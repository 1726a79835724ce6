package recognize

import (
	"math"
	"slices"
	"strings"

	"boardwise/core/scene"
)

// isBoxedAnswer reports whether the figure is a "Yes" or a "No" in a shape of its own.
func (f *figure) isBoxedAnswer() bool {
	return (f.Type == scene.Rectangle || f.Type == scene.Ellipse) && !f.typed() && f.partOf == nil && answers.is(f.label)
}

// isSticky reports whether a box is put on askew, or says what no step would: a question, a cry or "Note".
func (f *figure) isSticky() bool {
	const slight, most = 0.02, 0.25 // sines
	tilt := math.Abs(math.Sin(f.Angle))
	return f.Type == scene.Rectangle && !f.isHollow() && (slight < tilt && tilt < most || strings.ContainsAny(f.label, "?!？！") || isNote(f.label))
}

// dropLeaders forgets the broken, headless line that ties a remark to a step which real arrows join.
func (d *drawing) dropLeaders() {
	isRemark := func(f, about *figure) bool {
		return !f.typed() && f.in+f.out == 1 && about.in+about.out > 1 && (f.isText() || f.isSticky())
	}
	d.connectors = slices.DeleteFunc(d.connectors, func(c *connector) bool {
		if !c.Dashed || c.startHead || c.endHead || !c.joins() || !isRemark(c.from, c.to) && !isRemark(c.to, c.from) {
			return false
		}
		c.from.remark, c.to.remark = isRemark(c.from, c.to), isRemark(c.to, c.from)
		c.from.out--
		c.to.in--
		return true
	})
}
