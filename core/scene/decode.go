package scene

import "boardwise/core/process"

// element returns nil for anything but an object.
func (r *reader) element() *Element {
	e := &Element{}
	var wrapped, endHead string
	endHeadGiven := false
	e.raw = r.object(func(name string) {
		switch name {
		case "id":
			e.ID = r.text()
		case "type":
			e.Type = r.oneOf(Text, Arrow, Rectangle, Diamond, Ellipse, Line)
		case "x":
			e.X = r.number()
		case "y":
			e.Y = r.number()
		case "width":
			e.Width = r.number()
		case "height":
			e.Height = r.number()
		case "angle":
			e.Angle = r.number()
		case "isDeleted":
			e.Deleted = r.flag()
		case "backgroundColor":
			e.Fill = r.text()
		case "strokeStyle":
			style := r.text()
			e.Dashed = style == "dashed" || style == "dotted"
		case "groupIds":
			e.GroupIDs = r.texts()
		case "originalText":
			e.Text = r.text()
		case "text":
			wrapped = r.text()
		case "name":
			if name := r.text(); wrapped == "" {
				wrapped = name
			}
		case "fontSize":
			e.FontSize = r.number()
		case "containerId":
			e.ContainerID = r.text()
		case "points":
			e.Points = r.points()
		case "startBinding":
			e.StartID = r.boundID()
		case "endBinding":
			e.EndID = r.boundID()
		case "startArrowhead":
			e.StartHead = r.text() != ""
		case "endArrowhead":
			endHead, endHeadGiven = r.text(), true
		case "customData":
			e.Data, e.rawData = r.customData()
		default:
			r.skip()
		}
	})
	if e.raw == nil {
		return nil
	}
	if e.Text == "" {
		e.Text = wrapped
	}
	e.EndHead = endHead != "" || !endHeadGiven && e.Type == Arrow
	return e
}

func (r *reader) points() []Point {
	points := make([]Point, 0, 8) // on the stack
	r.array(func() { points = append(points, r.point()) })
	return append([]Point(nil), points...)
}

func (r *reader) point() Point {
	var axes [2]float64
	axis := 0
	r.array(func() {
		if number := r.number(); axis < len(axes) {
			axes[axis] = number
		}
		axis++
	})
	return Point{axes[0], axes[1]}
}

// boundID reads the one field that old and new binding formats share.
func (r *reader) boundID() (id string) {
	r.object(func(name string) {
		if name == "elementId" {
			id = r.text()
		} else {
			r.skip()
		}
	})
	return id
}

func (r *reader) customData() (data CustomData, raw []byte) {
	raw = r.object(func(name string) {
		switch name {
		case "nodeId":
			data.NodeID = r.optionalText()
		case "nodeType":
			data.NodeType = r.oneOf(TypeStep, TypeDocument, TypeDecision, TypeGateway, TypeRole)
		case "confidence":
			data.Confidence = process.Confidence(r.text())
		case "sourceDoc":
			data.SourceDoc = r.optionalText()
		case "sourcePage":
			if r.atNumber() {
				data.SourcePage = int(r.number())
			} else if place := r.text(); place != "" {
				data.SourcePage = place
			}
		case "synced":
			data.Synced = r.flag()
		case "boardwise":
			data.Boardwise = r.ownData()
		default:
			r.skip()
		}
	})
	return data, raw
}

func (r *reader) ownData() *OwnData {
	own := &OwnData{}
	r.object(func(name string) {
		switch name {
		case "version":
			own.Version = int(r.number())
		case "quote":
			own.Quote = r.text()
		case "clause":
			own.Clause = r.text()
		case "section":
			own.Section = r.text()
		case "reason":
			own.Reason = r.text()
		case "source":
			own.Source = r.text()
		case "waivers":
			own.Waivers = map[string]string{}
			r.object(func(rule string) { own.Waivers[rule] = r.text() })
		case "gone":
			own.Gone = r.flag()
		case "sameAs":
			own.SameAs = r.text()
		case "attachedTo":
			own.AttachedTo = r.text()
		case "base":
			own.Base = r.base()
		default:
			r.skip()
		}
	})
	return own
}
