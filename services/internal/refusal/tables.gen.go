// Code generated from proto/otys/refusals by "make generate". DO NOT EDIT.

package refusal

import "google.golang.org/grpc/codes"

// AlreadyAtTable is ALREADY_AT_TABLE: {name} has a seat at this table already
func AlreadyAtTable(name string) error {
	return build(codes.FailedPrecondition, "ALREADY_AT_TABLE", "{name} has a seat at this table already", "name", name)
}

// AlreadyChallenged is ALREADY_CHALLENGED: {name} has not yet answered your other challenge
func AlreadyChallenged(name string) error {
	return build(codes.FailedPrecondition, "ALREADY_CHALLENGED", "{name} has not yet answered your other challenge", "name", name)
}

// BadPlayerCount is BAD_PLAYER_COUNT: a table is for 2, 3 or 4 players, not {players}
func BadPlayerCount(players int) error {
	return build(codes.InvalidArgument, "BAD_PLAYER_COUNT", "a table is for 2, 3 or 4 players, not {players}", "players", players)
}

// BadBoardSize is BAD_PLAYER_COUNT: a game has 2, 3 or 4 players, not {players}
func BadBoardSize(players int) error {
	return build(codes.InvalidArgument, "BAD_PLAYER_COUNT", "a game has 2, 3 or 4 players, not {players}", "players", players)
}

// BadRatingRange is BAD_RATING_RANGE: a range of ratings lies within 0 to {most}, and its lowest cannot be above its highest
func BadRatingRange(most int) error {
	return build(codes.InvalidArgument, "BAD_RATING_RANGE", "a range of ratings lies within 0 to {most}, and its lowest cannot be above its highest", "most", most)
}

// BotBusy is BOT_BUSY: the bot {name} is in as many games as it takes ({capacity})
func BotBusy(name string, capacity int) error {
	return build(codes.FailedPrecondition, "BOT_BUSY", "the bot {name} is in as many games as it takes ({capacity})", "name", name, "capacity", capacity)
}

// BotOffline is BOT_OFFLINE: the bot {name} is not connected
func BotOffline(name string) error {
	return build(codes.FailedPrecondition, "BOT_OFFLINE", "the bot {name} is not connected", "name", name)
}

// BotShareTaken is BOT_SHARE_TAKEN: you are in as many games with the bot {name} as one player may be ({most}); finish one first
func BotShareTaken(name string, most int) error {
	return build(codes.FailedPrecondition, "BOT_SHARE_TAKEN", "you are in as many games with the bot {name} as one player may be ({most}); finish one first", "name", name, "most", most)
}

// BotTakesNoSlowGames is BOT_TAKES_NO_SLOW_GAMES: the bot {name} plays one game at a time, and so takes no slow games
func BotTakesNoSlowGames(name string) error {
	return build(codes.FailedPrecondition, "BOT_TAKES_NO_SLOW_GAMES", "the bot {name} plays one game at a time, and so takes no slow games", "name", name)
}

// ChallengeTooSoon is CHALLENGE_TOO_SOON: {name} did not accept your last challenge; try again in {seconds} seconds
func ChallengeTooSoon(name string, seconds int) error {
	return build(codes.ResourceExhausted, "CHALLENGE_TOO_SOON", "{name} did not accept your last challenge; try again in {seconds} seconds", "name", name, "seconds", seconds)
}

// HostOnly is HOST_ONLY: only the table's host may do this
func HostOnly() error {
	return build(codes.PermissionDenied, "HOST_ONLY", "only the table's host may do this")
}

// MembersOnly is MEMBERS_ONLY: this table is for members: people who have given their account a password
func MembersOnly() error {
	return build(codes.FailedPrecondition, "MEMBERS_ONLY", "this table is for members: people who have given their account a password")
}

// NotAtTable is NOT_AT_TABLE: you do not sit at this table
func NotAtTable() error {
	return build(codes.PermissionDenied, "NOT_AT_TABLE", "you do not sit at this table")
}

// NotChallenged is NOT_CHALLENGED: this table keeps no seat for you
func NotChallenged() error {
	return build(codes.PermissionDenied, "NOT_CHALLENGED", "this table keeps no seat for you")
}

// NotEnoughSeats is NOT_ENOUGH_SEATS: {asked} seats are asked for, and the table has {free} free
func NotEnoughSeats(asked int, free int) error {
	return build(codes.FailedPrecondition, "NOT_ENOUGH_SEATS", "{asked} seats are asked for, and the table has {free} free", "asked", asked, "free", free)
}

// NoSuchSeat is NO_SUCH_SEAT: the table has seats 1 to {players}, and no seat {number}
func NoSuchSeat(number int, players int) error {
	return build(codes.InvalidArgument, "NO_SUCH_SEAT", "the table has seats 1 to {players}, and no seat {number}", "number", number, "players", players)
}

// NoTicket is NO_TICKET: you are not in the queue
func NoTicket() error {
	return build(codes.FailedPrecondition, "NO_TICKET", "you are not in the queue")
}

// OpponentUnavailable is OPPONENT_UNAVAILABLE: the account "{account}" is banned or deleted, and cannot play
func OpponentUnavailable(account string) error {
	return build(codes.FailedPrecondition, "OPPONENT_UNAVAILABLE", "the account \"{account}\" is banned or deleted, and cannot play", "account", account)
}

// OwnSeat is OWN_SEAT: this is your last seat here; leave the table instead
func OwnSeat() error {
	return build(codes.FailedPrecondition, "OWN_SEAT", "this is your last seat here; leave the table instead")
}

// RatedSharedSeats is RATED_SHARED_SEATS: one account can hold several seats only at an unrated table
func RatedSharedSeats() error {
	return build(codes.InvalidArgument, "RATED_SHARED_SEATS", "one account can hold several seats only at an unrated table")
}

// RatingTooHigh is RATING_TOO_HIGH: this table is for ratings up to {most}, and yours is {rating}
func RatingTooHigh(rating int, most int) error {
	return build(codes.FailedPrecondition, "RATING_TOO_HIGH", "this table is for ratings up to {most}, and yours is {rating}", "rating", rating, "most", most)
}

// RatingTooLow is RATING_TOO_LOW: this table is for ratings from {least}, and yours is {rating}
func RatingTooLow(rating int, least int) error {
	return build(codes.FailedPrecondition, "RATING_TOO_LOW", "this table is for ratings from {least}, and yours is {rating}", "rating", rating, "least", least)
}

// RatingUnchecked is RATING_UNCHECKED: this table asks for a rating, and ratings cannot be looked up just now; try again
func RatingUnchecked() error {
	return build(codes.Unavailable, "RATING_UNCHECKED", "this table asks for a rating, and ratings cannot be looked up just now; try again")
}

// SeatHeld is SEAT_HELD: the host has not opened that seat to others
func SeatHeld() error {
	return build(codes.FailedPrecondition, "SEAT_HELD", "the host has not opened that seat to others")
}

// TableClosed is TABLE_CLOSED: the table is closed
func TableClosed() error {
	return build(codes.FailedPrecondition, "TABLE_CLOSED", "the table is closed")
}

// TableFull is TABLE_FULL: the table is full ({players} of {players})
func TableFull(players int) error {
	return build(codes.FailedPrecondition, "TABLE_FULL", "the table is full ({players} of {players})", "players", players)
}

// TableNotFound is TABLE_NOT_FOUND: there is no such table
func TableNotFound() error {
	return build(codes.NotFound, "TABLE_NOT_FOUND", "there is no such table")
}

// TableStarted is TABLE_STARTED: the table's match has begun
func TableStarted() error {
	return build(codes.FailedPrecondition, "TABLE_STARTED", "the table's match has begun")
}

// TooManyOpenTables is TOO_MANY_OPEN_TABLES: you wait at {most} tables already; leave one first
func TooManyOpenTables(most int) error {
	return build(codes.ResourceExhausted, "TOO_MANY_OPEN_TABLES", "you wait at {most} tables already; leave one first", "most", most)
}

// TooManyRemarks is TOO_MANY_REMARKS: you have said a lot; try again in {seconds} seconds
func TooManyRemarks(seconds int) error {
	return build(codes.ResourceExhausted, "TOO_MANY_REMARKS", "you have said a lot; try again in {seconds} seconds", "seconds", seconds)
}

// TooManySeats is TOO_MANY_SEATS: {asked} seats are asked for, yours included, and the table has {players}
func TooManySeats(asked int, players int) error {
	return build(codes.InvalidArgument, "TOO_MANY_SEATS", "{asked} seats are asked for, yours included, and the table has {players}", "asked", asked, "players", players)
}

// TooManyTables is TOO_MANY_TABLES: too many new tables and challenges; try again in {seconds} seconds
func TooManyTables(seconds int) error {
	return build(codes.ResourceExhausted, "TOO_MANY_TABLES", "too many new tables and challenges; try again in {seconds} seconds", "seconds", seconds)
}
