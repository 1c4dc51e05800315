package tournament

// AffectedSince lists the accounts whose running matches, unconfirmed entry or check-in differ from an earlier state's.
func (t *Tournament) AffectedSince(before *Tournament) (accountIDs []string) {
	if t.Settings != before.Settings {
		return append(before.AccountIDs(), t.AccountIDs()...)
	}
	was, is := before.agendas(), t.agendas()
	for id, old := range was {
		if is[id] != old {
			accountIDs = append(accountIDs, id)
		}
	}
	for id, current := range is {
		if _, had := was[id]; !had && current != (agenda{}) {
			accountIDs = append(accountIDs, id)
		}
	}
	return accountIDs
}

// agenda is what a tournament expects of one entrant.
type agenda struct {
	matchIDs         string
	confirm, checkIn bool
}

func (t *Tournament) agendas() map[string]agenda {
	agendas := map[string]agenda{}
	for _, entrant := range t.Entrants {
		agendas[entrant.AccountID] = agenda{confirm: entrant.Unconfirmed && !entrant.Withdrawn && !t.IsOver(), checkIn: t.MustCheckIn(entrant)}
	}
	for _, table := range t.Tables {
		for _, id := range table.Playing() {
			own := agendas[id]
			own.matchIDs += table.MatchID
			agendas[id] = own
		}
	}
	return agendas
}
