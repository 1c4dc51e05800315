package scoring_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	scoringv1 "github.com/otys-online/otys/pkg/api/scoring/v1"
	"github.com/otys-online/otys/services/internal/identity"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/scoring/internal/domain/career"
	"github.com/otys-online/otys/services/scoring/internal/domain/rating"
	"github.com/otys-online/otys/services/scoring/internal/store"
)

const (
	crowd      = 1_000_000
	crowdBatch = 2000
)

// BenchmarkMillionAccounts times whole calls through the public port, the lobby's names included.
func BenchmarkMillionAccounts(b *testing.B) {
	l := start(b, club)
	winner, loser := l.Guest(""), l.Guest("")
	l.game(winner, loser)
	l.Stop()
	l.addCrowdToLobby(loser)
	l.addCrowdToBoard()
	l.Resume()
	if page := l.board(loser.Ctx, &query{}); page.GetRankedPlayers() != crowd+2 || len(withoutHouseBots(page)) != 50 || page.GetOwnEntry().GetRank() < crowd/2 {
		b.Fatalf("the board is %v", page)
	}
	someone := func() string { return fmt.Sprint("crowd-", rand.IntN(crowd)) }
	for _, call := range []struct {
		name string
		make func()
	}{
		{"top page", func() { l.board(b.Context(), &query{}) }},
		{"top page and own rank", func() { l.board(loser.Ctx, &query{}) }},
		{"own rank", func() { l.must(l.Scoring.GetProfile(b.Context(), &scoringv1.GetProfileRequest{AccountId: someone()})) }},
		{"around a player", func() { l.board(b.Context(), &query{AroundAccountId: someone()}) }},
		{"top page with form", func() { l.board(b.Context(), &query{IncludeForm: true}) }},
		{"top of 200 friends", func() { l.board(loser.Ctx, &query{FriendsOnly: true, IncludeForm: true}) }},
	} {
		b.Run(call.name, func(b *testing.B) {
			var times []time.Duration
			for b.Loop() {
				began := time.Now()
				call.make()
				times = append(times, time.Since(began))
			}
			slices.Sort(times)
			b.ReportMetric(times[len(times)/2].Seconds()*1000, "median-ms")
			b.ReportMetric(times[len(times)*99/100].Seconds()*1000, "p99-ms")
		})
	}
}

// addCrowdToLobby writes the lobby's table itself, because a million sign-ups would take most of an hour.
func (l ladder) addCrowdToLobby(befriended player) {
	l.withStore(identity.Lobby, func(db *sqldb.DB) {
		l.must(db.Exec(l.t.Context(), `
			WITH RECURSIVE numbers (n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM numbers WHERE n + 1 < $1)
			INSERT INTO accounts (id, name, name_key, kind, author_id, created_at, used_at)
			SELECT 'crowd-' || n, 'diver ' || n, 'diver ' || n, 2, '', 0, 0 FROM numbers`, crowd))
		for n := 0; n < crowd; n += crowd / 200 {
			l.must(db.Exec(l.t.Context(), "INSERT INTO friendships VALUES ($1, $2, 0)", befriended.ID, fmt.Sprint("crowd-", n)))
		}
	})
}

func (l ladder) addCrowdToBoard() {
	form := slices.Repeat(career.Form{{Place: 1, RatingChange: 12}}, 5)
	random, prior := rand.New(rand.NewPCG(1, 1)), rating.Newcomer()
	l.withStore(identity.Scoring, func(db *sqldb.DB) {
		for first := 0; first < crowd; first += crowdBatch {
			l.must(nil, store.Write(l.t.Context(), db, func(tx *sqldb.Tx, progress *store.Progress) error {
				standings := make([]store.Standing, crowdBatch)
				for i := range standings {
					standings[i] = store.Standing{
						Generation: progress.Live, Board: store.Board{Players: 2}, AccountID: fmt.Sprint("crowd-", first+i), Games: 30, Form: form, LastPlayed: l.Clock.Now(),
						Skill: rating.Skill{Mu: prior.Mu + prior.Sigma*random.NormFloat64(), Sigma: 2 + 4*random.Float64()},
					}
				}
				return store.SaveStandings(l.t.Context(), tx, standings)
			}))
		}
	})
}
