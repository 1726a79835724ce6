package spatial

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"boardwise/core/scene"
)

func TestTheIndexFindsWhatALookAtEveryBoxFinds(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	// Round figures make boxes meet at their edges and at those of cells.
	place := func() float64 { return float64(random.IntN(200)-100) * 32 }
	length := func() float64 { return float64(random.IntN(5)) * math.Pow(4, float64(2+random.IntN(4))) }
	anyBox := func() scene.Box { return scene.Box{X: place(), Y: place(), Width: length(), Height: length()} }
	var index Index[int]
	var boxes []scene.Box
	for i := range 1500 {
		boxes = append(boxes, anyBox())
		index.Add(boxes[i], i)
		sought := anyBox()
		var want []int
		for j, box := range boxes {
			if box.Distance(sought) == 0 {
				want = append(want, j)
			}
		}
		if got := index.Touching(sought); !slices.Equal(got, want) {
			t.Fatalf("%v among %d boxes: got %v, want %v", sought, len(boxes), got, want)
		}
	}
}

func TestAPileIsCutShortAndHidesNothingElse(t *testing.T) {
	var index Index[int]
	for i := range 10 * crowd {
		index.Add(scene.Box{Width: 100, Height: 50}, i)
	}
	for i := range 10 * crowd {
		index.Add(scene.Box{X: 300 * float64(i+1), Width: 100, Height: 50}, -1)
	}
	if got := index.Near(scene.Point{}, 0); len(got) != crowd || got[0] != 0 {
		t.Errorf("found %d of the pile", len(got))
	}
	if got := index.Touching(scene.Box{X: 300, Width: 1e9}); len(got) != 10*crowd {
		t.Errorf("found %d of the others", len(got))
	}
}
