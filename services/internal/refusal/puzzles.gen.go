// Code generated from proto/otys/refusals by "make generate". DO NOT EDIT.

package refusal

import "google.golang.org/grpc/codes"

// HiddenInPuzzle is HIDDEN_IN_PUZZLE: a puzzle is solved with the contracts and tokens that are in sight at its start
func HiddenInPuzzle() error {
	return build(codes.InvalidArgument, "HIDDEN_IN_PUZZLE", "a puzzle is solved with the contracts and tokens that are in sight at its start")
}

// NoOwnPuzzles is NO_OWN_PUZZLES: no puzzle has been found in your games yet
func NoOwnPuzzles() error {
	return build(codes.NotFound, "NO_OWN_PUZZLES", "no puzzle has been found in your games yet")
}

// PuzzleEnded is PUZZLE_ENDED: the moves go on after the puzzle has been solved or failed
func PuzzleEnded() error {
	return build(codes.InvalidArgument, "PUZZLE_ENDED", "the moves go on after the puzzle has been solved or failed")
}

// PuzzleNotFound is PUZZLE_NOT_FOUND: there is no such puzzle, or it is from another player's game
func PuzzleNotFound() error {
	return build(codes.NotFound, "PUZZLE_NOT_FOUND", "there is no such puzzle, or it is from another player's game")
}
