package store

import (
	"context"
	"slices"

	"google.golang.org/protobuf/proto"

	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/services/internal/sqldb"
)

const labelPage = 500

// EraseLabels removes the labels of an account's seats from all its matches and their results.
func (s *Store) EraseLabels(ctx context.Context, accountID string) error {
	labelled := func(p *rulesv1.Player) bool { return p.GetAccountId() == accountID && p.GetLabel() != "" }
	for started, id := int64(0), ""; ; {
		infos, err := sqldb.Collect(ctx, s.db, scanMessage[*rulesv1.MatchInfo], `
			SELECT info FROM listings JOIN matches ON id = match_id
			WHERE list = $1 AND (started, match_id) > ($2, $3) ORDER BY started, match_id LIMIT $4`,
			ownListPrefix+accountID, started, id, labelPage)
		if err != nil || len(infos) == 0 {
			return failed(err, "list the matches of", accountID)
		}
		for _, info := range infos {
			started, id = info.GetStartTime().AsTime().UnixMilli(), info.GetMatchId()
			if !slices.ContainsFunc(info.GetPlayers(), labelled) {
				continue
			}
			if err := s.db.TxReadCommitted(ctx, func(tx *sqldb.Tx) error { return eraseLabels(ctx, tx, id, accountID) }); err != nil {
				return failed(err, "erase the labels in match", id)
			}
		}
	}
}

func eraseLabels(ctx context.Context, tx *sqldb.Tx, matchID, accountID string) error {
	info, err := lockInfo(ctx, tx, matchID)
	if err != nil {
		return err
	}
	for _, player := range info.GetPlayers() {
		if player.GetAccountId() == accountID {
			player.Label = ""
		}
	}
	if err := updateMessage(ctx, tx, "UPDATE matches SET info = $1 WHERE id = $2", info, matchID); err != nil {
		return err
	}
	results, err := sqldb.Collect(ctx, tx, scanMessage[*rulesv1.MatchResult],
		"SELECT result FROM results WHERE number = (SELECT result FROM listings WHERE match_id = $1 AND list = $2)", matchID, ownListPrefix+accountID)
	if err != nil || len(results) == 0 {
		return err
	}
	results[0].Info = info
	return updateMessage(ctx, tx, "UPDATE results SET result = $1 WHERE number = $2", results[0], results[0].GetNumber())
}

// lockInfo reads a match's info, and keeps other transactions from changing it until this one ends.
func lockInfo(ctx context.Context, tx *sqldb.Tx, id string) (*rulesv1.MatchInfo, error) {
	return scanMessage[*rulesv1.MatchInfo](tx.QueryRow(ctx, "UPDATE matches SET salt = salt WHERE id = $1 RETURNING info", id))
}

func updateMessage(ctx context.Context, tx *sqldb.Tx, statement string, message proto.Message, key any) error {
	data, err := proto.Marshal(message)
	if err == nil {
		_, err = tx.Exec(ctx, statement, data, key)
	}
	return err
}
