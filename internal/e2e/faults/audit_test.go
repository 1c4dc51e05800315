package faults

import (
	"database/sql"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/nats-io/nats.go"

	"github.com/otys-online/otys/internal/testkit/servertest"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/services/scoring"
)

// These tests break one guarantee each on purpose, to show that the audit notices.

func startServer(t *testing.T) (*servertest.Server, *Game) {
	s := servertest.Start(t, func(c *servertest.Config) {
		c.DatabaseURL, c.NATS.Listen, c.NATS.Password = "", "127.0.0.1:0", "password"
		c.Scoring = scoring.DefaultConfig()
		c.Scoring.GuestWeight = 1
	})
	game, err := NewGame(t.Context(), Connect(t, s.Addresses.Public), 2, 1)
	check(t, err)
	return s, game
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantBroken(t *testing.T, err error, guarantees ...error) {
	t.Helper()
	for _, guarantee := range guarantees {
		if !errors.Is(err, guarantee) {
			t.Errorf("the audit did not find that %v; it found: %v", guarantee, err)
		}
	}
}

func TestTheAuditFindsAStoreThatLostWhatItAnswered(t *testing.T) {
	t.Parallel()
	s, game := startServer(t)
	s.Stop()
	before := t.TempDir()
	check(t, os.CopyFS(before, os.DirFS(s.Config.DataDir)))
	s.Resume()
	check(t, game.Play(t.Context(), 1))
	Audit(t, []*Game{game}, nil)

	s.Config.DataDir = before
	s.Restart()
	wantBroken(t, game.Audit(t.Context()), ErrUnfinished, ErrNotRatedOnce)

	again := &Game{MatchID: game.MatchID, guests: game.guests, think: game.think, seen: map[string][]*rulesv1.Entry{}}
	check(t, again.Play(t.Context(), 2))
	Audit(t, []*Game{again}, nil)
	wantBroken(t, game.Audit(t.Context()), ErrMoveLost, ErrPhantomMove)
}

func TestTheAuditFindsAGameRatedTwice(t *testing.T) {
	t.Parallel()
	s, game := startServer(t)
	check(t, game.Play(t.Context(), 1))
	Audit(t, []*Game{game}, nil)
	s.Stop()
	db, err := sql.Open("sqlite", filepath.Join(s.Config.DataDir, "scoring.db"))
	check(t, err)
	_, err = db.Exec("UPDATE standings SET games = games + 1")
	check(t, errors.Join(err, db.Close()))
	s.Resume()
	wantBroken(t, game.Audit(t.Context()), ErrNotRatedOnce)
}

func TestTheAuditFindsMissingEventsAndFaultyStreams(t *testing.T) {
	t.Parallel()
	s, game := startServer(t)
	conn, err := nats.Connect(s.Addresses.NATS, nats.UserInfo("subscriber", "password"))
	check(t, err)
	t.Cleanup(conn.Close)
	stayed, left := Subscribe(t, conn), Subscribe(t, conn)
	left.Stop()
	check(t, game.Play(t.Context(), 1))
	Audit(t, []*Game{game}, stayed)
	wantBroken(t, left.Audit(game), ErrEventMissing)

	game.answered = game.answered[1:]
	wantBroken(t, game.Audit(t.Context()), ErrMoveRepeated)
	game.seen[game.guests[0].id] = slices.Delete(game.entries(), 3, 4)
	wantBroken(t, game.Audit(t.Context()), ErrStreamGap)
}
