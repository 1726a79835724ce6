package message

import (
	"embed"
	"encoding/json"
	"fmt"
	"io/fs"
	"sync"
)

// The areas come in sets, and the linker drops a set that a program never adds. The page's are in none.
var (
	//go:embed */bridge.json */diff.json */draw.json */fix.json */pull.json */report.json */rule*.json
	//go:embed */scene.json */sync.json */system.json */update.json */workbook.json
	boardAreas embed.FS

	//go:embed */document.json */docx.json */extract.json */language.json */pack.json */pdf.json
	//go:embed */section.json */source.json */tidy.json
	documentAreas embed.FS

	//go:embed */bpmn.json */export.json */review.json */review-duty.json */review-explore.json */review-flow.json
	//go:embed */review-record.json
	reviewAreas embed.FS
)

// carried holds each language's sets. A set is parsed when a search first reaches it.
var carried = map[Lang][]func() map[string]forms{}

func init() { carry(boardAreas) }

// AddDocuments gives a WebAssembly module the words for reading and importing documents.
// Call it before any message is worded. Other programs have every area already.
func AddDocuments() { carry(documentAreas) }

// AddReview does the same with the words of reviews and exports.
func AddReview() { carry(reviewAreas) }

func carry(areas fs.FS) {
	for _, lang := range []Lang{English, Russian} {
		carried[lang] = append(carried[lang], sync.OnceValue(func() map[string]forms { return load(areas, lang) }))
	}
}

func (l Lang) find(key string) (forms, bool) {
	if l != Russian {
		l = English
	}
	for _, set := range carried[l] {
		if entry, ok := set()[key]; ok {
			return entry, true
		}
	}
	return nil, false
}

// load panics on a malformed file: the catalogues are compiled in, and the tests read them all.
func load(areas fs.FS, lang Lang) map[string]forms {
	catalogue := map[string]forms{}
	names, _ := fs.Glob(areas, string(lang)+"/*.json")
	for _, name := range names {
		data, _ := fs.ReadFile(areas, name)
		if err := json.Unmarshal(data, &catalogue); err != nil {
			panic(fmt.Sprintf("%s: %v", name, err))
		}
	}
	return catalogue
}
