package otys

// agenda is the effects that wait, as a stack of cursors with the top one in the low 16 bits.
// A diver can start a copied diver, and that a reward, which starts nothing: so it holds three at most.
type agenda uint64

// cursor points at the next effect of a tile. From the low end it holds the effect's index,
// the tile, and for a copied diver its owner.
type cursor uint16

const (
	cursorBits  = 16
	effectSlots = tileCount * slotsPerTile
	maxCursors  = 3
	maxPending  = maxCursors * maxEffects
)

func cursorAt(t tile, owner Seat) cursor { return cursor(t)*slotsPerTile + cursor(owner)*effectSlots }

func (c cursor) index() int  { return int(c % slotsPerTile) }
func (c cursor) tile() tile  { return tile(c % effectSlots / slotsPerTile) }
func (c cursor) owner() Seat { return Seat(c / effectSlots) }

func (a agenda) top() cursor { return cursor(a) }

// pushed puts a tile's effects before those that already wait (rule 4.3).
func (a agenda) pushed(c cursor) agenda { return a<<cursorBits | agenda(c) }

// after drops the top effect, which the caller has looked up.
func (a agenda) after(top *effect) agenda {
	// The cursor moves on, and is shifted out if its tile has no more.
	return (a + 1) >> (onlyIf(top.last, cursorBits) % 64)
}

func (t *tiles) effectAt(c cursor) *effect { return &t.effects[c%effectSlots] }

func (t *tiles) sourceAt(c cursor) Source {
	source := t.faces[c.tile()].source
	source.Seat = c.owner()
	return source
}

// PendingEffect is an effect that has not been resolved yet.
type PendingEffect struct {
	// Effect is the effect as it acts: a copied spy action reads "draw".
	Effect Effect
	// Source is the tile that it is on, and Index its place in that tile's list, from 0.
	Source Source
	Index  int
}

// AppendPending appends the effects that wait, next first. At [StepEffect] the first is the one to decide.
// The active diver's are among them only once its run has begun.
func (p *Position) AppendPending(dst []PendingEffect) []PendingEffect {
	e := p.Edition
	for a := p.Turn.agenda; a != 0; a = a.after(e.effectAt(a.top())) {
		c := a.top()
		dst = append(dst, PendingEffect{Effect: e.faces[c.tile()].effects[c.index()], Source: e.sourceAt(c), Index: c.index()})
	}
	return dst
}

// cursorFor is the reverse of AppendPending for one effect.
func (t *tiles) cursorFor(pending PendingEffect) (cursor, bool) {
	source := pending.Source
	source.Seat = 0
	for number, face := range t.faces {
		if face.source == source && pending.Index >= 0 && pending.Index < len(face.effects) && pending.Source.Seat <= MaxPlayers {
			return cursorAt(tile(number), pending.Source.Seat) + cursor(pending.Index), true
		}
	}
	return 0, false
}
