// Code generated from proto/otys/refusals by "make generate". DO NOT EDIT.

package refusal

import "google.golang.org/grpc/codes"

// NoSuchPosition is NO_SUCH_POSITION: seq is {seq}, but this game has {moves} moves
func NoSuchPosition(seq int, moves int) error {
	return build(codes.InvalidArgument, "NO_SUCH_POSITION", "seq is {seq}, but this game has {moves} moves", "seq", seq, "moves", moves)
}

// ReviewNotFound is REVIEW_NOT_FOUND: that review is not stored and is not being made; ask for it again
func ReviewNotFound() error {
	return build(codes.NotFound, "REVIEW_NOT_FOUND", "that review is not stored and is not being made; ask for it again")
}
