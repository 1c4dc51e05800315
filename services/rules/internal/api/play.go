package api

import (
	"cmp"
	"context"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/otys-online/otys/internal/botversion"
	"github.com/otys-online/otys/internal/memo"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/services/internal/identity"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/rules/internal/domain/match"
)

type matchService struct {
	rulesv1.UnimplementedMatchServiceServer
	Parts
	// replaying lets one uploaded record be read at a time, since anybody may send one.
	replaying        chan struct{}
	spectatorUpdates *memo.Table[spectatorUpdate, *rulesv1.WatchMatchResponse]
	spectatorPasts   *lru.Cache[spectatorPast, []*rulesv1.Entry]
	newest           *newestMatches
}

func newMatchService(parts Parts) *matchService {
	pasts, _ := lru.New[spectatorPast, []*rulesv1.Entry](16) // It fails only for a size below 1.
	return &matchService{
		Parts: parts, replaying: make(chan struct{}, 1), newest: startNewestMatches(parts.Env),
		spectatorUpdates: memo.New[spectatorUpdate, *rulesv1.WatchMatchResponse](64), spectatorPasts: pasts,
	}
}

func (s *matchService) GetMatch(ctx context.Context, req *rulesv1.GetMatchRequest) (*rulesv1.GetMatchResponse, error) {
	viewer := match.Viewer{AccountID: identity.From(ctx).AccountID, Seat: req.GetSeat(), DescribeMoves: req.GetDescribeMoves()}
	m, err := s.open(ctx, req.GetMatchId(), viewer)
	if err != nil {
		return nil, err
	}
	view := s.view(ctx, m, viewer)
	return &rulesv1.GetMatchResponse{View: view}, nil
}

func (s *matchService) Preview(ctx context.Context, req *rulesv1.PreviewRequest) (*rulesv1.PreviewResponse, error) {
	caller, err := identity.RequireAccount(ctx)
	if err != nil {
		return nil, err
	}
	m, err := s.Matches.GetAtSeq(ctx, req.GetMatchId(), req.GetSeq())
	if err != nil {
		return nil, err
	}
	return s.preview(ctx, m, caller.AccountID, req)
}

func (s *matchService) Play(ctx context.Context, req *rulesv1.PlayRequest) (*rulesv1.PlayResponse, error) {
	caller, err := identity.RequireAccount(ctx)
	if err != nil {
		return nil, err
	}
	play := match.Play{ActorID: caller.AccountID, Seat: req.GetSeat(), Seq: req.GetSeq()}
	if caller.IsBot() {
		if !botversion.Valid(req.GetBotVersion()) {
			return nil, refusal.BadField("bot_version", botversion.Rule)
		}
		play.BotVersion = cmp.Or(req.GetBotVersion(), botversion.None)
		// A label is public text, but a muted author's bot plays on.
		if caller.CheckNotMuted(s.Env.Now()) != nil {
			play.BotVersion = botversion.None
		}
	}
	m, err := s.Matches.Play(ctx, req.GetMatchId(), play, req.GetMoves(), func(h *match.Header) error {
		return h.CheckSeat(play.ActorID, play.Seat)
	})
	if err != nil {
		return nil, err
	}
	view := s.view(ctx, m, match.Viewer{AccountID: play.ActorID, Seat: play.Seat, DescribeMoves: req.GetDescribeMoves()})
	return &rulesv1.PlayResponse{View: view}, nil
}

func (s *matchService) Resign(ctx context.Context, req *rulesv1.ResignRequest) (*rulesv1.ResignResponse, error) {
	caller, err := identity.RequireAccount(ctx)
	if err != nil {
		return nil, err
	}
	m, err := s.Matches.Change(ctx, req.GetMatchId(), func(m *match.Match, now match.Moment) (match.Entry, error) {
		return m.ProposeResignation(caller.AccountID, req.GetSeat(), now)
	})
	if err != nil {
		return nil, err
	}
	view := s.view(ctx, m, match.Viewer{AccountID: caller.AccountID, Seat: req.GetSeat()})
	return &rulesv1.ResignResponse{View: view}, nil
}
