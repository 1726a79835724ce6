package draw

import "boardwise/core/scene"

// element holds the fields of an Excalidraw element; the embedded parts are nil on other types.
type element struct {
	ID   string `json:"id"`
	Type string `json:"type"`
	scene.Box
	Angle           float64           `json:"angle"`
	StrokeColor     string            `json:"strokeColor"`
	BackgroundColor string            `json:"backgroundColor"`
	FillStyle       string            `json:"fillStyle"`
	StrokeWidth     int               `json:"strokeWidth"`
	StrokeStyle     string            `json:"strokeStyle"`
	Roughness       int               `json:"roughness"`
	Opacity         int               `json:"opacity"`
	GroupIDs        [0]string         `json:"groupIds"`
	FrameID         *string           `json:"frameId"`
	Roundness       *roundness        `json:"roundness"`
	Seed            int               `json:"seed"`
	Version         int               `json:"version"`
	VersionNonce    int               `json:"versionNonce"`
	IsDeleted       bool              `json:"isDeleted"`
	BoundElements   []bound           `json:"boundElements"`
	Updated         int64             `json:"updated"`
	Link            *string           `json:"link"`
	Locked          bool              `json:"locked"`
	CustomData      *scene.CustomData `json:"customData,omitempty"`
	*textFields
	*arrowFields
}

type roundness struct {
	Type int `json:"type"`
}

type bound struct {
	ID   string `json:"id"`
	Type string `json:"type"`
}

type textFields struct {
	Text          string  `json:"text"`
	OriginalText  string  `json:"originalText"`
	FontSize      float64 `json:"fontSize"`
	FontFamily    int     `json:"fontFamily"`
	TextAlign     string  `json:"textAlign"`
	VerticalAlign string  `json:"verticalAlign"`
	ContainerID   *string `json:"containerId"`
	AutoResize    bool    `json:"autoResize"`
	LineHeight    float64 `json:"lineHeight"`
}

type arrowFields struct {
	Points         [][2]float64 `json:"points"`
	StartBinding   binding      `json:"startBinding"`
	EndBinding     binding      `json:"endBinding"`
	StartArrowhead *string      `json:"startArrowhead"`
	EndArrowhead   string       `json:"endArrowhead"`
	Elbowed        bool         `json:"elbowed"`
}

type binding struct {
	ElementID  string     `json:"elementId"`
	Focus      float64    `json:"focus"`
	Gap        float64    `json:"gap"`
	FixedPoint [2]float64 `json:"fixedPoint"`
}
