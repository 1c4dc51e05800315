package tournaments_test

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"google.golang.org/grpc/codes"

	"github.com/otys-online/otys/internal/testkit/servertest"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	scoringv1 "github.com/otys-online/otys/pkg/api/scoring/v1"
)

// outcome gives each seat's score, or says that it was a no-show.
func outcome(table *lobbyv1.TournamentTable) string {
	var seats []string
	for _, seat := range table.GetSeats() {
		if seat.GetNoShow() && seat.GetScore() == 0 {
			seats = append(seats, "no-show")
		} else {
			seats = append(seats, fmt.Sprint(seat.GetScore()))
		}
	}
	return strings.Join(seats, ", ")
}

func (c *cup) seated(table *lobbyv1.TournamentTable, seat int) servertest.Player {
	return c.players[table.GetSeats()[seat].GetAccountId()]
}

// awaitTurn waits until a player is to move, which may take a stand-in's turn.
func (c *cup) awaitTurn(player servertest.Player, matchID string) *rulesv1.View {
	c.t.Helper()
	view, err := c.PlayUntil(player.Ctx, matchID, func(view *rulesv1.View) bool { return len(view.GetLegalMoves()) > 0 })
	c.must(view, err)
	return view
}

func (c *cup) timeOut(server *servertest.Server, player servertest.Player, matchID string) {
	c.t.Helper()
	view := c.awaitTurn(player, matchID)
	server.Clock.Advance(time.Duration(view.GetSeats()[view.GetSeatToMove()-1].GetTimeLeftMs()) * time.Millisecond)
}

// playTurn makes any moves until it is another's turn.
func (c *cup) playTurn(player servertest.Player, matchID string) {
	c.t.Helper()
	for view := c.awaitTurn(player, matchID); len(view.GetLegalMoves()) > 0; {
		played, err := c.Matches.Play(player.Ctx, &rulesv1.PlayRequest{MatchId: matchID, Seq: view.GetSeq(), Moves: view.GetLegalMoves()[:1]})
		c.must(played, err)
		view = played.GetView()
	}
}

// weights tells how much a finished match counts for each seat's rating.
func (c *cup) weights(matchID string, seats int) []float64 {
	c.t.Helper()
	rated, err := c.Scoring.GetMatchRating(c.t.Context(), &scoringv1.GetMatchRatingRequest{MatchId: matchID, Wait: true})
	c.must(rated, err)
	weights := make([]float64, seats)
	for i, seat := range rated.GetMatch().GetSeats() {
		weights[i] = seat.GetWeight()
	}
	return weights
}

func (c *cup) ending(matchID string) rulesv1.Ending {
	c.t.Helper()
	reply, err := c.Matches.GetMatch(c.t.Context(), &rulesv1.GetMatchRequest{MatchId: matchID})
	c.must(reply, err)
	return reply.GetView().GetResult().GetEnding()
}

func TestAbsenteesScoreNothing(t *testing.T) {
	t.Parallel()
	server := servertest.Start(t)
	// A script has a letter for each seat in turn: it times out, plays or resigns.
	for script, want := range map[string]string{
		"tt":   "no-show, no-show",
		"tttt": "no-show, no-show, no-show, no-show",
		"tp":   "no-show, 1",
		"pt":   "1, no-show",
		"ttp":  "no-show, no-show, 1",
		"tr-":  "no-show, 0.5, 1",
	} {
		c := newCup(server.Operator(), t, server.Clients, &settings{TableSize: int32(len(script)), Rounds: 1, Rated: true})
		c.enter(make([]string, len(script))...)
		table := allTables(c.start())[0]
		for seat, action := range script {
			switch player := c.seated(table, seat); action {
			case 't':
				c.timeOut(server, player, table.GetMatchId())
			case 'p':
				c.playTurn(player, table.GetMatchId())
			case 'r':
				c.must(c.Matches.Resign(player.Ctx, &rulesv1.ResignRequest{MatchId: table.GetMatchId()}))
			}
		}
		final := c.await("the tournament ends after "+script, isFinished)
		if got := outcome(allTables(final)[0]); got != want {
			t.Errorf("%s scores %s, want %s", script, got, want)
		}
		if last := c.sheet()[len(script)]; final.GetStandings()[len(script)-1].GetNoShows() != 1 || last[len(last)-4] != "1" {
			t.Errorf("after %s the last in the standings is %q", script, last)
		}
		if weights := c.weights(table.GetMatchId(), len(script)); !strings.Contains(script, "p") && slices.Max(weights) > 0 {
			t.Errorf("nobody moved in %s, but it is rated with the weights %v", script, weights)
		}
	}
}

func TestAGameOfGuestsCountsInFull(t *testing.T) {
	t.Parallel()
	server := servertest.Start(t)
	c := newCup(server.Operator(), t, server.Clients, &settings{TableSize: 2, Rated: true})
	c.enter("a", "b")
	table := allTables(c.start())[0]
	c.playTurn(c.seated(table, 0), table.GetMatchId())
	c.playTurn(c.seated(table, 1), table.GetMatchId())
	c.playTable(table)
	if weights := c.weights(table.GetMatchId(), 2); !slices.Equal(weights, []float64{1, 1}) {
		t.Errorf("the weights are %v", weights)
	}

	// The winner keeps its place after a ban, but never without the mark.
	winner := c.await("the tournament ends", isFinished).GetStandings()[0].GetAccount().GetId()
	ban := func() {
		c.must(c.Admin.SetBanned(server.Operator(), &lobbyv1.SetBannedRequest{Account: winner, Banned: true}))
	}
	c.await("an open stream shows the ban", func(d *details) bool {
		banned := d.GetStandings()[0].GetAccount().GetBanned()
		if !banned {
			ban()
		}
		return banned
	})
	if rows := c.sheet(); rows[1][len(rows[1])-3] != "true" || rows[2][len(rows[2])-3] != "false" {
		t.Errorf("the sheet is %q", rows)
	}
}

// watchMine returns a function that waits until a player's own stream has so many games and invitations.
func (c *cup) watchMine(player servertest.Player) func(games, invitations int) *lobbyv1.WatchMyTournamentsResponse {
	ctx, cancel := context.WithTimeout(player.Ctx, patience)
	c.t.Cleanup(cancel)
	stream, err := c.Tournaments.WatchMyTournaments(ctx, &lobbyv1.WatchMyTournamentsRequest{})
	c.must(stream, err)
	c.must(stream.Recv())
	return func(games, invitations int) *lobbyv1.WatchMyTournamentsResponse {
		c.t.Helper()
		for {
			mine, err := stream.Recv()
			if c.must(mine, err); len(mine.GetGames()) == games && len(mine.GetInvitations()) == invitations {
				return mine
			}
		}
	}
}

func TestWhoeverTheOrganiserEntersIsToldAndNotRatedUnasked(t *testing.T) {
	t.Parallel()
	server := servertest.Start(t)
	c := newCup(server.Operator(), t, server.Clients, &settings{TableSize: 2, Rounds: 2, Rated: true, InvitationOnly: true, BreakSeconds: 3600})
	keen, silent := c.enter("keen")[0], c.guest("silent")
	add := func() {
		c.must(c.Tournaments.AddEntrant(c.organiser, &lobbyv1.AddEntrantRequest{TournamentId: c.id, Account: silent.Name}))
	}
	mine := c.watchMine(silent)
	add()
	if told := mine(0, 1).GetInvitations()[0]; told.GetTournamentId() != c.id || told.GetTournamentName() != "open" || !told.GetRated() {
		t.Errorf("the invitation is %v", told)
	}
	c.must(c.Tournaments.WithdrawFromTournament(silent.Ctx, &lobbyv1.WithdrawFromTournamentRequest{TournamentId: c.id}))
	mine(0, 0)
	add()

	// missGame returns how much the game that the silent entrant misses counts for its rating.
	missGame := func(table *lobbyv1.TournamentTable) float64 {
		silentSeat := 0
		for seat := range 2 {
			if c.seated(table, seat).ID == keen.ID {
				c.playTurn(keen, table.GetMatchId())
			} else {
				silentSeat = seat
				c.timeOut(server, silent, table.GetMatchId())
			}
		}
		return c.weights(table.GetMatchId(), 2)[silentSeat]
	}
	first := allTables(c.start())[0]
	if game := mine(1, 1).GetGames()[0]; game.GetMatchId() != first.GetMatchId() || game.GetRound() != 1 || !game.GetLive() {
		t.Errorf("the game is %v", game)
	}
	if weight := missGame(first); weight != 0 {
		t.Errorf("a game that the entrant never agreed to has the weight %v", weight)
	}
	mine(0, 1)

	// Accepting takes no code, and works after the start. Being entered once more does not undo it.
	c.must(nil, c.join(silent.Ctx, ""))
	add()
	mine(0, 0)
	if weight := missGame(allTables(c.start())[1]); weight != 1 {
		t.Errorf("after accepting, a missed game has the weight %v", weight)
	}

	stream, err := c.Tournaments.WatchMyTournaments(t.Context(), &lobbyv1.WatchMyTournamentsRequest{})
	c.must(stream, err)
	_, err = stream.Recv()
	servertest.WantRefusal(t, err, codes.Unauthenticated, "SIGN_IN_REQUIRED")
}

func TestCorrectingOrCancellingEndsARunningGameUnrated(t *testing.T) {
	t.Parallel()
	server := servertest.Start(t)
	c := newCup(server.Operator(), t, server.Clients, &settings{TableSize: 2, Rounds: 2, Rated: true})
	mine := c.watchMine(c.enter("a", "b")[0])
	first := allTables(c.start())[0]
	mine(1, 0)
	c.playTurn(c.seated(first, 0), first.GetMatchId())
	for range 2 {
		c.must(c.Tournaments.CorrectResult(c.organiser, &lobbyv1.CorrectResultRequest{
			TournamentId: c.id, Round: 1, Table: 1, Places: []int32{1, 0}, ForfeitSeats: []int32{2},
		}))
	}
	second := allTables(c.awaitRound(2))[1]
	if c.ending(first.GetMatchId()) != rulesv1.Ending_ENDING_ABORTED || c.ending(second.GetMatchId()) != rulesv1.Ending_ENDING_UNSPECIFIED {
		t.Fatal("the correction must end the first game, and only that")
	}
	for mine(1, 0).GetGames()[0].GetMatchId() != second.GetMatchId() {
		t.Log("the stream still has the first game")
	}

	c.must(c.Tournaments.CancelTournament(c.organiser, &lobbyv1.CancelTournamentRequest{TournamentId: c.id}))
	mine(0, 0)
	server.Clock.Advance(time.Hour)
	for i, table := range allTables(c.get()) {
		ending, weights := c.ending(table.GetMatchId()), c.weights(table.GetMatchId(), 2)
		if want := []string{"1, no-show", "0, 0"}[i]; outcome(table) != want || ending != rulesv1.Ending_ENDING_ABORTED || slices.Max(weights) > 0 {
			t.Errorf("round %d scores %s, ends %v and has the weights %v", i+1, outcome(table), ending, weights)
		}
	}
}
