package main

import (
	"context"
	"database/sql"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"golang.org/x/sync/errgroup"
	_ "modernc.org/sqlite" // The copies go straight into the services' files.

	"github.com/otys-online/otys/internal/load"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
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

// What notify knows of the stored matches: their turns were told before the server starts, or none was, or it does not run.
const (
	noticesTold   = "told"
	noticesUntold = "untold"
	noticesOff    = "off"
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
		err = copyMatch(ctx, filepath.Join(dataDir, "rules.db"), original, matches, "matches", "entries", "waits", "listings")
		if err == nil && b.notices == noticesTold {
			err = copyMatch(ctx, filepath.Join(dataDir, "notify.db"), original, matches, "turns")
		}
		if err != nil {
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

// storeOneMatch starts a slow game between two guests, whose turn is told at once if the server has notify.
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
	var players [2]*client.Client
	for i := range players {
		if players[i], err = load.SignUp(ctx, connection); err != nil {
			return "", "", err
		}
	}
	slow := &rulesv1.MatchOptions{TimeControl: &rulesv1.TimeControl{TurnSeconds: 48 * 3600}}
	created, err := players[0].Tables.CreateTable(ctx, &lobbyv1.CreateTableRequest{Players: 2, Options: slow})
	if err != nil {
		return "", "", err
	}
	joined, err := players[1].Tables.JoinTable(ctx, &lobbyv1.JoinTableRequest{TableId: created.GetTable().GetId()})
	if err != nil {
		return "", "", err
	}
	if matchID, err = load.AwaitMatch(ctx, players[1], joined.GetTable()); err != nil {
		return "", "", err
	}
	var played *rulesv1.PlayResponse
	for _, player := range players { // Either may be the first to move.
		if played, err = player.Matches.Play(ctx, &rulesv1.PlayRequest{MatchId: matchID, Moves: []string{"key 1"}}); err == nil {
			break
		}
	}
	if err == nil && b.notices == noticesTold {
		err = awaitTold(ctx, dataDir, matchID)
	}
	if err != nil {
		return "", "", err
	}
	return matchID, played.GetView().GetInfo().GetPlayers()[0].GetAccountId(), nil
}

// awaitTold returns once notify has stored that it has seen a match's first move.
func awaitTold(ctx context.Context, dataDir, matchID string) error {
	db, err := sql.Open("sqlite", filepath.Join(dataDir, "notify.db"))
	if err != nil {
		return err
	}
	defer db.Close()
	for told := false; !told && err == nil; time.Sleep(settleTime) {
		err = db.QueryRowContext(ctx, "SELECT EXISTS (SELECT 1 FROM turns WHERE match_id = ? AND version > 0)", matchID).Scan(&told)
	}
	return err
}

// copyMatch copies a match's rows in some tables of a store, under the ids from 1 to last.
func copyMatch(ctx context.Context, file, matchID string, last int, tables ...string) error {
	db, err := sql.Open("sqlite", file)
	if err != nil {
		return err
	}
	defer db.Close()
	for _, table := range tables {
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
