package network

import (
	"encoding/binary"
	"math"
)

// The shape of a pooled network.
const (
	// Parts is how many like parts an input has. Each has PartFeatures of its own, and SharedFeatures with the others.
	Parts          = 5
	PartFeatures   = 19
	SharedFeatures = 5

	// poolRows is the second layer's input: the sum of the parts' units, their maximum, and the units of the whole.
	poolRows = 3
	// upperUnits is the width of the second layer.
	upperUnits = 32
	poolPairs  = poolRows * Width / 2
)

// Weights are whole multiples of one over these.
const (
	rowScale    = 1 << rowBits
	rowBits     = 10
	upperScale  = 2048
	outputScale = 1024
)

// Input is what a pooled network scores.
type Input struct {
	Parts  [Parts][PartFeatures]Feature
	Shared [SharedFeatures]Feature
	Whole  List
}

// List is a bounded list of features.
type List struct {
	count    uint16
	features [40]Feature
}

// All returns the features.
func (l *List) All() []Feature { return l.features[:l.count] }

// Add appends a feature.
func (l *List) Add(feature Feature) {
	l.features[l.count] = feature
	l.count++
}

// Clear empties the list.
func (l *List) Clear() { l.count = 0 }

// Pooled is a network of two layers. The first is applied to each part and to the whole, and the second sees all
// of those together. It counts in integers, which is twice as fast. A [Student] makes one.
type Pooled struct {
	// upper has each unit's weights for two neighbouring inputs side by side, as the assembly multiplies them.
	upper        [poolPairs][upperUnits][2]int16
	bias, output [upperUnits]int32
	rows         [][Width]int16
}

// Score runs the network. The features must be among those that it was made for, which is not checked.
func (n *Pooled) Score(in *Input) float32 {
	return float32(scorePooled(n, in)) / (upperScale * outputScale)
}

// PooledSize is the length of what Encode returns for a number of features.
func PooledSize(features int) int {
	return binary.Size(Pooled{}.upper) + 2*binary.Size(Pooled{}.bias) + features*storedRowBytes
}

func (n *Pooled) stored() []any { return []any{&n.upper, &n.bias, &n.output, n.rows} }

// Encode returns the weights as they are stored.
func (n *Pooled) Encode() (data []byte) {
	for _, weights := range n.stored() {
		data, _ = binary.Append(data, binary.LittleEndian, weights) // It fails only for other types.
	}
	return data
}

// DecodePooled reads what Encode returned. The caller has checked its length.
func DecodePooled(data []byte) *Pooled {
	n := &Pooled{rows: make([][Width]int16, (len(data)-PooledSize(0))/storedRowBytes)}
	for _, weights := range n.stored() {
		read, _ := binary.Decode(data, binary.LittleEndian, weights) // It fails only for too few bytes.
		data = data[read:]
	}
	return n
}

func scorePooledPortable(n *Pooled, in *Input) (score int32) {
	var shared [Width]int16
	var pool [poolRows][Width]int16
	n.addRows(&shared, in.Shared[:])
	for i := range in.Parts {
		part := shared
		n.addRows(&part, in.Parts[i][:])
		for unit, value := range part {
			pool[0][unit] = int16(min(int32(pool[0][unit])+max(int32(value), 0), math.MaxInt16))
			pool[1][unit] = max(pool[1][unit], value)
		}
	}
	n.addRows(&pool[2], in.Whole.All())

	upper := n.bias
	for pair := range n.upper {
		inputs := pool[2*pair/Width][2*pair%Width:]
		first, second := max(int32(inputs[0]), 0), max(int32(inputs[1]), 0)
		if first|second == 0 {
			continue
		}
		for unit := range upper {
			weights := &n.upper[pair][unit]
			upper[unit] += first*int32(weights[0]) + second*int32(weights[1])
		}
	}
	for unit, value := range upper {
		score += max(value, 0) >> rowBits * n.output[unit]
	}
	return score
}

func (n *Pooled) addRows(sum *[Width]int16, features []Feature) {
	const lanes = 8
	for first := 0; first < Width; first += lanes {
		// Named sums stay in registers, where an array would not.
		s := (*[lanes]int16)(sum[first:])
		a, b, c, d, e, f, g, h := s[0], s[1], s[2], s[3], s[4], s[5], s[6], s[7]
		for _, feature := range features {
			row := (*[lanes]int16)(n.rows[feature][first:])
			a, b, c, d = a+row[0], b+row[1], c+row[2], d+row[3]
			e, f, g, h = e+row[4], f+row[5], g+row[6], h+row[7]
		}
		*s = [lanes]int16{a, b, c, d, e, f, g, h}
	}
}
