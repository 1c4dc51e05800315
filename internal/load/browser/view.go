package browser

import (
	"slices"
	"strings"

	"google.golang.org/protobuf/encoding/protowire"
)

// view is the part of a rulesv1.View that the crowd reads. Decoding positions too would cost more than the rest
// of its work together.
type view struct {
	MatchID                            string
	Seq, Version, YourSeat, SeatToMove int32
	LegalMoves, RevealingMoves         []string
	Info                               info
}

// info is the part of a rulesv1.MatchInfo that the crowd reads.
type info struct {
	Players                            []player
	EditionHash, TableID, TournamentID string
	Rated                              bool
}

type player struct{ AccountID string }

func (v view) over() bool { return v.SeatToMove == 0 }

// unusableEffect reports whether the effect that is due can only be skipped.
func (v view) unusableEffect() bool {
	uses := func(move string) bool { return move != "skip" && !strings.HasPrefix(move, "fulfil") }
	return slices.Contains(v.LegalMoves, "skip") && !slices.ContainsFunc(v.LegalMoves, uses)
}

func endsTurn(move string) bool { return move == "surface" || move == "stay" }

func (i info) accountIDs() []string {
	ids := make([]string, len(i.Players))
	for seat, player := range i.Players {
		ids[seat] = player.AccountID
	}
	return ids
}

func skimView(data []byte) (v view) {
	for field := range fields(data) {
		switch field.number {
		case 1:
			v.MatchID = string(field.bytes)
		case 2:
			v.Seq = field.value
		case 3:
			v.YourSeat = field.value
		case 4:
			v.SeatToMove = field.value
		case 5:
			v.LegalMoves = append(v.LegalMoves, string(field.bytes))
		case 8:
			v.Version = field.value
		case 9:
			v.RevealingMoves = append(v.RevealingMoves, string(field.bytes))
		case 10:
			v.Info = skimInfo(field.bytes)
		}
	}
	return v
}

func skimInfo(data []byte) (i info) {
	for field := range fields(data) {
		switch field.number {
		case 2:
			i.Players = append(i.Players, player{string(fieldOf(field.bytes, 1))})
		case 4:
			i.EditionHash = string(field.bytes)
		case 5:
			i.Rated = field.value != 0
		case 6:
			i.TableID = string(field.bytes)
		case 7:
			i.TournamentID = string(field.bytes)
		}
	}
	return i
}

// field is one field of an encoded message, with its value as a number or as bytes.
type field struct {
	number protowire.Number
	value  int32
	bytes  []byte
}

// fields yields a message's fields up to the first malformed one.
func fields(data []byte) func(func(field) bool) {
	return func(yield func(field) bool) {
		for len(data) > 0 {
			number, wireType, size := protowire.ConsumeField(data)
			if size < 0 {
				return
			}
			found, encoded := field{number: number}, data[protowire.SizeTag(number):size]
			if wireType == protowire.BytesType {
				found.bytes, _ = protowire.ConsumeBytes(encoded)
			} else {
				value, _ := protowire.ConsumeVarint(encoded)
				found.value = int32(value)
			}
			if data = data[size:]; !yield(found) {
				return
			}
		}
	}
}

// fieldOf returns the bytes of a message's first field with a number.
func fieldOf(data []byte, number protowire.Number) []byte {
	for field := range fields(data) {
		if field.number == number {
			return field.bytes
		}
	}
	return nil
}

// allOf returns the bytes of a repeated field.
func allOf(data []byte, number protowire.Number) (all [][]byte) {
	for field := range fields(data) {
		if field.number == number {
			all = append(all, field.bytes)
		}
	}
	return all
}
