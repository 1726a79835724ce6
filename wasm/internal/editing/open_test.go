package editing

import (
	"strings"
	"testing"

	"boardwise/core/scene"
	"boardwise/wasm/internal/rpc"
)

func TestOpenTakesTheSceneOutOfANote(t *testing.T) {
	drawing := `{"type":"excalidraw","elements":[{"id":"a","type":"rectangle","x":0,"y":0,"width":90,"height":50}]}`
	note := "---\nexcalidraw-plugin: parsed\n---\n## Drawing\n```json\n" + drawing + "\n```\n"
	text, err := open(rpc.Call{Data: []byte(note)}, openParams{Name: "plan.excalidraw.md"})
	if err != nil {
		t.Fatal(err)
	}
	board, err := scene.Parse("board", []byte(text))
	if err != nil || len(board.Elements()) != 1 || !strings.HasPrefix(text, "{") {
		t.Errorf("got %v from %s", err, text)
	}
	if _, err := open(rpc.Call{Data: []byte("Just words.")}, openParams{Name: "notes.md"}); err == nil {
		t.Error("a file with no scene was opened")
	}
}
