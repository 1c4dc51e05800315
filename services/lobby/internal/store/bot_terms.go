package store

import (
	"context"

	"google.golang.org/protobuf/proto"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/services/internal/sqldb"
)

// SetBotTerms stores which games a bot plays.
func SetBotTerms(ctx context.Context, q sqldb.Querier, botID string, terms *lobbyv1.BotTerms) error {
	data, err := proto.Marshal(terms)
	switch {
	case err != nil:
	case len(data) == 0:
		_, err = q.Exec(ctx, "DELETE FROM bot_terms WHERE bot_id = $1", botID)
	default:
		_, err = q.Exec(ctx, "INSERT INTO bot_terms (bot_id, terms) VALUES ($1, $2) ON CONFLICT (bot_id) DO UPDATE SET terms = excluded.terms", botID, data)
	}
	return during(err, "store the terms of bot %s", botID)
}

// BotTerms returns the terms of those of the accounts that have any.
func BotTerms(ctx context.Context, q sqldb.Querier, accountIDs []string) (map[string]*lobbyv1.BotTerms, error) {
	terms := map[string]*lobbyv1.BotTerms{}
	_, err := sqldb.Collect(ctx, q, func(row sqldb.Row) (botID string, err error) {
		var data []byte
		if err := row.Scan(&botID, &data); err != nil {
			return botID, err
		}
		terms[botID] = &lobbyv1.BotTerms{}
		return botID, proto.Unmarshal(data, terms[botID])
	}, "SELECT bot_id, terms FROM bot_terms WHERE bot_id "+sqldb.In(q, "$1"), sqldb.List(accountIDs))
	return terms, during(err, "load the terms of bots")
}
