// Code generated from proto/otys/refusals by "make generate". DO NOT EDIT.

package refusal

import "google.golang.org/grpc/codes"

// BadRecord is BAD_RECORD: this record cannot be replayed: {detail}
func BadRecord(detail string, problem string, line int, field string, move int) error {
	return build(codes.InvalidArgument, "BAD_RECORD", "this record cannot be replayed: {detail}", "detail", detail, "problem", problem, "line", line, "field", field, "move", move)
}

// BotsBusy is BOTS_BUSY: the bots have too much to think about; try again in a moment
func BotsBusy() error {
	return build(codes.ResourceExhausted, "BOTS_BUSY", "the bots have too much to think about; try again in a moment")
}

// EditionNotFound is EDITION_NOT_FOUND: this server has no edition "{edition}"
func EditionNotFound(edition string) error {
	return build(codes.NotFound, "EDITION_NOT_FOUND", "this server has no edition \"{edition}\"", "edition", edition)
}

// EditionNotOffered is EDITION_NOT_FOUND: this server has no edition "{edition}"
func EditionNotOffered(edition string) error {
	return build(codes.InvalidArgument, "EDITION_NOT_FOUND", "this server has no edition \"{edition}\"", "edition", edition)
}

// GameNotFinished is GAME_NOT_FINISHED: this record stops before the end of its game, and only finished games are reviewed
func GameNotFinished() error {
	return build(codes.FailedPrecondition, "GAME_NOT_FINISHED", "this record stops before the end of its game, and only finished games are reviewed")
}

// MatchIdMissing is MATCH_ID_MISSING: say which match, in match_id
func MatchIdMissing() error {
	return build(codes.InvalidArgument, "MATCH_ID_MISSING", "say which match, in match_id")
}

// MatchNotFound is MATCH_NOT_FOUND: there is no match "{match_id}"
func MatchNotFound(matchId string) error {
	return build(codes.NotFound, "MATCH_NOT_FOUND", "there is no match \"{match_id}\"", "match_id", matchId)
}

// MatchNotOver is MATCH_NOT_OVER: a rematch needs a match that has ended
func MatchNotOver() error {
	return build(codes.FailedPrecondition, "MATCH_NOT_OVER", "a rematch needs a match that has ended")
}

// RecordIsSecret is MATCH_NOT_OVER: the record is secret until the match is over
func RecordIsSecret() error {
	return build(codes.FailedPrecondition, "MATCH_NOT_OVER", "the record is secret until the match is over")
}

// MatchOver is MATCH_OVER: this match is over
func MatchOver() error {
	return build(codes.FailedPrecondition, "MATCH_OVER", "this match is over")
}

// MoveCount is MOVE_COUNT: send {least} to {most} moves, not {count}
func MoveCount(count int, least int, most int) error {
	return build(codes.InvalidArgument, "MOVE_COUNT", "send {least} to {most} moves, not {count}", "count", count, "least", least, "most", most)
}

// MoveMustBeLast is MOVE_MUST_BE_LAST: "{move}" must be the last move of its request
func MoveMustBeLast(move string) error {
	return build(codes.InvalidArgument, "MOVE_MUST_BE_LAST", "\"{move}\" must be the last move of its request", "move", move)
}

// MoveReveals is MOVE_REVEALS: "{move}" shows something hidden, so it can be played but not previewed
func MoveReveals(move string) error {
	return build(codes.InvalidArgument, "MOVE_REVEALS", "\"{move}\" shows something hidden, so it can be played but not previewed", "move", move)
}

// NotAPlayer is NOT_A_PLAYER: you have no seat in this match
func NotAPlayer() error {
	return build(codes.PermissionDenied, "NOT_A_PLAYER", "you have no seat in this match")
}

// NotYourSeat is NOT_YOUR_SEAT: seat {seat} is not yours
func NotYourSeat(seat int) error {
	return build(codes.PermissionDenied, "NOT_YOUR_SEAT", "seat {seat} is not yours", "seat", seat)
}

// NotYourTurn is NOT_YOUR_TURN: it is not your turn: seat {seat} is to move
func NotYourTurn(seat int) error {
	return build(codes.FailedPrecondition, "NOT_YOUR_TURN", "it is not your turn: seat {seat} is to move", "seat", seat)
}

// NoGameNamed is NO_GAME_NAMED: name the game by a match id or by a record
func NoGameNamed() error {
	return build(codes.InvalidArgument, "NO_GAME_NAMED", "name the game by a match id or by a record")
}

// NoHints is NO_HINTS: hints are only given in unrated games against bots
func NoHints() error {
	return build(codes.PermissionDenied, "NO_HINTS", "hints are only given in unrated games against bots")
}

// NoHouseTurn is NO_HOUSE_TURN: this match does not wait for that house bot
func NoHouseTurn() error {
	return build(codes.FailedPrecondition, "NO_HOUSE_TURN", "this match does not wait for that house bot")
}

// SeatNeeded is SEAT_NEEDED: you hold several seats: say which one resigns
func SeatNeeded() error {
	return build(codes.InvalidArgument, "SEAT_NEEDED", "you hold several seats: say which one resigns")
}

// TimeRanOut is TIME_RAN_OUT: your time ran out, so this turn is played for you
func TimeRanOut() error {
	return build(codes.FailedPrecondition, "TIME_RAN_OUT", "your time ran out, so this turn is played for you")
}

// TurnIsOver is TURN_IS_OVER: the staged moves end the turn, so there is nothing left to suggest
func TurnIsOver() error {
	return build(codes.FailedPrecondition, "TURN_IS_OVER", "the staged moves end the turn, so there is nothing left to suggest")
}

// WrongSeq is WRONG_SEQ: these moves are for seq {seq}, but the match is at seq {present}; fetch it again
func WrongSeq(seq int, present int) error {
	return build(codes.Aborted, "WRONG_SEQ", "these moves are for seq {seq}, but the match is at seq {present}; fetch it again", "seq", seq, "present", present)
}

// YouLeft is YOU_LEFT: you have left this match
func YouLeft() error {
	return build(codes.FailedPrecondition, "YOU_LEFT", "you have left this match")
}
