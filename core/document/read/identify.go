package read

import (
	"bytes"
	"encoding/binary"
	"path"
	"strings"

	"boardwise/core/document"
	"boardwise/core/document/internal/archive"
	"boardwise/core/document/internal/refuse"
)

func hasAnyPrefix(text string, prefixes ...string) bool {
	for _, prefix := range prefixes {
		if strings.HasPrefix(text, prefix) {
			return true
		}
	}
	return false
}

// identify returns document.Text for Markdown too: the two are told apart once decoded.
func identify(name string, data []byte) (document.Format, error) {
	head := string(data[:min(len(data), 1024)])
	markup := strings.ToLower(strings.TrimLeft(head, "\ufeff \t\r\n"))
	extension := strings.ToLower(path.Ext(name))
	switch {
	case hasAnyPrefix(head, "PK\x03\x04", "PK\x05\x06"):
		return identifyPackage(name, data)
	case hasAnyPrefix(head, "\xd0\xcf\x11\xe0"):
		return "", refuseCompound(name, extension, data)
	case hasAnyPrefix(markup, "%pdf-"), extension == ".pdf" && strings.Contains(head, "%PDF-"):
		return "pdf", nil
	case hasAnyPrefix(markup, `{\rtf`):
		return "rtf", nil
	case hasAnyPrefix(markup, "<!doctype html", "<html"):
		return "html", nil
	case hasAnyPrefix(markup, "<?xml"):
		return "xml", nil
	case hasAnyPrefix(markup, "mime-version:"):
		return "mhtml", nil
	case hasAnyPrefix(head, "\x89PNG", "\xff\xd8\xff", "GIF87a", "GIF89a", "II*\x00", "MM\x00*"):
		return "", refuse.Because("document.image", name)
	case hasAnyPrefix(head, "Rar!\x1a", "7z\xbc\xaf", "\x1f\x8b"):
		return "", refuse.Because("document.archive", name)
	case (extension == ".docx" || extension == ".xlsx" || extension == ".pdf") && isBinary(head):
		return "", refuse.Damaged(name)
	}
	return document.Text, nil
}

func isBinary(head string) bool {
	return !hasAnyPrefix(head, "\xff\xfe", "\xfe\xff") && strings.ContainsAny(head, "\x00\x01\x02\x03\x04")
}

func identifyPackage(name string, data []byte) (document.Format, error) {
	files, err := archive.Open(name, data)
	if err != nil {
		return "", err
	}
	if main := strings.ToLower(files.Main()); main != "" {
		switch folder, _, _ := strings.Cut(main, "/"); folder {
		case "xl":
			return document.XLSX, nil
		case "ppt":
			return "pptx", nil
		}
		return document.DOCX, nil
	}
	mimetype, _ := files.Read("mimetype")
	switch {
	case strings.Contains(mimetype, "opendocument.text"):
		return "odt", nil
	case strings.Contains(mimetype, "opendocument.spreadsheet"):
		return "ods", nil
	case strings.Contains(mimetype, "opendocument.presentation"):
		return "odp", nil
	case strings.Contains(mimetype, "epub"):
		return "epub", nil
	case files.Has("visio/document.xml"):
		return "vsdx", nil
	case files.Has("Index/Document.iwa"):
		return "iwork", nil
	case files.Has("[Content_Types].xml"):
		return "", refuse.Damaged(name)
	}
	return "", refuse.Because("document.archive", name)
}

// refuseCompound explains an OLE container by the streams in it.
func refuseCompound(name, extension string, data []byte) error {
	word, excel := hasStream(data, "WordDocument"), hasStream(data, "Workbook") || hasStream(data, "Book")
	switch {
	case hasStream(data, "EncryptedPackage"), hasStream(data, "EncryptionInfo"):
		return refuse.Because("document.password", name)
	case hasStream(data, "PowerPoint Document"):
		return refuse.Unsupported(name, "PPT")
	case extension == ".xls" && (excel || !word), excel && !word:
		return refuse.Because("document.old-excel", name)
	case word, extension == ".doc":
		return refuse.Because("document.old-word", name)
	}
	return refuse.Binary(name)
}

// hasStream looks for a directory entry: 128 aligned bytes that open with a UTF-16 name.
func hasStream(data []byte, stream string) bool {
	var entry []byte
	for _, char := range []byte(stream + "\x00") {
		entry = binary.LittleEndian.AppendUint16(entry, uint16(char))
	}
	for at := 512; at < len(data); at += 128 {
		if bytes.HasPrefix(data[at:], entry) {
			return true
		}
	}
	return false
}
