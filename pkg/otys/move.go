package otys

// Move is one decision. Its number depends on nothing but its text and the edition.
// [Edition.ParseMove] and [Edition.FormatMove] convert between the two.
//
// The high byte is the verb, and for [Fulfil] the card is added to it. The low byte holds the other words.
type Move uint16

// Verb is the first word of a move.
type Verb uint8

// The verbs, each with the methods of [Move] that apply to it.
const (
	Propel      Verb = iota + 1 // Diver, Position
	PlayKey                     // Level
	PlayX                       // Level
	PlayNeutral                 // Level
	Skip
	Accept
	Take    // Kind
	Sell    // Kind
	Buy     // Kind
	Improve // Technician
	Draw
	Copy    // Seat
	Explore // Space
	Claim   // Space
	Upgrade // Diver
	Recall  // Key
	Haul    // Kind, Level
	Keep    // Card
	Surface
	Stay
	Fulfil // Card, Level, and Edition.Payment
)

var verbNames = []string{
	"", "propel", "key", "x", "neutral", "skip", "accept", "take", "sell", "buy", "improve", "draw",
	"copy", "explore", "claim", "upgrade", "recall", "haul", "keep", "surface", "stay", "fulfil",
}

func (v Verb) String() string { return verbNames[v] }

// Technician is the Mechanic or the Hacker.
type Technician uint8

// The technicians of rule 1.6.
const (
	Mechanic Technician = iota
	Hacker
)

var technicianNames = []string{"mechanic", "hacker"}

func (t Technician) String() string { return technicianNames[t] }

// The low byte has the first word in its low three bits, and a second word above them.
// For fulfil these are the level and the index of the payment; for keep, the card fills both.
const firstWordValues = 8

func moveOf(v Verb) Move { return Move(v) << 8 }

func (m Move) with(first, second int) Move { return m + Move(first+second*firstWordValues) }

func fulfilMove(card Card, level Level, payment int) Move {
	return moveOf(Fulfil+Verb(card)).with(int(level), payment)
}

func (m Move) first() uint8  { return uint8(m) % firstWordValues }
func (m Move) second() uint8 { return uint8(m) / firstWordValues }

// Verb is the move's first word.
func (m Move) Verb() Verb { return min(Verb(m>>8), Fulfil) }

// EndsTurn reports whether the move ends its player's part in a turn: their own (rule 3.7), or another's (rule 7.2).
func (m Move) EndsTurn() bool { return m.Verb() == Surface || m.Verb() == Stay }

// Diver is the diver that is propelled or upgraded.
func (m Move) Diver() Diver { return Diver(m.first()) }

// Position is where a diver is propelled to.
func (m Move) Position() int { return int(m.second()) }

// Level is the level that a key opens, that a resource is hauled from, or that pays for a contract.
func (m Move) Level() Level {
	if m.Verb() == Haul {
		return Level(m.second())
	}
	return Level(m.first())
}

// Kind is the resource that is taken, sold, bought or hauled.
func (m Move) Kind() Kind { return Kind(m % Kinds) }

// Technician is the one that is improved.
func (m Move) Technician() Technician { return Technician(m.first()) }

// Seat is the seat that is copied.
func (m Move) Seat() Seat { return Seat(m.first()) }

// Space is the colony space, 1 or 2, that is explored or claimed.
func (m Move) Space() int { return int(m.first()) }

// Key is the key that is recalled.
func (m Move) Key() Key { return Key(m.first()) }

// Card is the contract that is kept or fulfilled.
func (m Move) Card() Card {
	if m.Verb() == Keep {
		return Card(m)
	}
	return Card(m>>8) - Card(Fulfil)
}

// Payment is the resources that a fulfil move spends.
func (e *Edition) Payment(m Move) Stock { return e.payments[m.Card()][m.second()] }
