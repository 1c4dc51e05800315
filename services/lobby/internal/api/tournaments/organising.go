package tournaments

import (
	"context"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/services/internal/identity"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/lobby/internal/api/accounts"
	"github.com/otys-online/otys/services/lobby/internal/store"
)

// requireOrganiser returns the calling organiser's id, which is empty for the operator.
func (s *Service) requireOrganiser(ctx context.Context) (string, error) {
	if identity.From(ctx).Operator {
		return "", nil
	}
	caller, err := accounts.Caller(ctx, s.db)
	if err == nil && !caller.Organiser {
		err = refusal.OrganiserOnly()
	}
	return caller.ID, err
}

// requireOwnOrganiser refuses everybody but the tournament's organiser and the operator.
func (s *Service) requireOwnOrganiser(ctx context.Context, tournamentID string) error {
	if _, err := s.requireOrganiser(ctx); err != nil {
		return err
	}
	t, err := loadSummary(ctx, s.db, tournamentID)
	if err == nil && !t.isRunBy(identity.From(ctx)) {
		err = refusal.NotYourTournament()
	}
	return err
}

func (s summary) isRunBy(caller identity.Caller) bool {
	return caller.Operator || caller.AccountID != "" && caller.AccountID == s.organiserID
}

// organise is change for the tournament's organiser.
func (s *Service) organise(ctx context.Context, id string, work func(*tournament) error) (*lobbyv1.TournamentDetails, error) {
	if err := s.requireOwnOrganiser(ctx, id); err != nil {
		return nil, err
	}
	return s.changeAndDescribe(ctx, id, work)
}

func (s *Service) changeAndDescribe(ctx context.Context, id string, work func(*tournament) error) (*lobbyv1.TournamentDetails, error) {
	t, err := s.change(ctx, id, work)
	if err != nil {
		return nil, err
	}
	return s.describeForCaller(ctx, t)
}

// AddEntrant implements TournamentService.
func (s *Service) AddEntrant(ctx context.Context, request *lobbyv1.AddEntrantRequest) (*lobbyv1.AddEntrantResponse, error) {
	if err := s.requireOwnOrganiser(ctx, request.GetTournamentId()); err != nil {
		return nil, err
	}
	account, err := store.FindAccount(ctx, s.db, request.GetAccount())
	if err != nil {
		return nil, err
	}
	details, err := s.changeAndDescribe(ctx, request.GetTournamentId(), func(t *tournament) error { return t.enter(account) })
	return &lobbyv1.AddEntrantResponse{Details: details}, err
}

// StartTournament implements TournamentService.
func (s *Service) StartTournament(ctx context.Context, request *lobbyv1.StartTournamentRequest) (*lobbyv1.StartTournamentResponse, error) {
	id := request.GetTournamentId()
	if _, err := s.organise(ctx, id, func(t *tournament) error { return t.callNextRound(s.env.Now()) }); err != nil {
		return nil, err
	}
	// This lets the answer show the round. If it fails, the round is still due, and the background loop starts it.
	_ = s.direct(ctx, id)
	details, err := s.details(ctx, id)
	return &lobbyv1.StartTournamentResponse{Details: details}, err
}

// PauseTournament implements TournamentService.
func (s *Service) PauseTournament(ctx context.Context, request *lobbyv1.PauseTournamentRequest) (*lobbyv1.PauseTournamentResponse, error) {
	details, err := s.organise(ctx, request.GetTournamentId(), func(t *tournament) error { return t.setPaused(request.GetPaused()) })
	return &lobbyv1.PauseTournamentResponse{Details: details}, err
}

// CancelTournament implements TournamentService.
func (s *Service) CancelTournament(ctx context.Context, request *lobbyv1.CancelTournamentRequest) (*lobbyv1.CancelTournamentResponse, error) {
	details, err := s.organise(ctx, request.GetTournamentId(), (*tournament).cancel)
	return &lobbyv1.CancelTournamentResponse{Details: details}, err
}

// CorrectResult implements TournamentService.
func (s *Service) CorrectResult(ctx context.Context, request *lobbyv1.CorrectResultRequest) (*lobbyv1.CorrectResultResponse, error) {
	details, err := s.organise(ctx, request.GetTournamentId(), func(t *tournament) error {
		return t.correct(int(request.GetRound()), int(request.GetTable()), request.GetPlaces())
	})
	return &lobbyv1.CorrectResultResponse{Details: details}, err
}
