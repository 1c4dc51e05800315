package backup_test

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"google.golang.org/protobuf/proto"

	"github.com/otys-online/otys/internal/testkit/servertest"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/server"
	"github.com/otys-online/otys/services/server/backup"
)

func placeOf(s *servertest.Server) backup.Place {
	return backup.Place{DataDir: s.Config.DataDir, DatabaseURL: s.Config.DatabaseURL}
}

func at(place backup.Place) servertest.Option {
	return func(config *server.Config) { config.DataDir, config.DatabaseURL = place.DataDir, place.DatabaseURL }
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// crowd is guests who keep arriving, each for one rated game.
type crowd struct {
	mu      sync.Mutex
	players map[string]servertest.Player
	// seen has the newest seq that a player was shown of each match.
	seen map[string]int32
}

func (c *crowd) arrive(ctx context.Context, s *servertest.Server) error {
	guest, err := s.Accounts.CreateGuest(context.WithoutCancel(ctx), &lobbyv1.CreateGuestRequest{})
	if err != nil {
		return err
	}
	c.note(func() { c.players[guest.Account.Id] = servertest.Player{ID: guest.Account.Id, Token: guest.Token} })
	ctx = servertest.WithToken(ctx, guest.Token)
	created, err := s.Tables.CreateTable(ctx, &lobbyv1.CreateTableRequest{Players: 2, Bots: []string{"medium"}, Rated: true})
	if err != nil {
		return err
	}
	_, err = s.PlayUntil(ctx, created.Table.MatchId, func(view *rulesv1.View) bool {
		c.note(func() { c.seen[view.MatchId] = view.Seq })
		return false
	})
	return err
}

func (c *crowd) note(change func()) {
	c.mu.Lock()
	defer c.mu.Unlock()
	change()
}

func TestABackupUnderLoadRestoresToServicesThatAgree(t *testing.T) {
	t.Parallel()
	original := servertest.Start(t)
	check(t, os.WriteFile(filepath.Join(original.Config.DataDir, server.EditionsDir, "notes.txt"), []byte("mine"), 0o600))
	people := &crowd{players: map[string]servertest.Player{}, seen: map[string]int32{}}
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	var playing sync.WaitGroup
	ended := make(chan struct{}, 8)
	for range 6 {
		playing.Go(func() {
			for ctx.Err() == nil {
				if err := people.arrive(ctx, original); err != nil && ctx.Err() == nil {
					t.Error(err)
					stop()
				}
				select {
				case ended <- struct{}{}:
				default:
				}
			}
		})
	}
	for range cap(ended) {
		select {
		case <-ended:
		case <-ctx.Done():
		}
	}
	var seenBefore map[string]int32
	people.note(func() { seenBefore = maps.Clone(people.seen) })
	file := filepath.Join(t.TempDir(), "backup.zip")
	check(t, backup.Write(t.Context(), placeOf(original), file))
	stop()
	playing.Wait()

	places := []backup.Place{{DataDir: t.TempDir()}}
	if url := servertest.Database(t); url != "" {
		places = append(places, backup.Place{DataDir: t.TempDir(), DatabaseURL: url})
	}
	for _, place := range places {
		check(t, backup.Restore(t.Context(), file, place))
		restored := servertest.Start(t, at(place))
		for id, seq := range seenBefore {
			if reply, err := restored.Matches.GetMatch(t.Context(), &rulesv1.GetMatchRequest{MatchId: id}); err != nil || reply.View.Seq < seq {
				t.Errorf("match %s was at %d before the backup, and is at %d: %v", id, seq, reply.GetView().GetSeq(), err)
			}
		}
		finishEveryMatch(t, restored, people.players)
		if notes, _ := os.ReadFile(filepath.Join(place.DataDir, server.EditionsDir, "notes.txt")); string(notes) != "mine" || restored.OperatorToken() != original.OperatorToken() {
			t.Error("the operator's files did not come along")
		}
	}
}

// finishEveryMatch checks that the lobby knows each match's table and player, and that scoring rates it once.
func finishEveryMatch(t *testing.T, s *servertest.Server, players map[string]servertest.Player) {
	for _, player := range players {
		listed, err := s.Matches.ListMatches(t.Context(), &rulesv1.ListMatchesRequest{AccountId: player.ID})
		check(t, err)
		for _, match := range listed.Matches {
			player.Ctx = servertest.WithToken(t.Context(), player.Token)
			_, err := s.Tables.GetTable(player.Ctx, &lobbyv1.GetTableRequest{TableId: match.Info.TableId})
			check(t, err)
			s.PlayOut(player, match.Info.MatchId)
			s.AwaitRatedGames(player, 1)
		}
	}
	s.FinishRatedGame()
}

func TestMigrateMovesAGameInProgressIntoPostgreSQL(t *testing.T) {
	t.Parallel()
	place := backup.Place{DataDir: t.TempDir(), DatabaseURL: servertest.Database(t)}
	if place.DatabaseURL == "" {
		t.Skip("needs PostgreSQL: make test-cluster runs it")
	}
	single := servertest.Start(t, at(backup.Place{DataDir: place.DataDir}))
	player := single.Guest("")
	single.PlayOut(player, single.StartBotMatch(player))
	before, err := single.PlayUntil(player.Ctx, single.StartBotMatch(player), func(v *rulesv1.View) bool { return v.Seq > 30 && len(v.LegalMoves) > 0 })
	check(t, err)
	wantError(t, backup.Migrate(t.Context(), place.DataDir, place.DatabaseURL), "another otys server is using")
	single.Stop()

	check(t, backup.Migrate(t.Context(), place.DataDir, place.DatabaseURL))
	wantError(t, backup.Migrate(t.Context(), place.DataDir, place.DatabaseURL), "has the schemas lobby, notify, practice, rules, scoring already")
	moved := servertest.Start(t, at(backup.Place{DataDir: t.TempDir(), DatabaseURL: place.DatabaseURL}))
	after, err := moved.Matches.GetMatch(player.Ctx, &rulesv1.GetMatchRequest{MatchId: before.MatchId})
	if err != nil || !proto.Equal(after.View, before) {
		t.Fatalf("the view was %v, and is %v: %v", before, after, err)
	}
	moved.PlayOut(player, before.MatchId)
	moved.AwaitRatedGames(player, 2)
}

func wantError(t *testing.T, err error, says string) {
	t.Helper()
	if !strings.Contains(fmt.Sprint(err), says) {
		t.Errorf("got %v, want an error with %q", err, says)
	}
}

func TestNothingIsOverwrittenAndBadFilesAreNamed(t *testing.T) {
	t.Parallel()
	used, folder := backup.Place{DataDir: t.TempDir()}, t.TempDir()
	running := servertest.Start(t, at(used))
	file := filepath.Join(folder, "backup.zip")
	check(t, backup.Write(t.Context(), used, file))
	wantError(t, backup.Write(t.Context(), used, file), "exists already")
	wantError(t, backup.Write(t.Context(), backup.Place{DataDir: folder}, file+"2"), "is not a server's data folder")
	wantError(t, backup.Restore(t.Context(), file, used), "another otys server is using")
	running.Stop()
	wantError(t, backup.Restore(t.Context(), file, used), "has a server's data already")
	if left, _ := os.ReadDir(folder); len(left) != 1 {
		t.Errorf("beside the backup lie %v", left)
	}

	crashed := backup.Place{DataDir: t.TempDir()}
	check(t, os.WriteFile(server.StorePath(crashed.DataDir, "rules")+"-wal", nil, 0o600))
	wantError(t, backup.Restore(t.Context(), file, crashed), "has a server's data already")

	whole, err := os.ReadFile(file)
	check(t, err)
	flipped := append([]byte{}, whole...)
	flipped[200] ^= 1
	for says, content := range map[string][]byte{"cut short": whole[:len(whole)/2], "cannot unpack": flipped} {
		fresh := backup.Place{DataDir: t.TempDir()}
		check(t, os.WriteFile(file, content, 0o600))
		wantError(t, backup.Restore(t.Context(), file, fresh), says)
		if stores, _ := filepath.Glob(filepath.Join(fresh.DataDir, "*.db")); len(stores) > 0 {
			t.Errorf("a failed restore left %v", stores)
		}
	}

	db, err := sqldb.OpenSQLite(t.Context(), server.StorePath(used.DataDir, "lobby"))
	check(t, err)
	_, err = db.Exec(t.Context(), "INSERT INTO lobby_migrations (version_id, is_applied) VALUES (999, TRUE)")
	check(t, errors.Join(err, db.Close()))
	wantError(t, backup.Write(t.Context(), used, file+"3"), "newer release")
}
