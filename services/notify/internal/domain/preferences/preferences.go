// Package preferences reads what an account has chosen. A nil message has chosen nothing, and gets the defaults.
package preferences

import (
	"cmp"
	"maps"
	"slices"
	"time"
	_ "time/tzdata" // The machine may have no zones of its own.

	"google.golang.org/protobuf/proto"

	notifyv1 "github.com/otys-online/otys/pkg/api/notify/v1"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/notify/internal/domain/wording"
)

const (
	minutesPerDay = 24 * 60
	maxZoneBytes  = 64
	maxSwitches   = 200
)

// On reports whether a kind of notice goes out on a channel.
func On(chosen *notifyv1.Preferences, kind notifyv1.NoticeKind, channel notifyv1.Channel) bool {
	for _, s := range chosen.GetSwitches() {
		if s.GetKind() == kind && s.GetChannel() == channel {
			return s.GetOn()
		}
	}
	return channel == notifyv1.Channel_CHANNEL_PUSH || kind == notifyv1.NoticeKind_NOTICE_KIND_YOUR_TURN || kind == notifyv1.NoticeKind_NOTICE_KIND_TIME_SHORT
}

// Complete adds the defaults to what was chosen.
func Complete(chosen *notifyv1.Preferences) *notifyv1.Preferences {
	all := &notifyv1.Preferences{
		Language: chosen.GetLanguage(), TimeZone: chosen.GetTimeZone(),
		QuietHours: cmp.Or(chosen.GetQuietHours(), &notifyv1.QuietHours{StartMinute: 22 * 60, EndMinute: 8 * 60}),
	}
	for _, k := range slices.Sorted(maps.Keys(notifyv1.NoticeKind_name))[1:] {
		for _, c := range slices.Sorted(maps.Keys(notifyv1.Channel_name))[1:] {
			kind, channel := notifyv1.NoticeKind(k), notifyv1.Channel(c)
			all.Switches = append(all.Switches, &notifyv1.Switch{Kind: kind, Channel: channel, On: On(chosen, kind, channel)})
		}
	}
	return all
}

// Check refuses changes that make no sense.
func Check(changes *notifyv1.Preferences) error {
	if language := changes.GetLanguage(); language != "" && !wording.Speaks(language) {
		return refusal.UnknownValue("language")
	}
	if zone := changes.GetTimeZone(); zone == "Local" || len(zone) > maxZoneBytes || load(zone) == nil {
		return refusal.BadField("time_zone", "it is no IANA time zone, such as Europe/Amsterdam")
	}
	quiet := changes.GetQuietHours()
	if start, end := quiet.GetStartMinute(), quiet.GetEndMinute(); min(start, end) < 0 || max(start, end) >= minutesPerDay {
		return refusal.OutOfBounds("a minute of quiet_hours", 0, 0, minutesPerDay-1)
	} else if quiet.GetEnabled() && start == end {
		return refusal.BadField("quiet_hours", "they must end at another time than they begin")
	}
	if len(changes.GetSwitches()) > maxSwitches {
		return refusal.TooManyValues("switches", maxSwitches)
	}
	for _, s := range changes.GetSwitches() {
		if s.GetKind() == 0 || notifyv1.NoticeKind_name[int32(s.GetKind())] == "" {
			return refusal.UnknownValue("kind")
		}
		if s.GetChannel() == 0 || notifyv1.Channel_name[int32(s.GetChannel())] == "" {
			return refusal.UnknownValue("channel")
		}
	}
	return nil
}

// Merge returns what is chosen after some changes that have passed Check. It copies no field that it does not know.
func Merge(chosen, changes *notifyv1.Preferences) *notifyv1.Preferences {
	merged := &notifyv1.Preferences{
		Language: cmp.Or(changes.GetLanguage(), chosen.GetLanguage()), TimeZone: cmp.Or(changes.GetTimeZone(), chosen.GetTimeZone()),
		QuietHours: chosen.GetQuietHours(), Switches: slices.Clone(chosen.GetSwitches()),
	}
	if quiet := changes.GetQuietHours(); quiet != nil {
		merged.QuietHours = &notifyv1.QuietHours{Enabled: quiet.GetEnabled(), StartMinute: quiet.GetStartMinute(), EndMinute: quiet.GetEndMinute()}
	}
	for _, changed := range changes.GetSwitches() {
		merged.Switches = append(slices.DeleteFunc(merged.Switches, func(s *notifyv1.Switch) bool {
			return s.GetKind() == changed.GetKind() && s.GetChannel() == changed.GetChannel()
		}), &notifyv1.Switch{Kind: changed.GetKind(), Channel: changed.GetChannel(), On: changed.GetOn()})
	}
	return merged
}

// SameHours reports whether two choices have the same time zone and quiet hours.
func SameHours(a, b *notifyv1.Preferences) bool {
	return a.GetTimeZone() == b.GetTimeZone() && proto.Equal(a.GetQuietHours(), b.GetQuietHours())
}

// Zone returns the account's time zone.
func Zone(chosen *notifyv1.Preferences) *time.Location {
	return cmp.Or(load(chosen.GetTimeZone()), time.UTC)
}

func load(name string) *time.Location {
	zone, _ := time.LoadLocation(name) // An unknown one is nil.
	return zone
}

// Quiet returns the quiet hours in which a moment lies, if it does.
func Quiet(chosen *notifyv1.Preferences, at time.Time) (from, until time.Time, quiet bool) {
	hours := chosen.GetQuietHours()
	if !hours.GetEnabled() {
		return from, until, false
	}
	local := at.In(Zone(chosen))
	minute := local.Hour()*60 + local.Minute()
	passed := (minute - int(hours.GetStartMinute()) + minutesPerDay) % minutesPerDay
	left := (int(hours.GetEndMinute()-hours.GetStartMinute())+minutesPerDay)%minutesPerDay - passed
	if left <= 0 {
		return from, until, false
	}
	// By the wall clock, since a night can have a change to or from summer time.
	wall := func(minute int) time.Time {
		return time.Date(local.Year(), local.Month(), local.Day(), 0, minute, 0, 0, local.Location())
	}
	if until = wall(minute + left); !until.After(at) { // That time of day comes twice, or never.
		until = at.Truncate(time.Minute).Add(time.Duration(left) * time.Minute)
	}
	return wall(minute - passed), until, true
}
