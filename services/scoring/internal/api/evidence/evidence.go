// Package evidence gathers what moderators are shown about fair play, and has the bots judge the games that it needs.
package evidence

import (
	"context"
	"time"

	botsv1 "github.com/otys-online/otys/pkg/api/bots/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	scoringv1 "github.com/otys-online/otys/pkg/api/scoring/v1"
	"github.com/otys-online/otys/services/internal/identity"
	"github.com/otys-online/otys/services/internal/platform"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/scoring/internal/api/directory"
	"github.com/otys-online/otys/services/scoring/internal/domain/fairplay"
	"github.com/otys-online/otys/services/scoring/internal/store"
)

const (
	// Pairs are looked for in the games of feedingPeriod, among the latest feedingResults.
	feedingPeriod  = 180 * 24 * time.Hour
	feedingResults = 20_000
	mostPairs      = 100

	mostExported = 1000
)

// Evidence answers questions about fair play.
type Evidence struct {
	env       *platform.Env
	db        *sqldb.DB
	directory directory.Directory
	matches   rulesv1.MatchServiceClient
	bots      botsv1.InternalReviewServiceClient
	judging   *platform.Loop
}

// Start starts the loop that works through the queue of games.
func Start(env *platform.Env, db *sqldb.DB, accounts directory.Directory) *Evidence {
	e := &Evidence{
		env: env, db: db, directory: accounts,
		matches: rulesv1.NewMatchServiceClient(env.Dial(identity.Rules)),
		bots:    botsv1.NewInternalReviewServiceClient(env.Dial(identity.Bots)),
	}
	e.judging = env.Every("judge turns for fair play", lease, e.judgeQueued)
	return e
}

// FeedingPairs returns the pairs that show a sign, of one account or of all, and how many were examined.
func (e *Evidence) FeedingPairs(ctx context.Context, accountID string) ([]*scoringv1.FeedingPair, int, error) {
	games, err := store.RatedGamesSince(ctx, e.db, e.env.Now().Add(-feedingPeriod), feedingResults)
	if err != nil {
		return nil, 0, err
	}
	pairs, examined := fairplay.FindFeeding(games, accountID)
	return pairs[:min(len(pairs), mostPairs)], examined, nil
}

// Export returns what has been measured of an account.
func (e *Evidence) Export(ctx context.Context, accountID string) ([]*scoringv1.JudgedGame, error) {
	results, err := store.TalliedResultsOf(ctx, e.db, accountID, mostExported)
	if err != nil {
		return nil, err
	}
	d, err := e.open(ctx, accountID, results)
	return d.games(), err
}

// dossier is some of a person's games, the latest first, with the tallies of those that have been judged.
type dossier struct {
	accountID string
	results   []*rulesv1.MatchResult
	tallies   map[int64]fairplay.Tally
}

func (e *Evidence) open(ctx context.Context, accountID string, results []*rulesv1.MatchResult) (d dossier, err error) {
	d = dossier{accountID: accountID, results: results}
	if len(results) > 0 {
		d.tallies, err = store.Tallies(ctx, e.db, accountID, results[len(results)-1].GetNumber())
	}
	return d, err
}

func (d dossier) total() (total fairplay.Tally) {
	for _, result := range d.results {
		total = total.Plus(d.tallies[result.GetNumber()])
	}
	return total
}

// games leaves out the id of an unlisted match, which is a secret of its players.
func (d dossier) games() (games []*scoringv1.JudgedGame) {
	for _, result := range d.results {
		tally := d.tallies[result.GetNumber()]
		if tally.Turns == 0 {
			continue
		}
		place := result.GetResult().GetPlaces()[fairplay.SeatToJudge(result, d.accountID)-1]
		game := &scoringv1.JudgedGame{FinishTime: result.GetEndTime(), Place: place, Tally: tally.Proto()}
		if !result.GetInfo().GetUnlisted() {
			game.MatchId = result.GetInfo().GetMatchId()
		}
		games = append(games, game)
	}
	return games
}
