// Package archive reads the ZIP packages of office files within the limit on unpacked size.
package archive

import (
	"archive/zip"
	"bytes"
	"errors"
	"io"
	"path"
	"strings"

	"boardwise/core/document/internal/refuse"
	"boardwise/core/document/internal/xmlpull"
)

// Archive is an opened package. Part names ignore case, as they do in Office.
type Archive struct {
	name  string
	parts map[string]*zip.File
}

// Open reads a package's directory. Declared sizes can be trusted: archive/zip fails a part that outgrows its own.
func Open(name string, data []byte) (*Archive, error) {
	reader, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return nil, refuse.Damaged(name)
	}
	a := &Archive{name: name, parts: make(map[string]*zip.File, len(reader.File))}
	room := uint64(refuse.MaxUnpacked)
	for _, file := range reader.File {
		const encrypted = 1
		if file.Flags&encrypted != 0 {
			return nil, refuse.Because("document.password", name)
		}
		if file.UncompressedSize64 > room {
			return nil, refuse.TooLargeUnpacked(name)
		}
		room -= file.UncompressedSize64
		a.parts[key(file.Name)] = file
	}
	return a, nil
}

func key(part string) string {
	return strings.ToLower(strings.TrimPrefix(strings.ReplaceAll(part, `\`, "/"), "/"))
}

// Has reports whether the package holds this part.
func (a *Archive) Has(part string) bool { return a.parts[key(part)] != nil }

// Read unpacks a part. One that is missing counts as damage.
func (a *Archive) Read(part string) (string, error) {
	file := a.parts[key(part)]
	if file == nil {
		return "", refuse.Damaged(a.name)
	}
	if file.UncompressedSize64 > takenOnTrust && unpack(file, io.Discard) != nil {
		return "", refuse.Damaged(a.name)
	}
	var content strings.Builder
	content.Grow(int(file.UncompressedSize64))
	if unpack(file, &content) != nil {
		return "", refuse.Damaged(a.name)
	}
	return content.String(), nil
}

// takenOnTrust is the largest declared size that is given memory before it has proved true.
const takenOnTrust = 16 << 20

func unpack(file *zip.File, to io.Writer) error {
	stream, err := file.Open()
	if err != nil {
		return err
	}
	_, err = io.Copy(to, stream)
	return errors.Join(err, stream.Close())
}

// Related maps each kind of relationship of a part ("styles") to its first target. The part "" is the package.
func (a *Archive) Related(part string) map[string]string {
	return a.relationships(part, func(x *xmlpull.Reader) string { return path.Base(x.Attr("Type")) })
}

// Targets maps the id of each relationship of a part to its target.
func (a *Archive) Targets(part string) map[string]string {
	return a.relationships(part, func(x *xmlpull.Reader) string { return x.Attr("Id") })
}

func (a *Archive) relationships(part string, keyOf func(*xmlpull.Reader) string) map[string]string {
	folder, file := path.Split(part)
	targets := map[string]string{}
	content, err := a.Read(folder + "_rels/" + file + ".rels")
	if err != nil {
		return targets
	}
	x := xmlpull.New(content)
	for x.Descendant(0) {
		key, target := keyOf(x), x.Attr("Target")
		if target == "" || targets[key] != "" || x.Attr("TargetMode") == "External" {
			continue
		}
		if !path.IsAbs(target) {
			target = path.Join(folder, target)
		}
		targets[key] = strings.TrimPrefix(target, "/")
	}
	return targets
}

// Main names the part that holds an Office file's content, or is empty.
func (a *Archive) Main() string {
	for _, part := range []string{a.Related("")["officeDocument"], "word/document.xml", "xl/workbook.xml"} {
		if part != "" && a.Has(part) {
			return part
		}
	}
	return ""
}
