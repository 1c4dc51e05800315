package tokens

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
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

// fakeLobby sends no events, like a lobby without NATS. A token, its id and its account have the same name.
type fakeLobby struct {
	lobbyv1.InternalAccountServiceClient
	mu sync.Mutex
	lobbyState
}

type lobbyState struct {
	revoked []string
	// hangs makes the list of changes time out, old makes it unknown, and slow delays the answers of ResolveToken.
	hangs, old bool
	slow       time.Duration

	resolved, checked, listed int
}

func (l *fakeLobby) with(change func(*lobbyState)) lobbyState {
	l.mu.Lock()
	defer l.mu.Unlock()
	change(&l.lobbyState)
	return l.lobbyState
}

func (l *fakeLobby) state() lobbyState { return l.with(func(*lobbyState) {}) }

func (l *fakeLobby) revoke(token string) {
	l.with(func(s *lobbyState) { s.revoked = append(s.revoked, token) })
}

func holder(token string) *lobbyv1.TokenHolder {
	return &lobbyv1.TokenHolder{TokenId: token, Account: &lobbyv1.Account{Id: token, AuthorId: "author"}}
}

func (l *fakeLobby) ResolveToken(_ context.Context, request *lobbyv1.ResolveTokenRequest, _ ...grpc.CallOption) (*lobbyv1.ResolveTokenResponse, error) {
	state := l.with(func(s *lobbyState) { s.resolved++ })
	time.Sleep(state.slow)
	if slices.Contains(state.revoked, request.GetToken()) {
		return nil, refusal.BadToken()
	}
	return &lobbyv1.ResolveTokenResponse{Holder: holder(request.GetToken())}, nil
}

func (l *fakeLobby) CheckTokens(_ context.Context, request *lobbyv1.CheckTokensRequest, _ ...grpc.CallOption) (*lobbyv1.CheckTokensResponse, error) {
	state, reply := l.with(func(s *lobbyState) { s.checked += len(request.GetTokenIds()) }), &lobbyv1.CheckTokensResponse{}
	for _, id := range request.GetTokenIds() {
		if !slices.Contains(state.revoked, id) {
			reply.Holders = append(reply.Holders, holder(id))
		}
	}
	return reply, nil
}

func (l *fakeLobby) ListAccountChanges(ctx context.Context, request *lobbyv1.ListAccountChangesRequest, _ ...grpc.CallOption) (*lobbyv1.ListAccountChangesResponse, error) {
	state := l.with(func(s *lobbyState) { s.listed++ })
	switch {
	case state.old:
		return nil, status.Error(codes.Unimplemented, "unknown method")
	case state.hangs:
		<-ctx.Done()
		return nil, ctx.Err()
	}
	reply := &lobbyv1.ListAccountChangesResponse{LastNumber: int64(len(state.revoked)), ReportUseSeconds: 3600}
	if after := request.GetAfterNumber(); after >= 0 {
		reply.AccountIds = state.revoked[after:]
	}
	return reply, nil
}

func start(t *testing.T) (*Cache, *fakeLobby) {
	lobby := &fakeLobby{}
	cache := NewCache(lobby, time.Now)
	go func() {
		for ctx := t.Context(); ctx.Err() == nil; {
			_ = cache.Sync(ctx) // The tests look at what a failure does.
			select {
			case <-time.After(SyncPause):
			case <-ctx.Done():
			}
		}
	}()
	synctest.Wait()
	return cache, lobby
}

func open(t *testing.T, cache *Cache, token string) (context.Context, *Hold) {
	t.Helper()
	stream, end := context.WithCancelCause(t.Context())
	_, hold, err := cache.Hold(stream, token, end)
	if err != nil {
		t.Fatal(err)
	}
	return stream, hold
}

func TestARevokedTokensStreamGetsNothingAfterFiveSeconds(t *testing.T) {
	for name, test := range map[string]struct {
		lobby func(*lobbyState)
		want  error
	}{
		"without any event":       {func(*lobbyState) {}, refusal.TokenRevoked()},
		"with an older lobby":     {func(s *lobbyState) { s.old = true }, refusal.TokenRevoked()},
		"with a lobby that hangs": {func(s *lobbyState) { s.hangs = true }, refusal.TokenUnchecked(identity.Lobby)},
	} {
		for after := time.Duration(0); after < 10*time.Second; after += 130 * time.Millisecond {
			synctest.Test(t, func(t *testing.T) {
				cache, lobby := start(t)
				stream, hold := open(t, cache, "bot")
				time.Sleep(after)
				if err := hold.Await(stream); err != nil {
					t.Fatalf("the stream ended for no reason: %v", err)
				}
				lobby.with(test.lobby)
				lobby.revoke("bot")
				time.Sleep(5 * time.Second)
				if ended := stream.Err() != nil; ended == lobby.state().hangs {
					t.Errorf("%s, opened %v before: ended is %t", name, after, ended)
				}
				if _, err := cache.Resolve(t.Context(), "bot"); err == nil {
					t.Errorf("%s, opened %v before: a call is still let in", name, after)
				}
				if got := hold.Await(stream); !errors.Is(got, test.want) {
					t.Errorf("%s, opened %v before: got %v, want %v", name, after, got, test.want)
				}
			})
		}
	}
}

func TestALateCheckDelaysStreamsAndCutsOnlyTheRevokedOne(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		cache, lobby := start(t)
		honest, honestHold := open(t, cache, "honest")
		revoked, revokedHold := open(t, cache, "revoked")
		idle, _ := open(t, cache, "idle")
		lobby.with(func(s *lobbyState) { s.hangs = true })
		lobby.revoke("revoked")
		time.Sleep(5 * time.Minute)
		sent, refused := make(chan error, 1), make(chan error, 1)
		go func() { sent <- honestHold.Await(honest) }()
		go func() { refused <- revokedHold.Await(revoked) }()
		time.Sleep(20 * time.Second)
		if len(sent)+len(refused) > 0 {
			t.Fatal("a message did not wait for the lobby")
		}
		lobby.with(func(s *lobbyState) { s.hangs = false })
		if sent, refused := <-sent, <-refused; sent != nil || idle.Err() != nil || !errors.Is(refused, refusal.TokenRevoked()) {
			t.Errorf("the honest stream got %v, the idle one %v, and the revoked one %v", sent, context.Cause(idle), refused)
		}
	})
}

func TestTokensInUseShareOneQuestionAndAreReportedHourly(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		cache, lobby := start(t)
		for i := range 100 {
			open(t, cache, fmt.Sprint("player ", i))
		}
		time.Sleep(SyncPause / 2)
		for range 60 {
			if caller, err := cache.Resolve(t.Context(), "caller"); err != nil || caller.AccountID != "caller" {
				t.Fatalf("got %v, %v", caller, err)
			}
			time.Sleep(time.Second)
		}
		if got := lobby.state(); got.resolved != 101 || got.listed != 61 || got.checked != 0 {
			t.Errorf("after a minute the lobby has had %+v", got)
		}
		time.Sleep(time.Hour)
		if got := lobby.state().checked; got != 100 {
			t.Errorf("after an hour the use of %d tokens was reported", got)
		}
	})
}

func TestAnAnswerThatARevocationOvertookIsNotBelieved(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		cache, lobby := start(t)
		lobby.with(func(s *lobbyState) { s.slow = 3 * time.Second })
		time.AfterFunc(time.Millisecond, func() { lobby.revoke("bot") })
		if _, err := cache.Resolve(t.Context(), "bot"); !errors.Is(err, refusal.BadToken()) {
			t.Errorf("got %v", err)
		}
	})
}

func TestInvalidateCountsForTheNextCall(t *testing.T) {
	for changed, valid := range map[string]bool{"bot": false, "author": false, Everybody: false, "stranger": true} {
		lobby := &fakeLobby{}
		cache := NewCache(lobby, func() time.Time { return time.Unix(1, 0) })
		open(t, cache, "bot")
		lobby.revoke("bot")
		cache.Invalidate(changed)
		if _, err := cache.Resolve(t.Context(), "bot"); (err == nil) != valid {
			t.Errorf("after a change to %q: %v", changed, err)
		}
	}
}

func TestUnusedTokensAreForgotten(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		cache, _ := start(t)
		_, hold := open(t, cache, "bot")
		cache.Invalidate("stranger")
		time.Sleep(keepUnused)
		hold.Release()
		time.Sleep(5 * time.Second)
		cache.mu.Lock()
		defer cache.mu.Unlock()
		if len(cache.entries)+len(cache.lookups) > 0 {
			t.Errorf("it keeps %v and %v", cache.entries, cache.lookups)
		}
	})
}
