package scoring_test

import (
	"fmt"
	"math"
	"slices"
	"testing"
	"time"

	"google.golang.org/grpc/codes"
	"google.golang.org/protobuf/proto"

	"github.com/otys-online/otys/internal/testkit/servertest"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	scoringv1 "github.com/otys-online/otys/pkg/api/scoring/v1"
	"github.com/otys-online/otys/services/internal/identity"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/scoring"
	"github.com/otys-online/otys/services/scoring/internal/api/ledger"
	"github.com/otys-online/otys/services/scoring/internal/store"
)

const day = 24 * time.Hour

func TestAGuestsGameAgainstAHouseBotGivesAProvisionalRating(t *testing.T) {
	l := start(t)
	guest := l.Guest("diver")
	before := l.board(t.Context(), &query{Players: 2, IncludeProvisional: true})
	matchID := l.seat(&lobbyv1.CreateTableRequest{Rated: true, Bots: []string{"medium"}}, guest)
	l.playUntil(math.MaxInt32, matchID, guest)
	match := l.outcome(matchID)
	if own := seatOf(match, guest.ID); !match.GetRated() || own.GetWeight() != 1 || own.GetRatingBefore() != 1200 || gain(match, guest) == 0 {
		t.Errorf("the match is %v", match)
	}

	l.wantBoard(&query{Players: 2})
	l.wantBoard(&query{Players: 3, IncludeProvisional: true})
	after := l.board(guest.Ctx, &query{Players: 2, IncludeProvisional: true})
	want := &scoringv1.LeaderboardEntry{
		AccountId: guest.ID, Name: "diver", Kind: scoringv1.PlayerKind_PLAYER_KIND_GUEST, Provisional: true,
		Rating: seatOf(match, guest.ID).GetRatingAfter(), Games: 1, Wins: 2 - seatOf(match, guest.ID).GetPlace(),
	}
	if got := withoutHouseBots(after); len(got) != 1 || !proto.Equal(got[0], want) || !proto.Equal(after.GetOwnEntry(), want) {
		t.Errorf("the board is %v, want %v", after, want)
	}
	medium := func(page *scoringv1.GetLeaderboardResponse) *scoringv1.LeaderboardEntry {
		return page.GetEntries()[slices.Index(names(page.GetEntries()), "medium")]
	}
	if medium(after).GetRating() != medium(before).GetRating() || medium(after).GetGames() != 1 {
		t.Errorf("the house bot went from %v to %v", medium(before), medium(after))
	}
}

func TestTwoGuestsAreListedOnlyAsProvisional(t *testing.T) {
	l := start(t, anyLength)
	l.game(l.Guest("winner"), l.Guest("loser"))
	l.wantBoard(&query{Players: 2})
	l.wantBoard(&query{Players: 2, IncludeProvisional: true}, "winner", "loser")
}

// knockOut has 16 players play until one is left, which gives five groups of equal ratings.
func knockOut(l ladder) (everyone []player) {
	for i := range 16 {
		everyone = append(everyone, l.Guest(fmt.Sprintf("diver %02d", i)))
	}
	for step := 1; step < 16; step *= 2 {
		for i := 0; i < 16; i += 2 * step {
			l.game(everyone[i], everyone[i+step])
		}
	}
	return everyone
}

func TestFindingOnesWayOnALargerBoard(t *testing.T) {
	l := start(t, club)
	everyone := knockOut(l)
	whole := l.board(t.Context(), &query{})
	ranked := withoutHouseBots(whole)

	var ranks []int32
	for _, entry := range ranked {
		ranks = append(ranks, entry.GetRank())
	}
	if want := []int32{1, 2, 3, 3, 5, 5, 5, 5, 9, 9, 9, 9, 9, 9, 9, 9}; !slices.Equal(ranks, want) || whole.GetRankedPlayers() != 16 {
		t.Errorf("the ranks are %v of %d, want %v", ranks, whole.GetRankedPlayers(), want)
	}

	var paged []*scoringv1.LeaderboardEntry
	for asked := (&query{PageSize: 3}); len(paged) == 0 || asked.GetPageToken() != ""; {
		page := l.board(t.Context(), asked)
		paged, asked.PageToken = append(paged, page.GetEntries()...), page.GetNextPageToken()
	}
	if !proto.Equal(&scoringv1.GetLeaderboardResponse{Entries: paged, RankedPlayers: 16}, whole) {
		t.Errorf("the pages list %q, want %q", names(paged), names(whole.GetEntries()))
	}

	l.wantBoard(&query{AroundAccountId: ranked[7].GetAccountId(), PageSize: 5}, names(ranked[5:10])...)
	l.wantBoard(&query{AroundAccountId: ranked[1].GetAccountId(), PageSize: 5}, names(ranked[:5])...)
	l.wantBoard(&query{AroundAccountId: ranked[15].GetAccountId(), PageSize: 1}, ranked[15].GetName())
	l.wantBoard(&query{AroundAccountId: l.Guest("").ID, PageSize: 2}, names(ranked[:2])...)
	if own := l.board(everyone[8].Ctx, &query{AroundAccountId: "me", PageSize: 1}); !proto.Equal(own.GetOwnEntry(), ranked[1]) || !proto.Equal(withoutHouseBots(own)[0], ranked[1]) {
		t.Errorf("around the runner-up: %v", own)
	}
	found := l.board(t.Context(), &query{Search: "DIVER 1"}).GetEntries()
	if len(found) != 6 || found[2].GetName() != "diver 12" || found[2].GetRank() != 3 || found[5].GetRank() != 9 {
		t.Errorf("the search found %v", found)
	}

	// Newcomers above a page's start do not shift it.
	token := l.board(t.Context(), &query{PageSize: 8}).GetNextPageToken()
	l.game(l.Guest("newcomer"), everyone[8])
	l.wantBoard(&query{PageToken: token}, names(ranked[8:])...)
}

func TestAWatchedBoardFollowsResultsAndNames(t *testing.T) {
	l := start(t, club)
	stream, err := l.Scoring.WatchLeaderboard(t.Context(), &scoringv1.WatchLeaderboardRequest{})
	l.must(stream, err)
	awaitListing := func(want ...string) {
		t.Helper()
		for {
			update, err := stream.Recv()
			if l.must(update, err); slices.Equal(names(withoutHouseBots(update.GetLeaderboard())), want) {
				return
			}
		}
	}
	awaitListing()
	winner := l.Guest("winner")
	l.game(winner, l.Guest("loser"))
	awaitListing("winner", "loser")
	l.must(l.Accounts.Rename(winner.Ctx, &lobbyv1.RenameRequest{Name: "champion"}))
	awaitListing("champion", "loser")
}

func TestWatchersOfOnePageEachGetTheirOwnEntry(t *testing.T) {
	l := start(t, club)
	winner, loser := l.Guest("winner"), l.Guest("loser")
	watch := func(who player, asked *query) func() string {
		stream, err := l.Scoring.WatchLeaderboard(who.Ctx, &scoringv1.WatchLeaderboardRequest{Query: asked})
		l.must(stream, err)
		l.must(stream.Recv())
		return func() string {
			for {
				update, err := stream.Recv()
				l.must(update, err)
				if page := update.GetLeaderboard(); page.GetRankedPlayers() == 2 && len(withoutHouseBots(page)) == 1 {
					return page.GetOwnEntry().GetName() + " sees " + withoutHouseBots(page)[0].GetName()
				}
			}
		}
	}
	top, around := &query{PageSize: 1}, &query{PageSize: 1, AroundAccountId: "me"}
	watchers := []func() string{watch(winner, top), watch(loser, top), watch(player{Ctx: t.Context()}, top), watch(winner, around), watch(loser, around)}
	l.game(winner, loser)
	for i, want := range []string{"winner sees winner", "loser sees winner", " sees winner", "winner sees winner", "loser sees loser"} {
		if got := watchers[i](); got != want {
			t.Errorf("watcher %d: %s, want %s", i, got, want)
		}
	}
}

func TestBansAndDeletionsTakePlayersOffTheBoard(t *testing.T) {
	l := start(t, club)
	winner, loser := l.Guest("winner"), l.Guest("loser")
	match := l.game(winner, loser)

	l.must(l.Admin.SetBanned(l.Operator(), &lobbyv1.SetBannedRequest{Account: winner.ID, Banned: true}))
	l.wantBoard(&query{IncludeProvisional: true}, "loser")
	l.wantMainBoard("loser")
	if seat := seatOf(l.outcome(match.GetMatchId()), winner.ID); !seat.GetPlayer().GetBanned() {
		t.Errorf("the result does not show the ban: %v", seat)
	}
	if rank := l.board(loser.Ctx, &query{}).GetOwnEntry().GetRank(); rank != 1 {
		t.Errorf("the one who is left has rank %d", rank)
	}
	l.must(l.Admin.SetBanned(l.Operator(), &lobbyv1.SetBannedRequest{Account: winner.ID}))
	l.wantMainBoard("winner", "loser")

	l.must(l.Accounts.DeleteAccount(loser.Ctx, &lobbyv1.DeleteAccountRequest{}))
	l.wantMainBoard("winner")
	if gone := seatOf(l.outcome(match.GetMatchId()), loser.ID); gone.GetPlayer().GetName() != "" || !gone.GetPlayer().GetDeleted() || gone.GetPlace() != 2 {
		t.Errorf("the deleted account's seat is %v", gone)
	}
}

func TestAGuestWhoSetsAPasswordKeepsTheRatingAndIsRanked(t *testing.T) {
	l := start(t, anyLength, func(config *scoring.Config) { config.ProvisionalGames = 2 })
	guest := l.Guest("diver")
	for range 2 {
		matchID := l.seat(&lobbyv1.CreateTableRequest{Rated: true, Bots: []string{"easy"}}, guest)
		l.playUntil(2, matchID, guest)
		l.resign(matchID, guest)
	}
	before := l.board(guest.Ctx, &query{}).GetOwnEntry()
	l.wantBoard(&query{})
	l.must(l.Accounts.SetPassword(guest.Ctx, &lobbyv1.SetPasswordRequest{Password: password}))
	l.wantMainBoard("diver")
	if after := l.board(guest.Ctx, &query{}).GetOwnEntry(); after.GetRating() != before.GetRating() || after.GetGames() != 2 || after.GetRank() != 1 {
		t.Errorf("the entry went from %v to %v", before, after)
	}
}

func TestInactivePlayersLeaveTheMainBoardUntilTheyPlay(t *testing.T) {
	l := start(t, club, func(config *scoring.Config) { config.InactiveAfter = 30 * day })
	winner := l.Guest("winner")
	l.game(winner, l.Guest("loser"))
	l.Clock.Advance(31 * day)
	l.wantMainBoard()
	l.wantBoard(&query{Season: "current"}, "winner", "loser")
	if entries := withoutHouseBots(l.board(t.Context(), &query{IncludeProvisional: true})); len(entries) != 2 || !entries[0].GetInactive() {
		t.Errorf("with the others the board lists %v", entries)
	}
	l.game(winner, l.Guest("newcomer"))
	l.wantMainBoard("winner", "newcomer")
}

func TestASeasonStartsWithASoftResetAndTheLastIsArchived(t *testing.T) {
	l := start(t, club, func(config *scoring.Config) { config.SeasonStarts = []string{"2027-02-01", "2027-02-15"} })
	winner, loser := l.Guest("winner"), l.Guest("loser")
	for range 5 {
		l.game(winner, loser)
	}
	archived := l.board(t.Context(), &query{Season: "current"})

	l.Clock.Advance(10 * day)
	l.wantBoard(&query{Season: "current"})
	newcomer := l.Guest("newcomer")
	l.game(winner, l.Guest("first opponent"))
	l.game(newcomer, l.Guest("second opponent"))
	entry := func(who player, season string) *scoringv1.LeaderboardEntry {
		return l.board(who.Ctx, &query{Season: season}).GetOwnEntry()
	}
	if now, ever := entry(winner, "current"), entry(winner, ""); now.GetGames() != 1 || ever.GetGames() != 6 ||
		now.GetRating() >= ever.GetRating() || now.GetRating() <= entry(newcomer, "current").GetRating() {
		t.Errorf("the season has %v, all time %v, and a newcomer %v", now, ever, entry(newcomer, "current"))
	}

	archived.Season.Current = false
	if got := l.board(t.Context(), &query{Season: "2027-02-01"}); !proto.Equal(got, archived) {
		t.Errorf("the archive has %v, want %v", got, archived)
	}
	var listed []string
	for request := (&scoringv1.ListSeasonsRequest{PageSize: 1}); listed == nil || request.GetPageToken() != ""; {
		page, err := l.Scoring.ListSeasons(t.Context(), request)
		l.must(page, err)
		season := page.GetSeasons()[0]
		listed = append(listed, fmt.Sprint(season.GetId(), season.GetEndTime().AsTime().Format(" to 2006-01-02 "), season.GetCurrent()))
		request.PageToken = page.GetNextPageToken()
	}
	if want := []string{"2027-02-15 to 2027-05-15 true", "2027-02-01 to 2027-02-15 false"}; !slices.Equal(listed, want) {
		t.Errorf("the seasons are %q, want %q", listed, want)
	}
}

func TestBadQueriesAreRefused(t *testing.T) {
	l := start(t)
	for _, test := range []struct {
		asked  *query
		code   codes.Code
		reason string
	}{
		{&query{Players: 5}, codes.InvalidArgument, "BAD_PLAYER_COUNT"},
		{&query{Population: 9}, codes.InvalidArgument, "BAD_POPULATION"},
		{&query{PageSize: -1}, codes.InvalidArgument, "BAD_PAGE_SIZE"},
		{&query{PageToken: "page two"}, codes.InvalidArgument, "BAD_PAGE_TOKEN"},
		{&query{Search: "a", AroundAccountId: "b"}, codes.InvalidArgument, "CONFLICTING_QUERY"},
		{&query{Season: "1999-01-01"}, codes.NotFound, "SEASON_NOT_FOUND"},
		{&query{AroundAccountId: "a\x00"}, codes.NotFound, "ACCOUNT_NOT_FOUND"},
		{&query{AroundAccountId: "me"}, codes.Unauthenticated, "SIGN_IN_REQUIRED"},
	} {
		_, err := l.Scoring.GetLeaderboard(t.Context(), test.asked)
		servertest.WantRefusal(t, err, test.code, test.reason)
	}
	l.wantBoard(&query{Search: "%\x00"})
	_, err := l.Scoring.GetProfile(t.Context(), &scoringv1.GetProfileRequest{AccountId: "nobody"})
	servertest.WantRefusal(t, err, codes.NotFound, "ACCOUNT_NOT_FOUND")
	for _, matchID := range []string{"unknown", "a.>"} {
		_, err = l.Scoring.GetMatchRating(t.Context(), &scoringv1.GetMatchRatingRequest{MatchId: matchID, Wait: matchID != "unknown"})
		servertest.WantRefusal(t, err, codes.NotFound, "RESULT_NOT_FOUND")
	}
}

func TestABanWhoseEventWasLostStillReachesTheBoard(t *testing.T) {
	l := start(t, club)
	winner := l.Guest("winner")
	l.game(winner, l.Guest("loser"))
	l.must(l.Admin.SetBanned(l.Operator(), &lobbyv1.SetBannedRequest{Account: winner.ID, Banned: true}))
	l.wantMainBoard("loser")
	// Scoring is put back to before the ban. In the second case it is also ahead of the lobby, as after a restore.
	for _, lastChange := range []int64{0, 1000} {
		l.Stop()
		l.withStore(identity.Scoring, func(db *sqldb.DB) {
			progress, err := store.ReadProgress(t.Context(), db)
			l.must(progress, err)
			book := &ledger.Ledger{DB: db}
			l.must(nil, book.UpdateAccounts(t.Context(), []store.Account{{ID: winner.ID}}, progress.LastAccountChange, lastChange))
			if size, err := (store.Board{Players: 2}).Size(t.Context(), db); size != 2 {
				t.Fatalf("the board counts %d: %v", size, err)
			}
		})
		l.Resume()
		l.wantMainBoard("loser")
	}
}

func TestASearchFindsEveryPlayerByAnyWordTheBestMatchFirst(t *testing.T) {
	l := start(t, club)
	champion, friendly := l.Guest("Zoë de Vissersvrouw"), l.Guest("Visser")
	l.game(champion, l.Guest("José García"))
	l.play(&lobbyv1.CreateTableRequest{}, friendly, champion)
	for search, want := range map[string][]string{
		"garcia": {"José García"}, "JOSE": {"José García"}, "zoe": {champion.Name}, "visser": {"Visser", champion.Name},
	} {
		l.wantBoard(&query{Search: search}, want...)
	}
	l.wantBoard(&query{Search: "visser", PageSize: 1}, "Visser")

	found := l.board(t.Context(), &query{Search: "visser"}).GetEntries()
	want := &scoringv1.LeaderboardEntry{AccountId: friendly.ID, Name: "Visser", Kind: scoringv1.PlayerKind_PLAYER_KIND_GUEST, Unrated: true}
	if !proto.Equal(found[0], want) || found[1].GetUnrated() || found[1].GetRank() != 1 {
		t.Errorf("the search found %v", found)
	}
	for _, other := range []*query{{Search: "zoe", Players: 3}, {Search: "zoe", Population: scoringv1.Population_POPULATION_BOTS}} {
		if found := l.board(t.Context(), other).GetEntries(); len(found) != 1 || !found[0].GetUnrated() || found[0].GetRank() != 0 {
			t.Errorf("on the board {%v} the search found %v", other, found)
		}
	}
	if found := l.board(t.Context(), &query{Search: "hard"}).GetEntries(); len(found) != 1 || found[0].GetRating() != 2150 || found[0].GetUnrated() {
		t.Errorf("the search for a house bot found %v", found)
	}
}

func TestAWatchedBoardFollowsTheSeasonsEnd(t *testing.T) {
	l := start(t)
	stream, err := l.Scoring.WatchLeaderboard(t.Context(), &scoringv1.WatchLeaderboardRequest{Query: &query{Season: "current"}})
	l.must(stream, err)
	for _, want := range []string{"2027-01-01", "2027-04-01"} {
		if update, err := stream.Recv(); update.GetLeaderboard().GetSeason().GetId() != want {
			t.Fatalf("got %v and %v, want the season of %s", update, err, want)
		}
		l.Clock.Advance(60 * day)
	}
}
