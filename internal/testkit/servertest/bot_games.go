package servertest

import (
	"context"
	"math/rand/v2"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	scoringv1 "github.com/otys-online/otys/pkg/api/scoring/v1"
)

// StartBotMatch starts a rated match against a house bot that ends games soon, and returns its id.
func (c Clients) StartBotMatch(player Player) string {
	c.t.Helper()
	created, err := c.Tables.CreateTable(player.Ctx, &lobbyv1.CreateTableRequest{Players: 2, Bots: []string{"medium"}, Rated: true})
	if err != nil {
		c.t.Fatalf("create a table: %v", err)
	}
	return created.GetTable().GetMatchId()
}

// PlayOut makes any legal moves for a player, in a match whose other seats play by themselves, until it ends.
func (c Clients) PlayOut(player Player, matchID string) *rulesv1.View {
	c.t.Helper()
	view, err := c.PlayUntil(player.Ctx, matchID, func(*rulesv1.View) bool { return false })
	if err != nil {
		c.t.Fatalf("play match %s: %v", matchID, err)
	}
	return view
}

// PlayUntil is PlayOut for any goroutine, and also stops at a view that is enough.
func (c Clients) PlayUntil(player context.Context, matchID string, enough func(*rulesv1.View) bool) (*rulesv1.View, error) {
	ctx, cancel := context.WithTimeout(player, patience)
	defer cancel()
	updates, err := c.Matches.WatchMatch(ctx, &rulesv1.WatchMatchRequest{MatchId: matchID})
	for err == nil {
		var update *rulesv1.WatchMatchResponse
		if update, err = updates.Recv(); err != nil {
			break
		}
		view := update.GetView()
		if view.GetResult() != nil || enough(view) {
			return view, nil
		}
		if legal := view.GetLegalMoves(); len(legal) > 0 {
			_, err = c.Matches.Play(ctx, &rulesv1.PlayRequest{MatchId: matchID, Seq: view.GetSeq(), Moves: []string{legal[rand.IntN(len(legal))]}})
		}
	}
	return nil, err
}

// AwaitRatedGames waits until a player's two-player rating rests on exactly so many games.
func (c Clients) AwaitRatedGames(player Player, games int32) {
	c.t.Helper()
	Eventually(c.t, "the player's games are rated", func() bool {
		reply, _ := c.Scoring.GetProfile(c.t.Context(), &scoringv1.GetProfileRequest{AccountId: player.ID})
		ratings := reply.GetProfile().GetRatings()
		return len(ratings) == 1 && ratings[0].GetGames() == games
	})
}

// FinishRatedGame shows that every service works: a new guest plays a bot to the end, and is rated.
func (c Clients) FinishRatedGame() {
	c.t.Helper()
	player := c.Guest("")
	c.PlayOut(player, c.StartBotMatch(player))
	c.AwaitRatedGames(player, 1)
}
