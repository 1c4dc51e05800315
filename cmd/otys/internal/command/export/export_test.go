package export_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/otys-online/otys/cmd/otys/internal/cli/clitest"
	"github.com/otys-online/otys/internal/testkit/servertest"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	scoringv1 "github.com/otys-online/otys/pkg/api/scoring/v1"
	"github.com/otys-online/otys/services/server/backup"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func finish(t *testing.T, s *servertest.Server, players ...servertest.Player) (matchID string) {
	t.Helper()
	matchID = s.StartMatch(players...).ID
	_, err := s.Matches.Resign(players[0].Ctx, &rulesv1.ResignRequest{MatchId: matchID})
	check(t, err)
	_, err = s.Scoring.GetMatchRating(t.Context(), &scoringv1.GetMatchRatingRequest{MatchId: matchID, Wait: true})
	check(t, err)
	return matchID
}

func TestAnExportGoesOnWhereverItStoppedAndMixesNothing(t *testing.T) {
	s := servertest.Start(t)
	clitest.NewUser(t, s.URL)
	t.Chdir(t.TempDir())
	read := func(file string) string {
		text, err := os.ReadFile(file)
		check(t, err)
		return string(text)
	}
	write := func(file, text string) { check(t, os.WriteFile(file, []byte(text), 0o600)) }
	export := func(status int, line string) string {
		t.Helper()
		return clitest.Run(t, status, "", append([]string{"export"}, strings.Fields(line)...)...)
	}

	ada, bo := s.Guest("-2-3"), s.Guest("Дайвер")
	clitest.Want(t, export(0, "all.csv"), "Added 0 entries")
	following := clitest.Start(t, nil, "export", "followed.jsonl", "--follow")
	first := finish(t, s, ada, bo)
	following.Await("Added 1 entry")
	clitest.Want(t, export(1, "followed.jsonl"), "another otys export")
	s.Restart()
	finish(t, s, ada, bo)
	_, err := s.Admin.VoidResult(s.Operator(), &lobbyv1.VoidResultRequest{MatchId: first})
	check(t, err)
	finish(t, s, bo, ada)
	servertest.Eventually(t, "the follower has all", func() bool { return strings.Count(read("followed.jsonl"), "\n") == 4 })
	following.Interrupt()
	clitest.Want(t, following.Wait(130), "Added 4 entries to followed.jsonl, which ends at 3.")

	for _, line := range []string{"all.csv", "all.jsonl --records"} {
		file := strings.Fields(line)[0]
		export(0, line)
		whole := read(file)
		cuts := []int{0, 1, 5}
		for end, letter := range []byte(whole) {
			if letter == '\n' {
				cuts = append(cuts, end-30, end, end+1)
			}
		}
		for _, cut := range cuts {
			write(file, whole[:cut])
			if export(0, line); read(file) != whole {
				t.Fatalf("cut after %d bytes, %s became\n%s\nwant\n%s", cut, file, read(file), whole)
			}
		}
	}
	clitest.Want(t, read("all.csv"), "\ufeffcursor,kind,", "1,result,1,"+first, ",'-2-3,guest,", "2~1,void,1,"+first, ",Дайвер,")

	other := servertest.Start(t)
	write("game.json", `{"format": 1}`)
	write("saved.csv", strings.ReplaceAll(read("all.csv"), ",", ";"))
	refused := func(line, says string) {
		t.Helper()
		file := strings.Fields(line)[0]
		before := read(file)
		if clitest.Want(t, export(1, line), says); read(file) != before {
			t.Errorf("%s was changed", file)
		}
	}
	refused("all.jsonl", "add --records")
	refused("followed.jsonl --records", "has no records")
	refused("game.json", "is not as otys export writes it")
	refused("saved.csv", "another program has changed it")
	rows := strings.SplitAfter(read("all.csv"), "\n")
	for _, saved := range []string{
		rows[0] + rows[3] + rows[4] + rows[1] + rows[2], // Sorted.
		rows[0] + rows[1] + rows[3],                     // The first seats alone.
		strings.ReplaceAll(read("all.csv"), "Д", "\xc4"),
	} {
		write("saved.csv", saved)
		refused("saved.csv", "another program has changed it")
	}
	// The other server's feed is shorter than the file, then as long, and then longer.
	for range 5 {
		refused("all.csv --server "+other.URL, "another server's data")
		finish(t, other, other.Guest(""), other.Guest(""))
	}
	clitest.Want(t, export(2, "all.csv --records"), "does not fit")
	if locks, _ := filepath.Glob("*.lock"); len(locks) > 0 {
		t.Errorf("%v are left", locks)
	}
}

func TestAnExportNoticesAMatchThatEndedAgainAfterARestore(t *testing.T) {
	s := servertest.Start(t)
	clitest.NewUser(t, s.URL)
	t.Chdir(t.TempDir())
	ada, bo := s.Guest("ada"), s.Guest("bo")
	running := &rulesv1.ResignRequest{MatchId: s.StartMatch(ada, bo).ID}
	check(t, backup.Write(t.Context(), backup.Place{DataDir: s.Config.DataDir, DatabaseURL: s.Config.DatabaseURL}, "backup.zip"))
	exportAfter := func(leaver servertest.Player, status int, says string) {
		_, err := s.Matches.Resign(leaver.Ctx, running)
		check(t, err)
		_, err = s.Scoring.GetMatchRating(t.Context(), &scoringv1.GetMatchRatingRequest{MatchId: running.GetMatchId(), Wait: true})
		check(t, err)
		for _, file := range []string{"all.csv", "all.jsonl"} {
			clitest.Want(t, clitest.Run(t, status, "", "export", file), says)
		}
	}
	exportAfter(ada, 0, "Added 1 entry")
	s.Stop()
	s.Config.DataDir, s.Config.DatabaseURL = t.TempDir(), ""
	check(t, backup.Restore(t.Context(), "backup.zip", backup.Place{DataDir: s.Config.DataDir}))
	s.Clock.Advance(time.Hour)
	s.Resume()
	exportAfter(bo, 1, "restored from a backup")
}
