package reviewing

import (
	"encoding/json"
	"testing"

	"boardwise/core/scene"
	"boardwise/wasm/internal/rpc"
)

func TestTheFolderIsKeptBetweenTurnsLessItsDamagedBoards(t *testing.T) {
	k := &kept{}
	first := world{Board: board{Name: "claims"}, Folder: &folder{Path: "docs/boards", Others: []storedBoard{
		{Name: "torn", Content: "{"}, {Name: "refunds", Content: string(scene.New().Marshal())},
	}}}
	for _, sent := range []world{first, {Board: first.Board}} {
		w, err := k.unpack(sent, "en")
		if err != nil {
			t.Fatal(err)
		}
		if w.BoardFile != "docs/boards/claims.excalidraw" || len(w.Others) != 1 || w.Others[0].Name != "refunds" {
			t.Errorf("%q beside %v", w.BoardFile, w.Others)
		}
	}
}

func TestAReviewNeedsNoBoard(t *testing.T) {
	params := `{"opening": {"topic": "Refunds"}, "world": {"now": "2026-03-02T10:00:00Z"}}`
	Module().Dispatch(rpc.Request{Method: "startReview", Lang: "en", Params: []byte(params)}, func(reply rpc.Reply) {
		var turn struct{ ID string }
		if err := json.Unmarshal(reply.Result, &turn); err != nil || turn.ID != "ANL-2026-03-02-refunds" {
			t.Errorf("%q, %v, %v", turn.ID, err, reply.Error)
		}
	})
}
