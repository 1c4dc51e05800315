package network

import (
	"encoding/binary"
	"math"
)

// Weights are stored as little-endian 16-bit multiples of 1/storedScale: the output's row, then each feature's.
const (
	storedScale    = 4096
	storedRowBytes = 2 * Width
)

// Encode returns the weights as they are stored.
func (n *Network) Encode() []byte {
	data := n.output.encode(make([]byte, 0, EncodedSize(len(n.rows))))
	for i := range n.rows {
		data = n.rows[i].encode(data)
	}
	return data
}

// EncodedSize is the length of what Encode returns for a number of features.
func EncodedSize(features int) int { return storedRowBytes * (1 + features) }

// Decode reads what Encode returned. The caller has checked its length.
func Decode(data []byte) *Network {
	n := &Network{rows: make([]Row, len(data)/storedRowBytes-1)}
	n.output.decode(data)
	for i := range n.rows {
		n.rows[i].decode(data[storedRowBytes*(1+i):])
	}
	return n
}

func (r *Row) encode(data []byte) []byte {
	for _, weight := range r {
		stored := min(max(math.Round(float64(weight)*storedScale), math.MinInt16), math.MaxInt16)
		data = binary.LittleEndian.AppendUint16(data, uint16(int16(stored)))
	}
	return data
}

func (r *Row) decode(data []byte) {
	for unit := range r {
		r[unit] = float32(int16(binary.LittleEndian.Uint16(data[2*unit:]))) / storedScale
	}
}
