package store

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"google.golang.org/protobuf/proto"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/lobby/internal/domain/account"
	"github.com/otys-online/otys/services/lobby/internal/domain/table"
)

// upgradeTables unpacks each stored otys.lobby.v1.Table into columns and rows, and counts the remote bots' running games.
func upgradeTables(ctx context.Context, tx *sqldb.Tx) error {
	const batch = 500
	for lastID := ""; ; {
		packed, err := sqldb.Collect(ctx, tx, func(row sqldb.Row) (*lobbyv1.Table, error) {
			old := &lobbyv1.Table{}
			var body []byte
			var matchID string
			if err := row.Scan(&lastID, &matchID, &body); err != nil {
				return nil, err
			}
			err := proto.Unmarshal(body, old)
			old.MatchId = matchID
			return old, err
		}, "SELECT id, match_id, body FROM game_tables WHERE id > $1 ORDER BY id LIMIT $2", lastID, batch)
		if err != nil {
			return fmt.Errorf("read the stored tables at %q: %w", lastID, err)
		}
		for _, old := range packed {
			if err := unpackTable(ctx, tx, old); err != nil {
				return fmt.Errorf("unpack table %s: %w", old.GetId(), err)
			}
		}
		if len(packed) < batch {
			break
		}
	}
	if err := reserveBotsOfTournaments(ctx, tx); err != nil {
		return fmt.Errorf("count the bots' tournament games: %w", err)
	}
	if _, err := tx.Exec(ctx, "UPDATE table_seats SET label = '' WHERE label <> '' AND account_id IN (SELECT id FROM accounts WHERE deleted)"); err != nil {
		return fmt.Errorf("erase the labels of deleted accounts: %w", err)
	}
	_, err := tx.Exec(ctx, "ALTER TABLE game_tables DROP COLUMN body")
	return wrap(err, "drop the packed tables")
}

func unpackTable(ctx context.Context, tx *sqldb.Tx, old *lobbyv1.Table) error {
	options, err := proto.Marshal(old.GetOptions())
	if err != nil {
		return err
	}
	var seats, remarks [][]any
	var accountIDs []string
	listed := false
	for _, seat := range old.GetSeats() {
		challengerID := ""
		if seat.GetState() == table.Invited {
			challengerID = old.GetHostId()
		}
		listed = listed || seat.GetState() == table.Free && old.GetState() == table.Open && !old.GetPrivate()
		accountIDs = append(accountIDs, seat.GetAccount().GetId())
		seats = append(seats, []any{
			old.GetId(), seat.GetNumber(), int64(old.GetState()), int64(seat.GetState()), seat.GetAccount().GetId(), seat.GetAccount().GetBot(),
			seat.GetLabel(), challengerID, seat.GetAnswerTime().AsTime().UnixMilli(), int64(seat.GetDeclineReason()), seat.GetUnasked(), "", 0,
		})
	}
	for _, remark := range old.GetRemarks() {
		remarks = append(remarks, []any{old.GetId(), remark.GetNumber(), remark.GetAccountId(), int64(remark.GetPhrase()), remark.GetTime().AsTime().UnixMilli()})
	}
	if _, err := tx.Exec(ctx, `
		UPDATE game_tables SET was_listed = listed, listed = $2, host_id = $3, rated = $4, private = $5, options = $6, origin = $7,
			close_reason = $8, rematch_id = $9, expires_at = $10
		WHERE id = $1`,
		old.GetId(), listed, old.GetHostId(), old.GetRated(), old.GetPrivate(), options, int64(old.GetOrigin()),
		int64(old.GetCloseReason()), old.GetRematchTableId(), old.GetExpireTime().AsTime().UnixMilli()); err != nil {
		return err
	}
	if err := tx.Insert(ctx, `table_seats (table_id, number, table_state, state, account_id, bot, label, challenger_id, answer_by,
		decline_reason, unasked, removed_id, removal_reason)`, seats, ""); err != nil {
		return err
	}
	if old.GetState() == table.Starting || old.GetState() == table.Playing {
		if err := reserveBotsOfMatch(ctx, tx, old.GetMatchId(), accountIDs, old.GetOrigin() != lobbyv1.TableOrigin_TABLE_ORIGIN_QUEUE); err != nil {
			return err
		}
	}
	return tx.Insert(ctx, "table_remarks (table_id, number, account_id, phrase, said_at)", remarks, "")
}

func reserveBotsOfTournaments(ctx context.Context, tx *sqldb.Tx) error {
	games, err := sqldb.Collect(ctx, tx, func(row sqldb.Row) (game struct{ matchID, seats string }, err error) {
		err = row.Scan(&game.matchID, &game.seats)
		return game, err
	}, "SELECT match_id, account_ids FROM tournament_tables WHERE started AND NOT finished")
	for _, game := range games {
		var accountIDs []string
		if err := json.Unmarshal([]byte(game.seats), &accountIDs); err != nil {
			return err
		}
		if err := reserveBotsOfMatch(ctx, tx, game.matchID, accountIDs, false); err != nil {
			return err
		}
	}
	return err
}

// reserveBotsOfMatch gives each remote bot among the players a reservation, which is due for a check at once.
func reserveBotsOfMatch(ctx context.Context, tx *sqldb.Tx, matchID string, accountIDs []string, countsForShares bool) error {
	players, err := sqldb.Collect(ctx, tx, func(row sqldb.Row) (a account.Account, err error) {
		err = row.Scan(&a.ID, &a.Kind, &a.AuthorID)
		return a, err
	}, "SELECT id, kind, author_id FROM accounts WHERE id "+sqldb.In(tx, "$1"), sqldb.List(accountIDs))
	if err != nil {
		return err
	}
	var rows [][]any
	for _, bot := range slices.DeleteFunc(slices.Clone(players), func(a account.Account) bool { return a.Kind != account.RemoteBot }) {
		var opponentIDs []string
		for _, other := range players {
			if countsForShares && other.ID != bot.ID {
				opponentIDs = append(opponentIDs, table.OwnerID(other))
			}
		}
		rows = append(rows, []any{bot.ID, matchID, strings.Join(opponentIDs, " "), false, 1})
	}
	return tx.Insert(ctx, "bot_reservations (bot_id, match_id, opponent_ids, waiting, check_at)", rows, "")
}
