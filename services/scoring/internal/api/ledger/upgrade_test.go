package ledger_test

import (
	"slices"
	"testing"

	"google.golang.org/protobuf/proto"

	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/services/internal/outbox"
	"github.com/otys-online/otys/services/internal/sqldb/sqltest"
	"github.com/otys-online/otys/services/scoring/internal/store"
)

func TestOldResultsStayUnlistedAndNoResultKeepsALabel(t *testing.T) {
	t.Parallel()
	results := []*rulesv1.MatchResult{tournamentResult(1, "1 a", "2 b"), tournamentResult(2, "1 a", "2 b"), tournamentResult(3, "1 a", "2 b")}
	results[1].Info.Unlisted = true
	for _, result := range results[1:] {
		result.Info.Players[0].Label = "Ada"
	}
	open, released := sqltest.New(t), store.Migrations
	released.Through = 1
	old, err := open(t.Context(), released, outbox.Migrations)
	must(t, err)
	for _, result := range results[:2] {
		data, err := proto.Marshal(result)
		must(t, err)
		_, err = old.Exec(t.Context(), "INSERT INTO results VALUES ($1, $2, FALSE, $3)", result.GetNumber(), result.GetInfo().GetMatchId(), data)
		must(t, err)
	}
	_, err = old.Exec(t.Context(), "UPDATE progress SET last_result = 2; INSERT INTO policies VALUES (1, '{}')")
	must(t, err)
	must(t, old.Close())

	l := ledgerOn(open.Open(t, store.Migrations, outbox.Migrations))
	must(t, l.Apply(t.Context(), results))
	unlisted, err := store.UnlistedAmong(t.Context(), l.DB, []string{"match-1", "match-2", "match-3"})
	if !slices.Equal(unlisted, []string{"match-2"}) || err != nil {
		t.Errorf("the unlisted matches are %q: %v", unlisted, err)
	}
	stored, err := store.ResultsAfter(t.Context(), l.DB, 0, 10)
	must(t, err)
	for i, want := range results {
		if want.Info.Players[0].Label = ""; !proto.Equal(stored[i].MatchResult, want) {
			t.Errorf("got %v, want %v", stored[i].MatchResult, want)
		}
	}
}
