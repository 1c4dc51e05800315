package tournament

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/lobby/internal/domain/account"
)

var noon = time.Unix(1e9, 0)

// matchOf has a player for each letter.
func matchOf(letters string) *rulesv1.MatchInfo {
	match := &rulesv1.MatchInfo{}
	for id := range strings.SplitSeq(letters, "") {
		match.Players = append(match.Players, &rulesv1.Player{AccountId: id})
	}
	return match
}

// outcome gives each seat as place:score, with a star for a no-show.
func outcome(table Table) string {
	var seats []string
	for seat, place := range table.Places {
		seats = append(seats, fmt.Sprint(place, ":", rounded(table.Score(seat, Standing{}))))
		if table.IsNoShow(seat) {
			seats[seat] += "*"
		}
	}
	return strings.Join(seats, " ")
}

func TestNoShowsScoreNothing(t *testing.T) {
	for _, test := range []struct {
		name, drawn, seated string
		result              *rulesv1.Result
		want                string
	}{
		{"one of two", "ab", "ab", &rulesv1.Result{Places: []int32{2, 1}, NoShows: []int32{1}}, "2:0* 1:1"},
		{"two of three", "abc", "abc", &rulesv1.Result{Places: []int32{3, 2, 1}, NoShows: []int32{1, 2}}, "3:0* 3:0* 1:1"},
		{"all four", "abcd", "abcd", &rulesv1.Result{Leavers: []int32{1, 2, 3, 4}, NoShows: []int32{1, 2, 3, 4}}, "4:0* 4:0* 4:0* 4:0*"},
		{"one who resigned earlier is still ahead", "abc", "abc", &rulesv1.Result{Places: []int32{3, 2, 1}, NoShows: []int32{2}}, "2:0.5 3:0* 1:1"},
		{"the last resigns without a move", "ab", "ab", &rulesv1.Result{Leavers: []int32{1, 2}, NoShows: []int32{1}, Moved: []bool{false, false}}, "2:0* 2:0*"},
		{"only a leaver played", "abc", "abc", &rulesv1.Result{Leavers: []int32{1, 2, 3}, NoShows: []int32{2, 3}, Moved: []bool{true, false, false}}, "1:1 3:0* 3:0*"},
		{"one withdrew after the draw", "abc", "ac", &rulesv1.Result{Places: []int32{2, 1}}, "2:0.5 3:0* 1:1"},
		{"a result from an earlier release", "abc", "abc", &rulesv1.Result{Places: []int32{1, 1, 3}}, "1:0.75 1:0.75 3:0"},
		{"aborted", "ab", "ab", &rulesv1.Result{Ending: rulesv1.Ending_ENDING_ABORTED}, ""},
	} {
		table := Table{AccountIDs: strings.Split(test.drawn, "")}
		if table.Record(matchOf(test.seated), test.result); outcome(table) != test.want || !table.Finished {
			t.Errorf("%s: got %q, want %q", test.name, outcome(table), test.want)
		}
	}
}

func TestAnAbsenteeGetsNoByeOrTieBreak(t *testing.T) {
	played := &Tournament{
		Entrants: []Entrant{{AccountID: "absent"}, {AccountID: "late"}, {AccountID: "there"}},
		Tables: []Table{
			{AccountIDs: []string{"absent", "there"}, Places: []int32{2, 1}, NoShowIDs: []string{"absent"}},
			{AccountIDs: []string{"late", "there"}, Places: []int32{2, 1}, NoShowIDs: []string{"late"}},
			{AccountIDs: []string{"late", "there"}, Places: []int32{2, 1}},
			{AccountIDs: []string{"absent"}, Places: []int32{1}},
			{AccountIDs: []string{"late"}, Places: []int32{1}},
		},
	}
	var got []string
	for _, s := range played.Standings() {
		got = append(got, fmt.Sprintf("%s %s %s, missed %d", s.AccountID, rounded(s.Score), rounded(s.OpponentsScore), s.NoShows))
	}
	if want := []string{"there 3 2, missed 0", "late 1 3, missed 1", "absent 0 0, missed 1"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestCorrections(t *testing.T) {
	for _, test := range []struct {
		places, forfeits []int32
		want             string
	}{
		{[]int32{1, 1, 3}, nil, "1:0.75 1:0.75 3:0"},
		{[]int32{0, 2, 1}, []int32{1}, "3:0* 2:0.5 1:1"},
		{[]int32{1, 1, 1}, []int32{3, 1, 2, 1}, "3:0* 3:0* 3:0*"},
		{[]int32{1, 2, 3}, []int32{1}, "BAD_PLACES"},
		{nil, []int32{1}, "BAD_PLACES"},
		{[]int32{1, 2, 3}, []int32{0}, "OUT_OF_RANGE"},
		{[]int32{1, 2, 3}, []int32{4}, "OUT_OF_RANGE"},
	} {
		table := Table{AccountIDs: []string{"a", "b", "c"}, Places: []int32{1, 3, 2}, NoShowIDs: []string{"b"}, Started: true, Finished: true}
		got := refusal.Reason(table.correct(test.places, test.forfeits, noon))
		if got == "" {
			table.Record(matchOf("abc"), &rulesv1.Result{Places: []int32{3, 2, 1}})
			got = outcome(table)
		}
		if got != test.want {
			t.Errorf("places %v and forfeits %v gave %q, want %q", test.places, test.forfeits, got, test.want)
		}
	}
}

func TestAMatchThatTurnsUpAfterItsCorrectionIsAborted(t *testing.T) {
	table := Table{AccountIDs: []string{"a", "b"}, Finished: true, Corrected: true}
	if table.Start(matchOf("ab"), noon); !table.AwaitsAbort() || table.Playing() != nil {
		t.Errorf("the table is %+v", table)
	}
}

func TestAMatchLeavesOutWhoWithdrewAfterTheDraw(t *testing.T) {
	open := &Tournament{Summary: New("", &lobbyv1.TournamentSettings{TableSize: 3, MaxEntrants: 3}, noon)}
	accounts := map[string]account.Account{"a": {ID: "a"}, "b": {ID: "b"}, "c": {ID: "c"}}
	for _, err := range []error{open.Join(accounts["a"], "", noon), open.Add(accounts["b"], "x"), open.Add(accounts["c"], "c"), open.CallNextRound(noon)} {
		if err != nil {
			t.Fatal(err)
		}
	}
	open.Advance(noon)
	accounts["a"] = account.Account{ID: "a", Banned: true}
	request, playable := open.MatchRequest(open.Tables[0], accounts, nil)
	unasked := map[string]bool{}
	for _, player := range request.GetPlayers() {
		unasked[player.GetAccountId()] = player.GetUnasked()
	}
	if got := fmt.Sprint(unasked); !playable || got != "map[b:true c:false]" {
		t.Errorf("the players, and whether they are unasked: %s", got)
	}
	before := open.Clone()
	open.Tables[0].Start(&rulesv1.MatchInfo{Players: request.GetPlayers()}, noon)
	if got := slices.Sorted(slices.Values(open.AffectedSince(before))); !slices.Equal(got, []string{"b", "c"}) {
		t.Errorf("the start affects %v", got)
	}
}
