package tournament

import (
	"fmt"
	"math"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/services/lobby/internal/domain/account"
)

func rounded(score Points) string { return fmt.Sprint(math.Round(score.Float()*1e4) / 1e4) }

func TestStandings(t *testing.T) {
	played := &Tournament{
		Entrants: []Entrant{{AccountID: "a"}, {AccountID: "b"}, {AccountID: "c"}, {AccountID: "d", Withdrawn: true}, {AccountID: "e"}, {AccountID: "f"}, {AccountID: "g"}},
		Tables: []Table{
			{AccountIDs: []string{"a", "b", "c", "d"}, Places: []int32{1, 1, 3, 4}},
			{AccountIDs: []string{"e"}, Places: []int32{1}},
			{AccountIDs: []string{"a", "c", "e"}, Places: []int32{2, 1, 2}},
			{AccountIDs: []string{"b", "d"}, Places: []int32{2, 1}},
			{AccountIDs: []string{"f", "g"}}, // Aborted.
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
	for _, s := range played.Standings() {
		got := fmt.Sprintf("rank %d: %s %s %s, %d won of %d, %d byes",
			s.Rank, rounded(s.Score), rounded(s.OpponentsScore), rounded(s.BeatenScore), s.Wins, s.Games, s.Byes)
		if got != want[s.AccountID] {
			t.Errorf("%s has %q, want %q", s.AccountID, got, want[s.AccountID])
		}
	}
}

func TestTieBreaksComeInOrder(t *testing.T) {
	best := []Standing{{Score: 2}, {Score: 1, OpponentsScore: 2}, {Score: 1, OpponentsScore: 1, BeatenScore: 2}, {Score: 1, OpponentsScore: 1, Wins: 2}, {Score: 1, OpponentsScore: 1, Wins: 1}}
	for i := range len(best) - 1 {
		if best[i].compare(best[i+1]) >= 0 {
			t.Errorf("%+v is not ahead of %+v", best[i], best[i+1])
		}
	}
}

func TestEveryTournamentEndsWhoeverComesAndGoes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		now := time.Unix(1e9, 0)
		settings, err := CompleteSettings(&lobbyv1.TournamentSettings{
			Name:      "open",
			Format:    lobbyv1.TournamentFormat(rapid.Int32Range(1, 2).Draw(t, "format")),
			TableSize: rapid.Int32Range(2, 4).Draw(t, "table size"),
		}, now)
		if err != nil {
			t.Fatal(err)
		}
		open := &Tournament{Summary: Summary{Settings: settings, State: SignUp, NextRound: now}}
		anyone := rapid.SampledFrom([]string{"a", "b", "c", "d", "e"})
		for _, id := range rapid.SliceOfNDistinct(anyone, 2, 5, rapid.ID).Draw(t, "entrants") {
			if err := open.Add(account.Account{ID: id}, ""); err != nil {
				t.Fatal(err)
			}
		}
		changes := rapid.IntRange(0, 3).Draw(t, "changes")
		for open.Advance(now); open.State != Finished; open.Advance(now) {
			finishRound(t, open)
			if changes--; changes >= 0 {
				enterOrWithdraw(t, open, anyone.Draw(t, "who"))
			}
			if !open.DueAt(now, 0).Equal(now) || open.Round > 20 {
				t.Fatalf("after round %d it is due at %v", open.Round, open.DueAt(now, 0))
			}
		}
		if open.isRoundRobin() {
			checkEveryoneMet(t, open)
		}
	})
}

func enterOrWithdraw(t *rapid.T, open *Tournament, id string) {
	change := func() error { return open.Add(account.Account{ID: id}, "") }
	if open.isActive(id) {
		change = func() error { return open.Withdraw(id) }
	}
	if err := change(); err != nil {
		t.Fatal(err)
	}
}

func finishRound(t *rapid.T, open *Tournament) {
	seated := map[string]bool{}
	for i, table := range open.Tables {
		if table.Round != open.Round {
			continue
		}
		for _, id := range table.AccountIDs {
			if seated[id] || !open.isActive(id) {
				t.Fatalf("%s should not be at table %+v", id, table)
			}
			seated[id] = true
		}
		open.Tables[i].Finished = true
		open.Tables[i].Places = rapid.Permutation([]int32{1, 2, 3, 4}[:len(table.AccountIDs)]).Draw(t, "places")
	}
	if restsAllowed := open.isRoundRobin() && open.Settings.GetTableSize() == 2; !restsAllowed && len(seated) != open.ActiveEntrants {
		t.Fatalf("round %d seats %d of %d", open.Round, len(seated), open.ActiveEntrants)
	}
}

func checkEveryoneMet(t *rapid.T, open *Tournament) {
	for i, one := range open.Entrants {
		for _, other := range open.Entrants[:i] {
			meetings := 0
			for _, table := range open.Tables {
				drawn := append(slices.Clone(table.AccountIDs), table.AbsentID)
				if slices.Contains(drawn, one.AccountID) && slices.Contains(drawn, other.AccountID) {
					meetings++
				}
			}
			if meetings == 0 && !one.Withdrawn && !other.Withdrawn || meetings > 1 && open.Settings.GetTableSize() == 2 {
				t.Fatalf("%s and %s were drawn together %d times", one.AccountID, other.AccountID, meetings)
			}
		}
	}
}
