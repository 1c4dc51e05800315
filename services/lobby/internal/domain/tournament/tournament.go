// Package tournament has the rules of Swiss, round-robin and knockout tournaments: who may enter, when a round is drawn,
// and what a result scores. It does no I/O.
package tournament

import (
	"slices"
	"time"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/services/internal/ids"
	"github.com/otys-online/otys/services/internal/refusal"
)

// The states of a tournament.
const (
	SignUp    = lobbyv1.TournamentState_TOURNAMENT_STATE_SIGN_UP
	Running   = lobbyv1.TournamentState_TOURNAMENT_STATE_RUNNING
	Paused    = lobbyv1.TournamentState_TOURNAMENT_STATE_PAUSED
	Finished  = lobbyv1.TournamentState_TOURNAMENT_STATE_FINISHED
	Cancelled = lobbyv1.TournamentState_TOURNAMENT_STATE_CANCELLED
)

const (
	swiss      = lobbyv1.TournamentFormat_TOURNAMENT_FORMAT_SWISS
	roundRobin = lobbyv1.TournamentFormat_TOURNAMENT_FORMAT_ROUND_ROBIN
	knockout   = lobbyv1.TournamentFormat_TOURNAMENT_FORMAT_KNOCKOUT
)

const minEntrants = 2

// Summary is a tournament without its entrants and tables.
type Summary struct {
	ID string
	// OrganiserID is empty if the operator made the tournament.
	OrganiserID string
	// LeagueID is set for a league's division.
	LeagueID       string
	Settings       *lobbyv1.TournamentSettings
	InvitationCode string
	Created        time.Time
	Version        int32
	State          lobbyv1.TournamentState
	// Round is the latest that has been drawn. PlannedRounds lacks a knockout until that is drawn.
	Round, PlannedRounds int
	// KnockoutFrom is the knockout's first round, and 0 until that is drawn.
	KnockoutFrom   int
	CheckInOpen    bool
	ActiveEntrants int
	// NextRound is zero while it is not known when the next round starts.
	NextRound time.Time
	// Schedule has a round-robin's rounds to come. It is nil when they must be planned again.
	Schedule []Draw
}

// Draw has the account ids at each table of a round, in seat order.
type Draw [][]string

// Tournament is a whole tournament.
type Tournament struct {
	Summary
	Entrants []Entrant
	// Tables has those of every round, in order.
	Tables []Table
	// Announcements has the oldest first.
	Announcements []Announcement
}

// New returns a tournament that is open for sign-up. Its settings must come from CompleteSettings.
func New(organiserID string, settings *lobbyv1.TournamentSettings, now time.Time) Summary {
	created := Summary{
		ID: ids.New(), OrganiserID: organiserID, Settings: settings, Created: now,
		Version: 1, State: SignUp, PlannedRounds: expectedRounds(settings, 0),
	}
	if settings.GetInvitationOnly() {
		created.InvitationCode = ids.New()
	}
	if settings.GetStartTime() != nil {
		created.NextRound = settings.GetStartTime().AsTime()
	}
	created.openCheckIn(now)
	return created
}

// Clone returns a copy whose methods leave the original as it is.
func (t *Tournament) Clone() *Tournament {
	return &Tournament{Summary: t.Summary, Entrants: slices.Clone(t.Entrants), Tables: slices.Clone(t.Tables), Announcements: slices.Clone(t.Announcements)}
}

// IsLive reports whether the matches are played in one sitting.
func (s Summary) IsLive() bool {
	return s.Settings.GetOptions().GetTimeControl().GetBankSeconds() > 0
}

// IsOver reports whether the tournament is finished or cancelled.
func (s Summary) IsOver() bool { return s.State == Finished || s.State == Cancelled }

func (s Summary) isRoundRobin() bool {
	return s.Settings.GetFormat() == roundRobin
}

// CallNextRound makes the next round due now.
func (t *Tournament) CallNextRound(now time.Time) error {
	switch {
	case t.IsOver():
		return refusal.TournamentOver()
	case t.State == Paused:
		return refusal.TournamentPaused()
	case t.roundUnderWay():
		return refusal.RoundUnderWay(t.Round)
	case t.Round == 0 && t.ActiveEntrants < minEntrants:
		return refusal.TooFewEntrants(minEntrants)
	case t.Round == 0 && t.ActiveEntrants-len(t.NotCheckedIn()) < minEntrants:
		return refusal.TooFewCheckedIn(minEntrants)
	case t.Round == 0 && t.isPastEnd(now):
		return refusal.BadEndTime(maxDaysAhead)
	}
	t.NextRound = now
	return nil
}

// SetPaused pauses or resumes the tournament.
func (t *Tournament) SetPaused(pause bool) error {
	switch {
	case t.IsOver():
		return refusal.TournamentOver()
	case pause:
		t.State = Paused
	case t.Round == 0:
		t.State = SignUp
	default:
		t.State = Running
	}
	return nil
}

// Cancel calls the tournament off. Its running matches are to be aborted, since their players will stop playing.
func (t *Tournament) Cancel(now time.Time) error {
	if t.State == Finished {
		return refusal.TournamentOver()
	}
	t.State, t.NextRound, t.CheckInOpen = Cancelled, time.Time{}, false
	for i := range t.Tables {
		t.Tables[i].finishEarly(now)
	}
	return nil
}

// Correct sets a table's result, whatever its match says now or later. Seats count from 1.
func (t *Tournament) Correct(round, number int, places, forfeitSeats []int32, now time.Time) error {
	i := slices.IndexFunc(t.Tables, func(table Table) bool { return table.Round == round && table.Number == number })
	if i < 0 || t.Tables[i].isBye() {
		return refusal.NoSuchTournamentTable(round, number)
	}
	return t.Tables[i].correct(places, forfeitSeats, now)
}
