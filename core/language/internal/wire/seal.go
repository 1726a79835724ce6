package wire

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
)

// magic changes with the format and with the models' features, which a pack is useless without.
const magic = "boardwise language pack 1\n"

// Seal returns the finished pack.
func (w *Writer) Seal() []byte {
	return append(binary.LittleEndian.AppendUint32([]byte(magic), crc32.ChecksumIEEE(w.Data)), w.Data...)
}

// Open returns nil unless the data is a whole pack of this format.
func Open(data []byte) *Reader {
	data, ok := bytes.CutPrefix(data, []byte(magic))
	if !ok || len(data) < crc32.Size || binary.LittleEndian.Uint32(data) != crc32.ChecksumIEEE(data[crc32.Size:]) {
		return nil
	}
	return &Reader{data[crc32.Size:]}
}
