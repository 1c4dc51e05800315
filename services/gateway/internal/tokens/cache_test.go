package tokens

import (
	"context"
	"errors"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/services/internal/identity"
	"github.com/otys-online/otys/services/internal/refusal"
)

// silentLobby knows one bot's token and announces nothing, like a lobby without NATS.
type silentLobby struct {
	lobbyv1.InternalAccountServiceClient
	revoked, frozen atomic.Bool
	resolved        atomic.Int32
}

var holder = &lobbyv1.TokenHolder{TokenId: "id", Account: &lobbyv1.Account{Id: "bot", AuthorId: "author"}}

func (l *silentLobby) ResolveToken(context.Context, *lobbyv1.ResolveTokenRequest, ...grpc.CallOption) (*lobbyv1.ResolveTokenResponse, error) {
	l.resolved.Add(1)
	if l.revoked.Load() {
		return nil, status.Error(codes.Unauthenticated, "revoked")
	}
	return &lobbyv1.ResolveTokenResponse{Holder: holder}, nil
}

func (l *silentLobby) CheckTokens(ctx context.Context, _ *lobbyv1.CheckTokensRequest, _ ...grpc.CallOption) (*lobbyv1.CheckTokensResponse, error) {
	switch {
	case l.frozen.Load():
		<-ctx.Done()
		return nil, ctx.Err()
	case l.revoked.Load():
		return &lobbyv1.CheckTokensResponse{}, nil
	default:
		return &lobbyv1.CheckTokensResponse{Holders: []*lobbyv1.TokenHolder{holder}}, nil
	}
}

func start(t *testing.T) (*Cache, *silentLobby) {
	lobby := &silentLobby{}
	cache := NewCache(lobby)
	go cache.Run(t.Context())
	return cache, lobby
}

func TestStreamsEndWithinFiveSecondsWithoutAnyEvent(t *testing.T) {
	for want, befall := range map[error]func(*silentLobby){
		refusal.TokenRevoked():                 func(l *silentLobby) { l.revoked.Store(true) },
		refusal.TokenUnchecked(identity.Lobby): func(l *silentLobby) { l.frozen.Store(true) },
	} {
		for after := time.Duration(0); after < 10*time.Second; after += 130 * time.Millisecond {
			synctest.Test(t, func(t *testing.T) {
				cache, lobby := start(t)
				stream, end := context.WithCancelCause(t.Context())
				if _, _, err := cache.Hold(stream, "token", end); err != nil {
					t.Fatal(err)
				}
				time.Sleep(after)
				if stream.Err() != nil {
					t.Fatalf("the stream ended for no reason: %v", context.Cause(stream))
				}
				befall(lobby)
				time.Sleep(5 * time.Second)
				if got := context.Cause(stream); !errors.Is(got, want) {
					t.Errorf("opened %v before: got %v, want %v", after, got, want)
				}
			})
		}
	}
}

func TestATokenInUseCostsOneLookUpUntilItIsRevoked(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		cache, lobby := start(t)
		for range 60 {
			if caller, err := cache.Resolve(t.Context(), "token"); err != nil || caller.AccountID != "bot" {
				t.Fatalf("got %v, %v", caller, err)
			}
			time.Sleep(time.Second)
		}
		if got := lobby.resolved.Load(); got != 1 {
			t.Errorf("looked it up %d times", got)
		}
		lobby.revoked.Store(true)
		time.Sleep(5 * time.Second)
		if _, err := cache.Resolve(t.Context(), "token"); err == nil {
			t.Error("the token still stands")
		}
	})
}

func TestDoubtCountsForTheNextCall(t *testing.T) {
	for doubted, stands := range map[string]bool{"bot": false, "author": false, "": false, "stranger": true} {
		lobby := &silentLobby{}
		cache := NewCache(lobby)
		if _, err := cache.Resolve(t.Context(), "token"); err != nil {
			t.Fatal(err)
		}
		lobby.revoked.Store(true)
		cache.Doubt(doubted)
		if _, err := cache.Resolve(t.Context(), "token"); (err == nil) != stands {
			t.Errorf("after doubting %q: %v", doubted, err)
		}
	}
}

func TestUnusedTokensAreForgotten(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		cache, _ := start(t)
		_, hold, _ := cache.Hold(t.Context(), "token", func(error) {})
		cache.Doubt("stranger")
		time.Sleep(time.Minute)
		hold.Release()
		time.Sleep(5 * time.Second)
		cache.mu.Lock()
		defer cache.mu.Unlock()
		if len(cache.entries)+len(cache.doubted) > 0 {
			t.Errorf("it keeps %v and %v", cache.entries, cache.doubted)
		}
	})
}
