package api

import (
	"context"

	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/services/internal/identity"
	"github.com/otys-online/otys/services/internal/ids"
	"github.com/otys-online/otys/services/internal/paging"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/rules/internal/domain/match"
)

const (
	internalPage    = 200
	maxInternalPage = 1000
)

type internalMatchService struct {
	rulesv1.UnimplementedInternalMatchServiceServer
	Parts
}

func (s *internalMatchService) CreateMatch(ctx context.Context, req *rulesv1.CreateMatchRequest) (*rulesv1.CreateMatchResponse, error) {
	if err := identity.RequireService(ctx, identity.Lobby); err != nil {
		return nil, err
	}
	if !ids.Valid(req.GetMatchId()) {
		return nil, refusal.BadField("match_id", `it must be 1-40 of a-z, 0-9 and "-"`)
	}
	if err := checkPlayers(req.GetPlayers(), req.GetRated()); err != nil {
		return nil, err
	}
	options, entry, refused := s.checkOptions(ctx, req.GetOptions())
	if refused != nil {
		// A repeated request must succeed although its edition has gone since the first.
		if m, err := s.Matches.Get(ctx, req.GetMatchId()); err == nil {
			return &rulesv1.CreateMatchResponse{Info: m.Info}, nil
		}
		return nil, refused
	}
	// Players who were told that their game does not count are held to no later choice of the operator's.
	if told := req.GetOptions().GetEditionRating(); told == rulesv1.EditionRating_EDITION_RATING_UNRATED {
		options.EditionRating = told
	}
	edition, err := entry.Played()
	if err != nil {
		return nil, err
	}
	m, err := s.Matches.Create(ctx, &rulesv1.MatchInfo{
		MatchId:      req.GetMatchId(),
		Players:      req.GetPlayers(),
		Options:      options,
		Rated:        req.GetRated(),
		TableId:      req.GetTableId(),
		TournamentId: req.GetTournamentId(),
		Unlisted:     req.GetUnlisted(),
	}, edition)
	if err != nil {
		return nil, err
	}
	return &rulesv1.CreateMatchResponse{Info: m.Info}, nil
}

func (s *internalMatchService) CheckOptions(ctx context.Context, req *rulesv1.CheckOptionsRequest) (*rulesv1.CheckOptionsResponse, error) {
	if err := identity.RequireService(ctx, identity.Lobby); err != nil {
		return nil, err
	}
	options, _, err := s.checkOptions(ctx, req.GetOptions())
	return &rulesv1.CheckOptionsResponse{Options: options}, err
}

func (s *internalMatchService) AbortMatch(ctx context.Context, req *rulesv1.AbortMatchRequest) (*rulesv1.AbortMatchResponse, error) {
	if err := identity.RequireService(ctx, identity.Lobby, identity.Practice); err != nil {
		return nil, err
	}
	_, err := s.Matches.Change(ctx, req.GetMatchId(), (*match.Match).ProposeAbort)
	return &rulesv1.AbortMatchResponse{}, err
}

func (s *internalMatchService) WithdrawPlayer(ctx context.Context, req *rulesv1.WithdrawPlayerRequest) (*rulesv1.WithdrawPlayerResponse, error) {
	if err := identity.RequireService(ctx, identity.Lobby); err != nil {
		return nil, err
	}
	if !ids.Valid(req.GetAccountId()) {
		return nil, refusal.BadField("account_id", "it is no account's id")
	}
	if req.GetDeleted() {
		// This comes first, so that the views that announce the resignations lack the labels.
		if err := s.Store.EraseLabels(ctx, req.GetAccountId()); err != nil {
			return nil, err
		}
		if err := s.Store.EraseBotVersions(ctx, req.GetAccountId()); err != nil {
			return nil, err
		}
		if err := s.Store.ErasePrivateData(ctx, req.GetAccountId()); err != nil {
			return nil, err
		}
		if err := s.Store.EraseOwnEditions(ctx, req.GetAccountId()); err != nil {
			return nil, err
		}
	}
	if req.GetMatchId() != "" {
		return &rulesv1.WithdrawPlayerResponse{}, s.withdraw(ctx, req.GetMatchId(), req.GetAccountId())
	}
	if err := s.Store.WithholdOwnEditions(ctx, req.GetAccountId()); err != nil {
		return nil, err
	}
	return &rulesv1.WithdrawPlayerResponse{}, s.Matches.EachInProgress(ctx, req.GetAccountId(), func(matchID string) error {
		return s.withdraw(ctx, matchID, req.GetAccountId())
	})
}

// withdraw gives up each seat that an account holds in one match.
func (s *internalMatchService) withdraw(ctx context.Context, matchID, accountID string) error {
	for {
		m, err := s.Matches.Change(ctx, matchID, func(m *match.Match, now match.Moment) (match.Entry, error) {
			return m.ProposeWithdrawal(accountID, now)
		})
		if err != nil || m.Over() || len(m.HeldSeats(accountID)) == 0 {
			return err
		}
	}
}

func (s *internalMatchService) ExportPlayer(ctx context.Context, req *rulesv1.ExportPlayerRequest) (*rulesv1.ExportPlayerResponse, error) {
	if err := identity.RequireService(ctx, identity.Lobby); err != nil {
		return nil, err
	}
	holidays, err := s.Store.Holidays(ctx, req.GetAccountId())
	if err != nil {
		return nil, err
	}
	export := &rulesv1.ExportPlayerResponse{}
	for _, taken := range holidays {
		export.Holidays = append(export.Holidays, holidayMessage(taken))
	}
	if export.Notes, err = s.Store.Notes(ctx, req.GetAccountId(), maxInternalPage); err != nil {
		return nil, err
	}
	if export.Editions, err = s.ownEditions(ctx, req.GetAccountId()); err != nil {
		return nil, err
	}
	export.Drafts, err = s.Store.Drafts(ctx, req.GetAccountId(), maxInternalPage)
	return export, err
}

func (s *internalMatchService) ListResults(ctx context.Context, req *rulesv1.ListResultsRequest) (*rulesv1.ListResultsResponse, error) {
	if err := identity.RequireService(ctx, identity.Lobby, identity.Scoring, identity.Notify, identity.Practice); err != nil {
		return nil, err
	}
	size, err := paging.Size(req.GetPageSize(), internalPage, maxInternalPage)
	if err != nil {
		return nil, err
	}
	results, err := s.Store.Results(ctx, req.GetAfterNumber(), size)
	if err == nil {
		err = s.Store.FillBotVersions(ctx, results)
	}
	return &rulesv1.ListResultsResponse{Results: results}, err
}

func (s *internalMatchService) ListConnectedBots(ctx context.Context, req *rulesv1.ListConnectedBotsRequest) (*rulesv1.ListConnectedBotsResponse, error) {
	if err := identity.RequireService(ctx, identity.Lobby); err != nil {
		return nil, err
	}
	if err := inRange("account_ids", int32(len(req.GetAccountIds())), 0, maxListPage); err != nil {
		return nil, err
	}
	bots, err := s.Roster.Connected(ctx, req.GetAccountIds())
	return &rulesv1.ListConnectedBotsResponse{Bots: bots}, err
}
