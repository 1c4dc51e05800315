package scoring_test

import (
	"context"
	"encoding/json"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/otys-online/otys/internal/testkit/servertest"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	scoringv1 "github.com/otys-online/otys/pkg/api/scoring/v1"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/internal/sqldb/sqltest"
	"github.com/otys-online/otys/services/scoring"
	"github.com/otys-online/otys/services/server"
)

type (
	player = servertest.Player
	query  = scoringv1.GetLeaderboardRequest
)

const password = "five levels down"

// ladder is a server on which a test plays rated games.
type ladder struct {
	*servertest.Server
	t testing.TB
}

// start starts a server. A test that calls it runs in parallel with the others.
func start(t testing.TB, settings ...func(*scoring.Config)) ladder {
	t.Helper()
	if test, ok := t.(*testing.T); ok {
		test.Parallel()
	}
	return ladder{t: t, Server: servertest.Start(t, func(config *server.Config) {
		config.Scoring = scoring.DefaultConfig()
		for _, set := range settings {
			set(&config.Scoring)
		}
	})}
}

// club turns off the thresholds, so that one short game between guests puts both on the board.
func club(config *scoring.Config) {
	config.GuestWeight, config.MinRounds, config.RepeatGames, config.ProvisionalGames = 1, 0, 0, 0
}

func anyLength(config *scoring.Config) { config.MinRounds = 0 }

func (l ladder) must(_ any, err error) {
	l.t.Helper()
	if err != nil {
		l.t.Fatal(err)
	}
}

func (l ladder) member(name string) player {
	l.t.Helper()
	guest := l.Guest(name)
	l.must(l.Accounts.SetPassword(guest.Ctx, &lobbyv1.SetPasswordRequest{Password: password}))
	return guest
}

// offerEdition restarts the server with one more edition: the house's, with some fields changed.
func (l ladder) offerEdition(name string, changes map[string]any) {
	l.t.Helper()
	house, err := l.Editions.GetEdition(l.t.Context(), &rulesv1.GetEditionRequest{Name: "house-1"})
	l.must(house, err)
	var fields map[string]any
	l.must(nil, json.Unmarshal([]byte(strings.Replace(house.GetJson(), `"house-1"`, strconv.Quote(name), 1)), &fields))
	maps.Copy(fields, changes)
	text, err := json.Marshal(fields)
	l.must(text, err)
	l.must(nil, os.WriteFile(filepath.Join(l.Config.DataDir, "editions", name+".json"), text, 0o600))
	l.Restart()
}

// seat makes the table that is asked for, and returns its match.
func (l ladder) seat(request *lobbyv1.CreateTableRequest, players ...player) string {
	l.t.Helper()
	request.Players = int32(len(players) + len(request.GetBots()))
	created, err := l.Tables.CreateTable(players[0].Ctx, request)
	l.must(created, err)
	table := created.GetTable()
	for _, guest := range players[1:] {
		joined, err := l.Tables.JoinTable(guest.Ctx, &lobbyv1.JoinTableRequest{TableId: table.GetId()})
		l.must(joined, err)
		table = joined.GetTable()
	}
	return table.GetMatchId()
}

// game plays a rated game that the players end by resigning, so that they are placed in the order given.
func (l ladder) game(players ...player) *scoringv1.MatchRating {
	l.t.Helper()
	return l.play(&lobbyv1.CreateTableRequest{Rated: true}, players...)
}

// play is game at any table. Everybody moves first, since nobody gains without a move.
func (l ladder) play(request *lobbyv1.CreateTableRequest, players ...player) *scoringv1.MatchRating {
	l.t.Helper()
	matchID := l.seat(request, players...)
	l.playUntil(2, matchID, players...)
	return l.resign(matchID, players[1:]...)
}

func (l ladder) resign(matchID string, losers ...player) *scoringv1.MatchRating {
	l.t.Helper()
	for _, loser := range slices.Backward(losers) {
		l.must(l.Matches.Resign(loser.Ctx, &rulesv1.ResignRequest{MatchId: matchID}))
	}
	return l.outcome(matchID)
}

func (l ladder) view(matchID string, viewer player) *rulesv1.View {
	l.t.Helper()
	reply, err := l.Matches.GetMatch(viewer.Ctx, &rulesv1.GetMatchRequest{MatchId: matchID})
	l.must(reply, err)
	return reply.GetView()
}

// carelessMove matches the moves that earn no prestige.
var carelessMove = regexp.MustCompile(`^(key|x|skip|surface)\b`)

// playUntil makes careless moves for the players until a round begins or the game ends.
func (l ladder) playUntil(round int32, matchID string, players ...player) {
	l.t.Helper()
	ctx, cancel := context.WithCancel(l.t.Context())
	defer cancel()
	updates, err := l.Matches.WatchMatch(ctx, &rulesv1.WatchMatchRequest{MatchId: matchID})
	l.must(updates, err)
	for seq := int32(0); ; {
		update, err := updates.Recv()
		l.must(update, err)
		view := update.GetView()
		if view.GetResult() != nil || view.GetPosition().GetRound() >= round {
			return
		}
		moverID := view.GetSeats()[view.GetSeatToMove()-1].GetControllerId()
		mover := slices.IndexFunc(players, func(p player) bool { return p.ID == moverID })
		if mover < 0 || view.GetSeq() < seq {
			continue
		}
		view = l.view(matchID, players[mover])
		for legal := view.GetLegalMoves(); len(legal) > 0; legal = view.GetLegalMoves() {
			move := legal[slices.IndexFunc(legal, carelessMove.MatchString)]
			played, err := l.Matches.Play(players[mover].Ctx, &rulesv1.PlayRequest{MatchId: matchID, Seq: view.GetSeq(), Moves: []string{move}})
			l.must(played, err)
			view = played.GetView()
		}
		seq = view.GetSeq()
	}
}

func (l ladder) outcome(matchID string) *scoringv1.MatchRating {
	l.t.Helper()
	l.Clock.Tick()
	reply, err := l.Scoring.GetMatchRating(l.t.Context(), &scoringv1.GetMatchRatingRequest{MatchId: matchID})
	l.must(reply, err)
	return reply.GetMatch()
}

func (l ladder) chart(viewer player, accountID string) []*scoringv1.RatingPoint {
	l.t.Helper()
	reply, err := l.Scoring.GetRatingHistory(viewer.Ctx, &scoringv1.GetRatingHistoryRequest{AccountId: accountID, Players: 2})
	l.must(reply, err)
	return reply.GetPoints()
}

func seatOf(match *scoringv1.MatchRating, accountID string) *scoringv1.SeatRating {
	for _, seat := range match.GetSeats() {
		if seat.GetPlayer().GetAccountId() == accountID {
			return seat
		}
	}
	return nil
}

func gain(match *scoringv1.MatchRating, who player) int32 {
	return seatOf(match, who.ID).GetRatingAfter() - seatOf(match, who.ID).GetRatingBefore()
}

func (l ladder) board(ctx context.Context, asked *query) *scoringv1.GetLeaderboardResponse {
	l.t.Helper()
	reply, err := l.Scoring.GetLeaderboard(ctx, asked)
	l.must(reply, err)
	return reply
}

func withoutHouseBots(page *scoringv1.GetLeaderboardResponse) []*scoringv1.LeaderboardEntry {
	return slices.DeleteFunc(slices.Clone(page.GetEntries()), func(entry *scoringv1.LeaderboardEntry) bool {
		return entry.GetKind() == scoringv1.PlayerKind_PLAYER_KIND_HOUSE_BOT
	})
}

func names(entries []*scoringv1.LeaderboardEntry) []string {
	var listed []string
	for _, entry := range entries {
		listed = append(listed, entry.GetName())
	}
	return listed
}

// wantBoard checks who is listed, house bots aside.
func (l ladder) wantBoard(asked *query, want ...string) {
	l.t.Helper()
	if got := names(withoutHouseBots(l.board(l.t.Context(), asked))); !slices.Equal(got, want) {
		l.t.Errorf("the board {%v} lists %q, want %q", asked, got, want)
	}
}

// wantMainBoard runs the loops, and checks that the two-player board lists and counts exactly these players.
func (l ladder) wantMainBoard(want ...string) {
	l.t.Helper()
	l.Clock.Tick()
	page := l.board(l.t.Context(), &query{})
	if got := names(withoutHouseBots(page)); !slices.Equal(got, want) || int(page.GetRankedPlayers()) != len(want) {
		l.t.Errorf("the main board lists %q and counts %d, want %q", got, page.GetRankedPlayers(), want)
	}
}

// withStore opens a stopped server's store.
func (l ladder) withStore(service string, work func(*sqldb.DB)) {
	sqltest.WithStore(l.t, l.Config.DatabaseURL, l.Config.DataDir, service, func(db *sqldb.DB) {
		work(db)
		// A database that grew to this size in use would have been analysed by now.
		if db.Dialect() == sqldb.Postgres {
			l.must(db.Exec(l.t.Context(), "ANALYZE"))
		}
	})
}
