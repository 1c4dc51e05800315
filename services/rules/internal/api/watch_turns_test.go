package api

import (
	"context"
	"fmt"
	"log/slog"
	"strings"
	"testing"
	"time"

	"google.golang.org/grpc"

	"github.com/otys-online/otys/internal/testkit/testclock"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/pkg/otys"
	"github.com/otys-online/otys/services/internal/outbox"
	"github.com/otys-online/otys/services/internal/platform"
	"github.com/otys-online/otys/services/internal/sqldb/sqltest"
	"github.com/otys-online/otys/services/rules/internal/domain/match"
	"github.com/otys-online/otys/services/rules/internal/editions"
	"github.com/otys-online/otys/services/rules/internal/hub"
	"github.com/otys-online/otys/services/rules/internal/repository"
	"github.com/otys-online/otys/services/rules/internal/store"
)

// turnScript drives one stream of "bot" by hand, so that a test chooses the order in which it learns of things.
type turnScript struct {
	grpc.ServerStream
	*turnWatch
	t        *testing.T
	clock    *testclock.Clock
	listener *hub.Listener
	sent     []string
}

func check[T any](value T, err error) func(*testing.T) T {
	return func(t *testing.T) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

func newTurnScript(t *testing.T, owns bool) *turnScript {
	db := sqltest.New(t).Open(t, platform.StoreMigrations(store.Migrations)...)
	s := &turnScript{t: t, clock: testclock.New()}
	parts := &Parts{Env: platform.NewEnv(platform.Resources{Clock: s.clock}), Store: store.New(db, outbox.New(db, nil)), Hub: hub.New(func(string, bool) {})}
	go parts.Store.Commit(t.Context())
	catalog := check(editions.New(parts.Store, "", slog.Default()))(t)
	parts.Matches = check(repository.New(parts.Store, catalog, s.clock, func(*match.Match) {}))(t)
	s.listener = parts.Hub.ListenToTurns("bot")
	s.turnWatch = &turnWatch{
		Parts: parts, stream: s, accountID: "bot", owns: func(string) bool { return owns }, turns: map[string]*turn{}, held: map[string]*turn{},
	}
	return s
}

func (s *turnScript) Send(reply *rulesv1.WatchTurnsResponse) error {
	s.sent = append(s.sent, fmt.Sprint(reply.View.MatchId, "/", reply.View.Version))
	return nil
}

func (s *turnScript) create(id string) *match.Match {
	info := &rulesv1.MatchInfo{MatchId: id, TournamentId: "seated", Players: []*rulesv1.Player{{AccountId: "bot"}, {AccountId: "other"}}}
	return check(s.Matches.Create(s.t.Context(), info, otys.DefaultEdition()))(s.t)
}

func (s *turnScript) play(id string) *match.Match {
	return check(s.Matches.Play(s.t.Context(), id, match.Play{ActorID: "bot"}, []string{"key 1"}, func(*match.Header) error { return nil }))(s.t)
}

// want wakes the stream, and checks what it sends.
func (s *turnScript) want(want string) {
	s.t.Helper()
	s.sent = nil
	if err := s.follow(context.Background(), s.listener); err != nil || strings.Join(s.sent, " ") != want {
		s.t.Errorf("the stream sent %q, want %q: %v", s.sent, want, err)
	}
}

func TestNoTurnFollowsAMatchsLastView(t *testing.T) {
	s := newTurnScript(t, true)
	s.Hub.Announce(s.create("m"))
	s.want("m/0")
	late := s.play("m")
	check(s.Matches.Change(t.Context(), "m", (*match.Match).ProposeAbort))(t)
	s.Hub.Rescan("bot")
	s.want("m/2")
	s.Hub.Announce(late)
	s.want("")
	if len(s.turns) > 0 {
		t.Errorf("the stream still remembers %v", s.turns)
	}
}

func TestAWorkerTakesOverOnlyATurnThatStaysUnanswered(t *testing.T) {
	s := newTurnScript(t, false)
	s.Hub.Announce(s.create("answered"))
	s.Hub.Announce(s.create("ignored"))
	s.want("")
	answer := s.play("answered")
	s.clock.Advance(takeOverAfter - time.Millisecond)
	s.want("")
	s.clock.Advance(time.Millisecond)
	s.want("ignored/0")

	s.Hub.Announce(answer)
	s.Hub.Announce(s.play("ignored"))
	s.want("ignored/1")
}

func TestAHouseBotsWorkerTakesOverOnlyOnceItHasCaughtUp(t *testing.T) {
	s := newTurnScript(t, false)
	s.asked, s.owns = map[string]question{}, func(id string) bool { return strings.HasPrefix(id, "own") }
	s.Hub.Announce(s.create("own1"))
	s.Hub.Announce(s.create("theirs"))
	s.want("own1/0")
	s.clock.Advance(takeOverAfter)
	s.Hub.Announce(s.create("own2"))
	s.want("own2/0")
	s.clock.Advance(time.Minute)
	s.want("")
	s.play("own1")
	s.want("theirs/0") // The turn in own2 came five seconds after it.
}
