package tournaments

import (
	"slices"
	"time"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/services/internal/refusal"
)

// The states of a tournament.
const (
	signUp    = lobbyv1.TournamentState_TOURNAMENT_STATE_SIGN_UP
	running   = lobbyv1.TournamentState_TOURNAMENT_STATE_RUNNING
	paused    = lobbyv1.TournamentState_TOURNAMENT_STATE_PAUSED
	finished  = lobbyv1.TournamentState_TOURNAMENT_STATE_FINISHED
	cancelled = lobbyv1.TournamentState_TOURNAMENT_STATE_CANCELLED
)

const minEntrants = 2

// summary is what a list shows of a tournament.
type summary struct {
	id, organiserID string
	settings        *lobbyv1.TournamentSettings
	invitationCode  string
	created         time.Time
	version         int32
	state           lobbyv1.TournamentState
	// round is the latest that has been drawn.
	round, plannedRounds int
	activeEntrants       int
	// nextRound is zero while it is not known when the next round starts.
	nextRound time.Time
	// schedule has a round-robin's rounds to come. It is nil when they must be planned again.
	schedule []draw
}

// draw has the account ids at each table of a round, in seat order.
type draw [][]string

// tournament is a whole tournament. Its methods are its rules, and do no I/O.
type tournament struct {
	summary
	entrants []entrant
	// tables has those of every round, in order.
	tables []table
}

type table struct {
	round, number int
	accountIDs    []string
	// places is empty until there is a result, and stays so for an aborted match.
	places []int32
	// absentID is the opponent whose withdrawal from a round-robin caused this bye.
	absentID                     string
	matchID                      string
	started, finished, corrected bool
}

func (t table) isBye() bool { return len(t.accountIDs) == 1 }

func (t table) awaitsMatch() bool { return !t.started && !t.finished }

func (s summary) isOver() bool { return s.state == finished || s.state == cancelled }

func (s summary) isRoundRobin() bool {
	return s.settings.GetFormat() == lobbyv1.TournamentFormat_TOURNAMENT_FORMAT_ROUND_ROBIN
}

func (t *tournament) roundUnderWay() bool {
	return slices.ContainsFunc(t.tables, func(table table) bool { return !table.finished })
}

// callNextRound makes the next round due.
func (t *tournament) callNextRound(now time.Time) error {
	switch {
	case t.isOver():
		return refusal.TournamentOver()
	case t.state == paused:
		return refusal.TournamentPaused()
	case t.roundUnderWay():
		return refusal.RoundUnderWay(t.round)
	case t.round == 0 && t.activeEntrants < minEntrants:
		return refusal.TooFewEntrants(minEntrants)
	}
	t.nextRound = now
	return nil
}

func (t *tournament) setPaused(pause bool) error {
	switch {
	case t.isOver():
		return refusal.TournamentOver()
	case pause:
		t.state = paused
	case t.round == 0:
		t.state = signUp
	default:
		t.state = running
	}
	return nil
}

func (t *tournament) cancel() error {
	if t.state == finished {
		return refusal.TournamentOver()
	}
	t.state, t.nextRound = cancelled, time.Time{}
	return nil
}

// correct sets a table's places, whatever its match says now or later.
func (t *tournament) correct(round, number int, places []int32) error {
	i := slices.IndexFunc(t.tables, func(table table) bool { return table.round == round && table.number == number })
	if i < 0 || t.tables[i].isBye() {
		return refusal.NoSuchTournamentTable(round, number)
	}
	table := &t.tables[i]
	if len(places) != len(table.accountIDs) || !arePlaces(places) {
		return refusal.BadPlaces(len(table.accountIDs))
	}
	table.places, table.finished, table.corrected = places, true, true
	return nil
}

// arePlaces checks that each place is 1 plus the number of players ahead (rule 6.2).
func arePlaces(places []int32) bool {
	sorted := slices.Sorted(slices.Values(places))
	return !slices.ContainsFunc(places, func(place int32) bool { return int(place) != 1+slices.Index(sorted, place) })
}
