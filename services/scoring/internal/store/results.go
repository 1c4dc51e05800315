package store

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"

	"google.golang.org/protobuf/proto"

	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/scoring/internal/domain/policy"
)

// Result is a finished match with the policy that judges it.
type Result struct {
	*rulesv1.MatchResult
	Policy policy.Policy
	Voided bool
}

func encodeResult(result *rulesv1.MatchResult) ([]byte, error) {
	result = proto.CloneOf(result)
	result.BotVersions = nil
	eraseLabels(result)
	data, err := proto.Marshal(result)
	return data, failedTo("encode the result", err)
}

// AddResult stores the next result.
func AddResult(ctx context.Context, tx *sqldb.Tx, result *rulesv1.MatchResult) error {
	if err := addBotVersions(ctx, tx, result); err != nil {
		return err
	}
	data, err := encodeResult(result)
	if err != nil {
		return err
	}
	_, err = tx.Exec(ctx, "INSERT INTO results (number, match_id, voided, result) VALUES ($1, $2, FALSE, $3)",
		result.GetNumber(), result.GetInfo().GetMatchId(), data)
	return failedTo("store the result", err)
}

// SetPolicy stores the policy that applies to the results from a number on.
func SetPolicy(ctx context.Context, tx *sqldb.Tx, firstResult int64, p policy.Policy) error {
	text, err := json.Marshal(p)
	if err != nil {
		return failedTo("encode the policy", err)
	}
	if _, err := tx.Exec(ctx, "DELETE FROM policies WHERE first_result >= $1", firstResult); err != nil {
		return failedTo("delete later policies", err)
	}
	var latest string
	err = tx.QueryRow(ctx, "SELECT policy FROM policies ORDER BY first_result DESC LIMIT 1").Scan(&latest)
	if latest == string(text) || err != nil && !errors.Is(err, sql.ErrNoRows) {
		return failedTo("load the latest policy", err)
	}
	_, err = tx.Exec(ctx, "INSERT INTO policies (first_result, policy) VALUES ($1, $2)", firstResult, string(text))
	return failedTo("store the policy", err)
}

// ResultsAfter returns the results that follow a number, in order.
func ResultsAfter(ctx context.Context, q sqldb.Querier, number int64, limit int) ([]Result, error) {
	results, err := sqldb.Collect(ctx, q, scanResult, `
		SELECT result, voided, (SELECT policy FROM policies WHERE first_result <= number ORDER BY first_result DESC LIMIT 1)
		FROM results WHERE number > $1 ORDER BY number LIMIT $2`, number, limit)
	if err != nil {
		return nil, failedTo("load results", err)
	}
	return results, fillBotVersions(ctx, q, results)
}

// MatchIDsBetween returns the matches of the results after one number, up to another.
func MatchIDsBetween(ctx context.Context, q sqldb.Querier, after, last int64) ([]string, error) {
	ids, err := sqldb.Collect(ctx, q, sqldb.Value[string], "SELECT match_id FROM results WHERE number > $1 AND number <= $2", after, last)
	return ids, failedTo("list the new results", err)
}

// UnlistedAmong returns those of some finished matches that are unlisted. It reads the results as rules sent them,
// which have always said so.
func UnlistedAmong(ctx context.Context, q sqldb.Querier, matchIDs []string) ([]string, error) {
	if len(matchIDs) == 0 {
		return nil, nil
	}
	stored, err := sqldb.Collect(ctx, q, scanMatchResult, "SELECT result FROM results WHERE match_id "+sqldb.In(q, "$1"), sqldb.List(matchIDs))
	var unlisted []string
	for _, result := range stored {
		if result.GetInfo().GetUnlisted() {
			unlisted = append(unlisted, result.GetInfo().GetMatchId())
		}
	}
	return unlisted, failedTo("look for unlisted matches", err)
}

func scanMatchResult(row sqldb.Row) (*rulesv1.MatchResult, error) {
	data, err := sqldb.Value[[]byte](row)
	if err != nil {
		return nil, err
	}
	result := &rulesv1.MatchResult{}
	return result, proto.Unmarshal(data, result)
}

func scanResult(row sqldb.Row) (Result, error) {
	result := Result{MatchResult: &rulesv1.MatchResult{}}
	var data, policyText []byte
	if err := row.Scan(&data, &result.Voided, &policyText); err != nil {
		return result, err
	}
	err := errors.Join(proto.Unmarshal(data, result.MatchResult), json.Unmarshal(policyText, &result.Policy))
	return result, err
}

// VoidResult marks a match's result as void, and reports whether it was not void before.
func VoidResult(ctx context.Context, tx *sqldb.Tx, matchID string) (bool, error) {
	changed, err := tx.Exec(ctx, "UPDATE results SET voided = TRUE WHERE match_id = $1 AND NOT voided", matchID)
	return changed > 0, failedTo("void the result of "+matchID, err)
}
