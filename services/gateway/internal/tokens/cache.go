// Package tokens remembers for a few seconds who holds a token, and ends a revoked token's streams.
//
// Its ages are real time, whatever the players' clock says.
package tokens

import (
	"context"
	"sync"
	"time"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/services/internal/identity"
)

// trustedFor is how long the lobby's word on a token holds. A revocation must take effect within five seconds.
const trustedFor = 4 * time.Second

// Cache holds the tokens that have a stream open or were used in the last few seconds.
type Cache struct {
	lobby lobbyv1.InternalAccountServiceClient
	wake  chan struct{}

	mu      sync.Mutex
	entries map[string]*entry
	// doubted tells, by account, since when the lobby's earlier answers are out of date. Everybody's key is "".
	doubted map[string]time.Time
}

type entry struct {
	token    string
	caller   identity.Caller
	authorID string
	// checked is when the lobby was asked, not when it answered, so that a change in between counts.
	checked time.Time
	used    time.Time
	streams map[*Hold]struct{}
}

// Hold ties a stream to its token.
type Hold struct {
	cache *Cache
	entry *entry
	end   func(cause error)
}

// NewCache returns an empty cache, which needs Run.
func NewCache(lobby lobbyv1.InternalAccountServiceClient) *Cache {
	return &Cache{lobby: lobby, wake: make(chan struct{}, 1), entries: map[string]*entry{}, doubted: map[string]time.Time{}}
}

// Resolve tells who holds a token.
func (c *Cache) Resolve(ctx context.Context, token string) (identity.Caller, error) {
	return c.resolve(ctx, token, nil)
}

// Hold is Resolve for a stream. Until Release, end is called if the token is revoked or cannot be checked.
func (c *Cache) Hold(ctx context.Context, token string, end func(cause error)) (identity.Caller, *Hold, error) {
	hold := &Hold{cache: c, end: end}
	caller, err := c.resolve(ctx, token, hold)
	if err != nil {
		return caller, nil, err
	}
	return caller, hold, nil
}

// Release says that the stream has ended. A stream without a token has a nil Hold.
func (h *Hold) Release() {
	if h == nil {
		return
	}
	h.cache.mu.Lock()
	defer h.cache.mu.Unlock()
	delete(h.entry.streams, h)
}

func (c *Cache) resolve(ctx context.Context, token string, hold *Hold) (identity.Caller, error) {
	now := time.Now()
	c.mu.Lock()
	if known := c.entries[token]; known != nil && c.trusted(known, now) {
		defer c.mu.Unlock()
		return known.use(now, hold), nil
	}
	c.mu.Unlock()

	reply, err := c.lobby.ResolveToken(ctx, &lobbyv1.ResolveTokenRequest{Token: token})
	if err != nil {
		return identity.Caller{}, err
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.entries[token] == nil {
		c.entries[token] = &entry{token: token}
	}
	c.entries[token].update(reply.GetHolder(), now)
	return c.entries[token].use(now, hold), nil
}

func (c *Cache) trusted(e *entry, now time.Time) bool {
	return now.Sub(e.checked) < trustedFor && !c.inDoubt(e)
}

func (c *Cache) inDoubt(e *entry) bool {
	since := func(accountID string) bool { return !e.checked.After(c.doubted[accountID]) }
	return len(c.doubted) > 0 && (since("") || since(e.caller.AccountID) || since(e.authorID))
}

// Doubt has the tokens of an account and of its bots checked again before they are used. "" means all accounts.
func (c *Cache) Doubt(accountID string) {
	c.mu.Lock()
	c.doubted[accountID] = time.Now()
	c.mu.Unlock()
	select {
	case c.wake <- struct{}{}:
	default:
	}
}

func (e *entry) update(holder *lobbyv1.TokenHolder, asked time.Time) {
	if asked.Before(e.checked) {
		return
	}
	account := holder.GetAccount()
	e.checked, e.authorID = asked, account.GetAuthorId()
	e.caller = identity.Caller{
		AccountID: account.GetId(),
		Kind:      account.GetKind(),
		Organiser: account.GetOrganiser(),
		TokenID:   holder.GetTokenId(),
		Operator:  holder.GetOperator(),
	}
}

func (e *entry) use(now time.Time, hold *Hold) identity.Caller {
	e.used = now
	if hold != nil {
		if e.streams == nil {
			e.streams = map[*Hold]struct{}{}
		}
		hold.entry, e.streams[hold] = e, struct{}{}
	}
	return e.caller
}
