// Package bot has players that choose moves from a seat's view: the house bots, and the interface for others.
package bot

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/otys-online/otys/internal/ai/search"
	"github.com/otys-online/otys/internal/housebot"
	"github.com/otys-online/otys/pkg/otys"
)

// Bot chooses moves. One value serves one goroutine, for any number of games.
type Bot interface {
	// Play returns what the viewer, who is to move, does next: at least one move, and none after one that
	// [otys.Position.MustBeLast]. The seed is the bot's only source of chance.
	Play(ctx context.Context, view *otys.View, seed uint64) ([]otys.Move, error)
}

// ErrNotToMove is what the bots of this package say to a view whose seat has nothing to decide.
var ErrNotToMove = errors.New("the viewer is not to move")

// Names lists the house bots, the weakest first.
func Names() (names []string) {
	for _, bot := range housebot.All() {
		names = append(names, bot.Name)
	}
	return names
}

// New returns a house bot. The budget applies to hard and master, and to tough if it is below its own.
// The others need under a millisecond.
func New(name string, budget Budget) (Bot, error) {
	switch known, _ := housebot.ByName(name); known.Name {
	case "random":
		return &random{}, nil
	case "tough":
		return newTough(budget), nil
	case "hard":
		return newSearcher(search.Borrow, budget), nil
	case "master":
		return newSearcher(search.BorrowMaster, budget), nil
	case "":
		return nil, fmt.Errorf("there is no house bot %q; they are %s", name, strings.Join(Names(), ", "))
	default:
		return newOneTurn(characters[known.Name]), nil
	}
}

func checkToMove(view *otys.View) error {
	if view.Over() || view.Viewer != view.SeatToMove() {
		return ErrNotToMove
	}
	return nil
}
