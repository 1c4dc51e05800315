// Package table has the rules of a table: who may sit where, when it starts or closes, how often a person may be
// challenged, and how a remote bot's capacity is shared.
package table

import (
	"slices"
	"time"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/services/internal/ids"
	"github.com/otys-online/otys/services/internal/refusal"
)

// The states of a table.
const (
	Open     = lobbyv1.TableState_TABLE_STATE_OPEN
	Starting = lobbyv1.TableState_TABLE_STATE_STARTING
	Playing  = lobbyv1.TableState_TABLE_STATE_PLAYING
	Finished = lobbyv1.TableState_TABLE_STATE_FINISHED
	Closed   = lobbyv1.TableState_TABLE_STATE_CLOSED
)

const (
	// How long an open table lasts after someone seated last looked at it.
	publicLife  = 30 * time.Minute
	privateLife = 24 * time.Hour
	slowLife    = 7 * 24 * time.Hour
	// closedLife is how long a link still says why its table closed.
	closedLife = 7 * 24 * time.Hour
)

// Settings are what the host chose.
type Settings struct {
	HostID         string
	Rated, Private bool
	// HoldsDeclined keeps a declined seat even from those who have the link.
	HoldsDeclined bool
	Options       *rulesv1.MatchOptions
	Origin        lobbyv1.TableOrigin
	Admission     Admission
}

// Table is where players gather for one match. Its methods change it in memory only.
type Table struct {
	Settings
	ID string
	// MatchID is chosen with the table, so that asking rules twice cannot make two matches.
	MatchID     string
	State       lobbyv1.TableState
	Seats       []*Seat
	CloseReason lobbyv1.CloseReason
	RematchID   string
	// WasListed says that it has been in the public list, so that strangers may know its id.
	WasListed bool
	Version   int32
	Created   time.Time
	// Expires is zero unless the table is open.
	Expires time.Time
}

// New returns an open table of free seats.
func New(settings Settings, players int, now time.Time) *Table {
	t := &Table{Settings: settings, ID: ids.New(), MatchID: ids.New(), State: Open, Created: now}
	for range players {
		t.Seats = append(t.Seats, &Seat{State: Free})
	}
	t.Expires = now.Add(t.life())
	return t
}

// Clone returns a copy that later changes leave alone.
func (t *Table) Clone() *Table {
	clone := *t
	clone.Seats = make([]*Seat, len(t.Seats))
	for i, seat := range t.Seats {
		copied := *seat
		clone.Seats[i] = &copied
	}
	return &clone
}

// NextVersion is called once before each save.
func (t *Table) NextVersion() {
	t.Version++
	t.WasListed = t.WasListed || t.Listed()
}

// IsSlow reports whether a game gives hours or days for each turn.
func IsSlow(options *rulesv1.MatchOptions) bool { return options.GetTimeControl().GetTurnSeconds() > 0 }

// HasLiveClock reports whether a player who is not there at the start soon loses on time.
func HasLiveClock(options *rulesv1.MatchOptions) bool {
	return options.GetTimeControl().GetBankSeconds() > 0
}

// Listed reports whether the table is in the public list. A declined seat does not put it there: the host decides that.
func (t *Table) Listed() bool { return t.State == Open && !t.Private && len(t.seatsIn(Free)) > 0 }

// Full reports whether an open table can start.
func (t *Table) Full() bool { return t.State == Open && len(t.seatsIn(Taken)) == len(t.Seats) }

// ConfirmedMatchID is the match's id once the match exists, and empty before.
func (t *Table) ConfirmedMatchID() string {
	if t.State == Playing || t.State == Finished {
		return t.MatchID
	}
	return ""
}

// RequireOpen refuses a table that has started or closed.
func (t *Table) RequireOpen() error {
	switch t.State {
	case Open:
		return nil
	case Closed:
		return refusal.TableClosed()
	default:
		return refusal.TableStarted()
	}
}

// RequireHost refuses everybody but the host of an open table.
func (t *Table) RequireHost(accountID string) error {
	if t.HostID != accountID {
		return refusal.HostOnly()
	}
	return t.RequireOpen()
}

// Start fixes the seats of a full table. Its match is still to be made.
func (t *Table) Start() { t.State, t.Expires = Starting, time.Time{} }

// Close ends the table without a match.
func (t *Table) Close(reason lobbyv1.CloseReason) {
	t.State, t.CloseReason, t.Expires = Closed, reason, time.Time{}
}

// Finish notes that the match is over.
func (t *Table) Finish() {
	t.State, t.CloseReason = Finished, lobbyv1.CloseReason_CLOSE_REASON_UNSPECIFIED
}

// FromQueue reports whether the queue chose the players.
func (t *Table) FromQueue() bool { return t.Origin == lobbyv1.TableOrigin_TABLE_ORIGIN_QUEUE }

func (t *Table) isRematch() bool { return t.Origin == lobbyv1.TableOrigin_TABLE_ORIGIN_REMATCH }

func (t *Table) life() time.Duration {
	switch {
	case IsSlow(t.Options):
		return slowLife
	case t.Private:
		return privateLife
	default:
		return publicLife
	}
}

// Renew puts off the expiry if one of the viewers sits at the table, and reports whether it did.
// It waits until a tenth of the time has gone, so that not every look costs a write.
func (t *Table) Renew(viewerIDs []string, now time.Time) bool {
	if t.State != Open || t.Expires.Sub(now) >= t.life()*9/10 || !slices.ContainsFunc(viewerIDs, t.Sits) {
		return false
	}
	t.Expires = now.Add(t.life())
	return true
}

// Due returns when an open table next has something to expire, or a closed one is to be deleted.
func (t *Table) Due(now time.Time) time.Time {
	switch t.State {
	case Closed:
		return now.Add(closedLife)
	case Open:
		due := t.Expires
		for _, seat := range t.Seats {
			if !seat.AnswerBy.IsZero() && seat.AnswerBy.Before(due) {
				due = seat.AnswerBy
			}
		}
		return due
	default:
		return now
	}
}

// Expire declines for the bots that have not answered in time, and closes a table that has waited too long.
func (t *Table) Expire(now time.Time) {
	for _, seat := range t.Seats {
		if !seat.AnswerBy.IsZero() && !seat.AnswerBy.After(now) {
			t.Decline(seat.AccountID, lobbyv1.DeclineReason_DECLINE_REASON_NO_ANSWER)
		}
	}
	if t.State == Open && !t.Expires.After(now) {
		t.Close(lobbyv1.CloseReason_CLOSE_REASON_EXPIRED)
	}
}
