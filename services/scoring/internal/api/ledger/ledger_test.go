package ledger_test

import (
	"context"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"sync"
	"testing"
	"time"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/timestamppb"

	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/services/internal/outbox"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/internal/sqldb/sqltest"
	"github.com/otys-online/otys/services/scoring/internal/api/ledger"
	"github.com/otys-online/otys/services/scoring/internal/domain/career"
	"github.com/otys-online/otys/services/scoring/internal/domain/policy"
	"github.com/otys-online/otys/services/scoring/internal/domain/season"
	"github.com/otys-online/otys/services/scoring/internal/store"
)

var firstDay = time.Date(2027, time.March, 1, 0, 0, 0, 0, time.UTC)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func newLedger(t testing.TB) *ledger.Ledger {
	t.Helper()
	return ledgerOn(sqltest.New(t).Open(t, store.Migrations, outbox.Migrations))
}

func ledgerOn(db *sqldb.DB) *ledger.Ledger {
	return &ledger.Ledger{DB: db, Events: outbox.New(db, nil), Now: func() time.Time { return firstDay }, Policy: policy.Policy{
		GuestWeight: 0.1, MinRounds: 5, RepeatGames: 3, RepeatWindow: 7 * 24 * time.Hour, ProvisionalGames: 3,
		Seasons: season.Calendar{Months: 3}, HouseBots: policy.MeasuredHouseBots(),
	}}
}

func everyone() []*rulesv1.Player {
	players := []*rulesv1.Player{
		{AccountId: "guest", Kind: rulesv1.AccountKind_ACCOUNT_KIND_GUEST},
		{AccountId: "bot", Kind: rulesv1.AccountKind_ACCOUNT_KIND_BOT, AuthorId: "member-0"},
		{AccountId: "house-easy", Kind: rulesv1.AccountKind_ACCOUNT_KIND_HOUSE_BOT},
		{AccountId: "house-easy", Kind: rulesv1.AccountKind_ACCOUNT_KIND_HOUSE_BOT},
	}
	for i := range 12 {
		players = append(players, &rulesv1.Player{AccountId: fmt.Sprint("member-", i), Kind: rulesv1.AccountKind_ACCOUNT_KIND_MEMBER})
	}
	return players
}

// randomResults covers two seasons, and more than two batches of a rebuild.
func randomResults() []*rulesv1.MatchResult {
	random, players := rand.New(rand.NewPCG(5, 5)), everyone()
	results := make([]*rulesv1.MatchResult, 2*ledger.RebuildBatch+30)
	for i := range results {
		info := &rulesv1.MatchInfo{MatchId: fmt.Sprint("match-", i+1), Rated: random.IntN(10) > 0}
		outcome := &rulesv1.Result{Ending: rulesv1.Ending_ENDING_PLAYED_OUT, Rounds: 1 + random.Int32N(20)}
		seats := 2 + random.IntN(3)
		for seat, player := range random.Perm(len(players))[:seats] {
			info.Players = append(info.Players, players[player])
			outcome.Places = append(outcome.Places, int32(seat+1))
		}
		if random.IntN(5) == 0 {
			outcome.Ending, outcome.Leavers = rulesv1.Ending_ENDING_ABANDONED, []int32{int32(seats)}
		}
		results[i] = &rulesv1.MatchResult{
			Number: int64(i + 1), Info: info, Result: outcome, EndTime: timestamppb.New(firstDay.Add(time.Duration(i) * 4 * time.Hour)),
		}
	}
	return results
}

// numbers is all that the live generation says. Reading it also checks every rank against a plain count.
func numbers(t *testing.T, l *ledger.Ledger) []string {
	t.Helper()
	var lines []string
	for _, seasonID := range []string{store.AllTime, "2027-01-01", "2027-04-01"} {
		standings, err := store.LiveStandings(t.Context(), l.DB, seasonID, ledger.AccountIDs(everyone()))
		must(t, err)
		for _, s := range standings {
			checkRank(t, l, s, standings)
			lines = append(lines, fmt.Sprint(s.Board, s.AccountID, s.Status, s.Skill, s.Games, s.Wins, s.Weight, s.LastPlayed))
		}
	}
	for _, id := range ledger.AccountIDs(everyone()) {
		games, err := store.GamesOf(t.Context(), l.DB, id, career.Latest, 1000)
		must(t, err)
		lines = append(lines, fmt.Sprint(slices.DeleteFunc(games, func(game career.Game) bool { return !game.Rated() })))
	}
	slices.Sort(lines)
	return lines
}

func checkRank(t *testing.T, l *ledger.Ledger, own store.Standing, all []store.Standing) {
	t.Helper()
	ranked := slices.DeleteFunc(slices.Clone(all), func(s store.Standing) bool { return s.Board != own.Board || s.Status != store.Ranked })
	ranks, err := own.Ranks(t.Context(), l.DB, ranked)
	must(t, err)
	size, err := own.Size(t.Context(), l.DB)
	must(t, err)
	want := 0
	if own.Status == store.Ranked {
		want = 1 + len(slices.DeleteFunc(slices.Clone(ranked), func(s store.Standing) bool { return s.Skill.Points() <= own.Skill.Points() }))
	}
	if ranks[own.AccountID] != want || size != len(ranked) {
		t.Errorf("%s on %+v is %d of %d, want %d of %d", own.AccountID, own.Board, ranks[own.AccountID], size, want, len(ranked))
	}
}

func numbersAfter(t *testing.T, results []*rulesv1.MatchResult) []string {
	t.Helper()
	l := newLedger(t)
	must(t, l.Apply(t.Context(), results))
	return numbers(t, l)
}

func wantSame(t *testing.T, got, want []string) {
	t.Helper()
	if len(got) != len(want) {
		t.Fatalf("got %d lines, want %d", len(got), len(want))
	}
	for i := range got {
		if got[i] != want[i] {
			t.Fatalf("got %.300s\nwant %.300s", got[i], want[i])
		}
	}
}

func TestReplicasAndRebuildsTogetherRateEachResultOnce(t *testing.T) {
	t.Parallel()
	results, l := randomResults(), newLedger(t)
	var replicas sync.WaitGroup
	for _, pageSize := range []int{7, 20, 64} {
		replicas.Go(func() {
			for page := range slices.Chunk(results, pageSize) {
				if err := l.Apply(t.Context(), page); err != nil {
					t.Error(err)
				}
				if pageSize == 64 {
					if _, err := l.Rebuild(t.Context(), false); err != nil {
						t.Error(err)
					}
				}
			}
		})
	}
	replicas.Wait()
	wantSame(t, numbers(t, l), numbersAfter(t, results))
}

func TestAGapInTheResultsStoresNothing(t *testing.T) {
	t.Parallel()
	results, l := randomResults(), newLedger(t)
	if err := l.Apply(t.Context(), []*rulesv1.MatchResult{results[0], results[2]}); err == nil {
		t.Error("result 3 was taken after result 1")
	}
	if cursor, err := l.Cursor(t.Context()); cursor != 0 || err != nil {
		t.Errorf("the cursor is %d: %v", cursor, err)
	}
}

func TestARebuildKeepsEachResultsPolicyUnlessTold(t *testing.T) {
	t.Parallel()
	results, l := randomResults(), newLedger(t)
	usual := l.Policy
	l.Policy.GuestWeight, l.Policy.RepeatGames = 0.5, 1
	must(t, l.Apply(t.Context(), results[:120]))
	l.Policy = usual
	must(t, l.Apply(t.Context(), results[120:]))
	before := numbers(t, l)

	count, err := l.Rebuild(t.Context(), false)
	if count != int64(len(results)) || err != nil {
		t.Fatalf("rebuilt %d results: %v", count, err)
	}
	wantSame(t, numbers(t, l), before)

	_, err = l.Rebuild(t.Context(), true)
	must(t, err)
	after := numbers(t, l)
	wantSame(t, after, numbersAfter(t, results))
	if reflect.DeepEqual(before, after) {
		t.Error("the policies made no difference")
	}
}

func TestAVoidedResultLeavesNoTraceInTheRatings(t *testing.T) {
	t.Parallel()
	results, l := randomResults()[:60], newLedger(t)
	must(t, l.Apply(t.Context(), results))
	before := numbers(t, l)
	must(t, l.Void(t.Context(), "match-3"))
	results[2] = proto.CloneOf(results[2])
	results[2].Info.Rated = false
	after := numbers(t, l)
	wantSame(t, after, numbersAfter(t, results))
	if reflect.DeepEqual(before, after) {
		t.Error("the match made no difference")
	}
}

func TestHousekeepingFinishesAnInterruptedRebuildAndCleansUp(t *testing.T) {
	t.Parallel()
	l := newLedger(t)
	must(t, l.Apply(t.Context(), randomResults()))
	rows := countRows(t, l)
	must(t, store.Write(t.Context(), l.DB, func(tx *sqldb.Tx, progress *store.Progress) error {
		progress.StartRebuild()
		return ledger.RebuildSome(l, t.Context(), tx, progress)
	}))
	// A ban half way must reach the generation that is being filled too.
	must(t, l.UpdateAccounts(t.Context(), []store.Account{{ID: "member-1", Hidden: true}}, 0, 1))
	before := numbers(t, l)

	must(t, l.Housekeeping()(t.Context()))
	if progress, err := store.ReadProgress(t.Context(), l.DB); progress.Live != 2 || err != nil {
		t.Fatalf("progress is %+v: %v", progress, err)
	}
	wantSame(t, numbers(t, l), before)
	if got := countRows(t, l); got != rows {
		t.Errorf("%d rows are left, want %d", got, rows)
	}
}

func countRows(t *testing.T, l *ledger.Ledger) (count int) {
	t.Helper()
	must(t, l.DB.QueryRow(context.Background(), `SELECT (SELECT COUNT(*) FROM standings) + (SELECT COUNT(*) FROM seats) + (SELECT COUNT(*) FROM seasons)
		+ (SELECT COUNT(*) FROM rating_counts WHERE generation < (SELECT live_generation FROM progress))`).Scan(&count))
	return count
}

func TestBeatingTheWeakestHouseBotAgainAndAgainCountsForLittle(t *testing.T) {
	t.Parallel()
	l := newLedger(t)
	info := &rulesv1.MatchInfo{Rated: true, Players: []*rulesv1.Player{
		everyone()[0], {AccountId: "house-random", Kind: rulesv1.AccountKind_ACCOUNT_KIND_HOUSE_BOT},
	}}
	for i, want := range []float64{1, 1, 1, 0.5, 0.25, 0.125, 0.125, 0.125} {
		told, err := l.Assess(t.Context(), info, 2)
		must(t, err)
		info.MatchId = fmt.Sprint("match-", i)
		must(t, l.Apply(t.Context(), []*rulesv1.MatchResult{
			{Number: int64(i + 1), Info: info, Result: &rulesv1.Result{Places: []int32{1, 2}}, EndTime: timestamppb.New(firstDay)},
		}))
		game, _, err := store.FindGame(t.Context(), l.DB, info.GetMatchId())
		must(t, err)
		if told.GetSeats()[0].GetWeight() != want || game.Seats[0].Weight != want {
			t.Errorf("game %d: the table said %v and the result %+v, want %v", i+1, told, game, want)
		}
	}
}

// Within a transaction the ledger counts earlier meetings in memory, and between two it asks the store.
func TestResultsGiveTheSameNumbersOneByOneAsTogether(t *testing.T) {
	t.Parallel()
	results, l := randomResults(), newLedger(t)
	for i := 0; i < len(results); i += 7 {
		results[i].EndTime.Seconds -= 3 * 24 * 60 * 60
	}
	for page := range slices.Chunk(results, 1) {
		must(t, l.Apply(t.Context(), page))
	}
	wantSame(t, numbers(t, l), numbersAfter(t, results))
}

// BenchmarkRebuild rebuilds the results of one player, who meets a new opponent every minute.
func BenchmarkRebuild(b *testing.B) {
	for _, count := range []int{1000, 10_000} {
		b.Run(fmt.Sprint(count, " results"), func(b *testing.B) {
			l, results := newLedger(b), make([]*rulesv1.MatchResult, count)
			for i := range results {
				results[i] = tournamentResult(i+1, "1 busy moved", fmt.Sprint("2 opponent-", i, " moved"))
				results[i].Info.TournamentId, results[i].EndTime = "", timestamppb.New(firstDay.Add(time.Duration(i)*time.Minute))
			}
			must(b, l.Apply(b.Context(), results))
			for b.Loop() {
				_, err := l.Rebuild(b.Context(), false)
				must(b, err)
			}
			b.ReportMetric(b.Elapsed().Seconds()*1000/float64(b.N*count), "ms/result")
		})
	}
}
