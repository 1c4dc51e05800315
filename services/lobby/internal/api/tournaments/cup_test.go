package tournaments_test

import (
	"cmp"
	"context"
	"math"
	"slices"
	"testing"
	"time"

	"google.golang.org/grpc"

	"github.com/otys-online/otys/internal/testkit/servertest"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
)

type (
	settings = lobbyv1.TournamentSettings
	details  = lobbyv1.TournamentDetails
)

const (
	signUp     = lobbyv1.TournamentState_TOURNAMENT_STATE_SIGN_UP
	paused     = lobbyv1.TournamentState_TOURNAMENT_STATE_PAUSED
	finished   = lobbyv1.TournamentState_TOURNAMENT_STATE_FINISHED
	cancelled  = lobbyv1.TournamentState_TOURNAMENT_STATE_CANCELLED
	roundRobin = lobbyv1.TournamentFormat_TOURNAMENT_FORMAT_ROUND_ROBIN

	requestID = "the first"
	// patience is far more than anything takes on a busy machine.
	patience = 90 * time.Second
)

// cup is a tournament under test, with an organiser of its own.
type cup struct {
	servertest.Clients
	t         *testing.T
	id, code  string
	organiser context.Context
	players   map[string]servertest.Player
}

func newCup(operator context.Context, t *testing.T, clients servertest.Clients, chosen *settings) *cup {
	t.Helper()
	organiser := clients.Guest("")
	c := &cup{Clients: clients, t: t, organiser: organiser.Ctx, players: map[string]servertest.Player{}}
	c.must(c.Admin.SetOrganiser(operator, &lobbyv1.SetOrganiserRequest{Account: organiser.ID, Organiser: true}))
	chosen.Name = "open"
	created, err := c.Tournaments.CreateTournament(c.organiser, &lobbyv1.CreateTournamentRequest{Settings: chosen, RequestId: requestID})
	c.must(created, err)
	c.id, c.code = created.GetDetails().GetTournament().GetId(), created.GetDetails().GetTournament().GetInvitationCode()
	return c
}

func (c *cup) must(_ any, err error) {
	c.t.Helper()
	if err != nil {
		c.t.Fatal(err)
	}
}

func (c *cup) guest(name string) servertest.Player {
	guest := c.Guest(name)
	c.players[guest.ID] = guest
	return guest
}

func (c *cup) join(ctx context.Context, code string) error {
	_, err := c.Tournaments.JoinTournament(ctx, &lobbyv1.JoinTournamentRequest{TournamentId: c.id, InvitationCode: code})
	return err
}

func (c *cup) enter(names ...string) (entered []servertest.Player) {
	c.t.Helper()
	for i, name := range names {
		entered = append(entered, c.guest(name))
		c.must(nil, c.join(entered[i].Ctx, c.code))
	}
	return entered
}

func (c *cup) start() *details {
	c.t.Helper()
	started, err := c.Tournaments.StartTournament(c.organiser, &lobbyv1.StartTournamentRequest{TournamentId: c.id})
	c.must(started, err)
	return started.GetDetails()
}

func (c *cup) get() *details {
	c.t.Helper()
	reply, err := c.Tournaments.GetTournament(c.t.Context(), &lobbyv1.GetTournamentRequest{TournamentId: c.id})
	c.must(reply, err)
	return reply.GetDetails()
}

// await follows the tournament until a condition holds. It moves no clock, so each step must be woken by the last.
func (c *cup) await(what string, holds func(*details) bool) *details {
	c.t.Helper()
	ctx, cancel := context.WithTimeout(c.t.Context(), patience)
	defer cancel()
	stream, err := c.Tournaments.WatchTournament(ctx, &lobbyv1.WatchTournamentRequest{TournamentId: c.id}, grpc.WaitForReady(true))
	c.must(stream, err)
	var latest *details
	for {
		update, err := stream.Recv()
		if err != nil {
			c.t.Fatalf("wait until %s: %v; the tournament is %v", what, err, latest)
		}
		if latest = update.GetDetails(); holds(latest) {
			return latest
		}
	}
}

func isFinished(d *details) bool { return d.GetTournament().GetState() == finished }

// awaitRound waits until a round's matches exist, or the tournament ends without that round.
func (c *cup) awaitRound(number int32) *details {
	c.t.Helper()
	lacksMatch := func(table *lobbyv1.TournamentTable) bool { return table.GetMatchId() == "" && !table.GetFinished() }
	return c.await("the round starts", func(d *details) bool {
		return isFinished(d) || len(d.GetRounds()) >= int(number) && !slices.ContainsFunc(d.GetRounds()[number-1].GetTables(), lacksMatch)
	})
}

// playRound reports whether the tournament has such a round.
func (c *cup) playRound(number int32) bool {
	c.t.Helper()
	rounds := c.awaitRound(number).GetRounds()
	if len(rounds) < int(number) {
		return false
	}
	for _, table := range rounds[number-1].GetTables() {
		c.playTable(table)
	}
	return true
}

// playTable lets the players resign so that they are placed by name.
func (c *cup) playTable(table *lobbyv1.TournamentTable) {
	c.t.Helper()
	var seated []servertest.Player
	for _, seat := range table.GetSeats() {
		seated = append(seated, c.players[seat.GetAccountId()])
	}
	slices.SortFunc(seated, func(a, b servertest.Player) int { return cmp.Compare(a.Name, b.Name) })
	for _, loser := range slices.Backward(seated[1:]) {
		c.must(c.Matches.Resign(loser.Ctx, &rulesv1.ResignRequest{MatchId: table.GetMatchId()}))
	}
}

func allTables(d *details) (tables []*lobbyv1.TournamentTable) {
	for _, round := range d.GetRounds() {
		tables = append(tables, round.GetTables()...)
	}
	return tables
}

func countRepeats(d *details) (repeats int) {
	met := map[[2]string]bool{}
	for _, table := range allTables(d) {
		for i, seat := range table.GetSeats() {
			for _, other := range table.GetSeats()[:i] {
				pair := [2]string{min(seat.GetAccountId(), other.GetAccountId()), max(seat.GetAccountId(), other.GetAccountId())}
				if met[pair] {
					repeats++
				}
				met[pair] = true
			}
		}
	}
	return repeats
}

func byesOf(d *details) (accountIDs []string) {
	for _, table := range allTables(d) {
		if len(table.GetSeats()) == 1 {
			accountIDs = append(accountIDs, table.GetSeats()[0].GetAccountId())
		}
	}
	return slices.Sorted(slices.Values(accountIDs))
}

// duel is two players of one match, as the rules service has it.
type duel struct {
	player, opponent string
	// won is 1, a half or 0, and share is the part of the player's game that this duel is.
	won, share float64
}

func (c *cup) duelsAt(table *lobbyv1.TournamentTable) (duels []duel) {
	c.t.Helper()
	reply, err := c.Matches.GetMatch(c.t.Context(), &rulesv1.GetMatchRequest{MatchId: table.GetMatchId()})
	c.must(reply, err)
	players, places := reply.GetView().GetInfo().GetPlayers(), reply.GetView().GetResult().GetPlaces()
	for i, player := range players {
		if seat := table.GetSeats()[i]; seat.GetAccountId() != player.GetAccountId() || seat.GetPlace() != places[i] {
			c.t.Errorf("the table is %v, and its match had %v placed %v", table, players, places)
		}
		for j, opponent := range players {
			if i != j {
				duels = append(duels, duel{player.GetAccountId(), opponent.GetAccountId(), float64(1+cmp.Compare(places[j], places[i])) / 2, 1 / float64(len(players)-1)})
			}
		}
	}
	return duels
}

// checkStandings works the standings out again from the matches themselves.
func (c *cup) checkStandings(d *details) {
	c.t.Helper()
	score, opponents, beaten := map[string]float64{}, map[string]float64{}, map[string]float64{}
	for _, id := range byesOf(d) {
		score[id]++
	}
	var duels []duel
	for _, table := range allTables(d) {
		if len(table.GetSeats()) > 1 {
			duels = append(duels, c.duelsAt(table)...)
		}
	}
	for _, duel := range duels {
		score[duel.player] += duel.won * duel.share
	}
	for _, duel := range duels {
		opponents[duel.player] += score[duel.opponent] * duel.share
		beaten[duel.player] += score[duel.opponent] * duel.share * duel.won
	}
	rounded := func(values ...float64) []float64 {
		for i, value := range values {
			values[i] = math.Round(value * 1e6)
		}
		return values
	}
	above, rank := []float64{math.Inf(1)}, 0
	for i, s := range d.GetStandings() {
		id := s.GetAccount().GetId()
		got := rounded(s.GetScore(), s.GetOpponentsScore(), s.GetBeatenScore(), float64(s.GetWins()))
		if !slices.Equal(got, above) {
			rank = i + 1
		}
		if !slices.Equal(got[:3], rounded(score[id], opponents[id], beaten[id])) || slices.Compare(got, above) > 0 || int(s.GetRank()) != rank {
			c.t.Errorf("standing %d is %v, want rank %d with %v, %v and %v", i+1, s, rank, score[id], opponents[id], beaten[id])
		}
		above = got
	}
}
