package otys

import "math/bits"

// Position is the part of a game that everybody sees. Its fields are for reading:
// only moves change them, except in the draft given to [NewView].
type Position struct {
	Edition *Edition
	Turn    Turn
	Players uint8
	// Round is the round being played, from 1. It stays at the last one when the game is over.
	Round           uint8
	DesignerVariant bool
	// Boards holds seat n's board at n-1.
	Boards [MaxPlayers]Board
	Colony Colony
}

// Board is what one player has. Its arrays hold level n at n-1.
type Board struct {
	Prestige    int32
	Credits     uint8
	Batteries   uint8
	NeutralKeys uint8
	// HandCount is how many contracts the player holds.
	HandCount uint8
	Column    Column
	Stocks    [Levels]Stock
	Upgraded  DiverSet
	// SpentKeys is the own keys on the Hacker track, and SpentNeutralKeys counts the neutral ones there.
	SpentKeys        KeySet
	SpentNeutralKeys uint8
	// Mechanic and Hacker count the spaces advanced: they index the edition's tracks.
	Mechanic uint8
	Hacker   uint8
	// Rewards holds each level's tokens, oldest first, and then [NoToken].
	Rewards [Levels][MaxRewardSpaces]Token
}

// Colony is what the players share. Its arrays hold level n at n-1.
type Colony struct {
	// Removed is the tokens that have left the game (rule 4.7).
	Removed  TokenSet
	Sponsors [Levels]Sponsor
	Rewards  [Levels][colonySpaces]Token
	// Store counts the resources in each kind's row.
	Store [Kinds]uint8
	// Contracts holds the public contracts in its first Edition.PublicContracts places.
	Contracts    [MaxPublicContracts]Card
	DeckCount    uint8
	BagCount     uint8
	DiscardCount uint8
	// Discards holds the discard pile, oldest first, in its first DiscardCount places.
	Discards [MaxContracts]Card
}

// Turn is how far the current turn has come.
type Turn struct {
	agenda agenda
	// Seat is the seat whose turn it is, or 0 when the game is over. [Position.SeatToMove] may differ.
	Seat Seat
	Step Step
	// Level is the active level, or 0 before a key is played.
	Level Level
	// Key is the key in play, until it goes on the Hacker track.
	Key Key
	// DiverRunsLeft counts the runs of step 3.5 that have not begun.
	DiverRunsLeft uint8
	// DrawnCount is how many contracts the player is choosing from at [StepKeep].
	DrawnCount uint8
	// Followers holds the copied seats that have yet to follow (rule 7.2), in order, and then 0.
	Followers [2]Seat
}

// Step is a kind of decision.
type Step uint8

// The steps. At StepKey, StepEffect and StepSurface the player may also fulfil a contract.
const (
	StepKey     Step = iota + 1 // propel, then play a key (rules 3.1 and 3.2)
	StepEffect                  // use or skip an effect (rule 4)
	StepKeep                    // keep one of the contracts drawn (rule 4.5)
	StepSurface                 // surface or stay (rule 3.7)
	StepFollow                  // a copied seat surfaces or stays (rule 7.2)
	StepOver
)

// Board is a seat's board.
func (p *Position) Board(seat Seat) *Board { return &p.Boards[(seat-1)%MaxPlayers] }

// SeatToMove is the seat that decides now, or 0 when the game is over.
func (p *Position) SeatToMove() Seat {
	if p.Turn.Step == StepFollow {
		return p.Turn.Followers[0]
	}
	return p.Turn.Seat
}

// Over reports whether the game has ended.
func (p *Position) Over() bool { return p.Turn.Step == StepOver }

// IsLastRound reports whether the game ends with the current round (rule 6.1).
func (p *Position) IsLastRound() bool {
	best := max(p.Boards[0].Prestige, p.Boards[1].Prestige, p.Boards[2].Prestige, p.Boards[3].Prestige)
	return int(best) >= p.Edition.TargetPrestige || int(p.Round) >= p.Edition.LastRound
}

// PublicContracts is the contracts that anyone may fulfil, by space.
func (p *Position) PublicContracts() []Card { return p.Colony.Contracts[:p.Edition.PublicContracts] }

// PlayableKeys is a seat's own keys that are neither on the Hacker track nor in play.
func (p *Position) PlayableKeys(seat Seat) KeySet {
	keys := ownKeys &^ p.Board(seat).SpentKeys
	if seat == p.Turn.Seat {
		keys &^= 1 << p.Turn.Key
	}
	return keys
}

// SponsorFor is the sponsor that playing a key would set to work: after an X key, the one from the level above (rule 3.3).
func (p *Position) SponsorFor(key Move) Sponsor {
	index := key.Level() - 1
	if key.Verb() != PlayKey {
		index = (index + Levels - 1) % Levels
	}
	return p.Colony.Sponsors[index]
}

// Reveals reports whether a move made now would show its player something hidden:
// draw, explore, and fulfilling a public contract. It does not ask whether the move is legal.
func (p *Position) Reveals(m Move) bool {
	verb := m.Verb()
	return verb == Draw || verb == Explore || verb == Fulfil && cardSetOf(p.PublicContracts()).Has(m.Card())
}

// MustBeLast reports whether a move made now cannot be taken back, so that no other may be sent
// with it: it reveals something, or it ends the player's part in the turn.
func (p *Position) MustBeLast(m Move) bool {
	return m.EndsTurn() || p.Reveals(m)
}

// neighbours has bit n set for the seats just before and after the one whose turn it is (rule 4.6).
func (p *Position) neighbours() uint8 {
	seat := uint8(p.Turn.Seat)
	return 1<<(seat%p.Players+1) | 1<<((seat+p.Players-2)%p.Players+1)
}

func (p *Position) hasRoom(b *Board) bool {
	i := p.Turn.Level - 1
	return b.Stocks[i].Total() < p.Edition.LevelCapacity[i]
}

func (p *Position) canDraw() bool { return p.Colony.DeckCount+p.Colony.DiscardCount > 0 }

// KeysOnTrack counts the keys on the Hacker track.
func (b *Board) KeysOnTrack() int {
	return bits.OnesCount8(uint8(b.SpentKeys)) + int(b.SpentNeutralKeys)
}

// ResourceCount counts the resources on all levels.
func (b *Board) ResourceCount() (count int) {
	for _, stock := range b.Stocks {
		count += stock.Total()
	}
	return count
}

func (b *Board) canPay(cost amounts) bool {
	return b.Credits >= cost.credits && b.Batteries >= cost.batteries
}
