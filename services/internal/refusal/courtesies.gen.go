// Code generated from proto/otys/refusals by "make generate". DO NOT EDIT.

package refusal

import "google.golang.org/grpc/codes"

// BadNote is BAD_NOTE: a note is plain text of at most {most} characters
func BadNote(most int) error {
	return build(codes.InvalidArgument, "BAD_NOTE", "a note is plain text of at most {most} characters", "most", most)
}

// CannotGetTime is CANNOT_GET_TIME: time can only be given to another player, whose seat no house bot is playing
func CannotGetTime() error {
	return build(codes.FailedPrecondition, "CANNOT_GET_TIME", "time can only be given to another player, whose seat no house bot is playing")
}

// CourtesyOff is COURTESY_OFF: the settings of this match do not allow that
func CourtesyOff() error {
	return build(codes.FailedPrecondition, "COURTESY_OFF", "the settings of this match do not allow that")
}

// NeedsTwoPeople is NEEDS_TWO_PEOPLE: in a rated game or a tournament, that takes two people who agree
func NeedsTwoPeople() error {
	return build(codes.FailedPrecondition, "NEEDS_TWO_PEOPLE", "in a rated game or a tournament, that takes two people who agree")
}

// NoClock is NO_CLOCK: this match has no clock
func NoClock() error {
	return build(codes.FailedPrecondition, "NO_CLOCK", "this match has no clock")
}

// NoDrafts is NO_DRAFTS: drafts are kept only in slow games, and in games between people that have no clock
func NoDrafts() error {
	return build(codes.FailedPrecondition, "NO_DRAFTS", "drafts are kept only in slow games, and in games between people that have no clock")
}

// NoteChanged is NOTE_CHANGED: this note was changed on another device; fetch it again
func NoteChanged() error {
	return build(codes.Aborted, "NOTE_CHANGED", "this note was changed on another device; fetch it again")
}

// NotebookFull is NOTEBOOK_FULL: your notes take too much room; empty those on some older games
func NotebookFull() error {
	return build(codes.ResourceExhausted, "NOTEBOOK_FULL", "your notes take too much room; empty those on some older games")
}

// OfferClosed is OFFER_CLOSED: that offer is no longer open
func OfferClosed() error {
	return build(codes.FailedPrecondition, "OFFER_CLOSED", "that offer is no longer open")
}

// OfferTooSoon is OFFER_TOO_SOON: you have offered that already in this round
func OfferTooSoon() error {
	return build(codes.FailedPrecondition, "OFFER_TOO_SOON", "you have offered that already in this round")
}

// OtherOfferOpen is OTHER_OFFER_OPEN: another offer must be answered first
func OtherOfferOpen() error {
	return build(codes.FailedPrecondition, "OTHER_OFFER_OPEN", "another offer must be answered first")
}

// PausesUsedUp is PAUSES_USED_UP: this match has been paused for as long as it may be
func PausesUsedUp() error {
	return build(codes.FailedPrecondition, "PAUSES_USED_UP", "this match has been paused for as long as it may be")
}

// RemoteBotPlays is REMOTE_BOT_PLAYS: a remote bot plays in this match, and cannot agree to that
func RemoteBotPlays() error {
	return build(codes.FailedPrecondition, "REMOTE_BOT_PLAYS", "a remote bot plays in this match, and cannot agree to that")
}

// TooFewHolidayDays is TOO_FEW_HOLIDAY_DAYS: your days of holiday left this year: {left}
func TooFewHolidayDays(left int) error {
	return build(codes.FailedPrecondition, "TOO_FEW_HOLIDAY_DAYS", "your days of holiday left this year: {left}", "left", left)
}

// TooManyOffers is TOO_MANY_OFFERS: a player can make at most {most} offers in a match
func TooManyOffers(most int) error {
	return build(codes.FailedPrecondition, "TOO_MANY_OFFERS", "a player can make at most {most} offers in a match", "most", most)
}

// TooMuchTimeGiven is TOO_MUCH_TIME_GIVEN: that clock has been given all the time that it may get
func TooMuchTimeGiven() error {
	return build(codes.FailedPrecondition, "TOO_MUCH_TIME_GIVEN", "that clock has been given all the time that it may get")
}
