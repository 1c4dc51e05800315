package gateway_test

import (
	"runtime"
	"runtime/debug"
	"strings"
	"testing"

	"google.golang.org/grpc/codes"

	"github.com/otys-online/otys/internal/testkit/servertest"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	scoringv1 "github.com/otys-online/otys/pkg/api/scoring/v1"
)

// This is no parallel test, since it lowers the whole process's limit on memory for a moment.
func TestUnderStrainRunningGamesGoOnAndAllElseWaits(t *testing.T) {
	s := servertest.Start(t)
	ann := s.Guest("ann")
	matchID := s.StartBotMatch(ann)
	const password = "a long enough password"
	must(s.Accounts.SetPassword(ann.Ctx, &lobbyv1.SetPasswordRequest{Password: password}))
	link := must(s.Accounts.CreateDeviceLink(ann.Ctx, &lobbyv1.CreateDeviceLinkRequest{}))
	optional := map[string]func() error{
		"a newcomer": func() error { _, err := s.Accounts.CreateGuest(t.Context(), &lobbyv1.CreateGuestRequest{}); return err },
		"a new game": func() error {
			_, err := s.Tables.CreateTable(ann.Ctx, &lobbyv1.CreateTableRequest{Players: 2})
			return err
		},
		"a list": func() error {
			_, err := s.Scoring.GetLeaderboard(ann.Ctx, &scoringv1.GetLeaderboardRequest{})
			return err
		},
		"a spectator": func() error {
			_, err := must(s.Matches.WatchMatch(t.Context(), &rulesv1.WatchMatchRequest{MatchId: matchID})).Recv()
			return err
		},
	}
	sample := func(times int) {
		for range times {
			s.Clock.Tick()
		}
	}

	runtime.GC()
	limit := debug.SetMemoryLimit(1 << 20)
	sample(5)
	debug.SetMemoryLimit(limit)
	for _, call := range optional {
		servertest.WantRefusal(t, call(), codes.ResourceExhausted, "OVERLOADED")
	}
	if got := get(t, s.URL+"/match/"+matchID, crawler); got.status != 200 || strings.Contains(got.body, "og:") {
		t.Errorf("a link's preview is not skipped: %d %s", got.status, got.body)
	}
	if got := get(t, s.URL+"/badge/"+ann.ID+".svg", nil); got.status != 503 || got.header.Get("Cache-Control") != "no-store" {
		t.Errorf("a badge is %d with %v", got.status, got.header)
	}
	must(s.Accounts.GetSession(t.Context(), &lobbyv1.GetSessionRequest{}))
	must(s.Accounts.SignIn(t.Context(), &lobbyv1.SignInRequest{Name: ann.Name, Password: password}))
	must(s.Accounts.RedeemDeviceLink(t.Context(), &lobbyv1.RedeemDeviceLinkRequest{Code: link.Code}))
	must(s.PlayUntil(ann.Ctx, matchID, func(view *rulesv1.View) bool { return view.GetPosition().GetRound() > 2 }))

	sample(20)
	for what, call := range optional {
		if err := call(); err != nil {
			t.Errorf("afterwards, %s gets %v", what, err)
		}
	}
}
