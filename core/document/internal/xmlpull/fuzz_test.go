package xmlpull

import (
	"encoding/xml"
	"errors"
	"io"
	"regexp"
	"slices"
	"strings"
	"testing"
)

type element struct {
	depth           int
	name, val, text string
}

// reference walks with encoding/xml, and returns false for a text that it rejects.
func reference(src string) ([]element, bool) {
	var all []element
	decoder, depth, opening := xml.NewDecoder(strings.NewReader(src)), 0, false
	for {
		token, err := decoder.Token()
		if err != nil {
			return all, errors.Is(err, io.EOF) && len(all) > 0
		}
		switch t := token.(type) {
		case xml.StartElement:
			depth++
			e := element{depth: depth, name: t.Name.Local}
			if i := slices.IndexFunc(t.Attr, func(a xml.Attr) bool { return a.Name.Local == "val" }); i >= 0 {
				e.val = t.Attr[i].Value
			}
			all, opening = append(all, e), true
		case xml.EndElement:
			depth, opening = depth-1, false
		case xml.CharData:
			if opening {
				all[len(all)-1].text += string(t)
			}
		}
	}
}

// outOfScope finds what office files never hold: a DTD, a bare carriage return, a colon at a name's edge.
var outOfScope = regexp.MustCompile(`<![^-\[]|\r|[<\s"']:|:[\s/>=]`)

func FuzzAgreesWithEncodingXML(f *testing.F) {
	for _, seed := range []string{
		`<?xml version="1.0"?><w:a w:val="1 &lt; 2" b='>'><b/>x<!-- <c> --><t>a&#x41;<![CDATA[<&>]]>&#66;</t ></w:a>`,
		"\xff\xfe<\x00a\x00/\x00>\x00", `<a><?pi <b> ?></a>`, `<a>x<!-- y -->z</a>`, `<a>&#x000000000041;</a>`, `<a val = "'"></b>`,
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, src string) {
		var got []element
		x := New(src)
		for x.Descendant(0) {
			got = append(got, element{x.Depth(), x.Name, x.Attr("val"), x.Text()})
		}
		if done, total := x.Progress(); done > total {
			t.Fatalf("walked %d of %d bytes", done, total)
		}
		want, sound := reference(src)
		if !sound || outOfScope.MatchString(src) || errors.Is(x.Err, ErrTooDeep) {
			return
		}
		if x.Err != nil || !slices.Equal(got, want) {
			t.Fatalf("got %+v, %v; want %+v", got, x.Err, want)
		}
	})
}
