package tournament

import (
	"slices"
	"time"

	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/lobby/internal/domain/fields"
)

// abortPatience is how long a match that rules does not know may still turn up, from a call that was on its way.
const abortPatience = 30 * time.Second

// Table is a match of a round, or a bye. Its methods replace its slices and never write into them.
type Table struct {
	Round, Number int
	// The tables of a round that have the same Pairing are the games of the same entrants. Both count from 1.
	Pairing, Game int
	AccountIDs    []string
	// Places is empty until there is a result, and stays so for an aborted match.
	Places []int32
	// Prestige is by seat, and empty unless the places come from a match.
	Prestige []int32
	// NoShowIDs are those of AccountIDs who did not play, and LeaverIDs those who resigned or ran out of time.
	NoShowIDs, LeaverIDs []string
	// AbsentID is the opponent whose withdrawal from a round-robin caused this bye.
	AbsentID string
	MatchID  string
	// Waiting says that rules may not be asked for the match yet, because its players have other games.
	Waiting bool
	// Settled says that the end date came first. The abort of a match that had started then brings the result.
	Settled bool
	// Started says that rules has confirmed the match.
	Started, Finished, Corrected bool
	// CalledOff says that the players aborted the match themselves.
	CalledOff bool
	// AbortUntil is set while the table is finished or settled but its match may be running. After that time, a match that
	// rules does not know is taken never to have been made.
	AbortUntil time.Time
}

func (t Table) isBye() bool { return len(t.AccountIDs) == 1 }

// AwaitsMatch reports whether rules must still be asked for the match.
func (t Table) AwaitsMatch() bool { return !t.Waiting && !t.Started && !t.Finished }

// occupiesPlayers stays true until a corrected table's match has been aborted.
func (t Table) occupiesPlayers() bool {
	return !t.Waiting && !t.Finished || t.Started && t.AwaitsAbort()
}

// AwaitsAbort reports whether rules must still be asked to abort the match.
func (t Table) AwaitsAbort() bool { return !t.AbortUntil.IsZero() }

// IsNoShow reports whether the entrant at an index of AccountIDs did not play.
func (t Table) IsNoShow(seat int) bool { return slices.Contains(t.NoShowIDs, t.AccountIDs[seat]) }

// Playing lists the accounts that should be playing the table's match now.
func (t Table) Playing() []string {
	if !t.Started || t.Finished {
		return nil
	}
	return t.accountsWhere(func(seat int) bool { return !t.IsNoShow(seat) })
}

func (t Table) accountsWhere(holds func(seat int) bool) (accountIDs []string) {
	for seat, id := range t.AccountIDs {
		if holds(seat) {
			accountIDs = append(accountIDs, id)
		}
	}
	return accountIDs
}

// Start notes that the match exists. If the table was finished meanwhile, the match is to be aborted.
func (t *Table) Start(match *rulesv1.MatchInfo, now time.Time) {
	switch {
	case t.Started:
	case t.Finished:
		t.AbortUntil = now.Add(abortPatience)
	default:
		t.NoShowIDs = t.accountsWhere(func(seat int) bool { return t.seatIn(match, seat) < 0 })
	}
	t.Started = true
}

// seatIn finds an entrant among a match's players, who lack those that withdrew between the draw and the start.
func (t Table) seatIn(match *rulesv1.MatchInfo, seat int) int {
	return slices.IndexFunc(match.GetPlayers(), func(p *rulesv1.Player) bool { return p.GetAccountId() == t.AccountIDs[seat] })
}

// Record takes over the match's result. A correction stays as it is, and so does a walkover whose match was aborted.
func (t *Table) Record(match *rulesv1.MatchInfo, result *rulesv1.Result) {
	aborted := result.GetEnding() == rulesv1.Ending_ENDING_ABORTED
	t.Started, t.Finished, t.AbortUntil = true, true, time.Time{}
	t.CalledOff, t.Settled = result.GetCalledOff(), t.Settled && aborted && !result.GetCalledOff()
	if t.Corrected || aborted && (!t.Settled || !slices.Contains(result.GetMoved(), true)) {
		return
	}
	order := make([]int32, len(t.AccountIDs))
	t.Prestige, t.NoShowIDs, t.LeaverIDs = make([]int32, len(t.AccountIDs)), nil, nil
	for seat, id := range t.AccountIDs {
		i := t.seatIn(match, seat)
		left := slices.Index(result.GetLeavers(), int32(i+1))
		if left >= 0 {
			t.LeaverIDs = append(t.LeaverIDs, id)
		}
		if i >= 0 && i < len(result.GetPrestige()) {
			t.Prestige[seat] = result.GetPrestige()[i]
		}
		switch {
		case i < 0 || slices.Contains(result.GetNoShows(), int32(i+1)):
			t.NoShowIDs = append(t.NoShowIDs, id)
		case i < len(result.GetPlaces()):
			order[seat] = result.GetPlaces()[i]
		case i >= len(result.GetMoved()) || !result.GetMoved()[i]:
			t.NoShowIDs = append(t.NoShowIDs, id)
		// There are no places when everybody left, or the game was settled. The first to leave is last.
		case left >= 0:
			order[seat] = int32(len(t.AccountIDs) - left)
		default:
			order[seat] = -t.Prestige[seat]
		}
	}
	t.Places = t.ranked(order)
}

// Walkover finishes a table at which too few will play, unless its match has started.
func (t *Table) Walkover(willPlay func(accountID string) bool, now time.Time) {
	if t.Started || t.Finished {
		return
	}
	t.NoShowIDs = t.accountsWhere(func(seat int) bool { return !willPlay(t.AccountIDs[seat]) })
	t.Places = t.ranked(make([]int32, len(t.AccountIDs)))
	t.finishEarly(now)
}

// settle stops a game at the end date.
func (t *Table) settle(now time.Time) {
	switch {
	case t.Finished || t.Settled:
		return
	case t.Started:
		t.AbortUntil = now.Add(abortPatience)
	default:
		t.finishEarly(now)
	}
	t.Settled = true
}

// ranked gives each no-show the last place, and each other seat 1 plus the number of players ahead (rule 6.2).
// A player with a lower value in order is ahead.
func (t Table) ranked(order []int32) []int32 {
	places := make([]int32, len(order))
	for seat := range order {
		places[seat] = 1
		for other := range order {
			if other != seat && (t.IsNoShow(seat) || !t.IsNoShow(other) && order[other] < order[seat]) {
				places[seat]++
			}
		}
	}
	return places
}

func (t *Table) correct(places, forfeitSeats []int32, now time.Time) error {
	seats := len(t.AccountIDs)
	if len(places) != seats {
		return refusal.BadPlaces(seats)
	}
	for _, seat := range forfeitSeats {
		if err := fields.CheckRange("forfeit_seats", seat, 1, int32(seats)); err != nil {
			return err
		}
	}
	corrected := *t
	corrected.NoShowIDs = t.accountsWhere(func(seat int) bool { return slices.Contains(forfeitSeats, int32(seat+1)) })
	corrected.Places, corrected.Corrected = corrected.ranked(places), true
	corrected.Prestige, corrected.LeaverIDs = nil, nil
	for seat, place := range corrected.Places {
		if place != places[seat] && !corrected.IsNoShow(seat) {
			return refusal.BadPlaces(seats)
		}
	}
	corrected.finishEarly(now)
	*t = corrected
	return nil
}

// finishEarly finishes a table without its match's result. The match must not run on and time its players out.
func (t *Table) finishEarly(now time.Time) {
	if !t.Finished && !t.Waiting {
		t.AbortUntil = now.Add(abortPatience)
	}
	t.Finished, t.Waiting = true, false
}
