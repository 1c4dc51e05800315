package tables

import (
	"context"
	"fmt"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/lobby/internal/domain/account"
	"github.com/otys-online/otys/services/lobby/internal/store"
)

// MatchOf returns a full table's match, which it starts if need be. It is empty while rules cannot be reached.
func (s *Service) MatchOf(ctx context.Context, tableID string) (string, error) {
	t, err := load(ctx, s.db, tableID)
	if err != nil {
		return "", err
	}
	return s.tryStart(ctx, t).MatchId, nil
}

// UnderWay reports whether a table's match is about to begin or is running.
func UnderWay(ctx context.Context, q sqldb.Querier, tableID string) (bool, error) {
	t, err := load(ctx, q, tableID)
	return err == nil && (t.State == starting || t.State == playing), err
}

// tryStart is start for a caller whose change is stored either way. startPending tries again, and logs why.
func (s *Service) tryStart(ctx context.Context, t *table) *table {
	if started, err := s.start(ctx, t); err == nil {
		return started
	}
	return t
}

// start asks rules for a full table's match. The match's id was stored first, so asking again makes no second match.
func (s *Service) start(ctx context.Context, t *table) (*table, error) {
	if t.State != starting {
		return t, nil
	}
	err := s.createMatch(ctx, t)
	refused := refusal.IsFinal(err)
	if refused {
		s.env.Log.WarnContext(ctx, "rules refused a table's match", "table", t.Id, "error", err)
	} else if err != nil {
		return nil, fmt.Errorf("create match %s: %w", t.reservedMatchID, err)
	}
	return s.change(ctx, t.Id, func(_ *sqldb.Tx, t *table) error {
		switch {
		case t.State != starting:
		case refused:
			t.close(lobbyv1.CloseReason_CLOSE_REASON_REFUSED)
		default:
			t.State, t.MatchId = playing, t.reservedMatchID
		}
		return nil
	})
}

func (s *Service) createMatch(ctx context.Context, t *table) error {
	known, err := store.Accounts(ctx, s.db, t.accountIDs(taken))
	if err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(ctx, rulesTimeout)
	defer cancel()
	_, err = s.rules.CreateMatch(ctx, &rulesv1.CreateMatchRequest{
		MatchId: t.reservedMatchID, Players: t.owners(known), Options: t.Options, Rated: t.Rated, TableId: t.Id, Unlisted: t.Private,
	})
	return err
}

// owners returns who sits at the table or is invited to it, as rules and scoring know them.
func (t *table) owners(known map[string]account.Account) []*rulesv1.Player {
	var players []*rulesv1.Player
	for _, seat := range t.seatsIn(taken, invited) {
		player := known[seat.GetAccount().GetId()].Player()
		player.Label = seat.GetLabel()
		players = append(players, player)
	}
	return players
}

// startPending starts the matches that a crash or an outage of rules has left unmade.
func (s *Service) startPending(ctx context.Context) error {
	pending, err := selectTables(ctx, s.db, "WHERE t.state = $1 ORDER BY t.due_at LIMIT $2", int64(starting), sweepBatch)
	if err != nil {
		return err
	}
	for _, t := range pending {
		if _, err := s.start(ctx, t); err != nil {
			return err
		}
	}
	return nil
}
