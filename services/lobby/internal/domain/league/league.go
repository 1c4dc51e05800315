// Package league has the rules of leagues: who may join, when a season starts, and who plays in which division. It does no I/O.
package league

import (
	"slices"
	"time"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/services/internal/ids"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/lobby/internal/domain/tournament"
)

const maxBarred = 200

// League is a league without its seasons, whose divisions are tournaments.
type League struct {
	ID string
	// OrganiserID is empty if the operator made the league.
	OrganiserID    string
	Settings       *lobbyv1.LeagueSettings
	InvitationCode string
	Created        time.Time
	Version        int32
	// Season is the latest that has started, and Promoted is that setting as it was then.
	Season, Promoted         int
	InSeason, Paused, Closed bool
	// NextSeason is zero while it is not known when the next season starts.
	NextSeason time.Time
	// MemberIDs will play the next season. Newcomers are placed in this order.
	MemberIDs []string
	BarredIDs []string
}

// New returns a league that is open for sign-up. Its settings must come from CompleteSettings.
func New(organiserID string, settings *lobbyv1.LeagueSettings, start, now time.Time) *League {
	return &League{ID: ids.New(), OrganiserID: organiserID, Settings: settings, InvitationCode: ids.New(), Created: now, Version: 1, NextSeason: start}
}

// Clone returns a copy whose methods leave the original as it is.
func (l *League) Clone() *League {
	clone := *l
	clone.MemberIDs, clone.BarredIDs = slices.Clone(l.MemberIDs), slices.Clone(l.BarredIDs)
	return &clone
}

// State tells where the league stands.
func (l *League) State() lobbyv1.LeagueState {
	switch {
	case l.InSeason:
		return lobbyv1.LeagueState_LEAGUE_STATE_RUNNING
	case l.Closed:
		return lobbyv1.LeagueState_LEAGUE_STATE_CLOSED
	case l.Season == 0:
		return lobbyv1.LeagueState_LEAGUE_STATE_SIGN_UP
	}
	return lobbyv1.LeagueState_LEAGUE_STATE_BREAK
}

// IsMember reports whether an account will play the next season.
func (l *League) IsMember(accountID string) bool { return slices.Contains(l.MemberIDs, accountID) }

// Join makes an account a member. One that is known, such as a player of the latest season, needs no code.
func (l *League) Join(accountID, invitationCode string, known bool) error {
	switch most := int(l.Settings.GetMaxMembers()); {
	case l.IsMember(accountID):
		return nil
	case l.Closed:
		return refusal.LeagueClosed()
	case slices.Contains(l.BarredIDs, accountID):
		return refusal.BarredFromLeague()
	case l.Settings.GetInvitationOnly() && !known && !tournament.HasCode(invitationCode, l.InvitationCode):
		return refusal.LeagueByInvitation()
	case len(l.MemberIDs) >= most:
		return refusal.LeagueFull(most)
	}
	l.MemberIDs = append(l.MemberIDs, accountID)
	return nil
}

// Leave ends a membership.
func (l *League) Leave(accountID string) { l.MemberIDs = without(l.MemberIDs, accountID) }

// SetBarred ends a membership and keeps the account from joining, or lets it join again.
func (l *League) SetBarred(accountID string, barred bool) error {
	switch {
	case !barred:
		l.BarredIDs = without(l.BarredIDs, accountID)
	case slices.Contains(l.BarredIDs, accountID):
	case len(l.BarredIDs) >= maxBarred:
		return refusal.TooManyBarred(maxBarred)
	default:
		l.Leave(accountID)
		l.BarredIDs = append(l.BarredIDs, accountID)
	}
	return nil
}

// PutFirst moves some members to the front of the order in which newcomers are placed.
func (l *League) PutFirst(accountIDs []string) error {
	if len(accountIDs) > maxMembers {
		return refusal.TooManyValues("account_ids", maxMembers)
	}
	for _, id := range slices.Backward(accountIDs) {
		if l.IsMember(id) {
			l.MemberIDs = slices.Insert(without(l.MemberIDs, id), 0, id)
		}
	}
	return nil
}

// Update replaces the settings, which must come from CompleteSettings. A start that is not zero moves the next season.
func (l *League) Update(settings *lobbyv1.LeagueSettings, start time.Time) error {
	switch {
	case l.Closed:
		return refusal.LeagueClosed()
	case l.InSeason && !start.IsZero():
		return refusal.SeasonUnderWay(l.Season)
	case int(settings.GetMaxMembers()) < len(l.MemberIDs):
		return refusal.OutOfBounds("max_members", int(settings.GetMaxMembers()), len(l.MemberIDs), maxMembers)
	case !start.IsZero():
		l.NextSeason = start
	}
	l.Settings = settings
	return nil
}

// SetPaused holds the next season back, or lets it come.
func (l *League) SetPaused(pause bool) error {
	if l.Closed {
		return refusal.LeagueClosed()
	}
	l.Paused = pause
	return nil
}

// Close lets no further season start, and so ends every membership.
func (l *League) Close() {
	l.Closed, l.Paused, l.NextSeason, l.MemberIDs = true, false, time.Time{}, nil
}

func without(accountIDs []string, left string) []string {
	return slices.DeleteFunc(accountIDs, func(id string) bool { return id == left })
}
