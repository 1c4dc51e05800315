// Code generated from proto/otys/refusals by "make generate". DO NOT EDIT.

package refusal

import "google.golang.org/grpc/codes"

// BadPlaces is BAD_PLACES: give a place for each of the {seats} seats: 1 plus the number of players ahead, as in 1, 1, 3
func BadPlaces(seats int) error {
	return build(codes.InvalidArgument, "BAD_PLACES", "give a place for each of the {seats} seats: 1 plus the number of players ahead, as in 1, 1, 3", "seats", seats)
}

// BadStartTime is BAD_START_TIME: the start must be between now and {days} days from now
func BadStartTime(days int) error {
	return build(codes.InvalidArgument, "BAD_START_TIME", "the start must be between now and {days} days from now", "days", days)
}

// NotYourTournament is NOT_YOUR_TOURNAMENT: only this tournament's organiser may do this
func NotYourTournament() error {
	return build(codes.PermissionDenied, "NOT_YOUR_TOURNAMENT", "only this tournament's organiser may do this")
}

// NoSuchTournamentTable is NO_SUCH_TOURNAMENT_TABLE: round {round} has no match at a table {table}
func NoSuchTournamentTable(round int, table int) error {
	return build(codes.NotFound, "NO_SUCH_TOURNAMENT_TABLE", "round {round} has no match at a table {table}", "round", round, "table", table)
}

// OrganiserOnly is ORGANISER_ONLY: only an organiser may do this; the server's operator appoints them
func OrganiserOnly() error {
	return build(codes.PermissionDenied, "ORGANISER_ONLY", "only an organiser may do this; the server's operator appoints them")
}

// RoundRobinRounds is ROUND_ROBIN_ROUNDS: a round-robin has as many rounds as it takes; leave rounds at 0
func RoundRobinRounds() error {
	return build(codes.InvalidArgument, "ROUND_ROBIN_ROUNDS", "a round-robin has as many rounds as it takes; leave rounds at 0")
}

// RoundUnderWay is ROUND_UNDER_WAY: round {round} is still being played
func RoundUnderWay(round int) error {
	return build(codes.FailedPrecondition, "ROUND_UNDER_WAY", "round {round} is still being played", "round", round)
}

// SignUpClosed is SIGN_UP_CLOSED: the tournament has started; its organiser can still add you
func SignUpClosed() error {
	return build(codes.FailedPrecondition, "SIGN_UP_CLOSED", "the tournament has started; its organiser can still add you")
}

// TooFewEntrants is TOO_FEW_ENTRANTS: a tournament needs at least {least} entrants
func TooFewEntrants(least int) error {
	return build(codes.FailedPrecondition, "TOO_FEW_ENTRANTS", "a tournament needs at least {least} entrants", "least", least)
}

// TooManyTournaments is TOO_MANY_TOURNAMENTS: you have {most} tournaments that are not over; finish or cancel one first
func TooManyTournaments(most int) error {
	return build(codes.ResourceExhausted, "TOO_MANY_TOURNAMENTS", "you have {most} tournaments that are not over; finish or cancel one first", "most", most)
}

// TournamentByInvitation is TOURNAMENT_BY_INVITATION: this tournament is by invitation; ask its organiser for the code
func TournamentByInvitation() error {
	return build(codes.PermissionDenied, "TOURNAMENT_BY_INVITATION", "this tournament is by invitation; ask its organiser for the code")
}

// TournamentForBots is TOURNAMENT_FOR_BOTS: this tournament is for bots, not people
func TournamentForBots() error {
	return build(codes.FailedPrecondition, "TOURNAMENT_FOR_BOTS", "this tournament is for bots, not people")
}

// TournamentForPeople is TOURNAMENT_FOR_PEOPLE: this tournament is for people, not bots
func TournamentForPeople() error {
	return build(codes.FailedPrecondition, "TOURNAMENT_FOR_PEOPLE", "this tournament is for people, not bots")
}

// TournamentFull is TOURNAMENT_FULL: the tournament is full ({most} of {most})
func TournamentFull(most int) error {
	return build(codes.FailedPrecondition, "TOURNAMENT_FULL", "the tournament is full ({most} of {most})", "most", most)
}

// TournamentNotFound is TOURNAMENT_NOT_FOUND: there is no such tournament
func TournamentNotFound() error {
	return build(codes.NotFound, "TOURNAMENT_NOT_FOUND", "there is no such tournament")
}

// TournamentOver is TOURNAMENT_OVER: the tournament is over
func TournamentOver() error {
	return build(codes.FailedPrecondition, "TOURNAMENT_OVER", "the tournament is over")
}

// TournamentPaused is TOURNAMENT_PAUSED: the tournament is paused; resume it first
func TournamentPaused() error {
	return build(codes.FailedPrecondition, "TOURNAMENT_PAUSED", "the tournament is paused; resume it first")
}
