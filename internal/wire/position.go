package wire

import (
	"math/bits"

	"github.com/otys-online/otys/internal/memo"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/pkg/otys"
)

// A move changes little, and its viewers differ only in a hand. So most of a position's forty small messages
// are those of one that was just made. Larger tables would cost the garbage collector more than they save.
var (
	colonies = memo.New[seenColony, *rulesv1.Colony](256)
	boards   = memo.New[seenBoard, *rulesv1.Board](512)
)

type seenColony struct {
	otys.Colony
	edition *otys.Edition
}

type seenBoard struct {
	otys.Board
	edition *otys.Edition
	keys    otys.KeySet
	hand    otys.CardSet
}

// Position describes all that a view shows. Its colony and boards are shared with other positions: clone it to change it.
func Position(v *otys.View) *rulesv1.Position {
	colony := seenColony{v.Colony, v.Edition}
	position := &rulesv1.Position{
		Viewer: int32(v.Viewer), DesignerVariant: v.DesignerVariant, Round: int32(v.Round), LastRound: v.IsLastRound(),
		Colony: colonies.Get(colony, colony.message), Boards: make([]*rulesv1.Board, v.Players), Turn: turn(v),
	}
	for i := range position.Boards {
		board := seenBoard{v.Boards[i], v.Edition, v.PlayableKeys(otys.Seat(i + 1)), v.Hands[i]}
		position.Boards[i] = boards.Get(board, board.message)
	}
	return position
}

func turn(v *otys.View) *rulesv1.Turn {
	t := &v.Turn
	out := &rulesv1.Turn{
		Seat: int32(t.Seat), Step: rulesv1.Step(t.Step), Level: int32(t.Level), Key: t.Key.String(),
		DiverRunsLeft: int32(t.DiverRunsLeft), DrawnCount: int32(t.DrawnCount),
	}
	for _, card := range v.DrawnCards() {
		out.Drawn = append(out.Drawn, v.Edition.Contracts[card].ID)
	}
	for _, seat := range t.Followers {
		if seat != 0 {
			out.Followers = append(out.Followers, int32(seat))
		}
	}
	var room [4]otys.PendingEffect
	for i, pending := range v.AppendPending(room[:0]) {
		message := &rulesv1.PendingEffect{Effect: effect(pending.Effect), Source: Source(pending.Source), Index: int32(pending.Index)}
		if i == 0 && t.Step == otys.StepEffect {
			out.Effect = message
		} else {
			out.Waiting = append(out.Waiting, message)
		}
	}
	return out
}

func (c *seenColony) message() *rulesv1.Colony {
	e := c.edition
	contract := func(card otys.Card) string { return e.Contracts[card].ID }
	out := &rulesv1.Colony{
		Levels:    make([]*rulesv1.ColonyLevel, otys.Levels),
		Contracts: each(c.Contracts[:e.PublicContracts], contract),
		Store:     resources(func(kind otys.Kind) int { return int(c.Store[kind]) }),
		DeckCount: int32(c.DeckCount),
		Discards:  each(c.Discards[:c.DiscardCount], contract),
		BagCount:  int32(c.BagCount),
	}
	for i, sponsor := range c.Sponsors {
		out.Levels[i] = &rulesv1.ColonyLevel{Sponsor: int32(sponsor.Number()), Advanced: sponsor.Advanced(), Rewards: make([]string, len(c.Rewards[i]))}
		for space, token := range c.Rewards[i] {
			if token != otys.NoToken {
				out.Levels[i].Rewards[space] = e.Reward(token).ID
			}
		}
	}
	for token := range c.Removed.All() {
		out.RemovedRewards = append(out.RemovedRewards, e.Reward(token).ID)
	}
	return out
}

func (b *seenBoard) message() *rulesv1.Board {
	out := &rulesv1.Board{
		Prestige: b.Prestige, Credits: int32(b.Credits), Batteries: int32(b.Batteries), NeutralKeys: int32(b.NeutralKeys),
		MechanicSpace: int32(b.Mechanic) + 1, HackerSpace: int32(b.Hacker) + 1, HandCount: int32(b.HandCount),
		Column: make([]string, otys.Divers), Levels: make([]*rulesv1.BoardLevel, otys.Levels),
		Keys: keyNames(b.keys, 0), HackerTrack: keyNames(b.SpentKeys, int(b.SpentNeutralKeys)),
	}
	for i := range otys.Divers {
		out.Column[i] = b.Column.At(i + 1).String()
		if diver := otys.Diver(i); b.Upgraded.Has(diver) {
			out.Upgraded = append(out.Upgraded, diver.String())
		}
	}
	levels := new([otys.Levels]rulesv1.BoardLevel)
	for i, stock := range b.Stocks {
		out.Levels[i], levels[i].Resources = &levels[i], resources(stock.Count)
		for _, token := range b.Rewards[i] {
			if token != otys.NoToken {
				levels[i].Rewards = append(levels[i].Rewards, b.edition.Reward(token).ID)
			}
		}
	}
	for card := range b.hand.All() {
		out.Hand = append(out.Hand, b.edition.Contracts[card].ID)
	}
	return out
}

func keyNames(own otys.KeySet, neutral int) []string {
	names := make([]string, 0, bits.OnesCount8(uint8(own))+neutral)
	for ; own != 0; own &= own - 1 {
		names = append(names, otys.Key(bits.TrailingZeros8(uint8(own))).String())
	}
	for range neutral {
		names = append(names, otys.NeutralKey.String())
	}
	return names
}
