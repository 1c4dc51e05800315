package wire

import (
	"errors"
	"fmt"
	"math"
	"slices"

	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/pkg/otys"
)

// View rebuilds a seat's view from a position of this edition. The position may come from anywhere:
// one that no game could show is refused, and any other is safe to sample and play on from.
func View(e *otys.Edition, in *rulesv1.Position) (otys.View, error) {
	if in == nil {
		return otys.View{}, errors.New("the position is missing")
	}
	r := viewReader{edition: e}
	v := otys.View{Viewer: otys.Seat(r.small("viewer", in.GetViewer()))}
	v.Edition, v.DesignerVariant, v.Round = e, in.GetDesignerVariant(), r.small("round", in.GetRound())
	if r.length("boards", len(in.GetBoards()), otys.MinPlayers, otys.MaxPlayers) {
		v.Players = uint8(len(in.GetBoards()))
		for i, board := range in.GetBoards() {
			v.Boards[i], v.Hands[i] = r.board(board), r.hand(board.GetHand())
		}
	}
	v.Colony = r.colony(in.GetColony())
	pending := r.turn(&v, in.GetTurn())
	if r.err == nil {
		v, r.err = otys.NewView(v, pending)
	}
	if r.err != nil {
		return otys.View{}, fmt.Errorf("invalid position: %w", r.err)
	}
	return v, nil
}

// viewReader fits a message into a view's arrays, and keeps the first error. The engine checks the rest.
type viewReader struct {
	edition *otys.Edition
	err     error
}

func (r *viewReader) failf(format string, args ...any) {
	if r.err == nil {
		r.err = fmt.Errorf(format, args...)
	}
}

func (r *viewReader) small(field string, n int32) uint8 {
	if n < 0 || n > math.MaxUint8 {
		r.failf("%s: %d is out of range", field, n)
	}
	return uint8(n)
}

// index turns a number that counts from 1 into one that counts from 0.
func (r *viewReader) index(field string, n int32) uint8 {
	if n == 0 {
		r.failf("%s: counts from 1", field)
	}
	return r.small(field, n) - 1
}

func (r *viewReader) length(field string, length, least, most int) bool {
	if length < least || length > most {
		r.failf("%s: lists %d, but must list at least %d and at most %d", field, length, least, most)
		return false
	}
	return true
}

func named[T any](r *viewReader, field, name string, find func(string) (T, bool)) T {
	value, ok := find(name)
	if !ok {
		r.failf("%s: %.40q is not known", field, name)
	}
	return value
}

// fill looks up a list of at least least names, which must fit into dst.
func fill[T any](r *viewReader, field string, dst []T, list []string, least int, find func(string) (T, bool)) {
	if r.length(field, len(list), least, len(dst)) {
		for i, name := range list {
			dst[i] = named(r, field, name, find)
		}
	}
}

func (r *viewReader) tokenOrNone(id string) (otys.Token, bool) {
	if id == "" {
		return otys.NoToken, true
	}
	return r.edition.Token(id)
}

func (r *viewReader) colony(in *rulesv1.Colony) (c otys.Colony) {
	e := r.edition
	if r.length("colony.levels", len(in.GetLevels()), otys.Levels, otys.Levels) {
		for i, level := range in.GetLevels() {
			if number := level.GetSponsor(); number < 1 || number > otys.Sponsors {
				r.failf("colony.levels.sponsor: %d is out of range", number)
			}
			c.Sponsors[i] = otys.SponsorOf(int(level.GetSponsor()), level.GetAdvanced())
			fill(r, "colony.levels.rewards", c.Rewards[i][:], level.GetRewards(), len(c.Rewards[i]), r.tokenOrNone)
		}
	}
	fill(r, "colony.contracts", c.Contracts[:e.PublicContracts], in.GetContracts(), e.PublicContracts, e.Card)
	fill(r, "colony.discards", c.Discards[:], in.GetDiscards(), 0, e.Card)
	c.DiscardCount = uint8(len(in.GetDiscards()))
	c.DeckCount, c.BagCount = r.small("colony.deck_count", in.GetDeckCount()), r.small("colony.bag_count", in.GetBagCount())
	for kind, count := range ParseResources(in.GetStore()).Counts() {
		c.Store[kind] = r.small("colony.store", int32(count))
	}
	for _, id := range in.GetRemovedRewards() {
		c.Removed = c.Removed.With(named(r, "colony.removed_rewards", id, e.Token))
	}
	return c
}

func (r *viewReader) board(in *rulesv1.Board) otys.Board {
	b := otys.Board{
		Prestige:    in.GetPrestige(),
		Credits:     r.small("boards.credits", in.GetCredits()),
		Batteries:   r.small("boards.batteries", in.GetBatteries()),
		NeutralKeys: r.small("boards.neutral_keys", in.GetNeutralKeys()),
		HandCount:   r.small("boards.hand_count", in.GetHandCount()),
		Mechanic:    r.index("boards.mechanic_space", in.GetMechanicSpace()),
		Hacker:      r.index("boards.hacker_space", in.GetHackerSpace()),
	}
	var divers [otys.Divers]otys.Diver
	fill(r, "boards.column", divers[:], in.GetColumn(), otys.Divers, otys.ParseDiver)
	b.Column = otys.ColumnOf(divers)
	for _, name := range in.GetUpgraded() {
		b.Upgraded |= 1 << named(r, "boards.upgraded", name, otys.ParseDiver)
	}
	r.length("boards.hacker_track", len(in.GetHackerTrack()), 0, int(otys.XKey))
	for _, name := range in.GetHackerTrack() {
		if key := named(r, "boards.hacker_track", name, otys.ParseKey); key == otys.NeutralKey {
			b.SpentNeutralKeys++
		} else {
			b.SpentKeys |= 1 << key
		}
	}
	if !r.length("boards.levels", len(in.GetLevels()), otys.Levels, otys.Levels) {
		return b
	}
	for i, level := range in.GetLevels() {
		var ok bool
		if b.Stocks[i], ok = ParseResources(level.GetResources()).Stock(); !ok {
			r.failf("boards.levels.resources: no level can hold these")
		}
		fill(r, "boards.levels.rewards", b.Rewards[i][:], level.GetRewards(), 0, r.edition.Token)
	}
	return b
}

func (r *viewReader) hand(ids []string) (hand otys.CardSet) {
	for _, id := range ids {
		hand |= 1 << named(r, "boards.hand", id, r.edition.Card)
	}
	return hand
}

func (r *viewReader) turn(v *otys.View, in *rulesv1.Turn) []otys.PendingEffect {
	v.Turn = otys.Turn{
		Seat:          otys.Seat(r.small("turn.seat", in.GetSeat())),
		Step:          otys.Step(r.small("turn.step", int32(in.GetStep()))),
		Level:         otys.Level(r.small("turn.level", in.GetLevel())),
		Key:           named(r, "turn.key", in.GetKey(), otys.ParseKey),
		DiverRunsLeft: r.small("turn.diver_runs_left", in.GetDiverRunsLeft()),
		DrawnCount:    r.small("turn.drawn_count", in.GetDrawnCount()),
	}
	seen := 0
	if v.Viewer == v.Turn.Seat {
		seen = min(int(v.Turn.DrawnCount), len(v.Drawn))
	}
	fill(r, "turn.drawn", v.Drawn[:seen], in.GetDrawn(), seen, r.edition.Card)
	if r.length("turn.followers", len(in.GetFollowers()), 0, len(v.Turn.Followers)) {
		for i, seat := range in.GetFollowers() {
			v.Turn.Followers[i] = otys.Seat(r.small("turn.followers", seat))
		}
	}
	pending := in.GetWaiting()
	if (in.GetEffect() != nil) != (v.Turn.Step == otys.StepEffect) {
		r.failf("turn.effect: belongs to STEP_EFFECT, and to no other step")
	} else if in.GetEffect() != nil {
		pending = slices.Concat([]*rulesv1.PendingEffect{in.GetEffect()}, pending)
	}
	return each(pending, r.pendingEffect)
}

func (r *viewReader) pendingEffect(in *rulesv1.PendingEffect) otys.PendingEffect {
	source := in.GetSource()
	return otys.PendingEffect{Index: int(in.GetIndex()), Source: otys.Source{
		Type:     otys.SourceType(r.small("turn.waiting.source.type", int32(source.GetType()))),
		ID:       source.GetId(),
		Upgraded: source.GetUpgraded(),
		Seat:     otys.Seat(r.small("turn.waiting.source.seat", source.GetSeat())),
	}}
}
