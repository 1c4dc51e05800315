package api

import (
	"context"

	"github.com/otys-online/otys/internal/housebot"
	scoringv1 "github.com/otys-online/otys/pkg/api/scoring/v1"
	"github.com/otys-online/otys/services/scoring/internal/domain/career"
	"github.com/otys-online/otys/services/scoring/internal/store"
)

const (
	// profileGames is how far back a profile's chart, statistics and head-to-head go.
	profileGames = 1000
	maxRivals    = 10
)

func (s *service) GetProfile(ctx context.Context, request *scoringv1.GetProfileRequest) (*scoringv1.GetProfileResponse, error) {
	own, err := s.findCareer(ctx, request.GetAccountId())
	if err != nil {
		return nil, err
	}
	profile := &scoringv1.Profile{Player: own.player, Statistics: own.Statistics()}
	if own.hasOlder {
		profile.LimitedToGames = profileGames
	}
	if profile.Ratings, err = s.rankedRatings(ctx, own.AccountID, store.AllTime); err != nil {
		return nil, err
	}
	if profile.SeasonRatings, err = s.rankedRatings(ctx, own.AccountID, s.ledger.Policy.Seasons.At(s.env.Now()).ID()); err != nil {
		return nil, err
	}
	if profile.Versions, err = s.versionRecords(ctx, own.player); err != nil {
		return nil, err
	}
	rivalIDs := own.MostMet(maxRivals)
	rivals, err := s.directory.Describe(ctx, rivalIDs)
	for _, id := range rivalIDs {
		profile.Rivals = append(profile.Rivals, own.Against(rivals.Get(id)))
	}
	return &scoringv1.GetProfileResponse{Profile: profile}, err
}

func (s *service) rankedRatings(ctx context.Context, accountID, season string) ([]*scoringv1.Rating, error) {
	stored, err := store.LiveStandings(ctx, s.db, season, []string{accountID})
	if err != nil {
		return nil, err
	}
	added, err := s.directory.AddedHouseBotsAmong(ctx, accountID)
	if err != nil {
		return nil, err
	}
	var ratings []*scoringv1.Rating
	for players := minPlayers; players <= maxPlayers; players++ {
		standing := s.standingOf(accountID, players, stored, added)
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
	own, err := s.findCareer(ctx, request.GetAccountId())
	if err != nil {
		return nil, err
	}
	counted := own.OnBoard(players)
	if err := s.hideUnlisted(ctx, counted.Games); err != nil {
		return nil, err
	}
	return &scoringv1.GetRatingHistoryResponse{Points: counted.Chart()}, nil
}

func (s *service) GetHeadToHead(ctx context.Context, request *scoringv1.GetHeadToHeadRequest) (*scoringv1.GetHeadToHeadResponse, error) {
	opponent, err := s.findPlayer(ctx, request.GetOpponentId())
	if err != nil {
		return nil, err
	}
	own, err := s.findCareer(ctx, request.GetAccountId())
	if err != nil {
		return nil, err
	}
	return &scoringv1.GetHeadToHeadResponse{HeadToHead: own.Against(opponent)}, nil
}

// playerCareer is a player with the latest games.
type playerCareer struct {
	career.Career
	player *scoringv1.Player
	// hasOlder is set when the player has more than profileGames games.
	hasOlder bool
}

func (s *service) findCareer(ctx context.Context, asked string) (playerCareer, error) {
	player, err := s.findPlayer(ctx, asked)
	if err != nil {
		return playerCareer{}, err
	}
	games, err := store.GamesOf(ctx, s.db, player.GetAccountId(), career.Latest, profileGames+1)
	latest := career.New(player.GetAccountId(), games[:min(len(games), profileGames)])
	return playerCareer{Career: latest, player: player, hasOlder: len(games) > profileGames}, err
}
