package rules_test

import (
	"strings"
	"testing"
	"time"

	"google.golang.org/grpc/codes"

	"github.com/otys-online/otys/internal/testkit/servertest"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	scoringv1 "github.com/otys-online/otys/pkg/api/scoring/v1"
	"github.com/otys-online/otys/services/internal/identity"
)

const (
	pause   = rulesv1.OfferKind_OFFER_KIND_PAUSE
	callOff = rulesv1.OfferKind_OFFER_KIND_CALL_OFF
)

func aDayATurn() *rulesv1.TimeControl { return &rulesv1.TimeControl{TurnSeconds: 24 * 3600} }

func (g *table) offer(kind rulesv1.OfferKind) (*rulesv1.MakeOfferResponse, error) {
	return g.Courtesies.MakeOffer(g.as(1), &rulesv1.MakeOfferRequest{MatchId: g.id, Kind: kind})
}

// agree has seat 1 make an offer, and seat 2 accept it.
func (g *table) agree(kind rulesv1.OfferKind) *rulesv1.View {
	g.t.Helper()
	number := must(g.offer(kind))(g.t).View.Offer.GetNumber()
	return must(g.Courtesies.AnswerOffer(g.as(2), &rulesv1.AnswerOfferRequest{MatchId: g.id, Number: number, Answer: rulesv1.OfferAnswer_OFFER_ANSWER_ACCEPT}))(g.t).View
}

func TestGivenTimeMovesTheDeadlineAndHasABound(t *testing.T) {
	t.Parallel()
	game := sit(t, servertest.Start(t), timed(2, tenMinutes()))
	give := func(number int32) error {
		_, err := game.Courtesies.GiveTime(game.as(2), &rulesv1.GiveTimeRequest{MatchId: game.id, Seat: 1, Number: number})
		return err
	}
	for number := range int32(30) {
		must(0, give(number+1))(t)
	}
	servertest.WantRefusal(t, give(31), codes.FailedPrecondition, "TOO_MUCH_TIME_GIVEN")
	if first := game.history()[0]; first.SecondsGiven != 60 || first.Seat != 1 || first.ActorId != game.people[2].ID {
		t.Errorf("the first gift is logged as %v", first)
	}
	game.Restart()
	game.Clock.Advance(40*time.Minute - time.Second)
	game.wantSeconds(1, 600)
	game.Clock.Advance(time.Second)
	wantList(t, "the no-shows", game.view(0).Result.GetNoShows(), 1)
}

func TestAPauseIsShownToAllSurvivesARestartAndRunsOut(t *testing.T) {
	t.Parallel()
	game := sit(t, servertest.Start(t), timed(2, tenMinutes()))
	wantList(t, "a player's possible offers", game.view(2).PossibleOffers, pause, callOff)
	wantList(t, "a spectator's", game.view(0).PossibleOffers)
	mine := must(game.Matches.WatchMyMatches(game.as(2), &rulesv1.WatchMyMatchesRequest{}))(t)
	must(mine.Recv())(t)
	must(game.offer(pause))(t)
	wantEqual(t, "the offer in a summary", must(mine.Recv())(t).Matches[0].Offer, &rulesv1.Offer{Number: 1, Kind: pause, Seat: 1, AwaitedSeats: []int32{2}, LastRound: 2})
	game.Clock.Advance(time.Minute)
	game.agree(pause)
	summary := must(mine.Recv())(t).Matches[0]
	for summary.Offer != nil { // A list may come again unchanged.
		summary = must(mine.Recv())(t).Matches[0]
	}
	if summary.Deadline != nil || !summary.PausedUntil.AsTime().Equal(game.Clock.Now().Add(30*day)) {
		t.Errorf("the paused match is listed as %v", summary)
	}

	game.Restart()
	game.Clock.Advance(30*day - time.Minute)
	game.wantSeconds(540, 600)
	game.Clock.Advance(time.Minute)
	game.Clock.Advance(40 * time.Second)
	game.wantSeconds(500, 600)
	if count := game.countEntries(rulesv1.EntryKind_ENTRY_KIND_RESUMED); count != 1 || game.view(0).PausedUntil != nil {
		t.Errorf("the pause was ended %d times", count)
	}
}

func TestOffersRunOut(t *testing.T) {
	t.Parallel()
	game := sit(t, servertest.Start(t), timed(2, tenMinutes()))
	for range 10 {
		game.agree(pause)
		must(game.Courtesies.Resume(game.as(2), &rulesv1.ResumeRequest{MatchId: game.id}))(t)
		must(game.Courtesies.Resume(game.as(1), &rulesv1.ResumeRequest{MatchId: game.id}))(t)
	}
	_, err := game.offer(callOff)
	servertest.WantRefusal(t, err, codes.FailedPrecondition, "TOO_MANY_OFFERS")
}

func TestAGameThatIsCalledOffIsUnratedAndSaysWhy(t *testing.T) {
	t.Parallel()
	game := sit(t, servertest.Start(t), &lobbyv1.CreateTableRequest{Players: 2, Rated: true})
	game.takeTurn()
	game.takeTurn()
	turns := must(game.Matches.WatchTurns(game.as(2), &rulesv1.WatchTurnsRequest{}))(t)
	must(turns.Header())(t)
	result := game.agree(callOff).Result
	if !result.GetCalledOff() || result.Ending != rulesv1.Ending_ENDING_ABORTED || len(result.Places) > 0 {
		t.Fatalf("the result is %v", result)
	}
	wantEqual(t, "the ending on the stream of turns", must(turns.Recv())(t).View.Result, result)

	rating := must(game.Scoring.GetMatchRating(t.Context(), &scoringv1.GetMatchRatingRequest{MatchId: game.id, Wait: true}))(t).Match
	if rating.Rated || rating.UnratedReason != scoringv1.UnratedReason_UNRATED_REASON_CALLED_OFF || rating.Explanation == "" {
		t.Errorf("it was rated as %v", rating)
	}
	if profile := must(game.Scoring.GetProfile(t.Context(), &scoringv1.GetProfileRequest{AccountId: game.people[1].ID}))(t).Profile; len(profile.Statistics) > 0 {
		t.Errorf("the profile counts it: %v", profile)
	}

	record := must(game.Matches.GetRecord(t.Context(), &rulesv1.GetRecordRequest{MatchId: game.id}))(t).Record
	if replay := must(game.Matches.ReplayRecord(t.Context(), &rulesv1.ReplayRecordRequest{Record: record}))(t); !replay.Result.GetCalledOff() || len(replay.Steps) == 0 {
		t.Errorf("the record replays to %v", replay.Result)
	}
	_, err := game.Matches.ReplayRecord(t.Context(), &rulesv1.ReplayRecordRequest{Record: strings.Replace(record, `"aborted"`, `"no_show"`, 1)})
	servertest.WantRefusal(t, err, codes.InvalidArgument, "BAD_RECORD")
}

// cup starts a tournament of two guests, and returns its one match.
func cup(t *testing.T, server *servertest.Server, options *rulesv1.MatchOptions) (game *table, tournamentID string) {
	settings := &lobbyv1.TournamentSettings{Name: "Cup", TableSize: 2, Options: options}
	tournamentID = must(server.Tournaments.CreateTournament(server.Operator(), &lobbyv1.CreateTournamentRequest{Settings: settings}))(t).Details.Tournament.Id
	entrants := map[string]servertest.Player{}
	for range 2 {
		guest := server.Guest("")
		entrants[guest.ID] = guest
		must(server.Tournaments.JoinTournament(guest.Ctx, &lobbyv1.JoinTournamentRequest{TournamentId: tournamentID}))(t)
	}
	must(server.Tournaments.StartTournament(server.Operator(), &lobbyv1.StartTournamentRequest{TournamentId: tournamentID}))(t)
	server.Clock.Tick()
	game = &table{Server: server, t: t, id: firstTable(t, server, tournamentID).MatchId, people: []servertest.Player{{Ctx: t.Context()}}}
	for _, player := range game.view(0).Info.Players {
		game.people = append(game.people, entrants[player.AccountId])
	}
	return game, tournamentID
}

func firstTable(t *testing.T, server *servertest.Server, tournamentID string) *lobbyv1.TournamentTable {
	return must(server.Tournaments.GetTournament(t.Context(), &lobbyv1.GetTournamentRequest{TournamentId: tournamentID}))(t).Details.Rounds[0].Tables[0]
}

func TestAnOrganiserCanTurnTheCourtesiesOff(t *testing.T) {
	t.Parallel()
	server := servertest.Start(t)
	strict, _ := cup(t, server, &rulesv1.MatchOptions{TimeControl: aDayATurn(), NoHolidays: true, NoMoreTime: true, NoPauses: true, NoCallingOff: true})
	for _, kind := range []rulesv1.OfferKind{pause, callOff} {
		_, err := strict.offer(kind)
		servertest.WantRefusal(t, err, codes.FailedPrecondition, "COURTESY_OFF")
	}
	_, err := server.Courtesies.GiveTime(strict.as(1), &rulesv1.GiveTimeRequest{MatchId: strict.id, Seat: 2, Number: 1})
	servertest.WantRefusal(t, err, codes.FailedPrecondition, "COURTESY_OFF")
	strict.startHoliday(3)
	if view := strict.view(1); !view.Seats[0].ClockRunning || len(view.PossibleOffers) > 0 || view.TimeGiftSeconds > 0 {
		t.Errorf("the view has the seats %v, the offers %v and gifts of %d s", view.Seats, view.PossibleOffers, view.TimeGiftSeconds)
	}

	lenient, id := cup(t, server, nil)
	lenient.agree(callOff)
	servertest.Eventually(t, "the table is finished", func() bool {
		server.Clock.Tick()
		return firstTable(t, server, id).Finished
	})
	if table := firstTable(t, server, id); !table.CalledOff || table.Seats[0].Score+table.Seats[1].Score > 0 || table.Seats[0].NoShow {
		t.Errorf("the table is %v", table)
	}
}

func TestAReplicaThatMissedAGiftRefusesNoPreviewAndFiresNoDeadline(t *testing.T) {
	t.Parallel()
	f := newFleet(t)
	stale, other := f.start(), f.start()
	f.nats.Stop()
	must(stale.asLobby().CreateMatch(t.Context(), seated("m", tenMinutes(), "ann", "bob")))(t)
	giver := rulesv1.NewCourtesyServiceClient(other.dial(identity.Caller{AccountID: "bob"}))
	must(giver.GiveTime(t.Context(), &rulesv1.GiveTimeRequest{MatchId: "m", Seat: 1, Number: 1}))(t)
	f.clock.Advance(630 * time.Second)
	preview := must(stale.as("ann").Preview(t.Context(), &rulesv1.PreviewRequest{MatchId: "m", Moves: []string{"key 1"}}))(t)
	wantList(t, "the milliseconds left", []int32{preview.View.Seats[0].TimeLeftMs}, 30_000)
}
