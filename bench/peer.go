package main

import (
	"bytes"
	"context"
	"crypto/rand"
	"fmt"
	"strconv"
	"time"

	"github.com/coder/websocket"
)

const (
	// peerGameMoves is about the length of a game of Otys under load.
	peerGameMoves = 200
	// peerEvent starts a Socket.IO event in the game's namespace.
	peerEvent = "42/counting,"
)

func (b *bench) startPeer(ctx context.Context, c *contender) error {
	server, err := launch(ctx, "node", b.peerScript, strconv.Itoa(peerGameMoves))
	if err != nil {
		return err
	}
	c.onStop(server.stop)
	ctx, disconnect := context.WithCancel(ctx)
	c.onStop(disconnect)
	for range b.tables {
		table := new(peerTable)
		for seat := range table.players {
			if table.players[seat], err = connectToPeer(ctx, server.url); err != nil {
				return err
			}
		}
		if err := table.startGame(ctx); err != nil {
			return err
		}
		c.tables = append(c.tables, table)
	}
	return nil
}

// peerPlayer sends the frames that boardgame.io's own client sends. It does not run the game itself as that
// client does, and so leaves the processor to the server.
type peerPlayer struct {
	socket *websocket.Conn
	states chan peerState
}

// peerState is the arrival of a game's state.
type peerState struct {
	id  int
	at  time.Time
	err error
}

func connectToPeer(ctx context.Context, url string) (*peerPlayer, error) {
	socket, _, err := websocket.Dial(ctx, url+"/socket.io/?EIO=4&transport=websocket", nil) //nolint:bodyclose // Dial sees to it.
	if err != nil {
		return nil, err
	}
	context.AfterFunc(ctx, func() { _ = socket.CloseNow() })
	player := &peerPlayer{socket: socket, states: make(chan peerState, 2)}
	// The server greets, the client asks for the namespace, and the server admits it.
	if _, _, err := socket.Read(ctx); err != nil {
		return nil, err
	}
	if err := player.send("40/counting,"); err != nil {
		return nil, err
	}
	if _, _, err := socket.Read(ctx); err != nil {
		return nil, err
	}
	go player.listen()
	return player, nil
}

func (p *peerPlayer) send(format string, args ...any) error {
	return p.socket.Write(context.Background(), websocket.MessageText, fmt.Appendf(nil, format, args...))
}

func (p *peerPlayer) listen() {
	for {
		_, frame, err := p.socket.Read(context.Background())
		if string(frame) == "2" {
			err = p.send("3") // A ping, and its answer.
		}
		if err != nil {
			p.states <- peerState{err: err}
			return
		}
		if _, rest, found := bytes.Cut(frame, []byte(`"_stateID":`)); found {
			p.states <- peerState{id: number(string(rest[:bytes.IndexAny(rest, ",}")])), at: time.Now()}
		}
	}
}

// await returns when the player got the state with this id, which must be the next to come.
func (p *peerPlayer) await(ctx context.Context, id int) (time.Time, error) {
	select {
	case state := <-p.states:
		if state.err == nil && state.id != id {
			state.err = fmt.Errorf("the peer sent state %d, and %d was due", state.id, id)
		}
		return state.at, state.err
	case <-ctx.Done():
		return time.Time{}, ctx.Err()
	}
}

type peerTable struct {
	players [2]*peerPlayer
	matchID string
	moves   int
}

func (t *peerTable) startGame(ctx context.Context) error {
	t.matchID, t.moves = rand.Text(), 0
	for seat, player := range t.players {
		if err := player.send(peerEvent+`["sync",%q,"%d",null,2]`, t.matchID, seat); err != nil {
			return err
		}
		if _, err := player.await(ctx, 0); err != nil {
			return err
		}
	}
	return nil
}

// Move counts the mover's own update as the answer, since the peer sends no other.
func (t *peerTable) Move(ctx context.Context) (answered, seen time.Time, err error) {
	if t.moves == peerGameMoves {
		if err := t.startGame(ctx); err != nil {
			return answered, seen, err
		}
	}
	seat := t.moves % 2
	const move = `["update",{"type":"MAKE_MOVE","payload":{"type":"add","args":[],"playerID":"%[1]d"}},%d,%q,"%[1]d"]`
	if err := t.players[seat].send(peerEvent+move, seat, t.moves, t.matchID); err != nil {
		return answered, seen, err
	}
	t.moves++
	if answered, err = t.players[seat].await(ctx, t.moves); err == nil {
		seen, err = t.players[1-seat].await(ctx, t.moves)
	}
	return answered, seen, err
}
