package evidence

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"time"

	botsv1 "github.com/otys-online/otys/pkg/api/bots/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/scoring/internal/domain/fairplay"
	"github.com/otys-online/otys/services/scoring/internal/store"
)

const (
	// lease is how long a game lies still after its replica has died, or after a failure that may pass. If the bots
	// are busy for longer, a second replica may judge it too, with the same outcome.
	lease = 30 * time.Second
	// judgeTimeout frees a game from a replica of bots that has stopped answering.
	judgeTimeout = 10 * time.Minute
)

// judgeQueued has one game judged at a time, until the queue is empty.
func (e *Evidence) judgeQueued(ctx context.Context) error {
	for {
		now := e.env.Now()
		result, err := store.LeaseForJudging(ctx, e.db, now, now.Add(lease))
		if err != nil || result == nil {
			return err
		}
		if err := e.judge(ctx, result); err != nil {
			return err
		}
	}
}

func (e *Evidence) judge(ctx context.Context, result *rulesv1.MatchResult) error {
	ctx, cancel := context.WithTimeout(ctx, judgeTimeout)
	defer cancel()
	seats := map[string]int32{}
	for _, player := range result.GetInfo().GetPlayers() {
		if seat := fairplay.SeatToJudge(result, player.GetAccountId()); seat != 0 {
			seats[player.GetAccountId()] = seat
		}
	}
	turns, err := e.readTurns(ctx, result.GetInfo().GetMatchId(), slices.Collect(maps.Values(seats)))
	if refusal.IsFinal(err) {
		// It counts as a game without turns, or it would come back for ever.
		e.env.Log.WarnContext(ctx, "cannot judge a game for fair play", "result", result.GetNumber(), "error", err)
	} else if err != nil {
		return err
	}
	people, err := e.directory.Describe(ctx, slices.Collect(maps.Keys(seats)))
	if err != nil {
		return err
	}
	tallies := map[string]fairplay.Tally{}
	for accountID, seat := range seats {
		if !people.Get(accountID).GetDeleted() {
			tallies[accountID] = fairplay.Count(turns, seat)
		}
	}
	return e.db.TxReadCommitted(ctx, func(tx *sqldb.Tx) error { return store.FinishJudging(ctx, tx, result.GetNumber(), tallies) })
}

func (e *Evidence) readTurns(ctx context.Context, matchID string, seats []int32) ([]*botsv1.TurnVerdict, error) {
	record, err := e.matches.GetRecord(ctx, &rulesv1.GetRecordRequest{MatchId: matchID})
	if err != nil {
		return nil, fmt.Errorf("ask rules for the record: %w", err)
	}
	judged, err := e.bots.JudgeTurns(ctx, &botsv1.JudgeTurnsRequest{Record: record.GetRecord(), Seats: seats})
	if err != nil {
		return nil, fmt.Errorf("ask the bots to judge the turns: %w", err)
	}
	return judged.GetTurns(), nil
}
