package tournaments

import (
	"context"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/services/internal/ids"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/lobby/internal/domain/fields"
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
			return refusal.TooManyTournaments(maxUnfinished)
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
