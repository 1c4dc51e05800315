package tournament

import (
	"slices"
	"time"

	"github.com/otys-online/otys/services/internal/ids"
	"github.com/otys-online/otys/services/lobby/internal/domain/pairing"
)

// DueAt tells when the tournament next has something to do by itself. It is zero while it waits for people.
// callDelay is how long to wait before asking rules for the matches and aborts that are outstanding.
func (t *Tournament) DueAt(now time.Time, callDelay time.Duration) time.Time {
	due, callAt := t.roundDueAt(now), now.Add(callDelay)
	mustCall := slices.ContainsFunc(t.Tables, func(table Table) bool { return table.AwaitsAbort() || table.AwaitsMatch() && t.State == Running })
	if mustCall && (due.IsZero() || callAt.Before(due)) {
		return callAt
	}
	return due
}

func (t *Tournament) roundDueAt(now time.Time) time.Time {
	switch {
	case t.State == SignUp:
		return t.NextRound
	case t.State != Running:
		return time.Time{}
	case t.needsSchedule():
		return now
	case t.roundUnderWay():
		return time.Time{}
	case t.NextRound.IsZero() || !t.hasRoundsLeft():
		return now
	}
	return t.NextRound
}

// roundUnderWay stays true until a corrected table's match has been aborted, so that nobody has two matches at once.
func (t *Tournament) roundUnderWay() bool {
	return slices.ContainsFunc(t.Tables, func(table Table) bool { return !table.Finished || table.Started && table.AwaitsAbort() })
}

// Advance does what is due: it starts the tournament, a break or a round, or ends the tournament.
func (t *Tournament) Advance(now time.Time) {
	if t.State == Running {
		t.awardWalkovers(now)
	}
	if due := t.roundDueAt(now); due.IsZero() || due.After(now) {
		return
	}
	if t.State == SignUp {
		if t.ActiveEntrants < minEntrants {
			t.State, t.NextRound = Cancelled, time.Time{}
			return
		}
		t.State = Running
	}
	if t.needsSchedule() {
		t.planRoundRobin()
	}
	if t.roundUnderWay() {
		return
	}
	if !t.hasRoundsLeft() {
		t.State, t.PlannedRounds, t.NextRound = Finished, t.Round, time.Time{}
		return
	}
	if t.NextRound.IsZero() {
		t.NextRound = now.Add(time.Duration(t.Settings.GetBreakSeconds()) * time.Second)
	}
	if !t.NextRound.After(now) {
		t.startRound()
	}
}

// awardWalkovers finishes the tables at which too few are left for a match that has not started yet.
func (t *Tournament) awardWalkovers(now time.Time) {
	for i := range t.Tables {
		table := &t.Tables[i]
		if !table.AwaitsMatch() {
			continue
		}
		if gone := table.accountsWhere(func(seat int) bool { return !t.isActive(table.AccountIDs[seat]) }); len(table.AccountIDs)-len(gone) < minTableSize {
			table.NoShowIDs = gone
			table.Places = table.ranked(make([]int32, len(table.AccountIDs)))
			table.finishEarly(now)
		}
	}
}

func (t *Tournament) needsSchedule() bool { return t.isRoundRobin() && t.Schedule == nil }

func (t *Tournament) hasRoundsLeft() bool {
	if t.isRoundRobin() {
		return len(t.Schedule) > 0
	}
	return t.Round < t.PlannedRounds && t.ActiveEntrants >= minEntrants
}

func (t *Tournament) startRound() {
	var tables Draw
	if t.isRoundRobin() {
		tables, t.Schedule = t.Schedule[0], t.Schedule[1:]
	} else {
		tables = t.drawSwiss()
	}
	t.Round++
	t.NextRound = time.Time{}
	for i, accountIDs := range tables {
		next := Table{Round: t.Round, Number: i + 1}
		for _, id := range accountIDs {
			if t.isActive(id) {
				next.AccountIDs = append(next.AccountIDs, id)
			} else {
				next.AbsentID = id
			}
		}
		if next.isBye() {
			next.Places, next.Finished = []int32{1}, true
		} else {
			next.MatchID = ids.New()
		}
		t.Tables = append(t.Tables, next)
	}
}

func (t *Tournament) drawSwiss() Draw {
	field := t.numberField()
	var ranking []pairing.Player
	for _, standing := range t.Standings() {
		if !standing.Withdrawn {
			ranking = append(ranking, field.numbers[standing.AccountID])
		}
	}
	return field.name(pairing.Swiss(ranking, int(t.Settings.GetTableSize()), field.history))
}

// planRoundRobin plans the meetings that are still to come. At tables of two those who have
// withdrawn stay in the plan, so that all who have not met them get the point.
func (t *Tournament) planRoundRobin() {
	field, tableSize := t.numberField(), int(t.Settings.GetTableSize())
	var players []pairing.Player
	for number, id := range field.accountIDs {
		if tableSize == 2 || t.isActive(id) {
			players = append(players, pairing.Player(number))
		}
	}
	t.Schedule = []Draw{}
	for _, round := range pairing.RoundRobin(players, tableSize, field.history) {
		tables := slices.DeleteFunc(field.name(round), func(seats []string) bool { return !slices.ContainsFunc(seats, t.isActive) })
		if len(tables) > 0 {
			t.Schedule = append(t.Schedule, tables)
		}
	}
	t.PlannedRounds = t.Round + len(t.Schedule)
}

// numberedField has the entrants and their earlier meetings by the numbers that the pairing package uses.
type numberedField struct {
	accountIDs []string
	numbers    map[string]pairing.Player
	history    *pairing.History
}

func (t *Tournament) numberField() numberedField {
	field := numberedField{numbers: map[string]pairing.Player{}, history: pairing.NewHistory(len(t.Entrants))}
	for _, entrant := range t.entrantsByLot() {
		field.numbers[entrant.AccountID] = pairing.Player(len(field.accountIDs))
		field.accountIDs = append(field.accountIDs, entrant.AccountID)
	}
	for _, played := range t.Tables {
		var seats pairing.Table
		for _, id := range played.AccountIDs {
			seats = append(seats, field.numbers[id])
		}
		field.history.Add(seats)
		if played.AbsentID != "" {
			field.history.AddMeeting(seats[0], field.numbers[played.AbsentID])
		}
	}
	return field
}

func (f numberedField) name(round pairing.Round) Draw {
	tables := make(Draw, len(round))
	for i, seats := range round {
		for _, player := range seats {
			tables[i] = append(tables[i], f.accountIDs[player])
		}
	}
	return tables
}
