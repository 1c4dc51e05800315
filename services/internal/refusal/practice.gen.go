// Code generated from proto/otys/refusals by "make generate". DO NOT EDIT.

package refusal

import "google.golang.org/grpc/codes"

// DailyIsSecret is DAILY_IS_SECRET: this game would give away the daily deal, which is secret until {until}
func DailyIsSecret(until string) error {
	return build(codes.FailedPrecondition, "DAILY_IS_SECRET", "this game would give away the daily deal, which is secret until {until}", "until", until)
}

// NoTakingBack is NO_TAKING_BACK: turns can be taken back only in a game that was played on from a position
func NoTakingBack() error {
	return build(codes.FailedPrecondition, "NO_TAKING_BACK", "turns can be taken back only in a game that was played on from a position")
}

// NothingToPlay is NOTHING_TO_PLAY: the game is over in that position; choose an earlier move
func NothingToPlay() error {
	return build(codes.InvalidArgument, "NOTHING_TO_PLAY", "the game is over in that position; choose an earlier move")
}

// NothingToTakeBack is NOTHING_TO_TAKE_BACK: you have made no move in this game yet
func NothingToTakeBack() error {
	return build(codes.FailedPrecondition, "NOTHING_TO_TAKE_BACK", "you have made no move in this game yet")
}

// PracticeOff is PRACTICE_OFF: practice is off on this server
func PracticeOff() error {
	return build(codes.FailedPrecondition, "PRACTICE_OFF", "practice is off on this server")
}

// TakenBack is TAKEN_BACK: a turn of this game was taken back, and it goes on as match "{match_id}"
func TakenBack(matchId string) error {
	return build(codes.FailedPrecondition, "TAKEN_BACK", "a turn of this game was taken back, and it goes on as match \"{match_id}\"", "match_id", matchId)
}
