package matchmaking

import (
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/otys-online/otys/pkg/otys"
)

func ticket(id string, mu float64, seconds int, players ...int) *Ticket {
	t := &Ticket{AccountID: id, Mu: map[int]float64{}, Waited: time.Duration(seconds) * time.Second}
	for _, count := range players {
		t.Mu[count] = mu
	}
	return t
}

func fromOneTable(t *Ticket) *Ticket {
	t.LastTableID = "table"
	return t
}

func TestPair(t *testing.T) {
	for _, test := range []struct {
		name    string
		tickets []*Ticket
		want    string
	}{
		{"nobody plays alone", []*Ticket{ticket("a", 25, 999, 2)}, ""},
		{"equals meet at once", []*Ticket{ticket("a", 25, 0, 2), ticket("b", 26, 0, 2)}, "ab"},
		{"a wide gap waits", []*Ticket{ticket("a", 20, 10, 2), ticket("b", 35, 10, 2)}, ""},
		{"waiting widens the gap", []*Ticket{ticket("a", 20, 31, 2), ticket("b", 35, 31, 2)}, "ab"},
		{"one long wait is not enough", []*Ticket{ticket("a", 20, 31, 2), ticket("b", 35, 0, 2)}, ""},
		{"the nearest is chosen", []*Ticket{ticket("a", 25, 9, 2), ticket("b", 23, 5, 2), ticket("c", 26, 0, 2)}, "ac"},
		{"counts must agree", []*Ticket{ticket("a", 25, 99, 2), ticket("b", 25, 99, 3, 4)}, ""},
		{"the largest table wins", []*Ticket{ticket("a", 25, 1, 2, 3), ticket("b", 25, 0, 2, 3), ticket("c", 25, 0, 3, 4)}, "abc"},
		{"a new opponent comes first", []*Ticket{fromOneTable(ticket("a", 25, 1, 2)), fromOneTable(ticket("b", 25, 1, 2)), ticket("c", 27, 0, 2)}, "ac"},
		{"the last opponent will do", []*Ticket{fromOneTable(ticket("a", 25, 15, 2)), fromOneTable(ticket("b", 25, 15, 2))}, "ab"},
	} {
		t.Run(test.name, func(t *testing.T) {
			var got []string
			for _, group := range Pair(test.tickets) {
				var ids []string
				for _, member := range group {
					ids = append(ids, member.AccountID)
				}
				slices.Sort(ids)
				got = append(got, strings.Join(ids, ""))
			}
			if strings.Join(got, " ") != test.want {
				t.Errorf("groups %q, want %q", got, test.want)
			}
		})
	}
}

func TestNoTicketIsPairedTwiceOrAgainstItsWish(t *testing.T) {
	anyTicket := rapid.Custom(func(t *rapid.T) *Ticket {
		players := rapid.SliceOfN(rapid.IntRange(otys.MinPlayers, otys.MaxPlayers), 1, 3).Draw(t, "players")
		return ticket("", rapid.Float64Range(0, 50).Draw(t, "mu"), rapid.IntRange(0, 120).Draw(t, "seconds"), players...)
	})
	rapid.Check(t, func(t *rapid.T) {
		paired := map[*Ticket]bool{}
		for _, group := range Pair(rapid.SliceOfN(anyTicket, 0, 40).Draw(t, "tickets")) {
			for _, member := range group {
				if _, wished := member.Mu[len(group)]; !wished || paired[member] {
					t.Fatalf("%+v is in a group of %d; paired before: %t", member, len(group), paired[member])
				}
				paired[member] = true
			}
		}
	})
}
