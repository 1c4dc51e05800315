package directory

import (
	"context"
	"time"

	eventsv1 "github.com/otys-online/otys/pkg/api/events/v1"
	scoringv1 "github.com/otys-online/otys/pkg/api/scoring/v1"
	"github.com/otys-online/otys/services/internal/bus"
	"github.com/otys-online/otys/services/internal/platform"
	"github.com/otys-online/otys/services/scoring/internal/ledger"
	"github.com/otys-online/otys/services/scoring/internal/store"
)

const (
	checkPause = 5 * time.Second
	checkBatch = MaxDescribed / 2
)

// Follow keeps the boards true to registrations, bans and deletions until the service stops. Events
// make that prompt. Going round all rated accounts, a batch at a time, makes good any that were missed.
// With a million that takes hours, so each batch also has accounts that people have just looked at.
func (d Directory) Follow(env *platform.Env, book *ledger.Ledger) error {
	checkedUpTo := ""
	env.Every("check accounts with the lobby", checkPause, func(ctx context.Context) error {
		ids, err := store.AccountIDsAfter(ctx, book.DB, checkedUpTo, checkBatch)
		if err != nil {
			return err
		}
		if err := d.refresh(ctx, book, append(d.takeShown(), ids...)); err != nil {
			return err
		}
		checkedUpTo = ""
		if len(ids) == checkBatch {
			checkedUpTo = ids[checkBatch-1]
		}
		return nil
	})
	_, err := env.Bus.SubscribeShared(env.Context(), bus.AccountChanged(bus.Any), func(ctx context.Context, event bus.Event) {
		var changed eventsv1.AccountChanged
		if event.Decode(&changed) != nil || changed.GetChange() == eventsv1.AccountChange_ACCOUNT_CHANGE_CREATED {
			return
		}
		if err := d.refresh(ctx, book, []string{changed.GetAccountId()}); err != nil && ctx.Err() == nil {
			env.Log.WarnContext(ctx, "cannot check a changed account; will try again", "error", err)
		}
	})
	return err
}

func (d Directory) takeShown() []string {
	ids := make([]string, len(d.shown))
	for i := range ids {
		ids[i] = <-d.shown
	}
	return ids
}

func (d Directory) refresh(ctx context.Context, book *ledger.Ledger, ids []string) error {
	players, err := d.describe(ctx, ids)
	if err != nil || len(players) == 0 {
		return err
	}
	var accounts []store.Account
	for id, player := range players {
		accounts = append(accounts, store.Account{ID: id, Guest: player.GetKind() == scoringv1.PlayerKind_PLAYER_KIND_GUEST, Hidden: Hidden(player)})
	}
	return book.UpdateAccounts(ctx, accounts)
}
