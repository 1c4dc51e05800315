// Package memo remembers recent results of a pure function, so that those who need the same one share it.
package memo

import (
	"hash/maphash"
	"sync/atomic"
)

// Table holds one result for each of a fixed number of slots; a new key evicts whatever had its slot.
// Unlike an LRU cache it takes no lock, so a look-up is cheap enough to save a microsecond's work.
type Table[K comparable, V any] struct {
	seed  maphash.Seed
	slots []atomic.Pointer[entry[K, V]]
}

type entry[K comparable, V any] struct {
	key   K
	value V
}

// New returns an empty table.
func New[K comparable, V any](slots int) *Table[K, V] {
	return &Table[K, V]{seed: maphash.MakeSeed(), slots: make([]atomic.Pointer[entry[K, V]], slots)}
}

// Get returns the key's value, which nobody may change. It calls compute if the table does not have it.
func (t *Table[K, V]) Get(key K, compute func() V) V {
	slot := &t.slots[maphash.Comparable(t.seed, key)%uint64(len(t.slots))]
	known := slot.Load()
	if known == nil || known.key != key {
		known = &entry[K, V]{key, compute()}
		slot.Store(known)
	}
	return known.value
}
