package main

import (
	"context"
	"database/sql"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"golang.org/x/sync/errgroup"
	_ "modernc.org/sqlite" // The copies go straight into the rules service's file.

	"github.com/otys-online/otys/internal/load"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/pkg/client"
)

const (
	// copyID makes an id as long as a real one, so that it can replace that inside a stored message.
	copyID = "copy%012d"
	// openedShare says how many of the matches are opened once: with the default, 10,000 and then 100,000.
	openedShare = 10
	openers     = 32
	listings    = 201
)

// starts is how often the server is started on each store.
const starts = 9

// stored is how the server does with some unfinished matches in its store.
type stored struct {
	matches          int
	startUp, listing time.Duration
	// idle is the memory just after the start, and opened after a tenth of the matches were each opened once.
	idleMegabytes, openedMegabytes float64
	play                           *series
}

// measureStored compares a store with a tenth of the matches and one with all of them. Making a million matches
// through the API would take too long, so one is made so, and its rows are copied.
func (b *bench) measureStored(ctx context.Context) error {
	var contenders []*contender
	defer func() { stopAll(contenders) }()
	var measured []stored
	var dataDirs []string
	for _, matches := range []int{b.matches / 10, b.matches} {
		fmt.Fprintf(os.Stderr, "measuring: %d stored matches\n", matches)
		dataDir := filepath.Join(b.scratch, fmt.Sprint("stored-", matches))
		original, accountID, err := b.storeOneMatch(ctx, dataDir)
		if err != nil {
			return err
		}
		if err := copyMatch(ctx, dataDir, original, matches); err != nil {
			return fmt.Errorf("copy a match's rows: %w", err)
		}
		s, err := b.measureStore(ctx, dataDir, accountID, matches)
		if err != nil {
			return err
		}
		measured, dataDirs = append(measured, s), append(dataDirs, dataDir)
	}
	var turns []*series
	for i, dataDir := range dataDirs {
		c, err := b.enter(ctx, b.startOtys(b.binary, dataDir, b.nativeSize()))
		if err != nil {
			return err
		}
		measured[i].play = &series{contender: c}
		contenders, turns = append(contenders, c), append(turns, measured[i].play)
	}
	if err := b.takeTurns(ctx, turns); err != nil {
		return err
	}
	b.results.stored = measured
	return nil
}

func (b *bench) storeOneMatch(ctx context.Context, dataDir string) (matchID, accountID string, _ error) {
	server, err := b.serve(ctx, b.binary, dataDir)
	if err != nil {
		return "", "", err
	}
	defer server.stop()
	connection, err := client.New(server.url, client.Config{})
	if err != nil {
		return "", "", err
	}
	defer connection.Close()
	player, err := load.SignUp(ctx, connection)
	if err != nil {
		return "", "", err
	}
	if matchID, err = load.StartIdleMatch(ctx, player); err != nil {
		return "", "", err
	}
	played, err := player.Matches.Play(ctx, &rulesv1.PlayRequest{MatchId: matchID, Moves: []string{"key 1"}})
	if err != nil {
		return "", "", err
	}
	return matchID, played.GetView().GetInfo().GetPlayers()[0].GetAccountId(), nil
}

// copyMatch copies a match's rows under the ids from 1 to last.
func copyMatch(ctx context.Context, dataDir, matchID string, last int) error {
	db, err := sql.Open("sqlite", filepath.Join(dataDir, "rules.db"))
	if err != nil {
		return err
	}
	defer db.Close()
	for _, table := range []string{"matches", "entries", "waits", "listings"} {
		var key, values string
		err := db.QueryRowContext(ctx, `
			SELECT max(iif(pk = 1, name, '')), group_concat(CASE
				WHEN pk = 1 THEN 'copy_id'
				WHEN name = 'info' THEN 'CAST(replace(info, ?1, copy_id) AS BLOB)'
				ELSE name END)
			FROM pragma_table_info(?)`, table).Scan(&key, &values)
		if err != nil {
			return err
		}
		_, err = db.ExecContext(ctx, `
			WITH RECURSIVE numbers(n) AS (SELECT ?2 UNION ALL SELECT n + 1 FROM numbers WHERE n < ?3),
				original AS MATERIALIZED (SELECT * FROM `+table+` WHERE `+key+` = ?1)
			INSERT INTO `+table+` SELECT `+values+` FROM (SELECT printf(?4, n) AS copy_id FROM numbers) CROSS JOIN original`,
			matchID, 1, last, copyID)
		if err != nil {
			return err
		}
	}
	return nil
}

func (b *bench) measureStore(ctx context.Context, dataDir, accountID string, matches int) (stored, error) {
	measured := stored{matches: matches}
	var err error
	if measured.startUp, err = b.timeStartUp(ctx, dataDir); err != nil {
		return measured, err
	}
	server, err := b.serve(ctx, b.binary, dataDir)
	if err != nil {
		return measured, err
	}
	defer server.stop()
	reader, err := client.New(server.url, client.Config{})
	if err != nil {
		return measured, err
	}
	defer reader.Close()
	if measured.listing, err = timeListing(ctx, reader, accountID); err != nil {
		return measured, err
	}
	if measured.idleMegabytes, err = server.megabytes(); err != nil {
		return measured, err
	}
	if err := openCopies(ctx, reader, matches); err != nil {
		return measured, err
	}
	measured.openedMegabytes, err = server.megabytes()
	return measured, err
}

func (b *bench) timeStartUp(ctx context.Context, dataDir string) (time.Duration, error) {
	times := make([]time.Duration, starts)
	for i := range times {
		began := time.Now()
		server, err := b.serve(ctx, b.binary, dataDir)
		if err != nil {
			return 0, err
		}
		times[i] = time.Since(began)
		server.stop()
	}
	return median(times), nil
}

// timeListing is the median time to list everybody's matches and then those of the account that has them all.
func timeListing(ctx context.Context, reader *client.Client, accountID string) (time.Duration, error) {
	times := make([]time.Duration, listings)
	for i := range times {
		began := time.Now()
		for _, whose := range []string{"", accountID} {
			if _, err := reader.Matches.ListMatches(ctx, &rulesv1.ListMatchesRequest{AccountId: whose}); err != nil {
				return 0, err
			}
		}
		times[i] = time.Since(began) / 2
	}
	return median(times), nil
}

func openCopies(ctx context.Context, reader *client.Client, matches int) error {
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(openers)
	for n := 1; n <= matches && ctx.Err() == nil; n += openedShare {
		group.Go(func() error {
			_, err := reader.Matches.GetMatch(ctx, &rulesv1.GetMatchRequest{MatchId: fmt.Sprintf(copyID, n)})
			return err
		})
	}
	return group.Wait()
}
