package client_test

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/otys-online/otys/internal/testkit/servertest"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	scoringv1 "github.com/otys-online/otys/pkg/api/scoring/v1"
	"github.com/otys-online/otys/pkg/bot"
	"github.com/otys-online/otys/pkg/client"
)

// likeMedium plays whole turns as the house bot does.
func likeMedium(ctx context.Context, turn client.Turn) (texts []string, _ error) {
	view, err := turn.Game()
	if err != nil {
		return nil, err
	}
	player, err := bot.New("medium", bot.Budget{})
	if err != nil {
		return nil, err
	}
	moves, err := player.Play(ctx, view, 1)
	for _, move := range moves {
		texts = append(texts, view.Edition.FormatMove(move))
	}
	return texts, err
}

// worker is a running bot.
type worker struct {
	stop      context.CancelFunc
	ended     chan struct{}
	err       error
	connected atomic.Int32
}

func work(t *testing.T, s *servertest.Server, token string, b client.Bot) *worker {
	t.Helper()
	ctx, stop := context.WithCancel(t.Context())
	w, c := &worker{stop: stop, ended: make(chan struct{})}, connect(t, s.URL, client.Config{Token: token})
	b.Connected = func() { w.connected.Add(1) }
	go func() {
		defer close(w.ended)
		w.err = c.RunBot(ctx, b)
	}()
	t.Cleanup(func() { <-w.ended })
	servertest.Eventually(t, "the worker connects", func() bool { return w.connected.Load() > 0 })
	return w
}

func newBot(t *testing.T, s *servertest.Server) *lobbyv1.CreateBotResponse {
	t.Helper()
	made, err := s.Bots.CreateBot(s.Guest("author").Ctx, &lobbyv1.CreateBotRequest{Name: "deep-one"})
	if err != nil {
		t.Fatal(err)
	}
	return made
}

// seatWithEasy starts a match between a bot and a house bot.
func seatWithEasy(t *testing.T, s *servertest.Server, token string) (matchID string) {
	t.Helper()
	created, err := s.Tables.CreateTable(servertest.WithToken(t.Context(), token), &lobbyv1.CreateTableRequest{Players: 2, Bots: []string{"easy"}})
	if err != nil {
		t.Fatal(err)
	}
	return created.GetTable().GetMatchId()
}

func awaitResult(t *testing.T, s *servertest.Server, matchID string) *rulesv1.Result {
	t.Helper()
	stream, err := s.Matches.WatchMatch(t.Context(), &rulesv1.WatchMatchRequest{MatchId: matchID})
	var result *rulesv1.Result
	for err == nil && result == nil {
		var update *rulesv1.WatchMatchResponse
		update, err = stream.Recv()
		result = update.GetView().GetResult()
	}
	if result.GetEnding() != rulesv1.Ending_ENDING_PLAYED_OUT {
		t.Fatalf("the match was not played out: %v, %v", result, err)
	}
	return result
}

func TestWholeGamesThroughThePublicPortReachTheLeaderboard(t *testing.T) {
	t.Parallel()
	s := servertest.Start(t)
	var people []servertest.Player
	for i := range 4 {
		people = append(people, s.Guest(fmt.Sprint("diver", i)))
		work(t, s, people[i].Token, client.Bot{Choose: likeMedium})
	}
	for players := int32(2); players <= 4; players++ {
		created, err := s.Tables.CreateTable(people[0].Ctx, &lobbyv1.CreateTableRequest{Players: players, Rated: true})
		table := created.GetTable()
		for i := int32(1); i < players && err == nil; i++ {
			var joined *lobbyv1.JoinTableResponse
			joined, err = s.Tables.JoinTable(people[i].Ctx, &lobbyv1.JoinTableRequest{TableId: table.GetId()})
			table = joined.GetTable()
		}
		if err != nil {
			t.Fatal(err)
		}
		if result := awaitResult(t, s, table.GetMatchId()); slices.Max(result.GetPrestige()) < 18 {
			t.Errorf("%d players: the game ended with the prestige %v", players, result.GetPrestige())
		}
		s.Clock.Tick()
		board, _ := s.Scoring.GetLeaderboard(t.Context(), &scoringv1.GetLeaderboardRequest{Players: players, IncludeProvisional: true})
		var games, wins int32
		for _, entry := range board.GetEntries() {
			games, wins = games+entry.GetGames(), wins+entry.GetWins()
		}
		if games != players || wins != 1 {
			t.Errorf("%d players: the board has %d games and %d wins", players, games, wins)
		}
	}
}

func TestAnIllegalAnswerGetsTheReasonAndAnotherTry(t *testing.T) {
	t.Parallel()
	s := servertest.Start(t)
	made := newBot(t, s)
	var refusals []string
	finished := make(chan *rulesv1.View, 1)
	work(t, s, made.GetBotToken(), client.Bot{
		Choose: func(ctx context.Context, turn client.Turn) ([]string, error) {
			if turn.Refusal != nil {
				refusals = append(refusals, turn.Refusal.Error())
			}
			if wrong := [][]string{{"surface"}, {"dance"}, nil}; len(refusals) < len(wrong) {
				return wrong[len(refusals)], nil
			}
			return likeMedium(ctx, turn)
		},
		Finished: func(_ context.Context, view *rulesv1.View) error {
			finished <- view
			return nil
		},
	})
	matchID := seatWithEasy(t, s, made.GetBotToken())
	awaitResult(t, s, matchID)
	if last := <-finished; last.GetMatchId() != matchID || last.GetResult() == nil {
		t.Errorf("the last view is %v", last)
	}
	if len(refusals) != 3 || !strings.Contains(refusals[0], "key") || !strings.Contains(refusals[1], "dance") {
		t.Errorf("the reasons are %q", refusals)
	}
}

func TestABotThatNeverMovesLegallyIsStopped(t *testing.T) {
	t.Parallel()
	s := servertest.Start(t)
	token, tries := newBot(t, s).GetBotToken(), 0
	w := work(t, s, token, client.Bot{Choose: func(context.Context, client.Turn) ([]string, error) {
		tries++
		return []string{"dance"}, nil
	}})
	seatWithEasy(t, s, token)
	if <-w.ended; tries != client.MaxTries || !strings.Contains(w.err.Error(), "illegal answers in a row") {
		t.Errorf("after %d tries: %v", tries, w.err)
	}
}

func TestOneWorkerThinksAboutManyMatchesAtOnceAndOutlastsARestart(t *testing.T) {
	t.Parallel()
	const matches = 4
	s := servertest.Start(t)
	token, restarted := newBot(t, s).GetBotToken(), make(chan struct{})
	var thinking atomic.Int32
	w := work(t, s, token, client.Bot{Choose: func(ctx context.Context, turn client.Turn) ([]string, error) {
		thinking.Add(1)
		select {
		case <-restarted:
		case <-ctx.Done():
		}
		return likeMedium(ctx, turn)
	}})
	var ids []string
	for range matches {
		ids = append(ids, seatWithEasy(t, s, token))
	}
	servertest.Eventually(t, "every match is being thought about", func() bool { return thinking.Load() == matches })
	s.Stop()
	close(restarted)
	s.Resume()
	for _, id := range ids {
		awaitResult(t, s, id)
	}
	if w.connected.Load() < 2 {
		t.Error("the worker did not report that it was back")
	}
}

func TestWorkersShareTheMatchesAndTakeOverFromOneThatDies(t *testing.T) {
	t.Parallel()
	s := servertest.Start(t)
	token := newBot(t, s).GetBotToken()
	var mutex sync.Mutex
	asked := map[string]map[string]bool{"living": {}, "dying": {}}
	note := func(worker string, turn client.Turn) {
		mutex.Lock()
		defer mutex.Unlock()
		asked[worker][turn.View.GetMatchId()] = true
	}
	count := func(worker string) int {
		mutex.Lock()
		defer mutex.Unlock()
		return len(asked[worker])
	}
	work(t, s, token, client.Bot{Choose: func(ctx context.Context, turn client.Turn) ([]string, error) {
		note("living", turn)
		return likeMedium(ctx, turn)
	}})
	dying := work(t, s, token, client.Bot{Choose: func(ctx context.Context, turn client.Turn) ([]string, error) {
		note("dying", turn)
		<-ctx.Done()
		return nil, ctx.Err()
	}})
	var ids []string
	for count("dying") == 0 || count("living") == 0 {
		if ids = append(ids, seatWithEasy(t, s, token)); len(ids) > 40 {
			t.Fatalf("the matches were not shared: %v", asked)
		}
		servertest.Eventually(t, "a worker is asked", func() bool { return count("dying")+count("living") >= len(ids) })
	}
	dying.stop()
	for _, id := range ids {
		awaitResult(t, s, id)
	}
}

func TestABotDeclinesWhatItDislikesAndWhatItHasNoRoomFor(t *testing.T) {
	t.Parallel()
	s := servertest.Start(t)
	work(t, s, newBot(t, s).GetBotToken(), client.Bot{
		Choose: likeMedium, Capacity: 1,
		Consider: func(table *lobbyv1.Table) (bool, lobbyv1.DeclineReason) {
			return !table.GetRated(), lobbyv1.DeclineReason_DECLINE_REASON_RATED
		},
	})
	ada := s.Guest("ada")
	for _, c := range []struct {
		rated bool
		want  string
	}{{true, "DECLINE_REASON_RATED"}, {false, "playing"}, {false, "DECLINE_REASON_BUSY"}} {
		created, err := s.Tables.CreateTable(ada.Ctx, &lobbyv1.CreateTableRequest{Players: 2, Bots: []string{"deep-one"}, Rated: c.rated})
		if err != nil {
			t.Fatal(err)
		}
		stream, err := s.Tables.WatchTable(ada.Ctx, &lobbyv1.WatchTableRequest{TableId: created.GetTable().GetId()})
		var got string
		for err == nil && got == "" {
			var found *lobbyv1.WatchTableResponse
			if found, err = stream.Recv(); found.GetTable().GetMatchId() != "" {
				got = "playing"
			}
			for _, seat := range found.GetTable().GetSeats() {
				if seat.GetState() == lobbyv1.SeatState_SEAT_STATE_DECLINED {
					got = seat.GetDeclineReason().String()
				}
			}
		}
		if got != c.want {
			t.Errorf("rated %v: got %s, want %s", c.rated, got, c.want)
		}
	}
}

func TestEachEndingIsToldOnceAlsoIfItCameDuringAnOutage(t *testing.T) {
	t.Parallel()
	s := servertest.Start(t)
	ada, bo := s.Guest("ada"), s.Guest("bo")
	endings, mayReturn := make(chan string, 8), make(chan struct{})
	c := connect(t, s.URL, client.Config{Token: ada.Token, OnRetry: func(error) { <-mayReturn }})
	connected := make(chan struct{})
	go func() {
		_ = c.RunBot(t.Context(), client.Bot{
			Choose: likeMedium, Connected: sync.OnceFunc(func() { close(connected) }),
			Finished: func(_ context.Context, view *rulesv1.View) error {
				endings <- view.GetMatchId()
				return nil
			},
		})
	}()
	<-connected
	end := func() string {
		match := s.StartMatch(ada, bo)
		if _, err := s.Matches.Resign(bo.Ctx, &rulesv1.ResignRequest{MatchId: match.ID}); err != nil {
			t.Fatal(err)
		}
		return match.ID
	}
	want := func(matchID string) {
		t.Helper()
		if told := <-endings; told != matchID {
			t.Fatalf("told of the end of %s, want %s", told, matchID)
		}
	}
	want(end())
	s.Restart()
	missed := end()
	close(mayReturn)
	want(missed)
	want(end())
}
