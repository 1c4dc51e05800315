package practice_test

import (
	"slices"
	"strings"
	"testing"

	"google.golang.org/grpc/codes"
	"google.golang.org/protobuf/proto"

	"github.com/otys-online/otys/internal/testkit/servertest"
	botsv1 "github.com/otys-online/otys/pkg/api/bots/v1"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	notifyv1 "github.com/otys-online/otys/pkg/api/notify/v1"
	practicev1 "github.com/otys-online/otys/pkg/api/practice/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	scoringv1 "github.com/otys-online/otys/pkg/api/scoring/v1"
)

func TestPlayingOnFromAFinishedMatch(t *testing.T) {
	t.Parallel()
	s := servertest.Start(t)
	author, ada := s.Guest("author"), s.Guest("ada")
	source := soloGame{s, t, author, s.StartBotMatch(author)}
	source.takeTurn()
	then := source.takeTurn()
	source.takeTurn()
	request := &practicev1.PlayFromRequest{MatchId: source.id, Seq: then.GetSeq(), Seat: then.GetYourSeat(), Bot: "easy"}
	playFrom := func(change func(*practicev1.PlayFromRequest)) (soloGame, error) {
		changed := proto.CloneOf(request)
		change(changed)
		reply, err := s.Practice.PlayFrom(ada.Ctx, changed)
		return soloGame{s, t, ada, reply.GetMatchId()}, err
	}
	asItIs := func(*practicev1.PlayFromRequest) {}
	takeBack := func(g soloGame, toStart bool) (soloGame, error) {
		reply, err := s.Practice.TakeBack(g.player.Ctx, &practicev1.TakeBackRequest{MatchId: g.id, ToStart: toStart})
		g.id = reply.GetMatchId()
		return g, err
	}
	wantPosition := func(what string, got, want *rulesv1.View) {
		t.Helper()
		if got.GetSeq() != want.GetSeq() || !proto.Equal(got.GetPosition(), want.GetPosition()) {
			t.Errorf("%s is at move %d in\n%v\nwant move %d in\n%v", what, got.GetSeq(), got.GetPosition(), want.GetSeq(), want.GetPosition())
		}
	}

	_, err := playFrom(asItIs)
	servertest.WantRefusal(t, err, codes.FailedPrecondition, "MATCH_NOT_OVER")
	_, err = takeBack(source, false)
	servertest.WantRefusal(t, err, codes.FailedPrecondition, "NO_TAKING_BACK")
	source.resign()
	original := source.replayed()

	for reason, change := range map[string]func(*practicev1.PlayFromRequest){
		"OUT_OF_RANGE":     func(r *practicev1.PlayFromRequest) { r.Seq = int32(len(original.Record.Moves) + 1) },
		"NO_SUCH_SEAT":     func(r *practicev1.PlayFromRequest) { r.Seat = 3 },
		"BAD_FIELD":        func(r *practicev1.PlayFromRequest) { r.Bot = "nobody" },
		"MATCH_ID_MISSING": func(r *practicev1.PlayFromRequest) { r.MatchId = "" },
		"BAD_RECORD":       func(r *practicev1.PlayFromRequest) { r.MatchId, r.Record = "", "{}" },
	} {
		_, err := playFrom(change)
		servertest.WantRefusal(t, err, codes.InvalidArgument, reason)
	}

	// Turns are taken back one by one, also after a restart, and never further than where the game began.
	once := func(r *practicev1.PlayFromRequest) { r.RequestId = "a request that is repeated" }
	game := must(playFrom(once))(t)
	if again := must(playFrom(once))(t); again.id != game.id {
		t.Error("a repeated request started a second game")
	}
	wantPosition("the new game", game.view(), then)
	_, err = takeBack(game, false)
	servertest.WantRefusal(t, err, codes.FailedPrecondition, "NOTHING_TO_TAKE_BACK")
	afterOne := game.takeTurn()
	game.takeTurn()
	s.Restart()
	rewound := must(takeBack(game, false))(t)
	wantPosition("one turn back", rewound.view(), afterOne)
	if again := must(takeBack(game, false))(t); again.id != rewound.id || game.view().GetResult().GetContinuedIn() != rewound.id {
		t.Error("the game does not go on in one match")
	}
	_, err = game.record()
	servertest.WantRefusal(t, err, codes.FailedPrecondition, "TAKEN_BACK")
	rewound.takeTurn()
	game = must(takeBack(rewound, true))(t)
	if wantPosition("the game started over", game.view(), then); game.view().GetCanTakeBack() {
		t.Error("a move that was taken over can be taken back")
	}
	game.playToTheEnd()
	played := game.replayed()
	if !slices.Equal(played.Record.Deal.Contracts, original.Record.Deal.Contracts) || !slices.Equal(played.Record.Moves[:then.GetSeq()], original.Record.Moves[:then.GetSeq()]) {
		t.Error("the record has another deal or another beginning")
	}
	// A review passes over the turns that were taken over.
	queued := &botsv1.GetReviewRequest_Record{Record: string(must(played.Canonical())(t))}
	if turns := must(s.Hints.GetReview(ada.Ctx, &botsv1.GetReviewRequest{Game: queued}))(t).GetTurns(); turns[0].GetSeq() != then.GetSeq() {
		t.Errorf("the first turn that is judged is at move %d, want %d", turns[0].GetSeq(), then.GetSeq())
	}
	_, err = playFrom(func(r *practicev1.PlayFromRequest) { r.MatchId, r.Seq = game.id, int32(len(played.Record.Moves)) })
	servertest.WantRefusal(t, err, codes.InvalidArgument, "NOTHING_TO_PLAY")

	// An uploaded record, with the unseen cards dealt again.
	uploaded := must(playFrom(func(r *practicev1.PlayFromRequest) {
		r.MatchId, r.Record, r.DealAgain = "", must(source.record())(t).GetRecord(), true
	}))(t)
	wantPosition("the game dealt again", uploaded.view(), then)
	uploaded.resign()
	if slices.Equal(uploaded.replayed().Record.Deal.Contracts, original.Record.Deal.Contracts) {
		t.Error("nothing was dealt again")
	}

	// In the other seat the bot moves first.
	if view := must(playFrom(func(r *practicev1.PlayFromRequest) { r.Seat = 3 - r.GetSeat() }))(t).awaitTurn(); view.GetSeq() <= then.GetSeq() {
		t.Errorf("the other seat is to move at move %d", view.GetSeq())
	}

	for range 11 {
		must(playFrom(asItIs))(t)
	}
	list := func(as servertest.Player, filter rulesv1.MatchFilter) int {
		return len(must(s.Matches.ListMatches(as.Ctx, &rulesv1.ListMatchesRequest{AccountId: ada.ID, Filter: filter}))(t).GetMatches())
	}
	if own, others := list(ada, rulesv1.MatchFilter_MATCH_FILTER_PRACTICE), list(author, rulesv1.MatchFilter_MATCH_FILTER_PRACTICE); own != 10 || others != 0 {
		t.Errorf("%d practice games are in progress, and another player sees %d", own, others)
	}
	s.Clock.Tick()
	for place, count := range map[string]int{
		"list of matches": list(ada, rulesv1.MatchFilter_MATCH_FILTER_UNSPECIFIED),
		"list of turns":   list(ada, rulesv1.MatchFilter_MATCH_FILTER_TO_MOVE),
		"own matches":     len(must(must(s.Matches.WatchMyMatches(ada.Ctx, &rulesv1.WatchMyMatchesRequest{}))(t).Recv())(t).GetMatches()),
		"profile":         len(must(s.Scoring.ListGames(ada.Ctx, &scoringv1.ListGamesRequest{AccountId: ada.ID}))(t).GetGames()),
		"inbox":           len(must(s.Notify.ListNotices(ada.Ctx, &notifyv1.ListNoticesRequest{}))(t).GetNotices()),
	} {
		if count > 0 {
			t.Errorf("the %s has %d practice games", place, count)
		}
	}

	running := must(playFrom(asItIs))(t)
	must(s.Accounts.DeleteAccount(ada.Ctx, &lobbyv1.DeleteAccountRequest{}))(t)
	if running.player = author; running.view().GetResult() == nil {
		t.Error("a deleted account's game goes on")
	}
}

func TestAServerWithoutPracticeSaysSo(t *testing.T) {
	t.Parallel()
	s := servertest.Start(t, func(config *servertest.Config) {
		config.Services = []string{"rules", "lobby", "scoring", "bots", "gateway"}
	})
	ada := s.Guest("ada")
	if must(s.Practice.GetStatus(ada.Ctx, &practicev1.GetStatusRequest{}))(t).GetOn() {
		t.Error("practice is said to be on")
	}
	_, err := s.Practice.StartDaily(ada.Ctx, &practicev1.StartDailyRequest{})
	servertest.WantRefusal(t, err, codes.FailedPrecondition, "PRACTICE_OFF")
	if export := must(s.Accounts.ExportAccount(ada.Ctx, &lobbyv1.ExportAccountRequest{}))(t).GetData(); !strings.Contains(export, `"practice":{}`) {
		t.Errorf("the export is %s", export)
	}

	// The data folder has no store for it, and gets one.
	s.Config.Services, s.Config.NoRateLimits = nil, false
	s.Restart()
	must(s.Practice.StartDaily(ada.Ctx, &practicev1.StartDailyRequest{}))(t)
	for range 60 {
		_, err = s.Practice.StartDaily(ada.Ctx, &practicev1.StartDailyRequest{})
	}
	servertest.WantRefusal(t, err, codes.ResourceExhausted, "RATE_LIMITED")
}
