// Code generated from proto/otys/refusals by "make generate". DO NOT EDIT.

package refusal

import "google.golang.org/grpc/codes"

// AccountMuted is ACCOUNT_MUTED: a moderator has muted you; that ends in {seconds} seconds
func AccountMuted(seconds int) error {
	return build(codes.PermissionDenied, "ACCOUNT_MUTED", "a moderator has muted you; that ends in {seconds} seconds", "seconds", seconds)
}

// AccountSuspended is ACCOUNT_SUSPENDED: this account is banned; that ends in {seconds} seconds
func AccountSuspended(seconds int) error {
	return build(codes.PermissionDenied, "ACCOUNT_SUSPENDED", "this account is banned; that ends in {seconds} seconds", "seconds", seconds)
}

// AwaitsRecovery is AWAITS_RECOVERY: this account's password was reset; it can get a role once its holder has set a new one
func AwaitsRecovery() error {
	return build(codes.FailedPrecondition, "AWAITS_RECOVERY", "this account's password was reset; it can get a role once its holder has set a new one")
}

// BackupFailed is BACKUP_FAILED: the backup could not be made: {detail}
func BackupFailed(detail string) error {
	return build(codes.FailedPrecondition, "BACKUP_FAILED", "the backup could not be made: {detail}", "detail", detail)
}

// BadOperatorLink is BAD_OPERATOR_LINK: this link has been used, was replaced or has expired; 'otys admin operator-link' makes a new one
func BadOperatorLink() error {
	return build(codes.PermissionDenied, "BAD_OPERATOR_LINK", "this link has been used, was replaced or has expired; 'otys admin operator-link' makes a new one")
}

// ModeratorOnly is MODERATOR_ONLY: only a moderator may do this
func ModeratorOnly() error {
	return build(codes.PermissionDenied, "MODERATOR_ONLY", "only a moderator may do this")
}

// NotInThatGame is NOT_IN_THAT_GAME: that player has no seat in this game
func NotInThatGame() error {
	return build(codes.InvalidArgument, "NOT_IN_THAT_GAME", "that player has no seat in this game")
}

// NothingSaid is NOTHING_SAID: there is no such message from that player to you
func NothingSaid() error {
	return build(codes.NotFound, "NOTHING_SAID", "there is no such message from that player to you")
}

// Outranked is OUTRANKED: only an operator can do this to a moderator or an operator, or to their bots
func Outranked() error {
	return build(codes.PermissionDenied, "OUTRANKED", "only an operator can do this to a moderator or an operator, or to their bots")
}

// OwnAccount is OWN_ACCOUNT: you cannot do this to your own account
func OwnAccount() error {
	return build(codes.PermissionDenied, "OWN_ACCOUNT", "you cannot do this to your own account")
}

// OwnGame is OWN_GAME: you or your bot played in this game; leave it to another moderator
func OwnGame() error {
	return build(codes.PermissionDenied, "OWN_GAME", "you or your bot played in this game; leave it to another moderator")
}

// OwnOpponent is OWN_OPPONENT: you or your bot are in a game with this player; mute them for now, or leave it to another moderator
func OwnOpponent() error {
	return build(codes.PermissionDenied, "OWN_OPPONENT", "you or your bot are in a game with this player; mute them for now, or leave it to another moderator")
}

// ReportClosed is REPORT_CLOSED: somebody else has closed this report already
func ReportClosed() error {
	return build(codes.FailedPrecondition, "REPORT_CLOSED", "somebody else has closed this report already")
}

// ReportNotFound is REPORT_NOT_FOUND: there is no such report
func ReportNotFound() error {
	return build(codes.NotFound, "REPORT_NOT_FOUND", "there is no such report")
}

// TooManyReports is TOO_MANY_REPORTS: you have sent many reports; try again in {seconds} seconds
func TooManyReports(seconds int) error {
	return build(codes.ResourceExhausted, "TOO_MANY_REPORTS", "you have sent many reports; try again in {seconds} seconds", "seconds", seconds)
}

// WarningEmpty is WARNING_EMPTY: a warning needs a text, which the player gets to read
func WarningEmpty() error {
	return build(codes.InvalidArgument, "WARNING_EMPTY", "a warning needs a text, which the player gets to read")
}
