package tournaments

import (
	"google.golang.org/grpc/codes"

	"github.com/otys-online/otys/services/internal/refusal"
)

func tournamentNotFound() error {
	return refusal.New(codes.NotFound, "TOURNAMENT_NOT_FOUND", "there is no such tournament")
}

func organiserOnly() error {
	return refusal.New(codes.PermissionDenied, "ORGANISER_ONLY", "only an organiser may do this; the server's operator appoints them")
}

func notYourTournament() error {
	return refusal.New(codes.PermissionDenied, "NOT_YOUR_TOURNAMENT", "only this tournament's organiser may do this")
}

func invitationNeeded() error {
	return refusal.New(codes.PermissionDenied, "TOURNAMENT_BY_INVITATION", "this tournament is by invitation; ask its organiser for the code")
}

func tooManyTournaments() error {
	return refusal.New(codes.ResourceExhausted, "TOO_MANY_TOURNAMENTS",
		"you have {most} tournaments that are not over; finish or cancel one first", "most", maxUnfinished)
}

func badStartTime() error {
	return refusal.New(codes.InvalidArgument, "BAD_START_TIME", "the start must be between now and {days} days from now", "days", maxDaysAhead)
}

func roundRobinRounds() error {
	return refusal.New(codes.InvalidArgument, "ROUND_ROBIN_ROUNDS", "a round-robin has as many rounds as it takes; leave rounds at 0")
}

func tournamentOver() error {
	return refusal.New(codes.FailedPrecondition, "TOURNAMENT_OVER", "the tournament is over")
}

func tournamentPaused() error {
	return refusal.New(codes.FailedPrecondition, "TOURNAMENT_PAUSED", "the tournament is paused; resume it first")
}

func signUpClosed() error {
	return refusal.New(codes.FailedPrecondition, "SIGN_UP_CLOSED", "the tournament has started; its organiser can still add you")
}

func tournamentFull(most int32) error {
	return refusal.New(codes.FailedPrecondition, "TOURNAMENT_FULL", "the tournament is full ({most} of {most})", "most", most)
}

func tournamentForPeople() error {
	return refusal.New(codes.FailedPrecondition, "TOURNAMENT_FOR_PEOPLE", "this tournament is for people, not bots")
}

func tournamentForBots() error {
	return refusal.New(codes.FailedPrecondition, "TOURNAMENT_FOR_BOTS", "this tournament is for bots, not people")
}

func tooFewEntrants() error {
	return refusal.New(codes.FailedPrecondition, "TOO_FEW_ENTRANTS", "a tournament needs at least {least} entrants", "least", minEntrants)
}

func roundUnderWay(round int) error {
	return refusal.New(codes.FailedPrecondition, "ROUND_UNDER_WAY", "round {round} is still being played", "round", round)
}

func noSuchTable(round, number int) error {
	return refusal.New(codes.NotFound, "NO_SUCH_TOURNAMENT_TABLE", "round {round} has no match at a table {table}", "round", round, "table", number)
}

func badPlaces(seats int) error {
	return refusal.New(codes.InvalidArgument, "BAD_PLACES",
		"give a place for each of the {seats} seats: 1 plus the number of players ahead, as in 1, 1, 3", "seats", seats)
}
