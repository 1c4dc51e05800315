package store

import (
	"context"

	"google.golang.org/protobuf/proto"

	notifyv1 "github.com/otys-online/otys/pkg/api/notify/v1"
	"github.com/otys-online/otys/services/internal/sqldb"
)

// Preferences returns what some accounts have chosen. One that has chosen nothing is left out.
func Preferences(ctx context.Context, q sqldb.Querier, accountIDs ...string) (map[string]*notifyv1.Preferences, error) {
	chosen := map[string]*notifyv1.Preferences{}
	_, err := sqldb.Collect(ctx, q, func(row sqldb.Row) (accountID string, _ error) {
		var data []byte
		if err := row.Scan(&accountID, &data); err != nil {
			return "", err
		}
		chosen[accountID] = &notifyv1.Preferences{}
		return accountID, proto.Unmarshal(data, chosen[accountID])
	}, "SELECT account_id, preferences FROM preferences WHERE account_id "+sqldb.In(q, "$1"), sqldb.List(accountIDs))
	return chosen, during(err, "load preferences")
}

// SavePreferences stores what an account has chosen.
func SavePreferences(ctx context.Context, tx *sqldb.Tx, accountID string, chosen *notifyv1.Preferences) error {
	data, err := proto.Marshal(chosen)
	if err == nil {
		err = tx.Insert(ctx, "preferences (account_id, preferences)", [][]any{{accountID, data}},
			"ON CONFLICT (account_id) DO UPDATE SET preferences = excluded.preferences")
	}
	return during(err, "store the preferences of account %s", accountID)
}
