package operator

import (
	"context"
	"fmt"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	scoringv1 "github.com/otys-online/otys/pkg/api/scoring/v1"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/lobby/internal/domain/account"
	"github.com/otys-online/otys/services/lobby/internal/domain/fields"
	"github.com/otys-online/otys/services/lobby/internal/store"
)

// AbortMatch implements OperatorService.
func (s *service) AbortMatch(ctx context.Context, request *lobbyv1.AbortMatchRequest) (*lobbyv1.AbortMatchResponse, error) {
	action := &lobbyv1.OperatorAction{Action: "abort-match", Subject: request.GetMatchId(), Reason: request.GetReason()}
	return &lobbyv1.AbortMatchResponse{}, s.actOnMatch(ctx, action, func() error {
		_, err := s.rules.AbortMatch(ctx, &rulesv1.AbortMatchRequest{MatchId: request.GetMatchId()})
		return err
	})
}

// VoidResult implements OperatorService.
func (s *service) VoidResult(ctx context.Context, request *lobbyv1.VoidResultRequest) (*lobbyv1.VoidResultResponse, error) {
	action := &lobbyv1.OperatorAction{Action: "void-result", Subject: request.GetMatchId(), Reason: request.GetReason()}
	return &lobbyv1.VoidResultResponse{}, s.actOnMatch(ctx, action, func() error {
		_, err := s.scoring.VoidResult(ctx, &scoringv1.VoidResultRequest{MatchId: request.GetMatchId()})
		return err
	})
}

// RebuildRatings implements OperatorService.
func (s *service) RebuildRatings(ctx context.Context, request *lobbyv1.RebuildRatingsRequest) (*lobbyv1.RebuildRatingsResponse, error) {
	action := &lobbyv1.OperatorAction{Action: "rebuild-ratings", Reason: request.GetReason()}
	if request.GetUseCurrentSettings() {
		action.Action += " --current-settings"
	}
	response := &lobbyv1.RebuildRatingsResponse{}
	return response, s.actElsewhere(ctx, account.Operator, action, func() error {
		rebuilt, err := s.scoring.RebuildRatings(ctx, &scoringv1.RebuildRatingsRequest{UseCurrentSettings: request.GetUseCurrentSettings()})
		response.Results = rebuilt.GetResults()
		return err
	})
}

// actOnMatch keeps a moderator from judging their own game.
func (s *service) actOnMatch(ctx context.Context, action *lobbyv1.OperatorAction, call func() error) error {
	actor, err := authorise(ctx, s.DB, account.Moderator)
	if err != nil {
		return err
	}
	if actor.Role != account.Operator {
		reply, err := s.matches.GetMatch(ctx, &rulesv1.GetMatchRequest{MatchId: action.GetSubject()})
		if err != nil {
			return fmt.Errorf("look up the match: %w", err)
		}
		for _, player := range reply.GetView().GetInfo().GetPlayers() {
			if player.GetAccountId() == actor.ID || player.GetAuthorId() == actor.ID {
				return refusal.OwnGame()
			}
		}
	}
	return s.actElsewhere(ctx, account.Moderator, action, call)
}

// actElsewhere is act for work that another service does. The entry is stored first, and deleted only if that service
// refuses, so that whatever may have had an effect is in the log.
func (s *service) actElsewhere(ctx context.Context, least lobbyv1.Role, action *lobbyv1.OperatorAction, call func() error) error {
	number, err := s.act(ctx, least, action, func(*sqldb.Tx, account.Actor) error {
		return fields.CheckLine("the id", action.GetSubject(), maxSubject)
	})
	if err != nil {
		return err
	}
	failure := call()
	if failure == nil {
		return nil
	}
	if refusal.IsFinal(failure) {
		s.Env.Log.InfoContext(ctx, "operator's action was refused", "action", action.GetAction(), "subject", action.GetSubject(), "error", failure)
		if err := store.DeleteOperatorAction(ctx, s.DB, number); err != nil {
			return err
		}
	}
	return fmt.Errorf("%s %s: %w", action.GetAction(), action.GetSubject(), failure)
}
