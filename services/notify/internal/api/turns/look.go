package turns

import (
	"context"
	"fmt"
	"maps"
	"slices"

	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/notify/internal/api"
	"github.com/otys-online/otys/services/notify/internal/api/inbox"
	"github.com/otys-online/otys/services/notify/internal/domain/turn"
	"github.com/otys-online/otys/services/notify/internal/store"
)

// lookBatch keeps one look short, since a new turn may have to wait for it.
const lookBatch = 50

// lookIfTold spares rules the matches of which no inbox has anything.
func (t *teller) lookIfTold(ctx context.Context, matchIDs []string) error {
	told, err := t.toldAmong(ctx, matchIDs)
	if err != nil {
		return err
	}
	return t.look(ctx, told)
}

func (t *teller) toldAmong(ctx context.Context, matchIDs []string) ([]string, error) {
	// A look in between would make the answer wrong.
	t.looking.Lock()
	defer t.looking.Unlock()
	told, err := store.Told(ctx, t.DB, matchIDs)
	if err != nil {
		return nil, err
	}
	for _, id := range matchIDs {
		if told[id].Nothing() {
			t.agenda.noteUntold(id)
		}
	}
	return slices.Collect(maps.Keys(told)), nil
}

// look brings the inboxes in line with up to lookBatch matches.
func (t *teller) look(ctx context.Context, matchIDs []string) error {
	if len(matchIDs) == 0 {
		return nil
	}
	t.looking.Lock()
	defer t.looking.Unlock()
	// From here on a change is seen to afterwards, since this look may miss it.
	t.agenda.noteTold(matchIDs...)
	call, cancel := context.WithTimeout(ctx, api.CallTimeout)
	defer cancel()
	reply, err := t.Waits.DescribeWaits(call, &rulesv1.DescribeWaitsRequest{MatchIds: matchIDs})
	if err != nil {
		return fmt.Errorf("ask how matches stand: %w", err)
	}
	steps, err := t.plan(ctx, t.DB, matchIDs, reply.GetDetails())
	if err == nil && slices.ContainsFunc(slices.Collect(maps.Values(steps)), func(step turn.Step) bool { return step.Changed }) {
		err = t.Change(ctx, func(e *inbox.Edit) (err error) {
			// Another replica may have come first.
			if steps, err = t.plan(ctx, e.Tx, matchIDs, reply.GetDetails()); err != nil {
				return err
			}
			return apply(ctx, e, steps)
		})
	}
	if err != nil {
		return err
	}
	for _, match := range reply.GetDetails() {
		id, ended := match.GetWait().GetMatchId(), match.GetWait().GetAccountId() == ""
		if t.agenda.lookAgain(id, steps[id].LookAgain); steps[id].Told.Nothing() && !ended {
			t.agenda.noteUntold(id)
		}
	}
	return nil
}

func (t *teller) plan(ctx context.Context, q sqldb.Querier, matchIDs []string, matches []*rulesv1.WaitDetails) (map[string]turn.Step, error) {
	told, err := store.Told(ctx, q, matchIDs)
	if err != nil {
		return nil, err
	}
	accountIDs := make([]string, len(matches))
	for i, match := range matches {
		accountIDs[i] = match.GetWait().GetAccountId()
	}
	chosen, err := store.Preferences(ctx, q, accountIDs...)
	steps := make(map[string]turn.Step, len(matches))
	for i, match := range matches {
		id, player := match.GetWait().GetMatchId(), turn.Player{Subscribed: t.Subscribed(accountIDs[i]), Preferences: chosen[accountIDs[i]]}
		steps[id] = turn.Next(told[id], match, player, t.Env.Now())
	}
	return steps, err
}

func apply(ctx context.Context, e *inbox.Edit, steps map[string]turn.Step) error {
	for matchID, step := range steps {
		if !step.Changed {
			continue
		}
		for _, stale := range step.Drop {
			if err := e.Drop(ctx, stale.AccountID, stale.Notice); err != nil {
				return err
			}
		}
		for _, news := range step.Post {
			if err := e.Post(ctx, news.AccountID, news.Notice); err != nil {
				return err
			}
		}
		if err := store.SaveTold(ctx, e.Tx, matchID, step.Told); err != nil {
			return err
		}
	}
	return nil
}
