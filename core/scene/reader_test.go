package scene

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
)

func TestTheReaderAgreesWithEncodingJSON(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, kind := range []struct{ frame, pieces string }{
		{`%s`, "{|}|[|]|[|]|,|:|\"a\"|\"a\":|{\"a\":|1|null|true|fals| |\n|\x00"},
		{`%s`, "-|0|1|25|123456789|.|e|E|+"},
		{`"%s"`, `a|plain text|я|\|\\|\"|\n|\/|\u00e9|\ud83d|\ude00|\u12|\u+123|"|#|!| |` + "\t|\x1f|\x7f"},
	} {
		pieces := strings.Split(kind.pieces, "|")
		for range 20_000 {
			var content strings.Builder
			for range random.IntN(7) {
				content.WriteString(pieces[random.IntN(len(pieces))])
			}
			data := fmt.Appendf(nil, kind.frame, content.String())
			r := newReader(data)
			r.skip()
			if r.finish(); (r.err == nil) != json.Valid(data) {
				t.Fatalf("%q: error %v", data, r.err)
			}
			var value any
			if json.Unmarshal(data, &value) != nil {
				continue
			}
			text, _ := value.(string)
			number, _ := value.(float64)
			if gotText, gotNumber := newReader(data).text(), newReader(data).number(); gotText != text || gotNumber != max(-farthest, min(number, farthest)) {
				t.Fatalf("%q: read %q and %v", data, gotText, gotNumber)
			}
			if written := appendName(nil, text); newReader(written).text() != text {
				t.Fatalf("%q is written as %s", text, written)
			}
		}
	}
}
