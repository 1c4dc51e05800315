package ledger_test

import (
	"slices"
	"testing"

	"google.golang.org/protobuf/proto"

	"github.com/otys-online/otys/internal/feed"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/services/internal/outbox"
	"github.com/otys-online/otys/services/internal/results"
	"github.com/otys-online/otys/services/internal/sqldb/sqltest"
	"github.com/otys-online/otys/services/scoring/internal/api/ledger"
	"github.com/otys-online/otys/services/scoring/internal/store"
)

func TestOldResultsStayUnlistedAndNoResultKeepsALabel(t *testing.T) {
	t.Parallel()
	given := []*rulesv1.MatchResult{tournamentResult(1, "1 a", "2 b"), tournamentResult(2, "1 a", "2 b"), tournamentResult(3, "1 a", "2 b")}
	given[1].Info.Unlisted = true
	for _, result := range given[1:] {
		result.Info.Players[0].Label = "Ada"
	}
	open, released := sqltest.New(t), store.Migrations
	released.Through = 1
	old, err := open(t.Context(), released, outbox.Migrations)
	must(t, err)
	for _, result := range given[:2] {
		data, err := proto.Marshal(result)
		must(t, err)
		_, err = old.Exec(t.Context(), "INSERT INTO results VALUES ($1, $2, FALSE, $3)", result.GetNumber(), result.GetInfo().GetMatchId(), data)
		must(t, err)
	}
	_, err = old.Exec(t.Context(), "UPDATE progress SET last_result = 2; INSERT INTO policies VALUES (1, '{}')")
	must(t, err)
	must(t, old.Close())

	l := ledgerOn(open.Open(t, store.Migrations, outbox.Migrations))
	must(t, l.Apply(t.Context(), given))
	unlisted, err := store.UnlistedAmong(t.Context(), l.DB, []string{"match-1", "match-2", "match-3"})
	if !slices.Equal(unlisted, []string{"match-2"}) || err != nil {
		t.Errorf("the unlisted matches are %q: %v", unlisted, err)
	}
	stored, err := store.ResultsAfter(t.Context(), l.DB, 0, 10)
	must(t, err)
	for i, want := range given {
		if want.Info.Players[0].Label = ""; !proto.Equal(stored[i].MatchResult, want) {
			t.Errorf("got %v, want %v", stored[i].MatchResult, want)
		}
	}
}

func TestNewResultsAreRatedWhileTheFeedFills(t *testing.T) {
	t.Parallel()
	var all []*rulesv1.MatchResult
	for number := range 4 {
		all = append(all, tournamentResult(number+1, "1 a", "2 b"))
	}
	// The second is a daily try that ended just as its day closed.
	all[1].Info.Practice = &rulesv1.Practice{Day: "2027-02-27", SecretUntil: all[1].GetEndTime()}
	l := newLedger(t)
	l.Now = all[3].GetEndTime().AsTime
	must(t, l.Apply(t.Context(), all[:3]))
	_, err := l.DB.Exec(t.Context(), "DELETE FROM feed; UPDATE progress SET last_fed = 0, feed_after_result = 0")
	must(t, err)

	for _, step := range []struct {
		consumer   results.Consumer
		rated, fed int64
	}{{l, 4, 0}, {ledger.FeedConsumer{Ledger: l}, 4, 4}} {
		cursor, err := step.consumer.Cursor(t.Context())
		must(t, err)
		must(t, step.consumer.Apply(t.Context(), all[cursor:]))
		if progress, err := store.ReadProgress(t.Context(), l.DB); progress.LastResult != step.rated || progress.LastFed != step.fed || err != nil {
			t.Errorf("the progress is %+v, want %d rated and %d fed: %v", progress, step.rated, step.fed, err)
		}
	}
	if fed, err := store.FeedBetween(t.Context(), l.DB, feed.Cursor{}, feed.Cursor{Result: 5}, 10); len(fed) != 3 || err != nil {
		t.Errorf("the feed has %v: %v", fed, err)
	}
}
