package api

import (
	"context"
	"slices"

	"google.golang.org/protobuf/types/known/timestamppb"

	"github.com/otys-online/otys/internal/housebot"
	scoringv1 "github.com/otys-online/otys/pkg/api/scoring/v1"
	"github.com/otys-online/otys/services/scoring/internal/store"
)

const (
	// profileGames is how far back a profile's chart, statistics and head-to-head go.
	profileGames = 1000
	maxRivals    = 10
)

func (s *service) GetProfile(ctx context.Context, request *scoringv1.GetProfileRequest) (*scoringv1.GetProfileResponse, error) {
	player, career, err := s.findCareer(ctx, request.GetAccountId())
	if err != nil {
		return nil, err
	}
	profile := &scoringv1.Profile{Player: player, Statistics: career.statistics()}
	if profile.Ratings, err = s.rankedRatings(ctx, career.accountID, store.AllTime); err != nil {
		return nil, err
	}
	if profile.SeasonRatings, err = s.rankedRatings(ctx, career.accountID, s.ledger.Policy.Seasons.At(s.env.Now()).ID()); err != nil {
		return nil, err
	}
	rivalIDs := career.mostMet(maxRivals)
	rivals, err := s.directory.Describe(ctx, rivalIDs)
	for _, id := range rivalIDs {
		profile.Rivals = append(profile.Rivals, career.against(rivals.Get(id)))
	}
	return &scoringv1.GetProfileResponse{Profile: profile}, err
}

func (s *service) rankedRatings(ctx context.Context, accountID, season string) ([]*scoringv1.Rating, error) {
	stored, err := store.LiveStandings(ctx, s.db, season, []string{accountID})
	if err != nil {
		return nil, err
	}
	var ratings []*scoringv1.Rating
	for players := minPlayers; players <= maxPlayers; players++ {
		standing := s.standingOf(accountID, players, stored)
		if standing.Games == 0 && !housebot.Is(accountID) {
			continue
		}
		ranks, err := standing.Ranks(ctx, s.db, []store.Standing{standing})
		if err != nil {
			return nil, err
		}
		rating := s.rating(standing)
		rating.Rank = int32(ranks[accountID])
		ratings = append(ratings, rating)
	}
	return ratings, nil
}

func (s *service) GetRatingHistory(ctx context.Context, request *scoringv1.GetRatingHistoryRequest) (*scoringv1.GetRatingHistoryResponse, error) {
	players, err := playerCount(request.GetPlayers())
	if err != nil {
		return nil, err
	}
	_, career, err := s.findCareer(ctx, request.GetAccountId())
	if err != nil {
		return nil, err
	}
	reply := &scoringv1.GetRatingHistoryResponse{}
	for _, game := range slices.Backward(career.games) {
		if own, _ := game.SeatOf(career.accountID); game.Rated() && len(game.Seats) == players {
			reply.Points = append(reply.Points,
				&scoringv1.RatingPoint{Time: timestamppb.New(game.FinishTime), Rating: int32(own.RatingAfter), MatchId: game.MatchID})
		}
	}
	return reply, nil
}

func (s *service) GetHeadToHead(ctx context.Context, request *scoringv1.GetHeadToHeadRequest) (*scoringv1.GetHeadToHeadResponse, error) {
	opponent, err := s.findPlayer(ctx, request.GetOpponentId())
	if err != nil {
		return nil, err
	}
	_, career, err := s.findCareer(ctx, request.GetAccountId())
	if err != nil {
		return nil, err
	}
	return &scoringv1.GetHeadToHeadResponse{HeadToHead: career.against(opponent)}, nil
}

func (s *service) findCareer(ctx context.Context, asked string) (*scoringv1.Player, career, error) {
	player, err := s.findPlayer(ctx, asked)
	if err != nil {
		return nil, career{}, err
	}
	games, err := store.GamesOf(ctx, s.db, player.GetAccountId(), store.Latest, profileGames)
	return player, newCareer(player.GetAccountId(), games), err
}
