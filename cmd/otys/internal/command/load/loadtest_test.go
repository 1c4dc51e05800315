package load_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/otys-online/otys/cmd/otys/internal/cli/clitest"
	"github.com/otys-online/otys/internal/load"
	"github.com/otys-online/otys/internal/testkit/servertest"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/pkg/client"
)

func storedMoves(t *testing.T, server *servertest.Server, filter rulesv1.MatchFilter) (matches int, moves int32) {
	t.Helper()
	listed, err := server.Matches.ListMatches(t.Context(), &rulesv1.ListMatchesRequest{Filter: filter})
	if err != nil {
		t.Fatal(err)
	}
	for _, match := range listed.GetMatches() {
		found, err := server.Matches.GetMatch(t.Context(), &rulesv1.GetMatchRequest{MatchId: match.GetInfo().GetMatchId()})
		if err != nil {
			t.Fatal(err)
		}
		moves += found.GetView().GetSeq()
	}
	return len(listed.GetMatches()), moves
}

func TestATablePlaysOneGameAfterAnotherWithOneMoveACall(t *testing.T) {
	server := servertest.Start(t)
	dial := func(config client.Config) (*client.Client, error) { return client.New(server.URL, config) }
	crowd, err := load.Gather(t.Context(), dial, load.Size{Tables: 1, Players: 3, Spectators: 1})
	if err != nil {
		t.Fatal(err)
	}
	defer crowd.Close()
	var moves int32
	move := func() {
		answered, seen, err := crowd.Tables[0].Move(t.Context())
		if moves++; err != nil || answered.IsZero() || seen.IsZero() {
			t.Fatalf("move %d was answered at %v and seen at %v: %v", moves, answered, seen, err)
		}
	}
	move()
	server.Restart()
	for crowd.Games() == 0 {
		move()
	}
	move()
	finished, inFirst := storedMoves(t, server, rulesv1.MatchFilter_MATCH_FILTER_FINISHED)
	if _, inSecond := storedMoves(t, server, rulesv1.MatchFilter_MATCH_FILTER_IN_PROGRESS); finished != 1 || inFirst != moves-1 || inSecond != 1 {
		t.Errorf("after %d moves the server has %d in %d finished games, and %d in the next", moves, inFirst, finished, inSecond)
	}
}

func TestTheCommandStopsByItselfAndReports(t *testing.T) {
	server := servertest.Start(t)
	clitest.NewUser(t, server.URL)
	out := clitest.Run(t, 0, "", "load", "--tables", "2", "--idle-watchers", "5", "--rate", "100", "--warmup", "0", "--duration", "300ms", "--json")
	var report struct{ Connections, Moves, Behind int32 }
	if err := json.Unmarshal([]byte(out[strings.Index(out, "{"):]), &report); err != nil {
		t.Fatal(err)
	}
	matches, moves := storedMoves(t, server, rulesv1.MatchFilter_MATCH_FILTER_IN_PROGRESS)
	if report.Connections != 9 || matches != 5 || report.Moves > moves || report.Moves+report.Behind < 20 {
		t.Errorf("the report is %+v, and the server has %d moves in %d matches", report, moves, matches)
	}
	clitest.Want(t, clitest.Run(t, 0, "", "load", "--tables", "1", "--warmup", "0", "--duration", "50ms"), "the opponents see it", "Flat out")
	for _, wrong := range []string{"--rate NaN", "--duration 0", "--tables 100000", "--tables 0", "--players 5", "--spectators -1"} {
		clitest.Run(t, 2, "", append([]string{"load"}, strings.Fields(wrong)...)...)
	}
}
