package feeds

import (
	"context"
	"fmt"

	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/services/notify/internal/api/inbox"
	"github.com/otys-online/otys/services/notify/internal/domain/notice"
	"github.com/otys-online/otys/services/notify/internal/store"
)

// Cursor implements results.Consumer. A new store passes over the games that ended before it was made.
func (f follower) Cursor(ctx context.Context) (int64, error) {
	progress, err := store.ReadProgress(ctx, f.DB)
	if err != nil || progress.LastResult >= 0 {
		return progress.LastResult, err
	}
	last, err := f.Waits.GetLastResult(ctx, &rulesv1.GetLastResultRequest{})
	if err != nil {
		return 0, fmt.Errorf("ask for the last result: %w", err)
	}
	err = f.Change(ctx, func(e *inbox.Edit) error {
		if e.Progress.LastResult < 0 {
			e.Progress.LastResult = last.GetNumber()
		}
		progress = e.Progress
		return nil
	})
	return progress.LastResult, err
}

// Apply implements results.Consumer.
func (f follower) Apply(ctx context.Context, results []*rulesv1.MatchResult) error {
	var accountIDs []string
	for _, result := range results {
		for _, player := range result.GetInfo().GetPlayers() {
			accountIDs = append(accountIDs, player.GetAccountId())
		}
	}
	accounts, err := f.Describe(ctx, accountIDs)
	if err != nil {
		return err
	}
	return f.Change(ctx, func(e *inbox.Edit) error {
		for _, result := range results {
			if result.GetNumber() <= e.Progress.LastResult {
				continue
			}
			e.Progress.LastResult = result.GetNumber()
			for _, player := range result.GetInfo().GetPlayers() {
				if id := player.GetAccountId(); hasInbox(accounts[id]) && result.GetInfo().GetPractice() == nil {
					if err := e.Post(ctx, id, notice.OfResult(result, id)); err != nil {
						return err
					}
				}
			}
		}
		return nil
	})
}
