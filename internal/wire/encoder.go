package wire

import (
	"slices"

	"google.golang.org/protobuf/encoding/protowire"
)

// encoder appends fields in protobuf's binary form.
type encoder []byte

func (e *encoder) tag(field protowire.Number, kind protowire.Type) {
	*e = protowire.AppendTag(*e, field, kind)
}

// number leaves out a zero, as proto3 does.
func (e *encoder) number(field protowire.Number, value int) {
	if value != 0 {
		e.tag(field, protowire.VarintType)
		*e = protowire.AppendVarint(*e, uint64(value))
	}
}

func (e *encoder) flag(field protowire.Number, set bool) {
	e.number(field, int(protowire.EncodeBool(set)))
}

func (e *encoder) text(field protowire.Number, value string) {
	e.tag(field, protowire.BytesType)
	*e = protowire.AppendString(*e, value)
}

// open starts a message, and returns the place that close needs.
func (e *encoder) open(field protowire.Number) int {
	e.tag(field, protowire.BytesType)
	*e = append(*e, 0) // Most lengths take one byte.
	return len(*e)
}

func (e *encoder) close(start int) {
	var room [8]byte
	length := protowire.AppendVarint(room[:0], uint64(len(*e)-start))
	(*e)[start-1] = length[0]
	*e = slices.Insert(*e, start, length[1:]...)
}
