package gateway_test

import (
	"context"
	"errors"
	"io"
	"net"
	"net/http"
	"strings"
	"testing"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"

	"github.com/otys-online/otys/internal/testkit/servertest"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/services/gateway/internal/calls"
	"github.com/otys-online/otys/services/gateway/internal/throttle"
)

// The clock stands still, so the whole lesson counts as one burst.
func TestAClassroomBehindOneAddressMeetsNoLimit(t *testing.T) {
	t.Parallel()
	s := servertest.Start(t, servertest.WithRateLimits)
	for range 20 {
		pupils := []servertest.Player{s.Guest(""), s.Guest("")}
		match := s.StartMatch(pupils...)
		for _, pupil := range pupils {
			for range 10 {
				tab := servertest.Connect(t, s.Addresses.Public)
				must(must(tab.Matches.WatchMatch(pupil.Ctx, &rulesv1.WatchMatchRequest{MatchId: match.ID})).Recv())
				for range 5 {
					must(tab.Matches.GetMatch(pupil.Ctx, &rulesv1.GetMatchRequest{MatchId: match.ID}))
				}
			}
		}
		match.Move()
	}
}

func TestOneAccountsCallsAndStreamsAreLimited(t *testing.T) {
	t.Parallel()
	s := servertest.Start(t, servertest.WithRateLimits)
	match := s.StartMatch(s.Guest(""), s.Guest(""))
	greedy, modest := s.Guest(""), s.Guest("")
	watch := func(ctx context.Context) error {
		_, err := must(s.Matches.WatchMatch(ctx, &rulesv1.WatchMatchRequest{MatchId: match.ID})).Recv()
		return err
	}
	look := func(ctx context.Context) error {
		_, err := s.Matches.GetMatch(ctx, &rulesv1.GetMatchRequest{MatchId: match.ID})
		return err
	}

	streams, closeStreams := context.WithCancel(greedy.Ctx)
	for range throttle.StreamsPerAccount {
		must(0, watch(streams))
	}
	servertest.WantRefusal(t, watch(greedy.Ctx), codes.ResourceExhausted, "TOO_MANY_STREAMS")
	closeStreams()
	servertest.Eventually(t, "a stream's place is free", func() bool { return watch(greedy.Ctx) == nil })

	s.Clock.Advance(time.Minute)
	for range throttle.AccountCallBurst {
		must(0, look(greedy.Ctx))
	}
	servertest.WantRefusal(t, look(greedy.Ctx), codes.ResourceExhausted, "RATE_LIMITED")
	must(0, look(modest.Ctx))
	s.Clock.Advance(time.Second)
	must(0, look(greedy.Ctx))

	houseBot := must(s.Admin.AddHouseBot(s.Operator(), &lobbyv1.AddHouseBotRequest{Name: "kraken", Rating: 1500}))
	for range throttle.AccountCallBurst + 1 {
		must(0, look(servertest.WithToken(t.Context(), houseBot.GetToken())))
	}
}

func TestLoadIsShedAndTheServerRecovers(t *testing.T) {
	t.Parallel()
	s := servertest.Start(t, func(c *servertest.Config) { c.Gateway.MaxCalls = 2 })
	ctx, finish := context.WithCancel(t.Context())
	// A call whose request has not come yet stays in progress.
	for range 2 {
		must(s.Conn.NewStream(ctx, &grpc.StreamDesc{ClientStreams: true}, getSession))
	}
	var err error
	servertest.Eventually(t, "a call is refused", func() bool {
		must(s.Conn.NewStream(ctx, &grpc.StreamDesc{ClientStreams: true}, getSession))
		_, err = s.Accounts.GetSession(t.Context(), &lobbyv1.GetSessionRequest{})
		return err != nil
	})
	servertest.WantRefusal(t, err, codes.ResourceExhausted, "OVERLOADED")
	if got := get(t, s.URL+"/healthz", nil); got.status != http.StatusOK {
		t.Errorf("a busy server is taken for dead: %d", got.status)
	}
	finish()
	servertest.Eventually(t, "calls go through again", func() bool { return post(t, s.URL+getSession, `{}`, nil).status == http.StatusOK })
}

func TestIdleConnectionsAreBoundedAndHarmNobody(t *testing.T) {
	t.Parallel()
	s := servertest.Start(t, servertest.WithRateLimits)
	player := s.Guest("")
	idle := make([]net.Conn, throttle.ConnectionsPerAddress)
	for i := range idle {
		idle[i] = must(net.Dial("tcp", s.Addresses.Public))
		defer idle[i].Close()
	}
	// The player's own connection has the last place.
	if _, err := idle[len(idle)-1].Read(make([]byte, 1)); !errors.Is(err, io.EOF) {
		t.Errorf("the connection past the limit gave %v", err)
	}
	must(s.Accounts.GetSession(player.Ctx, &lobbyv1.GetSessionRequest{}))
	idle[0].Close()
	servertest.Connect(t, s.Addresses.Public).AwaitReady()
}

func TestLargeRequestsHaveARateWhileMovesGoOn(t *testing.T) {
	t.Parallel()
	s := servertest.Start(t, servertest.WithRateLimits)
	ann := s.Guest("ann")
	matchID := s.StartBotMatch(ann)
	large := strings.Repeat(" ", calls.MaxRequestBytes)
	for range throttle.UploadByteBurst / len(large) {
		post(t, s.URL+listMatches, large, nil).want(t, 200, "")
	}
	post(t, s.URL+listMatches, large, headers{"Expect": "100-continue"}).want(t, 429, "RATE_LIMITED")
	_, err := s.Matches.Play(ann.Ctx, &rulesv1.PlayRequest{MatchId: matchID, Moves: make([]string, 10_000)})
	servertest.WantRefusal(t, err, codes.ResourceExhausted, "RATE_LIMITED")
	must(s.PlayUntil(ann.Ctx, matchID, func(view *rulesv1.View) bool { return view.GetPosition().GetRound() > 1 }))

	s.Clock.Advance(time.Second)
	post(t, s.URL+listMatches, large, nil).want(t, 200, "")
}
