package tournaments

import (
	"context"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/services/internal/identity"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/lobby/internal/api/accounts"
	"github.com/otys-online/otys/services/lobby/internal/domain/tournament"
	"github.com/otys-online/otys/services/lobby/internal/store"
)

// RequireOrganiser returns the calling organiser's id, which is empty for the operator's token.
func (s *Service) RequireOrganiser(ctx context.Context) (string, error) {
	if caller := identity.From(ctx); caller.Operator {
		return caller.AccountID, nil
	}
	caller, err := accounts.Caller(ctx, s.DB)
	if err == nil && !caller.Organiser {
		err = refusal.OrganiserOnly()
	}
	return caller.ID, err
}

// Texts are what an organiser writes in the settings of a tournament or a league.
type Texts interface {
	GetName() string
	GetDescription() string
}

// RequireVoice refuses a muted caller.
func (s *Service) RequireVoice(ctx context.Context) error {
	if identity.From(ctx).HasOperatorToken() {
		return nil
	}
	caller, err := accounts.Caller(ctx, s.DB)
	if err != nil {
		return err
	}
	return caller.CheckNotMuted(s.Env.Now())
}

// CheckRewording refuses new words from a muted caller, who may still take a description away.
func (s *Service) CheckRewording(ctx context.Context, old, asked Texts) error {
	if asked.GetName() == old.GetName() && (asked.GetDescription() == old.GetDescription() || asked.GetDescription() == "") {
		return nil
	}
	return s.RequireVoice(ctx)
}

// requireOwnOrganiser refuses everybody but the tournament's organiser and the operator.
func (s *Service) requireOwnOrganiser(ctx context.Context, tournamentID string) error {
	if _, err := s.RequireOrganiser(ctx); err != nil {
		return err
	}
	t, err := store.TournamentSummary(ctx, s.DB, tournamentID)
	if err == nil && !isRunBy(t, identity.From(ctx)) {
		err = refusal.NotYourTournament()
	}
	return err
}

func isRunBy(t tournament.Summary, caller identity.Caller) bool {
	return caller.Operator || caller.AccountID != "" && caller.AccountID == t.OrganiserID
}

// changeAndDescribe changes a tournament, and leaves what follows from that to the background loop.
func (s *Service) changeAndDescribe(ctx context.Context, id string, work func(*tournament.Tournament) error) (*lobbyv1.TournamentDetails, error) {
	t, err := s.change(ctx, id, work)
	if err != nil {
		return nil, err
	}
	return s.wakeAndDescribe(ctx, t)
}

func (s *Service) wakeAndDescribe(ctx context.Context, t *tournament.Tournament) (*lobbyv1.TournamentDetails, error) {
	s.director.Wake(ctx)
	described, err := s.describe(ctx, t)
	if err != nil {
		return nil, err
	}
	return described.seenBy(identity.From(ctx)), nil
}

// organise changes a tournament for its organiser, and starts or aborts the matches concerned before it answers.
func (s *Service) organise(ctx context.Context, id string, work func(*tournament.Tournament) error) (*lobbyv1.TournamentDetails, error) {
	if err := s.requireOwnOrganiser(ctx, id); err != nil {
		return nil, err
	}
	if _, err := s.change(ctx, id, work); err != nil {
		return nil, err
	}
	if err := s.direct(ctx, id); err != nil {
		// The change is stored and the tournament is still due, so the background loop takes over.
		s.Env.Log.WarnContext(ctx, "cannot follow up an organiser's change; will try again", "error", err)
	}
	return s.details(ctx, id)
}

// AddEntrant implements TournamentService.
func (s *Service) AddEntrant(ctx context.Context, request *lobbyv1.AddEntrantRequest) (*lobbyv1.AddEntrantResponse, error) {
	if err := s.requireOwnOrganiser(ctx, request.GetTournamentId()); err != nil {
		return nil, err
	}
	entrant, err := store.FindAccount(ctx, s.DB, request.GetAccount())
	if err != nil {
		return nil, err
	}
	if err := s.tables.CheckOffered(ctx, entrant); err != nil {
		return nil, err
	}
	details, err := s.enter(ctx, request.GetTournamentId(), entrant, func(t *tournament.Tournament) error {
		return t.Add(entrant, identity.From(ctx).AccountID)
	})
	return &lobbyv1.AddEntrantResponse{Details: details}, err
}

// StartTournament implements TournamentService.
func (s *Service) StartTournament(ctx context.Context, request *lobbyv1.StartTournamentRequest) (*lobbyv1.StartTournamentResponse, error) {
	if err := s.requireOwnOrganiser(ctx, request.GetTournamentId()); err != nil {
		return nil, err
	}
	current, err := store.Tournament(ctx, s.DB, request.GetTournamentId())
	if err != nil {
		return nil, err
	}
	connected, err := s.connectedBots(ctx, current)
	if err != nil {
		return nil, err
	}
	details, err := s.organise(ctx, current.ID, func(t *tournament.Tournament) error {
		checkInAll(t, connected)
		return t.CallNextRound(s.Env.Now())
	})
	return &lobbyv1.StartTournamentResponse{Details: details}, err
}

// PauseTournament implements TournamentService.
func (s *Service) PauseTournament(ctx context.Context, request *lobbyv1.PauseTournamentRequest) (*lobbyv1.PauseTournamentResponse, error) {
	details, err := s.organise(ctx, request.GetTournamentId(), func(t *tournament.Tournament) error { return t.SetPaused(request.GetPaused()) })
	return &lobbyv1.PauseTournamentResponse{Details: details}, err
}

// CancelTournament implements TournamentService.
func (s *Service) CancelTournament(ctx context.Context, request *lobbyv1.CancelTournamentRequest) (*lobbyv1.CancelTournamentResponse, error) {
	details, err := s.organise(ctx, request.GetTournamentId(), func(t *tournament.Tournament) error { return t.Cancel(s.Env.Now()) })
	return &lobbyv1.CancelTournamentResponse{Details: details}, err
}

// CorrectResult implements TournamentService.
func (s *Service) CorrectResult(ctx context.Context, request *lobbyv1.CorrectResultRequest) (*lobbyv1.CorrectResultResponse, error) {
	details, err := s.organise(ctx, request.GetTournamentId(), func(t *tournament.Tournament) error {
		return t.Correct(int(request.GetRound()), int(request.GetTable()), request.GetPlaces(), request.GetForfeitSeats(), s.Env.Now())
	})
	return &lobbyv1.CorrectResultResponse{Details: details}, err
}
