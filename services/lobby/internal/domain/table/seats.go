package table

import (
	"cmp"
	"slices"
	"time"

	"github.com/otys-online/otys/internal/housebot"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/lobby/internal/domain/account"
)

// The states of a seat.
const (
	Free     = lobbyv1.SeatState_SEAT_STATE_FREE
	Invited  = lobbyv1.SeatState_SEAT_STATE_INVITED
	Taken    = lobbyv1.SeatState_SEAT_STATE_TAKEN
	Declined = lobbyv1.SeatState_SEAT_STATE_DECLINED
)

const botAnswerTime = 30 * time.Second

// Seat is one player's place at a table.
type Seat struct {
	State     lobbyv1.SeatState
	AccountID string
	Bot       bool
	Label     string
	// ChallengerID is the owner (see OwnerID) of the account that sent the challenge. It stays after an acceptance.
	ChallengerID string
	// AnswerBy is when an invited bot's silence counts as a no.
	AnswerBy      time.Time
	DeclineReason lobbyv1.DeclineReason
	// Unasked marks a remote bot that another player seated without a challenge.
	Unasked bool
	// Unheard marks a challenge of which its receiver is never told. To everyone else it is one that gets no answer.
	Unheard bool
	// Removal outlasts the seat's next occupant, so that a page that comes back later can still say what happened.
	Removal Removal
}

// Removal says who lost a seat without asking to.
type Removal struct {
	AccountID string
	Reason    lobbyv1.RemovalReason
}

// Newcomer is an account that is about to get one seat.
type Newcomer struct {
	Account account.Account
	Label   string
	// Challenged means that the seat is only kept, until the account answers.
	Challenged bool
}

// OwnerID names the person behind an account. Limits count a person and their bots as one.
func OwnerID(a account.Account) string { return cmp.Or(a.AuthorID, a.ID) }

func (s *Seat) vacate() { *s = Seat{State: Free, Removal: s.Removal} }

func (s *Seat) decline(reason lobbyv1.DeclineReason) {
	*s = Seat{State: Declined, AccountID: s.AccountID, Bot: s.Bot, DeclineReason: reason, Removal: s.Removal}
}

func (t *Table) seatsIn(states ...lobbyv1.SeatState) []*Seat {
	return slices.DeleteFunc(slices.Clone(t.Seats), func(seat *Seat) bool { return !slices.Contains(states, seat.State) })
}

// SeatsOf returns an account's seats that are in one of the states.
func (t *Table) SeatsOf(accountID string, states ...lobbyv1.SeatState) []*Seat {
	return slices.DeleteFunc(t.seatsIn(states...), func(seat *Seat) bool { return seat.AccountID != accountID })
}

// Sits reports whether an account has taken a seat.
func (t *Table) Sits(accountID string) bool { return len(t.SeatsOf(accountID, Taken)) > 0 }

// Includes reports whether an account sits at the table or is invited to it.
func (t *Table) Includes(accountID string) bool { return len(t.SeatsOf(accountID, Taken, Invited)) > 0 }

// AccountIDs has the account of each seat that is in one of the states.
func (t *Table) AccountIDs(states ...lobbyv1.SeatState) []string {
	var accountIDs []string
	for _, seat := range t.seatsIn(states...) {
		accountIDs = append(accountIDs, seat.AccountID)
	}
	return accountIDs
}

// BotIDs has the bot of each seat that one has taken or is invited to.
func (t *Table) BotIDs() (botIDs []string) {
	for _, seat := range t.seatsIn(Taken, Invited) {
		if seat.Bot {
			botIDs = append(botIDs, seat.AccountID)
		}
	}
	return botIDs
}

// RemoteBotIDs is WorkerBotIDs without the house bots.
func (t *Table) RemoteBotIDs() []string { return slices.DeleteFunc(t.WorkerBotIDs(), housebot.IsAdded) }

// WorkerBotIDs has each bot that needs a worker, and sits at the table or is invited to it, once.
func (t *Table) WorkerBotIDs() []string {
	var botIDs []string
	for _, seat := range t.seatsIn(Taken, Invited) {
		if seat.Bot && !housebot.IsBuiltIn(seat.AccountID) && !slices.Contains(botIDs, seat.AccountID) {
			botIDs = append(botIDs, seat.AccountID)
		}
	}
	return botIDs
}

// Place gives each newcomer a seat, or keeps one for them, at the request of the account by.
// After a refusal the table must be thrown away.
func (t *Table) Place(newcomers []Newcomer, by account.Account, now time.Time) error {
	if vacant := len(t.seatsIn(Free, Declined)); vacant == 0 && len(newcomers) > 0 {
		return refusal.TableFull(len(t.Seats))
	} else if vacant < len(newcomers) {
		return refusal.NotEnoughSeats(len(newcomers), vacant)
	}
	for _, n := range newcomers {
		id := n.Account.ID
		if t.Rated && !n.Account.IsHouseBot() && t.Includes(id) {
			return refusal.RatedSharedSeats()
		}
		// Others' declined seats come last, so that their answers stay in view.
		vacant := append(t.SeatsOf(id, Declined), t.seatsIn(Free)...)
		if by.ID == t.HostID || !t.HoldsDeclinedSeats() {
			vacant = append(vacant, t.seatsIn(Declined)...)
		}
		if len(vacant) == 0 {
			return refusal.SeatHeld()
		}
		seat := vacant[0]
		*seat = Seat{State: Taken, AccountID: id, Bot: n.Account.IsBot(), Label: n.Label, Removal: seat.Removal}
		seat.Unasked = n.Account.Kind == account.RemoteBot && !n.Challenged && id != by.ID
		if n.Challenged {
			seat.State, seat.ChallengerID = Invited, OwnerID(by)
		}
		if n.Challenged && seat.Bot {
			seat.AnswerBy = now.Add(botAnswerTime)
		}
		for _, seat := range t.Seats {
			if seat.Removal.AccountID == id {
				seat.Removal = Removal{}
			}
		}
	}
	return nil
}

// HoldsDeclinedSeats reports whether a declined seat is kept from others who have the table's id.
func (t *Table) HoldsDeclinedSeats() bool { return t.HoldsDeclined || t.WasListed }

// Accept seats an account where seats are kept for it.
func (t *Table) Accept(accountID string) {
	for _, seat := range t.SeatsOf(accountID, Invited) {
		seat.State, seat.AnswerBy, seat.Unheard = Taken, time.Time{}, false
	}
}

// Decline gives up the seats that an open table keeps for an account.
func (t *Table) Decline(accountID string, reason lobbyv1.DeclineReason) {
	if t.State == Open {
		t.declineSeats(t.SeatsOf(accountID, Invited), reason)
	}
}

// DropBot takes a seated bot that cannot play now away from the table.
func (t *Table) DropBot(botID string, reason lobbyv1.DeclineReason) {
	if t.HostID == botID {
		t.Leave(botID)
	} else {
		t.declineSeats(t.SeatsOf(botID, Taken), reason)
	}
}

func (t *Table) declineSeats(seats []*Seat, reason lobbyv1.DeclineReason) {
	for _, seat := range seats {
		if seat.decline(reason); t.isRematch() {
			t.Close(lobbyv1.CloseReason_CLOSE_REASON_DECLINED) // A rematch needs all its players.
		}
	}
}

// Clear frees a seat for the host, and closes a rematch, which is for the same players only. Seats count from 1.
func (t *Table) Clear(number int) error {
	if number < 1 || number > len(t.Seats) {
		return refusal.NoSuchSeat(number, len(t.Seats))
	}
	seat := t.Seats[number-1]
	if seat.State == Taken && seat.AccountID == t.HostID && len(t.SeatsOf(t.HostID, Taken)) == 1 {
		return refusal.OwnSeat()
	}
	if t.isRematch() {
		t.Close(lobbyv1.CloseReason_CLOSE_REASON_ABANDONED)
	}
	before := *seat
	if seat.vacate(); (before.State == Taken || before.State == Invited) && !before.Bot && !t.Includes(before.AccountID) {
		seat.Removal = Removal{before.AccountID, lobbyv1.RemovalReason_REMOVAL_REASON_HOST}
	}
	return nil
}

// Leave gives up an account's seats at an open table.
func (t *Table) Leave(accountID string) {
	t.leave(accountID, lobbyv1.CloseReason_CLOSE_REASON_ABANDONED)
}

// LeaveForOtherGame is Leave for a person whose other game has begun.
func (t *Table) LeaveForOtherGame(accountID string) {
	for _, seat := range t.leave(accountID, lobbyv1.CloseReason_CLOSE_REASON_OTHER_GAME) {
		seat.Removal = Removal{accountID, lobbyv1.RemovalReason_REMOVAL_REASON_OTHER_GAME}
	}
}

// leave returns the seats that were given up. If the host leaves, the next person takes over; bots keep no table open.
func (t *Table) leave(accountID string, closeReason lobbyv1.CloseReason) []*Seat {
	seats := t.SeatsOf(accountID, Taken)
	if t.State != Open || len(seats) == 0 {
		return nil
	}
	successor := slices.IndexFunc(t.Seats, func(seat *Seat) bool { return seat.State == Taken && !seat.Bot && seat.AccountID != accountID })
	switch {
	case t.isRematch(), t.HostID == accountID && successor < 0:
		t.Close(closeReason)
	case t.HostID == accountID:
		t.HostID = t.Seats[successor].AccountID
	}
	for _, seat := range seats {
		// A seat that was never offered to the public must not come into the list because somebody left it.
		if t.State == Open && !t.Private && (seat.ChallengerID != "" || !t.WasListed) {
			seat.decline(lobbyv1.DeclineReason_DECLINE_REASON_UNSPECIFIED)
		} else {
			seat.vacate()
		}
	}
	return seats
}
