package tournaments

import (
	"context"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/services/internal/identity"
	"github.com/otys-online/otys/services/internal/ids"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/lobby/internal/accounts"
	"github.com/otys-online/otys/services/lobby/internal/names"
)

const (
	// maxUnfinished bounds the tournaments of one organiser that are not over.
	maxUnfinished      = 50
	maxRequestIDLength = 64
)

// requireOrganiser returns the calling organiser's id, which is empty for the operator.
func (s *Service) requireOrganiser(ctx context.Context) (string, error) {
	if identity.From(ctx).Operator {
		return "", nil
	}
	caller, err := accounts.Caller(ctx, s.db)
	if err == nil && !caller.Organiser {
		err = organiserOnly()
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
		err = notYourTournament()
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

// CreateTournament implements TournamentService.
func (s *Service) CreateTournament(ctx context.Context, request *lobbyv1.CreateTournamentRequest) (*lobbyv1.CreateTournamentResponse, error) {
	organiserID, err := s.requireOrganiser(ctx)
	if err != nil {
		return nil, err
	}
	if err := names.CheckLine("request_id", request.GetRequestId(), maxRequestIDLength); err != nil {
		return nil, err
	}
	id, err := madeBefore(ctx, s.db, organiserID, request.GetRequestId())
	if err == nil && id == "" {
		id, err = s.create(ctx, organiserID, request)
	}
	if err != nil {
		return nil, err
	}
	details, err := s.details(ctx, id)
	return &lobbyv1.CreateTournamentResponse{Details: details}, err
}

// madeBefore returns the id of the tournament that a request has made already, if it has.
func madeBefore(ctx context.Context, q sqldb.Querier, organiserID, requestID string) (id string, err error) {
	err = q.QueryRow(ctx, "SELECT COALESCE(MAX(id), '') FROM tournaments WHERE organiser_id = $1 AND request_id = $2", organiserID, requestID).Scan(&id)
	return id, err
}

func (s *Service) create(ctx context.Context, organiserID string, request *lobbyv1.CreateTournamentRequest) (id string, err error) {
	created, err := s.newSummary(ctx, organiserID, request.GetSettings())
	if err != nil {
		return "", err
	}
	err = s.db.Tx(ctx, func(tx *sqldb.Tx) error {
		if id, err = madeBefore(ctx, tx, organiserID, request.GetRequestId()); err != nil || id != "" {
			return err
		}
		var unfinished int
		if err := tx.QueryRow(ctx, "SELECT COUNT(*) FROM tournaments WHERE organiser_id = $1 AND state NOT IN ($2, $3)",
			organiserID, int64(finished), int64(cancelled)).Scan(&unfinished); err != nil {
			return err
		}
		if unfinished >= maxUnfinished {
			return tooManyTournaments()
		}
		id = created.id
		if err := insert(ctx, tx, created, request.GetRequestId()); err != nil {
			return err
		}
		return s.announce(ctx, tx, id, created.version)
	})
	return id, err
}

func (s *Service) newSummary(ctx context.Context, organiserID string, asked *lobbyv1.TournamentSettings) (summary, error) {
	settings, err := completeSettings(asked, s.env.Now())
	if err != nil {
		return summary{}, err
	}
	ctx, cancel := context.WithTimeout(ctx, rulesTimeout)
	defer cancel()
	checked, err := s.rules.CheckOptions(ctx, &rulesv1.CheckOptionsRequest{Options: settings.GetOptions()})
	if err != nil {
		return summary{}, err
	}
	settings.Options = checked.GetOptions()
	created := summary{
		id: ids.New(), organiserID: organiserID, settings: settings, created: s.env.Now(),
		version: 1, state: signUp, plannedRounds: expectedRounds(settings, 0),
	}
	if settings.GetInvitationOnly() {
		created.invitationCode = ids.New()
	}
	if settings.GetStartTime() != nil {
		created.nextRound = settings.GetStartTime().AsTime()
	}
	return created, nil
}

// AddEntrant implements TournamentService.
func (s *Service) AddEntrant(ctx context.Context, request *lobbyv1.AddEntrantRequest) (*lobbyv1.AddEntrantResponse, error) {
	if err := s.requireOwnOrganiser(ctx, request.GetTournamentId()); err != nil {
		return nil, err
	}
	account, err := accounts.Find(ctx, s.db, request.GetAccount())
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
