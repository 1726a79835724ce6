package diff

import (
	"crypto/sha256"
	"fmt"
	"testing"
)

func TestContentHashIsOfWhatJavaScriptWrites(t *testing.T) {
	const noState = `"appState":{"viewBackgroundColor":null,"gridSize":null},"files":{}}`
	for board, hashed := range map[string]string{
		`{"type":"excalidraw","elements":[]}`: `{"elements":[],` + noState,
		`{"type":"excalidraw","files":{"b":1,"a":2},"appState":{"gridSize":20,"theme":"dark","viewBackgroundColor":"#fff"},"elements":[
			{"y":1.50,"x":-0,"id":"a","version":3,"versionNonce":4,"seed":5,"updated":6,"customData":{"z":1,"seed":2,"10":3,"9":4,"z":5}}]}`: `{"elements":[{"customData":{"9":4,"10":3,"z":5,"seed":2},"id":"a","x":0,"y":1.5}],` +
			`"appState":{"viewBackgroundColor":"#fff","gridSize":20},"files":{"b":1,"a":2}}`,
		`{"type":"excalidraw","elements":[{"n":[1E3,1e21,0.0000001,1e999],"t":"\u0416<\/\u000A\u0001\"\ud83d\ude00\uD83D!"}]}`: `{"elements":[{"n":[1000,1e+21,1e-7,null],"t":"Ж</\n\u0001\"😀\ud83d!"}],` + noState,
	} {
		got, err := ContentHash("board", []byte(board))
		if want := fmt.Sprintf("sha256:%x", sha256.Sum256([]byte(hashed))); err != nil || got != want {
			t.Errorf("%s: got %s, %v; want the hash of %s", board, got, err, hashed)
		}
	}
	if _, err := ContentHash("board", []byte(`{"elements":`)); err == nil {
		t.Error("a damaged board has a hash")
	}
}
