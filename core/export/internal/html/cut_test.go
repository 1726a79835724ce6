package html

import (
	"math/rand/v2"
	"slices"
	"testing"

	"boardwise/core/scene"
)

func TestEveryShapeOfAGridIsWholeInAPartThatFitsAPage(t *testing.T) {
	const width, height = 1800, 1100
	random := rand.New(rand.NewPCG(1, 2))
	for range 100 {
		boxes := make([]scene.Box, 1+random.IntN(80))
		for i := range boxes {
			boxes[i] = scene.Box{X: float64(random.IntN(40)-9) * 280, Y: float64(random.IntN(20)-9) * 170, Width: 220, Height: 120}
		}
		parts := cut(boxes, width, height)
		for _, part := range parts {
			if part.Width > width || part.Height > height || !slices.ContainsFunc(boxes, part.Overlaps) {
				t.Fatalf("%v is too large or empty", part)
			}
		}
		for _, box := range boxes {
			if !slices.ContainsFunc(parts, func(part scene.Box) bool { return part.Union(box) == part }) {
				t.Fatalf("%v is whole in none of %v", box, parts)
			}
		}
	}
}
