package leagues

import (
	"context"
	"time"

	"google.golang.org/protobuf/types/known/timestamppb"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/services/internal/identity"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/lobby/internal/domain/fields"
	"github.com/otys-online/otys/services/lobby/internal/domain/league"
	"github.com/otys-online/otys/services/lobby/internal/domain/tournament"
	"github.com/otys-online/otys/services/lobby/internal/store"
)

// maxOpen bounds the leagues of one organiser that have a season under way or to come.
const maxOpen = 10

// CreateLeague implements LeagueService.
func (s *Service) CreateLeague(ctx context.Context, request *lobbyv1.CreateLeagueRequest) (*lobbyv1.CreateLeagueResponse, error) {
	organiserID, err := s.tournaments.RequireOrganiser(ctx)
	if err != nil {
		return nil, err
	}
	if err := fields.CheckRequestID(request.GetRequestId()); err != nil {
		return nil, err
	}
	id, err := store.LeagueOfRequest(ctx, s.DB, organiserID, request.GetRequestId())
	if err == nil && id == "" {
		id, err = s.create(ctx, organiserID, request)
	}
	if err != nil {
		return nil, err
	}
	details, err := s.details(ctx, id)
	return &lobbyv1.CreateLeagueResponse{Details: details}, err
}

func (s *Service) create(ctx context.Context, organiserID string, request *lobbyv1.CreateLeagueRequest) (id string, err error) {
	if err := s.tournaments.RequireVoice(ctx); err != nil {
		return "", err
	}
	settings, start, err := s.checkSettings(ctx, request.GetSettings(), request.GetStartTime())
	if err != nil {
		return "", err
	}
	err = s.DB.Tx(ctx, func(tx *sqldb.Tx) error {
		if id, err = store.LeagueOfRequest(ctx, tx, organiserID, request.GetRequestId()); err != nil || id != "" {
			return err
		}
		open, err := store.CountOpenLeagues(ctx, tx, organiserID)
		if err != nil {
			return err
		}
		if open >= maxOpen {
			return refusal.TooManyLeagues(maxOpen)
		}
		created := league.New(organiserID, settings, start, s.Env.Now())
		if err := store.InsertLeague(ctx, tx, created, request.GetRequestId()); err != nil {
			return err
		}
		id = created.ID
		return s.announce(ctx, tx, created)
	})
	return id, err
}

// checkSettings completes what an organiser asked for. The start is zero if none was asked for.
func (s *Service) checkSettings(ctx context.Context, asked *lobbyv1.LeagueSettings, startTime *timestamppb.Timestamp) (settings *lobbyv1.LeagueSettings, start time.Time, err error) {
	if settings, err = league.CompleteSettings(asked); err != nil {
		return nil, start, err
	}
	if startTime != nil {
		if err := tournament.CheckStartTime(startTime, s.Env.Now()); err != nil {
			return nil, start, err
		}
		start = startTime.AsTime()
	}
	division, err := s.tournaments.CheckSettings(ctx, league.DivisionSettings(settings, 1, 1, s.Env.Now()))
	settings.Options, settings.Description = division.GetOptions(), division.GetDescription()
	return settings, start, err
}

func isRunBy(l *league.League, caller identity.Caller) bool {
	return caller.Operator || caller.AccountID != "" && caller.AccountID == l.OrganiserID
}

// requireOwnOrganiser refuses everybody but the league's organiser and the operator.
func (s *Service) requireOwnOrganiser(ctx context.Context, id string) error {
	if _, err := s.tournaments.RequireOrganiser(ctx); err != nil {
		return err
	}
	l, err := store.League(ctx, s.DB, id)
	if err == nil && !isRunBy(l, identity.From(ctx)) {
		err = refusal.NotYourLeague()
	}
	return err
}

// organise changes a league for its organiser.
func (s *Service) organise(ctx context.Context, id string, work func(*league.League) error) (*lobbyv1.LeagueDetails, error) {
	if err := s.requireOwnOrganiser(ctx, id); err != nil {
		return nil, err
	}
	if err := s.edit(ctx, id, work); err != nil {
		return nil, err
	}
	return s.details(ctx, id)
}

// UpdateLeague implements LeagueService.
func (s *Service) UpdateLeague(ctx context.Context, request *lobbyv1.UpdateLeagueRequest) (*lobbyv1.UpdateLeagueResponse, error) {
	if _, err := s.tournaments.RequireOrganiser(ctx); err != nil {
		return nil, err
	}
	settings, start, err := s.checkSettings(ctx, request.GetSettings(), request.GetNextSeasonTime())
	if err != nil {
		return nil, err
	}
	current, err := store.League(ctx, s.DB, request.GetLeagueId())
	if err != nil {
		return nil, err
	}
	if err := s.tournaments.CheckRewording(ctx, current.Settings, settings); err != nil {
		return nil, err
	}
	details, err := s.organise(ctx, request.GetLeagueId(), func(l *league.League) error { return l.Update(settings, start) })
	return &lobbyv1.UpdateLeagueResponse{Details: details}, err
}

// OrderLeagueNewcomers implements LeagueService.
func (s *Service) OrderLeagueNewcomers(ctx context.Context, request *lobbyv1.OrderLeagueNewcomersRequest) (*lobbyv1.OrderLeagueNewcomersResponse, error) {
	details, err := s.organise(ctx, request.GetLeagueId(), func(l *league.League) error { return l.PutFirst(request.GetAccountIds()) })
	return &lobbyv1.OrderLeagueNewcomersResponse{Details: details}, err
}

// BarFromLeague implements LeagueService.
func (s *Service) BarFromLeague(ctx context.Context, request *lobbyv1.BarFromLeagueRequest) (*lobbyv1.BarFromLeagueResponse, error) {
	named, err := store.Account(ctx, s.DB, request.GetAccountId())
	if err != nil {
		return nil, err
	}
	details, err := s.organise(ctx, request.GetLeagueId(), func(l *league.League) error { return l.SetBarred(named.ID, request.GetBarred() && !named.Deleted) })
	return &lobbyv1.BarFromLeagueResponse{Details: details}, err
}

// StartLeagueSeason implements LeagueService.
func (s *Service) StartLeagueSeason(ctx context.Context, request *lobbyv1.StartLeagueSeasonRequest) (*lobbyv1.StartLeagueSeasonResponse, error) {
	id, meant := request.GetLeagueId(), int(request.GetSeason())
	if err := s.requireOwnOrganiser(ctx, id); err != nil {
		return nil, err
	}
	if err := s.change(ctx, id, func(tx *sqldb.Tx, l *league.League) ([]*lobbyv1.Alert, error) {
		if meant < 0 || meant > l.Season+1 {
			return nil, refusal.OutOfBounds("season", meant, 0, l.Season+1)
		}
		if meant > 0 && meant <= l.Season {
			return nil, nil
		}
		if err := l.CallNextSeason(s.Env.Now()); err != nil {
			return nil, err
		}
		return s.turnSeason(ctx, tx, l)
	}); err != nil {
		return nil, err
	}
	details, err := s.details(ctx, id)
	return &lobbyv1.StartLeagueSeasonResponse{Details: details}, err
}

// PauseLeague implements LeagueService.
func (s *Service) PauseLeague(ctx context.Context, request *lobbyv1.PauseLeagueRequest) (*lobbyv1.PauseLeagueResponse, error) {
	details, err := s.organise(ctx, request.GetLeagueId(), func(l *league.League) error { return l.SetPaused(request.GetPaused()) })
	return &lobbyv1.PauseLeagueResponse{Details: details}, err
}

// CloseLeague implements LeagueService.
func (s *Service) CloseLeague(ctx context.Context, request *lobbyv1.CloseLeagueRequest) (*lobbyv1.CloseLeagueResponse, error) {
	details, err := s.organise(ctx, request.GetLeagueId(), func(l *league.League) error {
		l.Close()
		return nil
	})
	return &lobbyv1.CloseLeagueResponse{Details: details}, err
}
