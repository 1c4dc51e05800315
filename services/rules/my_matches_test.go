package rules_test

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/protobuf/types/known/wrapperspb"

	"github.com/otys-online/otys/internal/testkit/servertest"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
)

// listed gives each match with its seat to move.
func listed(matches []*rulesv1.MatchSummary) string {
	var parts []string
	for _, m := range matches {
		parts = append(parts, fmt.Sprint(m.Info.MatchId, ":", m.SeatToMove))
	}
	return strings.Join(parts, " ")
}

type myMatches struct {
	grpc.ServerStreamingClient[rulesv1.WatchMyMatchesResponse]
	t *testing.T
}

func watchMine(t *testing.T, client rulesv1.MatchServiceClient, except string) myMatches {
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	t.Cleanup(cancel)
	return myMatches{must(client.WatchMyMatches(ctx, &rulesv1.WatchMyMatchesRequest{ExceptMatchId: except}))(t), t}
}

func (s myMatches) next() string { return listed(must(s.Recv())(s.t).Matches) }

func (s myMatches) await(want string) {
	s.t.Helper()
	for got := s.next(); got != want; got = s.next() {
		s.t.Logf("the list is %q, and not yet %q", got, want)
	}
}

func passTurn(t *testing.T, client rulesv1.MatchServiceClient, matchID string) {
	view := must(client.GetMatch(t.Context(), &rulesv1.GetMatchRequest{MatchId: matchID}))(t).View
	for len(view.LegalMoves) > 0 {
		view = playPlainly(t, client, view)
	}
}

func TestMyMatchesFollowStartsTurnsAndEndsOnAnyReplica(t *testing.T) {
	t.Parallel()
	for _, withNATS := range []bool{true, false} {
		t.Run(fmt.Sprint("NATS ", withNATS), func(t *testing.T) {
			t.Parallel()
			f := newFleet(t)
			here, there := f.start(), f.start()
			if !withNATS {
				f.nats.Stop()
			}
			lobby, ann := there.asLobby(), there.as("ann")
			mine := watchMine(t, here.as("ann"), "")
			want := func(list string) {
				t.Helper()
				f.clock.Tick() // Even with NATS, a subscription may come after the event.
				mine.await(list)
			}
			want("")
			must(lobby.CreateMatch(t.Context(), seated("theirs", tenMinutes(), "bob", "ann", "cas")))(t)
			want("theirs:1")
			must(lobby.CreateMatch(t.Context(), seated("slow", nil, "ann", "bob")))(t)
			must(lobby.CreateMatch(t.Context(), seated("quick", tenMinutes(), "ann", "bob")))(t)
			want("quick:1 slow:1 theirs:1")
			passTurn(t, ann, "quick")
			want("slow:1 theirs:1 quick:2")
			must(there.as("bob").Resign(t.Context(), &rulesv1.ResignRequest{MatchId: "slow"}))(t)
			want("theirs:1 quick:2")
			must(ann.Resign(t.Context(), &rulesv1.ResignRequest{MatchId: "theirs"}))(t)
			want("quick:2")
		})
	}
}

func TestMyMatchesAreNotSentForTheMatchLeftOutNorForAMoveThatDoesNotShow(t *testing.T) {
	t.Parallel()
	r := newFleet(t).start()
	lobby, ann := r.asLobby(), r.as("ann")
	for _, id := range []string{"shown", "other"} {
		must(lobby.CreateMatch(t.Context(), seated(id, nil, "ann", "bob")))(t)
	}
	mine := watchMine(t, ann, "shown")
	first := mine.next()
	passTurn(t, ann, "shown")
	passTurn(t, ann, "other")
	wantList(t, "the lists", []string{first, mine.next()}, "other:1", "other:2")
}

func TestMyMatchesAreBoundedAndFillUpAgain(t *testing.T) {
	t.Parallel()
	r := newFleet(t).start()
	lobby := r.asLobby()
	must(lobby.CreateMatch(t.Context(), seated("a-turn", nil, "ann", "bob")))(t)
	var others []string
	for i := range 104 {
		id := fmt.Sprintf("m%03d", i)
		must(lobby.CreateMatch(t.Context(), seated(id, nil, "bob", "ann")))(t)
		others = slices.Insert(others, 0, id+":1")
	}
	mine := watchMine(t, r.as("ann"), "")
	wantList(t, "the first list", []string{mine.next()}, "a-turn:1 "+strings.Join(others[:99], " "))
	must(lobby.AbortMatch(t.Context(), &rulesv1.AbortMatchRequest{MatchId: "a-turn"}))(t)
	wantList(t, "the list after an end", []string{mine.next()}, strings.Join(others[:100], " "))
}

func TestANewcomerToTheNewestMatchesCausesNoMessageForTheOthers(t *testing.T) {
	t.Parallel()
	f := newFleet(t)
	r := f.start()
	f.clock.Tick() // The loop's first run begins a period, so it must not come late.
	lobby := r.asLobby()
	join := func() func() string {
		stream := must(r.as("").WatchNewestMatches(t.Context(), &rulesv1.WatchNewestMatchesRequest{}))(t)
		return func() string { return listed(must(stream.Recv())(t).Matches) }
	}
	early := join()
	got := []string{early()}
	must(lobby.CreateMatch(t.Context(), seated("a", nil, "ann", "bob")))(t)
	got = append(got, join()())
	hidden := seated("hidden", nil, "ann", "bob")
	hidden.Unlisted = true
	must(lobby.CreateMatch(t.Context(), hidden))(t)
	must(lobby.CreateMatch(t.Context(), seated("b", nil, "ann", "bob")))(t)
	f.clock.Advance(15 * time.Second)
	wantList(t, "the lists", append(got, early()), "", "a:1", "b:1 a:1")
}

func TestSpectatorsShareTheirPastWithNoPlayer(t *testing.T) {
	t.Parallel()
	game := sit(t, servertest.Start(t), people(2))
	game.takeTurn()
	past := func(seat int32) *rulesv1.WatchMatchResponse {
		return must(game.watch(seat, &rulesv1.WatchMatchRequest{AfterVersion: wrapperspb.Int32(0), WithPositions: true}).Recv())(t)
	}
	for _, seat := range []int32{1, 0, 0, 2} {
		entries := past(seat).Entries
		wantList(t, "the entries", versions(entries), versions(game.history())...)
		wantEqual(t, fmt.Sprint("the last position for seat ", seat), entries[len(entries)-1].Steps[0].Position, game.view(seat).Position)
	}
}
