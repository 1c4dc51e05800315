package tournament

import (
	"slices"

	"github.com/otys-online/otys/services/internal/ids"
	"github.com/otys-online/otys/services/lobby/internal/domain/pairing"
)

// drawRound adds the next round's tables. They wait until openTables lets them start.
func (t *Tournament) drawRound() {
	var pairings Draw
	switch {
	case !t.hasGroupRoundsLeft():
		pairings = t.drawKnockout()
	case t.isRoundRobin():
		pairings, t.Schedule = t.Schedule[0], t.Schedule[1:]
	default:
		pairings = t.drawSwiss()
	}
	t.Round++
	active := t.activeIDs()
	var tables []Table
	for i, accountIDs := range pairings {
		first := Table{Round: t.Round, Pairing: i + 1, Game: 1}
		for _, id := range accountIDs {
			if active[id] {
				first.AccountIDs = append(first.AccountIDs, id)
			} else {
				first.AbsentID = id
			}
		}
		tables = append(tables, t.gamesOf(first)...)
	}
	for i := range tables {
		tables[i].Number = i + 1
	}
	t.Tables = append(t.Tables, tables...)
}

// gamesOf returns a pairing's tables. In each game everyone moves up one seat. Outside a knockout a bye is worth as
// much as winning every game, and so has as many tables.
func (t *Tournament) gamesOf(first Table) (tables []Table) {
	drawn := first.AccountIDs
	if t.KnockoutFrom > 0 && t.isKnockoutBye(first.Round, len(drawn)) {
		for _, id := range drawn {
			bye := first
			bye.AccountIDs, bye.Places, bye.Finished = []string{id}, []int32{1}, true
			tables = append(tables, bye)
		}
		return tables
	}
	for game := range gamesPerPairing(t.Settings) {
		table, shift := first, game%len(drawn)
		table.Game, table.AccountIDs = game+1, slices.Concat(drawn[shift:], drawn[:shift])
		if table.isBye() {
			table.Places, table.Finished = []int32{1}, true
		} else {
			table.MatchID, table.Waiting = ids.New(), true
		}
		tables = append(tables, table)
	}
	return tables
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
	var rounds []pairing.Round
	switch {
	case !t.Settings.GetAllAtOnce():
		rounds = pairing.RoundRobin(players, tableSize, field.history)
	case t.Round == 0:
		rounds = pairing.Balanced(len(players), tableSize)
	default:
		rounds = pairing.OnlyNewMeetings(pairing.RoundRobin(players, tableSize, field.history), field.history)
	}
	t.Schedule = []Draw{}
	for _, round := range rounds {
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
		if played.Game > 1 {
			continue
		}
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
