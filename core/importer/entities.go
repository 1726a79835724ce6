package importer

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"boardwise/core/document"
	"boardwise/core/draw"
	"boardwise/core/message"
	"boardwise/core/process"
	"boardwise/core/recognize"
	"boardwise/core/report"
	"boardwise/core/scene"
)

// entities draws each sheet as a document, or adds its columns to the board's document of that name.
func (r Request) entities(doc *document.Document) (*Result, error) {
	r.tell("drawing", 0, 0)
	board := newKnownDocuments(r.Scene)
	var all, fresh []process.Node
	sheets := make([]report.Sheet, len(doc.Sheets))
	for i, sheet := range doc.Sheets {
		node := r.entity(i, sheet)
		all, sheets[i] = append(all, node), report.Sheet{Name: sheet.Name, Columns: sheet.Columns, Steps: sheet.Steps}
		var err error
		if sheets[i].ID, sheets[i].Added, err = board.extend(node); err != nil {
			return nil, err
		}
		if sheets[i].Joined = sheets[i].ID != ""; !sheets[i].Joined {
			fresh = append(fresh, node)
		}
	}
	if len(board.changed) > 0 {
		r.Occupied = board.scene.Bounds()
	}
	drawn := draw.Entities(fresh, r.placement())
	for i, node := range all {
		if sheets[i].Joined {
			drawn.IDs[node.ID] = sheets[i].ID
		} else {
			sheets[i].ID, sheets[i].Added = drawn.IDs[node.ID], len(node.Attributes)
		}
	}
	summary := report.NewImport([]*process.Process{{Nodes: all}}, drawn.IDs)
	summary.Sheets, summary.OrphanedDocuments = sheets, []report.Doubt{} // a grid has no steps to link to
	result := r.result(doc, drawn, summary)
	result.Changed = board.changed
	return result, nil
}

func (r Request) entity(index int, sheet document.Sheet) process.Node {
	node := process.Node{
		ID: fmt.Sprint("sheet-", index), Kind: process.Document, Label: sheet.Name, Attributes: sheet.Columns, Confidence: process.High,
		Source: process.Source{Document: r.Name, Section: sheet.Name, Quote: strings.Join(sheet.Columns, " | ")},
	}
	if sheet.Unsure {
		node.Confidence, node.Reason = process.Low, r.Lang.Text("workbook.unsure", message.Args{"row": sheet.HeaderRow})
	}
	return node
}

// knownDocuments is a working copy of a board, with its documents by name.
type knownDocuments struct {
	scene   *scene.Scene
	byName  map[string]*process.Node
	changed []json.RawMessage // a later version of an element replaces an earlier one
}

func newKnownDocuments(board *scene.Scene) *knownDocuments {
	known := &knownDocuments{scene: scene.New(), byName: map[string]*process.Node{}}
	if board == nil {
		return known
	}
	*known.scene = *board // Apply replaces the list of elements, and leaves the original's alone
	for _, node := range recognize.Scene(board).NodesOf(process.Document) {
		if name := fold(node.Label); known.byName[name] == nil {
			known.byName[name] = node
		}
	}
	return known
}

// extend adds an entity's new attributes to the document of its name. The id is empty if there is none
// with a label of its own to hold them.
func (k *knownDocuments) extend(entity process.Node) (id string, added int, err error) {
	node := k.byName[fold(entity.Label)]
	if node == nil {
		return "", 0, nil
	}
	elements := k.scene.Elements()
	shape := slices.IndexFunc(elements, func(e *scene.Element) bool { return e.ID == node.ID })
	label := slices.IndexFunc(elements, func(e *scene.Element) bool { return e.Type == scene.Text && e.ContainerID == node.ID })
	if shape < 0 || label < 0 {
		return "", 0, nil
	}
	present := map[string]bool{}
	for _, attribute := range node.Attributes {
		present[fold(attribute)] = true
	}
	missing := slices.DeleteFunc(slices.Clone(entity.Attributes), func(attribute string) bool { return present[fold(attribute)] })
	if len(missing) == 0 {
		return node.ID, 0, nil
	}
	changed := draw.AddAttributes(elements, elements[shape], elements[label], missing)
	node.Attributes, k.changed = append(node.Attributes, missing...), append(k.changed, changed...)
	return node.ID, len(missing), k.scene.Apply(scene.Delta{Changed: changed})
}

// fold makes "Purchase order", "purchase_order" and "PurchaseOrder" one name.
func fold(name string) string {
	return strings.Map(func(char rune) rune {
		switch char = unicode.ToLower(char); {
		case unicode.IsSpace(char) || char == '_' || char == '-':
			return -1
		case char == 'ё':
			return 'е'
		}
		return char
	}, name)
}
