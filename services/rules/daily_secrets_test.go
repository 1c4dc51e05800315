package rules_test

import (
	"encoding/json"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/nats-io/nats.go"

	"github.com/otys-online/otys/internal/testkit/servertest"
	botsv1 "github.com/otys-online/otys/pkg/api/bots/v1"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	notifyv1 "github.com/otys-online/otys/pkg/api/notify/v1"
	practicev1 "github.com/otys-online/otys/pkg/api/practice/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/pkg/otys"
	"github.com/otys-online/otys/services/internal/bus"
)

// All of the daily deal is secret from those who have not begun it, and so are the moves of those who have.
func TestDailyDealsThatShareNothingLookTheSameFromOutside(t *testing.T) {
	t.Parallel()
	first, second := observeDaily(t, 1, "key 1"), observeDaily(t, 2, "key 2")
	wantSameObservations(t, first, second)
	if all := strings.Join(first, ""); !strings.Contains(all, "DAILY_IS_SECRET") || !strings.Contains(all, "DAILY_OUTCOME_RESIGNED") {
		t.Error("the observations do not cover a refused peek and the table")
	}
}

// observeDaily has seat 1 make a move and resign. The second person knows the match's id, and has no seat.
func observeDaily(t *testing.T, seed uint64, move string) []string {
	s := servertest.Start(t, withSubscribers)
	o := &observer{table: &table{Server: s, t: t, people: []servertest.Player{{Ctx: t.Context()}, s.Guest("player"), s.Guest("outsider")}}}
	o.fixDailyDeal(seed)
	events := o.subscribe("otys.match.>")
	o.id = must(o.Practice.StartDaily(o.as(1), &practicev1.StartDailyRequest{}))(t).GetMatchId()

	published := map[string]bool{}
	o.note(nextEvent(t, events, published), nil)
	must(o.Matches.Play(o.as(1), &rulesv1.PlayRequest{MatchId: o.id, Moves: []string{move}}))(t)
	o.note(nextEvent(t, events, published), nil)
	o.probeDaily()
	o.resign(1)
	o.note(nextEvent(t, events, published), nil)
	o.note(nextEvent(t, events, published), nil)
	o.Clock.Tick()
	o.probeDaily()
	return o.seen
}

func (o *observer) fixDailyDeal(seed uint64) {
	day := must(o.Practice.GetDaily(o.as(0), &practicev1.GetDailyRequest{}))(o.t).GetDay()
	deal := must(otys.RandomDeal(otys.DefaultEdition(), otys.Options{Players: 2}, rand.New(rand.NewPCG(seed, seed))))(o.t)
	record := must(json.Marshal(otys.NewRecord(otys.DefaultEdition(), deal, false, nil)))(o.t)
	o.Stop()
	defer o.Resume()
	db := must(o.openStore())(o.t)
	defer db.Close()
	must(db.Exec(o.t.Context(), "INSERT INTO daily_deals (day, record, seat, bot_seed) VALUES ($1, $2, 1, $3)", day, string(record), int64(seed)))(o.t)
}

func (o *observer) probeDaily() {
	for _, outsider := range []int32{0, 2} {
		o.note(o.Matches.GetMatch(o.as(outsider), &rulesv1.GetMatchRequest{MatchId: o.id}))
		o.note(o.Matches.GetHistory(o.as(outsider), &rulesv1.GetHistoryRequest{MatchId: o.id, WithPositions: true}))
		o.note(o.watch(outsider, &rulesv1.WatchMatchRequest{}).Recv())
		o.note(o.Matches.GetRecollection(o.as(outsider), &rulesv1.GetRecollectionRequest{MatchId: o.id}))
		o.note(o.Matches.Preview(o.as(outsider), &rulesv1.PreviewRequest{MatchId: o.id, Seq: 1}))
		o.note(o.Matches.ListMatches(o.as(outsider), &rulesv1.ListMatchesRequest{AccountId: o.people[1].ID, Filter: rulesv1.MatchFilter_MATCH_FILTER_PRACTICE}))
	}
	// These must tell nothing to the player either, who could pass it on.
	for person := range int32(len(o.people)) {
		o.probePractice(person, 1)
		o.note(o.Matches.GetRecord(o.as(person), &rulesv1.GetRecordRequest{MatchId: o.id}))
		o.note(o.Hints.GetHint(o.as(person), &botsv1.GetHintRequest{MatchId: o.id, Seq: 1}))
		o.note(o.Practice.GetDaily(o.as(person), &practicev1.GetDailyRequest{}))
		o.note(o.Practice.GetDailyTable(o.as(person), &practicev1.GetDailyTableRequest{}))
		o.note(o.Notify.ListNotices(o.as(person), &notifyv1.ListNoticesRequest{}))
	}
	var export map[string]json.RawMessage
	if err := json.Unmarshal([]byte(must(o.Accounts.ExportAccount(o.as(1), &lobbyv1.ExportAccountRequest{}))(o.t).GetData()), &export); err != nil {
		o.t.Fatal(err)
	}
	o.note(&lobbyv1.ExportAccountResponse{Data: string(export["practice"]) + string(export["games"])}, nil)
}

// probePractice tries every way of practising with the match.
func (o *observer) probePractice(person, seq int32) {
	for _, dealAgain := range []bool{false, true} {
		o.note(o.Practice.PlayFrom(o.as(person), &practicev1.PlayFromRequest{MatchId: o.id, Seq: seq, Seat: 2, DealAgain: dealAgain}))
	}
	o.note(o.Practice.TakeBack(o.as(person), &practicev1.TakeBackRequest{MatchId: o.id}))
	o.note(o.Hints.GetReview(o.as(person), &botsv1.GetReviewRequest{Game: &botsv1.GetReviewRequest_MatchId{MatchId: o.id}}))
	o.note(o.Reviews.RequestReview(o.as(person), &practicev1.RequestReviewRequest{Game: &practicev1.RequestReviewRequest_MatchId{MatchId: o.id}}))
	line := &botsv1.Line{Game: &botsv1.Line_MatchId{MatchId: o.id}, Seq: seq, Moves: []string{"draw"}}
	o.note(o.Analysis.GetLine(o.as(person), &botsv1.GetLineRequest{Line: line}))
	o.note(o.Analysis.AnalysePosition(o.as(person), &botsv1.AnalysePositionRequest{Line: line}))
	o.note(o.Analysis.JudgeTurn(o.as(person), &botsv1.JudgeTurnRequest{Line: line}))
}

func (o *observer) subscribe(subject string) *nats.Subscription {
	subscriber := must(nats.Connect(o.Config.NATS.Listen, nats.UserInfo(bus.SubscriberUser, o.Config.NATS.Password)))(o.t)
	o.t.Cleanup(subscriber.Close)
	events := must(subscriber.SubscribeSync(subject))(o.t)
	if err := subscriber.Flush(); err != nil {
		o.t.Fatal(err)
	}
	return events
}
