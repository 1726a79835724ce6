package fix

import (
	"maps"
	"strings"

	"boardwise/core/draw"
	"boardwise/core/internal/edit"
	"boardwise/core/process"
	"boardwise/core/recognize"
	"boardwise/core/scene"
)

// storeType leaves the shape's looks as the analyst drew them.
func storeType(editor *edit.Editor, node *process.Node) {
	fields := edit.Fields{"nodeType": draw.CustomData(node).NodeType}
	if editor.Element(node.ID).Data.Confidence == "" {
		maps.Copy(fields, edit.Fields{"confidence": process.High, "nodeId": nil, "sourceDoc": nil, "sourcePage": nil, "synced": false})
		if id := editor.Element(node.ID).Data.NodeID; id != nil {
			delete(fields, "nodeId")
			delete(fields, "synced")
		}
	}
	editor.SetData(node.ID, fields, nil)
}

func (j *job) acceptTypes() {
	for _, id := range j.Elements {
		if node := j.index.Node(id); node != nil {
			storeType(j.Editor, node)
		}
	}
}

var looks = map[string]struct {
	kind        process.Kind
	shape, fill string
}{
	scene.TypeStep:     {process.Step, scene.Rectangle, scene.FillStep},
	scene.TypeDecision: {process.Decision, scene.Diamond, scene.FillDecision},
	scene.TypeGateway:  {process.Gateway, scene.Diamond, scene.FillDecision},
	scene.TypeEvent:    {process.Event, scene.Ellipse, scene.FillLane},
	scene.TypeDocument: {process.Document, scene.Rectangle, scene.FillDocument},
	scene.TypeRole:     {process.Role, scene.Rectangle, scene.FillLane},
}

func (j *job) setType() {
	if j.Text == Automated {
		j.Text = scene.TypeStep
		j.setType()
		j.Text = "true"
		j.setAutomated()
		return
	}
	look, known := looks[j.Text]
	for _, id := range j.Elements {
		element := j.Element(id)
		if !known {
			j.SetData(id, edit.Fields{"nodeType": j.Text}, nil)
			continue
		}
		storeType(j.Editor, &process.Node{ID: id, Kind: look.kind})
		isShape := element.Type == scene.Rectangle || element.Type == scene.Diamond || element.Type == scene.Ellipse
		if isShape && element.Data.NodeType != j.Text {
			j.Set(id, edit.Fields{"backgroundColor": look.fill, "fillStyle": "solid"})
			j.Reshape(id, look.shape)
		}
	}
}

func (j *job) setConfidence() {
	for _, id := range j.drawn() {
		reason := ""
		if own := j.Element(id).Data.Boardwise; own != nil && process.Confidence(j.Text) != process.High {
			reason = own.Reason
		} else if own != nil && own.Gone { // confirmed, so it is the analyst's own now
			j.SetData(id, nil, edit.Fields{"gone": nil})
			j.Set(id, edit.Fields{"strokeStyle": "solid"})
		}
		j.SetConfidence(id, process.Confidence(j.Text), reason)
	}
}

func (j *job) setAutomated() {
	for _, id := range j.Elements {
		j.SetAutomated(id, j.Text == "true")
	}
}

func (j *job) setLabel() {
	for _, id := range j.drawn() {
		label := j.Text
		if strings.HasPrefix(j.Element(id).Text, scene.RulePrefix) && !strings.HasPrefix(label, scene.RulePrefix) {
			label = scene.RulePrefix + label
		}
		if _, access := recognize.CutAccess(j.Board.Labels()[id]); access != "" {
			label, _ = recognize.CutAccess(label)
			label += " (" + strings.ToUpper(string(access)) + ")"
		}
		j.Rename(id, label)
	}
}

func (j *job) unsync() {
	for _, id := range j.drawn() {
		j.SetData(id, edit.Fields{"nodeId": nil, "synced": false}, edit.Fields{"base": nil})
	}
}

func (j *job) delete() {
	for _, id := range j.Elements {
		j.Remove(id)
	}
}

func (j *job) waive() {
	for _, id := range j.Elements {
		waivers := map[string]string{}
		maps.Copy(waivers, j.Board.Waivers[id])
		if waivers[j.Target] = j.Text; j.Text == "" {
			delete(waivers, j.Target)
		}
		if len(waivers) == 0 {
			j.SetData(id, nil, edit.Fields{"waivers": nil})
		} else {
			j.SetData(id, nil, edit.Fields{"waivers": waivers})
		}
	}
}

func (j *job) separate() {
	for _, id := range j.Elements {
		j.MoveToLane(id, j.LaneOf(id))
	}
}
