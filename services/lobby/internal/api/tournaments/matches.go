package tournaments

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync/atomic"
	"time"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/lobby/internal/domain/tournament"
	"github.com/otys-online/otys/services/lobby/internal/store"
)

const rulesTimeout = 5 * time.Second

// startMatches asks rules for the matches that it has not confirmed. Asking again has no second effect.
func (s *Service) startMatches(ctx context.Context, t *tournament.Tournament) error {
	if t.State != tournament.Running {
		return nil
	}
	var refused atomic.Bool
	err := forEach(tablesWhere(t, tournament.Table.AwaitsMatch), func(table tournament.Table) error {
		match, err := s.createMatch(ctx, t, table)
		if refusal.IsFinal(err) {
			refused.Store(true)
		}
		if err != nil || match == nil {
			return err
		}
		return s.noteStart(ctx, t, table.MatchID, match)
	})
	if refused.Load() {
		// Asking again would not help, as when the operator has withdrawn the edition.
		_, pauseErr := s.change(ctx, t.ID, func(t *tournament.Tournament) error { return t.SetPaused(true) })
		return errors.Join(err, pauseErr)
	}
	return err
}

// noteStart stores that a table's match exists, and the first time tells its players.
func (s *Service) noteStart(ctx context.Context, t *tournament.Tournament, matchID string, match *rulesv1.MatchInfo) error {
	return s.DB.TxReadCommitted(ctx, func(tx *sqldb.Tx) error {
		if err := store.LockTournament(ctx, tx, t.ID); err != nil {
			return err
		}
		news := false
		if err := s.changeTable(ctx, tx, t.ID, matchID, func(table *tournament.Table) {
			news = table.AwaitsMatch()
			table.Start(match, s.Env.Now())
		}); err != nil || !news {
			return err
		}
		alert := &lobbyv1.Alert{
			Kind: lobbyv1.AlertKind_ALERT_KIND_TOURNAMENT_GAME, MatchId: matchID, TournamentId: t.ID, Text: t.Settings.GetName(),
			PlayerIds: playerIDs(match.GetPlayers()), Live: match.GetOptions().GetTimeControl().GetBankSeconds() > 0,
		}
		for _, player := range match.GetPlayers() {
			if kind := player.GetKind(); kind == rulesv1.AccountKind_ACCOUNT_KIND_GUEST || kind == rulesv1.AccountKind_ACCOUNT_KIND_MEMBER {
				alert.AccountIds = append(alert.AccountIds, player.GetAccountId())
			}
		}
		return s.Alert(ctx, tx, alert)
	})
}

// createMatch returns no match if the table must wait for a bot to have room. Nor does it after a walkover.
func (s *Service) createMatch(ctx context.Context, t *tournament.Tournament, table tournament.Table) (*rulesv1.MatchInfo, error) {
	ctx, cancel := context.WithTimeout(ctx, rulesTimeout)
	defer cancel()
	accounts, err := store.Accounts(ctx, s.DB, table.AccountIDs)
	if err != nil {
		return nil, err
	}
	terms, err := store.BotTerms(ctx, s.DB, table.AccountIDs)
	if err != nil {
		return nil, err
	}
	request, playable := t.MatchRequest(table, accounts, terms)
	if !playable {
		willPlay := func(id string) bool { return slices.Contains(playerIDs(request.GetPlayers()), id) }
		return nil, s.updateTable(ctx, t.ID, table.MatchID, func(table *tournament.Table) { table.Walkover(willPlay, s.Env.Now()) })
	}
	ready, err := s.tables.BeginGame(ctx, table.MatchID, playerIDs(request.GetPlayers()), request.GetOptions())
	if err != nil {
		return nil, fmt.Errorf("reserve the players of match %s: %w", table.MatchID, err)
	}
	if !ready {
		return nil, nil
	}
	created, err := s.rules.CreateMatch(ctx, request)
	if err != nil {
		return nil, fmt.Errorf("create match %s: %w", table.MatchID, err)
	}
	return created.GetInfo(), s.resignInactive(ctx, playerIDs(created.GetInfo().GetPlayers()))
}

// resignInactive catches a ban or deletion that came while a match was being made, too early to find that match.
func (s *Service) resignInactive(ctx context.Context, accountIDs []string) error {
	accounts, err := store.Accounts(ctx, s.DB, accountIDs)
	if err != nil {
		return err
	}
	for id, account := range accounts {
		if account.Active() {
			continue
		}
		if _, err := s.rules.WithdrawPlayer(ctx, &rulesv1.WithdrawPlayerRequest{AccountId: id}); err != nil {
			return fmt.Errorf("resign the matches of account %s: %w", id, err)
		}
	}
	return nil
}

// abortMatches ends the matches whose tables were finished without them, or settled.
func (s *Service) abortMatches(ctx context.Context, t *tournament.Tournament, which func(tournament.Table) bool) error {
	return forEach(tablesWhere(t, which), func(table tournament.Table) error {
		call, cancel := context.WithTimeout(ctx, rulesTimeout)
		defer cancel()
		_, err := s.rules.AbortMatch(call, &rulesv1.AbortMatchRequest{MatchId: table.MatchID})
		if err != nil && !refusal.IsFinal(err) {
			return fmt.Errorf("abort match %s: %w", table.MatchID, err)
		}
		unknown := status.Code(err) == codes.NotFound
		return s.updateTable(ctx, t.ID, table.MatchID, func(table *tournament.Table) {
			if !unknown || !s.Env.Now().Before(table.AbortUntil) {
				table.AbortUntil = time.Time{}
			}
		})
	})
}

// updateTable is changeTable in a transaction of its own.
func (s *Service) updateTable(ctx context.Context, id, matchID string, work func(*tournament.Table)) error {
	return s.DB.TxReadCommitted(ctx, func(tx *sqldb.Tx) error {
		if err := store.LockTournament(ctx, tx, id); err != nil {
			return err
		}
		return s.changeTable(ctx, tx, id, matchID, work)
	})
}

func tablesWhere(t *tournament.Tournament, holds func(tournament.Table) bool) []tournament.Table {
	return slices.DeleteFunc(slices.Clone(t.Tables), func(table tournament.Table) bool { return !holds(table) })
}

func playerIDs(players []*rulesv1.Player) (accountIDs []string) {
	for _, player := range players {
		accountIDs = append(accountIDs, player.GetAccountId())
	}
	return accountIDs
}
