package analyzing

import (
	"runtime"
	"runtime/debug"
	"time"
)

const (
	// heapGrowth, in percent, leaves room for a whole analysis between collections.
	heapGrowth = 200
	// lull is well under the page's pause between an edit and its check.
	lull = 30 * time.Millisecond
)

// collector has garbage collected between checks. In WebAssembly the collector shares the only thread, so it
// would delay findings; and merely putting it off makes the memory grow, which costs more still.
type collector struct{ timer *time.Timer }

func (c *collector) postpone() {
	if c.timer == nil {
		debug.SetGCPercent(heapGrowth)
		c.timer = time.AfterFunc(time.Hour, runtime.GC)
	}
	c.timer.Stop()
}

func (c *collector) collectSoon() { c.timer.Reset(lull) }
