package tidy_test

import (
	"testing"

	"boardwise/core/internal/boardtest"
	"boardwise/core/recognize"
	"boardwise/core/scene"
)

func TestFramesAreLanes(t *testing.T) {
	e := tidied(t, boardtest.New().
		Shape("right", scene.Frame, "", 320, 0, 300, 700).Set("right", boardtest.Fields{"name": "Baker"}).
		Shape("left", scene.Frame, "", 0, 0, 300, 700).Set("left", boardtest.Fields{"name": "Miller"}).
		Shape("a", scene.Rectangle, "Grind", 50, 50, 120, 60).Shape("b", scene.Rectangle, "Knead", 400, 300, 120, 60).Chain("a", "b").Scene(t))
	if e["left"].Bottom() != e["right"].Y {
		t.Errorf("the frames are at %v and %v", e["left"].Box, e["right"].Box)
	}
}

func TestHeaderStaysWithItsBackground(t *testing.T) {
	grouped := boardtest.Fields{"groupIds": []string{"lane"}}
	e := tidied(t, boardtest.New().Shape("back", scene.Rectangle, "", 150, 0, 1200, 300).Set("back", grouped).
		Shape("head", scene.Rectangle, "Miller", 0, 0, 150, 300).Set("head", grouped).Data("head", boardtest.Fields{"nodeType": scene.TypeRole}).
		Step("a", "Grind", 200, 20).Step("b", "Sift", 600, 20).Chain("a", "b").
		Document("in", "Flour (MODIFIES)", 200, 200).Data("in", boardtest.Fields{"nodeId": "E1"}).Arrow("in", "a", "").
		Document("out", "Flour (READS)", 600, 200).Data("out", boardtest.Fields{"nodeId": "E1"}).Arrow("b", "out", "").Scene(t))
	if e["head"].Right() != e["back"].X || e["head"].Height != e["back"].Height {
		t.Errorf("the header is at %v, its background at %v", e["head"].Box, e["back"].Box)
	}
}

func TestBoxThatAnArrowPointsAtMovesWhole(t *testing.T) {
	e := tidied(t, boardtest.New().Shape("start", scene.Rectangle, "Open", 900, 900, 120, 60).
		Shape("box", scene.Rectangle, "", 0, 0, 300, 300).
		Shape("a", scene.Rectangle, "Wash", 20, 20, 100, 50).Shape("b", scene.Rectangle, "Dry", 150, 200, 100, 50).
		Chain("a", "b").Arrow("start", "box", "").Chain("start", "a").Scene(t))
	if e["b"].X-e["box"].X != 150 || e["box"].X < e["start"].Right() {
		t.Errorf("the box is at %v, with %v", e["box"].Box, e["b"].Box)
	}
}

func TestDocumentIsRepeatedForAFarStep(t *testing.T) {
	b, ids := boardtest.New().Lane("lane", "Clerk", 0).Document("form", "Form", 300, 130), []string{"a", "b", "c", "d", "e", "f", "g"}
	for i, id := range ids {
		b.Step(id, "Work", 250+150*float64(i), 20)
	}
	s := b.Chain(ids...).Chain("a", "form", "g").Scene(t)
	tidied(t, s)
	if repeats := recognize.Scene(s).Shapes["form"].Repeats; len(repeats) != 1 {
		t.Errorf("the repeats are %v", repeats)
	}
}
