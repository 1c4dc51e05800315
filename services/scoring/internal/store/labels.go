package store

import (
	"context"

	"google.golang.org/protobuf/proto"

	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/services/internal/sqldb"
)

// eraseLabels removes the seats' labels, and reports whether there were any. They can hold people's names, which
// scoring does not need and must not keep past an account's deletion.
func eraseLabels(result *rulesv1.MatchResult) (found bool) {
	for _, player := range result.GetInfo().GetPlayers() {
		found = found || player.GetLabel() != ""
		player.Label = ""
	}
	return found
}

// eraseStoredLabels is the migration step for the results that were stored with their labels.
func eraseStoredLabels(ctx context.Context, tx *sqldb.Tx) error {
	const batch = 1000
	for after := int64(0); ; after += batch { // Result numbers have no gaps.
		stored, err := sqldb.Collect(ctx, tx, scanMatchResult, "SELECT result FROM results WHERE number > $1 AND number <= $2", after, after+batch)
		if err != nil || len(stored) == 0 {
			return failedTo("load results", err)
		}
		for _, result := range stored {
			if !eraseLabels(result) {
				continue
			}
			data, err := proto.Marshal(result)
			if err == nil {
				_, err = tx.Exec(ctx, "UPDATE results SET result = $1 WHERE number = $2", data, result.GetNumber())
			}
			if err != nil {
				return failedTo("erase a result's labels", err)
			}
		}
	}
}
