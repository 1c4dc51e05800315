package scoring_test

import (
	"testing"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	scoringv1 "github.com/otys-online/otys/pkg/api/scoring/v1"
)

func TestTheClimbGoesOnAboveTheStrongestBotBeatenInARatedGame(t *testing.T) {
	l := start(t)
	// After one round hardly anyone has prestige, so the last seat wins.
	l.offerEdition("dash", map[string]any{"last_round": 1, "start": map[string]int{"credits": 0, "batteries": 0}})
	diver := l.Guest("diver")
	playUntilPlaced := func(place int32, rated bool, bots ...string) (wins int32) {
		for {
			matchID := l.seat(&lobbyv1.CreateTableRequest{Bots: bots, Rated: rated, Options: &rulesv1.MatchOptions{Edition: "dash"}}, diver)
			l.playUntil(2, matchID, diver)
			own := seatOf(l.outcome(matchID), diver.ID).GetPlace()
			if own == 1 {
				wins++
			}
			if own == place {
				return wins
			}
		}
	}
	want := func(accountID, next string, wins map[string]int32) {
		t.Helper()
		climb, err := l.Scoring.GetClimb(diver.Ctx, &scoringv1.GetClimbRequest{AccountId: accountID})
		l.must(climb, err)
		if got := climb.GetNext().GetAccountId(); got != next {
			t.Errorf("the next bot is %q, want %q", got, next)
		}
		for _, bot := range climb.GetBots() {
			if bot.GetWins() != wins[bot.GetAccountId()] || bot.GetAccountId() == "house-medium" && bot.GetRating() != 1600 {
				t.Errorf("got %v, want the wins %v", bot, wins)
			}
		}
	}

	playUntilPlaced(1, false, "novice")
	want("me", "house-novice", nil)
	wins := map[string]int32{"house-novice": playUntilPlaced(2, true, "novice") + playUntilPlaced(1, true, "novice")}
	want("me", "house-easy", wins)
	wins["house-sharp"] = playUntilPlaced(1, true, "sharp", "sharp")
	want(diver.ID, "house-shrewd", wins)
	want("", "house-novice", nil)
	wins["house-hard"] = playUntilPlaced(1, true, "hard")
	want("me", "house-master", wins)
	wins["house-master"] = playUntilPlaced(1, true, "master")
	want("me", "", wins)

	if _, err := l.Scoring.GetClimb(t.Context(), &scoringv1.GetClimbRequest{AccountId: "nobody"}); status.Code(err) != codes.NotFound {
		t.Errorf("for an unknown account: %v", err)
	}
}
