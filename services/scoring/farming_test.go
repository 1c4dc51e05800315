package scoring_test

import (
	"slices"
	"testing"

	"github.com/otys-online/otys/internal/testkit/servertest"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	scoringv1 "github.com/otys-online/otys/pkg/api/scoring/v1"
	"github.com/otys-online/otys/services/scoring"
)

// outlook is what a table tells a host who challenges an opponent.
func (l ladder) outlook(request *lobbyv1.CreateTableRequest, host, opponent player) *scoringv1.RatingOutlook {
	l.t.Helper()
	preview, err := l.Tables.PreviewTable(host.Ctx, &lobbyv1.PreviewTableRequest{Table: &lobbyv1.CreateTableRequest{
		Players: 2, Rated: request.GetRated(), Options: request.GetOptions(), Opponents: []string{opponent.ID},
	}})
	l.must(preview, err)
	return preview.GetOutlook()
}

func (l ladder) quickWin(winner, loser player) *scoringv1.MatchRating {
	l.t.Helper()
	return l.resign(l.seat(&lobbyv1.CreateTableRequest{Rated: true}, winner, loser), loser)
}

func TestTwentyQuickResignationsPutNobodyOnTheBoard(t *testing.T) {
	l := start(t)
	farmer := l.member("farmer")
	for range 20 {
		if match := l.quickWin(farmer, l.Guest("")); match.GetUnratedReason() != scoringv1.UnratedReason_UNRATED_REASON_TOO_SHORT {
			t.Fatalf("the match is %v", match)
		}
	}
	l.wantBoard(&query{IncludeProvisional: true})
}

func TestThrowAwayAccountsThatResignLaterCountForLittle(t *testing.T) {
	l := start(t, func(config *scoring.Config) { config.ProvisionalGames = 2 })
	farmer := l.member("farmer")
	for discount, feeder := range map[scoringv1.Discount]player{
		scoringv1.Discount_DISCOUNT_GUEST_OPPONENT: l.Guest(""),
		scoringv1.Discount_DISCOUNT_NEWCOMER_LEFT:  l.member(""),
	} {
		matchID := l.seat(&lobbyv1.CreateTableRequest{Rated: true}, farmer, feeder)
		l.playUntil(5, matchID, farmer, feeder)
		match := l.resign(matchID, feeder)
		own := seatOf(match, farmer.ID)
		if own.GetWeight() != 0.1 || !slices.Equal(own.GetDiscounts(), []scoringv1.Discount{discount}) || own.GetExplanation() == "" || gain(match, farmer) > 10 {
			t.Errorf("the farmer's seat is %v", own)
		}
		if seatOf(match, feeder.ID).GetWeight() != 1 {
			t.Errorf("the leaver's seat is %v", seatOf(match, feeder.ID))
		}
	}
	l.wantBoard(&query{})
}

func TestTheSameOpponentCountsEverLessAndTheTableSaysSo(t *testing.T) {
	l := start(t, anyLength, func(config *scoring.Config) { config.GuestWeight = 1 })
	winner, loser := l.Guest(""), l.Guest("")
	rated := &lobbyv1.CreateTableRequest{Rated: true}
	for game, want := range []float64{1, 1, 1, 0.5, 0.25, 0.125} {
		told := l.outlook(rated, winner, loser).GetSeats()[0]
		got := seatOf(l.game(winner, loser), winner.ID)
		if told.GetWeight() != want || got.GetWeight() != want || told.GetExplanation() != got.GetExplanation() {
			t.Errorf("game %d: the table said %v and the result %v, want %v", game+1, told, got, want)
		}
	}
	const none = scoringv1.UnratedReason_UNRATED_REASON_NO_WEIGHT
	if told, got := l.outlook(rated, winner, loser), l.game(winner, loser); told.GetUnratedReason() != none || got.GetUnratedReason() != none {
		t.Errorf("game 7: the table said %v and the result %v", told, got)
	}
	l.Clock.Advance(7 * day)
	if got := seatOf(l.game(winner, loser), winner.ID); got.GetWeight() != 1 {
		t.Errorf("a week later the result is %v", got)
	}
}

func TestAnUnratedGameSaysWhyBeforeAndAfter(t *testing.T) {
	l := start(t, club, func(config *scoring.Config) { config.RateVariant, config.RateAdvancedSponsors = false, false })
	host, guest := l.Guest(""), l.Guest("")
	check := func(want scoringv1.UnratedReason, request *lobbyv1.CreateTableRequest) {
		t.Helper()
		told := l.outlook(request, host, guest)
		got := l.resign(l.seat(request, host, guest), guest)
		if told.GetRated() || got.GetRated() || told.GetUnratedReason() != want || got.GetUnratedReason() != want || told.GetExplanation() == "" || got.GetExplanation() == "" {
			t.Errorf("the table said %v and the result %v, want %v", told, got, want)
		}
	}
	check(scoringv1.UnratedReason_UNRATED_REASON_NOT_REQUESTED, &lobbyv1.CreateTableRequest{})
	check(scoringv1.UnratedReason_UNRATED_REASON_VARIANT, &lobbyv1.CreateTableRequest{Rated: true, Options: &rulesv1.MatchOptions{DesignerVariant: true}})
	check(scoringv1.UnratedReason_UNRATED_REASON_ADVANCED_SPONSORS, &lobbyv1.CreateTableRequest{
		Rated: true, Options: &rulesv1.MatchOptions{SponsorSides: []rulesv1.SponsorSide{rulesv1.SponsorSide_SPONSOR_SIDE_RANDOM}},
	})

	matchID := l.seat(&lobbyv1.CreateTableRequest{Rated: true}, host, guest)
	l.must(l.Admin.AbortMatch(l.Operator(), &lobbyv1.AbortMatchRequest{MatchId: matchID}))
	if got := l.outcome(matchID); got.GetUnratedReason() != scoringv1.UnratedReason_UNRATED_REASON_ABORTED {
		t.Errorf("the aborted match is %v", got)
	}

	l.Config.Scoring.RatedEditions = []string{"box"}
	l.Restart()
	check(scoringv1.UnratedReason_UNRATED_REASON_EDITION, &lobbyv1.CreateTableRequest{Rated: true})
	l.wantBoard(&query{IncludeProvisional: true})

	l.Config.Scoring.RatedEditions = []string{"box", "house-1"}
	l.Restart()
	if told, got := l.outlook(&lobbyv1.CreateTableRequest{Rated: true}, host, guest), l.game(host, guest); !told.GetRated() || !got.GetRated() {
		t.Errorf("for a rated edition the table said %v and the result %v", told, got)
	}
}

func TestAmongEqualsABetterPlaceGainsMore(t *testing.T) {
	l := start(t, club)
	players := []player{l.Guest("first"), l.Guest("second"), l.Guest("third"), l.Guest("fourth")}
	match := l.game(players...)
	for i := range 3 {
		if gain(match, players[i]) <= gain(match, players[i+1]) {
			t.Errorf("place %d gains %d, and place %d gains %d", i+1, gain(match, players[i]), i+2, gain(match, players[i+1]))
		}
	}
	l.wantBoard(&query{Players: 4}, "first", "second", "third", "fourth")
}

func TestTwoWhoShareTheWinGainMoreThanTheThird(t *testing.T) {
	l := start(t, club)
	l.offerEdition("sprint", map[string]any{"last_round": 2, "tie_breaks": []string{}})
	players := []player{l.Guest(""), l.Guest(""), l.Guest(""), l.Guest("")}
	matchID := l.seat(&lobbyv1.CreateTableRequest{Rated: true, Options: &rulesv1.MatchOptions{Edition: "sprint"}}, players...)
	l.playUntil(2, matchID, players...)
	for _, leaver := range []player{players[3], players[2]} {
		l.must(l.Matches.Resign(leaver.Ctx, &rulesv1.ResignRequest{MatchId: matchID}))
	}
	l.playUntil(3, matchID, players[:2]...)
	match := l.outcome(matchID)
	for i, want := range []int32{1, 1, 3, 4} {
		if seat := seatOf(match, players[i].ID); seat.GetPlace() != want {
			t.Fatalf("player %d has %v, want place %d", i+1, seat, want)
		}
	}
	first, second, third, fourth := gain(match, players[0]), gain(match, players[1]), gain(match, players[2]), gain(match, players[3])
	if first != second || second <= third || third <= fourth {
		t.Errorf("the places 1, 1, 3, 4 gain %d, %d, %d, %d", first, second, third, fourth)
	}
}

func TestBotsHaveTheirOwnBoardAndGainNothingFromTheirAuthor(t *testing.T) {
	l := start(t, club)
	author := l.Guest("author")
	created, err := l.Bots.CreateBot(author.Ctx, &lobbyv1.CreateBotRequest{Name: "robot"})
	l.must(created, err)
	bot := player{ID: created.GetAccount().GetId(), Ctx: servertest.WithToken(t.Context(), created.GetBotToken())}
	if match := l.game(bot, author); match.GetUnratedReason() != scoringv1.UnratedReason_UNRATED_REASON_NO_WEIGHT {
		t.Errorf("against its author: %v", match)
	}
	l.game(bot, l.Guest("stranger"))
	l.wantBoard(&query{}, "stranger")
	l.wantBoard(&query{Population: scoringv1.Population_POPULATION_BOTS}, "robot")
}
