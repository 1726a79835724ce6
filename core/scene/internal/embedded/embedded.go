// Package embedded takes a scene's JSON out of the files that carry one: Excalidraw's PNG and SVG
// exports, and the notes of its Obsidian plugin.
package embedded

import (
	"bytes"
	"errors"
)

// Format is a kind of file that can carry a scene. Its value is part of message keys.
type Format string

// The formats. None is anything else, JSON included.
const (
	None     Format = ""
	PNG      Format = "png"
	SVG      Format = "svg"
	Obsidian Format = "obsidian"
)

// The ways in which Extract fails.
var (
	ErrNoScene  = errors.New("no scene is embedded")
	ErrDamaged  = errors.New("the embedded scene cannot be decoded")
	ErrTooLarge = errors.New("the embedded scene is over the limit")
)

// Content is what a file carries.
type Content struct {
	JSON []byte
	// Texts are the words of text elements, by id, that take the place of those in the JSON.
	Texts map[string]string
}

// Detect tells the format from the content, as names are often wrong.
func Detect(data []byte) Format {
	text := bytes.TrimSpace(data)
	switch {
	case bytes.HasPrefix(data, []byte(pngSignature)):
		return PNG
	case bytes.HasPrefix(text, []byte("{")):
		return None
	case bytes.HasPrefix(text, []byte("<")) && bytes.Contains(text, []byte("<svg")):
		return SVG
	case isNote(text):
		return Obsidian
	default:
		return None
	}
}

// Extract returns the scene in a file of this format, unless it unpacks to more than limit bytes.
func (f Format) Extract(data []byte, limit int) (content Content, err error) {
	switch f {
	case PNG:
		content.JSON, err = fromPNG(data, limit)
	case SVG:
		content.JSON, err = fromSVG(data, limit)
	case Obsidian:
		content, err = fromNote(data, limit)
	default:
		err = ErrNoScene
	}
	if err == nil && len(content.JSON) > limit {
		return Content{}, ErrTooLarge
	}
	return content, err
}
