package tournaments

import (
	"context"
	"fmt"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/lobby/internal/domain/fields"
	"github.com/otys-online/otys/services/lobby/internal/domain/tournament"
	"github.com/otys-online/otys/services/lobby/internal/store"
)

// maxUnfinished bounds the tournaments of one organiser that are not over.
const maxUnfinished = 50

// CreateTournament implements TournamentService.
func (s *Service) CreateTournament(ctx context.Context, request *lobbyv1.CreateTournamentRequest) (*lobbyv1.CreateTournamentResponse, error) {
	organiserID, err := s.requireOrganiser(ctx)
	if err != nil {
		return nil, err
	}
	if err := fields.CheckRequestID(request.GetRequestId()); err != nil {
		return nil, err
	}
	id, err := store.TournamentOfRequest(ctx, s.DB, organiserID, request.GetRequestId())
	if err == nil && id == "" {
		id, err = s.create(ctx, organiserID, request)
	}
	if err != nil {
		return nil, err
	}
	details, err := s.details(ctx, id)
	return &lobbyv1.CreateTournamentResponse{Details: details}, err
}

func (s *Service) create(ctx context.Context, organiserID string, request *lobbyv1.CreateTournamentRequest) (id string, err error) {
	settings, err := s.checkSettings(ctx, request.GetSettings())
	if err != nil {
		return "", err
	}
	err = s.DB.Tx(ctx, func(tx *sqldb.Tx) error {
		if id, err = store.TournamentOfRequest(ctx, tx, organiserID, request.GetRequestId()); err != nil || id != "" {
			return err
		}
		unfinished, err := store.CountUnfinishedTournaments(ctx, tx, organiserID)
		if err != nil {
			return err
		}
		if unfinished >= maxUnfinished {
			return refusal.TooManyTournaments(maxUnfinished)
		}
		created := tournament.New(organiserID, settings, s.Env.Now())
		if err := store.InsertTournament(ctx, tx, created, request.GetRequestId()); err != nil {
			return err
		}
		id = created.ID
		return s.publish(ctx, tx, id, created.Version)
	})
	return id, err
}

func (s *Service) checkSettings(ctx context.Context, asked *lobbyv1.TournamentSettings) (*lobbyv1.TournamentSettings, error) {
	settings, err := tournament.CompleteSettings(asked, s.Env.Now())
	if err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(ctx, rulesTimeout)
	defer cancel()
	checked, err := s.rules.CheckOptions(ctx, &rulesv1.CheckOptionsRequest{Options: settings.GetOptions()})
	if err != nil {
		return nil, fmt.Errorf("check the match options: %w", err)
	}
	settings.Options = checked.GetOptions()
	return settings, nil
}
