package api

import (
	"context"
	"slices"

	"github.com/otys-online/otys/internal/housebot"
	scoringv1 "github.com/otys-online/otys/pkg/api/scoring/v1"
	"github.com/otys-online/otys/services/internal/identity"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/scoring/internal/api/directory"
	"github.com/otys-online/otys/services/scoring/internal/domain/career"
	"github.com/otys-online/otys/services/scoring/internal/store"
)

// boardView is a page as anyone sees it, and the own entries of those who look at it.
type boardView struct {
	page *scoringv1.GetLeaderboardResponse
	own  map[string]*scoringv1.LeaderboardEntry
}

func (v boardView) seenBy(accountID string) *scoringv1.GetLeaderboardResponse {
	return &scoringv1.GetLeaderboardResponse{
		Entries: v.page.GetEntries(), NextPageToken: v.page.GetNextPageToken(), RankedPlayers: v.page.GetRankedPlayers(),
		Season: v.page.GetSeason(), OwnEntry: v.own[accountID],
	}
}

func (s *service) GetLeaderboard(ctx context.Context, query *scoringv1.GetLeaderboardRequest) (*scoringv1.GetLeaderboardResponse, error) {
	var viewerIDs []string
	callerID := identity.From(ctx).AccountID
	if callerID != "" {
		viewerIDs = append(viewerIDs, callerID)
	}
	view, err := s.viewBoard(ctx, query, viewerIDs)
	return view.seenBy(callerID), err
}

func (s *service) viewBoard(ctx context.Context, query *scoringv1.GetLeaderboardRequest, viewerIDs []string) (boardView, error) {
	board, season, err := s.findBoard(ctx, query)
	if err != nil {
		return boardView{}, err
	}
	page, err := s.readPage(ctx, board, query)
	if err != nil {
		return boardView{}, err
	}
	size, err := board.Size(ctx, s.db)
	if err != nil {
		return boardView{}, err
	}
	view := boardView{page: &scoringv1.GetLeaderboardResponse{NextPageToken: page.nextToken, RankedPlayers: int32(size), Season: season}}
	if view.own, err = s.ownEntries(ctx, board, viewerIDs, query.GetIncludeForm()); err != nil {
		return boardView{}, err
	}
	view.page.Entries, err = s.entries(ctx, board, page.standings, query.GetIncludeForm())
	return view, err
}

func (s *service) findBoard(ctx context.Context, query *scoringv1.GetLeaderboardRequest) (store.Board, *scoringv1.Season, error) {
	players, err := playerCount(query.GetPlayers())
	if err != nil {
		return store.Board{}, nil, err
	}
	if _, known := scoringv1.Population_name[int32(query.GetPopulation())]; !known {
		return store.Board{}, nil, refusal.BadPopulation()
	}
	season, err := s.findSeason(ctx, query.GetSeason())
	return store.Board{Season: season.GetId(), Players: players, Bots: query.GetPopulation() == scoringv1.Population_POPULATION_BOTS}, season, err
}

func (s *service) ownEntries(ctx context.Context, board store.Board, accountIDs []string, withForm bool) (map[string]*scoringv1.LeaderboardEntry, error) {
	own := map[string]*scoringv1.LeaderboardEntry{}
	for batch := range slices.Chunk(accountIDs, directory.MaxDescribed) {
		standings, err := board.Listed(ctx, s.db, batch)
		if err != nil {
			return nil, err
		}
		entries, err := s.entries(ctx, board, standings, withForm)
		if err != nil {
			return nil, err
		}
		for _, entry := range entries {
			own[entry.GetAccountId()] = entry
		}
	}
	return own, nil
}

// entries names and ranks standings. It leaves out an account whose ban or deletion has not reached the store yet.
func (s *service) entries(ctx context.Context, board store.Board, standings []store.Standing, withForm bool) ([]*scoringv1.LeaderboardEntry, error) {
	ranks, err := board.Ranks(ctx, s.db, standings)
	if err != nil {
		return nil, err
	}
	ids := make([]string, len(standings))
	for i, standing := range standings {
		ids[i] = standing.AccountID
	}
	players, err := s.directory.Describe(ctx, ids)
	if err != nil {
		return nil, err
	}
	var entries []*scoringv1.LeaderboardEntry
	for _, standing := range standings {
		player := players.Get(standing.AccountID)
		if directory.Hidden(player) {
			continue
		}
		entry := &scoringv1.LeaderboardEntry{
			AccountId:   standing.AccountID,
			Name:        player.GetName(),
			Kind:        player.GetKind(),
			Games:       int32(standing.Games),
			Wins:        int32(standing.Wins),
			Rank:        int32(ranks[standing.AccountID]),
			Provisional: standing.Status == store.Provisional,
			Inactive:    standing.Status == store.Inactive,
			Unrated:     standing.Games == 0 && !housebot.Is(standing.AccountID),
		}
		if withForm {
			entry.Form, entry.Trend = formMessages(standing.Form), int32(standing.Form.Trend())
		}
		if !entry.GetUnrated() {
			entry.Rating = int32(standing.Skill.Points())
		}
		entries = append(entries, entry)
	}
	return entries, nil
}

func formMessages(form career.Form) []*scoringv1.FormGame {
	games := make([]*scoringv1.FormGame, len(form))
	for i, game := range form {
		games[i] = &scoringv1.FormGame{Place: int32(game.Place), RatingChange: int32(game.RatingChange)}
	}
	return games
}
