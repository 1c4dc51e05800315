package arena

import (
	"context"
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/otys-online/otys/cmd/otys/internal/term/console"
	"github.com/otys-online/otys/cmd/otys/internal/term/printable"
	"github.com/otys-online/otys/pkg/bot/arena"
)

// errEnough stops a run that has no need of its other games.
var errEnough = errors.New("enough games were played")

// match is a run with the same bots at every table.
type match struct {
	config  arena.Config
	archive *archive
	// test is nil without --sprt.
	test *sequentialTest
	// once stops it after its first game.
	once bool
}

// play returns a result also after an interruption or a failure, if any game was finished.
func (m *match) play(ctx context.Context, progress io.Writer) (*arenaResult, error) {
	config, began := m.config, time.Now()
	bar, times := console.NewProgressBar(progress, config.Total()), make([]thinking, len(config.Entrants))
	config.Played = func(game *arena.Game) error {
		for seat, entrant := range game.Entrants {
			times[entrant].add(game.Thinking[seat])
		}
		enough, note := m.once, ""
		if m.test != nil {
			enough = m.test.add(game)
			note = " at most; " + m.test.progress()
		}
		bar.Show(game.Number, note)
		if err := m.archive.keep(game, playersOf(game, config.Entrants)); err != nil || !enough {
			return err
		}
		return errEnough
	}
	report, err := arena.Run(ctx, config)
	bar.Clear()
	var failed *fault
	if broken, ok := errors.AsType[*arena.Fault](err); ok {
		failed, err = m.explain(broken)
	} else if errors.Is(err, errEnough) {
		err = nil
	}
	if report == nil {
		return nil, err
	}
	result := newArenaResult(report, &config, times, time.Since(began))
	result.SPRT, result.Fault = m.test, failed
	return result, err
}

// explain saves the game in which a bot failed, and returns an error that says how to look into it.
func (m *match) explain(broken *arena.Fault) (*fault, error) {
	game, players := broken.Game, playersOf(broken.Game, m.config.Entrants)
	f := m.archive.newFault(game.Number, players, int(broken.Seat), broken.Err)
	err := errors.Join(m.archive.keepRecordOf(f, game, players), m.archive.writeLine(gameLine{Game: game.Number, Players: players, Fault: f}))
	return f, errors.Join(fmt.Errorf("%s\n%s", printable.Line(broken.Error()), f.advice()), err)
}

func (f *fault) advice() string {
	advice := "  to play it again:  " + printable.Line(f.Repeat)
	if f.Record == "" {
		return advice
	}
	return "  to see the game:   otys replay " + printable.Line(shellWord(f.Record)) + "\n" + advice
}
