package docx_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"boardwise/core/message"
)

const (
	relationships = `<R><R Id="d" Target="diagrams/data1.xml"/><R Id="o" Target="embeddings/flow.vsdx"/>` +
		`<R Id="c" Target="charts/chart1.xml"/><R Id="h" Target="chunk.html"/><R Id="lost" Target="diagrams/data2.xml"/></R>`
	seedDiagram = `<dataModel><ptLst><pt modelId="0" type="doc"/><pt modelId="2"><t><p><r><t>Pay the claim.</t></r></p></t></pt>` +
		`<pt modelId="1"><t><p><r><t>Check </t></r><r><t>the claim:</t></r></p></t></pt><pt modelId="3"><t><p><r><t>its date.</t></r></p></t></pt></ptLst>` +
		`<cxnLst><cxn srcId="0" destId="2" srcOrd="1"/><cxn srcId="0" destId="1" srcOrd="0"/><cxn srcId="1" destId="3"/>` +
		`<cxn type="presOf" srcId="2" destId="3"/><cxn srcId="3" destId="1"/></cxnLst></dataModel>`
)

func TestSmartArtIsReadAndOtherObjectsAreNamed(t *testing.T) {
	doc := check(t, pack(t, map[string]string{
		"word/_rels/document.xml.rels": relationships, "word/diagrams/data1.xml": seedDiagram,
		"word/document.xml": body(`<p><r><drawing><relIds r:dm="d"/></drawing><object><OLEObject ProgID="Visio.Drawing.15" r:id="o"/></object>` +
			`<drawing><chart r:id="c"/></drawing><drawing><relIds r:dm="lost"/></drawing></r>` +
			`<del><r><object><OLEObject r:id="deleted"/></object></r></del></p><altChunk r:id="h"/>`),
	}))
	var got []string
	for _, b := range doc.Blocks {
		got = append(got, fmt.Sprint(b.Level, " ", b.Text))
	}
	if want := []string{"1 Check the claim:", "2 its date.", "1 Pay the claim."}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	named := []string{"flow.vsdx (Visio.Drawing.15)", "chart1.xml", "data2.xml", "chunk.html"}
	if !slices.EqualFunc(doc.Unread, named, func(err error, part string) bool { return strings.Contains(message.Lang("ru").Explain(err), part) }) {
		t.Errorf("unread: %v, want %q", doc.Unread, named)
	}
}

func TestLargePicturesAreCountedAndLogosAreNot(t *testing.T) {
	picture := func(id string, width, height int) string {
		return fmt.Sprintf(`<drawing><inline><extent cx="%d" cy="%d"/><graphic><blip r:embed=%q/></graphic></inline></drawing>`, width, height, id)
	}
	doc := check(t, pack(t, map[string]string{"word/document.xml": body("<p><r><t>See the chart.</t>" +
		picture("logo", 4e6, 5e5) + picture("chart", 5e6, 3e6) + picture("chart", 5e6, 3e6) + picture("scan", 5e6, 7e6) + "</r></p>")}))
	if len(doc.Unread) != 1 || !strings.Contains(doc.Unread[0].Error(), "2 large pictures") {
		t.Errorf("unread: %v", doc.Unread)
	}
}
