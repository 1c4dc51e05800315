// Package faults plays games against a server that is being harmed, writes down all that the players were told,
// and afterwards holds the server to it.
package faults

import (
	"context"
	"fmt"
	"math/rand/v2"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/types/known/wrapperspb"

	"github.com/otys-online/otys/internal/wire"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/pkg/bot"
	"github.com/otys-online/otys/pkg/client"
	"github.com/otys-online/otys/pkg/otys"
)

const retryPause = 50 * time.Millisecond

// Game is one rated match of new guests and house bots, and its history as the guests know it.
type Game struct {
	MatchID string
	guests  []guest
	think   func()

	mu       sync.Mutex
	answered []*rulesv1.PlayRequest
	// seen has the entries that each guest's stream brought, by account.
	seen map[string][]*rulesv1.Entry
	// longestPause is the most time that passed until the next entry on a guest's stream.
	longestPause time.Duration
}

type guest struct {
	id     string
	client *client.Client
}

// NewGame starts a match. Its guests, of which there is at least one, call the gateways in turn.
func NewGame(ctx context.Context, gateways []*client.Client, guests, bots int) (*Game, error) {
	game := &Game{think: func() {}, seen: map[string][]*rulesv1.Entry{}}
	for i := range guests {
		signedIn, err := signUp(ctx, gateways[i%len(gateways)])
		if err != nil {
			return nil, fmt.Errorf("create a guest: %w", err)
		}
		game.guests = append(game.guests, signedIn)
	}
	request := &lobbyv1.CreateTableRequest{Players: int32(guests + bots), Rated: true, RequestId: "table-of-" + game.guests[0].id}
	for range bots {
		request.Bots = append(request.Bots, "medium")
	}
	host := game.guests[0].client
	created, err := host.Tables.CreateTable(ctx, request)
	if err != nil {
		return nil, fmt.Errorf("create a table: %w", err)
	}
	tableID := created.GetTable().GetId()
	for _, joiner := range game.guests[1:] {
		if _, err := joiner.client.Tables.JoinTable(ctx, &lobbyv1.JoinTableRequest{TableId: tableID}); err != nil {
			return nil, fmt.Errorf("join table %s: %w", tableID, err)
		}
	}
	for update, err := range client.Follow(ctx, host, host.Tables.WatchTable, &lobbyv1.WatchTableRequest{TableId: tableID}) {
		if game.MatchID = update.GetTable().GetMatchId(); err != nil || game.MatchID != "" {
			return game, err
		}
	}
	return nil, fmt.Errorf("table %s closed without a match", tableID)
}

// signUp tries until it has a token. The client does not, since a lost answer leaves an account behind.
func signUp(ctx context.Context, gateway *client.Client) (guest, error) {
	for {
		reply, err := gateway.Accounts.CreateGuest(ctx, &lobbyv1.CreateGuestRequest{})
		if status.Code(err) != codes.Unavailable {
			return guest{id: reply.GetAccount().GetId(), client: gateway.WithToken(reply.GetToken())}, err
		}
		time.Sleep(retryPause)
	}
}

// Play plays the game to its end. Each guest moves when its stream says so, and chooses by the seed.
func (g *Game) Play(ctx context.Context, seed uint64) error {
	group, ctx := errgroup.WithContext(ctx)
	for i, player := range g.guests {
		group.Go(func() error {
			if err := g.playSeat(ctx, player, rand.New(rand.NewPCG(seed, uint64(i)))); err != nil {
				return fmt.Errorf("match %s, account %s: %w", g.MatchID, player.id, err)
			}
			return nil
		})
	}
	return group.Wait()
}

func (g *Game) playSeat(ctx context.Context, player guest, random *rand.Rand) error {
	brain, err := bot.New("easy", bot.Budget{})
	if err != nil {
		return err
	}
	nextSeq, heard := int32(0), time.Now()
	for update, err := range player.client.FollowMatch(ctx, &rulesv1.WatchMatchRequest{MatchId: g.MatchID, AfterVersion: wrapperspb.Int32(0)}) {
		if err != nil {
			return fmt.Errorf("watch, waiting from seq %d: %w", nextSeq, err)
		}
		g.mu.Lock()
		g.seen[player.id] = append(g.seen[player.id], update.GetEntries()...)
		if len(update.GetEntries()) > 0 {
			g.longestPause, heard = max(g.longestPause, time.Since(heard)), time.Now()
		}
		g.mu.Unlock()
		view := update.GetView()
		// A resumed stream may show a position again that this player has already answered.
		if len(view.GetLegalMoves()) == 0 || view.GetSeq() < nextSeq {
			continue
		}
		request := &rulesv1.PlayRequest{MatchId: g.MatchID, Seq: view.GetSeq()}
		if request.Moves, err = choose(ctx, brain, view, random.Uint64()); err != nil {
			return err
		}
		g.think()
		if _, err := player.client.Matches.Play(ctx, request); err != nil {
			return fmt.Errorf("play %q at seq %d: %w", request.Moves, request.Seq, err)
		}
		nextSeq = request.Seq + int32(len(request.Moves))
		g.mu.Lock()
		g.answered = append(g.answered, request)
		g.mu.Unlock()
	}
	return nil
}

// LongestPause tells how long the game stood still at most, as its guests saw it.
func (g *Game) LongestPause() time.Duration { return g.longestPause }

func choose(ctx context.Context, brain bot.Bot, view *rulesv1.View, seed uint64) ([]string, error) {
	edition := otys.DefaultEdition()
	known, err := wire.View(edition, view.GetPosition())
	if err != nil {
		return nil, err
	}
	moves, err := brain.Play(ctx, &known, seed)
	var texts []string
	for _, move := range moves {
		texts = append(texts, edition.FormatMove(move))
	}
	return texts, err
}
