package api

import (
	"context"
	"time"

	"github.com/otys-online/otys/services/internal/bus"
	"github.com/otys-online/otys/services/scoring/internal/api/directory"
	"github.com/otys-online/otys/services/scoring/internal/store"
)

// accountsPause is the longest that a change to an account goes unnoticed when its event is lost.
const accountsPause = 2 * time.Second

// followAccounts keeps the boards true to registrations, new names, bans, deletions and added house bots.
func (s *service) followAccounts() {
	s.env.OnEvents("apply changes to accounts", accountsPause, []string{bus.AccountChanged(bus.Any)}, s.applyAccountChanges)
}

func (s *service) applyAccountChanges(ctx context.Context) error {
	// Another replica may have applied the change, and this one's streams must follow then too.
	defer s.changes.Wake(ctx)
	for {
		progress, err := store.ReadProgress(ctx, s.db)
		if err != nil {
			return err
		}
		after := progress.LastAccountChange
		changes, err := s.directory.ChangesAfter(ctx, after)
		if err != nil {
			return err
		}
		if err := s.renewAddedBots(ctx, changes.Last); err != nil || changes.Last == after {
			return err
		}
		if changes.Last < after {
			// The lobby was restored from an older backup, so all its changes are applied again.
			changes = directory.Changes{More: true}
		}
		var accounts []store.Account
		var deleted []string
		for id, player := range changes.Players {
			if player.GetDeleted() {
				deleted = append(deleted, id)
			}
			accounts = append(accounts, store.Account{ID: id, Guest: directory.IsGuest(player), Hidden: directory.Hidden(player), Deleted: player.GetDeleted()})
		}
		if err := store.DeleteTallies(ctx, s.db, deleted); err != nil {
			return err
		}
		if err := s.ledger.UpdateAccounts(ctx, accounts, after, changes.Last); err != nil || !changes.More {
			return err
		}
	}
}
