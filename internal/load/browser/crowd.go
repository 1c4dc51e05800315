package browser

import (
	"context"
	"crypto/tls"
	"fmt"
	"net/url"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/otys-online/otys/pkg/client"
)

const (
	// HumanPace is the time from one turn of a game to the next.
	HumanPace = 10 * time.Second
	// arrivingAtOnce is how many people or tables are set up at the same time.
	arrivingAtOnce = 32
	// longestSetUpPause keeps a set-up quick, also if it goes fast enough for the server to shed some of it.
	longestSetUpPause = 200 * time.Millisecond
)

// Config says where a crowd goes and how it behaves.
type Config struct {
	// API makes the accounts, tables and tournaments, by gRPC. The browsers go to its address. With a negative
	// Patience, a shed newcomer backs off as the page does.
	API *client.Client
	// TLS replaces the system's settings, if the address is one of HTTPS.
	TLS  *tls.Config
	Page Page
	// Pace is the time from one turn of a game to the next.
	Pace time.Duration
}

// Crowd is people who each have the page open in a browser, signed in as a guest of their own.
// Its games stand still until SetMoving.
type Crowd struct {
	config          Config
	url, cookieName string
	format          format
	meter           *meter
	// scripted stops the pages' timers.
	scripted bool

	// life ends with Close or with the first failure.
	life  context.Context
	fail  context.CancelCauseFunc
	tasks sync.WaitGroup

	moving, settingUp atomic.Bool
	// playing counts the games that have a turn at each beat.
	playing atomic.Int64
	mu      sync.Mutex
	games   []*game
}

// New returns a crowd of nobody. The caller closes it.
func New(ctx context.Context, config Config) *Crowd {
	c := &Crowd{config: config, url: config.API.URL(), cookieName: "otys_token", meter: newMeter()}
	c.format = config.Page.format()
	c.life, c.fail = context.WithCancelCause(ctx)
	address, _ := url.Parse(c.url) // The client has checked it.
	if address.Port() != "" {
		c.cookieName += "_" + address.Port()
	}
	if address.Scheme == "https" {
		c.cookieName = "__Host-" + c.cookieName
	}
	return c
}

// Close closes every browser. The games under way stay unfinished.
func (c *Crowd) Close() {
	c.fail(context.Canceled)
	c.tasks.Wait()
}

// SetMoving starts or stops the games. A turn that has begun is finished.
func (c *Crowd) SetMoving(moving bool) { c.moving.Store(moving) }

// Reset starts a new report.
func (c *Crowd) Reset() { c.meter.reset() }

// Report returns what the crowd has met since the last Reset.
func (c *Crowd) Report() Report {
	report := c.meter.report()
	if c.moving.Load() {
		report.TurnsDue = float64(c.playing.Load()) * report.Seconds / c.config.Pace.Seconds()
	}
	return report
}

// Wait lets time pass. It ends early with an error if the server refuses something for good, or the context ends.
func (c *Crowd) Wait(duration time.Duration) error {
	sleep(c.life, duration)
	return context.Cause(c.life)
}

// AddGames adds rated games of two players each, who start a new game when one has ended.
func (c *Crowd) AddGames(count int) error {
	return c.arrive(count, func(int) error { return c.addGame(2, "") })
}

// AddBotGames adds players who each meet a house bot, and take their time after its turn.
func (c *Crowd) AddBotGames(count int, bot string) error {
	return c.arrive(count, func(int) error { return c.addGame(1, bot) })
}

// AddAtHome adds people who do nothing on the home page.
func (c *Crowd) AddAtHome(count int) error {
	return c.arrive(count, func(int) error { return c.addVisitor(func(t *tab) { c.config.Page.home(t.navigate()) }) })
}

// AddReaders adds people who have the main leaderboard open.
func (c *Crowd) AddReaders(count int) error {
	return c.arrive(count, func(int) error { return c.addVisitor(func(t *tab) { c.config.Page.leaderboards(t.navigate()) }) })
}

// AddSpectators spreads spectators over the games so far, of which there must be one.
func (c *Crowd) AddSpectators(count int) error {
	games := c.gamesSoFar()
	return c.arrive(count, func(i int) error { return c.addVisitor(games[i%len(games)].addSpectator) })
}

// Rush sends newcomers at a steady rate, however the server answers: the players of some games, and people who watch
// the games of another crowd or look at the home page. It returns once the last has set out.
func (c *Crowd) Rush(games, spectators, atHome int, watched *Crowd, over time.Duration) error {
	const waves = 50
	others := watched.gamesSoFar()
	for wave := range waves {
		send := func(count int, arrive func(i int) error) {
			for i := count * wave / waves; i < count*(wave+1)/waves; i++ {
				c.inBackground(func() error { return arrive(i) })
			}
		}
		send(games, func(int) error { return c.addGame(2, "") })
		send(spectators, func(i int) error {
			matchID := others[i%len(others)].match()
			return c.addVisitor(func(t *tab) { c.config.Page.match(t.navigate(), matchID, func(view) {}) })
		})
		send(atHome, func(int) error { return c.addVisitor(func(t *tab) { c.config.Page.home(t.navigate()) }) })
		if err := c.Wait(over / waves); err != nil {
			return err
		}
	}
	return nil
}

// Games counts the games that have been started.
func (c *Crowd) Games() int { return len(c.gamesSoFar()) }

// PlayOnce has the player who is to move in a game send moves once, now. The games must stand still.
func (c *Crowd) PlayOnce(game int) error {
	g := c.gamesSoFar()[game]
	mover, base, err := g.awaitMover(c.life)
	if mover != nil {
		_, err = g.playMoves(c.life, mover, base, 0)
	}
	return err
}

// PlayTurns plays some turns of a game, now. The games must stand still.
func (c *Crowd) PlayTurns(game, turns int) (err error) {
	for ; turns > 0 && err == nil; turns-- {
		_, err = c.gamesSoFar()[game].playTurn(c.life, 0)
	}
	return err
}

// Resign ends a game's match now.
func (c *Crowd) Resign(game int) error {
	g := c.gamesSoFar()[game]
	return c.resign(person{g.players[0].tab.accountID, g.players[0].tab.token}, g.match())
}

func (c *Crowd) gamesSoFar() []*game {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.games
}

func (c *Crowd) inBackground(task func() error) {
	c.tasks.Go(func() {
		if err := task(); err != nil {
			c.fail(err)
		}
	})
}

// pause is how long to wait after a refusal.
func (c *Crowd) pause(b backoff, failures int) time.Duration {
	if c.settingUp.Load() {
		b.longest = longestSetUpPause
	}
	return b.after(failures)
}

// arrive runs several set-ups at once. It stops the crowd if one fails.
func (c *Crowd) arrive(count int, setUp func(i int) error) error {
	c.settingUp.Store(true)
	defer c.settingUp.Store(false)
	var group errgroup.Group
	group.SetLimit(arrivingAtOnce)
	for i := 0; i < count && c.life.Err() == nil; i++ {
		group.Go(func() error {
			if err := setUp(i); err != nil {
				c.fail(err)
			}
			return nil
		})
	}
	_ = group.Wait() // The failure is the crowd's.
	return context.Cause(c.life)
}

func (c *Crowd) addVisitor(show func(*tab)) error {
	people, err := c.signUp(1)
	if err != nil {
		return err
	}
	t := c.openTab(people[0], c.meter)
	show(t)
	return t.loaded(c.life)
}

func (c *Crowd) addGame(players int, bot string) error {
	people, err := c.signUp(players)
	if err != nil {
		return err
	}
	matchID, err := c.startMatch(c.life, people, bot)
	if err != nil {
		return err
	}
	return c.seat(people, matchID, bot, true)
}

// seat opens a match in its players' browsers, and has them play.
func (c *Crowd) seat(people []person, matchID, bot string, repeated bool) error {
	tabs := make([]*tab, len(people))
	for i, player := range people {
		tabs[i] = c.openTab(player, c.meter)
	}
	g := c.newGame(tabs...)
	g.bot = bot
	g.show(matchID)
	c.mu.Lock()
	if c.games = append(c.games, g); bot == "" {
		c.playing.Add(1)
	}
	c.mu.Unlock()
	// They play as soon as they see the board, also if the rest of the page is shed.
	c.inBackground(func() error { return g.run(c.life, repeated) })
	for _, t := range tabs {
		if err := t.loaded(c.life); err != nil {
			return fmt.Errorf("open match %s: %w", matchID, err)
		}
	}
	return nil
}
