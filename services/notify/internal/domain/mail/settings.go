package mail

import (
	"time"

	notifyv1 "github.com/otys-online/otys/pkg/api/notify/v1"
)

const defaultDigestHour = 8

// Settings are an account's address, and what is sent to it.
type Settings struct {
	AccountID string
	// Address is empty until one is confirmed.
	Address string
	// Vouched says that the account's password came with the address.
	Vouched         bool
	Refused         bool
	UnsubscribeCode string
	Subscribed      bool

	Digest     bool
	DigestHour int
	// DigestCheck is when to look whether a digest is due, and Digested when one last was.
	DigestCheck, Digested time.Time

	Pending        string
	PendingRefused bool
	PendingUntil   time.Time
	// Language is that in which the address was last given.
	Language string
}

// NewSettings are those of an account that has given no address.
func NewSettings(accountID string) Settings {
	return Settings{AccountID: accountID, DigestHour: defaultDigestHour}
}

// Reachable reports whether anything may be sent to the address.
func (s Settings) Reachable() bool { return s.Address != "" && !s.Refused }

// WantsNotices reports whether reminders and digests may be.
func (s Settings) WantsNotices() bool { return s.Reachable() && s.Subscribed }

// WantsDigest reports whether digests may be.
func (s Settings) WantsDigest() bool { return s.WantsNotices() && s.Digest }

// ResetsPassword reports whether the address may replace the account's password. Anyone with a guest's session can add
// an address, and must not get past a later password with it.
func (s Settings) ResetsPassword(guest bool) bool { return s.Reachable() && (s.Vouched || guest) }

// Confirm makes the pending address the account's.
func (s *Settings) Confirm(vouched bool, unsubscribeCode string) {
	s.Address, s.Vouched, s.Refused, s.Subscribed, s.UnsubscribeCode = s.Pending, vouched, false, true, unsubscribeCode
	s.Await("", time.Time{})
}

// Await notes an address whose link works until some time.
func (s *Settings) Await(address string, until time.Time) {
	s.Pending, s.PendingUntil, s.PendingRefused = address, until, false
}

// DigestTimes returns the last time of the digest that is not after now, and the next.
func (s Settings) DigestTimes(now time.Time, zone *time.Location) (last, next time.Time) {
	year, month, today := now.In(zone).Date()
	on := func(day int) time.Time { return time.Date(year, month, day, s.DigestHour, 0, 0, 0, zone) }
	if on(today).After(now) {
		today--
	}
	return on(today), on(today + 1)
}

// Proto returns what the account's holder sees.
func (s Settings) Proto(guest bool, now time.Time) *notifyv1.MailSettings {
	shown := &notifyv1.MailSettings{
		Address: s.Address, Refused: s.Refused, ResetsPassword: s.ResetsPassword(guest),
		Subscribed: s.Subscribed, Digest: s.Digest, DigestHour: int32(s.DigestHour),
	}
	if s.PendingUntil.After(now) {
		shown.PendingAddress, shown.PendingRefused = s.Pending, s.PendingRefused
	}
	return shown
}
