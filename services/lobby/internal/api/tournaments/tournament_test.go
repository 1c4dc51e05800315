package tournaments

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/services/lobby/internal/domain/account"
)

func TestStandings(t *testing.T) {
	played := &tournament{
		entrants: []entrant{{"a", false}, {"b", false}, {"c", false}, {"d", true}, {"e", false}, {"f", false}, {"g", false}},
		tables: []table{
			{accountIDs: []string{"a", "b", "c", "d"}, places: []int32{1, 1, 3, 4}},
			{accountIDs: []string{"e"}, places: []int32{1}},
			{accountIDs: []string{"a", "c", "e"}, places: []int32{2, 1, 2}},
			{accountIDs: []string{"b", "d"}, places: []int32{2, 1}},
			{accountIDs: []string{"f", "g"}}, // Aborted.
		},
	}
	// The scores are a 5/6 + 1/4, b 5/6, c 1/3 + 1, d 1 and e 1 + 1/4.
	want := map[string]string{
		"c": "rank 1: 1.3333 2.1389 1.5, 1 won of 2, 0 byes",
		"e": "rank 2: 1.25 1.2083 0.2708, 0 won of 1, 1 byes",
		"a": "rank 3: 1.0833 2.3472 1.2292, 1 won of 2, 0 byes",
		"d": "rank 4: 1 1.9167 0.8333, 1 won of 2, 0 byes",
		"b": "rank 5: 0.8333 2.1389 0.9583, 1 won of 2, 0 byes",
		"f": "rank 6: 0 0 0, 0 won of 0, 0 byes",
		"g": "rank 6: 0 0 0, 0 won of 0, 0 byes",
	}
	for _, s := range played.standings() {
		got := fmt.Sprintf("rank %d: %s %s %s, %d won of %d, %d byes",
			s.rank, decimal(s.score.float()), decimal(s.opponentsScore.float()), decimal(s.beatenScore.float()), s.wins, s.games, s.byes)
		if got != want[s.accountID] {
			t.Errorf("%s has %q, want %q", s.accountID, got, want[s.accountID])
		}
	}
}

func TestTieBreaksComeInOrder(t *testing.T) {
	best := []standing{{score: 2}, {score: 1, opponentsScore: 2}, {score: 1, opponentsScore: 1, beatenScore: 2}, {score: 1, opponentsScore: 1, wins: 2}, {score: 1, opponentsScore: 1, wins: 1}}
	for i := range len(best) - 1 {
		if best[i].compare(best[i+1]) >= 0 {
			t.Errorf("%+v is not ahead of %+v", best[i], best[i+1])
		}
	}
}

func TestAsTextDisarmsFormulas(t *testing.T) {
	for cell, want := range map[string]string{
		"deep-diver": "deep-diver",
		"=1+1":       "'=1+1",
		"+1":         "'+1",
		"-1":         "'-1",
		"@SUM(A1)":   "'@SUM(A1)",
		"＝1":         "'＝1",
		`"=1"`:       `'"=1"`,
		"a;=1; -2":   "a;'=1;' -2",
	} {
		if got := asText(cell); got != want {
			t.Errorf("%q became %q, want %q", cell, got, want)
		}
	}
}

func TestEveryTournamentEndsWhoeverComesAndGoes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		now := time.Unix(1e9, 0)
		settings, err := completeSettings(&lobbyv1.TournamentSettings{
			Name:      "open",
			Format:    lobbyv1.TournamentFormat(rapid.Int32Range(1, 2).Draw(t, "format")),
			TableSize: rapid.Int32Range(2, 4).Draw(t, "table size"),
		}, now)
		if err != nil {
			t.Fatal(err)
		}
		open := &tournament{summary: summary{settings: settings, state: signUp, nextRound: now}}
		anyone := rapid.SampledFrom([]string{"a", "b", "c", "d", "e"})
		for _, id := range rapid.SliceOfNDistinct(anyone, 2, 5, rapid.ID).Draw(t, "entrants") {
			if err := open.enter(account.Account{ID: id}); err != nil {
				t.Fatal(err)
			}
		}
		changes := rapid.IntRange(0, 3).Draw(t, "changes")
		for open.advance(now); open.state != finished; open.advance(now) {
			finishRound(t, open)
			if changes--; changes >= 0 {
				enterOrWithdraw(t, open, anyone.Draw(t, "who"))
			}
			if !open.dueAt(now).Equal(now) || open.round > 20 {
				t.Fatalf("after round %d it is due at %v", open.round, open.dueAt(now))
			}
		}
		if open.isRoundRobin() {
			checkEveryoneMet(t, open)
		}
	})
}

func enterOrWithdraw(t *rapid.T, open *tournament, id string) {
	change := func() error { return open.enter(account.Account{ID: id}) }
	if open.isActive(id) {
		change = func() error { return open.withdraw(id) }
	}
	if err := change(); err != nil {
		t.Fatal(err)
	}
}

func finishRound(t *rapid.T, open *tournament) {
	seated := map[string]bool{}
	for i, table := range open.tables {
		if table.round != open.round {
			continue
		}
		for _, id := range table.accountIDs {
			if seated[id] || !open.isActive(id) {
				t.Fatalf("%s should not be at table %+v", id, table)
			}
			seated[id] = true
		}
		open.tables[i].finished = true
		open.tables[i].places = rapid.Permutation([]int32{1, 2, 3, 4}[:len(table.accountIDs)]).Draw(t, "places")
	}
	if restsAllowed := open.isRoundRobin() && open.settings.GetTableSize() == 2; !restsAllowed && len(seated) != open.activeEntrants {
		t.Fatalf("round %d seats %d of %d", open.round, len(seated), open.activeEntrants)
	}
}

func checkEveryoneMet(t *rapid.T, open *tournament) {
	for i, one := range open.entrants {
		for _, other := range open.entrants[:i] {
			meetings := 0
			for _, table := range open.tables {
				drawn := append(slices.Clone(table.accountIDs), table.absentID)
				if slices.Contains(drawn, one.accountID) && slices.Contains(drawn, other.accountID) {
					meetings++
				}
			}
			if meetings == 0 && !one.withdrawn && !other.withdrawn || meetings > 1 && open.settings.GetTableSize() == 2 {
				t.Fatalf("%s and %s were drawn together %d times", one.accountID, other.accountID, meetings)
			}
		}
	}
}
