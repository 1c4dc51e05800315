package housebots

import (
	"context"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/types/known/wrapperspb"

	"github.com/otys-online/otys/internal/gamefile"
	"github.com/otys-online/otys/internal/testkit/servertest"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	scoringv1 "github.com/otys-online/otys/pkg/api/scoring/v1"
	"github.com/otys-online/otys/pkg/client"
)

func TestItPlaysSeveralSeatsOfARatedGameThatNoLaterChangeAlters(t *testing.T) {
	s := start(t, 1777)
	_, err := s.seat(2, "kraken")
	if servertest.WantRefusal(t, err, codes.FailedPrecondition, "BOT_OFFLINE"); s.offered() {
		t.Error("it is offered without a worker")
	}
	var seats sync.Map
	for range 2 {
		s.connect(func(ctx context.Context, turn client.Turn) ([]string, error) {
			if seats.Store(turn.View.GetYourSeat(), true); turn.View.GetYourSeat() != turn.View.GetSeatToMove() {
				t.Errorf("seat %d is to move, and the worker sees seat %d", turn.View.GetSeatToMove(), turn.View.GetYourSeat())
			}
			return playAny(ctx, turn)
		})
	}
	if s.awaitMark(1777); !s.offered() {
		t.Error("it is not offered with workers")
	}
	var matchID string
	for range 3 { // That is more than its workers' capacity.
		matchID = must(s.seat(3, "kraken", "KRAKEN")).GetMatchId()
	}
	must(s.Admin.UpdateHouseBot(s.Operator(), &lobbyv1.UpdateHouseBotRequest{Account: "kraken", Rating: wrapperspb.Int32(900)}))
	s.playRounds(matchID)
	before := s.rating(matchID)
	for _, seat := range before.GetSeats() {
		_, asked := seats.Load(seat.GetSeat())
		if seat.GetPlayer().GetAccountId() == s.kraken.ID && (!before.GetRated() || !asked || seat.GetRatingBefore() != 1777 || seat.GetRatingAfter() != 1777) {
			t.Errorf("seat %d (asked: %t) does not count as 1777 in %v", seat.GetSeat(), asked, before)
		}
	}
	profile := must(s.Scoring.GetProfile(t.Context(), &scoringv1.GetProfileRequest{AccountId: s.kraken.ID})).GetProfile()
	s.awaitMark(900)
	if own := profile.GetRatings()[1]; own.GetRating() != 900 || own.GetGames() != 1 {
		t.Errorf("its profile has %v, want 900 and one game", own)
	}

	rematchID := must(s.Tables.Rematch(s.ada.Ctx, &lobbyv1.RematchRequest{MatchId: matchID})).GetTable().GetMatchId()
	must(s.Admin.RemoveHouseBot(s.Operator(), &lobbyv1.RemoveHouseBotRequest{Account: "kraken"}))
	if s.awaitMark(0); !s.replaced(rematchID) || s.offered() {
		t.Errorf("after its removal replaced is %t and offered %t", s.replaced(rematchID), s.offered())
	}
	must(s.Admin.RebuildRatings(s.Operator(), &lobbyv1.RebuildRatingsRequest{UseCurrentSettings: true}))
	for i, seat := range s.rating(matchID).GetSeats() {
		if was := before.GetSeats()[i]; seat.GetRatingAfter() != was.GetRatingAfter() || seat.GetPlayer().GetName() != was.GetPlayer().GetName() {
			t.Errorf("after a rebuild the seat is %v, and it was %v", seat, was)
		}
	}
	must(s.Admin.AddHouseBot(s.Operator(), &lobbyv1.AddHouseBotRequest{Name: "kraken", Rating: 1000}))
}

func TestAnOpenBoardFollowsTheAddedBots(t *testing.T) {
	s := start(t, 1777)
	ctx, cancel := context.WithTimeout(t.Context(), patience)
	defer cancel()
	boards := must(s.Scoring.WatchLeaderboard(ctx, &scoringv1.WatchLeaderboardRequest{}))
	await := func(want int32) {
		for mark(must(boards.Recv()).GetLeaderboard()) != want {
			t.Log("the mark is not yet", want)
		}
	}
	await(1777)
	must(s.Admin.UpdateHouseBot(s.Operator(), &lobbyv1.UpdateHouseBotRequest{Account: "kraken", Rating: wrapperspb.Int32(900)}))
	await(900)
	must(s.Admin.RemoveHouseBot(s.Operator(), &lobbyv1.RemoveHouseBotRequest{Account: "kraken"}))
	await(0)
	must(s.Admin.AddHouseBot(s.Operator(), &lobbyv1.AddHouseBotRequest{Name: "kraken", Rating: 1000}))
	await(1000)
}

func TestABuiltInBotFinishesForAWorkerThatHangs(t *testing.T) {
	s := start(t, 1000)
	s.connect(hang)
	matchID := must(s.seat(2, "kraken")).GetMatchId()
	s.playUntilKraken(matchID)
	seat := s.view(matchID).GetSeatToMove()
	if s.Clock.Advance(patience - time.Second); s.replaced(matchID) {
		t.Fatal("it was replaced too soon")
	}
	if s.Clock.Advance(time.Second); s.view(matchID).GetSeats()[seat-1].GetControllerId() != "house-random" {
		t.Fatalf("the nearest built-in bot has not taken over: %v", s.view(matchID).GetSeats())
	}
	if _, err := s.seat(2, "kraken"); s.offered() || client.Reason(err) != "BOT_OFFLINE" {
		t.Errorf("a worker that hangs keeps it offered, and seating it gives %v", err)
	}
	if result := s.playRounds(matchID); !slices.Equal(result.GetReplacedSeats(), []int32{seat}) {
		t.Errorf("the result %v does not mark seat %d", result, seat)
	}
	if rating := s.rating(matchID); rating.GetRated() || rating.GetUnratedReason() != scoringv1.UnratedReason_UNRATED_REASON_BOT_REPLACED {
		t.Errorf("it is rated as %v", rating)
	}
	told := must(s.Feed.ListFeed(t.Context(), &scoringv1.ListFeedRequest{Records: true})).GetEntries()[0]
	game := must(gamefile.ReadGame([]byte(told.GetRecord())))
	if told.GetUnratedReason() != scoringv1.UnratedReason_UNRATED_REASON_BOT_REPLACED || !slices.Equal(game.Result.GetReplacedSeats(), []int32{seat}) ||
		!strings.Contains(told.GetRecord(), `"stand_in":"house-random"`) || !strings.Contains(told.GetRecord(), `"rated":false`) {
		t.Errorf("the feed's entry is not marked: %v", told)
	}
	if s.Clock.Advance(5 * time.Minute); !s.offered() {
		t.Error("the worker gets no second chance")
	}
}

func TestIllegalMovesBuyNoTimeAndANewWorkerIsOfferedAtOnce(t *testing.T) {
	s := start(t, 1000)
	s.connect(hang)
	matchID := must(s.seat(2, "kraken")).GetMatchId()
	s.playUntilKraken(matchID)
	s.Clock.Advance(patience - time.Second)
	_, err := s.Matches.Play(s.kraken.Ctx, &rulesv1.PlayRequest{MatchId: matchID, Seq: s.view(matchID).GetSeq(), Moves: []string{"dance"}})
	if s.Clock.Advance(time.Second); status.Code(err) != codes.InvalidArgument || !s.replaced(matchID) {
		t.Errorf("the move gave %v, and replaced is %t", err, s.replaced(matchID))
	}
	if s.connect(playAny); !s.offered() {
		t.Error("a new worker is not offered")
	}
}

func TestWorkersShareItsMatchesAndOneLeavesInMidTurn(t *testing.T) {
	s := start(t, 1000)
	var stayerAsked, leaverStuck atomic.Bool
	s.connect(func(ctx context.Context, turn client.Turn) ([]string, error) {
		stayerAsked.Store(true)
		return playAny(ctx, turn)
	})
	leave := s.connect(func(ctx context.Context, turn client.Turn) ([]string, error) {
		if strings.HasPrefix(turn.View.GetLegalMoves()[0], "key") {
			return playAny(ctx, turn)
		}
		leaverStuck.Store(true)
		return hang(ctx, turn)
	})
	var stuckID string
	for stuckID == "" || !stayerAsked.Load() {
		leaverStuck.Store(false)
		matchID := must(s.seat(2, "kraken")).GetMatchId()
		s.playUntilKraken(matchID)
		servertest.Eventually(t, "a worker plays the turn or sticks in it", func() bool { return leaverStuck.Load() || len(s.view(matchID).GetLegalMoves()) > 0 })
		if leaverStuck.Load() {
			stuckID = matchID
		}
	}
	leave()
	if s.playRounds(stuckID); !s.rating(stuckID).GetRated() {
		t.Errorf("the handover cost a rated game: %v", s.rating(stuckID))
	}
}

func TestWorkersGetTimeToComeBackAfterARestart(t *testing.T) {
	s := start(t, 1000)
	stop := s.connect(hang)
	resumed, deserted := must(s.seat(2, "kraken")).GetMatchId(), must(s.seat(2, "kraken")).GetMatchId()
	s.playUntilKraken(resumed)
	s.playUntilKraken(deserted)
	stop()
	s.Clock.Advance(patience - time.Second)
	s.Stop()
	s.Clock.Advance(time.Hour)
	s.Resume()
	if s.Clock.Advance(2*time.Minute - time.Second); s.replaced(resumed) || s.replaced(deserted) {
		t.Fatal("it was replaced during the grace")
	}
	s.connect(func(ctx context.Context, turn client.Turn) ([]string, error) {
		if turn.View.GetMatchId() == deserted {
			return hang(ctx, turn)
		}
		return playAny(ctx, turn)
	})
	if s.playRounds(resumed); !s.rating(resumed).GetRated() {
		t.Errorf("the restart cost a rated game: %v", s.rating(resumed))
	}
	if s.Clock.Advance(patience + time.Second); !s.replaced(deserted) {
		t.Error("it was not replaced after the grace")
	}
}

func TestOnlyOthersSeatItAndOnlyWhileItIsConnected(t *testing.T) {
	s := start(t, 1600) // That is as near to a newcomer as a built-in bot.
	stop := s.connect(hang)
	ticket := &lobbyv1.JoinQueueRequest{Players: []int32{2}}
	_, err := s.Queue.JoinQueue(s.kraken.Ctx, ticket)
	servertest.WantRefusal(t, err, codes.FailedPrecondition, "HOUSE_BOT_TAKES_NO_SEAT")
	meetsKraken := func(name string) bool {
		player := s.Guest(name)
		must(s.Queue.JoinQueue(player.Ctx, ticket))
		tableID := must(s.Queue.AcceptBots(player.Ctx, &lobbyv1.AcceptBotsRequest{})).GetTicket().GetTableId()
		return must(s.Tables.GetTable(player.Ctx, &lobbyv1.GetTableRequest{TableId: tableID})).GetTable().GetSeats()[1].GetAccount().GetId() == s.kraken.ID
	}
	if !meetsKraken("bo") {
		t.Error("quick match passes it over")
	}
	open := must(s.seat(3, "kraken"))
	if stop(); meetsKraken("cy") {
		t.Error("quick match seats it without a worker")
	}
	joined := must(s.Tables.JoinTable(s.Guest("di").Ctx, &lobbyv1.JoinTableRequest{TableId: open.GetId()})).GetTable()
	if joined.GetMatchId() != "" || joined.GetSeats()[1].GetState() != lobbyv1.SeatState_SEAT_STATE_DECLINED {
		t.Errorf("a table kept it without a worker: %v", joined)
	}
}

func TestAShieldLetsItThroughAlthoughItIsNew(t *testing.T) {
	s := start(t, 1000)
	must(s.Friends.SetShield(s.ada.Ctx, &lobbyv1.SetShieldRequest{Raised: true}))
	s.Clock.Advance(time.Second)
	added := must(s.Admin.AddHouseBot(s.Operator(), &lobbyv1.AddHouseBotRequest{Name: "squid", Rating: 900}))
	s.kraken.Token = added.GetToken()
	s.connect(hang)
	if table, err := s.seat(2, "squid"); table.GetMatchId() == "" {
		t.Errorf("the table is %v, with %v", table, err)
	}
}

func TestATournamentDoesNotWaitForIt(t *testing.T) {
	s := start(t, 1000)
	id := must(s.Tournaments.CreateTournament(s.Operator(), &lobbyv1.CreateTournamentRequest{Settings: &lobbyv1.TournamentSettings{
		Name: "cup", Format: lobbyv1.TournamentFormat_TOURNAMENT_FORMAT_SWISS, TableSize: 2, Rounds: 1, Rated: true, Field: lobbyv1.TournamentField_TOURNAMENT_FIELD_MIXED,
	}})).GetDetails().GetTournament().GetId()
	entry := &lobbyv1.AddEntrantRequest{TournamentId: id, Account: "kraken"}
	_, err := s.Tournaments.JoinTournament(s.kraken.Ctx, &lobbyv1.JoinTournamentRequest{TournamentId: id})
	servertest.WantRefusal(t, err, codes.FailedPrecondition, "HOUSE_BOT_TAKES_NO_SEAT")
	_, err = s.Tournaments.AddEntrant(s.Operator(), entry)
	servertest.WantRefusal(t, err, codes.FailedPrecondition, "BOT_OFFLINE")
	stop := s.connect(hang)
	must(s.Bots.SetBotTerms(s.kraken.Ctx, &lobbyv1.SetBotTermsRequest{Terms: &lobbyv1.BotTerms{UnratedOnly: true}}))
	must(s.Tournaments.AddEntrant(s.Operator(), entry))
	must(s.Tournaments.JoinTournament(s.ada.Ctx, &lobbyv1.JoinTournamentRequest{TournamentId: id}))
	stop()
	must(s.Tournaments.StartTournament(s.Operator(), &lobbyv1.StartTournamentRequest{TournamentId: id}))
	matchID := must(s.Matches.ListMatches(s.ada.Ctx, &rulesv1.ListMatchesRequest{AccountId: s.ada.ID})).GetMatches()[0].GetInfo().GetMatchId()
	s.playUntilKraken(matchID)
	s.Clock.Advance(patience)
	if result := s.playRounds(matchID); len(result.GetReplacedSeats()) != 1 || len(result.GetNoShows()) > 0 || s.rating(matchID).GetRated() {
		t.Errorf("the game ended as %v, and is rated as %v", result, s.rating(matchID))
	}
}
