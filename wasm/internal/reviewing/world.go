package reviewing

import (
	"encoding/json"
	"path"
	"time"

	"boardwise/core/analysis"
	"boardwise/core/knowledge"
	"boardwise/core/message"
	"boardwise/core/recognize"
	"boardwise/core/review"
	"boardwise/core/scene"
	"boardwise/core/source"
	"boardwise/wasm/internal/rpc"
)

// board is the open board. It has no name until something is drawn.
type board struct {
	Name     string            `json:"name"`
	Elements []json.RawMessage `json:"elements"`
}

type world struct {
	Now       time.Time         `json:"now"`
	Board     board             `json:"board"`
	Rules     map[string]string `json:"rules,omitempty"`
	Records   []*source.Record  `json:"records"`
	Graph     analysis.Graph    `json:"graph"`
	CanSearch bool              `json:"canSearch"`
	// Folder, if given, replaces the kept one: decoding every board would cost more than the turn.
	Folder *folder `json:"folder,omitempty"`
}

// folder is what the boards' folder holds beside the open board.
type folder struct {
	// Path is relative to the project's root.
	Path     string            `json:"path"`
	Baseline analysis.Previous `json:"baseline"`
	Others   []storedBoard     `json:"others"`
}

type storedBoard struct {
	Name    string `json:"name"`
	Content string `json:"content"`
}

type kept struct {
	path     string
	baseline analysis.Previous
	others   []review.Board
}

func (k *kept) keep(f *folder) {
	*k = kept{path: f.Path, baseline: f.Baseline}
	for _, other := range f.Others {
		// A damaged neighbour must not stop the review of this board.
		if parsed, err := scene.Parse(other.Name, []byte(other.Content)); err == nil {
			k.others = append(k.others, review.Board{Name: other.Name, Scene: parsed})
		}
	}
}

func (k *kept) unpack(w world, lang message.Lang) (review.World, error) {
	if w.Folder != nil {
		k.keep(w.Folder)
	}
	unpacked := review.World{
		Now: w.Now, Lang: lang, Rules: w.Rules, Records: w.Records, Graph: w.Graph, CanSearch: w.CanSearch,
		Baseline: k.baseline, Others: k.others,
	}
	if w.Board.Name == "" {
		return unpacked, nil
	}
	unpacked.Board, unpacked.BoardName, unpacked.BoardFile = scene.New(), w.Board.Name, path.Join(k.path, w.Board.Name+".excalidraw")
	return unpacked, unpacked.Board.Append(w.Board.Elements)
}

func graphQuery(_ rpc.Call, b board) (*knowledge.Query, error) {
	drawn := scene.New()
	if err := drawn.Append(b.Elements); err != nil {
		return nil, err
	}
	return knowledge.QueryFor(recognize.Scene(drawn), b.Name), nil
}
