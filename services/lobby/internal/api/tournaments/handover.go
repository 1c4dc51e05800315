package tournaments

import (
	"context"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/lobby/internal/domain/account"
	"github.com/otys-online/otys/services/lobby/internal/domain/tournament"
	"github.com/otys-online/otys/services/lobby/internal/store"
)

// FindOrganiser finds, by its id or name, an account that can take over a tournament or a league.
func (s *Service) FindOrganiser(ctx context.Context, idOrName string) (account.Account, error) {
	found, err := store.FindAccount(ctx, s.DB, idOrName)
	if err == nil && (!found.Active() || !found.Proto().GetOrganiser()) {
		err = refusal.NotAnOrganiser(idOrName)
	}
	return found, err
}

// HandOverTournament implements TournamentService.
func (s *Service) HandOverTournament(ctx context.Context, request *lobbyv1.HandOverTournamentRequest) (*lobbyv1.HandOverTournamentResponse, error) {
	id := request.GetTournamentId()
	if err := s.requireOwnOrganiser(ctx, id); err != nil {
		return nil, err
	}
	heir, err := s.FindOrganiser(ctx, request.GetAccount())
	if err != nil {
		return nil, err
	}
	if err := s.locked(ctx, id, func(tx *sqldb.Tx, before *tournament.Tournament) error {
		if before.LeagueID != "" {
			return refusal.BadField("tournament_id", "a division is handed over with its league")
		}
		if before.OrganiserID == heir.ID {
			return nil
		}
		unfinished, err := store.CountUnfinishedTournaments(ctx, tx, heir.ID)
		if err != nil {
			return err
		}
		if unfinished >= maxUnfinished && !before.IsOver() {
			return refusal.OrganiserFullyBooked(heir.Name, maxUnfinished)
		}
		after := before.Clone()
		after.OrganiserID = heir.ID
		return s.save(ctx, tx, before, after)
	}); err != nil {
		return nil, err
	}
	details, err := s.details(ctx, id)
	return &lobbyv1.HandOverTournamentResponse{Details: details}, err
}
