package session

import (
	"encoding/binary"

	"bridge/domain"
)

// initialCapacity is large enough, in bytes, for a cookie with full lists, so encoding one allocates only once.
const initialCapacity = 512

type integer interface {
	~uint8 | ~uint32 | ~int32 | ~uint64
}

// encoder appends binary fields to a buffer. Each write method has a matching read method on [decoder].
type encoder struct {
	buffer []byte
}

func newEncoder() *encoder { return &encoder{buffer: make([]byte, 0, initialCapacity)} }

// writeInt writes the low width bytes of value, big-endian.
func (e *encoder) writeInt[T integer](value T, width int) {
	end := len(e.buffer) + width
	e.buffer = binary.BigEndian.AppendUint64(e.buffer, uint64(value)<<(64-8*width))[:end]
}

// writeVarint writes value as an unsigned varint. Use it only for values that are constant during a game, since the
// cookie's length must not change until the game ends.
func (e *encoder) writeVarint[T integer](value T) {
	e.buffer = binary.AppendUvarint(e.buffer, uint64(value))
}

func (e *encoder) writeBool(value bool) {
	var encoded byte
	if value {
		encoded = 1
	}
	e.buffer = append(e.buffer, encoded)
}

// writeCode writes code as text, or domain.CodeSize zero bytes for the zero Code.
func (e *encoder) writeCode(code domain.Code) {
	var text [domain.CodeSize]byte
	if code != 0 {
		copy(text[:], code.String())
	}
	e.buffer = append(e.buffer, text[:]...)
}

func (e *encoder) writeZeros(count int) { e.buffer = append(e.buffer, make([]byte, count)...) }

// writeList writes a one-byte length, and then calls writeEntry for each entry.
func (e *encoder) writeList[Entry any](entries []Entry, writeEntry func(Entry)) {
	count := uint8(len(entries))
	e.writeInt(count, 1)
	for _, entry := range entries[:count] {
		writeEntry(entry)
	}
}
