package tournaments

import (
	"context"
	"slices"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/lobby/internal/domain/tournament"
)

// alertChanges tells people that they must check in and what has been announced, and takes back what no longer holds.
func (s *Service) alertChanges(ctx context.Context, tx *sqldb.Tx, before, after *tournament.Tournament) error {
	const checkIn, news = lobbyv1.AlertKind_ALERT_KIND_TOURNAMENT_CHECK_IN, lobbyv1.AlertKind_ALERT_KIND_TOURNAMENT_NEWS
	name, was, is := after.Settings.GetName(), before.NotCheckedIn(), after.NotCheckedIn()
	alerts := []*lobbyv1.Alert{
		{Kind: checkIn, AccountIds: without(was, is), Withdrawn: true},
		{Kind: checkIn, AccountIds: without(is, was), Text: name},
	}
	switch old, latest := before.LatestAnnouncement(), after.LatestAnnouncement(); {
	case latest.Number > old.Number:
		audience := without(after.Audience(), []string{latest.AuthorID})
		alerts = append(alerts, &lobbyv1.Alert{Kind: news, AccountIds: audience, ActorId: latest.AuthorID, Text: name + ": " + latest.Text})
	case latest.Number < old.Number:
		alerts = append(alerts, &lobbyv1.Alert{Kind: news, AccountIds: after.Audience(), Withdrawn: true})
	}
	for _, alert := range alerts {
		alert.TournamentId = after.ID
		if err := s.Alert(ctx, tx, alert); err != nil {
			return err
		}
	}
	return nil
}

func without(accountIDs, others []string) []string {
	return slices.DeleteFunc(slices.Clone(accountIDs), func(id string) bool { return slices.Contains(others, id) })
}
