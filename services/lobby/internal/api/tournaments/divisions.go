package tournaments

import (
	"context"
	"slices"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/lobby/internal/domain/account"
	"github.com/otys-online/otys/services/lobby/internal/domain/tournament"
	"github.com/otys-online/otys/services/lobby/internal/store"
)

// Launch makes a league's division in the league's transaction. It starts by itself, at its start time or else now.
// The settings must come from CheckSettings. Entrants who are banned or deleted are left out.
func (s *Service) Launch(ctx context.Context, tx *sqldb.Tx, organiserID, leagueID string, settings *lobbyv1.TournamentSettings, entrants []account.Account) (id string, err error) {
	empty := &tournament.Tournament{Summary: tournament.New(organiserID, settings, s.Env.Now())}
	empty.LeagueID = leagueID
	if err := s.insert(ctx, tx, empty, ""); err != nil {
		return "", err
	}
	filled := empty.Clone()
	if err := filled.Fill(entrants, s.Env.Now()); err != nil {
		return "", err
	}
	return filled.ID, s.save(ctx, tx, empty, filled)
}

// HandOverDivisions gives a league's divisions of every season to another organiser, in the league's transaction.
// The streams of those that are over learn of it when they next refresh their names.
func (s *Service) HandOverDivisions(ctx context.Context, tx *sqldb.Tx, leagueID, organiserID string) error {
	divisions, err := store.HandOverDivisions(ctx, tx, leagueID, organiserID)
	if err != nil {
		return err
	}
	for _, division := range slices.DeleteFunc(divisions, tournament.Summary.IsOver) {
		if err := s.announce(ctx, tx, division.ID, division.Version, nil); err != nil {
			return err
		}
	}
	return nil
}
