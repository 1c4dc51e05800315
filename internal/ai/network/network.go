// Package network is a small neural network over sparse binary features: a row of weights for each feature,
// one hidden layer of rectified units, and one score.
//
// Every product is rounded before it is added, and sums have one order, so that all processors agree to the bit.
package network

import (
	"math/rand/v2"
)

// Width is the number of hidden units. The assembly handles them in blocks of 64.
const Width = 64

// Row has one value for each hidden unit.
type Row [Width]float32

// Feature is the index of a row.
type Feature = uint16

// Network maps a set of features to a score.
type Network struct {
	rows   []Row
	output Row
}

// New returns an untrained network for a number of features.
func New(features int, rng *rand.Rand) *Network {
	const rowSpread, outputSize = 0.06, 0.1
	n := &Network{rows: make([]Row, features)}
	for i := range n.rows {
		for unit := range Width {
			n.rows[i][unit] = (rng.Float32() - 0.5) * rowSpread
		}
	}
	for unit := range Width {
		n.output[unit] = outputSize * float32(1-unit%2*2)
	}
	return n
}

// Score runs the network. The features must be among those that it was made for, which is not checked.
// It leaves the hidden units' values in hidden, for Learn.
func (n *Network) Score(features []Feature, hidden *Row) float32 {
	return forward(n.rows, features, &n.output, hidden)
}

// Learn takes one step of gradient ascent on the score that Score has just computed for these features.
func (n *Network) Learn(features []Feature, hidden *Row, step float32) {
	// The output weights take part in every sample, and so need smaller steps than the rows.
	const outputShare = 0.05
	var change Row
	for unit, value := range hidden {
		// No branch: half of the units are off, at random.
		change[unit] = float32(step*n.output[unit]) * min(value*1e20, 1)
		n.output[unit] += float32(step * outputShare * value)
	}
	addToRows(n.rows, features, &change)
}

// Clone returns an independent copy.
func (n *Network) Clone() *Network {
	return &Network{rows: append([]Row(nil), n.rows...), output: n.output}
}

// Approach moves every weight a share of the way to another network's, which keeps a running average.
func (n *Network) Approach(other *Network, share float32) {
	for i := range n.rows {
		n.rows[i].approach(&other.rows[i], share)
	}
	n.output.approach(&other.output, share)
}

func (r *Row) approach(other *Row, share float32) {
	for unit := range r {
		r[unit] += float32(share * (other[unit] - r[unit]))
	}
}
