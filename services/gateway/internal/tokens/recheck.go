package tokens

import (
	"context"
	"maps"
	"slices"
	"time"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/services/internal/identity"
	"github.com/otys-online/otys/services/internal/refusal"
)

const (
	recheckAfter = 2 * time.Second
	sweepPause   = 500 * time.Millisecond
	// doubtPause bounds the sweeps that a run of changes causes.
	doubtPause   = 50 * time.Millisecond
	checkTimeout = 2 * time.Second
	// checkBatch is the most ids that CheckTokens takes.
	checkBatch = 1000
)

// Run asks the lobby about the tokens in use, and forgets the others, until ctx ends.
func (c *Cache) Run(ctx context.Context) {
	for {
		select {
		case <-ctx.Done():
			return
		case <-time.After(sweepPause):
		case <-c.wake:
			time.Sleep(doubtPause)
		}
		for batch := range slices.Chunk(c.due(time.Now()), checkBatch) {
			if c.recheck(ctx, batch) != nil {
				c.endUnchecked(time.Now())
				break
			}
		}
	}
}

// due drops what is no longer needed, and returns the entries to ask about.
func (c *Cache) due(now time.Time) []*entry {
	c.mu.Lock()
	defer c.mu.Unlock()
	// An answer from before such a doubt is too old to be trusted in any case.
	maps.DeleteFunc(c.doubted, func(_ string, since time.Time) bool { return now.Sub(since) > trustedFor })
	var due []*entry
	for token, e := range c.entries {
		switch {
		case len(e.streams) == 0 && now.Sub(e.used) > trustedFor:
			delete(c.entries, token)
		case now.Sub(e.checked) >= recheckAfter || c.inDoubt(e):
			due = append(due, e)
		}
	}
	return due
}

func (c *Cache) recheck(ctx context.Context, batch []*entry) error {
	request := &lobbyv1.CheckTokensRequest{}
	c.mu.Lock()
	for _, e := range batch {
		request.TokenIds = append(request.TokenIds, e.caller.TokenID)
	}
	c.mu.Unlock()

	ctx, cancel := context.WithTimeout(ctx, checkTimeout)
	defer cancel()
	asked := time.Now()
	reply, err := c.lobby.CheckTokens(ctx, request)
	if err != nil {
		return err
	}
	standing := map[string]*lobbyv1.TokenHolder{}
	for _, holder := range reply.GetHolders() {
		standing[holder.GetTokenId()] = holder
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, e := range batch {
		if holder := standing[e.caller.TokenID]; holder != nil {
			e.update(holder, asked)
		} else {
			c.drop(e, refusal.TokenRevoked())
		}
	}
	return nil
}

// endUnchecked ends the streams whose tokens may have been revoked unnoticed. Their clients resume.
func (c *Cache) endUnchecked(now time.Time) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, e := range c.entries {
		if now.Sub(e.checked) >= trustedFor {
			c.drop(e, refusal.TokenUnchecked(identity.Lobby))
		}
	}
}

func (c *Cache) drop(e *entry, cause error) {
	delete(c.entries, e.token)
	for hold := range e.streams {
		hold.end(cause)
	}
}
