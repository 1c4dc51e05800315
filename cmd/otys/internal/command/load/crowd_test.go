package load_test

import (
	"encoding/json"
	"strings"
	"testing"
	"time"

	"github.com/otys-online/otys/cmd/otys/internal/cli/clitest"
	"github.com/otys-online/otys/internal/load/browser"
	"github.com/otys-online/otys/internal/testkit/servertest"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/pkg/client"
)

func TestACrowdPlaysThroughARestartOnBothPages(t *testing.T) {
	for name, page := range browser.Pages {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			server := servertest.Start(t)
			api, err := client.New(server.URL, client.Config{})
			if err != nil {
				t.Fatal(err)
			}
			defer api.Close()
			crowd := browser.New(t.Context(), browser.Config{API: api, Page: page, Pace: 10 * time.Millisecond})
			defer crowd.Close()
			must := func(err error) {
				t.Helper()
				if err != nil {
					t.Fatal(err)
				}
			}
			must(crowd.AddGames(1))
			must(crowd.AddSpectators(1))
			must(crowd.PlayTurns(0, 2))
			server.Restart()
			must(crowd.PlayTurns(0, 2))
			report := crowd.Report()
			if _, moves := storedMoves(t, server, rulesv1.MatchFilter_MATCH_FILTER_IN_PROGRESS); report.Turns != 4 || moves < 8 ||
				report.Reconnections < 2 || report.Methods["Play"].Replies < 4 || report.Seen.Max == 0 || report.BytesDown == 0 {
				t.Fatalf("the server has %d moves, and the report is %+v", moves, report)
			}

			// Once the match has ended, they start another by themselves.
			must(crowd.Resign(0))
			for crowd.SetMoving(true); crowd.Report().Games == 0 || crowd.Report().Turns < report.Turns+2; {
				must(crowd.Wait(10 * time.Millisecond))
			}
			if finished, _ := storedMoves(t, server, rulesv1.MatchFilter_MATCH_FILTER_FINISHED); finished == 0 {
				t.Error("the crowd counts a game that the server has not finished")
			}
		})
	}
}

func TestTheCommandSendsACrowdOfBrowsers(t *testing.T) {
	server := servertest.Start(t)
	clitest.NewUser(t, server.URL)
	t.Setenv("OTYS_OPERATOR_TOKEN", server.OperatorToken())
	out := clitest.Run(t, 0, "", strings.Fields(
		"load --browser-players 2 --entrants 4 --watching 3 --at-home 2 --leaderboard-readers 1 --pace 1h --warmup 0 --duration 50ms --json")...)
	var report browser.Report
	if err := json.Unmarshal([]byte(out[strings.Index(out, "{"):]), &report); err != nil {
		t.Fatal(err)
	}
	// A page's first connection, by HTTP, may still be closing.
	if matches, _ := storedMoves(t, server, rulesv1.MatchFilter_MATCH_FILTER_IN_PROGRESS); report.Connections < 12 || matches != 3 {
		t.Errorf("the report is %+v, and the server has %d matches", report, matches)
	}
	clitest.Want(t, clitest.Run(t, 0, "", strings.Fields("load --browser-players 2 --page first --warmup 0 --duration 50ms")...),
		"2 browsers on", "a click is answered")

	t.Setenv("OTYS_OPERATOR_TOKEN", "")
	for _, wrong := range []string{
		"--browser-players 3", "--at-home -1", "--at-home 50001", "--watching 5", "--pace 1s", "--entrants 2",
		"--at-home 1 --tables 2", "--at-home 1 --page last", "--at-home 1 --pace 0s", "--at-home 1 --duration 0",
	} {
		clitest.Run(t, 2, "", append([]string{"load"}, strings.Fields(wrong)...)...)
	}
}
