package wire

import (
	"math/bits"

	"google.golang.org/protobuf/encoding/protowire"
	"google.golang.org/protobuf/proto"

	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/pkg/otys"
)

// Position describes all that a view shows.
func Position(v *otys.View) *rulesv1.Position {
	position := PositionToSend(v)
	encoded := position.ProtoReflect().GetUnknown()
	position.ProtoReflect().SetUnknown(nil)
	if err := (proto.UnmarshalOptions{Merge: true}).Unmarshal(encoded, position); err != nil {
		panic("wire: a position was encoded wrongly: " + err.Error())
	}
	return position
}

// PositionToSend is Position with the colony and the boards encoded already, so that only its receiver can read them.
// As forty small messages, they would be the largest part of the cost of a move.
func PositionToSend(v *otys.View) *rulesv1.Position {
	const colonyBytes, boardBytes = 256, 192 // Enough for most positions; append finds room for the others.
	w := positionWriter{encoder: make(encoder, 0, colonyBytes+boardBytes*int(v.Players)), view: v}
	w.colony()
	for i := range v.Players {
		w.board(otys.Seat(i + 1))
	}
	position := &rulesv1.Position{
		Viewer: int32(v.Viewer), DesignerVariant: v.DesignerVariant, Round: int32(v.Round), LastRound: v.IsLastRound(), Turn: turn(v),
	}
	position.ProtoReflect().SetUnknown([]byte(w.encoder))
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

// The numbers of the fields in position.proto.
const (
	positionColony, positionBoards = 5, 6

	colonyLevels, colonyContracts, colonyStore, colonyDeckCount = 1, 2, 3, 4
	colonyDiscards, colonyBagCount, colonyRemovedRewards        = 5, 6, 7
	levelSponsor, levelAdvanced, levelRewards                   = 1, 2, 3

	boardPrestige, boardCredits, boardBatteries, boardColumn, boardUpgraded = 1, 2, 3, 4, 5
	boardLevels, boardKeys, boardNeutralKeys, boardHackerTrack              = 6, 7, 8, 9
	boardMechanicSpace, boardHackerSpace, boardHandCount, boardHand         = 10, 11, 12, 13
	boardLevelResources, boardLevelRewards                                  = 1, 2

	resourcesMetal, resourcesPlant, resourcesFuel, resourcesTech = 1, 2, 3, 4
)

type positionWriter struct {
	encoder
	view *otys.View
}

func (w *positionWriter) colony() {
	c := &w.view.Colony
	defer w.close(w.open(positionColony))
	for i, sponsor := range c.Sponsors {
		level := w.open(colonyLevels)
		w.number(levelSponsor, sponsor.Number())
		w.flag(levelAdvanced, sponsor.Advanced())
		for _, token := range c.Rewards[i] {
			w.token(levelRewards, token)
		}
		w.close(level)
	}
	for _, card := range w.view.PublicContracts() {
		w.card(colonyContracts, card)
	}
	w.resources(colonyStore, func(kind otys.Kind) int { return int(c.Store[kind]) })
	w.number(colonyDeckCount, int(c.DeckCount))
	for _, card := range c.Discards[:c.DiscardCount] {
		w.card(colonyDiscards, card)
	}
	w.number(colonyBagCount, int(c.BagCount))
	for token := range c.Removed.All() {
		w.token(colonyRemovedRewards, token)
	}
}

func (w *positionWriter) board(seat otys.Seat) {
	b := w.view.Board(seat)
	defer w.close(w.open(positionBoards))
	w.number(boardPrestige, int(b.Prestige))
	w.number(boardCredits, int(b.Credits))
	w.number(boardBatteries, int(b.Batteries))
	for position := 1; position <= otys.Divers; position++ {
		w.text(boardColumn, b.Column.At(position).String())
	}
	for diver := range otys.Diver(otys.Divers) {
		if b.Upgraded.Has(diver) {
			w.text(boardUpgraded, diver.String())
		}
	}
	for i, stock := range b.Stocks {
		level := w.open(boardLevels)
		w.resources(boardLevelResources, stock.Count)
		for _, token := range b.Rewards[i] {
			if token != otys.NoToken {
				w.token(boardLevelRewards, token)
			}
		}
		w.close(level)
	}
	w.keys(boardKeys, w.view.PlayableKeys(seat))
	w.number(boardNeutralKeys, int(b.NeutralKeys))
	w.keys(boardHackerTrack, b.SpentKeys)
	for range b.SpentNeutralKeys {
		w.text(boardHackerTrack, otys.NeutralKey.String())
	}
	w.number(boardMechanicSpace, int(b.Mechanic)+1)
	w.number(boardHackerSpace, int(b.Hacker)+1)
	w.number(boardHandCount, int(b.HandCount))
	for card := range w.view.Hands[seat-1].All() {
		w.card(boardHand, card)
	}
}

func (w *positionWriter) resources(field protowire.Number, count func(otys.Kind) int) {
	defer w.close(w.open(field))
	w.number(resourcesMetal, count(otys.Metal))
	w.number(resourcesPlant, count(otys.Plant))
	w.number(resourcesFuel, count(otys.Fuel))
	w.number(resourcesTech, count(otys.Tech))
}

func (w *positionWriter) card(field protowire.Number, card otys.Card) {
	w.text(field, w.view.Edition.Contracts[card].ID)
}

// token writes an empty id for an empty space.
func (w *positionWriter) token(field protowire.Number, token otys.Token) {
	if token == otys.NoToken {
		w.text(field, "")
	} else {
		w.text(field, w.view.Edition.Reward(token).ID)
	}
}

func (w *positionWriter) keys(field protowire.Number, keys otys.KeySet) {
	for ; keys != 0; keys &= keys - 1 {
		w.text(field, otys.Key(bits.TrailingZeros8(uint8(keys))).String())
	}
}
