package learned

import (
	"encoding/binary"

	"github.com/otys-online/otys/internal/ai/feature"
	"github.com/otys-online/otys/internal/ai/prospect"
	"github.com/otys-online/otys/pkg/otys"
)

const rivalCacheBits = 7

// rivalCache remembers the other seats' strength while one turn is searched. Few ways to play a turn
// change anything that those seats' features look at.
type rivalCache struct {
	// generation goes into every key, so that changing it empties the cache.
	generation uint64
	entries    [1 << rivalCacheBits]struct {
		key      uint64
		strength float32
	}
	// surveyed is the public contracts for which the other seats' surveys hold.
	surveyed otys.CardSet
}

func (c *rivalCache) clear() { c.generation++ }

// find returns the place of the rivals' strength after a seat's turn, and whether it is filled already.
func (c *rivalCache) find(s *otys.State, seat otys.Seat, threats prospect.Nearness) (*float32, bool) {
	colony := &s.Colony
	key := feature.Mix(c.generation, uint64(threats))
	key = feature.Mix(key, uint64(binary.LittleEndian.Uint32(colony.Store[:]))<<32|uint64(s.Board(seat).Prestige)<<8|uint64(colony.Sponsors[0]))
	var pieces uint64
	for _, card := range colony.Contracts {
		pieces = pieces<<8 | uint64(card)
	}
	key = feature.Mix(key, pieces)
	pieces = 0
	for _, tokens := range colony.Rewards {
		pieces = (pieces*67+uint64(tokens[0]))*67 + uint64(tokens[1])
	}
	key = feature.Mix(key, pieces)
	if s.DesignerVariant { // Only then can a turn change another seat's board.
		for i := range s.Players {
			if b := &s.Boards[i]; otys.Seat(i+1) != seat {
				key = feature.Mix(key, uint64(b.Column)<<8|uint64(b.Credits))
			}
		}
	}

	entry := &c.entries[key>>(64-rivalCacheBits)]
	found := entry.key == key
	entry.key = key
	return &entry.strength, found
}
