package account

import (
	"math"
	"time"

	"google.golang.org/protobuf/types/known/timestamppb"

	"github.com/otys-online/otys/services/internal/identity"
	"github.com/otys-online/otys/services/internal/refusal"
)

// Sanctions is what moderators have put on an account, beside the ban itself.
type Sanctions struct {
	// BanEnd is zero for a ban for good. It and NameHidden follow the author's while that is banned.
	BanEnd     time.Time
	NameHidden bool
	// MuteEnd is the later of a bot's own and its author's.
	MuteEnd time.Time
	// Warning waits to be acknowledged.
	Warning string
}

// BanRefusal tells a banned account's holder why they cannot get in.
func (a Account) BanRefusal(now time.Time) error {
	if a.BanEnd.IsZero() {
		return refusal.AccountBanned()
	}
	return refusal.AccountSuspended(secondsUntil(a.BanEnd, now))
}

// CheckNotMuted refuses what a muted account may not do.
func (a Account) CheckNotMuted(now time.Time) error { return identity.CheckMute(a.MuteEnd, now) }

// MuteEndProto is nil unless the account is muted.
func (a Account) MuteEndProto(now time.Time) *timestamppb.Timestamp {
	if a.MuteEnd.After(now) {
		return timestamppb.New(a.MuteEnd)
	}
	return nil
}

func secondsUntil(end, now time.Time) int { return max(1, int(math.Ceil(end.Sub(now).Seconds()))) }
