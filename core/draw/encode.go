package draw

import (
	"encoding/json"
	"math"
	"strconv"
	"unicode/utf8"

	"boardwise/core/scene"
)

// encoder writes elements as JSON. In WebAssembly, doing so by reflection took longer than laying them out.
// Each method first writes the text that leads up to its value.
type encoder struct{ out []byte }

// element returns bytes that the next call overwrites.
func (w *encoder) element(e *element) []byte {
	w.out = w.out[:0]
	w.text(`{"id":`, e.ID)
	w.text(`,"type":`, e.Type)
	w.number(`,"x":`, e.X)
	w.number(`,"y":`, e.Y)
	w.number(`,"width":`, e.Width)
	w.number(`,"height":`, e.Height)
	w.text(`,"angle":0,"strokeColor":`, e.StrokeColor)
	w.text(`,"backgroundColor":`, e.BackgroundColor)
	w.whole(`,"fillStyle":"solid","strokeWidth":`, int64(e.StrokeWidth))
	w.text(`,"strokeStyle":`, e.StrokeStyle)
	w.whole(`,"roughness":`, int64(e.Roughness))
	w.whole(`,"opacity":`, int64(e.Opacity))
	w.raw(`,"groupIds":[],"frameId":null,"roundness":`)
	if e.Rounded {
		w.raw(`{"type":3}`) // Excalidraw's adaptive radius
	} else {
		w.raw(`null`)
	}
	w.whole(`,"seed":`, int64(e.Seed))
	w.whole(`,"version":1,"versionNonce":`, int64(e.Seed))
	w.raw(`,"isDeleted":false,"boundElements":[`)
	for i, b := range e.BoundElements {
		w.comma(i)
		w.text(`{"id":`, b.ID)
		w.text(`,"type":`, b.Type)
		w.raw(`}`)
	}
	w.whole(`],"updated":`, e.Updated)
	w.flag(`,"link":null,"locked":`, e.Locked)
	if e.CustomData != nil {
		w.customData(e.CustomData)
	}
	if e.textFields != nil {
		w.textFields(e.textFields)
	}
	if e.arrowFields != nil {
		w.arrowFields(e.arrowFields)
	}
	w.raw(`}`)
	return w.out
}

// customData leaves out what only later work on a board sets: Gone, Waivers and Base.
func (w *encoder) customData(d *scene.CustomData) {
	w.pointedText(`,"customData":{"nodeId":`, d.NodeID)
	w.text(`,"nodeType":`, d.NodeType)
	w.text(`,"confidence":`, string(d.Confidence))
	w.pointedText(`,"sourceDoc":`, d.SourceDoc)
	if place, named := d.SourcePage.(*string); named || d.SourcePage == nil {
		w.pointedText(`,"sourcePage":`, place)
	} else {
		w.reflected(`,"sourcePage":`, d.SourcePage)
	}
	w.flag(`,"synced":`, d.Synced)
	own := d.Boardwise
	w.whole(`,"boardwise":{"version":`, int64(own.Version))
	w.textIfAny(`,"quote":`, own.Quote)
	w.textIfAny(`,"clause":`, own.Clause)
	w.textIfAny(`,"section":`, own.Section)
	w.textIfAny(`,"reason":`, own.Reason)
	w.textIfAny(`,"source":`, own.Source)
	w.textIfAny(`,"sameAs":`, own.SameAs)
	w.textIfAny(`,"attachedTo":`, own.AttachedTo)
	w.raw(`}}`)
}

func (w *encoder) textFields(t *textFields) {
	w.text(`,"text":`, t.Text)
	w.text(`,"originalText":`, t.OriginalText)
	w.number(`,"fontSize":`, t.FontSize)
	w.whole(`,"fontFamily":`, fontExcalifont)
	w.text(`,"textAlign":`, t.TextAlign)
	w.text(`,"verticalAlign":`, t.VerticalAlign)
	w.textOrNull(`,"containerId":`, t.ContainerID)
	w.flag(`,"autoResize":`, t.AutoResize)
	w.number(`,"lineHeight":`, t.LineHeight)
}

func (w *encoder) arrowFields(a *arrowFields) {
	w.raw(`,"points":[`)
	for i, p := range a.Points {
		w.comma(i)
		w.point(``, p)
	}
	w.binding(`],"startBinding":`, a.StartBinding)
	w.binding(`,"endBinding":`, a.EndBinding)
	w.textOrNull(`,"startArrowhead":`, a.StartArrowhead)
	w.raw(`,"endArrowhead":"arrow","elbowed":true`)
}

func (w *encoder) binding(lead string, b binding) {
	w.raw(lead)
	w.text(`{"elementId":`, b.ElementID)
	w.whole(`,"focus":0,"gap":`, bindingGap)
	w.point(`,"fixedPoint":`, b.FixedPoint)
	w.raw(`}`)
}

func (w *encoder) point(lead string, p [2]float64) {
	w.raw(lead)
	w.number(`[`, p[0])
	w.number(`,`, p[1])
	w.raw(`]`)
}

func (w *encoder) raw(text string) { w.out = append(w.out, text...) }

func (w *encoder) comma(place int) {
	if place > 0 {
		w.raw(`,`)
	}
}

func (w *encoder) flag(lead string, set bool) {
	w.out = strconv.AppendBool(append(w.out, lead...), set)
}

func (w *encoder) whole(lead string, number int64) {
	w.out = strconv.AppendInt(append(w.out, lead...), number, 10)
}

// number is quick with those that have been rounded, as nearly all have.
func (w *encoder) number(lead string, number float64) {
	if math.Abs(number) > math.MaxInt32 || round(number) != number {
		w.reflected(lead, number)
		return
	}
	if w.raw(lead); number < 0 {
		w.raw(`-`)
	}
	parts := int64(math.Abs(number)*precision + 0.5)
	w.whole(``, parts/precision)
	if parts %= precision; parts > 0 {
		w.raw(`.`)
	}
	for ; parts > 0; parts = parts * 10 % precision {
		w.out = append(w.out, '0'+byte(parts*10/precision))
	}
}

func (w *encoder) text(lead, text string) {
	out, copied, highBits := append(append(w.out, lead...), '"'), 0, byte(0)
	for i := range len(text) {
		switch c := text[i]; {
		case c == '\n':
			out, copied = append(append(out, text[copied:i]...), `\n`...), i+1
		case c < ' ' || c == '"' || c == '\\':
			w.reflected(lead, text)
			return
		default:
			highBits |= c
		}
	}
	if highBits >= utf8.RuneSelf && !utf8.ValidString(text) {
		w.reflected(lead, text)
		return
	}
	w.out = append(append(out, text[copied:]...), '"')
}

func (w *encoder) textOrNull(lead, text string) {
	if text == "" {
		w.raw(lead)
		w.raw(`null`)
	} else {
		w.text(lead, text)
	}
}

func (w *encoder) pointedText(lead string, text *string) {
	if text == nil {
		w.textOrNull(lead, "")
	} else {
		w.text(lead, *text)
	}
}

func (w *encoder) textIfAny(lead, text string) {
	if text != "" {
		w.text(lead, text)
	}
}

func (w *encoder) reflected(lead string, value any) {
	encoded, _ := json.Marshal(value) // only strings and finite numbers
	w.out = append(append(w.out, lead...), encoded...)
}
