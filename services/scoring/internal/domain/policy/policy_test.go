package policy

import (
	"math"
	"testing"
	"time"

	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	scoringv1 "github.com/otys-online/otys/pkg/api/scoring/v1"
)

var (
	member      = &rulesv1.Player{AccountId: "member", Kind: rulesv1.AccountKind_ACCOUNT_KIND_MEMBER}
	rival       = &rulesv1.Player{AccountId: "rival", Kind: rulesv1.AccountKind_ACCOUNT_KIND_MEMBER}
	guest       = &rulesv1.Player{AccountId: "guest", Kind: rulesv1.AccountKind_ACCOUNT_KIND_GUEST}
	house       = &rulesv1.Player{AccountId: "house-easy", Kind: rulesv1.AccountKind_ACCOUNT_KIND_HOUSE_BOT}
	membersBot  = &rulesv1.Player{AccountId: "bot-1", Kind: rulesv1.AccountKind_ACCOUNT_KIND_BOT, AuthorId: "member"}
	membersBot2 = &rulesv1.Player{AccountId: "bot-2", Kind: rulesv1.AccountKind_ACCOUNT_KIND_BOT, AuthorId: "member"}
	rivalsBot   = &rulesv1.Player{AccountId: "bot-3", Kind: rulesv1.AccountKind_ACCOUNT_KIND_BOT, AuthorId: "rival"}

	strict = Policy{
		GuestWeight: 0.1, MinRounds: 5, RepeatGames: 3, RepeatWindow: time.Hour, Editions: []string{"house-1"},
		HouseBots: map[string]float64{"house-easy": 25},
	}
	club = Policy{GuestWeight: 1, RateOwnBots: true, RateVariant: true, RateAdvancedSponsors: true}
)

func TestJudgeResult(t *testing.T) {
	type result = *rulesv1.MatchResult
	giveUp := func(rounds int32) func(result) {
		return func(r result) { r.Result.Ending, r.Result.Rounds = rulesv1.Ending_ENDING_ABANDONED, rounds }
	}
	for name, test := range map[string]struct {
		change       func(result)
		strict, club string
	}{
		"a plain game":           {func(result) {}, "UNSPECIFIED", "UNSPECIFIED"},
		"a casual game":          {func(r result) { r.Info.Rated = false }, "NOT_REQUESTED", "NOT_REQUESTED"},
		"one screen":             {func(r result) { r.Info.Players[1] = member }, "SHARED_SEATS", "SHARED_SEATS"},
		"house bots":             {func(r result) { r.Info.Players = []*rulesv1.Player{house, house} }, "ONLY_HOUSE_BOTS", "ONLY_HOUSE_BOTS"},
		"one house bot twice":    {func(r result) { r.Info.Players = []*rulesv1.Player{guest, house, house} }, "UNSPECIFIED", "UNSPECIFIED"},
		"another edition":        {func(r result) { r.Info.Options.Edition = "box" }, "EDITION", "UNSPECIFIED"},
		"the variant":            {func(r result) { r.Info.Options.DesignerVariant = true }, "VARIANT", "UNSPECIFIED"},
		"random sponsors":        {func(r result) { r.Info.Options.SponsorSides = []rulesv1.SponsorSide{1, 3} }, "ADVANCED_SPONSORS", "UNSPECIFIED"},
		"aborted":                {func(r result) { r.Result.Places = nil }, "ABORTED", "ABORTED"},
		"given up in round 4":    {giveUp(4), "TOO_SHORT", "UNSPECIFIED"},
		"given up in round 5":    {giveUp(5), "UNSPECIFIED", "UNSPECIFIED"},
		"a tournament's no-show": {func(r result) { giveUp(1)(r); r.Info.TournamentId = "open" }, "UNSPECIFIED", "UNSPECIFIED"},
	} {
		finished := &rulesv1.MatchResult{
			Info:   &rulesv1.MatchInfo{Rated: true, Players: []*rulesv1.Player{member, rival}, Options: &rulesv1.MatchOptions{Edition: "house-1"}},
			Result: &rulesv1.Result{Places: []int32{1, 2}, Ending: rulesv1.Ending_ENDING_PLAYED_OUT, Rounds: 20},
		}
		test.change(finished)
		if got := strict.JudgeResult(finished).String(); got != "UNRATED_REASON_"+test.strict {
			t.Errorf("%s: got %s, want %s", name, got, test.strict)
		}
		if got := club.JudgeResult(finished).String(); got != "UNRATED_REASON_"+test.club {
			t.Errorf("%s in a club: got %s, want %s", name, got, test.club)
		}
	}
}

func TestWeigh(t *testing.T) {
	against := func(self *rulesv1.Player, earlierGames int, opponents ...*rulesv1.Player) []Seat {
		seats := []Seat{{Player: self, Rating: 1600, RecentGames: map[string]int{opponents[0].GetAccountId(): earlierGames}}}
		for _, opponent := range opponents {
			seats = append(seats, Seat{Player: opponent})
		}
		return seats
	}
	for name, test := range map[string]struct {
		seats []Seat
		want  float64
	}{
		"a third game":               {against(member, 2, rival), 1},
		"a fourth game":              {against(member, 3, rival), 0.5},
		"a sixth game":               {against(member, 5, rival), 0.125},
		"a seventh game":             {against(member, 6, rival), 0},
		"a guest":                    {against(member, 0, guest), 0.1},
		"a guest again":              {against(member, 3, guest), 0.05},
		"a guest and a member":       {against(member, 0, guest, rival), 0.55},
		"a guest with a house bot":   {against(guest, 50, house), 1},
		"a house bot that is passed": {[]Seat{{Player: member, Rating: 1601, RecentGames: map[string]int{"house-easy": 50}}, {Player: house}}, 0.125},
		"one's own bot":              {against(member, 0, membersBot), 0},
		"bots of one author":         {against(membersBot, 0, membersBot2), 0},
		"a bot ladder":               {against(membersBot, 50, rivalsBot), 1},
		"another's bot again":        {against(member, 50, rivalsBot), 0},
		"a newcomer who left":        {[]Seat{{Player: member}, {Player: rival, NewcomerLeft: true}}, 0.1},
	} {
		got := strict.Weigh(test.seats, false)[0]
		if math.Abs(got.Game-test.want) > 1e-12 || (len(got.Discounts) == 0) != (test.want == 1) {
			t.Errorf("%s: got %+v, want %v", name, got, test.want)
		}
		if got := strict.Weigh(test.seats, true)[0]; got.Game != 1 {
			t.Errorf("%s in a tournament: got %+v", name, got)
		}
		if got := club.Weigh(test.seats, false)[0]; got.Game != 1 {
			t.Errorf("%s in a club: got %+v", name, got)
		}
	}
}

func TestEveryReasonHasWords(t *testing.T) {
	for number, name := range scoringv1.UnratedReason_name {
		if number != 0 && ExplainUnrated(scoringv1.UnratedReason(number)) == "" {
			t.Errorf("%s has no sentence", name)
		}
	}
	for number, name := range scoringv1.Discount_name {
		if number != 0 && discountClauses[scoringv1.Discount(number)] == "" {
			t.Errorf("%s has no clause", name)
		}
	}
}
