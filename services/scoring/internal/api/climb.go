package api

import (
	"context"

	"github.com/otys-online/otys/internal/housebot"
	scoringv1 "github.com/otys-online/otys/pkg/api/scoring/v1"
	"github.com/otys-online/otys/services/scoring/internal/store"
)

// climbGames is how far back a win against a house bot is looked for.
const climbGames = 5000

func (s *service) GetClimb(ctx context.Context, request *scoringv1.GetClimbRequest) (*scoringv1.GetClimbResponse, error) {
	var wins map[string]int
	if asked := request.GetAccountId(); asked != "" {
		player, err := s.findPlayer(ctx, asked)
		if err != nil {
			return nil, err
		}
		if wins, err = store.WinsAgainst(ctx, s.db, player.GetAccountId(), housebot.IDs(), climbGames); err != nil {
			return nil, err
		}
	}
	climb := &scoringv1.GetClimbResponse{}
	for _, house := range housebot.Climb() {
		id := house.ID()
		bot := &scoringv1.ClimbBot{AccountId: id, Rating: int32(s.ledger.Policy.HouseBotSkill(id).Points()), Wins: int32(wins[id])}
		climb.Bots = append(climb.Bots, bot)
		if bot.Wins > 0 {
			climb.Next = nil
		} else if climb.Next == nil {
			climb.Next = bot
		}
	}
	return climb, nil
}
