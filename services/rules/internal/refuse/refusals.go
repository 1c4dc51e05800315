// Package refuse lists every refusal of the rules service. The engine adds its own reasons against moves.
package refuse

import (
	"errors"

	"google.golang.org/grpc/codes"

	"github.com/otys-online/otys/pkg/otys"
	"github.com/otys-online/otys/services/internal/refusal"
)

// Move passes on the engine's reason why a move is malformed or illegal.
func Move(err error) error {
	if reason, ok := errors.AsType[*otys.MoveError](err); ok {
		return refusal.Verbatim(codes.InvalidArgument, reason.Reason, reason.Message, reason.Args)
	}
	return err
}

// NoSuchMatch refuses an id that names no match.
func NoSuchMatch(id string) error {
	if id == "" {
		return refusal.New(codes.InvalidArgument, "MATCH_ID_MISSING", "say which match, in match_id")
	}
	return refusal.New(codes.NotFound, "MATCH_NOT_FOUND", `there is no match "{match_id}"`, "match_id", id)
}

// MatchOver refuses a change to a match that has ended.
func MatchOver() error {
	return refusal.New(codes.FailedPrecondition, "MATCH_OVER", "this match is over")
}

// MatchNotOver refuses what would disclose the secrets of a match in progress.
func MatchNotOver() error {
	return refusal.New(codes.FailedPrecondition, "MATCH_NOT_OVER", "the record is secret until the match is over")
}

// NotAPlayer refuses a caller who has no seat.
func NotAPlayer() error {
	return refusal.New(codes.PermissionDenied, "NOT_A_PLAYER", "you have no seat in this match")
}

// NotYourSeat refuses a caller who names another's seat.
func NotYourSeat(seat int32) error {
	return refusal.New(codes.PermissionDenied, "NOT_YOUR_SEAT", "seat {seat} is not yours", "seat", seat)
}

// SeatNeeded refuses to guess which of a caller's seats to give up.
func SeatNeeded() error {
	return refusal.New(codes.InvalidArgument, "SEAT_NEEDED", "you hold several seats: say which one resigns")
}

// YouLeft refuses a move by a leaver.
func YouLeft() error {
	return refusal.New(codes.FailedPrecondition, "YOU_LEFT", "you have left this match")
}

// NotYourTurn refuses a move while another seat must decide.
func NotYourTurn(seatToMove otys.Seat) error {
	return refusal.New(codes.FailedPrecondition, "NOT_YOUR_TURN", "it is not your turn: seat {seat} is to move", "seat", int(seatToMove))
}

// TimeRanOut refuses a move after the seat's deadline.
func TimeRanOut() error {
	return refusal.New(codes.FailedPrecondition, "TIME_RAN_OUT", "your time ran out, so this turn is played for you")
}

// WrongSeq refuses moves for any position but the present one.
func WrongSeq(asked, present int32) error {
	return refusal.New(codes.Aborted, "WRONG_SEQ", "these moves are for seq {seq}, but the match is at seq {present}; fetch it again",
		"seq", asked, "present", present)
}

// MoveCount refuses a list of moves that is empty or too long.
func MoveCount(count, least, most int) error {
	return refusal.New(codes.InvalidArgument, "MOVE_COUNT", "send {least} to {most} moves, not {count}", "count", count, "least", least, "most", most)
}

// MustBeLast refuses moves that follow one that cannot be taken back.
func MustBeLast(move string) error {
	return refusal.New(codes.InvalidArgument, "MOVE_MUST_BE_LAST", `"{move}" must be the last move of its request`, "move", move)
}

// Reveals refuses to preview a move that shows something hidden.
func Reveals(move string) error {
	return refusal.New(codes.InvalidArgument, "MOVE_REVEALS", `"{move}" shows something hidden, so it can be played but not previewed`, "move", move)
}

// NoHints refuses a hint where it would be unfair.
func NoHints() error {
	return refusal.New(codes.PermissionDenied, "NO_HINTS", "hints are only given in unrated games against bots")
}

// NoHouseTurn refuses the bot worker a seat that no house bot controls.
func NoHouseTurn() error {
	return refusal.New(codes.FailedPrecondition, "NO_HOUSE_TURN", "this match does not wait for that house bot")
}

// Overloaded sheds a change that the store has no room for.
func Overloaded() error {
	return refusal.New(codes.ResourceExhausted, "OVERLOADED", "the server is too busy; try again in a moment")
}

// OutOfRange refuses a number in a request.
func OutOfRange(field string, value, least, most int32) error {
	return refusal.New(codes.InvalidArgument, "OUT_OF_RANGE", "{field} must be {least} to {most}, not {value}",
		"field", field, "value", value, "least", least, "most", most)
}

// BadRequest refuses a field that only a faulty program would send.
func BadRequest(field, detail string) error {
	return refusal.New(codes.InvalidArgument, "BAD_FIELD", "{field}: {detail}", "field", field, "detail", detail)
}

// NoSuchEdition refuses a name or a hash that names no edition.
func NoSuchEdition(code codes.Code, name string) error {
	return refusal.New(code, "EDITION_NOT_FOUND", `this server has no edition "{edition}"`, "edition", name)
}

// BadRecord refuses an uploaded record.
func BadRecord(err error) error {
	return refusal.New(codes.InvalidArgument, "BAD_RECORD", "this record cannot be replayed: {detail}", "detail", err)
}
