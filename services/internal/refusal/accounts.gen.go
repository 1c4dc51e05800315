// Code generated from proto/otys/refusals by "make generate". DO NOT EDIT.

package refusal

import "google.golang.org/grpc/codes"

// AccountBanned is ACCOUNT_BANNED: this account is banned
func AccountBanned() error {
	return build(codes.PermissionDenied, "ACCOUNT_BANNED", "this account is banned")
}

// AccountNotFound is ACCOUNT_NOT_FOUND: there is no account "{account}"
func AccountNotFound(account string) error {
	return build(codes.NotFound, "ACCOUNT_NOT_FOUND", "there is no account \"{account}\"", "account", account)
}

// AmbiguousAccount is AMBIGUOUS_ACCOUNT: "{text}" is one account's name and another's id; write id:{named_id} for the account with that name, or id:{other_id} for "{other_name}"
func AmbiguousAccount(text string, namedId string, otherId string, otherName string) error {
	return build(codes.FailedPrecondition, "AMBIGUOUS_ACCOUNT", "\"{text}\" is one account's name and another's id; write id:{named_id} for the account with that name, or id:{other_id} for \"{other_name}\"", "text", text, "named_id", namedId, "other_id", otherId, "other_name", otherName)
}

// BadDeviceLink is BAD_DEVICE_LINK: this link no longer works; make a new one on a device that is signed in
func BadDeviceLink() error {
	return build(codes.Unauthenticated, "BAD_DEVICE_LINK", "this link no longer works; make a new one on a device that is signed in")
}

// BadInvitation is BAD_INVITATION: this invitation is unknown, used up or too old
func BadInvitation() error {
	return build(codes.PermissionDenied, "BAD_INVITATION", "this invitation is unknown, used up or too old")
}

// BadToken is BAD_TOKEN: this token is unknown or was revoked; sign in again
func BadToken() error {
	return build(codes.Unauthenticated, "BAD_TOKEN", "this token is unknown or was revoked; sign in again")
}

// BotsOnly is BOTS_ONLY: this is for a bot's account
func BotsOnly() error {
	return build(codes.PermissionDenied, "BOTS_ONLY", "this is for a bot's account")
}

// BotNotFound is BOT_NOT_FOUND: there is no bot "{name}"; the house bots are random, novice, easy, hasty, medium, steady, sharp, shrewd, tough, hard and master
func BotNotFound(name string) error {
	return build(codes.NotFound, "BOT_NOT_FOUND", "there is no bot \"{name}\"; the house bots are random, novice, easy, hasty, medium, steady, sharp, shrewd, tough, hard and master", "name", name)
}

// HouseBotFixed is HOUSE_BOT_FIXED: {name} is a house bot, which cannot be changed
func HouseBotFixed(name string) error {
	return build(codes.FailedPrecondition, "HOUSE_BOT_FIXED", "{name} is a house bot, which cannot be changed", "name", name)
}

// HouseBotNotFound is HOUSE_BOT_NOT_FOUND: the operator has added no house bot "{name}"
func HouseBotNotFound(name string) error {
	return build(codes.NotFound, "HOUSE_BOT_NOT_FOUND", "the operator has added no house bot \"{name}\"", "name", name)
}

// HouseBotTakesNoSeat is HOUSE_BOT_TAKES_NO_SEAT: a house bot is seated by others, so it cannot make or join a table, nor join the queue
func HouseBotTakesNoSeat() error {
	return build(codes.FailedPrecondition, "HOUSE_BOT_TAKES_NO_SEAT", "a house bot is seated by others, so it cannot make or join a table, nor join the queue")
}

// TooManyHouseBots is TOO_MANY_HOUSE_BOTS: a server can have at most {most} added house bots; remove one first
func TooManyHouseBots(most int) error {
	return build(codes.ResourceExhausted, "TOO_MANY_HOUSE_BOTS", "a server can have at most {most} added house bots; remove one first", "most", most)
}

// InvitationNotFound is INVITATION_NOT_FOUND: there is no such invitation
func InvitationNotFound() error {
	return build(codes.NotFound, "INVITATION_NOT_FOUND", "there is no such invitation")
}

// InvitationRequired is INVITATION_REQUIRED: this server is by invitation; ask its operator for a code
func InvitationRequired() error {
	return build(codes.PermissionDenied, "INVITATION_REQUIRED", "this server is by invitation; ask its operator for a code")
}

// NameCharacter is NAME_CHARACTER: a name or a label cannot have invisible characters, direction marks or piled-up accents, and this has {character}
func NameCharacter(character string) error {
	return build(codes.InvalidArgument, "NAME_CHARACTER", "a name or a label cannot have invisible characters, direction marks or piled-up accents, and this has {character}", "character", character)
}

// NameEmpty is NAME_EMPTY: a name cannot be empty
func NameEmpty() error {
	return build(codes.InvalidArgument, "NAME_EMPTY", "a name cannot be empty")
}

// NameReserved is NAME_RESERVED: the name "{name}" belongs to the server; choose another
func NameReserved(name string) error {
	return build(codes.AlreadyExists, "NAME_RESERVED", "the name \"{name}\" belongs to the server; choose another", "name", name)
}

// NameTaken is NAME_TAKEN: the name "{name}" is taken; choose another
func NameTaken(name string) error {
	return build(codes.AlreadyExists, "NAME_TAKEN", "the name \"{name}\" is taken; choose another", "name", name)
}

// NameTooLong is NAME_TOO_LONG: a name or a label can have at most {most} characters
func NameTooLong(most int) error {
	return build(codes.InvalidArgument, "NAME_TOO_LONG", "a name or a label can have at most {most} characters", "most", most)
}

// NotYourBot is NOT_YOUR_BOT: only a bot's author may do this
func NotYourBot() error {
	return build(codes.PermissionDenied, "NOT_YOUR_BOT", "only a bot's author may do this")
}

// PasswordLength is PASSWORD_LENGTH: a password must have {least} to {most} characters
func PasswordLength(least int, most int) error {
	return build(codes.InvalidArgument, "PASSWORD_LENGTH", "a password must have {least} to {most} characters", "least", least, "most", most)
}

// PeopleOnly is PEOPLE_ONLY: this is for people, and not for a bot's account
func PeopleOnly() error {
	return build(codes.PermissionDenied, "PEOPLE_ONLY", "this is for people, and not for a bot's account")
}

// RecoveryFailed is RECOVERY_FAILED: the name or the recovery code is wrong
func RecoveryFailed() error {
	return build(codes.Unauthenticated, "RECOVERY_FAILED", "the name or the recovery code is wrong")
}

// SignInBusy is SIGN_IN_BUSY: the server is checking many passwords; try again in a moment
func SignInBusy() error {
	return build(codes.ResourceExhausted, "SIGN_IN_BUSY", "the server is checking many passwords; try again in a moment")
}

// SignInFailed is SIGN_IN_FAILED: the name or the password is wrong
func SignInFailed() error {
	return build(codes.Unauthenticated, "SIGN_IN_FAILED", "the name or the password is wrong")
}

// TokenNotFound is TOKEN_NOT_FOUND: this bot has no such token
func TokenNotFound() error {
	return build(codes.NotFound, "TOKEN_NOT_FOUND", "this bot has no such token")
}

// TooManyAccounts is TOO_MANY_ACCOUNTS: too many new accounts from this address; try again in {seconds} seconds
func TooManyAccounts(seconds int) error {
	return build(codes.ResourceExhausted, "TOO_MANY_ACCOUNTS", "too many new accounts from this address; try again in {seconds} seconds", "seconds", seconds)
}

// TooManyBots is TOO_MANY_BOTS: an account can have at most {most} bots; delete one first
func TooManyBots(most int) error {
	return build(codes.ResourceExhausted, "TOO_MANY_BOTS", "an account can have at most {most} bots; delete one first", "most", most)
}

// TooManyBotTokens is TOO_MANY_BOT_TOKENS: a bot can have at most {most} tokens; revoke one first
func TooManyBotTokens(most int) error {
	return build(codes.ResourceExhausted, "TOO_MANY_BOT_TOKENS", "a bot can have at most {most} tokens; revoke one first", "most", most)
}

// TooManyChanges is TOO_MANY_CHANGES: too many changes to this account; try again in {seconds} seconds
func TooManyChanges(seconds int) error {
	return build(codes.ResourceExhausted, "TOO_MANY_CHANGES", "too many changes to this account; try again in {seconds} seconds", "seconds", seconds)
}

// TooManySignIns is TOO_MANY_SIGN_INS: too many attempts to sign in; try again in {seconds} seconds
func TooManySignIns(seconds int) error {
	return build(codes.ResourceExhausted, "TOO_MANY_SIGN_INS", "too many attempts to sign in; try again in {seconds} seconds", "seconds", seconds)
}

// WrongPassword is WRONG_PASSWORD: the password is wrong
func WrongPassword() error {
	return build(codes.PermissionDenied, "WRONG_PASSWORD", "the password is wrong")
}
