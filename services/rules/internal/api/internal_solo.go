package api

import (
	"context"
	"fmt"

	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/pkg/otys"
	"github.com/otys-online/otys/services/internal/identity"
	"github.com/otys-online/otys/services/rules/internal/domain/match"
)

type internalSoloService struct {
	rulesv1.UnimplementedInternalSoloServiceServer
	Parts
}

func (s *internalSoloService) CreateFromRecord(ctx context.Context, req *rulesv1.CreateFromRecordRequest) (*rulesv1.CreateFromRecordResponse, error) {
	if err := identity.RequireService(ctx, identity.Practice); err != nil {
		return nil, err
	}
	return &rulesv1.CreateFromRecordResponse{}, s.create(ctx, req.GetRecord(), match.Solo{
		MatchID: req.GetMatchId(), Player: req.GetPlayer(), BotID: req.GetBotId(), Seat: req.GetSeat(),
		Practice: &rulesv1.Practice{DealtAgain: req.GetDealtAgain()},
	})
}

func (s *internalSoloService) CreateDaily(ctx context.Context, req *rulesv1.CreateDailyRequest) (*rulesv1.CreateDailyResponse, error) {
	if err := identity.RequireService(ctx, identity.Practice); err != nil {
		return nil, err
	}
	deal, err := s.Matches.DailyDeal(ctx, req.GetDay())
	if err != nil {
		return nil, err
	}
	return &rulesv1.CreateDailyResponse{}, s.create(ctx, deal.Record, match.Solo{
		MatchID: req.GetMatchId(), Player: req.GetPlayer(), BotID: req.GetBotId(), Seat: deal.Seat,
		Practice: &rulesv1.Practice{Day: req.GetDay(), SecretUntil: req.GetSecretUntil()},
	})
}

func (s *internalSoloService) create(ctx context.Context, text string, solo match.Solo) error {
	record, err := otys.ParseRecord([]byte(text))
	if err != nil {
		return fmt.Errorf("read the record for match %s: %w", solo.MatchID, err)
	}
	return s.Matches.CreateSolo(ctx, solo, record)
}

func (s *internalSoloService) Rewind(ctx context.Context, req *rulesv1.RewindRequest) (*rulesv1.RewindResponse, error) {
	if err := identity.RequireService(ctx, identity.Practice); err != nil {
		return nil, err
	}
	matchID, err := s.Matches.TakeBack(ctx, req.GetMatchId(), req.GetAccountId(), req.GetToStart())
	return &rulesv1.RewindResponse{MatchId: matchID}, err
}
