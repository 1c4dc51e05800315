package arena

import (
	"cmp"
	"context"
	"errors"
	"runtime"
	"sync"

	"github.com/otys-online/otys/pkg/otys"
)

// leadPerThread bounds the games that are kept waiting for a slow one with a lower number.
const leadPerThread = 64

// run counts games in the order of their numbers, whichever thread finishes first. So where a run stops, and why,
// does not depend on the threads.
type run struct {
	Config
	stop context.CancelFunc

	mu sync.Mutex
	// moved wakes the threads that are too far ahead.
	moved sync.Cond
	// These are games' numbers. last is lowered to that of a game that fails, and to 0 when the run has ended.
	dealt, counted, last int
	waiting              map[int]outcome
	tally                tally
	err                  error
}

type outcome struct {
	game *Game
	err  error
}

// Run plays the games. If it is stopped or a bot fails, the report covers those before the first that was not finished, if any.
// A bot's failure in a game is a [*Fault].
func Run(ctx context.Context, config Config) (*Report, error) {
	if err := config.check(); err != nil {
		return nil, err
	}
	config.Edition = cmp.Or(config.Edition, otys.DefaultEdition())
	config.Threads = min(cmp.Or(config.Threads, runtime.GOMAXPROCS(0)), config.Total()-config.Skip)
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	r := &run{Config: config, stop: stop, dealt: config.Skip, counted: config.Skip, last: config.Total(), waiting: map[int]outcome{}}
	r.moved.L = &r.mu

	var threads sync.WaitGroup
	closing := make([]error, config.Threads)
	for i := range closing {
		threads.Go(func() {
			t := &table{config: &r.Config}
			r.work(ctx, t)
			closing[i] = t.close()
		})
	}
	threads.Wait()
	err := errors.Join(r.err, cmp.Or(closing...))
	if r.tally.games == 0 {
		return nil, err
	}
	return r.tally.report(&r.Config), err
}

func (r *run) work(ctx context.Context, t *table) {
	if err := t.seatBots(); err != nil {
		r.mu.Lock()
		defer r.mu.Unlock()
		r.end(err)
		return
	}
	for number, ok := r.take(); ok; number, ok = r.take() {
		err := t.play(ctx, number)
		if err != nil && ctx.Err() != nil {
			err = ctx.Err() // Being stopped is no bot's fault.
		}
		r.finish(number, outcome{t.game, err})
	}
}

func (r *run) take() (number int, ok bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for r.dealt < r.last && r.dealt-r.counted >= leadPerThread*r.Threads {
		r.moved.Wait()
	}
	if r.dealt >= r.last {
		return 0, false
	}
	r.dealt++
	return r.dealt, true
}

func (r *run) finish(number int, o outcome) {
	r.mu.Lock()
	defer r.mu.Unlock()
	defer r.moved.Broadcast()
	r.waiting[number] = o
	if o.err != nil {
		r.last = min(r.last, number)
	}
	for r.counted < r.last {
		next, ok := r.waiting[r.counted+1]
		if !ok {
			return
		}
		r.counted++
		delete(r.waiting, r.counted)
		if err := r.count(next); err != nil {
			r.end(err)
		}
	}
}

func (r *run) count(o outcome) error {
	if o.err != nil {
		return o.err
	}
	r.tally.add(o.game)
	if r.Played == nil {
		return nil
	}
	return r.Played(o.game)
}

// end stops the games under way. The caller holds the lock.
func (r *run) end(err error) {
	r.err, r.last = cmp.Or(r.err, err), 0
	r.stop()
	r.moved.Broadcast()
}
