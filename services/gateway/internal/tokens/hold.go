package tokens

import (
	"context"
	"time"

	"github.com/otys-online/otys/services/internal/identity"
	"github.com/otys-online/otys/services/internal/refusal"
)

// maxDelay is how long a stream's message waits for the lobby, in real time, before the stream is given up.
const maxDelay = 30 * time.Second

// Hold ties a stream to its token. A stream without a token has a nil Hold.
type Hold struct {
	cache *Cache
	entry *entry
	end   func(cause error)
}

// Hold is Resolve for a stream. Until Release, end is called if the token is revoked or cannot be checked for long.
func (c *Cache) Hold(ctx context.Context, token string, end func(cause error)) (identity.Caller, *Hold, error) {
	hold := &Hold{cache: c, end: end}
	caller, err := c.resolve(ctx, token, hold)
	if err != nil {
		return caller, nil, err
	}
	return caller, hold, nil
}

// Await returns nil once the stream may send a message: at once, unless the lobby's answer is late. Waiting costs
// nothing, whereas a stream that was cut would be opened again, and add to the load that made the answer late.
// ctx must be the one that end cancels.
func (h *Hold) Await(ctx context.Context) error {
	if h == nil {
		return nil
	}
	var giveUp <-chan time.Time
	for {
		// Sync ends revoked streams before it moves this point, so ctx has ended by then.
		synced := h.cache.synced.Load()
		if h.cache.recent(synced.began) || h.checkedRecently() {
			return context.Cause(ctx)
		}
		if giveUp == nil {
			giveUp = time.After(maxDelay)
		}
		select {
		case <-synced.replaced:
		case <-giveUp:
			h.end(refusal.TokenUnchecked(identity.Lobby))
			return context.Cause(ctx)
		case <-ctx.Done():
			return context.Cause(ctx)
		}
	}
}

func (h *Hold) checkedRecently() bool {
	h.cache.mu.Lock()
	defer h.cache.mu.Unlock()
	return h.cache.recent(h.entry.checked)
}

// Release says that the stream has ended.
func (h *Hold) Release() {
	if h == nil {
		return
	}
	h.cache.mu.Lock()
	defer h.cache.mu.Unlock()
	delete(h.entry.streams, h)
}
