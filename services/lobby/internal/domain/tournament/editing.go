package tournament

import (
	"cmp"
	"slices"
	"time"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"

	"github.com/otys-online/otys/internal/housebot"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/services/internal/ids"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/lobby/internal/domain/fields"
)

// Edited returns the settings with the named fields, or else those that are set, taken from asked. It checks them
// as CompleteSettings does, but for the dates.
func (s Summary) Edited(asked *lobbyv1.TournamentSettings, names []string) (*lobbyv1.TournamentSettings, error) {
	edited := proto.CloneOf(s.Settings)
	from, to := asked.ProtoReflect(), edited.ProtoReflect()
	if len(names) == 0 {
		names = differences(asked, &lobbyv1.TournamentSettings{})
	}
	if s.Settings.GetMaxEntrants() == mostEntrants(s.Settings) {
		edited.MaxEntrants = 0 // It follows the limit, which depends on the other settings.
	}
	for _, name := range names {
		switch field := to.Descriptor().Fields().ByName(protoreflect.Name(name)); {
		case field == nil:
			return nil, refusal.UnknownValue("update_mask")
		case from.Has(field):
			to.Set(field, from.Get(field))
		default:
			to.Clear(field)
		}
	}
	return complete(edited)
}

func differences(a, b *lobbyv1.TournamentSettings) (names []string) {
	all := a.ProtoReflect().Descriptor().Fields()
	for i := range all.Len() {
		field := all.Get(i)
		if a.ProtoReflect().Has(field) != b.ProtoReflect().Has(field) || !a.ProtoReflect().Get(field).Equal(b.ProtoReflect().Get(field)) {
			names = append(names, string(field.Name()))
		}
	}
	return names
}

// Edit takes over settings from Edited, unless one that differs has come to matter.
func (t *Tournament) Edit(settings *lobbyv1.TournamentSettings, now time.Time) error {
	changed := differences(t.Settings, settings)
	if len(changed) == 0 {
		return nil
	}
	for _, name := range changed {
		if !t.canChange(name, now) {
			return refusal.SettingFixed(name)
		}
	}
	old := t.Settings
	t.Settings = settings
	if err := t.checkEdit(changed, now); err != nil || t.IsOver() {
		return err
	}
	if t.Round == 0 {
		t.replan(old, now)
	} else if slices.Contains(changed, "rounds") {
		t.PlannedRounds = int(settings.GetRounds())
	}
	return nil
}

func (t *Tournament) canChange(name string, now time.Time) bool {
	switch name {
	case "name", "description":
		return true
	case "break_seconds", "max_entrants", "games_at_once", "no_show_limit":
		return !t.IsOver()
	case "end_time":
		return !t.IsOver() && t.KnockoutFrom == 0 && (t.Round == 0 || !t.isPastEnd(now))
	case "rounds", "knockout_size":
		return !t.IsOver() && t.KnockoutFrom == 0
	}
	return !t.IsOver() && !t.hasBegun(now)
}

func (t *Tournament) checkEdit(changed []string, now time.Time) error {
	var problems []error
	for _, name := range changed {
		switch name {
		case "start_time":
			problems = append(problems, CheckStartTime(t.Settings.GetStartTime(), now), checkEnd(t.Settings, now))
		case "end_time":
			problems = append(problems, checkEnd(t.Settings, now))
		case "rounds":
			problems = append(problems, fields.CheckRange(name, t.Settings.GetRounds(), int32(t.Round), maxSwissRounds))
		}
	}
	if t.ActiveEntrants > int(t.Settings.GetMaxEntrants()) {
		return refusal.TournamentFull(int(t.Settings.GetMaxEntrants()))
	}
	for _, entrant := range t.Entrants {
		problems = append(problems, t.checkField(entrant.AuthorID != "" || housebot.Is(entrant.AccountID)))
		if t.Settings.GetOnePerAuthor() && t.entriesOf(entrant.ownerID()) > 1 {
			return refusal.AuthorHasEntry()
		}
	}
	return cmp.Or(problems...)
}

// replan brings a tournament that has not begun in line with its new settings.
func (t *Tournament) replan(old *lobbyv1.TournamentSettings, now time.Time) {
	t.PlannedRounds = expectedRounds(t.Settings, t.ActiveEntrants)
	if t.Settings.GetInvitationOnly() {
		t.InvitationCode = cmp.Or(t.InvitationCode, ids.New())
	} else {
		t.InvitationCode = ""
	}
	if start := t.Settings.GetStartTime(); !proto.Equal(start, old.GetStartTime()) {
		if t.NextRound = (time.Time{}); start != nil {
			t.NextRound = start.AsTime()
		}
	}
	t.CheckInOpen = t.CheckInOpen && t.Settings.GetCheckInSeconds() > 0 && !t.checkInOpensAt().After(now)
	t.openCheckIn(now)
	for i := range t.Entrants {
		entrant := &t.Entrants[i]
		entrant.CheckedIn = entrant.CheckedIn && t.CheckInOpen
		// Those who entered an unrated tournament have not agreed to risk their rating.
		if t.Settings.GetRated() && !old.GetRated() && entrant.ownerID() != t.OrganiserID && !housebot.Is(entrant.AccountID) {
			entrant.Unconfirmed = true
		}
	}
}
