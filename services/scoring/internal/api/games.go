package api

import (
	"context"
	"slices"
	"time"

	"google.golang.org/protobuf/types/known/timestamppb"

	scoringv1 "github.com/otys-online/otys/pkg/api/scoring/v1"
	"github.com/otys-online/otys/services/internal/ids"
	"github.com/otys-online/otys/services/internal/paging"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/internal/watch"
	"github.com/otys-online/otys/services/scoring/internal/domain/career"
	"github.com/otys-online/otys/services/scoring/internal/domain/policy"
	"github.com/otys-online/otys/services/scoring/internal/store"
)

// resultWait is how long a call waits for a result that may be on its way from rules.
const resultWait = 5 * time.Second

func (s *service) GetMatchRating(ctx context.Context, request *scoringv1.GetMatchRatingRequest) (*scoringv1.GetMatchRatingResponse, error) {
	game, err := s.findGame(ctx, request.GetMatchId(), request.GetWait())
	if err != nil {
		return nil, err
	}
	described, err := s.describeGames(ctx, []career.Game{game})
	if err != nil {
		return nil, err
	}
	return &scoringv1.GetMatchRatingResponse{Match: described[0]}, nil
}

func (s *service) findGame(ctx context.Context, matchID string, wait bool) (career.Game, error) {
	if !ids.Valid(matchID) {
		return career.Game{}, refusal.ResultNotFound(matchID)
	}
	if wait {
		s.awaitGame(ctx, matchID)
	}
	game, found, err := store.FindGame(ctx, s.db, matchID)
	if err == nil && !found {
		err = refusal.ResultNotFound(matchID)
	}
	return game, err
}

func (s *service) awaitGame(ctx context.Context, matchID string) {
	ctx, cancel := context.WithTimeout(ctx, resultWait)
	defer cancel()
	// However the wait ends, the caller reads the store once more and reports what it finds.
	_ = s.results.Follow(ctx, matchID, func(ctx context.Context, _ []string) (watch.Snapshot[bool], error) {
		_, found, err := store.FindGame(ctx, s.db, matchID)
		return watch.Snapshot[bool]{Value: found, Final: found, Topics: []string{matchID}}, err
	}, func(bool) error { return nil })
}

func (s *service) ListGames(ctx context.Context, request *scoringv1.ListGamesRequest) (*scoringv1.ListGamesResponse, error) {
	size, err := paging.Size(request.GetPageSize(), standardPageSize, maxPageSize)
	if err != nil {
		return nil, err
	}
	after, err := paging.Cursor(request.GetPageToken(), career.Latest)
	if err != nil {
		return nil, err
	}
	player, err := s.findPlayer(ctx, request.GetAccountId())
	if err != nil {
		return nil, err
	}
	var games []career.Game
	if request.GetOpponentId() == "" {
		games, err = store.GamesOf(ctx, s.db, player.GetAccountId(), after, size+1)
	} else {
		games, err = s.gamesAgainst(ctx, player.GetAccountId(), request.GetOpponentId(), after)
	}
	if err != nil {
		return nil, err
	}
	games, nextToken := paging.Cut(games, size, career.Game.Cursor)
	if err := s.hideUnlisted(ctx, games); err != nil {
		return nil, err
	}
	described, err := s.describeGames(ctx, games)
	return &scoringv1.ListGamesResponse{Games: described, NextPageToken: nextToken}, err
}

func (s *service) gamesAgainst(ctx context.Context, accountID, askedOpponent string, after career.Cursor) ([]career.Game, error) {
	opponent, err := s.findPlayer(ctx, askedOpponent)
	if err != nil {
		return nil, err
	}
	games, err := store.GamesOf(ctx, s.db, accountID, career.Latest, profileGames)
	return slices.DeleteFunc(games, func(game career.Game) bool {
		_, met := game.SeatOf(opponent.GetAccountId())
		return !met || !game.Cursor().Follows(after)
	}), err
}

func (s *service) describeGames(ctx context.Context, games []career.Game) ([]*scoringv1.MatchRating, error) {
	var accountIDs []string
	for _, game := range games {
		for _, seat := range game.Seats {
			accountIDs = append(accountIDs, seat.AccountID)
		}
	}
	players, err := s.directory.Describe(ctx, accountIDs)
	described := make([]*scoringv1.MatchRating, len(games))
	for i, game := range games {
		described[i] = &scoringv1.MatchRating{
			MatchId:       game.MatchID,
			Players:       int32(len(game.Seats)),
			FinishTime:    timestamppb.New(game.FinishTime),
			Rated:         game.Rated(),
			UnratedReason: game.UnratedReason,
			Explanation:   policy.ExplainUnrated(game.UnratedReason),
		}
		for index, seat := range game.Seats {
			described[i].Seats = append(described[i].Seats, describeSeat(index+1, seat, players.Get(seat.AccountID)))
		}
	}
	if err != nil {
		return described, err
	}
	return described, s.addBotVersions(ctx, games, described)
}

func describeSeat(number int, seat career.Seat, player *scoringv1.Player) *scoringv1.SeatRating {
	return &scoringv1.SeatRating{
		Seat:         int32(number),
		Player:       player,
		Place:        int32(seat.Place),
		Prestige:     int32(seat.Prestige),
		Left:         seat.Left,
		RatingBefore: int32(seat.RatingBefore),
		RatingAfter:  int32(seat.RatingAfter),
		Weight:       seat.Weight,
		Discounts:    seat.Discounts,
		Explanation:  policy.ExplainWeight(seat.Weight, seat.Discounts),
	}
}
