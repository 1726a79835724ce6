// Package pdf reads a PDF's text and rebuilds its paragraphs, lists and tables from their places.
package pdf

import (
	"errors"
	"fmt"

	"boardwise/core/document"
	"boardwise/core/document/internal/outline"
	"boardwise/core/document/internal/refuse"
	"boardwise/core/document/pdf/internal/content"
	"boardwise/core/document/pdf/internal/file"
	"boardwise/core/document/pdf/internal/structure"
	"boardwise/core/message"
)

// Read reads every page that can be read, and names the others in Unread. Progress counts pages.
func Read(name string, data []byte, progress func(done, total int)) (*document.Document, error) {
	if progress == nil {
		progress = func(int, int) {}
	}
	pages, err := readPages(data, progress)
	if err != nil {
		return nil, refusal(name, err)
	}
	mendCyrillic(pages)
	faults, counts := make([]fault, len(pages)), map[fault]int{}
	for i := range pages {
		faults[i] = judge(&pages[i])
		counts[faults[i]]++
		if faults[i] == garbled {
			pages[i].Words = nil
		}
	}
	paragraphs, notes := structure.Paragraphs(pages)
	doc := &document.Document{Name: name, Format: document.PDF, Blocks: outline.Blocks(paragraphs), Notes: notes, Unread: unread(name, faults)}
	switch readable := counts[none] + counts[patchy]; {
	case readable > 0 && counts[garbled] <= 2*readable && len(doc.Blocks) > 0:
		return doc, nil
	case counts[garbled] > 0:
		return nil, refuse.Because("pdf.garbled", name)
	case counts[scanned] > 0:
		return nil, refuse.Because("pdf.scanned", name)
	case len(doc.Blocks) == 0 && (counts[damaged] > 0 || len(pages) == 0):
		return nil, refuse.Damaged(name)
	default:
		return doc, nil
	}
}

// readPages recovers because the library reports a malformed object by panicking.
func readPages(data []byte, progress func(done, total int)) (pages []content.Page, err error) {
	defer func() {
		if recover() != nil {
			err = file.ErrDamaged
		}
	}()
	f, err := file.Open(data)
	if err != nil {
		return nil, err
	}
	return content.Pages(f, progress)
}

func refusal(name string, err error) error {
	switch {
	case errors.Is(err, file.ErrPassword):
		return refuse.Because("document.password", name)
	case errors.Is(err, file.ErrTooDeep):
		return refuse.TooDeep(name)
	case errors.Is(err, file.ErrTooLarge):
		return message.Fail("pdf.too-large-unpacked", message.Args{"name": name, "limit": refuse.MaxUnpacked >> 20, "part": file.MaxStream >> 20})
	case errors.Is(err, content.ErrTooManyPages):
		return refuse.TooManyPages(name)
	default:
		return refuse.Damaged(name)
	}
}

// unread names each run of pages with the same fault.
func unread(name string, faults []fault) []error {
	var parts []error
	for first := 0; first < len(faults); {
		last := first
		for last+1 < len(faults) && faults[last+1] == faults[first] {
			last++
		}
		pages := message.Fail("pdf.page", message.Args{"page": first + 1})
		if last > first {
			pages = message.Fail("pdf.pages", message.Args{"pages": fmt.Sprintf("%d–%d", first+1, last+1)})
		}
		if faults[first] != none && faults[first] != blank {
			parts = append(parts, message.Fail("pdf.unread."+string(faults[first]), message.Args{"name": name, "pages": pages}))
		}
		first = last + 1
	}
	return parts
}
