// Code generated from proto/otys/refusals by "make generate". DO NOT EDIT.

package refusal

import "google.golang.org/grpc/codes"

// AllAtOnceOnly is ALL_AT_ONCE_ONLY: only a round-robin that is played all at once can have an end date
func AllAtOnceOnly() error {
	return build(codes.InvalidArgument, "ALL_AT_ONCE_ONLY", "only a round-robin that is played all at once can have an end date")
}

// AuthorHasEntry is AUTHOR_HAS_ENTRY: this tournament allows one entry for each author, counting the author and all their bots
func AuthorHasEntry() error {
	return build(codes.FailedPrecondition, "AUTHOR_HAS_ENTRY", "this tournament allows one entry for each author, counting the author and all their bots")
}

// BadEndTime is BAD_END_TIME: the end must be after now and after the start, and at most {days} days from now
func BadEndTime(days int) error {
	return build(codes.InvalidArgument, "BAD_END_TIME", "the end must be after now and after the start, and at most {days} days from now", "days", days)
}

// BadParagraphs is BAD_PARAGRAPHS: {field} must be plain text of 1 to {most} characters
func BadParagraphs(field string, most int) error {
	return build(codes.InvalidArgument, "BAD_PARAGRAPHS", "{field} must be plain text of 1 to {most} characters", "field", field, "most", most)
}

// BadPlaces is BAD_PLACES: give a place for each of the {seats} seats: 1 plus the number of players ahead, as in 1, 1, 3
func BadPlaces(seats int) error {
	return build(codes.InvalidArgument, "BAD_PLACES", "give a place for each of the {seats} seats: 1 plus the number of players ahead, as in 1, 1, 3", "seats", seats)
}

// BadStartTime is BAD_START_TIME: the start must be between now and {days} days from now
func BadStartTime(days int) error {
	return build(codes.InvalidArgument, "BAD_START_TIME", "the start must be between now and {days} days from now", "days", days)
}

// BotDeclinesClock is BOT_DECLINES_CLOCK: {name} plays only with at least {seconds} seconds on its clock
func BotDeclinesClock(name string, seconds int) error {
	return build(codes.FailedPrecondition, "BOT_DECLINES_CLOCK", "{name} plays only with at least {seconds} seconds on its clock", "name", name, "seconds", seconds)
}

// BotDeclinesOptions is BOT_DECLINES_OPTIONS: {name} plays only the standard game
func BotDeclinesOptions(name string) error {
	return build(codes.FailedPrecondition, "BOT_DECLINES_OPTIONS", "{name} plays only the standard game", "name", name)
}

// BotDeclinesPlayers is BOT_DECLINES_PLAYERS: {name} does not play at tables of {players}
func BotDeclinesPlayers(name string, players int) error {
	return build(codes.FailedPrecondition, "BOT_DECLINES_PLAYERS", "{name} does not play at tables of {players}", "name", name, "players", players)
}

// BotDeclinesRated is BOT_DECLINES_RATED: {name} plays only unrated games
func BotDeclinesRated(name string) error {
	return build(codes.FailedPrecondition, "BOT_DECLINES_RATED", "{name} plays only unrated games", "name", name)
}

// BotDeclinesShortTable is BOT_DECLINES_SHORT_TABLE: {name} does not play at tables of {players}, which a tournament has when its entrants do not divide evenly or one withdraws
func BotDeclinesShortTable(name string, players int) error {
	return build(codes.FailedPrecondition, "BOT_DECLINES_SHORT_TABLE", "{name} does not play at tables of {players}, which a tournament has when its entrants do not divide evenly or one withdraws", "name", name, "players", players)
}

// BotDeclinesUnrated is BOT_DECLINES_UNRATED: {name} plays only rated games
func BotDeclinesUnrated(name string) error {
	return build(codes.FailedPrecondition, "BOT_DECLINES_UNRATED", "{name} plays only rated games", "name", name)
}

// BracketDrawn is BRACKET_DRAWN: the knockout has been drawn, so nobody can be added
func BracketDrawn() error {
	return build(codes.FailedPrecondition, "BRACKET_DRAWN", "the knockout has been drawn, so nobody can be added")
}

// CheckInClosed is CHECK_IN_CLOSED: check-in is not open
func CheckInClosed() error {
	return build(codes.FailedPrecondition, "CHECK_IN_CLOSED", "check-in is not open")
}

// CheckInNeedsStart is CHECK_IN_NEEDS_START: check-in needs a start time
func CheckInNeedsStart() error {
	return build(codes.InvalidArgument, "CHECK_IN_NEEDS_START", "check-in needs a start time")
}

// KnockoutRounds is KNOCKOUT_ROUNDS: a knockout has as many rounds as it takes, and no final stage; leave rounds and knockout_size at 0
func KnockoutRounds() error {
	return build(codes.InvalidArgument, "KNOCKOUT_ROUNDS", "a knockout has as many rounds as it takes, and no final stage; leave rounds and knockout_size at 0")
}

// NotEntered is NOT_ENTERED: only an entrant can check in; enter the tournament first
func NotEntered() error {
	return build(codes.FailedPrecondition, "NOT_ENTERED", "only an entrant can check in; enter the tournament first")
}

// NotYourTournament is NOT_YOUR_TOURNAMENT: only this tournament's organiser may do this
func NotYourTournament() error {
	return build(codes.PermissionDenied, "NOT_YOUR_TOURNAMENT", "only this tournament's organiser may do this")
}

// NoDateYet is NO_DATE_YET: the tournament has no date yet
func NoDateYet() error {
	return build(codes.FailedPrecondition, "NO_DATE_YET", "the tournament has no date yet")
}

// NoSuchTournamentTable is NO_SUCH_TOURNAMENT_TABLE: round {round} has no match at a table {table}
func NoSuchTournamentTable(round int, table int) error {
	return build(codes.NotFound, "NO_SUCH_TOURNAMENT_TABLE", "round {round} has no match at a table {table}", "round", round, "table", table)
}

// OrganiserOnly is ORGANISER_ONLY: only an organiser may do this; the server's operator appoints them
func OrganiserOnly() error {
	return build(codes.PermissionDenied, "ORGANISER_ONLY", "only an organiser may do this; the server's operator appoints them")
}

// RoundRobinOnly is ROUND_ROBIN_ONLY: only a round-robin can be played all at once
func RoundRobinOnly() error {
	return build(codes.InvalidArgument, "ROUND_ROBIN_ONLY", "only a round-robin can be played all at once")
}

// RoundRobinRounds is ROUND_ROBIN_ROUNDS: a round-robin has as many rounds as it takes; leave rounds at 0
func RoundRobinRounds() error {
	return build(codes.InvalidArgument, "ROUND_ROBIN_ROUNDS", "a round-robin has as many rounds as it takes; leave rounds at 0")
}

// RoundUnderWay is ROUND_UNDER_WAY: round {round} is still being played
func RoundUnderWay(round int) error {
	return build(codes.FailedPrecondition, "ROUND_UNDER_WAY", "round {round} is still being played", "round", round)
}

// SettingFixed is SETTING_FIXED: {field} can no longer be changed
func SettingFixed(field string) error {
	return build(codes.FailedPrecondition, "SETTING_FIXED", "{field} can no longer be changed", "field", field)
}

// SignUpClosed is SIGN_UP_CLOSED: the tournament has started; its organiser can still add you
func SignUpClosed() error {
	return build(codes.FailedPrecondition, "SIGN_UP_CLOSED", "the tournament has started; its organiser can still add you")
}

// TermsForBotsOnly is TERMS_FOR_BOTS_ONLY: only a bot has terms; call this with its token
func TermsForBotsOnly() error {
	return build(codes.PermissionDenied, "TERMS_FOR_BOTS_ONLY", "only a bot has terms; call this with its token")
}

// TooFewCheckedIn is TOO_FEW_CHECKED_IN: at least {least} entrants must have checked in
func TooFewCheckedIn(least int) error {
	return build(codes.FailedPrecondition, "TOO_FEW_CHECKED_IN", "at least {least} entrants must have checked in", "least", least)
}

// TooFewEntrants is TOO_FEW_ENTRANTS: a tournament needs at least {least} entrants
func TooFewEntrants(least int) error {
	return build(codes.FailedPrecondition, "TOO_FEW_ENTRANTS", "a tournament needs at least {least} entrants", "least", least)
}

// TooManyAnnouncements is TOO_MANY_ANNOUNCEMENTS: a tournament can have at most {most} announcements
func TooManyAnnouncements(most int) error {
	return build(codes.ResourceExhausted, "TOO_MANY_ANNOUNCEMENTS", "a tournament can have at most {most} announcements", "most", most)
}

// TooManyTournamentGames is TOO_MANY_TOURNAMENT_GAMES: another entrant could take the tournament past {most} games
func TooManyTournamentGames(most int) error {
	return build(codes.ResourceExhausted, "TOO_MANY_TOURNAMENT_GAMES", "another entrant could take the tournament past {most} games", "most", most)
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
