// Package tables gathers players for a match: seats, challenges, rematches and table talk.
package tables

import (
	"slices"
	"time"

	"google.golang.org/protobuf/types/known/timestamppb"

	"github.com/otys-online/otys/internal/housebot"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/services/internal/ids"
	"github.com/otys-online/otys/services/internal/refusal"
)

const (
	open     = lobbyv1.TableState_TABLE_STATE_OPEN
	starting = lobbyv1.TableState_TABLE_STATE_STARTING
	playing  = lobbyv1.TableState_TABLE_STATE_PLAYING
	finished = lobbyv1.TableState_TABLE_STATE_FINISHED
	closed   = lobbyv1.TableState_TABLE_STATE_CLOSED

	free     = lobbyv1.SeatState_SEAT_STATE_FREE
	invited  = lobbyv1.SeatState_SEAT_STATE_INVITED
	taken    = lobbyv1.SeatState_SEAT_STATE_TAKEN
	declined = lobbyv1.SeatState_SEAT_STATE_DECLINED
)

// How long an open table lasts after someone seated last looked at it.
const (
	publicLife  = 30 * time.Minute
	privateLife = 24 * time.Hour
	slowLife    = 7 * 24 * time.Hour
)

// table is a table as it is stored: of a seat's account it has only the id and the bot mark.
// Its methods change it in memory; the store does the rest.
type table struct {
	*lobbyv1.Table
	// reservedMatchID is stored with the new table, and becomes MatchId when rules confirms the match.
	reservedMatchID string
}

// newTable returns an open table of free seats, with the settings given.
func newTable(settings *lobbyv1.Table, now time.Time) *table {
	t := &table{reservedMatchID: ids.New(), Table: &lobbyv1.Table{
		Id: ids.New(), State: open, CreateTime: timestamppb.New(now),
		Players: settings.GetPlayers(), HostId: settings.GetHostId(), Rated: settings.GetRated(),
		Private: settings.GetPrivate(), Options: settings.GetOptions(), Origin: settings.GetOrigin(),
	}}
	for number := range t.Players {
		t.Seats = append(t.Seats, &lobbyv1.TableSeat{Number: number + 1, State: free})
	}
	t.ExpireTime = timestamppb.New(now.Add(t.life()))
	return t
}

func (t *table) life() time.Duration {
	switch {
	case t.Options.GetTimeControl().GetTurnSeconds() > 0:
		return slowLife
	case t.Private:
		return privateLife
	default:
		return publicLife
	}
}

// needsRenewal reports whether a look by this account should put off the expiry. Not every look is worth a write.
func (t *table) needsRenewal(accountID string, now time.Time) bool {
	return t.State == open && t.sits(accountID) && t.ExpireTime.AsTime().Sub(now) < t.life()*9/10
}

func (t *table) requireOpen() error {
	switch t.State {
	case open:
		return nil
	case closed:
		return refusal.TableClosed()
	default:
		return refusal.TableStarted()
	}
}

func (t *table) requireHost(accountID string) error {
	if t.HostId != accountID {
		return refusal.HostOnly()
	}
	return t.requireOpen()
}

// seatsOf returns an account's seats that are in one of the states.
func (t *table) seatsOf(accountID string, states ...lobbyv1.SeatState) []*lobbyv1.TableSeat {
	return slices.DeleteFunc(t.seatsIn(states...), func(seat *lobbyv1.TableSeat) bool { return seat.GetAccount().GetId() != accountID })
}

func (t *table) seatsIn(states ...lobbyv1.SeatState) []*lobbyv1.TableSeat {
	return slices.DeleteFunc(slices.Clone(t.Seats), func(seat *lobbyv1.TableSeat) bool { return !slices.Contains(states, seat.GetState()) })
}

// vacancies returns the seats that anyone may take. Declined ones come last, so that the answer stays in view.
func (t *table) vacancies() []*lobbyv1.TableSeat {
	return append(t.seatsIn(free), t.seatsIn(declined)...)
}

func (t *table) sits(accountID string) bool { return len(t.seatsOf(accountID, taken)) > 0 }

func (t *table) accountIDs(states ...lobbyv1.SeatState) []string {
	var accountIDs []string
	for _, seat := range t.seatsIn(states...) {
		accountIDs = append(accountIDs, seat.GetAccount().GetId())
	}
	return accountIDs
}

// place gives each newcomer a seat, or keeps one for them.
func (t *table) place(newcomers []newcomer, now time.Time) error {
	if vacant := len(t.vacancies()); vacant == 0 && len(newcomers) > 0 {
		return refusal.TableFull(int(t.Players))
	} else if vacant < len(newcomers) {
		return refusal.NotEnoughSeats(len(newcomers), vacant)
	}
	for _, n := range newcomers {
		if t.Rated && !housebot.Is(n.account.ID) && len(t.seatsOf(n.account.ID, taken, invited)) > 0 {
			return refusal.RatedSharedSeats()
		}
		vacate(t.seatsOf(n.account.ID, declined)...)
		seat := t.vacancies()[0]
		vacate(seat)
		seat.State, seat.Label, seat.Account = taken, n.label, &lobbyv1.Account{Id: n.account.ID, Bot: n.account.IsBot()}
		seat.Unasked = n.presence != nil
		if n.asked {
			seat.State = invited
		}
		if n.asked && n.account.IsBot() {
			seat.AnswerTime = timestamppb.New(now.Add(botAnswerTime))
		}
	}
	return nil
}

// accept seats an account where seats are kept for it, and reports whether there were any.
func (t *table) accept(accountID string) bool {
	kept := t.seatsOf(accountID, invited)
	for _, seat := range kept {
		seat.State, seat.AnswerTime = taken, nil
	}
	return len(kept) > 0
}

// decline gives up the seats that are kept for an account.
func (t *table) decline(accountID string, reason lobbyv1.DeclineReason) {
	t.giveUp(t.seatsOf(accountID, invited), reason)
}

// giveUp marks seats as declined. A rematch is of all or of none.
func (t *table) giveUp(seats []*lobbyv1.TableSeat, reason lobbyv1.DeclineReason) {
	for _, seat := range seats {
		seat.State, seat.DeclineReason, seat.AnswerTime, seat.Unasked = declined, reason, nil, false
		if t.Origin == lobbyv1.TableOrigin_TABLE_ORIGIN_REMATCH {
			t.close(lobbyv1.CloseReason_CLOSE_REASON_DECLINED)
		}
	}
}

// leave frees an account's seats. The next person hosts in its place; bots do not keep a table open.
func (t *table) leave(accountID string) {
	if !t.sits(accountID) {
		return
	}
	vacate(t.seatsOf(accountID, taken)...)
	switch {
	case t.Origin == lobbyv1.TableOrigin_TABLE_ORIGIN_REMATCH:
		t.close(lobbyv1.CloseReason_CLOSE_REASON_ABANDONED)
	case t.HostId == accountID:
		for _, seat := range t.seatsIn(taken) {
			if !seat.GetAccount().GetBot() {
				t.HostId = seat.GetAccount().GetId()
				return
			}
		}
		t.close(lobbyv1.CloseReason_CLOSE_REASON_ABANDONED)
	}
}

func (t *table) close(reason lobbyv1.CloseReason) {
	t.State, t.CloseReason, t.ExpireTime = closed, reason, nil
}

func (t *table) canStart() bool { return t.State == open && len(t.seatsIn(taken)) == len(t.Seats) }

func (t *table) startIfFull() {
	if t.canStart() {
		t.State, t.ExpireTime = starting, nil
	}
}

func vacate(seats ...*lobbyv1.TableSeat) {
	for _, seat := range seats {
		number := seat.GetNumber()
		seat.Reset()
		seat.Number, seat.State = number, free
	}
}
