package tournaments

import (
	"slices"
	"time"

	"github.com/otys-online/otys/services/internal/ids"
	"github.com/otys-online/otys/services/lobby/internal/domain/pairing"
)

// dueAt tells when the tournament next has something to do by itself. It is zero while it waits for people.
func (t *tournament) dueAt(now time.Time) time.Time {
	switch {
	case t.state == signUp:
		return t.nextRound
	case t.state != running:
		return time.Time{}
	case slices.ContainsFunc(t.tables, table.awaitsMatch), t.needsSchedule():
		return now
	case t.roundUnderWay():
		return time.Time{}
	case t.nextRound.IsZero() || !t.hasRoundsLeft():
		return now
	}
	return t.nextRound
}

// advance does what is due: it starts the tournament, a break or a round, or ends the tournament.
func (t *tournament) advance(now time.Time) {
	if due := t.dueAt(now); due.IsZero() || due.After(now) {
		return
	}
	if t.state == signUp {
		if t.activeEntrants < minEntrants {
			t.state, t.nextRound = cancelled, time.Time{}
			return
		}
		t.state = running
	}
	if t.needsSchedule() {
		t.planRoundRobin()
	}
	if t.roundUnderWay() {
		return
	}
	if !t.hasRoundsLeft() {
		t.state, t.plannedRounds, t.nextRound = finished, t.round, time.Time{}
		return
	}
	if t.nextRound.IsZero() {
		t.nextRound = now.Add(time.Duration(t.settings.GetBreakSeconds()) * time.Second)
	}
	if !t.nextRound.After(now) {
		t.startRound()
	}
}

func (t *tournament) needsSchedule() bool { return t.isRoundRobin() && t.schedule == nil }

func (t *tournament) hasRoundsLeft() bool {
	if t.isRoundRobin() {
		return len(t.schedule) > 0
	}
	return t.round < t.plannedRounds && t.activeEntrants >= minEntrants
}

func (t *tournament) startRound() {
	var tables draw
	if t.isRoundRobin() {
		tables, t.schedule = t.schedule[0], t.schedule[1:]
	} else {
		tables = t.drawSwiss()
	}
	t.round++
	t.nextRound = time.Time{}
	for i, accountIDs := range tables {
		next := table{round: t.round, number: i + 1}
		for _, id := range accountIDs {
			if t.isActive(id) {
				next.accountIDs = append(next.accountIDs, id)
			} else {
				next.absentID = id
			}
		}
		if next.isBye() {
			next.places, next.finished = []int32{1}, true
		} else {
			next.matchID = ids.New()
		}
		t.tables = append(t.tables, next)
	}
}

func (t *tournament) drawSwiss() draw {
	field := t.numberField()
	var ranking []pairing.Player
	for _, standing := range t.standings() {
		if !standing.withdrawn {
			ranking = append(ranking, field.numbers[standing.accountID])
		}
	}
	return field.name(pairing.Swiss(ranking, int(t.settings.GetTableSize()), field.history))
}

// planRoundRobin plans the meetings that are still to come. At tables of two those who have
// withdrawn stay in the plan, so that all who have not met them get the point.
func (t *tournament) planRoundRobin() {
	field, tableSize := t.numberField(), int(t.settings.GetTableSize())
	var players []pairing.Player
	for number, id := range field.accountIDs {
		if tableSize == 2 || t.isActive(id) {
			players = append(players, pairing.Player(number))
		}
	}
	t.schedule = []draw{}
	for _, round := range pairing.RoundRobin(players, tableSize, field.history) {
		tables := slices.DeleteFunc(field.name(round), func(seats []string) bool { return !slices.ContainsFunc(seats, t.isActive) })
		if len(tables) > 0 {
			t.schedule = append(t.schedule, tables)
		}
	}
	t.plannedRounds = t.round + len(t.schedule)
}

// numberedField is the entrants and their past as the pairing package knows them.
type numberedField struct {
	accountIDs []string
	numbers    map[string]pairing.Player
	history    *pairing.History
}

func (t *tournament) numberField() numberedField {
	field := numberedField{numbers: map[string]pairing.Player{}, history: pairing.NewHistory(len(t.entrants))}
	for _, entrant := range t.entrantsByLot() {
		field.numbers[entrant.accountID] = pairing.Player(len(field.accountIDs))
		field.accountIDs = append(field.accountIDs, entrant.accountID)
	}
	for _, played := range t.tables {
		var seats pairing.Table
		for _, id := range played.accountIDs {
			seats = append(seats, field.numbers[id])
		}
		field.history.Add(seats)
		if played.absentID != "" {
			field.history.AddMeeting(seats[0], field.numbers[played.absentID])
		}
	}
	return field
}

func (f numberedField) name(round pairing.Round) draw {
	tables := make(draw, len(round))
	for i, seats := range round {
		for _, player := range seats {
			tables[i] = append(tables[i], f.accountIDs[player])
		}
	}
	return tables
}
