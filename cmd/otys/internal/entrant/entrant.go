// Package entrant makes the bots that a command line names, for the commands that run them without a server.
package entrant

import (
	"context"
	"fmt"
	"io"
	"os"
	"strconv"
	"strings"

	"github.com/otys-online/otys/cmd/otys/internal/cli/usage"
	"github.com/otys-online/otys/cmd/otys/internal/linebot"
	"github.com/otys-online/otys/internal/ai/foresight"
	"github.com/otys-online/otys/internal/ai/handmade"
	"github.com/otys-online/otys/internal/ai/learned"
	"github.com/otys-online/otys/internal/ai/search"
	"github.com/otys-online/otys/internal/housebot"
	"github.com/otys-online/otys/pkg/bot"
	"github.com/otys-online/otys/pkg/bot/arena"
	"github.com/otys-online/otys/pkg/otys"
)

// Help explains the names in a command's help.
const Help = `A BOT is one of:
  random, easy, medium, hard   a house bot; so are, from weak to strong,
                               novice, hasty, steady, sharp, shrewd, tough and master
  hard:EFFORT                  hard, judging that many positions a turn
  hard:EFFORT:FILE             the same, with weights from otys train
  master:EFFORT[:FILE]         the same for master
  beam                         a sparring partner that searches its own next four turns
  'exec:COMMAND'               your own program, as for otys bot run`

const beamTurns, beamWidth = 4, 24

// ProgramPrefix comes before the command in the name of a bot that is a program.
const ProgramPrefix = "exec:"

// IsProgram reports whether a bot's name would start a program.
func IsProgram(name string) bool { return strings.HasPrefix(name, ProgramPrefix) }

// Parse reads a bot's name on the command line.
func Parse(name string, budget bot.Budget) (arena.Entrant, error) {
	return ParseWith(name, budget, linebot.Options{Timeout: linebot.DefaultTimeout, Startup: linebot.DefaultStartup, Messages: os.Stderr})
}

// ParseWith is Parse with a say in how a program is run.
func ParseWith(name string, budget bot.Budget, programs linebot.Options) (arena.Entrant, error) {
	if named, ok := housebot.ByName(name); ok {
		name = named.Name
	}
	entrant := arena.Entrant{Name: name}
	_, isHouseBot := housebot.ByName(name)
	switch kind, argument, _ := strings.Cut(name, ":"); {
	case isHouseBot:
		entrant.New = func() (bot.Bot, error) { return bot.New(name, budget) }
	case kind == "hard":
		return custom(name, kind, argument, learned.Read, search.NewTree)
	case kind == "master":
		return custom(name, kind, argument, foresight.Read, search.NewMasterTree)
	case kind == "exec":
		entrant.New = func() (bot.Bot, error) { return linebot.Enter(argument, programs) }
	case name == "beam":
		entrant.New = func() (bot.Bot, error) {
			return sparring{search.NewBeam(&handmade.Judge{Weights: handmade.Tuned}, beamTurns, beamWidth)}, nil
		}
	case strings.ContainsAny(name, `./\ `):
		return entrant, usage.Errorf("%q is not a bot; a program is named by its command, as in 'exec:python3 my_bot.py'", name)
	default:
		return entrant, usage.Errorf("%q is not a bot; %s", name, otys.Suggest(name, append(bot.Names(), "beam")))
	}
	return entrant, nil
}

// custom reads the EFFORT or EFFORT:FILE of a bot that searches.
func custom[Model any](name, kind, argument string, read func(io.Reader) (Model, error), newTree func(Model) *search.Tree) (arena.Entrant, error) {
	number, path, hasWeights := strings.Cut(argument, ":")
	effort, err := strconv.Atoi(number)
	if err != nil || effort < 1 {
		return arena.Entrant{}, usage.Errorf("the effort in %q must be a whole number, 1 or more", name)
	}
	if !hasWeights {
		return arena.Entrant{Name: name, New: func() (bot.Bot, error) { return bot.New(kind, bot.Budget{Effort: effort}) }}, nil
	}
	model, err := LoadWeights(path, read)
	return arena.Entrant{Name: name, New: func() (bot.Bot, error) { return retrained{newTree(model), effort}, nil }}, err
}

// ParseAll reads several names, and numbers the bots that come more than once.
func ParseAll(names []string, programs linebot.Options) ([]arena.Entrant, error) {
	entrants, seen := make([]arena.Entrant, len(names)), map[string]int{}
	for i, name := range names {
		entrant, err := ParseWith(name, bot.Budget{}, programs)
		if err != nil {
			return nil, err
		}
		if seen[entrant.Name]++; seen[entrant.Name] > 1 {
			entrant.Name = fmt.Sprintf("%s #%d", entrant.Name, seen[entrant.Name])
		}
		entrants[i] = entrant
	}
	return entrants, nil
}

// retrained is hard or master with other weights.
type retrained struct {
	tree   *search.Tree
	effort int
}

func (r retrained) Play(ctx context.Context, view *otys.View, seed uint64) ([]otys.Move, error) {
	plan := r.tree.Choose(view, seed, search.Limit{Effort: search.EffortAt(view.Turn.Step, r.effort), Stop: func() bool { return ctx.Err() != nil }})
	return plan.Moves(), ctx.Err()
}

type sparring struct{ beam *search.Beam }

func (s sparring) Play(_ context.Context, view *otys.View, seed uint64) ([]otys.Move, error) {
	plan := s.beam.Choose(view, seed)
	return plan.Moves(), nil
}

// LoadWeights reads a file that `otys train` wrote.
func LoadWeights[Model any](path string, read func(io.Reader) (Model, error)) (model Model, err error) {
	file, err := os.Open(path)
	if err != nil {
		return model, err
	}
	defer file.Close()
	if model, err = read(file); err != nil {
		return model, fmt.Errorf("%s: %w", path, err)
	}
	return model, nil
}
