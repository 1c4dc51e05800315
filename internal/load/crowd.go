package load

import (
	"context"
	"fmt"
	"sync"
	"sync/atomic"

	"golang.org/x/sync/errgroup"
	"google.golang.org/grpc"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/pkg/client"
)

const (
	// arrivingAtOnce is how many tables or watchers connect at the same time.
	arrivingAtOnce = 16
	// bufferBytes is small because a crowd has thousands of connections, and a view is about one kilobyte.
	bufferBytes = 4 << 10
)

// Dial opens one more connection to the server.
type Dial func(client.Config) (*client.Client, error)

// Size is how many people a crowd has. Each has a connection of their own.
type Size struct {
	Tables int
	// Players and Spectators are for each table. All of them watch its match.
	Players, Spectators int
	// SkipOwnPlays has a player learn of their own move from its answer alone, and not from their stream too.
	SkipOwnPlays bool
	// IdleWatchers watch matches in which nobody moves, two to a match.
	IdleWatchers int
}

// Crowd is the people who load an Otys server.
type Crowd struct {
	Tables []Table

	dial           Dial
	skipOwnPlays   bool
	games, retries atomic.Int64
	// life lasts until Close; the crowd's streams belong to it.
	life    context.Context
	end     context.CancelFunc
	streams sync.WaitGroup

	mutex       sync.Mutex
	connections []*client.Client
}

// Gather connects a crowd, and starts each table's first game. The caller closes it.
func Gather(ctx context.Context, dial Dial, size Size) (*Crowd, error) {
	crowd := &Crowd{dial: dial, skipOwnPlays: size.SkipOwnPlays, Tables: make([]Table, size.Tables)}
	crowd.life, crowd.end = context.WithCancel(ctx)
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(arrivingAtOnce)
	for i := 0; i < size.Tables && ctx.Err() == nil; i++ {
		group.Go(func() (err error) {
			crowd.Tables[i], err = crowd.seatTable(ctx, size)
			return err
		})
	}
	for left := size.IdleWatchers; left > 0 && ctx.Err() == nil; left -= 2 {
		group.Go(func() error { return crowd.watchIdleMatch(ctx, min(left, 2)) })
	}
	if err := group.Wait(); err != nil {
		crowd.Close()
		return nil, err
	}
	return crowd, nil
}

// Games counts the games played to their end.
func (c *Crowd) Games() int64 { return c.games.Load() }

// Retries counts the calls and streams that the server shed or dropped, and that were tried again.
func (c *Crowd) Retries() int64 { return c.retries.Load() }

// Close ends every connection. The games under way stay unfinished.
func (c *Crowd) Close() {
	c.end()
	c.streams.Wait()
	for _, connection := range c.connections {
		connection.Close()
	}
}

func (c *Crowd) connect() (*client.Client, error) {
	connection, err := c.dial(client.Config{
		OnRetry:     func(error) { c.retries.Add(1) },
		DialOptions: []grpc.DialOption{grpc.WithReadBufferSize(bufferBytes), grpc.WithWriteBufferSize(bufferBytes)},
	})
	if err == nil {
		c.mutex.Lock()
		defer c.mutex.Unlock()
		c.connections = append(c.connections, connection)
	}
	return connection, err
}

// watch follows a match until its end, with only the fields that skimView reads. It returns after the first view.
func (c *Crowd) watch(ctx context.Context, watcher *client.Client, matchID string, see func(*rulesv1.View, error)) error {
	open := func(
		ctx context.Context, request *rulesv1.WatchMatchRequest, _ ...grpc.CallOption,
	) (grpc.ServerStreamingClient[rulesv1.WatchMatchResponse], error) {
		return watcher.Matches.WatchMatch(ctx, request, skimming)
	}
	request := &rulesv1.WatchMatchRequest{MatchId: matchID, SkipOwnPlays: c.skipOwnPlays}
	first := make(chan error, 1)
	c.streams.Go(func() {
		var once sync.Once
		for update, err := range client.Follow(c.life, watcher, open, request) {
			see(update.GetView(), err)
			once.Do(func() { first <- err })
		}
	})
	limited, cancel := context.WithTimeout(ctx, longestSilence)
	defer cancel()
	select {
	case err := <-first:
		return err
	case <-limited.Done():
		return fmt.Errorf("watch match %s: %w", matchID, limited.Err())
	}
}

func (c *Crowd) watchIdleMatch(ctx context.Context, watchers int) error {
	var matchID string
	for range watchers {
		watcher, err := c.connect()
		if err == nil && matchID == "" {
			if watcher, err = SignUp(ctx, watcher); err == nil {
				matchID, err = StartIdleMatch(ctx, watcher)
			}
		}
		if err == nil {
			err = c.watch(ctx, watcher, matchID, func(*rulesv1.View, error) {})
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// SignUp returns a client on the same connection that calls as a new guest.
func SignUp(ctx context.Context, connection *client.Client) (*client.Client, error) {
	guest, err := connection.Accounts.CreateGuest(ctx, &lobbyv1.CreateGuestRequest{})
	if err != nil {
		return nil, fmt.Errorf("make a guest: %w", err)
	}
	return connection.WithToken(guest.GetToken()), nil
}

// StartIdleMatch starts a match with no clock in which the player holds both seats, and returns its id.
func StartIdleMatch(ctx context.Context, player *client.Client) (string, error) {
	created, err := player.Tables.CreateTable(ctx, &lobbyv1.CreateTableRequest{Players: 2, SeatLabels: []string{"one", "two"}})
	if err != nil {
		return "", fmt.Errorf("make a table: %w", err)
	}
	return AwaitMatch(ctx, player, created.GetTable())
}

// AwaitMatch returns a full table's match. A busy server may make it a moment after the table fills.
func AwaitMatch(ctx context.Context, player *client.Client, table *lobbyv1.Table) (string, error) {
	if table.GetMatchId() != "" {
		return table.GetMatchId(), nil
	}
	request := &lobbyv1.WatchTableRequest{TableId: table.GetId()}
	for update, err := range client.Follow(ctx, player, player.Tables.WatchTable, request) {
		if matchID := update.GetTable().GetMatchId(); matchID != "" || err != nil {
			return matchID, err
		}
	}
	return "", fmt.Errorf("table %s closed without a match", table.GetId())
}
