package turn

import (
	"slices"

	"github.com/otys-online/otys/pkg/otys"
)

// Opening is how a turn begins: the diver that works, its level, and whether an X key opens that.
type Opening struct {
	Diver otys.Diver
	Level otys.Level
	XKey  bool
}

// OpeningOf is the opening that a key makes on a board.
func OpeningOf(b *otys.Board, key otys.Move) Opening {
	return Opening{b.Column.OnLevel(key.Level()), key.Level(), key.Verb() != otys.PlayKey}
}

// Openings is a set of them. Each diver has a bit for each level in the low byte, and for an X key in the high byte.
type Openings [otys.Divers]uint16

var allOpenings = Openings(slices.Repeat([]uint16{1<<16 - 1}, otys.Divers))

func (o Opening) bit() uint16 {
	if o.XKey {
		return 1 << 8 << o.Level
	}
	return 1 << o.Level
}

// Add puts an opening in the set.
func (s *Openings) Add(o Opening) { s[o.Diver] |= o.bit() }

// Has reports whether an opening is in the set.
func (s *Openings) Has(o Opening) bool { return s[o.Diver]&o.bit() != 0 }

// levels has bit n set if the diver has an opening on level n.
func (s *Openings) levels(diver otys.Diver) uint8 { return uint8(s[diver] | s[diver]>>8) }

// Scout is a judge that can tell at a glance which openings are worth trying.
type Scout interface {
	// Likeliest follows Begin, at a turn's start. It returns about count openings, of which one needs no propel.
	Likeliest(start *otys.State, count int) Openings
}
