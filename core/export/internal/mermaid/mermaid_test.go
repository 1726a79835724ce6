package mermaid

import (
	"strings"
	"testing"

	"boardwise/core/internal/boardtest"
	"boardwise/core/message"
	"boardwise/core/recognize"
)

func TestFlowchart(t *testing.T) {
	board := boardtest.New().Lane("end", "Clerk", 0).Step("a", "Take order", 300, 40).Decision("q", "In stock?", 600, 40).
		Step("b", "Send order", 900, 400).Document("d", "Order\n---\nnumber", 300, 130).
		Chain("a", "q").Arrow("q", "b", "Yes").Chain("d", "a")
	got, _, _ := strings.Cut(string(Write("Orders", recognize.Scene(board.Scene(t)), message.English)), "  classDef")
	want := `---
title: "Orders"
---
flowchart LR
  subgraph role1["Clerk"]
    step1("Take order"):::step
    document1[/"Order<br>number"/]:::document
    decision1{"In stock?"}:::decision
  end
  style role1 fill:#fafafa,stroke:#1e1e1e,color:#1e1e1e
  step2("Send order"):::step
  step1 --> decision1
  decision1 -->|"Yes"| step2
  document1 -.-> step1
`
	if got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestOnlySyntaxIsEscaped(t *testing.T) {
	for text, want := range map[string]string{
		"Note: pay 1.5 (net) - today": "Note: pay 1.5 (net) - today",
		"<b>|\"`":                     "#60;b#62;#124;#34;#96;",
		"1. a\n\x00\xffb":             "1#46; a \uFFFDb",
		"- fa:fa-user":                "#45; fa#58;fa-user",
		"direction LR":                "direction#32;LR",
	} {
		if got := escaped(text); got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}
