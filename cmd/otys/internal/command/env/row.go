package env

import (
	"math/rand/v2"

	"github.com/otys-online/otys/pkg/bot"
	"github.com/otys-online/otys/pkg/otys"
)

// row is a place in a batch, where one game follows another. Its deals depend only on the batch's seed and the row's number.
type row struct {
	game
	// last is the game that ended here most recently, and justEnded says that it did in the latest request.
	last      *game
	justEnded bool
	// caller is the caller's seat, in a batch with opponents. actor is the seat for which the caller last moved.
	caller, actor otys.Seat

	seeds   rand.PCG
	botSeed uint64
	// advice is the rest of the adviser's plan, for as long as the game follows it.
	advice  []otys.Move
	adviser string
}

func (r *row) begin(g game) {
	r.game, r.botSeed, r.advice = g, r.seeds.Uint64(), nil
}

func (r *row) play(m otys.Move) {
	if len(r.advice) > 0 && r.advice[0] == m {
		r.advice = r.advice[1:]
	} else {
		r.advice = nil
	}
	r.apply(m)
}

// ask gets a bot's plan. Its seed is that of the position, so asking changes nothing that follows.
func (r *row) ask(player bot.Bot) ([]otys.Move, error) {
	return plan(player, &r.state, rand.NewPCG(r.botSeed, uint64(len(r.moves))).Uint64())
}
