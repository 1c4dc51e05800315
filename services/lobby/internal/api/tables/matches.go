package tables

import (
	"context"
	"errors"
	"fmt"

	"golang.org/x/sync/errgroup"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/lobby/internal/domain/account"
	"github.com/otys-online/otys/services/lobby/internal/domain/table"
	"github.com/otys-online/otys/services/lobby/internal/store"
)

// parallelStarts is how many matches are asked for at once, so that a call that hangs does not hold up the others.
const parallelStarts = 16

// StartMatches makes the matches of those tables that are full and have none yet. One failure stops none of the others.
func (s *Service) StartMatches(ctx context.Context, tableIDs ...string) error {
	failures := make([]error, len(tableIDs))
	var group errgroup.Group
	group.SetLimit(parallelStarts)
	for i, id := range tableIDs {
		group.Go(func() error {
			t, err := store.Table(ctx, s.db, id)
			if err == nil {
				_, err = s.startMatch(ctx, t)
			}
			failures[i] = err
			return nil
		})
	}
	_ = group.Wait() // The errors are in failures.
	return errors.Join(failures...)
}

// startPending returns the task that makes the matches which a crash or an outage of rules has left unmade.
// Each run goes on where the last one stopped, so that tables that keep failing cannot fill every batch.
func (s *Service) startPending() func(context.Context) error {
	lastID := ""
	return func(ctx context.Context) error {
		pending, err := store.StartingTableIDs(ctx, s.db, lastID, sweepBatch)
		if lastID = ""; len(pending) == sweepBatch {
			lastID = pending[sweepBatch-1]
		}
		return errors.Join(err, s.StartMatches(ctx, pending...))
	}
}

// startMatch asks rules for a full table's match. Its id was stored first, so asking again makes no second match.
func (s *Service) startMatch(ctx context.Context, t *table.Table) (*table.Table, error) {
	if t.State != table.Starting {
		return t, nil
	}
	err := s.createMatch(ctx, t)
	refused := refusal.IsFinal(err)
	if refused {
		s.env.Log.WarnContext(ctx, "rules refused a table's match", "table", t.ID, "error", err)
	} else if err != nil {
		return nil, fmt.Errorf("create match %s: %w", t.MatchID, err)
	}
	return s.change(ctx, t.ID, func(tx *sqldb.Tx, t *table.Table) error {
		switch {
		case t.State != table.Starting:
		case refused:
			t.Close(lobbyv1.CloseReason_CLOSE_REASON_REFUSED)
			return store.FreeBotReservations(ctx, tx, t.MatchID)
		default:
			t.State = table.Playing
		}
		return nil
	})
}

func (s *Service) createMatch(ctx context.Context, t *table.Table) error {
	known, err := store.Accounts(ctx, s.db, t.AccountIDs(table.Taken))
	if err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(ctx, rulesTimeout)
	defer cancel()
	_, err = s.rules.CreateMatch(ctx, &rulesv1.CreateMatchRequest{
		MatchId: t.MatchID, Players: playersOf(t, known), Options: t.Options, Rated: t.Rated, TableId: t.ID, Unlisted: t.Private,
	})
	return err
}

// playersOf returns who sits at a table or is invited to it, as rules and scoring know them.
func playersOf(t *table.Table, known map[string]account.Account) []*rulesv1.Player {
	var players []*rulesv1.Player
	for _, seat := range t.Seats {
		if seat.State == table.Taken || seat.State == table.Invited {
			player := known[seat.AccountID].Player()
			player.Label = labelOf(seat, known)
			players = append(players, player)
		}
	}
	return players
}

// labelOf hides a deleted account's label in the moment before Withdraw erases it.
func labelOf(seat *table.Seat, known map[string]account.Account) string {
	if known[seat.AccountID].Deleted {
		return ""
	}
	return seat.Label
}
