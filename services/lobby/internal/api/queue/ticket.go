package queue

import (
	"context"
	"time"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/pkg/otys"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/internal/sqldb"
)

const (
	waiting   = lobbyv1.TicketState_TICKET_STATE_WAITING
	matched   = lobbyv1.TicketState_TICKET_STATE_MATCHED
	cancelled = lobbyv1.TicketState_TICKET_STATE_CANCELLED
	dropped   = lobbyv1.TicketState_TICKET_STATE_DROPPED
)

// pool is a kind of game. Only the tickets of one pool can meet.
type pool struct {
	bots  bool
	pace  lobbyv1.Pace
	rated bool
}

// wish is what a ticket's holder asked for.
type wish struct {
	pool
	// counts has bit n set if a table of n players will do.
	counts  int64
	repeats bool
}

func readWish(request *lobbyv1.JoinQueueRequest, bot bool) (wish, error) {
	w := wish{pool: pool{bots: bot, pace: request.GetPace(), rated: request.GetRated()}, repeats: request.GetRepeat()}
	if w.pace == lobbyv1.Pace_PACE_UNSPECIFIED {
		w.pace = lobbyv1.Pace_PACE_NORMAL
	}
	if clockOf(w.pace) == nil {
		return w, refusal.UnknownValue("pace")
	}
	if w.repeats && !bot {
		return w, refusal.BotsOnly()
	}
	for _, players := range request.GetPlayers() {
		if players < otys.MinPlayers || players > otys.MaxPlayers {
			return w, refusal.BadPlayerCount(int(players))
		}
		w.counts |= 1 << players
	}
	if w.counts == 0 {
		w.counts = 1<<(otys.MaxPlayers+1) - 1<<otys.MinPlayers
	}
	return w, nil
}

// players returns the accepted player counts, in rising order.
func (w wish) players() []int32 {
	var counts []int32
	for players := int32(otys.MinPlayers); players <= otys.MaxPlayers; players++ {
		if w.counts&(1<<players) != 0 {
			counts = append(counts, players)
		}
	}
	return counts
}

// ticket is an account's one place in the queue. Times are in milliseconds.
type ticket struct {
	wish
	accountID string
	state     lobbyv1.TicketState
	// away marks a holder whose stream has ended. Such a ticket is not paired, but a reload finds it again.
	away    bool
	tableID string
	joined  int64
	// seen is the last sign of its holder, or when it stopped waiting.
	seen int64
}

func since(moment int64, now time.Time) time.Duration { return now.Sub(time.UnixMilli(moment)) }

// loadTicket returns an account's ticket, or nil.
func loadTicket(ctx context.Context, q sqldb.Querier, accountID string) (*ticket, error) {
	found, err := selectTickets(ctx, q, "account_id = $1", accountID)
	if len(found) == 0 {
		return nil, err
	}
	return found[0], err
}

func selectTickets(ctx context.Context, q sqldb.Querier, where string, args ...any) ([]*ticket, error) {
	return sqldb.Collect(ctx, q, func(row sqldb.Row) (*ticket, error) {
		t := &ticket{}
		return t, row.Scan(&t.accountID, &t.state, &t.bots, &t.counts, &t.pace, &t.rated, &t.repeats, &t.away, &t.tableID, &t.joined, &t.seen)
	}, "SELECT account_id, state, bot, counts, pace, rated, repeats, away, table_id, joined_at, seen_at FROM tickets WHERE "+where, args...)
}

func (t *ticket) save(ctx context.Context, tx *sqldb.Tx) error {
	_, err := tx.Exec(ctx, `
		INSERT INTO tickets (account_id, state, bot, counts, pace, rated, repeats, away, table_id, joined_at, seen_at)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11)
		ON CONFLICT (account_id) DO UPDATE SET state = excluded.state, counts = excluded.counts, pace = excluded.pace,
			rated = excluded.rated, repeats = excluded.repeats, away = excluded.away, table_id = excluded.table_id,
			joined_at = excluded.joined_at, seen_at = excluded.seen_at`,
		t.accountID, int64(t.state), t.bots, t.counts, int64(t.pace), t.rated, t.repeats, t.away, t.tableID, t.joined, t.seen)
	return err
}
