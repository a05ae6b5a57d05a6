package session

import (
	"encoding/binary"

	"bridge/domain"
)

// decoder reads the binary fields that [encoder] writes. It never fails: a field past the end of the input decodes as
// zero, which is how a payload from an earlier release gets its newer fields.
type decoder struct {
	remaining []byte
}

// readBytes consumes count bytes, or fewer at the end of the input.
func (d *decoder) readBytes(count int) []byte {
	field := d.remaining[:min(count, len(d.remaining))]
	d.remaining = d.remaining[len(field):]
	return field
}

// readInt reads a big-endian integer of width bytes.
func (d *decoder) readInt[T integer](width int) T {
	var value uint64
	for _, b := range d.readBytes(width) {
		value = value<<8 | uint64(b)
	}
	return T(value)
}

func (d *decoder) readVarint[T integer]() T {
	value, width := binary.Uvarint(d.remaining)
	d.readBytes(max(width, 0))
	return T(value)
}

func (d *decoder) readBool() bool { return d.readInt[uint8](1) != 0 }

// readCode reads a code's text. It returns the zero Code for zero bytes or malformed text.
func (d *decoder) readCode() domain.Code {
	text := d.readBytes(domain.CodeSize)
	if len(text) == 0 || text[0] == 0 {
		return 0
	}
	code, err := domain.ParseCode(string(text))
	if err != nil {
		return 0
	}
	return code
}

// readList reads a one-byte length, and then calls readEntry for each entry. It returns nil for an empty list.
func (d *decoder) readList[Entry any](readEntry func() Entry) []Entry {
	count := d.readInt[uint8](1)
	if count == 0 {
		return nil
	}
	entries := make([]Entry, count)
	for i := range entries {
		entries[i] = readEntry()
	}
	return entries
}
