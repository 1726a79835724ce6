package recognize

import (
	"fmt"
	"testing"

	bt "boardwise/core/internal/boardtest"
)

// BenchmarkAwkwardBoards shows whether the time stays in proportion to the board.
func BenchmarkAwkwardBoards(b *testing.B) {
	for name, draw := range map[string]func(board *bt.Board, id string, i float64){
		"lanes apart": func(board *bt.Board, id string, i float64) {
			board.Add(bt.Fields{"id": id, "type": "rectangle", "y": 400 * i, "width": 1000, "height": 200, "customData": bt.Fields{"nodeType": "BusinessRole"}})
		},
		"one long band": func(board *bt.Board, id string, i float64) {
			box := bt.Fields{"id": id, "type": "rectangle", "text": "Check", "x": 300 * i, "y": 50, "width": 160, "height": 60}
			if i == 0 {
				box["y"], box["width"], box["height"] = 0, 1e8, 200
			}
			board.Add(box)
		},
		"a pile": func(board *bt.Board, id string, _ float64) {
			board.Add(bt.Fields{"id": id, "type": "rectangle", "width": 160, "height": 60})
		},
	} {
		for _, size := range []int{10_000, 100_000} {
			b.Run(fmt.Sprint(name, "/", size), func(b *testing.B) {
				board := bt.New()
				for i := range size {
					draw(board, fmt.Sprint(i), float64(i))
				}
				for s := board.Scene(b); b.Loop(); {
					Scene(s)
				}
			})
		}
	}
}
