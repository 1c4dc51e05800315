package bot

import (
	"context"
	"fmt"
	"log"
	"sync/atomic"
	"time"

	"github.com/otys-online/otys/cmd/otys/internal/linebot"
	"github.com/otys-online/otys/cmd/otys/internal/term/printable"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/pkg/client"
)

const (
	// failuresToResign is how often the program may fail on one position. One failure may have had another cause.
	failuresToResign = 3

	firstRestartPause   = 100 * time.Millisecond
	longestRestartPause = 5 * time.Second
)

// pool keeps the copies of a bot's program running, and hands them the questions of each opponent in turn.
type pool struct {
	start    startPlayer
	restarts int
	log      *log.Logger

	lanes     *lanes
	questions chan question
	// failures counts those since the last legal answer of any copy.
	failures atomic.Int32
	// proven is set by the first legal answer. A program that gives none is broken, and no position is to blame.
	proven atomic.Bool
}

// question is put to the first copy that is free.
type question struct {
	put func(player) error
	// answered gets whether the copy did its part. If it fails for good, the run ends instead.
	answered chan bool
}

// answer is a copy's moves, and how long it thought about them.
type answer struct {
	moves []string
	took  time.Duration
}

func newPool(start startPlayer, copies, restarts int, log *log.Logger) *pool {
	return &pool{start: start, restarts: restarts, log: log, lanes: newLanes(copies), questions: make(chan question)}
}

// keep lets one copy answer questions, and replaces it when it fails, until the restarts are spent.
func (p *pool) keep(ctx context.Context, number int, running player) error {
	for {
		failed, err := p.serve(ctx, running)
		pause, fatal := p.countFailure(ctx, err)
		if fatal == nil && failed != nil {
			failed.answered <- false
		}
		if running.Close(); fatal != nil {
			return fatal
		}
		for running = nil; running == nil; {
			select {
			case <-time.After(pause):
			case <-ctx.Done():
				return ctx.Err()
			}
			// Its file may be gone for a moment, as while it is being built again.
			if started, err := p.start(number); err == nil {
				running = started
			} else if pause, fatal = p.countFailure(ctx, err); fatal != nil {
				return fatal
			}
		}
	}
}

// serve returns why a copy failed, with the question that it was answering, if any.
func (p *pool) serve(ctx context.Context, running player) (*question, error) {
	watching, stop := context.WithCancel(ctx)
	defer stop()
	ended := make(chan error, 1)
	go func() { ended <- running.Wait(watching) }()
	for {
		select {
		case err := <-ended:
			return nil, err
		case asked := <-p.questions:
			if err := asked.put(running); err != nil {
				return &asked, err
			}
			asked.answered <- true
		}
	}
}

// countFailure returns how long to wait before a restart, or the error that ends the run.
func (p *pool) countFailure(ctx context.Context, failure error) (time.Duration, error) {
	if p.restarts == 0 || ctx.Err() != nil {
		return 0, failure
	}
	count := int(p.failures.Add(1))
	if count > p.restarts {
		return 0, fmt.Errorf("%w; that is %d failures without a legal move between them", failure, count)
	}
	const mostDoublings = 10
	pause := min(firstRestartPause<<min(count-1, mostDoublings), longestRestartPause)
	p.log.Printf("%v; restart %d of %d in %v", failure, count, p.restarts, pause)
	return pause, nil
}

func (p *pool) ask(ctx context.Context, about *rulesv1.View, put func(player) error) (answered bool, _ error) {
	leave, err := p.lanes.enter(ctx, about)
	if err != nil {
		return false, err
	}
	defer leave()
	asked := question{put: put, answered: make(chan bool, 1)}
	select {
	case p.questions <- asked:
	case <-ctx.Done():
		return false, ctx.Err()
	}
	select {
	case answered = <-asked.answered:
		return answered, nil
	case <-ctx.Done():
		return false, ctx.Err()
	}
}

// choose asks until a copy answers. tries is how often the server's client has asked about this position, this time included.
func (p *pool) choose(ctx context.Context, turn client.Turn, tries int) (answer, error) {
	for failures := 1; ; failures++ {
		given := new(answer)
		answered, err := p.ask(ctx, turn.View, func(running player) (err error) {
			began := time.Now()
			if given.moves, err = running.Choose(ctx, turn); err != nil {
				return fmt.Errorf("match %s: %w", printable.Line(turn.View.GetMatchId()), err)
			}
			given.took = time.Since(began)
			return nil
		})
		switch {
		case err != nil:
			return answer{}, err
		case answered:
			return *given, p.judge(turn, given.moves, tries)
		case failures >= failuresToResign && p.proven.Load():
			return answer{}, p.resign(turn, fmt.Sprintf("failed %d times", failures))
		}
	}
}

// judge notes a legal answer. It gives up a position before its last illegal answer stops the whole bot.
func (p *pool) judge(turn client.Turn, moves []string, tries int) error {
	if p.restarts == 0 {
		return nil
	}
	legal, err := linebot.IsLegal(turn, moves)
	switch {
	case legal:
		p.failures.Store(0)
		p.proven.Store(true)
	case err == nil && tries == client.MaxTries && p.proven.Load() && int(p.failures.Add(1)) <= p.restarts:
		return p.resign(turn, fmt.Sprintf("gave %d illegal answers", tries))
	}
	return err
}

func (p *pool) resign(turn client.Turn, why string) error {
	p.log.Printf("match %s: resigning, since the program %s at move %d", printable.Line(turn.View.GetMatchId()), why, turn.View.GetSeq()+1)
	return client.ErrResign
}

// tell gives a copy a match's last view. One that fails on it is not told again.
func (p *pool) tell(ctx context.Context, view *rulesv1.View) error {
	_, err := p.ask(ctx, view, func(running player) error { return running.Finished(ctx, view) })
	return err
}
