package load

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/pkg/client"
)

// longestSilence is how long a player waits for a stream's first view.
const longestSilence = time.Minute

// table plays rated games of Otys, one move a call.
type table struct {
	crowd               *Crowd
	players, spectators []*client.Client

	matchID string
	// views has each player's latest view.
	views    []*rulesv1.View
	arrivals chan arrival
}

// arrival is a view as it reached a player.
type arrival struct {
	player int
	view   *rulesv1.View
	at     time.Time
	err    error
}

func (c *Crowd) seatTable(ctx context.Context, size Size) (*table, error) {
	// The channel holds one view for each player: no move is made until all have seen the last.
	t := &table{crowd: c, views: make([]*rulesv1.View, size.Players), arrivals: make(chan arrival, size.Players)}
	for i := range size.Players + size.Spectators {
		person, err := c.connect()
		if err != nil {
			return nil, err
		}
		if i >= size.Players {
			t.spectators = append(t.spectators, person)
			continue
		}
		if person, err = SignUp(ctx, person); err != nil {
			return nil, err
		}
		t.players = append(t.players, person)
	}
	return t, t.startGame(ctx)
}

func (t *table) startGame(ctx context.Context) error {
	host := t.players[0]
	created, err := host.Tables.CreateTable(ctx, &lobbyv1.CreateTableRequest{Players: int32(len(t.players)), Rated: true})
	if err != nil {
		return fmt.Errorf("make a table: %w", err)
	}
	var joined *lobbyv1.JoinTableResponse
	for _, player := range t.players[1:] {
		if joined, err = player.Tables.JoinTable(ctx, &lobbyv1.JoinTableRequest{TableId: created.GetTable().GetId()}); err != nil {
			return fmt.Errorf("join a table: %w", err)
		}
	}
	if t.matchID, err = AwaitMatch(ctx, host, joined.GetTable()); err != nil {
		return err
	}
	clear(t.views)
	for _, spectator := range t.spectators {
		if err := t.crowd.watch(ctx, spectator, t.matchID, func(*rulesv1.View, error) {}); err != nil {
			return err
		}
	}
	for i, player := range t.players {
		err := t.crowd.watch(ctx, player, t.matchID, func(view *rulesv1.View, err error) {
			select {
			case t.arrivals <- arrival{player: i, view: view, at: time.Now(), err: err}:
			case <-t.crowd.life.Done():
			}
		})
		if err == nil {
			_, err = t.nextView(ctx)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (t *table) Move(ctx context.Context) (answered, seen time.Time, err error) {
	if t.views[0].GetSeatToMove() == 0 {
		if err := t.startGame(ctx); err != nil {
			return answered, seen, err
		}
	}
	mover := slices.IndexFunc(t.views, func(view *rulesv1.View) bool { return len(view.GetLegalMoves()) > 0 })
	if mover < 0 {
		return answered, seen, fmt.Errorf("no player has a legal move in match %s", t.matchID)
	}
	before := t.views[mover]
	request := &rulesv1.PlayRequest{MatchId: t.matchID, Seq: before.GetSeq(), Moves: []string{Pick(before.GetLegalMoves())}}
	played, err := t.players[mover].Matches.Play(ctx, request, skimming)
	if err != nil {
		return answered, seen, fmt.Errorf("play %q in match %s: %w", request.GetMoves()[0], t.matchID, err)
	}
	answered = time.Now()
	if t.crowd.skipOwnPlays && played.GetView().GetSeatToMove() != 0 {
		t.views[mover] = played.GetView()
	}
	stale := func(view *rulesv1.View) bool { return view.GetVersion() <= before.GetVersion() }
	for slices.ContainsFunc(t.views, stale) {
		arrival, err := t.nextView(ctx)
		if err != nil {
			return answered, seen, err
		}
		if arrival.player != mover && arrival.at.After(seen) {
			seen = arrival.at
		}
	}
	if t.views[0].GetSeatToMove() == 0 {
		t.crowd.games.Add(1)
	}
	return answered, seen, nil
}

// nextView waits for the next view of any player.
func (t *table) nextView(ctx context.Context) (arrival, error) {
	select {
	case arrival := <-t.arrivals:
		t.views[arrival.player] = arrival.view
		return arrival, arrival.err
	case <-ctx.Done():
		return arrival{}, ctx.Err()
	}
}

// Pick fulfils a contract when it can, so that games are won as real ones are, and otherwise moves at random.
func Pick(legal []string) string {
	for _, move := range legal {
		if strings.HasPrefix(move, "fulfil") {
			return move
		}
	}
	return legal[rand.IntN(len(legal))]
}
