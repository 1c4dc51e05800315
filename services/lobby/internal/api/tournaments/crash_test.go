package tournaments_test

import (
	"context"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/otys-online/otys/internal/testkit/binarytest"
	"github.com/otys-online/otys/internal/testkit/servertest"
	"github.com/otys-online/otys/internal/wire"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	scoringv1 "github.com/otys-online/otys/pkg/api/scoring/v1"
	"github.com/otys-online/otys/pkg/bot"
	"github.com/otys-online/otys/pkg/client"
	"github.com/otys-online/otys/pkg/otys"
	"github.com/otys-online/otys/services/server"
)

func TestThirteenBotsFinishAlthoughTheServerIsKilledTwice(t *testing.T) {
	t.Parallel()
	const entrants, rounds = 13, 3
	binary := binarytest.Serve(t)
	token, err := os.ReadFile(filepath.Join(binary.DataDir, server.OperatorTokenFile))
	if err != nil {
		t.Fatal(err)
	}
	c := newCup(servertest.WithToken(t.Context(), strings.TrimSpace(string(token))), t, binary.Clients, &settings{
		TableSize: 3, Rounds: rounds, Rated: true, Field: lobbyv1.TournamentField_TOURNAMENT_FIELD_BOTS,
	})
	c.must(c.Tournaments.AddEntrant(c.organiser, &lobbyv1.AddEntrantRequest{TournamentId: c.id, Account: "easy"}))
	for i := range entrants - 1 {
		c.enterBot(binary.Address, fmt.Sprint("robot ", i))
	}
	c.start()

	// The first kill falls in the middle of games, and the second as soon as a round has been drawn.
	c.await("a first table finishes", func(d *details) bool {
		return slices.ContainsFunc(allTables(d), (*lobbyv1.TournamentTable).GetFinished)
	})
	binary.Kill()
	binary.Resume()
	c.await("the last round is drawn", func(d *details) bool { return len(d.GetRounds()) == rounds })
	binary.Kill()
	binary.Resume()

	final := c.await("the tournament ends", isFinished)
	c.checkStandings(final)
	if len(final.GetStandings()) != entrants || countRepeats(final) != 0 {
		t.Errorf("the tournament ended as %v", final)
	}
	for _, standing := range final.GetStandings() {
		id := standing.GetAccount().GetId()
		matches, err := c.Matches.ListMatches(t.Context(), &rulesv1.ListMatchesRequest{AccountId: id})
		c.must(matches, err)
		if standing.GetGames() != rounds || len(matches.GetMatches()) != rounds {
			t.Errorf("%v had %d matches", standing, len(matches.GetMatches()))
		}
		servertest.Eventually(t, "each game is rated once", func() bool { return c.ratedGames(id) == rounds })
	}
}

// enterBot enters a remote bot of a new author, and runs it until the test ends.
func (c *cup) enterBot(address, name string) {
	c.t.Helper()
	author := c.Guest("")
	created, err := c.Bots.CreateBot(author.Ctx, &lobbyv1.CreateBotRequest{Name: name})
	c.must(created, err)
	c.must(c.Tournaments.JoinTournament(author.Ctx, &lobbyv1.JoinTournamentRequest{TournamentId: c.id, BotId: created.GetAccount().GetId()}))
	connection, err := client.New(address, client.Config{Token: created.GetBotToken()})
	c.must(connection, err)
	var running sync.WaitGroup
	running.Go(func() {
		defer connection.Close()
		if err := connection.RunBot(c.t.Context(), client.Bot{Choose: chooseLikeMedium}); c.t.Context().Err() == nil {
			c.t.Errorf("%s stopped: %v", name, err)
		}
	})
	c.t.Cleanup(running.Wait)
}

// chooseLikeMedium plays well enough to keep the games short.
func chooseLikeMedium(ctx context.Context, turn client.Turn) ([]string, error) {
	edition := otys.DefaultEdition()
	view, err := wire.View(edition, turn.View.GetPosition())
	if err != nil {
		return nil, err
	}
	medium, err := bot.New("medium", bot.Budget{})
	if err != nil {
		return nil, err
	}
	moves, err := medium.Play(ctx, &view, rand.Uint64())
	var texts []string
	for _, move := range moves {
		texts = append(texts, edition.FormatMove(move))
	}
	return texts, err
}

func (c *cup) ratedGames(accountID string) (games int32) {
	c.t.Helper()
	reply, err := c.Scoring.GetProfile(c.t.Context(), &scoringv1.GetProfileRequest{AccountId: accountID})
	c.must(reply, err)
	for _, rating := range reply.GetProfile().GetRatings() {
		games += rating.GetGames()
	}
	return games
}
