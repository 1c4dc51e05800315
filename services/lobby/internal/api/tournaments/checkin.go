package tournaments

import (
	"context"
	"maps"
	"slices"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/services/lobby/internal/domain/tournament"
)

// CheckIn implements TournamentService.
func (s *Service) CheckIn(ctx context.Context, request *lobbyv1.CheckInRequest) (*lobbyv1.CheckInResponse, error) {
	accountID, own, err := s.actFor(ctx, request.GetTournamentId(), request.GetAccountId())
	if err != nil {
		return nil, err
	}
	details, err := s.changeAndDescribe(ctx, request.GetTournamentId(), func(t *tournament.Tournament) error { return t.CheckIn(accountID, own) })
	return &lobbyv1.CheckInResponse{Details: details}, err
}

// connectedBots lists the entrants that have not checked in but have a worker connected, which is as good.
func (s *Service) connectedBots(ctx context.Context, t *tournament.Tournament) ([]string, error) {
	presences, err := s.tables.Presences(ctx, t.NotCheckedIn())
	return slices.Collect(maps.Keys(presences)), err
}

func checkInAll(t *tournament.Tournament, accountIDs []string) {
	for _, id := range accountIDs {
		_ = t.CheckIn(id, false) // It refuses one that has withdrawn meanwhile.
	}
}
