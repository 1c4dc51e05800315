package otys

import (
	"iter"
	"math/bits"
	"slices"
)

// The sizes that no edition changes.
const (
	MinPlayers = 2
	MaxPlayers = 4
	Levels     = 5
	Kinds      = 4
	Divers     = 8
	Sponsors   = 5

	surfacePositions = Divers - Levels
	colonySpaces     = 2
)

// Seat is a player's place at the table, from 1.
type Seat uint8

// Spectator is the seat of someone who does not play.
const Spectator Seat = 0

// Level is a depth, 1 to 5.
type Level uint8

// Kind is a kind of resource.
type Kind uint8

// The kinds, in the order of rule 1.1.
const (
	Metal Kind = iota
	Plant
	Fuel
	Tech
)

var kindNames = []string{"metal", "plant", "fuel", "tech"}

func (k Kind) String() string { return kindNames[k] }

// ParseKind finds the kind with this word in a move.
func ParseKind(word string) (Kind, bool) { return indexOf[Kind](kindNames, word) }

// Diver is one of a player's eight divers.
type Diver uint8

// The divers of rule 1.2. An expert has the number of its kind.
const (
	MetalExpert Diver = iota
	PlantExpert
	FuelExpert
	TechExpert
	Trader
	Spy
	Engineer
	Explorer
)

var diverNames = []string{"metal", "plant", "fuel", "tech", "trader", "spy", "engineer", "explorer"}

func (d Diver) String() string { return diverNames[d] }

// ParseDiver finds the diver with this word in a move.
func ParseDiver(word string) (Diver, bool) { return indexOf[Diver](diverNames, word) }

// DiverSet has bit d set for each diver d in it.
type DiverSet uint8

// Has reports whether the diver is in the set.
func (s DiverSet) Has(d Diver) bool { return s>>d&1 != 0 }

// Key is a key. Keys 1 to 5 are the own keys of those levels, and 0 is no key.
type Key uint8

// The keys that open any level.
const (
	XKey Key = Levels + 1 + iota
	NeutralKey
)

var keyNames = []string{"", "1", "2", "3", "4", "5", "x", "neutral"}

func (k Key) String() string { return keyNames[k] }

// ParseKey finds the key with this word. The empty word is no key.
func ParseKey(word string) (Key, bool) { return indexOf[Key](keyNames, word) }

// KeySet has bit k set for each own key k in it.
type KeySet uint8

const (
	levelKeys KeySet = 1<<XKey - 2
	ownKeys          = levelKeys | 1<<XKey
)

// Has reports whether the key is in the set.
func (s KeySet) Has(k Key) bool { return s>>k&1 != 0 }

// Sponsor is one side of a sponsor tile.
type Sponsor uint8

var sponsorNames = []string{"1", "1a", "2", "2a", "3", "3a", "4", "4a", "5", "5a"}

// SponsorOf returns a side of the sponsor with this number, 1 to 5.
func SponsorOf(number int, advanced bool) Sponsor {
	side := Sponsor(2 * (number - 1))
	if advanced {
		side++
	}
	return side
}

// Number is the tile's number, 1 to 5.
func (s Sponsor) Number() int { return int(s/2) + 1 }

// Advanced reports whether this is the tile's advanced side.
func (s Sponsor) Advanced() bool { return s%2 == 1 }

func (s Sponsor) String() string { return sponsorNames[s] }

// Card is a contract: its index in the edition's Contracts.
type Card uint8

// CardSet has bit c set for each card c in it.
type CardSet uint64

// Has reports whether the card is in the set.
func (s CardSet) Has(c Card) bool { return s>>c&1 != 0 }

// Len is the number of cards in the set.
func (s CardSet) Len() int { return bits.OnesCount64(uint64(s)) }

// All yields the cards in the edition's order.
func (s CardSet) All() iter.Seq[Card] {
	return func(yield func(Card) bool) {
		for rest := s; rest != 0 && yield(rest.first()); {
			rest &= rest - 1
		}
	}
}

func (s CardSet) first() Card { return Card(bits.TrailingZeros64(uint64(s))) }

func cardSetOf(cards []Card) (set CardSet) {
	for _, card := range cards {
		set |= 1 << card
	}
	return set
}

// Token is a reward token: one more than its index in the edition's Rewards.
type Token uint8

// NoToken marks an empty reward space.
const NoToken Token = 0

// TokenSet is a set of reward tokens.
type TokenSet uint64

// Has reports whether the token is in the set.
func (s TokenSet) Has(t Token) bool { return s>>(t-1)&1 != 0 }

// With returns the set with the token added.
func (s TokenSet) With(t Token) TokenSet { return s | 1<<(t-1) }

// All yields the tokens in the edition's order.
func (s TokenSet) All() iter.Seq[Token] {
	return func(yield func(Token) bool) {
		for rest := s; rest != 0 && yield(Token(bits.TrailingZeros64(uint64(rest))+1)); {
			rest &= rest - 1
		}
	}
}

func indexOf[T ~uint8](names []string, word string) (T, bool) {
	i := slices.Index(names, word)
	return T(max(i, 0)), i >= 0
}
