// Package wire is the byte format of a language pack: variable-length numbers and strings.
package wire

import "encoding/binary"

// Writer collects a pack.
type Writer struct{ Data []byte }

// Number writes a number that is not negative.
func (w *Writer) Number(n int) { w.Data = binary.AppendUvarint(w.Data, uint64(n)) }

// Bytes writes a length and then the bytes.
func (w *Writer) Bytes(data []byte) {
	w.Number(len(data))
	w.Data = append(w.Data, data...)
}

// Text writes a string.
func (w *Writer) Text(text string) { w.Bytes([]byte(text)) }

// List writes a length and then each item.
func List[T any](w *Writer, items []T, write func(T)) {
	w.Number(len(items))
	for _, item := range items {
		write(item)
	}
}

// Reader reads what a Writer wrote. A pack's checksum is verified first, so it trusts its input.
type Reader struct{ Data []byte }

// Number reads a number.
func (r *Reader) Number() int {
	n, size := binary.Uvarint(r.Data)
	r.Data = r.Data[size:]
	return int(n)
}

// Bytes reads a run of bytes, without copying it.
func (r *Reader) Bytes() []byte {
	size := r.Number()
	data := r.Data[:size]
	r.Data = r.Data[size:]
	return data
}

// Text reads a string.
func (r *Reader) Text() string { return string(r.Bytes()) }

// ReadList reads a list.
func ReadList[T any](r *Reader, read func() T) []T {
	items := make([]T, r.Number())
	for i := range items {
		items[i] = read()
	}
	return items
}
