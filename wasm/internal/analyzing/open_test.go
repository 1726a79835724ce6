package analyzing

import (
	"strings"
	"testing"

	"boardwise/core/scene"
	"boardwise/wasm/internal/rpc"
)

func TestOpenMakesABoardOfCopiedShapes(t *testing.T) {
	copied := `{"type":"excalidraw/clipboard","elements":[` + step("a", 0) + `]}`
	text, err := open(rpc.Call{Data: []byte(copied)}, openParams{Name: "copied.json"})
	if err != nil {
		t.Fatal(err)
	}
	board, err := scene.Parse("board", []byte(text))
	if err != nil || len(board.Elements()) != 1 || !strings.Contains(text, `"type": "excalidraw",`) {
		t.Errorf("got %v from %s", err, text)
	}
	if _, err := open(rpc.Call{Data: []byte("Just words.")}, openParams{Name: "notes.md"}); err == nil {
		t.Error("a file with no scene was opened")
	}
}
