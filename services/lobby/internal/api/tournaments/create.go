package tournaments

import (
	"context"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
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
	organiserID, err := s.RequireOrganiser(ctx)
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
	if err := s.RequireVoice(ctx); err != nil {
		return "", err
	}
	settings, err := s.CheckSettings(ctx, request.GetSettings())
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
		id = created.ID
		return s.insert(ctx, tx, &tournament.Tournament{Summary: created}, request.GetRequestId())
	})
	return id, err
}

func (s *Service) insert(ctx context.Context, tx *sqldb.Tx, t *tournament.Tournament, requestID string) error {
	if err := store.InsertTournament(ctx, tx, t.Summary, requestID, t.DueAt(s.Env.Now(), 0)); err != nil {
		return err
	}
	tx.AfterCommit(func() { s.director.Wake(ctx) })
	return s.publish(ctx, tx, t.ID, t.Version)
}

// CheckSettings checks an organiser's choices and fills in the defaults. Call it outside any transaction.
func (s *Service) CheckSettings(ctx context.Context, asked *lobbyv1.TournamentSettings) (*lobbyv1.TournamentSettings, error) {
	settings, err := tournament.CompleteSettings(asked, s.Env.Now())
	if err == nil {
		settings.Options, err = s.tables.CheckOptions(ctx, settings.GetOptions())
	}
	return settings, err
}
