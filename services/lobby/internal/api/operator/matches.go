package operator

import (
	"context"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	scoringv1 "github.com/otys-online/otys/pkg/api/scoring/v1"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/lobby/internal/domain/fields"
)

const maxMatchID = 40

// AbortMatch implements OperatorService.
func (s *Service) AbortMatch(ctx context.Context, request *lobbyv1.AbortMatchRequest) (*lobbyv1.AbortMatchResponse, error) {
	a := &action{name: "abort-match", subject: request.GetMatchId(), reason: request.GetReason()}
	return &lobbyv1.AbortMatchResponse{}, s.actElsewhere(ctx, a, func() error {
		_, err := s.Rules.AbortMatch(ctx, &rulesv1.AbortMatchRequest{MatchId: request.GetMatchId()})
		return err
	})
}

// VoidResult implements OperatorService.
func (s *Service) VoidResult(ctx context.Context, request *lobbyv1.VoidResultRequest) (*lobbyv1.VoidResultResponse, error) {
	a := &action{name: "void-result", subject: request.GetMatchId(), reason: request.GetReason()}
	return &lobbyv1.VoidResultResponse{}, s.actElsewhere(ctx, a, func() error {
		_, err := s.Scoring.VoidResult(ctx, &scoringv1.VoidResultRequest{MatchId: request.GetMatchId()})
		return err
	})
}

// RebuildRatings implements OperatorService.
func (s *Service) RebuildRatings(ctx context.Context, request *lobbyv1.RebuildRatingsRequest) (*lobbyv1.RebuildRatingsResponse, error) {
	a := &action{name: "rebuild-ratings", reason: request.GetReason()}
	if request.GetUseCurrentSettings() {
		a.name += " --current-settings"
	}
	response := &lobbyv1.RebuildRatingsResponse{}
	return response, s.actElsewhere(ctx, a, func() error {
		rebuilt, err := s.Scoring.RebuildRatings(ctx, &scoringv1.RebuildRatingsRequest{UseCurrentSettings: request.GetUseCurrentSettings()})
		response.Results = rebuilt.GetResults()
		return err
	})
}

// actElsewhere is act for work that another service does. The entry is stored first, and is taken back only when
// that service refuses, so that whatever may have had an effect is in the log.
func (s *Service) actElsewhere(ctx context.Context, a *action, call func() error) error {
	if err := s.act(ctx, a, func(*sqldb.Tx) error { return fields.CheckLine("match_id", a.subject, maxMatchID) }); err != nil {
		return err
	}
	failure := call()
	if refusal.IsFinal(failure) {
		s.Log.InfoContext(ctx, "operator's action was refused", "action", a.name, "subject", a.subject, "error", failure)
		if _, err := s.DB.Exec(ctx, "DELETE FROM operator_actions WHERE number = $1", a.number); err != nil {
			return err
		}
	}
	return failure
}
