package tournament

import (
	"slices"
	"time"
)

// DueAt tells when the tournament next has something to do by itself. It is zero while it waits for people.
// callDelay is how long to wait before asking rules for the matches and aborts that are outstanding.
func (t *Tournament) DueAt(now time.Time, callDelay time.Duration) time.Time {
	due, callAt := t.advanceDueAt(now), now.Add(callDelay)
	mustCall := slices.ContainsFunc(t.Tables, func(table Table) bool { return table.AwaitsAbort() || table.AwaitsMatch() && t.State == Running })
	if mustCall && (due.IsZero() || callAt.Before(due)) {
		return callAt
	}
	return due
}

func (t *Tournament) advanceDueAt(now time.Time) time.Time {
	switch {
	case t.State == SignUp && t.awaitsCheckIn(now):
		return t.checkInOpensAt()
	case t.State == SignUp:
		return t.NextRound
	case t.State != Running:
		return time.Time{}
	case t.needsSchedule() || len(t.absentees()) > 0 || len(t.walkovers()) > 0 || len(t.tablesToOpen()) > 0:
		return now
	case t.roundUnderWay():
		return t.settlesAt()
	case t.NextRound.IsZero() || !t.hasRoundsLeft():
		return now
	}
	return t.NextRound
}

// roundUnderWay stays true until a corrected table's match has been aborted, so that nobody has two matches at once.
func (t *Tournament) roundUnderWay() bool {
	return slices.ContainsFunc(t.Tables, func(table Table) bool { return table.Waiting || table.occupiesPlayers() })
}

// Advance does what is due: it opens check-in, starts the tournament, a break, a round or the games that waited,
// settles the games at the end date, or ends the tournament.
func (t *Tournament) Advance(now time.Time) {
	if t.State == SignUp {
		t.advanceSignUp(now)
	}
	if t.State != Running {
		return
	}
	for _, id := range t.absentees() {
		_ = t.Withdraw(id) // It refuses only when the tournament is over.
	}
	if t.needsSchedule() {
		t.planRoundRobin()
	}
	for t.Settings.GetAllAtOnce() && t.hasGroupRoundsLeft() {
		t.drawRound()
		t.NextRound = time.Time{}
	}
	t.awardWalkovers(now)
	t.settle(now)
	if !t.roundUnderWay() {
		t.advanceRound(now)
	}
	for _, i := range t.tablesToOpen() {
		t.Tables[i].Waiting = false
	}
}

func (t *Tournament) advanceSignUp(now time.Time) {
	t.openCheckIn(now)
	if !t.hasBegun(now) {
		return
	}
	t.closeCheckIn()
	if t.State = Running; t.ActiveEntrants < minEntrants {
		t.State, t.NextRound = Cancelled, time.Time{}
	}
}

func (t *Tournament) advanceRound(now time.Time) {
	if !t.hasRoundsLeft() {
		t.State, t.PlannedRounds, t.NextRound = Finished, t.Round, time.Time{}
		return
	}
	if t.NextRound.IsZero() {
		t.NextRound = now.Add(time.Duration(t.Settings.GetBreakSeconds()) * time.Second)
	}
	if !t.NextRound.After(now) {
		t.drawRound()
		t.NextRound = time.Time{}
	}
}

func (t *Tournament) needsSchedule() bool {
	return t.isRoundRobin() && t.KnockoutFrom == 0 && t.Schedule == nil
}

// hasGroupRoundsLeft is about the Swiss or round-robin stage.
func (t *Tournament) hasGroupRoundsLeft() bool {
	switch {
	case t.KnockoutFrom > 0:
		return false
	case t.isRoundRobin():
		return len(t.Schedule) > 0
	}
	return t.Round < t.PlannedRounds && t.ActiveEntrants >= minEntrants
}

func (t *Tournament) hasRoundsLeft() bool {
	if t.KnockoutFrom > 0 {
		return t.Round < t.PlannedRounds && len(slices.Concat(t.nextPairings()...)) >= minEntrants
	}
	return t.hasGroupRoundsLeft() || finalists(t.Settings, t.ActiveEntrants) >= minEntrants
}
