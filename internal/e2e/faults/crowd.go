package faults

import (
	"context"
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/otys-online/otys/pkg/client"
)

// gameTimeout is far beyond what a game takes under any fault here, so that only a stuck one exhausts it.
const gameTimeout = 3 * time.Minute

// Random returns the source of a test's choices, from OTYS_TEST_SEED or a new seed. The seed repeats the faults and
// the tables; the server's deals and the timing differ from run to run.
func Random(t testing.TB) *rand.Rand {
	seed, err := strconv.ParseUint(os.Getenv("OTYS_TEST_SEED"), 10, 64)
	if err != nil {
		seed = rand.Uint64()
	}
	t.Logf("OTYS_TEST_SEED=%d", seed)
	return rand.New(rand.NewPCG(seed, 0))
}

// Connect returns a client for each host:port that outlasts any fault here.
func Connect(t testing.TB, addresses ...string) []*client.Client {
	t.Helper()
	var clients []*client.Client
	for _, address := range addresses {
		connected, err := client.New(address, client.Config{Patience: gameTimeout})
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(func() { connected.Close() })
		clients = append(clients, connected)
	}
	return clients
}

// Crowd keeps some games going.
type Crowd struct {
	Gateways []*client.Client
	// AtOnce games are in progress at any time, and AtLeast are played in all.
	AtOnce, AtLeast int
	// Pace is the longest that a guest thinks, for as long as the harm lasts.
	Pace time.Duration
}

// PlayDuring plays for as long as harm takes, and then until every game has ended.
func (c Crowd) PlayDuring(t testing.TB, random *rand.Rand, harm func()) []*Game {
	t.Helper()
	var (
		seed    = random.Uint64()
		started atomic.Uint64
		calm    atomic.Bool
		mu      sync.Mutex
		games   []*Game
	)
	think := func() {
		if !calm.Load() {
			time.Sleep(time.Duration(rand.Float64() * float64(c.Pace)))
		}
	}
	tables, ctx := errgroup.WithContext(t.Context())
	for range c.AtOnce {
		tables.Go(func() error {
			for number := started.Add(1); !calm.Load() || number <= uint64(c.AtLeast); number = started.Add(1) {
				game, err := c.playOne(ctx, rand.New(rand.NewPCG(seed, number)), think)
				if err != nil {
					return err
				}
				mu.Lock()
				games = append(games, game)
				mu.Unlock()
			}
			return nil
		})
	}
	harm()
	calm.Store(true)
	if err := tables.Wait(); err != nil {
		t.Fatal(err)
	}
	return games
}

func (c Crowd) playOne(ctx context.Context, random *rand.Rand, think func()) (*Game, error) {
	ctx, cancel := context.WithTimeout(ctx, gameTimeout)
	defer cancel()
	players, first := 2+random.IntN(3), random.IntN(len(c.Gateways))
	guests := 1 + random.IntN(players)
	game, err := NewGame(ctx, slices.Concat(c.Gateways[first:], c.Gateways[:first]), guests, players-guests)
	if err != nil {
		return nil, err
	}
	game.think = think
	return game, game.Play(ctx, random.Uint64())
}
