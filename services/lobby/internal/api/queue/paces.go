package queue

import (
	"context"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
)

var paces = []lobbyv1.Pace{lobbyv1.Pace_PACE_FAST, lobbyv1.Pace_PACE_NORMAL, lobbyv1.Pace_PACE_RELAXED, lobbyv1.Pace_PACE_SLOW}

// clockOf returns a pace's clock, or nil for a pace that does not exist.
func clockOf(pace lobbyv1.Pace) *rulesv1.TimeControl {
	const minute, day = 60, 24 * 60 * 60
	switch pace {
	case lobbyv1.Pace_PACE_FAST:
		return &rulesv1.TimeControl{BankSeconds: 5 * minute, IncrementSeconds: 10}
	case lobbyv1.Pace_PACE_NORMAL:
		return &rulesv1.TimeControl{BankSeconds: 10 * minute, IncrementSeconds: 20}
	case lobbyv1.Pace_PACE_RELAXED:
		return &rulesv1.TimeControl{BankSeconds: 20 * minute, IncrementSeconds: 40}
	case lobbyv1.Pace_PACE_SLOW:
		return &rulesv1.TimeControl{TurnSeconds: 2 * day}
	default:
		return nil
	}
}

// ListPaces implements QueueService.
func (s *Service) ListPaces(ctx context.Context, _ *lobbyv1.ListPacesRequest) (*lobbyv1.ListPacesResponse, error) {
	response := &lobbyv1.ListPacesResponse{}
	for _, pace := range paces {
		preset := &lobbyv1.PacePreset{Pace: pace, TimeControl: clockOf(pace)}
		if err := s.db.QueryRow(ctx, "SELECT COUNT(*) FROM tickets WHERE state = $1 AND bot = FALSE AND away = FALSE AND pace = $2",
			int64(waiting), int64(pace)).Scan(&preset.Waiting); err != nil {
			return nil, err
		}
		response.Paces = append(response.Paces, preset)
	}
	return response, nil
}
