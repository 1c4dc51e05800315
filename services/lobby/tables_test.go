package lobby_test

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"google.golang.org/protobuf/proto"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	scoringv1 "github.com/otys-online/otys/pkg/api/scoring/v1"
)

// seating writes a table's seats as "ada bo? cy! -": seated, invited, declined and free.
func seating(table *lobbyv1.Table) string {
	marks := map[lobbyv1.SeatState]string{
		lobbyv1.SeatState_SEAT_STATE_FREE: "-", lobbyv1.SeatState_SEAT_STATE_INVITED: "?", lobbyv1.SeatState_SEAT_STATE_DECLINED: "!",
	}
	var seats []string
	for _, seat := range table.GetSeats() {
		seats = append(seats, seat.GetAccount().GetName()+marks[seat.GetState()])
	}
	return strings.Join(seats, " ")
}

func removalAt(table *lobbyv1.Table, number int) string {
	seat := table.GetSeats()[number-1]
	return seat.GetRemovedId() + " " + seat.GetRemovalReason().String()
}

func TestAFullTableStartsAtOnceWithItsOptions(t *testing.T) {
	s := start(t)
	ada := s.Guest("ada")
	table := s.create(ada, &lobbyv1.CreateTableRequest{
		Players: 3, Bots: []string{"random", "Random"}, Private: true,
		Options: &rulesv1.MatchOptions{
			DesignerVariant: true,
			SponsorSides:    []rulesv1.SponsorSide{rulesv1.SponsorSide_SPONSOR_SIDE_ADVANCED},
			TimeControl:     &rulesv1.TimeControl{BankSeconds: 60, IncrementSeconds: 5},
		},
	})
	equal(t, "the state", table.GetState(), playing)
	equal(t, "the seats", seating(table), "ada random random")
	info := s.match(table.GetMatchId()).GetInfo()
	if !proto.Equal(info.GetOptions(), table.GetOptions()) || !info.GetOptions().GetDesignerVariant() || !info.GetUnlisted() || info.GetTableId() != table.GetId() {
		t.Errorf("the table %v has the match %v", table, info)
	}
	byMatch := must(s.Tables.GetTable(t.Context(), &lobbyv1.GetTableRequest{MatchId: table.GetMatchId()}))
	equal(t, "the match's table", byMatch.GetTable().GetId(), table.GetId())
}

func TestATableCanPlayTheOperatorsEdition(t *testing.T) {
	s := start(t)
	house := must(s.Editions.GetEdition(t.Context(), &rulesv1.GetEditionRequest{Name: "house-1"})).GetJson()
	path := filepath.Join(s.Config.DataDir, "editions", "club.json")
	if err := os.WriteFile(path, []byte(strings.Replace(house, `"house-1"`, `"club"`, 1)), 0o600); err != nil {
		t.Fatal(err)
	}
	s.Restart()
	ada := s.Guest("ada")
	request := &lobbyv1.CreateTableRequest{Players: 2, Options: &rulesv1.MatchOptions{Edition: "club"}}
	started, stranded := s.create(ada, request), s.create(ada, request)
	matchID := must(s.join(s.Guest("bo"), started)).GetTable().GetMatchId()
	equal(t, "the edition", s.match(matchID).GetInfo().GetOptions().GetEdition(), "club")

	if err := os.Remove(path); err != nil {
		t.Fatal(err)
	}
	s.Restart()
	equal(t, "why a table of a withdrawn edition closes",
		must(s.join(s.Guest("cy"), stranded)).GetTable().GetCloseReason(), lobbyv1.CloseReason_CLOSE_REASON_REFUSED)
}

func TestABadTableIsRefusedAndLeavesNothing(t *testing.T) {
	s := start(t)
	ada, bo := s.Guest("ada"), s.Guest("bo")
	s.bot(bo, "kelp")
	for _, test := range []struct {
		reason  string
		request *lobbyv1.CreateTableRequest
	}{
		{"BAD_PLAYER_COUNT", &lobbyv1.CreateTableRequest{}},
		{"BAD_PLAYER_COUNT", &lobbyv1.CreateTableRequest{Players: 5}},
		{"TOO_MANY_SEATS", &lobbyv1.CreateTableRequest{Players: 2, Bots: []string{"easy", "easy"}}},
		{"BOT_NOT_FOUND", &lobbyv1.CreateTableRequest{Players: 2, Bots: []string{"brilliant"}}},
		{"BOT_NOT_FOUND", &lobbyv1.CreateTableRequest{Players: 2, Bots: []string{"bo"}}},
		{"BOT_NOT_FOUND", &lobbyv1.CreateTableRequest{Players: 2, Bots: []string{"\x00"}}},
		{"BOT_OFFLINE", &lobbyv1.CreateTableRequest{Players: 2, Bots: []string{"kelp"}}},
		{"ACCOUNT_NOT_FOUND", &lobbyv1.CreateTableRequest{Players: 2, Opponents: []string{"nobody"}}},
		{"ALREADY_AT_TABLE", &lobbyv1.CreateTableRequest{Players: 2, Opponents: []string{"ada"}}},
		{"ALREADY_AT_TABLE", &lobbyv1.CreateTableRequest{Players: 3, Opponents: []string{"bo", bo.ID}}},
		{"RATED_SHARED_SEATS", &lobbyv1.CreateTableRequest{Players: 2, Rated: true, SeatLabels: []string{"a", "b"}}},
		{"NAME_CHARACTER", &lobbyv1.CreateTableRequest{Players: 2, SeatLabels: []string{"a", "\u202eb"}}},
		{"BAD_TEXT", &lobbyv1.CreateTableRequest{Players: 2, RequestId: strings.Repeat("r", 65)}},
		{"OUT_OF_RANGE", &lobbyv1.CreateTableRequest{Players: 2, Options: &rulesv1.MatchOptions{TimeControl: &rulesv1.TimeControl{TurnSeconds: 1}}}},
		{"EDITION_NOT_FOUND", &lobbyv1.CreateTableRequest{Players: 2, Options: &rulesv1.MatchOptions{Edition: "missing"}}},
	} {
		s.refused(test.reason)(s.Tables.CreateTable(ada.Ctx, test.request))
	}
	equal(t, "the open tables", len(must(s.Tables.ListTables(ada.Ctx, &lobbyv1.ListTablesRequest{Mine: true})).GetTables()), 0)
	equal(t, "the matches", s.matchesOf(ada), 0)
	for _, id := range []string{"", "missing", "otys.>", "\x00"} {
		s.refused("TABLE_NOT_FOUND")(s.join(ada, &lobbyv1.Table{Id: id}))
	}
}

func TestOfFiftyWhoRaceForTheLastSeatOneSits(t *testing.T) {
	s := start(t)
	host, racers := s.Guest(""), s.guests(50)
	table := s.create(host, &lobbyv1.CreateTableRequest{Players: 2})
	outcomes := race(len(racers), func(i int) error {
		_, err := s.join(racers[i], table)
		return err
	})
	equal(t, "the outcomes", fmt.Sprint(outcomes), "map[:1 TABLE_FULL:49]")
	equal(t, "the host's matches", s.matchesOf(host), 1)
}

func TestARepeatedRequestHasOneEffect(t *testing.T) {
	s := start(t)
	ada, bo := s.Guest("ada"), s.Guest("bo")
	request := &lobbyv1.CreateTableRequest{Players: 4, RequestId: "first"}
	tables := make([]string, 10)
	race(len(tables), func(i int) error {
		reply, err := s.Tables.CreateTable(ada.Ctx, request)
		tables[i] = reply.GetTable().GetId()
		return err
	})
	s.Restart()
	table := s.create(ada, request)
	equal(t, "the tables", fmt.Sprint(slices.Compact(tables)), fmt.Sprint([]string{table.GetId()}))
	if s.create(bo, request).GetId() == table.GetId() {
		t.Error("two accounts share a request id")
	}
	for range 2 {
		must(s.Tables.FillTable(ada.Ctx, &lobbyv1.FillTableRequest{TableId: table.GetId(), Bots: []string{"easy"}, RequestId: "first"}))
		must(s.join(bo, table))
	}
	equal(t, "the seats", seating(s.table(table)), "ada easy bo -")
}

func TestPeopleAtOneScreenHaveLabelledSeats(t *testing.T) {
	s := start(t)
	ada, bo := s.Guest("ada"), s.Guest("bo")
	table := s.create(ada, &lobbyv1.CreateTableRequest{Players: 4, SeatLabels: []string{"left", "right"}})
	s.refused("NOT_ENOUGH_SEATS")(s.Tables.JoinTable(bo.Ctx, &lobbyv1.JoinTableRequest{TableId: table.GetId(), SeatLabels: []string{"a", "b", "c"}}))
	table = must(s.Tables.JoinTable(bo.Ctx, &lobbyv1.JoinTableRequest{TableId: table.GetId(), SeatLabels: []string{"sofa", "floor"}})).GetTable()
	owners := map[string]string{}
	for _, owner := range s.match(table.GetMatchId()).GetInfo().GetPlayers() {
		owners[owner.GetLabel()] = owner.GetAccountId()
	}
	equal(t, "the owners", fmt.Sprint(owners), fmt.Sprint(map[string]string{"left": ada.ID, "right": ada.ID, "sofa": bo.ID, "floor": bo.ID}))

	watched := must(s.Tables.WatchTable(t.Context(), &lobbyv1.WatchTableRequest{TableId: table.GetId()}))
	must(watched.Recv())
	must(s.Accounts.DeleteAccount(bo.Ctx, &lobbyv1.DeleteAccountRequest{}))
	seats := until(t, watched, func(reply *lobbyv1.WatchTableResponse) bool {
		return reply.GetTable().GetSeats()[2].GetAccount().GetDeleted()
	}).GetTable().GetSeats()
	equal(t, "the labels once bo is deleted", seats[0].GetLabel()+seats[1].GetLabel()+seats[2].GetLabel()+seats[3].GetLabel(), "leftright")
}

func TestTheHostArrangesSeatsAndIsSucceeded(t *testing.T) {
	s := start(t)
	ada, bo := s.Guest("ada"), s.Guest("bo")
	table := s.create(ada, &lobbyv1.CreateTableRequest{Players: 4, Bots: []string{"easy"}})
	must(s.join(bo, table))
	clearSeat := func(p player, number int32) (*lobbyv1.ClearSeatResponse, error) {
		return s.Tables.ClearSeat(p.Ctx, &lobbyv1.ClearSeatRequest{TableId: table.GetId(), Number: number})
	}
	s.refused("HOST_ONLY")(clearSeat(bo, 2))
	s.refused("NO_SUCH_SEAT")(clearSeat(ada, 5))
	s.refused("OWN_SEAT")(clearSeat(ada, 1))
	s.refused("NOT_ENOUGH_SEATS")(s.Tables.FillTable(ada.Ctx, &lobbyv1.FillTableRequest{TableId: table.GetId(), Bots: []string{"easy", "easy"}}))
	cleared := must(clearSeat(ada, 3)).GetTable()
	equal(t, "the seats", seating(cleared), "ada easy - -")
	equal(t, "the removal", removalAt(cleared, 3), bo.ID+" REMOVAL_REASON_HOST")

	equal(t, "the removal once bo is back", must(s.join(bo, table)).GetTable().GetSeats()[2].GetRemovedId(), "")
	left := must(s.leave(ada, table)).GetTable()
	equal(t, "the seats", seating(left), "- easy bo -")
	equal(t, "the host", left.GetHostId(), bo.ID)

	equal(t, "why it closed", must(s.leave(bo, table)).GetTable().GetCloseReason(), lobbyv1.CloseReason_CLOSE_REASON_ABANDONED)
	s.refused("TABLE_CLOSED")(s.join(ada, table))
	s.refused("TABLE_STARTED")(s.leave(ada, s.game(ada, bo)))
}

func TestTheListHasPublicTablesWithAFreeSeat(t *testing.T) {
	s := start(t)
	ada, bo := s.Guest("ada"), s.Guest("bo")
	var want []string
	for range 5 {
		want = slices.Insert(want, 0, s.create(ada, &lobbyv1.CreateTableRequest{Players: 2}).GetId())
		s.Clock.Advance(time.Second)
	}
	private := s.create(bo, &lobbyv1.CreateTableRequest{Players: 2, Private: true})
	s.create(ada, &lobbyv1.CreateTableRequest{Players: 2, Opponents: []string{"bo"}})
	s.game(ada, bo)

	var got []string
	for request := (&lobbyv1.ListTablesRequest{PageSize: 2}); ; {
		page := must(s.Tables.ListTables(t.Context(), request))
		for _, table := range page.GetTables() {
			got = append(got, table.GetId())
		}
		if request.PageToken = page.GetNextPageToken(); request.GetPageToken() == "" {
			break
		}
	}
	equal(t, "the public tables", fmt.Sprint(got), fmt.Sprint(want))
	s.refused("BAD_PAGE_TOKEN")(s.Tables.ListTables(t.Context(), &lobbyv1.ListTablesRequest{PageToken: "!"}))

	mine := must(s.Tables.ListTables(bo.Ctx, &lobbyv1.ListTablesRequest{Mine: true})).GetTables()
	if len(mine) != 1 || mine[0].GetId() != private.GetId() {
		t.Errorf("bo's tables are %v", mine)
	}
	equal(t, "the private table, joined by its link", must(s.join(ada, private)).GetTable().GetState(), playing)
}

func TestStreamsFollowATableFromOpenToFinished(t *testing.T) {
	s := start(t)
	ada, bo := s.Guest("ada"), s.Guest("bo")
	count := func(want int) func(*lobbyv1.WatchTablesResponse) bool {
		return func(reply *lobbyv1.WatchTablesResponse) bool { return len(reply.GetTables()) == want }
	}
	public := must(s.Tables.WatchTables(t.Context(), &lobbyv1.WatchTablesRequest{}))
	mine := must(s.Tables.WatchTables(ada.Ctx, &lobbyv1.WatchTablesRequest{Mine: true}))
	until(t, public, count(0))
	until(t, mine, count(0))

	table := s.create(ada, &lobbyv1.CreateTableRequest{Players: 2})
	until(t, public, count(1))
	until(t, mine, count(1))
	watched := must(s.Tables.WatchTable(t.Context(), &lobbyv1.WatchTableRequest{TableId: table.GetId()}))
	equal(t, "the seats", seating(must(watched.Recv()).GetTable()), "ada -")

	matchID := must(s.join(bo, table)).GetTable().GetMatchId()
	until(t, public, count(0))
	until(t, mine, count(0))
	until(t, watched, func(reply *lobbyv1.WatchTableResponse) bool { return reply.GetTable().GetMatchId() == matchID })
	s.resign(bo, matchID)
	until(t, watched, func(reply *lobbyv1.WatchTableResponse) bool { return reply.GetTable().GetState() == finished })
}

func TestATableSaysHowMuchItCounts(t *testing.T) {
	s := start(t)
	ada, _ := s.member("ada")
	s.Guest("bo")
	unrated := s.create(ada, &lobbyv1.CreateTableRequest{Players: 2}).GetOutlook()
	equal(t, "why it is unrated", unrated.GetUnratedReason(), scoringv1.UnratedReason_UNRATED_REASON_NOT_REQUESTED)

	request := &lobbyv1.CreateTableRequest{Players: 2, Rated: true, Opponents: []string{"bo"}}
	previewed := must(s.Tables.PreviewTable(ada.Ctx, &lobbyv1.PreviewTableRequest{Table: request})).GetOutlook()
	own := previewed.GetSeats()[0]
	if own.GetWeight() >= 1 || !slices.Contains(own.GetDiscounts(), scoringv1.Discount_DISCOUNT_GUEST_OPPONENT) {
		t.Errorf("against a guest, a member's outlook is %v", own)
	}
	if shown := s.table(s.create(ada, request)).GetOutlook(); !proto.Equal(shown, previewed) {
		t.Errorf("the table says %v, and its preview said %v", shown, previewed)
	}
	visitor := must(s.Tables.PreviewTable(t.Context(), &lobbyv1.PreviewTableRequest{
		Table: &lobbyv1.CreateTableRequest{Players: 2, Rated: true, Bots: []string{"easy"}},
	}))
	equal(t, "whether a visitor's game against a house bot is rated", visitor.GetOutlook().GetRated(), true)
}

func TestATableExpiresUnlessSomeoneSeatedLooks(t *testing.T) {
	s := start(t)
	ada, bo := s.Guest("ada"), s.Guest("bo")
	abandoned, attended := s.create(ada, &lobbyv1.CreateTableRequest{Players: 2}), s.create(ada, &lobbyv1.CreateTableRequest{Players: 2})
	private := s.create(ada, &lobbyv1.CreateTableRequest{Players: 2, Private: true})
	watched := must(s.Tables.WatchTable(bo.Ctx, &lobbyv1.WatchTableRequest{TableId: abandoned.GetId()}))

	s.Clock.Advance(20 * time.Minute)
	must(s.Tables.GetTable(bo.Ctx, &lobbyv1.GetTableRequest{TableId: abandoned.GetId()}))
	must(s.Tables.GetTable(ada.Ctx, &lobbyv1.GetTableRequest{TableId: attended.GetId()}))
	s.Clock.Advance(10 * time.Minute)
	last, err := drain(watched)
	equal(t, "the stream's end", err, io.EOF)
	equal(t, "why it closed", last.GetTable().GetCloseReason(), lobbyv1.CloseReason_CLOSE_REASON_EXPIRED)
	equal(t, "the attended table", s.table(attended).GetState(), open)
	equal(t, "the private table", s.table(private).GetState(), open)

	s.Clock.Advance(7 * day)
	equal(t, "the private table after a week", s.table(private).GetState(), closed)
	s.refused("TABLE_NOT_FOUND")(s.Tables.GetTable(t.Context(), &lobbyv1.GetTableRequest{TableId: abandoned.GetId()}))
}

func TestAnOpenPageKeepsItsTableFromExpiring(t *testing.T) {
	s := start(t)
	ada := s.Guest("ada")
	table := s.create(ada, &lobbyv1.CreateTableRequest{Players: 2})
	watched := must(s.Tables.WatchTable(ada.Ctx, &lobbyv1.WatchTableRequest{TableId: table.GetId()}))
	must(watched.Recv())
	for range 2 {
		s.Clock.Advance(20 * time.Minute)
		equal(t, "the time left", must(watched.Recv()).GetTable().GetExpireTime().AsTime().Sub(s.Clock.Now()), 30*time.Minute)
	}
}
