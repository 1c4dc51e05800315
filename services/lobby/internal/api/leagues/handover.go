package leagues

import (
	"context"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/lobby/internal/domain/league"
	"github.com/otys-online/otys/services/lobby/internal/store"
)

// HandOverLeague implements LeagueService.
func (s *Service) HandOverLeague(ctx context.Context, request *lobbyv1.HandOverLeagueRequest) (*lobbyv1.HandOverLeagueResponse, error) {
	id := request.GetLeagueId()
	if err := s.requireOwnOrganiser(ctx, id); err != nil {
		return nil, err
	}
	heir, err := s.tournaments.FindOrganiser(ctx, request.GetAccount())
	if err != nil {
		return nil, err
	}
	if err := s.change(ctx, id, func(tx *sqldb.Tx, l *league.League) ([]*lobbyv1.Alert, error) {
		if l.OrganiserID == heir.ID {
			return nil, nil
		}
		open, err := store.CountOpenLeagues(ctx, tx, heir.ID)
		if err != nil {
			return nil, err
		}
		if open >= maxOpen {
			return nil, refusal.OrganiserFullyBooked(heir.Name, maxOpen)
		}
		l.OrganiserID = heir.ID
		return nil, s.tournaments.HandOverDivisions(ctx, tx, l.ID, heir.ID)
	}); err != nil {
		return nil, err
	}
	details, err := s.details(ctx, id)
	return &lobbyv1.HandOverLeagueResponse{Details: details}, err
}
