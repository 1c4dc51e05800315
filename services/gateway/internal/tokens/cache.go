// Package tokens remembers who holds a token, and ends a revoked token's streams.
//
// The cache stays current by asking the lobby which accounts have changed, with one call for all tokens. While that
// answer is late, calls look their token up again, and streams stay open but send nothing.
package tokens

import (
	"context"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/services/internal/identity"
)

// trustedFor is how long an answer from the lobby holds. A revocation must take effect within five seconds.
const trustedFor = 4 * time.Second

// Everybody stands for all accounts in Invalidate.
const Everybody = ""

// Cache holds the tokens that have a stream open or were used lately.
type Cache struct {
	// OnInvalidate should have Sync run soon. Set it before the cache is used.
	OnInvalidate func()

	lobby lobbyv1.InternalAccountServiceClient
	now   func() time.Time
	// synced is the last Sync that succeeded.
	synced atomic.Pointer[syncPoint]
	// lastChange is the number of the lobby's last change that Sync has seen, or unknown. Only Sync uses it.
	lastChange int64

	mu      sync.Mutex
	entries map[string]*entry
	lookups map[*lookup]struct{}
}

type syncPoint struct {
	// began is a moment up to which all changes have been applied.
	began time.Time
	// replaced is closed by the next Sync that succeeds.
	replaced chan struct{}
}

type entry struct {
	token    string
	caller   identity.Caller
	authorID string
	// checked is when the lobby was asked, not when it answered, so that a change in between counts.
	checked time.Time
	// stale is set when the account has changed since then, and reused when a call has used the token since then.
	stale, reused bool
	used          time.Time
	streams       map[*Hold]struct{}
}

// lookup is a question to the lobby that is under way.
type lookup struct {
	began time.Time
	// changed has the accounts that were invalidated meanwhile. For those the answer may be out of date.
	changed []string
}

// NewCache returns an empty cache, whose Sync must run every SyncPause.
func NewCache(lobby lobbyv1.InternalAccountServiceClient, now func() time.Time) *Cache {
	c := &Cache{OnInvalidate: func() {}, lobby: lobby, now: now, lastChange: unknown, entries: map[string]*entry{}, lookups: map[*lookup]struct{}{}}
	c.synced.Store(&syncPoint{replaced: make(chan struct{})})
	return c
}

// Resolve tells who holds a token.
func (c *Cache) Resolve(ctx context.Context, token string) (identity.Caller, error) {
	return c.resolve(ctx, token, nil)
}

func (c *Cache) resolve(ctx context.Context, token string, hold *Hold) (identity.Caller, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if known := c.entries[token]; known != nil && !known.stale && (c.recent(c.synced.Load().began) || c.recent(known.checked)) {
		known.reused = true
		return known.use(c.now(), hold), nil
	}
	for {
		var reply *lobbyv1.ResolveTokenResponse
		asked, err := c.ask(func() (err error) {
			reply, err = c.lobby.ResolveToken(ctx, &lobbyv1.ResolveTokenRequest{Token: token})
			return err
		})
		if err != nil {
			return identity.Caller{}, err // The lobby's refusal, which is meant for the caller.
		}
		if account := reply.GetHolder().GetAccount(); affects(asked.changed, account.GetId(), account.GetAuthorId()) {
			continue
		}
		if c.entries[token] == nil {
			c.entries[token] = &entry{token: token}
		}
		c.entries[token].update(reply.GetHolder(), asked)
		return c.entries[token].use(c.now(), hold), nil
	}
}

// ask calls the lobby. The caller holds c.mu, which is released during the call.
func (c *Cache) ask(call func() error) (*lookup, error) {
	asked := &lookup{began: c.now()}
	c.lookups[asked] = struct{}{}
	c.mu.Unlock()
	defer func() {
		c.mu.Lock()
		delete(c.lookups, asked)
	}()
	return asked, call()
}

func (c *Cache) recent(answer time.Time) bool { return c.now().Sub(answer) < trustedFor }

// Invalidate has the tokens of an account and of its bots checked again before the next call uses them.
func (c *Cache) Invalidate(accountID string) {
	c.invalidate([]string{accountID})
	c.OnInvalidate()
}

func (c *Cache) invalidate(accountIDs []string) {
	if len(accountIDs) == 0 {
		return
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, e := range c.entries {
		e.stale = e.stale || affects(accountIDs, e.caller.AccountID, e.authorID)
	}
	for asked := range c.lookups {
		asked.changed = append(asked.changed, accountIDs...)
	}
}

func affects(changed []string, accountID, authorID string) bool {
	return slices.ContainsFunc(changed, func(id string) bool { return id == Everybody || id == accountID || id == authorID })
}

func (e *entry) update(holder *lobbyv1.TokenHolder, asked *lookup) {
	account := holder.GetAccount()
	e.checked, e.authorID = asked.began, account.GetAuthorId()
	e.stale, e.reused = affects(asked.changed, account.GetId(), e.authorID), false
	e.caller = identity.Caller{
		AccountID: account.GetId(),
		Kind:      account.GetKind(),
		Organiser: account.GetOrganiser(),
		TokenID:   holder.GetTokenId(),
		Operator:  holder.GetOperator() || account.GetRole() == lobbyv1.Role_ROLE_OPERATOR,
		Moderator: holder.GetOperator() || account.GetRole() >= lobbyv1.Role_ROLE_MODERATOR,
	}
	if end := holder.GetMuteEndTime(); end != nil {
		e.caller.MuteEnd = end.AsTime()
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
