// Code generated from proto/otys/refusals by "make generate". DO NOT EDIT.

package refusal

import "google.golang.org/grpc/codes"

// BarredFromLeague is BARRED_FROM_LEAGUE: this league's organiser has barred you from it
func BarredFromLeague() error {
	return build(codes.PermissionDenied, "BARRED_FROM_LEAGUE", "this league's organiser has barred you from it")
}

// LeagueByInvitation is LEAGUE_BY_INVITATION: this league is by invitation; ask its organiser for the link
func LeagueByInvitation() error {
	return build(codes.PermissionDenied, "LEAGUE_BY_INVITATION", "this league is by invitation; ask its organiser for the link")
}

// LeagueClosed is LEAGUE_CLOSED: the league is closed, and has no further season
func LeagueClosed() error {
	return build(codes.FailedPrecondition, "LEAGUE_CLOSED", "the league is closed, and has no further season")
}

// LeagueFull is LEAGUE_FULL: the league is full, with {most} members
func LeagueFull(most int) error {
	return build(codes.FailedPrecondition, "LEAGUE_FULL", "the league is full, with {most} members", "most", most)
}

// LeagueNeedsSlowClock is LEAGUE_NEEDS_SLOW_CLOCK: a league's games start while its players are away, so give it a clock of hours or days a turn
func LeagueNeedsSlowClock() error {
	return build(codes.InvalidArgument, "LEAGUE_NEEDS_SLOW_CLOCK", "a league's games start while its players are away, so give it a clock of hours or days a turn")
}

// LeagueNotFound is LEAGUE_NOT_FOUND: there is no such league
func LeagueNotFound() error {
	return build(codes.NotFound, "LEAGUE_NOT_FOUND", "there is no such league")
}

// LeaguePaused is LEAGUE_PAUSED: the league is paused; resume it first
func LeaguePaused() error {
	return build(codes.FailedPrecondition, "LEAGUE_PAUSED", "the league is paused; resume it first")
}

// NotAnOrganiser is NOT_AN_ORGANISER: {name} is not an organiser; a moderator can appoint them
func NotAnOrganiser(name string) error {
	return build(codes.FailedPrecondition, "NOT_AN_ORGANISER", "{name} is not an organiser; a moderator can appoint them", "name", name)
}

// NotInDivision is NOT_IN_DIVISION: this is a division of a league, which takes newcomers when its next season starts
func NotInDivision() error {
	return build(codes.FailedPrecondition, "NOT_IN_DIVISION", "this is a division of a league, which takes newcomers when its next season starts")
}

// NotYourLeague is NOT_YOUR_LEAGUE: only this league's organiser may do this
func NotYourLeague() error {
	return build(codes.PermissionDenied, "NOT_YOUR_LEAGUE", "only this league's organiser may do this")
}

// OrganiserFullyBooked is ORGANISER_FULLY_BOOKED: {name} runs {most} already, which is the most for one organiser
func OrganiserFullyBooked(name string, most int) error {
	return build(codes.ResourceExhausted, "ORGANISER_FULLY_BOOKED", "{name} runs {most} already, which is the most for one organiser", "name", name, "most", most)
}

// SeasonUnderWay is SEASON_UNDER_WAY: season {season} is still being played
func SeasonUnderWay(season int) error {
	return build(codes.FailedPrecondition, "SEASON_UNDER_WAY", "season {season} is still being played", "season", season)
}

// TooFewMembers is TOO_FEW_MEMBERS: a season needs at least {least} members
func TooFewMembers(least int) error {
	return build(codes.FailedPrecondition, "TOO_FEW_MEMBERS", "a season needs at least {least} members", "least", least)
}

// TooManyBarred is TOO_MANY_BARRED: {most} accounts are barred from this league; lift a bar first
func TooManyBarred(most int) error {
	return build(codes.ResourceExhausted, "TOO_MANY_BARRED", "{most} accounts are barred from this league; lift a bar first", "most", most)
}

// TooManyLeagues is TOO_MANY_LEAGUES: you run {most} leagues; close one first
func TooManyLeagues(most int) error {
	return build(codes.ResourceExhausted, "TOO_MANY_LEAGUES", "you run {most} leagues; close one first", "most", most)
}
