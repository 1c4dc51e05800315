package tokens

import (
	"context"
	"fmt"
	"slices"
	"time"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/services/internal/refusal"
)

const (
	// SyncPause is the pause between two runs of Sync.
	SyncPause   = time.Second
	callTimeout = 2 * time.Second
	// keepUnused is how long a token without a stream stays in the cache after its last call.
	keepUnused = time.Minute
	// checkBatch is the most ids that CheckTokens takes.
	checkBatch = 1000
	// unknown asks the lobby for the number of its newest change.
	unknown = -1
)

// Sync asks the lobby which accounts have changed, checks their tokens again, and forgets the tokens that are not in
// use. It must not run twice at the same time.
func (c *Cache) Sync(ctx context.Context) error {
	began := c.now()
	reportEvery, err := c.readChanges(ctx)
	if err != nil {
		return fmt.Errorf("ask the lobby for changed accounts: %w", err)
	}
	for batch := range slices.Chunk(c.due(reportEvery), checkBatch) {
		if err := c.recheck(ctx, batch); err != nil {
			return fmt.Errorf("ask the lobby about %d tokens: %w", len(batch), err)
		}
	}
	close(c.synced.Swap(&syncPoint{began: began, replaced: make(chan struct{})}).replaced)
	return nil
}

// readChanges marks the tokens of changed accounts, and returns how often the lobby wants to hear that a token is in use.
func (c *Cache) readChanges(ctx context.Context) (time.Duration, error) {
	ctx, cancel := context.WithTimeout(ctx, callTimeout)
	defer cancel()
	reply, err := c.lobby.ListAccountChanges(ctx, &lobbyv1.ListAccountChangesRequest{AfterNumber: c.lastChange})
	changed, last := reply.GetAccountIds(), reply.GetLastNumber()
	switch {
	case status.Code(err) == codes.Unimplemented, reply.GetMore():
		// Either the lobby is of an older release, or so much has changed that checking every token is quicker.
		changed, last = []string{Everybody}, unknown
	case err != nil:
		return 0, err
	case c.lastChange == unknown, last < c.lastChange: // The latter is a lobby that was restored from a backup.
		changed = []string{Everybody}
	}
	c.invalidate(changed)
	c.lastChange = last
	return time.Duration(reply.GetReportUseSeconds()) * time.Second, nil
}

// due drops the entries that are no longer needed, and returns those to ask about.
func (c *Cache) due(reportEvery time.Duration) (due []*entry) {
	now := c.now()
	c.mu.Lock()
	defer c.mu.Unlock()
	for token, e := range c.entries {
		switch streaming := len(e.streams) > 0; {
		case !streaming && (e.stale || now.Sub(e.used) > keepUnused):
			delete(c.entries, token)
		// The operator's token has no account whose changes would tell of it.
		case e.stale, e.caller.HasOperatorToken(), (streaming || e.reused) && now.Sub(e.checked) >= reportEvery:
			due = append(due, e)
		}
	}
	return due
}

func (c *Cache) recheck(ctx context.Context, batch []*entry) error {
	ctx, cancel := context.WithTimeout(ctx, callTimeout)
	defer cancel()
	c.mu.Lock()
	defer c.mu.Unlock()
	request := &lobbyv1.CheckTokensRequest{}
	for _, e := range batch {
		request.TokenIds = append(request.TokenIds, e.caller.TokenID)
	}
	valid := map[string]*lobbyv1.TokenHolder{}
	asked, err := c.ask(func() error {
		reply, err := c.lobby.CheckTokens(ctx, request)
		for _, holder := range reply.GetHolders() {
			valid[holder.GetTokenId()] = holder
		}
		return err
	})
	if err != nil {
		return err
	}
	for _, e := range batch {
		if holder := valid[e.caller.TokenID]; holder != nil {
			e.update(holder, asked)
			continue
		}
		delete(c.entries, e.token)
		for hold := range e.streams {
			hold.end(refusal.TokenRevoked())
		}
	}
	return nil
}
