package tournaments

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/lobby/internal/store"
)

const (
	directorPause = 500 * time.Millisecond
	directorBatch = 100
	rulesTimeout  = 5 * time.Second
)

func (s *Service) directAll(ctx context.Context) error {
	due, err := sqldb.Collect(ctx, s.db, sqldb.Value[string],
		"SELECT id FROM tournaments WHERE due_at <= $1 ORDER BY due_at LIMIT $2", s.env.Now().UnixMilli(), directorBatch)
	for _, id := range due {
		if failure := s.direct(ctx, id); failure != nil {
			err = errors.Join(err, fmt.Errorf("tournament %s: %w", id, failure))
		}
	}
	return err
}

// direct does what is due in a tournament. A draw can take a while, so it is made outside
// any transaction, and dropped if the tournament has changed meanwhile: it is then still due.
func (s *Service) direct(ctx context.Context, id string) error {
	before, err := load(ctx, s.db, id)
	if err != nil {
		return err
	}
	after := before.clone()
	if !slices.ContainsFunc(after.tables, table.awaitsMatch) {
		after.advance(s.env.Now())
		err := s.db.TxReadCommitted(ctx, func(tx *sqldb.Tx) error { return s.save(ctx, tx, before, after) })
		if errors.Is(err, errOvertaken) {
			return nil
		}
		if err != nil {
			return err
		}
	}
	return s.startMatches(ctx, after)
}

// startMatches asks rules for the matches whose ids are stored. Asking again has no second effect.
func (s *Service) startMatches(ctx context.Context, t *tournament) error {
	if t.state != running || !slices.ContainsFunc(t.tables, table.awaitsMatch) {
		return nil
	}
	started := map[string]bool{}
	var failure error
	for _, table := range t.tables {
		if !table.awaitsMatch() {
			continue
		}
		if failure = s.createMatch(ctx, t, table); failure != nil {
			break
		}
		started[table.matchID] = true
	}
	_, err := s.change(ctx, t.id, func(t *tournament) error {
		for i := range t.tables {
			t.tables[i].started = t.tables[i].started || started[t.tables[i].matchID]
		}
		// Asking again would not help, as when the operator has withdrawn the edition.
		if refusal.IsFinal(failure) && t.state == running {
			t.state = paused
		}
		return nil
	})
	return errors.Join(failure, err)
}

func (s *Service) createMatch(ctx context.Context, t *tournament, table table) error {
	ctx, cancel := context.WithTimeout(ctx, rulesTimeout)
	defer cancel()
	seated, err := store.Accounts(ctx, s.db, table.accountIDs)
	if err != nil {
		return err
	}
	request := &rulesv1.CreateMatchRequest{MatchId: table.matchID, TournamentId: t.id, Options: t.settings.GetOptions(), Rated: t.settings.GetRated()}
	for _, id := range table.accountIDs {
		request.Players = append(request.Players, seated[id].Player())
	}
	_, err = s.rules.CreateMatch(ctx, request)
	return err
}
