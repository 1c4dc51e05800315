package env

import (
	"context"
	"encoding/json"

	"github.com/otys-online/otys/cmd/otys/internal/entrant"
	"github.com/otys-online/otys/pkg/bot"
	"github.com/otys-online/otys/pkg/otys"
)

// maxBots bounds the bots that are kept, since each effort of hard or master is another one.
const maxBots = 32

// bot finds a bot by its name in the arena. It has no time limit, so that its moves repeat.
func (s *session) bot(field, name string) (bot.Bot, error) {
	if found, ok := s.bots[name]; ok {
		return found, nil
	}
	if entrant.IsProgram(name) {
		return nil, badRequest("%s: otys env starts no programs; name a house bot", field)
	}
	named, err := entrant.Parse(name, bot.Budget{})
	if err != nil {
		return nil, badRequest("%s: %.300s", field, err)
	}
	made, err := named.New()
	if err != nil {
		return nil, err
	}
	if len(s.bots) == maxBots {
		clear(s.bots)
	}
	s.bots[name] = made
	return made, nil
}

// plan is what a bot would do next for the seat to move, from that seat's view. It holds until the bot is asked again.
func plan(player bot.Bot, state *otys.State, seed uint64) ([]otys.Move, error) {
	view := state.View(state.SeatToMove())
	return player.Play(context.Background(), &view, seed)
}

func (s *session) suggest(r *request) ([]byte, error) {
	games, err := s.find(r)
	if err != nil {
		return nil, err
	}
	if r.Seeds == nil {
		r.Seeds = make([]uint64, len(games))
	}
	if len(r.Seeds) != len(games) {
		return nil, badRequest("suggest takes one seed for each game, but has %d for %d", len(r.Seeds), len(games))
	}
	player, err := s.bot("bot", r.Bot)
	if err != nil {
		return nil, err
	}
	plans := make([][]int, len(games))
	for i := range games {
		if games[i].state.Over() {
			return nil, gameOver(r.Games[i])
		}
		moves, err := plan(player, &games[i].state, r.Seeds[i])
		if err != nil {
			return nil, err
		}
		plans[i] = s.numbersOf(moves)
	}
	return json.Marshal(map[string]any{"plans": plans})
}

func gameOver(id int) error { return failf("GAME_OVER", "game %d: the game is over", id) }
