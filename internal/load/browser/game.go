package browser

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"sync"
	"time"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"github.com/otys-online/otys/internal/load"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
)

const (
	// turnsInGame is about the length of a game between people. Random moves would take far longer, so one resigns.
	turnsInGame = 60
	// clicksInPace sets the pause between the clicks of a turn: a quarter of a second at a human pace.
	clicksInPace = 40
)

// game is the people who play and watch at one table, in one match after another.
type game struct {
	crowd   *Crowd
	players []*seat
	// bot is the house bot that the one player meets, if any.
	bot string
	// choose picks the move with a number, counted from 0 at the start of the match.
	choose func(number int, legal []string) string
	// changed wakes the one who waits for a view.
	changed chan struct{}

	// mu also guards the seats.
	mu         sync.Mutex
	matchID    string
	spectators []*seat
}

// seat is a player or a spectator, and what their page has been told.
type seat struct {
	tab    *tab
	screen *screen
	// view has no MatchID until the first has come.
	view view
	// unseen has the others' moves that are on their way to this page.
	unseen []sentMove
}

type sentMove struct {
	afterVersion int32
	watch        *stopwatch
}

func (c *Crowd) newGame(tabs ...*tab) *game {
	g := &game{crowd: c, changed: make(chan struct{}, 1), choose: func(_ int, legal []string) string { return load.Pick(legal) }}
	for _, t := range tabs {
		g.players = append(g.players, &seat{tab: t})
	}
	return g
}

// show takes everybody to a match.
func (g *game) show(matchID string) {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.matchID = matchID
	for _, s := range g.audience() {
		g.open(s)
	}
}

// audience and open need the lock.
func (g *game) audience() []*seat { return slices.Concat(g.players, g.spectators) }

func (g *game) open(s *seat) {
	s.screen, s.view = s.tab.navigate(), view{}
	g.crowd.config.Page.match(s.screen, g.matchID, func(v view) { g.see(s, v) })
}

func (g *game) addSpectator(t *tab) {
	g.mu.Lock()
	defer g.mu.Unlock()
	spectator := &seat{tab: t}
	g.spectators = append(g.spectators, spectator)
	g.open(spectator)
}

func (g *game) see(player *seat, v view) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if v.MatchID != g.matchID {
		return
	}
	for player.view = v; len(player.unseen) > 0 && (player.unseen[0].afterVersion < v.Version || v.over()); player.unseen = player.unseen[1:] {
		g.crowd.meter.stop(player.unseen[0].watch)
	}
	select {
	case g.changed <- struct{}{}:
	default:
	}
}

// await waits until a condition on the seats holds.
func (g *game) await(ctx context.Context, holds func() bool) error {
	for {
		g.mu.Lock()
		held := holds()
		g.mu.Unlock()
		if held {
			return nil
		}
		select {
		case <-g.changed:
		case <-ctx.Done():
			return context.Cause(ctx)
		}
	}
}

// awaitMover waits for a page that asks its player to move. It returns none once all have seen the end.
func (g *game) awaitMover(ctx context.Context) (mover *seat, base view, err error) {
	err = g.await(ctx, func() bool {
		over := true
		for _, player := range g.players {
			if len(player.view.LegalMoves) > 0 {
				mover, base = player, player.view
				return true
			}
			over = over && player.view.MatchID != "" && player.view.over()
		}
		return over
	})
	return mover, base, err
}

// run plays a turn at each beat of the crowd's pace. The games start at random points of that beat and of their
// length, as if they had begun at different times. One that is not repeated stays on its result.
func (g *game) run(ctx context.Context, repeated bool) error {
	c := g.crowd
	turnsLeft := 1 + rand.N(turnsInGame)
	for due := time.Now().Add(rand.N(c.config.Pace)); sleep(ctx, time.Until(due)); due = due.Add(c.config.Pace) {
		if !c.moving.Load() {
			continue
		}
		over, err := g.playTurn(ctx, c.config.Pace/clicksInPace)
		if turnsLeft--; err == nil && !over && repeated && turnsLeft == 0 {
			over, err = true, g.resign(ctx)
		}
		if err == nil && over {
			if c.meter.games.Add(1); !repeated {
				c.playing.Add(-1)
				return nil
			}
			turnsLeft, err = turnsInGame, g.playAgain(ctx)
		}
		if err == nil && g.bot != "" {
			watch := c.meter.start(forBot)
			_, _, err = g.awaitMover(ctx)
			c.meter.stop(watch)
			due = time.Now()
		}
		if err != nil {
			return err
		}
		// People who were held up do not hurry afterwards.
		if time.Since(due) > c.config.Pace {
			due = time.Now().Add(-rand.N(c.config.Pace))
		}
	}
	return nil
}

// playTurn reports whether the match is over.
func (g *game) playTurn(ctx context.Context, clickPause time.Duration) (over bool, err error) {
	for {
		mover, base, err := g.awaitMover(ctx)
		if mover == nil {
			return true, err
		}
		ended, err := g.playMoves(ctx, mover, base, clickPause)
		if err != nil {
			return false, err
		}
		if ended {
			g.crowd.meter.turns.Add(1)
			return false, nil
		}
		sleep(ctx, clickPause)
	}
}

// playMoves stages moves up to one that has to be sent, sends them, and reports whether that ended the turn.
func (g *game) playMoves(ctx context.Context, mover *seat, base view, clickPause time.Duration) (ended bool, err error) {
	page, meter := g.crowd.config.Page, g.crowd.meter
	var move string
	moves, staged, err := page.stage(mover.screen, base, nil)
	for err == nil {
		if len(staged.LegalMoves) == 0 {
			return false, fmt.Errorf("no move is legal after %q in match %s", moves, base.MatchID)
		}
		move = g.choose(int(base.Seq)+len(moves), staged.LegalMoves)
		if moves = append(moves, move); endsTurn(move) || slices.Contains(staged.RevealingMoves, move) {
			break
		}
		click := meter.start(forAnswer)
		moves, staged, err = page.stage(mover.screen, base, moves)
		meter.stop(click)
		sleep(ctx, clickPause)
	}
	if err == nil {
		defer meter.stop(meter.start(forAnswer))
		g.expect(mover, base)
		err = page.play(mover.screen, base, moves)
	}
	// The match may have moved on or ended meanwhile, by a clock or a resignation.
	if code := status.Code(err); err != nil && code != codes.Aborted && code != codes.FailedPrecondition {
		return false, fmt.Errorf("play %q in match %s: %w", moves, base.MatchID, err)
	}
	defer time.AfterFunc(mover.tab.patience().update, mover.tab.socket.replace).Stop()
	err = g.await(ctx, func() bool {
		ended = endsTurn(move) || mover.view.SeatToMove != base.SeatToMove
		return mover.view.Version > base.Version
	})
	return ended, err
}

// expect starts timing a move's way to the opponents.
func (g *game) expect(mover *seat, base view) {
	g.mu.Lock()
	defer g.mu.Unlock()
	for _, player := range g.players {
		if player != mover && player.view.Version <= base.Version {
			player.unseen = append(player.unseen, sentMove{base.Version, g.crowd.meter.start(untilSeen)})
		}
	}
}

// resign has the first player give up, and waits until all players have seen that.
func (g *game) resign(ctx context.Context) error {
	leaver := g.players[0]
	var v view
	if err := g.await(ctx, func() bool { v = leaver.view; return v.MatchID != "" }); err != nil {
		return err
	}
	_, err := leaver.screen.insist(rulesv1.MatchService_Resign_FullMethodName, &rulesv1.ResignRequest{MatchId: v.MatchID, Seat: v.YourSeat})
	if err != nil && status.Code(err) != codes.FailedPrecondition {
		return fmt.Errorf("resign match %s: %w", v.MatchID, err)
	}
	return g.await(ctx, func() bool {
		return !slices.ContainsFunc(g.players, func(player *seat) bool { return player.view.MatchID == "" || !player.view.over() })
	})
}

// playAgain starts the next match once the players have looked at the result.
func (g *game) playAgain(ctx context.Context) error {
	sleep(ctx, g.crowd.config.Pace/4)
	people := make([]person, len(g.players))
	for i, player := range g.players {
		people[i] = person{player.tab.accountID, player.tab.token}
	}
	matchID, err := g.crowd.startMatch(ctx, people, g.bot)
	if err == nil {
		g.show(matchID)
	}
	return err
}

func (g *game) match() string {
	g.mu.Lock()
	defer g.mu.Unlock()
	return g.matchID
}
