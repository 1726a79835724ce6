package xlsx

import (
	"fmt"
	"strings"
	"testing"
)

func TestWhatIsLeftOutOfASheetIsNamed(t *testing.T) {
	for rows, want := range map[string]string{
		"Code|Name|Count\nA|Bolt|3\n\nB|Nut|4":                               "",
		"Code|Name|Count\nA|Bolt|3||check\nB|Nut|4\nC|Pin|5":                 "",
		"*Code|Name\nA|Bolt\nB|Nut\n\n*Total|two":                            "",
		"Code||Name|Count\nA|x|Bolt|3\nB|y|Nut|4":                            "columns one: B.",
		"*Code|Name|Count\nA|Bolt|3\n\n*Town|Street\nOslo|High":              "row 4",
		"Code|Name|Count\nA|Bolt|3\nB|Nut|4\n\nBins\nBin|Size\nx|10\ny|1000": "row 6",
	} {
		doc, err := Read("stock.xlsx", book(t, "", sheetXML(rows)), nil)
		if err != nil {
			t.Fatal(err)
		}
		if got := fmt.Sprint(doc.Unread); !strings.Contains(got, want) || len(doc.Unread) != min(len(want), 1) {
			t.Errorf("%q: got %s, want %q", rows, got, want)
		}
	}
}
