package draw

import "boardwise/core/scene"

// element holds what differs between the Excalidraw elements that are drawn; the embedded parts are nil on other types.
type element struct {
	ID, Type string
	scene.Box
	StrokeColor, StrokeStyle, BackgroundColor string
	StrokeWidth, Roughness, Opacity           int
	Rounded, Locked                           bool
	Seed                                      int
	Updated                                   int64
	BoundElements                             []bound
	CustomData                                *scene.CustomData
	*textFields
	*arrowFields
}

type bound struct{ ID, Type string }

type textFields struct {
	Text, OriginalText       string
	FontSize, LineHeight     float64
	TextAlign, VerticalAlign string
	ContainerID              string
	AutoResize               bool
}

type arrowFields struct {
	Points                   [][2]float64
	StartBinding, EndBinding binding
	StartArrowhead           string
}

type binding struct {
	ElementID  string
	FixedPoint [2]float64
}
