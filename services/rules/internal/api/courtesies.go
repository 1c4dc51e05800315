package api

import (
	"context"

	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/services/internal/identity"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/rules/internal/domain/match"
)

type courtesyService struct {
	rulesv1.UnimplementedCourtesyServiceServer
	Parts
}

// act stores what the caller proposes in a match of theirs, and returns their view after it.
func (s *courtesyService) act(
	ctx context.Context, matchID string, propose func(m *match.Match, accountID string, now match.Moment) (match.Entry, error),
) (*rulesv1.View, error) {
	caller, err := identity.RequireAccount(ctx)
	if err != nil {
		return nil, err
	}
	m, err := s.Matches.Change(ctx, matchID, func(m *match.Match, now match.Moment) (match.Entry, error) {
		return propose(m, caller.AccountID, now)
	})
	if err != nil {
		return nil, err
	}
	return s.view(ctx, m, match.Viewer{AccountID: caller.AccountID}), nil
}

func (s *courtesyService) GiveTime(ctx context.Context, req *rulesv1.GiveTimeRequest) (*rulesv1.GiveTimeResponse, error) {
	view, err := s.act(ctx, req.GetMatchId(), func(m *match.Match, accountID string, now match.Moment) (match.Entry, error) {
		return m.ProposeGift(accountID, req.GetSeat(), req.GetNumber(), now)
	})
	return &rulesv1.GiveTimeResponse{View: view}, err
}

func (s *courtesyService) MakeOffer(ctx context.Context, req *rulesv1.MakeOfferRequest) (*rulesv1.MakeOfferResponse, error) {
	view, err := s.act(ctx, req.GetMatchId(), func(m *match.Match, accountID string, now match.Moment) (match.Entry, error) {
		return m.ProposeOffer(accountID, req.GetKind(), now)
	})
	return &rulesv1.MakeOfferResponse{View: view}, err
}

func (s *courtesyService) AnswerOffer(ctx context.Context, req *rulesv1.AnswerOfferRequest) (*rulesv1.AnswerOfferResponse, error) {
	accept := req.GetAnswer() == rulesv1.OfferAnswer_OFFER_ANSWER_ACCEPT
	if !accept && req.GetAnswer() != rulesv1.OfferAnswer_OFFER_ANSWER_DECLINE {
		return nil, refusal.UnknownValue("answer")
	}
	view, err := s.act(ctx, req.GetMatchId(), func(m *match.Match, accountID string, now match.Moment) (match.Entry, error) {
		return m.ProposeAnswer(accountID, req.GetNumber(), accept, now)
	})
	return &rulesv1.AnswerOfferResponse{View: view}, err
}

func (s *courtesyService) Resume(ctx context.Context, req *rulesv1.ResumeRequest) (*rulesv1.ResumeResponse, error) {
	view, err := s.act(ctx, req.GetMatchId(), (*match.Match).ProposeResumption)
	return &rulesv1.ResumeResponse{View: view}, err
}
