package lobby_test

import (
	"fmt"
	"testing"
	"time"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/timestamppb"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/lobby/internal/domain/table"
	"github.com/otys-online/otys/services/lobby/internal/store"
)

func TestTablesThatWereStoredAsMessagesOpenWhole(t *testing.T) {
	c := newLobbyCluster(t)
	old := store.Migrations
	old.Through = 2
	db := must(c.openDB(t.Context(), old))
	exec := func(query string, args ...any) { must(db.Exec(t.Context(), query, args...)) }
	for id, kind := range map[string]int{"ada": 1, "bo": 1, "gone": 1, "kelp": 3} {
		exec("INSERT INTO accounts (id, name, name_key, kind, author_id, deleted, created_at, used_at) VALUES ($1, $1, $1, $2, '', $3, 1, 1)", id, kind, id == "gone")
	}
	exec(`INSERT INTO tournament_tables VALUES ('cup', 1, 1, '["bo","kelp"]', '[]', '', 'cup-match', TRUE, FALSE, FALSE)`)
	now, later := timestamppb.New(c.clock.Now()), timestamppb.New(c.clock.Now().Add(time.Hour))
	seat := func(number int32, state lobbyv1.SeatState, id, label string) *lobbyv1.TableSeat {
		return &lobbyv1.TableSeat{Number: number, State: state, Account: &lobbyv1.Account{Id: id, Bot: id == "kelp"}, Label: label}
	}
	stored := []*lobbyv1.Table{{
		Id: "waits", State: open, Players: 3, HostId: "ada", Rated: true, Options: liveClock, ExpireTime: later, Origin: lobbyv1.TableOrigin_TABLE_ORIGIN_CREATED,
		Seats: []*lobbyv1.TableSeat{seat(1, table.Taken, "ada", ""), seat(2, table.Invited, "bo", ""), seat(3, table.Declined, "kelp", "")},
	}, {
		Id: "plays", MatchId: "match-plays", State: playing, Players: 3, HostId: "ada", Options: slowClock,
		Seats: []*lobbyv1.TableSeat{seat(1, table.Taken, "ada", "sofa"), seat(2, table.Taken, "gone", "Their Name"), seat(3, table.Taken, "kelp", "")},
		Remarks: []*lobbyv1.Remark{
			{Number: 7, AccountId: "ada", Phrase: lobbyv1.Phrase_PHRASE_HELLO, Time: now},
			{Number: 8, AccountId: "gone", Phrase: lobbyv1.Phrase_PHRASE_OOPS, Time: later},
		},
	}, {
		Id: "shut", State: closed, CloseReason: lobbyv1.CloseReason_CLOSE_REASON_EXPIRED, Players: 2, HostId: "bo", Private: true, Options: liveClock,
		Seats: []*lobbyv1.TableSeat{seat(1, table.Taken, "bo", ""), {Number: 2, State: table.Free}},
	}}
	for _, body := range stored {
		body.Version, body.CreateTime = 5, now
		exec("INSERT INTO game_tables VALUES ($1, $2, $3, FALSE, 5, $4, $4, $5, $6)",
			body.GetId(), "match-"+body.GetId(), int64(body.GetState()), now.AsTime().UnixMilli(), later.AsTime().UnixMilli(), must(proto.Marshal(body)))
	}
	equal(t, "closing", db.Close(), nil)

	// A running lobby would soon free the reservation of the tournament's match, which its stand-in for rules does not know.
	db = must(c.openDB(t.Context(), store.Migrations))
	equal(t, "the bot's reservations", len(must(store.BotReservations(t.Context(), db, "kelp"))), 2)
	equal(t, "closing", db.Close(), nil)

	r := c.replica()
	remarks := stored[1].GetRemarks()
	stored[1].Seats[1].Label, stored[1].Remarks = "", nil
	for _, want := range stored {
		got := r.table(want.GetId())
		for _, seat := range got.GetSeats() {
			if seat.Account != nil {
				seat.Account = &lobbyv1.Account{Id: seat.Account.GetId(), Bot: seat.Account.GetBot()}
			}
		}
		if !proto.Equal(got, want) {
			t.Errorf("got %v, want %v", got, want)
		}
	}
	labels := must(sqldb.Collect(t.Context(), r.db, sqldb.Value[string], "SELECT label FROM table_seats WHERE label <> ''"))
	equal(t, "the stored labels", fmt.Sprint(labels), "[sofa]")
	equal(t, "whether the challenge counts", must(store.HasOpenChallenge(t.Context(), r.db, "ada", "bo")), true)
	must(r.Say(r.as("ada"), &lobbyv1.SayRequest{TableId: "plays", Phrase: lobbyv1.Phrase_PHRASE_THANKS}))
	heard := must(r.GetTable(r.as("ada"), &lobbyv1.GetTableRequest{TableId: "plays"})).GetTable().GetRemarks()
	if len(heard) != 2 || !proto.Equal(heard[0], remarks[0]) || heard[1].GetNumber() != 9 {
		t.Errorf("got %v, want the old remark of the account that remains, and a new one with the number 9", heard)
	}
}
