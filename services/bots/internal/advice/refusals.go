package advice

import (
	"google.golang.org/grpc/codes"

	"github.com/otys-online/otys/services/internal/refusal"
)

func botsBusy() error {
	return refusal.New(codes.ResourceExhausted, "BOTS_BUSY", "the bots have too much to think about; try again in a moment")
}

func noGameNamed() error {
	return refusal.New(codes.InvalidArgument, "NO_GAME_NAMED", "a review needs a match id or a record")
}

func badRecord(err error) error {
	return refusal.New(codes.InvalidArgument, "BAD_RECORD", "this record cannot be replayed: {detail}", "detail", err)
}

func gameNotFinished() error {
	return refusal.New(codes.FailedPrecondition, "GAME_NOT_FINISHED", "this record stops before the end of its game, and only finished games are reviewed")
}

func turnOver() error {
	return refusal.New(codes.FailedPrecondition, "TURN_IS_OVER", "the staged moves end the turn, so there is nothing left to suggest")
}
