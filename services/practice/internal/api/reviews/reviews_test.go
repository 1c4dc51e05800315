package reviews_test

import (
	"context"
	"encoding/json"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"
	"google.golang.org/grpc/codes"
	"google.golang.org/protobuf/proto"

	"github.com/otys-online/otys/internal/testkit/gametest"
	"github.com/otys-online/otys/internal/testkit/servertest"
	botsv1 "github.com/otys-online/otys/pkg/api/bots/v1"
	practicev1 "github.com/otys-online/otys/pkg/api/practice/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
)

// With the great effort a review lasts for minutes, and its first percent a fraction of a second.
const littleEffort, greatEffort = 100, 1_000_000

func withEffort(effort int) servertest.Option {
	return func(config *servertest.Config) { config.Bots.Thinkers, config.Bots.Effort = 1, effort }
}

// recordOf gives each number a game of its own, of the built-in edition.
func recordOf(t *testing.T, number uint64) string {
	t.Helper()
	text, err := json.Marshal(gametest.RandomGame(t, 4*number).Record)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func ofRecord(text string) *practicev1.RequestReviewRequest {
	return &practicev1.RequestReviewRequest{Game: &practicev1.RequestReviewRequest_Record{Record: text}}
}

func request(ctx context.Context, t *testing.T, s *servertest.Server, req *practicev1.RequestReviewRequest) *practicev1.ReviewStatus {
	t.Helper()
	reply, err := s.Reviews.RequestReview(ctx, req)
	if err != nil {
		t.Fatal(err)
	}
	return reply.GetStatus()
}

func watchUntil(t *testing.T, s *servertest.Server, id string, wanted func(*practicev1.ReviewStatus) bool) *practicev1.ReviewStatus {
	t.Helper()
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	stream, err := s.Reviews.WatchReview(ctx, &practicev1.WatchReviewRequest{ReviewId: id})
	for err == nil {
		var update *practicev1.WatchReviewResponse
		if update, err = stream.Recv(); err == nil && wanted(update.GetStatus()) {
			return update.GetStatus()
		}
	}
	t.Fatal(err)
	return nil
}

func isDone(status *practicev1.ReviewStatus) bool { return status.GetReview() != nil }

func TestAReviewIsSharedSurvivesARestartAndIsMadeOnce(t *testing.T) {
	t.Parallel()
	s := servertest.Start(t, withEffort(greatEffort))
	record := recordOf(t, 0)
	var ids [2]string
	var both errgroup.Group
	for i, text := range []string{record, "\ufeff" + record + "\r\n"} {
		both.Go(func() error {
			reply, err := s.Reviews.RequestReview(t.Context(), ofRecord(text))
			ids[i] = reply.GetStatus().GetReviewId()
			return err
		})
	}
	if err := both.Wait(); err != nil || ids[0] != ids[1] {
		t.Fatalf("one game got the reviews %q: %v", ids, err)
	}
	watchUntil(t, s, ids[0], func(status *practicev1.ReviewStatus) bool { return status.GetPercent() > 0 })
	if next := request(t.Context(), t, s, ofRecord(recordOf(t, 1))); next.GetAhead() != 1 {
		t.Errorf("the next game is at %v", next)
	}

	withEffort(littleEffort)(&s.Config)
	s.Restart()
	s.Clock.Advance(time.Minute)
	made := watchUntil(t, s, ids[0], isDone)
	direct, err := s.Hints.GetReview(t.Context(), &botsv1.GetReviewRequest{Game: &botsv1.GetReviewRequest_Record{Record: record}})
	if err != nil || !proto.Equal(made.GetReview(), direct) {
		t.Errorf("the stored review differs from GetReview's: %v", err)
	}

	withEffort(greatEffort)(&s.Config)
	s.Restart()
	s.Clock.Advance(48 * time.Hour)
	if again := request(t.Context(), t, s, ofRecord(record)); !proto.Equal(again, made) {
		t.Errorf("two days later the review is at %d%%", again.GetPercent())
	}
}

func TestOnlyFinishedGamesAreQueuedAndEachCallerGetsAShare(t *testing.T) {
	t.Parallel()
	s := servertest.Start(t, withEffort(greatEffort), servertest.WithRateLimits)
	ada, bea := s.Guest("ada"), s.Guest("bea")
	match := s.StartMatch(ada, bea)
	ofMatch := &practicev1.RequestReviewRequest{Game: &practicev1.RequestReviewRequest_MatchId{MatchId: match.ID}}
	unfinished := gametest.RandomGame(t, 0).Record
	unfinished.Moves = unfinished.Moves[:10]
	text, err := json.Marshal(unfinished)
	if err != nil {
		t.Fatal(err)
	}
	for _, row := range []struct {
		request *practicev1.RequestReviewRequest
		code    codes.Code
		reason  string
	}{
		{ofMatch, codes.FailedPrecondition, "MATCH_NOT_OVER"},
		{ofRecord(string(text)), codes.FailedPrecondition, "GAME_NOT_FINISHED"},
		{ofRecord("{"), codes.InvalidArgument, "BAD_RECORD"},
		{ofRecord(""), codes.InvalidArgument, "NO_GAME_NAMED"},
	} {
		_, err := s.Reviews.RequestReview(ada.Ctx, row.request)
		servertest.WantRefusal(t, err, row.code, row.reason)
	}
	stream, err := s.Reviews.WatchReview(t.Context(), &practicev1.WatchReviewRequest{ReviewId: "0123456789abcdef0123456789abcdef"})
	if err == nil {
		_, err = stream.Recv()
	}
	servertest.WantRefusal(t, err, codes.NotFound, "REVIEW_NOT_FOUND")

	for number := range uint64(3) {
		request(ada.Ctx, t, s, ofRecord(recordOf(t, number)))
	}
	_, err = s.Reviews.RequestReview(ada.Ctx, ofRecord(recordOf(t, 3)))
	servertest.WantRefusal(t, err, codes.ResourceExhausted, "BOTS_BUSY")

	if _, err := s.Matches.Resign(bea.Ctx, &rulesv1.ResignRequest{MatchId: match.ID}); err != nil {
		t.Fatal(err)
	}
	record, err := s.Matches.GetRecord(t.Context(), &rulesv1.GetRecordRequest{MatchId: match.ID})
	if err != nil {
		t.Fatal(err)
	}
	// A game that is in the queue takes no more room, so even ada may ask for it.
	if byID, uploaded := request(bea.Ctx, t, s, ofMatch), request(ada.Ctx, t, s, ofRecord(record.GetRecord())); byID.GetReviewId() != uploaded.GetReviewId() {
		t.Errorf("the match has %v, and its record %v", byID, uploaded)
	}
}
