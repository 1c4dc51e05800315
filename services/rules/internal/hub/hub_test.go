package hub

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/pkg/otys"
	"github.com/otys-online/otys/services/rules/internal/domain/match"
	"github.com/otys-online/otys/services/rules/internal/store"
)

// versions has a match of ann and bob at its three versions: the start, ann's first move, and bob's resignation.
func versions(t *testing.T, id string) (states []*match.Match) {
	info := &rulesv1.MatchInfo{MatchId: id, TournamentId: "seated", Players: []*rulesv1.Player{{AccountId: "ann"}, {AccountId: "bob"}}}
	m, err := match.Deal(info, otys.DefaultEdition(), match.Moment{})
	for err == nil {
		if states = append(states, m); m.Over() {
			return states
		}
		entry, _ := m.ProposeResignation("bob", 0, match.Moment{})
		if m.Version() == 0 {
			moves, _ := m.ParseMoves([]string{"key 1"}, 1)
			entry, _ = m.ProposePlay(match.Play{ActorID: "ann", Moves: moves}, match.Moment{})
		}
		m, err = m.After(entry)
	}
	t.Fatal(err)
	return nil
}

func wantTaken(t *testing.T, l *Listener, want string) {
	t.Helper()
	got := []string{"asleep"}
	select {
	case <-l.Woken:
		got = nil
	default:
	}
	states, missed := l.Take()
	for _, m := range states {
		got = append(got, fmt.Sprint(m.ID(), "/", m.Version()))
	}
	if missed {
		got = append(got, "missed")
	}
	if text := strings.Join(got, " "); text != want {
		t.Errorf("the listener has %q, want %q", text, want)
	}
}

func ignore(string, bool) {}

func TestEachListenerGetsWhatConcernsItOnceAndInOrder(t *testing.T) {
	h, m := New(ignore), versions(t, "m")
	watcher, other, ann, bob := h.ListenToMatch("m"), h.ListenToMatch("other"), h.ListenToTurns("ann"), h.ListenToTurns("bob")
	for _, version := range []int{0, 1, 1, 0} {
		h.Announce(m[version])
	}
	wantTaken(t, watcher, "m/0 m/1")
	wantTaken(t, ann, "m/0 m/1")
	wantTaken(t, bob, "asleep")

	h.Announce(m[2])
	h.Announce(m[1])
	for _, l := range []*Listener{watcher, ann, bob} {
		wantTaken(t, l, "m/2")
	}
	h.Rescan("bob")
	wantTaken(t, bob, "missed")
	wantTaken(t, ann, "asleep")
	wantTaken(t, other, "asleep")
}

func TestASlowListenerLosesTheOldestAndIsTold(t *testing.T) {
	h := New(ignore)
	slow, quick := h.ListenToTurns("ann"), h.ListenToTurns("ann")
	var all []string
	for i := range maxPending + 2 {
		h.Announce(versions(t, fmt.Sprint("m", i))[0])
		all = append(all, fmt.Sprint("m", i, "/0"))
		wantTaken(t, quick, all[i])
	}
	wantTaken(t, slow, strings.Join(all[2:], " ")+" missed")
	wantTaken(t, slow, "asleep")
}

func TestTheListenersOfAMatchShareOneSubscription(t *testing.T) {
	var calls []string
	h := New(func(subject string, wanted bool) { calls = append(calls, fmt.Sprint(subject, " ", wanted)) })
	first, second := h.ListenToMatch("m"), h.ListenToMatch("m")
	first.Close()
	h.Announce(versions(t, "m")[0])
	wantTaken(t, first, "asleep")
	wantTaken(t, second, "m/0")
	second.Close()
	if want := []string{"otys.match.m.changed.* true", "otys.match.m.changed.* false"}; !slices.Equal(calls, want) || len(h.matches) > 0 {
		t.Errorf("the subscriptions were %q, and %d topics remain", calls, len(h.matches))
	}
}

func TestAPollFindsOnlyWhatWasNotAnnounced(t *testing.T) {
	h := New(ignore)
	h.ListenToTurns("ann")
	for _, id := range []string{"known", "behind", "answered"} {
		h.ListenToMatch(id)
		h.Announce(versions(t, id)[0])
	}
	var got []string
	for id, version := range map[string]int32{"known": 0, "behind": 1, "new": 0} {
		if h.lacks(store.Change{Info: &rulesv1.MatchInfo{MatchId: id}, Version: version, AwaitedID: "ann"}) {
			got = append(got, id)
		}
	}
	if slices.Sort(got); !slices.Equal(got, []string{"behind", "new"}) {
		t.Errorf("the missed changes are %q", got)
	}
	if h.lacks(store.Change{Info: versions(t, "new")[0].Info, AwaitedID: "bob"}) {
		t.Error("a turn that nobody listens to is missed")
	}
}

func TestAnAccountsTopicDoesNotGrowForEver(t *testing.T) {
	h := New(ignore)
	h.ListenToTurns("ann")
	m := versions(t, "m")[0]
	for i := range maxAnnounced + 1 {
		h.Announce(m.WithInfo(&rulesv1.MatchInfo{MatchId: fmt.Sprint(i), Players: m.Info.Players}))
	}
	if got := len(h.turns["ann"].announced); got != 1 {
		t.Errorf("the hub remembers %d matches", got)
	}
}

func TestAPlayersListenerHearsOfAllButOneMatch(t *testing.T) {
	wanted := map[string]bool{}
	h, m := New(func(subject string, on bool) { wanted[subject] = on }), versions(t, "m")
	bob, watcher := h.ListenToPlayer("bob", "shown"), h.ListenToMatch("m")
	h.Announce(versions(t, "shown")[0])
	wantTaken(t, bob, "asleep")
	h.Announce(m[1])
	wantTaken(t, bob, "m/1")

	bob.Expect(m[:1])
	if watcher.Close(); !wanted["otys.match.m.changed.*"] {
		t.Error("the player's subscription ended with the spectator's")
	}
	if bob.Close(); wanted["otys.match.m.changed.*"] || !h.idle() {
		t.Error("the subscription outlasts its listeners")
	}
}

func TestADetachedStreamMissesNoWakeAndEndsWithItsContext(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		h := New(ignore)
		listener, steps, ended := h.ListenToMatch("m"), make(chan struct{}), make(chan error)
		ctx, cancel := context.WithCancel(t.Context())
		listener.serveDetached(ctx, func() (bool, error) { steps <- struct{}{}; return false, nil }, func(err error) { ended <- err })
		for range 1000 {
			listener.Wake()
			<-steps
		}
		time.Sleep(2 * busyGap)
		if listener.resume.Load() == nil {
			t.Error("the idle stream has a goroutine")
		}
		cancel()
		if err := <-ended; !errors.Is(err, context.Canceled) || !h.idle() {
			t.Errorf("the stream ended with %v, and the hub is idle: %v", err, h.idle())
		}
	})
}
