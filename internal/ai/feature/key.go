// Package feature has what the learned evaluations share: the numbering of features, and those of a seat's standing.
//
// A feature is one combination of a few small numbers, and a group has one feature for each combination.
// None names a card or a tile, so that all carry over to other editions. Any change here needs new weights.
package feature

import "github.com/otys-online/otys/internal/ai/network"

// Flags is the range of a flag.
const Flags = 2

// Key numbers a combination of values.
type Key int

// Of starts a key with a value that is limited to size-1.
func Of(value, size int) Key { return Key(min(value, size-1)) }

// And adds a value that is limited to size-1.
func (k Key) And(value, size int) Key { return k*Key(size) + Of(value, size) }

// With adds a value that is known to be below size.
func (k Key) With(value, size int) Key { return k*Key(size) + Key(value) }

// AndIf adds a flag.
func (k Key) AndIf(flag bool) Key { return k*Flags + Key(Count(flag)) }

// In is the combination's feature in a group.
func (k Key) In(group int) network.Feature { return network.Feature(group + int(k)) }

// Count is 1 for true.
func Count(flag bool) int {
	if flag {
		return 1
	}
	return 0
}

// Mix adds a value to a hash, for the caches of the evaluations.
func Mix(hash, value uint64) uint64 {
	const golden = 0x9e3779b97f4a7c15
	hash = (hash*golden ^ value) * golden
	return hash ^ hash>>29
}
