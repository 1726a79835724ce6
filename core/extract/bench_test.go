package extract_test

import (
	"fmt"
	"slices"
	"testing"

	"boardwise/core/extract"
	"boardwise/core/language/packs"
)

func BenchmarkRun(b *testing.B) {
	texts := []string{"The clerk checks the order form.", "If the form is incomplete, the customer corrects it. Otherwise, the manager signs it within 2 days."}
	for _, repeats := range []int{100, 1000} {
		doc := paragraphs(slices.Repeat(texts, repeats)...)
		b.Run(fmt.Sprintf("%d sentences", 3*repeats), func(b *testing.B) {
			for b.Loop() {
				if _, err := extract.Run(doc, extract.Options{Pack: packs.Load}); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
