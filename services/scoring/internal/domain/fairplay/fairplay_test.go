package fairplay

import (
	"fmt"
	"math"
	"slices"
	"testing"

	botsv1 "github.com/otys-online/otys/pkg/api/bots/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	scoringv1 "github.com/otys-online/otys/pkg/api/scoring/v1"
	"github.com/otys-online/otys/services/scoring/internal/domain/career"
)

func TestOnlyTheSeatsUnforcedTurnsCount(t *testing.T) {
	turns := []*botsv1.TurnVerdict{
		{Seat: 1, Agreed: true, Score: 1},
		{Seat: 2, Agreed: true, Score: 1},
		{Seat: 1, Agreed: true, Score: 1, Forced: true},
		{Seat: 1, Score: 0.5},
	}
	if got, want := Count(turns, 1), (Tally{Games: 1, Turns: 2, Agreed: 1, Score: 1.5}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestAComparisonNeedsGamesAndPeersAndResistsACheatAmongThem(t *testing.T) {
	player := func(games, percent int) Player {
		return Player{Rating: 1500, Tally: Tally{Games: games, Turns: 20 * games, Agreed: games * percent / 5}}
	}
	peers := []Player{player(20, 27), player(20, 30), player(20, 70), player(20, 33), player(20, 30)}
	for _, row := range []struct {
		player Player
		peers  []Player
		want   scoringv1.Finding
	}{
		{player(4, 100), peers, scoringv1.Finding_FINDING_TOO_FEW_GAMES},
		{player(20, 100), append(slices.Clone(peers[1:]), player(4, 30)), scoringv1.Finding_FINDING_TOO_FEW_PEERS},
		{player(20, 5), peers, scoringv1.Finding_FINDING_ORDINARY},
		{player(5, 42), peers, scoringv1.Finding_FINDING_ORDINARY},
		{player(20, 42), peers, scoringv1.Finding_FINDING_HIGH},
		{player(20, 65), peers, scoringv1.Finding_FINDING_VERY_HIGH},
	} {
		if got := Compare(row.player, row.peers); got.GetFinding() != row.want || got.GetPeersAreWeaker() {
			t.Errorf("%+v: got %v, want %v", row.player.Tally, got, row.want)
		}
	}
	champion := player(20, 65)
	if champion.Rating = 1900; !Compare(champion, peers).GetPeersAreWeaker() {
		t.Error("a gap of 400 points goes unmentioned")
	}
}

func TestTheSignsOfFeeding(t *testing.T) {
	wins := func(count int, winner, loser string, resigned bool) []career.Game {
		return slices.Repeat([]career.Game{{Seats: []career.Seat{
			{AccountID: winner, Place: 1, RatingBefore: 1500, RatingAfter: 1510}, {AccountID: loser, Place: 2, RatingBefore: 1500, RatingAfter: 1490, Left: resigned},
		}}}, count)
	}
	elsewhere := func(id string, won, lost int, resigned bool) []career.Game {
		return slices.Concat(wins(won, id, "house-easy", false), wins(lost, "house-easy", id, resigned))
	}
	equals := slices.Concat(elsewhere("a", 20, 20, false), elsewhere("b", 20, 20, false))
	for name, row := range map[string]struct {
		games []career.Game
		want  string
	}{
		"too few meetings":   {wins(4, "a", "b", true), ""},
		"even friends":       {slices.Concat(equals, wins(7, "a", "b", false), wins(5, "b", "a", false)), ""},
		"a much better one":  {slices.Concat(elsewhere("a", 36, 4, false), elsewhere("b", 4, 36, false), wins(12, "a", "b", false)), ""},
		"one who gives up":   {slices.Concat(elsewhere("a", 30, 10, false), elsewhere("b", 10, 30, true), wins(6, "a", "b", true)), ""},
		"losing to an equal": {slices.Concat(equals, wins(12, "a", "b", false)), "b a [FEEDING_SIGN_LOPSIDED] 120 false"},
		"a second account":   {wins(6, "b", "a", false), "a b [FEEDING_SIGN_DEVOTED] 60 false"},
		"resigning in turns": {slices.Concat(equals, wins(6, "a", "b", true), wins(5, "b", "a", true)), "b a [FEEDING_SIGN_QUITTING] 10 true"},
	} {
		pairs, _ := FindFeeding(row.games, "")
		got := ""
		for _, p := range pairs {
			got += fmt.Sprintf("%s %s %v %d %t", p.GetGiverId(), p.GetTakerId(), p.GetSigns(), p.GetPoints(), p.GetMutual())
		}
		if got != row.want {
			t.Errorf("%s: got %q, want %q", name, got, row.want)
		}
	}
}

func TestCertainOddsGiveTheBinomialTail(t *testing.T) {
	if got := (odds{}).atLeast(8, 10); math.Abs(got-56.0/1024) > 1e-9 {
		t.Errorf("8 heads or more in 10 tosses have a chance of %v", got)
	}
}

func TestCheapGamesBuryNoRatedOnes(t *testing.T) {
	var results []*rulesv1.MatchResult
	add := func(count int, rated bool, rounds int32) {
		for range count {
			results = append(results, &rulesv1.MatchResult{
				Number: int64(100 - len(results)), Info: &rulesv1.MatchInfo{Rated: rated}, Result: &rulesv1.Result{Rounds: rounds},
			})
		}
	}
	add(20, true, 1)
	add(20, false, 14)
	add(18, true, 14)
	want := slices.Concat(results[20:22], results[40:])
	if got := MostTelling(results); !slices.Equal(got, want) {
		t.Errorf("picked %v", got)
	}
}
