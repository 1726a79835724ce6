package review

import (
	"fmt"

	"boardwise/core/internal/boardtest"
)

// troubled has a clerk who approves their own order, a decision with one branch, and a step that nothing reaches.
func troubled() *boardtest.Board {
	return boardtest.New().Lane("clerk", "Clerk", 0).Lane("director", "Director", 200).
		Step("prepare", "Prepare the order", 200, 50).Step("approve", "Approve the order", 450, 50).
		Decision("large", "Amount over 5000?", 700, 250).Step("sign", "Sign the contract", 950, 250).
		Step("send", "Send the contract", 1200, 50).Step("archive", "Archive the invoice", 1450, 250).
		Chain("prepare", "approve", "large", "sign", "send")
}

func filesWorld() World {
	return World{Now: morning, Project: &Project{Files: []File{
		{Path: "docs/purchasing.md", Content: "# Purchasing\n\nAn order over 5000 must be approved by the director.\n\nPurchasing sends each order to the ERP through its API.\n"},
		{Path: "docs/garden.md", Content: "Water the roses.\n"},
	}}}
}

// chain is a long row of steps, in which each form is approved by whoever prepared it.
func chain(steps int) *boardtest.Board {
	b := boardtest.New().Lane("clerk", "Clerk", 0).Lane("director", "Director", 200)
	for i := range steps {
		name := fmt.Sprintf("%c%c%cform", 'a'+i/2%10, 'a'+i/20%10, 'a'+i/200)
		label := []string{"Prepare ", "Approve "}[i%2] + name
		b.Step(fmt.Sprint("s", i), label, float64(200+250*i), float64(50+200*(i/2%2)))
		if i > 0 {
			b.Chain(fmt.Sprint("s", i-1), fmt.Sprint("s", i))
		}
	}
	wide := boardtest.Fields{"width": 400 + 250*steps}
	return b.Set("clerk", wide).Set("director", wide)
}
