// Package file opens a PDF for the library to navigate.
//
// The library refuses many sound files (bytes before the header or after the end, version 2.0, hybrid
// or shifted cross-references, AES-256), and inflates an object stream again for each object in it. So
// it is given a plain rewritten file that has the same objects, and streams are decoded here, on demand.
package file

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/ledongthuc/pdf"

	"boardwise/core/document/internal/refuse"
)

// The reasons why a file cannot be read.
var (
	ErrDamaged  = errors.New("damaged")
	ErrPassword = errors.New("needs a password")
	ErrTooDeep  = errors.New("nested too deep")
	ErrTooLarge = errors.New("unpacks too large")
)

// File is an open PDF. Like the library's values, its methods may panic on a malformed object.
type File struct {
	// Catalog is the root of the document.
	Catalog pdf.Value

	objects   map[int]object
	maxNumber int
	decrypt   func(object) []byte
	unpacked  int
}

// idKey is added to each dictionary, since the library's values do not tell which object they are.
const idKey = "BoardwiseID"

// ID is the number of the object that a dictionary or stream is, or 0 if it lies inside another.
func ID(v pdf.Value) int { return int(v.Key(idKey).Int64()) }

// Open finds a file's objects, and its key if it is encrypted with an empty password.
func Open(data []byte) (*File, error) {
	found, trailers, err := scan(data[max(0, bytes.Index(data[:min(len(data), 4096)], []byte("%PDF-"))):])
	if err != nil {
		return nil, err
	}
	f := &File{objects: map[int]object{}, maxNumber: max(100_000, len(data)/8)}
	f.define(found...)
	trailers = append([][]byte{[]byte("<<>>")}, trailers...)
	packs := slices.DeleteFunc(slices.Clone(found), func(o object) bool { return o.role != "ObjStm" })
	root := f.rewrite(trailers, packs)
	if encrypt := latest(root, "Encrypt"); !encrypt.IsNull() {
		if f.decrypt, err = decrypter(encrypt, latest(root, "ID").Index(0).RawString()); err != nil {
			return nil, err
		}
	}
	if len(packs) > 0 {
		if err := f.unpackAll(found, root.Key("Packs")); err != nil {
			return nil, err
		}
		root = f.rewrite(trailers, nil)
	}
	if f.Catalog = latest(root, "Root"); f.Catalog.Key("Pages").IsNull() {
		f.Catalog = root.Key("Catalog")
	}
	if f.Catalog.Key("Pages").IsNull() {
		return nil, ErrDamaged
	}
	return f, nil
}

// define lets a later definition replace an earlier one, as an incremental save does.
func (f *File) define(objects ...object) {
	for _, o := range objects {
		if o.number > 0 && o.number <= f.maxNumber && o.generation >= 0 && o.generation < 1<<16 && o.body != nil {
			f.objects[o.number] = o
		}
	}
}

// unpackAll defines every object again in the file's order, with the content of object streams in place.
func (f *File) unpackAll(found []object, packs pdf.Value) error {
	next := 0
	for _, o := range found {
		if f.define(o); o.role != "ObjStm" {
			continue
		}
		header := packs.Index(next)
		next++
		data, err := f.decode(o, header)
		if errors.Is(err, ErrTooLarge) {
			return err
		}
		inner, err := unpack(data, int(header.Key("N").Int64()), int(header.Key("First").Int64()))
		if err != nil {
			return err
		}
		f.define(inner...)
	}
	return nil
}

func latest(root pdf.Value, key string) pdf.Value {
	trailers := root.Key("Trailers")
	for i := trailers.Len() - 1; i >= 0; i-- {
		if v := trailers.Index(i).Key(key); !v.IsNull() {
			return v
		}
	}
	return pdf.Value{}
}

// rewrite writes the plain file and returns its trailer, which lists the given dictionaries.
func (f *File) rewrite(trailers [][]byte, packs []object) pdf.Value {
	var body, table, entries bytes.Buffer
	body.WriteString(header)
	for _, number := range slices.Sorted(maps.Keys(f.objects)) {
		o := f.objects[number]
		fmt.Fprintf(&table, "%d 1\n%d %d n\n", number, body.Len(), o.generation)
		fmt.Fprintf(&body, "%d %d obj\n", number, o.generation)
		if open, isDictionary := bytes.CutSuffix(o.body, []byte(">>")); isDictionary {
			fmt.Fprintf(&body, "%s\n/%s %d>>", open, idKey, number)
		} else {
			body.Write(o.body)
		}
		body.WriteString("\nendobj\n")
		if o.role == "Catalog" {
			fmt.Fprintf(&entries, "/Catalog %d %d R", number, o.generation)
		}
	}
	fmt.Fprintf(&entries, "/Size %d/Trailers[%s]/Packs[", f.maxNumber+1, bytes.Join(trailers, []byte("\n")))
	for _, pack := range packs {
		fmt.Fprintf(&entries, "%s\n", pack.body)
	}
	return finish(&body, table.Bytes(), append(entries.Bytes(), ']'))
}

// header is padded because the library looks at the last hundred bytes of any file.
var header = "%PDF-1.7\n" + string(bytes.Repeat([]byte("\n"), 100))

func finish(body *bytes.Buffer, table, trailer []byte) pdf.Value {
	fmt.Fprintf(body, "xref\n%strailer\n<<%s>>\nstartxref\n%d\n%%%%EOF\n", table, trailer, body.Len())
	reader, err := pdf.NewReader(bytes.NewReader(body.Bytes()), int64(body.Len()))
	if err != nil {
		return pdf.Value{}
	}
	return reader.Trailer()
}

// Parse returns the value that a piece of PDF text stands for.
func Parse(text []byte) pdf.Value {
	return finish(bytes.NewBufferString(header), nil, append([]byte("/Size 0/Value "), text...)).Key("Value")
}

// Stream returns a stream's content. With an error, it returns what could be decoded.
func (f *File) Stream(v pdf.Value) ([]byte, error) {
	o := f.objects[ID(v)]
	if o.stream == nil {
		return nil, ErrDamaged
	}
	return f.decode(o, v)
}

// Spend counts bytes against the limit on what a file may unpack to.
func (f *File) Spend(size int) error {
	if f.unpacked += size; f.unpacked > refuse.MaxUnpacked {
		return ErrTooLarge
	}
	return nil
}

// Items returns an array's items, a lone value as the only item, and nothing for null.
func Items(v pdf.Value) []pdf.Value {
	if v.Kind() != pdf.Array && !v.IsNull() {
		return []pdf.Value{v}
	}
	items := make([]pdf.Value, v.Len())
	for i := range items {
		items[i] = v.Index(i)
	}
	return items
}
