// Package refuse has every reason for which the lobby refuses a call. Clients translate by reason, so the
// reasons and their arguments' names are part of the API.
//
//nolint:revive // Each function's sentence is its documentation.
package refuse

import (
	"google.golang.org/grpc/codes"

	"github.com/otys-online/otys/services/internal/refusal"
)

// Names.

func NameEmpty() error {
	return refusal.New(codes.InvalidArgument, "NAME_EMPTY", "a name cannot be empty")
}

func NameTooLong(most int) error {
	return refusal.New(codes.InvalidArgument, "NAME_TOO_LONG", "a name or a label can have at most {most} characters", "most", most)
}

func NameCharacter(character string) error {
	return refusal.New(codes.InvalidArgument, "NAME_CHARACTER",
		"a name or a label cannot have invisible characters, direction marks or piled-up accents, and this has {character}", "character", character)
}

func NameReserved(name string) error {
	return refusal.New(codes.AlreadyExists, "NAME_RESERVED", `the name "{name}" belongs to the server; choose another`, "name", name)
}

func NameTaken(name string) error {
	return refusal.New(codes.AlreadyExists, "NAME_TAKEN", `the name "{name}" is taken; choose another`, "name", name)
}

// Accounts and signing in.

func AccountNotFound(account string) error {
	return refusal.New(codes.NotFound, "ACCOUNT_NOT_FOUND", `there is no account "{account}"`, "account", account)
}

func AccountBanned() error {
	return refusal.New(codes.PermissionDenied, "ACCOUNT_BANNED", "this account is banned")
}

func BadToken() error {
	return refusal.New(codes.Unauthenticated, "BAD_TOKEN", "this token is unknown or was revoked; sign in again")
}

func PeopleOnly() error {
	return refusal.New(codes.PermissionDenied, "PEOPLE_ONLY", "this is for people, and not for a bot's account")
}

func BotsOnly() error {
	return refusal.New(codes.PermissionDenied, "BOTS_ONLY", "this is for a bot's account")
}

func HouseBotFixed(name string) error {
	return refusal.New(codes.FailedPrecondition, "HOUSE_BOT_FIXED", "{name} is a house bot, which cannot be changed", "name", name)
}

func InvitationRequired() error {
	return refusal.New(codes.PermissionDenied, "INVITATION_REQUIRED", "this server is by invitation; ask its operator for a code")
}

func BadInvitation() error {
	return refusal.New(codes.PermissionDenied, "BAD_INVITATION", "this invitation is unknown, used up or too old")
}

func InvitationNotFound() error {
	return refusal.New(codes.NotFound, "INVITATION_NOT_FOUND", "there is no such invitation")
}

func PasswordLength(least, most int) error {
	return refusal.New(codes.InvalidArgument, "PASSWORD_LENGTH",
		"a password must have {least} to {most} characters", "least", least, "most", most)
}

func WrongPassword() error {
	return refusal.New(codes.PermissionDenied, "WRONG_PASSWORD", "the password is wrong")
}

func SignInFailed() error {
	return refusal.New(codes.Unauthenticated, "SIGN_IN_FAILED", "the name or the password is wrong")
}

func RecoveryFailed() error {
	return refusal.New(codes.Unauthenticated, "RECOVERY_FAILED", "the name or the recovery code is wrong")
}

func BadDeviceLink() error {
	return refusal.New(codes.Unauthenticated, "BAD_DEVICE_LINK",
		"this link no longer works; make a new one on a device that is signed in")
}

func SignInBusy() error {
	return refusal.New(codes.ResourceExhausted, "SIGN_IN_BUSY", "the server is checking many passwords; try again in a moment")
}

// Bots.

func BotNotFound(name string) error {
	return refusal.New(codes.NotFound, "BOT_NOT_FOUND",
		`there is no bot "{name}"; the house bots are random, easy, medium and hard`, "name", name)
}

func NotYourBot() error {
	return refusal.New(codes.PermissionDenied, "NOT_YOUR_BOT", "only a bot's author may do this")
}

func TokenNotFound() error {
	return refusal.New(codes.NotFound, "TOKEN_NOT_FOUND", "this bot has no such token")
}

func TooManyBots(most int) error {
	return refusal.New(codes.ResourceExhausted, "TOO_MANY_BOTS",
		"an account can have at most {most} bots; delete one first", "most", most)
}

func TooManyBotTokens(most int) error {
	return refusal.New(codes.ResourceExhausted, "TOO_MANY_BOT_TOKENS",
		"a bot can have at most {most} tokens; revoke one first", "most", most)
}

func BotOffline(name string) error {
	return refusal.New(codes.FailedPrecondition, "BOT_OFFLINE", "the bot {name} is not connected", "name", name)
}

func BotBusy(name string, capacity int) error {
	return refusal.New(codes.FailedPrecondition, "BOT_BUSY",
		"the bot {name} is in as many games as it takes ({capacity})", "name", name, "capacity", capacity)
}

// Tables and the queue.

func TableNotFound() error {
	return refusal.New(codes.NotFound, "TABLE_NOT_FOUND", "there is no such table")
}

func BadPlayerCount(players int32) error {
	return refusal.New(codes.InvalidArgument, "BAD_PLAYER_COUNT",
		"a table is for 2, 3 or 4 players, not {players}", "players", players)
}

func TooManySeats(asked, players int) error {
	return refusal.New(codes.InvalidArgument, "TOO_MANY_SEATS",
		"{asked} seats are asked for, yours included, and the table has {players}", "asked", asked, "players", players)
}

func NotEnoughSeats(asked, free int) error {
	return refusal.New(codes.FailedPrecondition, "NOT_ENOUGH_SEATS",
		"{asked} seats are asked for, and the table has {free} free", "asked", asked, "free", free)
}

func TableFull(players int32) error {
	return refusal.New(codes.FailedPrecondition, "TABLE_FULL", "the table is full ({players} of {players})", "players", players)
}

func TableStarted() error {
	return refusal.New(codes.FailedPrecondition, "TABLE_STARTED", "the table's match has begun")
}

func TableClosed() error {
	return refusal.New(codes.FailedPrecondition, "TABLE_CLOSED", "the table is closed")
}

func RatedSharedSeats() error {
	return refusal.New(codes.InvalidArgument, "RATED_SHARED_SEATS", "one account can hold several seats only at an unrated table")
}

func AlreadyAtTable(name string) error {
	return refusal.New(codes.FailedPrecondition, "ALREADY_AT_TABLE", "{name} has a seat at this table already", "name", name)
}

func OpponentUnavailable(account string) error {
	return refusal.New(codes.FailedPrecondition, "OPPONENT_UNAVAILABLE",
		`the account "{account}" is banned or deleted, and cannot play`, "account", account)
}

func HostOnly() error {
	return refusal.New(codes.PermissionDenied, "HOST_ONLY", "only the table's host may do this")
}

func NotAtTable() error {
	return refusal.New(codes.PermissionDenied, "NOT_AT_TABLE", "you do not sit at this table")
}

func NoSuchSeat(number, players int32) error {
	return refusal.New(codes.InvalidArgument, "NO_SUCH_SEAT",
		"the table has seats 1 to {players}, and no seat {number}", "number", number, "players", players)
}

func OwnSeat() error {
	return refusal.New(codes.FailedPrecondition, "OWN_SEAT", "this is your last seat here; leave the table instead")
}

func NotChallenged() error {
	return refusal.New(codes.PermissionDenied, "NOT_CHALLENGED", "this table keeps no seat for you")
}

func MatchNotOver() error {
	return refusal.New(codes.FailedPrecondition, "MATCH_NOT_OVER", "a rematch needs a match that has ended")
}

func TooManyOpenTables(most int) error {
	return refusal.New(codes.ResourceExhausted, "TOO_MANY_OPEN_TABLES",
		"you wait at {most} tables already; leave one first", "most", most)
}

func NoTicket() error {
	return refusal.New(codes.FailedPrecondition, "NO_TICKET", "you are not in the queue")
}

// Rate limits.

func TooManySignIns(seconds int) error {
	return refusal.New(codes.ResourceExhausted, "TOO_MANY_SIGN_INS",
		"too many attempts to sign in; try again in {seconds} seconds", "seconds", seconds)
}

func TooManyAccounts(seconds int) error {
	return refusal.New(codes.ResourceExhausted, "TOO_MANY_ACCOUNTS",
		"too many new accounts from this address; try again in {seconds} seconds", "seconds", seconds)
}

func TooManyTables(seconds int) error {
	return refusal.New(codes.ResourceExhausted, "TOO_MANY_TABLES",
		"too many new tables and challenges; try again in {seconds} seconds", "seconds", seconds)
}

func TooManyChanges(seconds int) error {
	return refusal.New(codes.ResourceExhausted, "TOO_MANY_CHANGES",
		"too many changes to this account; try again in {seconds} seconds", "seconds", seconds)
}

func TooManyRemarks(seconds int) error {
	return refusal.New(codes.ResourceExhausted, "TOO_MANY_REMARKS",
		"you have said a lot; try again in {seconds} seconds", "seconds", seconds)
}

// Fields of any request.

func TooManyValues(field string, most int) error {
	return refusal.New(codes.InvalidArgument, "TOO_MANY_VALUES",
		"{field} can have at most {most} values", "field", field, "most", most)
}

func BadText(field string, most int) error {
	return refusal.New(codes.InvalidArgument, "BAD_TEXT",
		"{field} must be one line of at most {most} characters", "field", field, "most", most)
}

func OutOfRange(field string, least, most int) error {
	return refusal.New(codes.InvalidArgument, "OUT_OF_RANGE",
		"{field} must be from {least} to {most}", "field", field, "least", least, "most", most)
}

func UnknownValue(field string) error {
	return refusal.New(codes.InvalidArgument, "UNKNOWN_VALUE", "{field} is not one of the values that it can have", "field", field)
}
