//go:build cluster

package cluster

import (
	"context"
	"net/http"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"github.com/otys-online/otys/internal/testkit/freeport"
	"github.com/otys-online/otys/internal/testkit/localcluster"
	"github.com/otys-online/otys/internal/testkit/servertest"
	"github.com/otys-online/otys/internal/testkit/testcerts"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/services/server"
	"github.com/otys-online/otys/services/server/backup"
)

func startPostgres(t *testing.T) *localcluster.Postgres {
	postgres, err := localcluster.StartPostgres(t.Context(), "fsync=off")
	check(t, err)
	t.Cleanup(postgres.Close)
	return postgres
}

func startPair(t *testing.T) (primary, standby *localcluster.Postgres) {
	primary = startPostgres(t)
	standby = primary.NewStandby()
	t.Cleanup(standby.Crash)
	check(t, standby.Follow(t.Context(), primary))
	return primary, standby
}

func run(t *testing.T, process *localcluster.Process) {
	check(t, process.Start())
	check(t, process.AwaitReady(t.Context()))
}

func startPooler(t *testing.T, postgres *localcluster.Postgres, mode string) string {
	pooler, err := postgres.NewPooler(mode)
	check(t, err)
	t.Cleanup(func() { pooler.Stop(syscall.SIGKILL) })
	run(t, pooler)
	return pooler.Address
}

func serveOn(t *testing.T, url string) *servertest.Server {
	return servertest.Start(t, func(config *server.Config) { config.DatabaseURL = url })
}

func awaitReadiness(t *testing.T, s *servertest.Server, want int) {
	t.Helper()
	servertest.Eventually(t, "/readyz says "+http.StatusText(want), func() bool {
		response, err := http.Get(s.URL + "/readyz")
		check(t, err)
		response.Body.Close()
		return response.StatusCode == want
	})
}

// nextPlay starts a match, and returns its second move with the player who may make it.
func nextPlay(t *testing.T, s *servertest.Server) (servertest.Player, *rulesv1.PlayRequest) {
	t.Helper()
	players := []servertest.Player{s.Guest(""), s.Guest("")}
	match := s.StartMatch(players...)
	match.Move()
	for _, player := range players {
		reply, err := s.Matches.GetMatch(player.Ctx, &rulesv1.GetMatchRequest{MatchId: match.ID})
		check(t, err)
		if view := reply.GetView(); len(view.GetLegalMoves()) > 0 {
			return player, &rulesv1.PlayRequest{MatchId: match.ID, Seq: view.GetSeq(), Moves: view.GetLegalMoves()[:1]}
		}
	}
	t.Fatal("nobody can move")
	return servertest.Player{}, nil
}

func awaitPlay(t *testing.T, s *servertest.Server, player servertest.Player, play *rulesv1.PlayRequest) {
	t.Helper()
	began := time.Now()
	servertest.Eventually(t, "play resumes", func() bool {
		_, err := s.Matches.Play(player.Ctx, play)
		if status.Code(err) != codes.Unavailable {
			check(t, err)
		}
		return err == nil
	})
	t.Logf("play resumed after %v", time.Since(began).Round(time.Millisecond))
	awaitReadiness(t, s, http.StatusOK)
}

// The tests of sqldb have the ways in which PostgreSQL comes to show such a commit.
func TestNoMoveIsAnsweredWhileTheStandbyIsAway(t *testing.T) {
	t.Parallel()
	primary, standby := startPair(t)
	s := serveOn(t, primary.URLAt(primary.Address, standby.Address))
	player, play := nextPlay(t, s)
	standby.Crash()
	for range 2 {
		if _, err := s.Matches.Play(player.Ctx, play); status.Code(err) != codes.Unavailable {
			t.Errorf("the move got %v", err)
		}
	}
	if reply, _ := s.Matches.GetMatch(t.Context(), &rulesv1.GetMatchRequest{MatchId: play.GetMatchId()}); reply.GetView().GetSeq() > play.GetSeq() {
		t.Error("the move is shown")
	}
	awaitReadiness(t, s, http.StatusServiceUnavailable)

	run(t, &standby.Process)
	awaitPlay(t, s, player, play)

	// The old primary stays up and writable, and is first in the URL.
	player, play = nextPlay(t, s)
	check(t, standby.Promote(t.Context()))
	awaitPlay(t, s, player, play)
}

func TestPlayFollowsThePrimary(t *testing.T) {
	t.Parallel()
	primary, standby := startPair(t)
	first := newLink(t, "otys", primary.Name, primary.Address)
	url := primary.URLAt(first.listener.Addr().String(), standby.Address)
	s := serveOn(t, url)

	player, play := nextPlay(t, s)
	primary.Crash()
	awaitReadiness(t, s, http.StatusServiceUnavailable) // The standby answers, but cannot store a move.
	run(t, &primary.Process)
	awaitPlay(t, s, player, play)

	player, play = nextPlay(t, s)
	first.cut()
	defer first.mend()
	check(t, standby.Promote(t.Context()))
	awaitPlay(t, s, player, play)
	s.Restart()
	nextPlay(t, s)
}

func TestEverythingWorksThroughPgBouncer(t *testing.T) {
	t.Parallel()
	postgres := startPostgres(t)
	for _, mode := range []string{"session", "transaction"} {
		t.Run(mode, func(t *testing.T) {
			t.Parallel()
			pooled := postgres.URLAt(startPooler(t, postgres, mode))
			newPlace := func(name string) backup.Place {
				check(t, postgres.Exec(t.Context(), "CREATE DATABASE "+mode+name))
				return backup.Place{DataDir: t.TempDir(), DatabaseURL: strings.Replace(pooled, "/postgres?", "/"+mode+name+"?", 1)}
			}
			served, restored, migrated := newPlace("_served"), newPlace("_restored"), newPlace("_migrated")
			s := serveOn(t, served.DatabaseURL)
			player, play := nextPlay(t, s)
			s.FinishRatedGame()
			file, folder := filepath.Join(t.TempDir(), "backup.zip"), t.TempDir()
			check(t, backup.Write(t.Context(), served, file))
			s.Stop()

			check(t, backup.Restore(t.Context(), file, restored))
			check(t, backup.Restore(t.Context(), file, backup.Place{DataDir: folder}))
			check(t, backup.Migrate(t.Context(), folder, migrated.DatabaseURL))
			for _, place := range []backup.Place{restored, migrated} {
				_, err := serveOn(t, place.DatabaseURL).Matches.Play(player.Ctx, play)
				check(t, err)
			}
		})
	}
}

func TestAnErrorThatWaitingCannotCureStopsTheStart(t *testing.T) {
	t.Parallel()
	postgres := startPostgres(t)
	check(t, postgres.Exec(t.Context(), "CREATE ROLE plain"))
	direct, pooled := postgres.URL(), postgres.URLAt(startPooler(t, postgres, "transaction"))
	stranger, err := testcerts.Write(t.TempDir())
	check(t, err)
	for _, c := range []struct{ url, says string }{
		{direct + "&password=wrong", "password authentication failed"},
		{postgres.URLAt(freeport.Address(), postgres.Address) + "&password=wrong", "password authentication failed"},
		{direct + "&dbname=missing", `"missing" does not exist`},
		{direct + "&role=plain", "permission denied"},
		{direct + "&no_such_setting=1", "no_such_setting"},
		{direct + "&work_mem=plenty", "work_mem"},
		{strings.Replace(direct, "verify-full", "disable", 1), "pg_hba.conf"},
		{direct[:strings.Index(direct, "sslrootcert=")] + "sslrootcert=" + stranger.Cert, "certificate"},
		{direct + "missing", "CA file"},
		{pooled + "&password=wrong", "authentication failed"},
		{pooled + "&dbname=missing", `"missing" does not exist`},
		{pooled + "&work_mem=1MB", "unsupported startup parameter"},
		{strings.Replace(pooled, "verify-full", "disable", 1), "SSL required"},
		{postgres.URLAt(startPooler(t, postgres, "statement")), "statement pooling"},
	} {
		ctx, cancel := context.WithTimeout(t.Context(), 30*time.Second)
		running, err := server.Start(ctx, server.Config{Listen: "127.0.0.1:0", DataDir: t.TempDir(), DatabaseURL: c.url})
		if cancel(); err == nil {
			check(t, running.Stop())
		}
		if err == nil || !strings.Contains(err.Error(), c.says) {
			t.Errorf("got %v, want a word of %s", err, c.says)
		}
	}
}
