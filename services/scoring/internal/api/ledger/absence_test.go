package ledger_test

import (
	"fmt"
	"strings"
	"testing"

	"google.golang.org/protobuf/types/known/timestamppb"

	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/services/scoring/internal/api/ledger"
	"github.com/otys-online/otys/services/scoring/internal/domain/rating"
	"github.com/otys-online/otys/services/scoring/internal/store"
)

// Each seat is its place, an account, and "moved", "absent" or, as in results of the first release, neither.
// A seat that an organiser entered also has "unasked".
func tournamentResult(number int, seats ...string) *rulesv1.MatchResult {
	info, outcome := &rulesv1.MatchInfo{MatchId: fmt.Sprint("match-", number), Rated: true, TournamentId: "cup"}, &rulesv1.Result{}
	for _, seat := range seats {
		player := &rulesv1.Player{AccountId: strings.Fields(seat)[1], Kind: rulesv1.AccountKind_ACCOUNT_KIND_MEMBER, Unasked: strings.Contains(seat, "unasked")}
		if strings.Contains(seat, "house-") {
			player.Kind = rulesv1.AccountKind_ACCOUNT_KIND_HOUSE_BOT
		}
		info.Players, outcome.Places = append(info.Players, player), append(outcome.Places, int32(seat[0]-'0'))
		if strings.Contains(seat, "moved") || strings.Contains(seat, "absent") {
			outcome.Moved = append(outcome.Moved, strings.Contains(seat, "moved"))
		}
	}
	return &rulesv1.MatchResult{Number: int64(number), Info: info, Result: outcome, EndTime: timestamppb.New(firstDay)}
}

func TestWhatAnAbsenceDoesToTheRatings(t *testing.T) {
	t.Parallel()
	l := newLedger(t)
	for i, test := range []struct{ seats, want string }{
		{"1 a moved, 2 b moved", "+86, -46"},
		{"1 c, 2 d", "+86, -46"},
		{"2 e absent, 1 f absent", "UNRATED_REASON_NOT_PLAYED"},
		{"1 g moved, 2 h absent", "+86, -46"},
		{"2 i moved, 1 j absent", "-46, +0 [DISCOUNT_NO_MOVE]"},
		{"1 k moved, 2 l absent unasked", "UNRATED_REASON_NOT_ENTERED"},
		{"1 house-easy moved, 2 m absent unasked", "UNRATED_REASON_NOT_ENTERED"},
		{"1 n moved, 2 o moved unasked", "+86, -46"},
		{"1 house-hard moved, 2 p absent", "+0, -3"},
		// For a newcomer even a middle place would be a gain.
		{"1 q moved, 2 r absent, 3 s absent", "+173, +0 [DISCOUNT_NO_MOVE], -91"},
		{"1 t moved, 2 u moved, 3 v absent unasked", "+86 [DISCOUNT_OPPONENT_NOT_ENTERED], -46 [DISCOUNT_OPPONENT_NOT_ENTERED], +0 [DISCOUNT_NOT_ENTERED]"},
	} {
		result := tournamentResult(i+1, strings.Split(test.seats, ", ")...)
		must(t, l.Apply(t.Context(), []*rulesv1.MatchResult{result}))
		game, _, err := store.FindGame(t.Context(), l.DB, result.GetInfo().GetMatchId())
		must(t, err)
		got := game.UnratedReason.String()
		if game.Rated() {
			var changes []string
			for _, seat := range game.Seats {
				changes = append(changes, strings.TrimSuffix(fmt.Sprintf("%+d %v", seat.RatingAfter-seat.RatingBefore, seat.Discounts), " []"))
			}
			got = strings.Join(changes, ", ")
		}
		if got != test.want {
			t.Errorf("%s: got %s, want %s", test.seats, got, test.want)
		}
	}
}

func TestNoRatingOfAnAbsenteeEverRises(t *testing.T) {
	t.Parallel()
	l, results := newLedger(t), randomResults()
	for i, result := range results {
		players := result.GetInfo().GetPlayers()
		absent := i % len(players)
		result.Result.Moved = make([]bool, len(players))
		for seat := range players {
			result.Result.Moved[seat] = seat != absent
		}
		id, season := players[absent].GetAccountId(), l.Policy.Seasons.At(result.GetEndTime().AsTime()).ID()
		allTime := skillOf(t, l, id, store.AllTime, len(players), rating.Newcomer())
		inSeason := skillOf(t, l, id, season, len(players), allTime.SoftReset())
		must(t, l.Apply(t.Context(), results[i:i+1]))
		if id != "house-easy" && (skillOf(t, l, id, store.AllTime, len(players), allTime).Score() > allTime.Score() ||
			skillOf(t, l, id, season, len(players), inSeason).Score() > inSeason.Score()) {
			t.Errorf("%s gained by %v", id, result)
		}
	}
}

func skillOf(t *testing.T, l *ledger.Ledger, id, season string, players int, otherwise rating.Skill) rating.Skill {
	t.Helper()
	stored, err := store.LiveStandings(t.Context(), l.DB, season, []string{id})
	must(t, err)
	if standing, ok := store.FindStanding(stored, id, players); ok {
		return standing.Skill
	}
	return otherwise
}
