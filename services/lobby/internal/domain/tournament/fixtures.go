package tournament

import (
	"slices"
	"time"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
)

// botGamesAtOnce is what a bot's worker usually takes. More would only queue for its capacity.
const botGamesAtOnce = 16

func (s Summary) gamesAtOnce() int {
	switch {
	case s.Settings.GetGamesAtOnce() > 0:
		return int(s.Settings.GetGamesAtOnce())
	case s.Settings.GetField() == lobbyv1.TournamentField_TOURNAMENT_FIELD_BOTS:
		return botGamesAtOnce
	case s.IsLive() && !s.Settings.GetAllAtOnce():
		return 1
	}
	return maxGamesAtOnce
}

// tablesToOpen returns the indexes of the waiting tables for which all players have room, the first drawn first.
func (t *Tournament) tablesToOpen() (indexes []int) {
	active, most, games := t.activeIDs(), t.gamesAtOnce(), map[string]int{}
	occupy := func(table Table) {
		for _, id := range table.AccountIDs {
			games[id]++
		}
	}
	for _, table := range t.Tables {
		if table.occupiesPlayers() {
			occupy(table)
		}
	}
	for i, table := range t.Tables {
		if table.Waiting && !slices.ContainsFunc(table.AccountIDs, func(id string) bool { return active[id] && games[id] >= most }) {
			indexes = append(indexes, i)
			occupy(table)
		}
	}
	return indexes
}

// walkovers returns the indexes of the tables at which too few are left for a match that has not started yet.
func (t *Tournament) walkovers() (indexes []int) {
	active := t.activeIDs()
	for i, table := range t.Tables {
		if !table.Started && !table.Finished && len(table.accountsWhere(func(seat int) bool { return active[table.AccountIDs[seat]] })) < minTableSize {
			indexes = append(indexes, i)
		}
	}
	return indexes
}

func (t *Tournament) awardWalkovers(now time.Time) {
	for _, i := range t.walkovers() {
		t.Tables[i].Walkover(t.isActive, now)
	}
}

func (s Summary) isPastEnd(now time.Time) bool {
	return s.Settings.GetEndTime() != nil && !s.Settings.GetEndTime().AsTime().After(now)
}

// settlesAt is the end date while there are games to settle then. A knockout that follows has no end date.
func (t *Tournament) settlesAt() time.Time {
	if t.Settings.GetEndTime() == nil || t.KnockoutFrom > 0 ||
		!slices.ContainsFunc(t.Tables, func(table Table) bool { return !table.Finished && !table.Settled }) {
		return time.Time{}
	}
	return t.Settings.GetEndTime().AsTime()
}

func (t *Tournament) settle(now time.Time) {
	if at := t.settlesAt(); at.IsZero() || at.After(now) {
		return
	}
	for i := range t.Tables {
		t.Tables[i].settle(now)
	}
}
