package env

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"sync"

	"github.com/otys-online/otys/pkg/otys"
)

// observation is a view as a list of small whole numbers, as long for every edition and number of players.
// Trained models depend on its order: a later release may only add to its end.
type observation struct {
	values []int
	// blocks is kept only while describing the layout.
	blocks     []block
	describing bool
	prefix     string
}

// block is a named part of an observation.
type block struct {
	Name   string `json:"name"`
	Start  int    `json:"start"`
	Length int    `json:"length"`
}

// layout lists the blocks and gives their total length, by observing any game.
var layout = sync.OnceValues(func() ([]block, int) {
	state, err := otys.NewRandomGame(otys.DefaultEdition(), otys.Options{Players: otys.MinPlayers}, rand.New(rand.NewPCG(0, 0)))
	if err != nil {
		panic(err)
	}
	o, view := observation{describing: true}, state.View(1)
	o.fill(&view)
	return o.blocks, len(o.values)
})

var actions = []string{"twice", "take", "trade", "improve", "draw", "spy", "explore", "claim", "upgrade", "upgrade-any", "recall", "haul"}

const (
	amountsLength = 4
	// effectsLength covers the twelve actions, the kinds that can be taken, a cost and a gain.
	effectsLength = 12 + otys.Kinds + 2 + amountsLength
	steps         = int(otys.StepOver)
)

// reserve adds a block of zeros, for the caller to fill before the next.
func (o *observation) reserve(name string, length int) []int {
	start := len(o.values)
	if o.describing {
		o.blocks = append(o.blocks, block{Name: o.prefix + name, Start: start, Length: length})
	}
	o.values = append(o.values, make([]int, length)...)
	return o.values[start:]
}

func (o *observation) number(name string, n int) { o.reserve(name, 1)[0] = n }

// oneOf marks the nth of some choices, from 1, or none for 0.
func (o *observation) oneOf(name string, choices, n int) {
	if values := o.reserve(name, choices); n > 0 {
		values[n-1] = 1
	}
}

func (o *observation) set(name string, length int, bits uint64) {
	values := o.reserve(name, length)
	for i := range values {
		values[i] = int(bits >> i & 1)
	}
}

func (o *observation) cards(name string, cards []otys.Card) {
	values := o.reserve(name, otys.MaxContracts)
	for _, card := range cards {
		values[card] = 1
	}
}

// fill describes a view. The boards start with the viewer's and go on in seat order.
func (o *observation) fill(v *otys.View) {
	o.values, o.prefix = o.values[:0], ""
	first := max(v.Viewer, 1)
	o.fillTurn(v, first)
	o.fillColony(v)
	for i := range otys.Seat(otys.MaxPlayers) {
		if o.describing {
			o.prefix = "board" + strconv.Itoa(int(i)) + "."
		}
		start := len(o.values)
		o.fillBoard(v, (first-1+i)%otys.Seat(v.Players)+1)
		if i >= otys.Seat(v.Players) {
			clear(o.values[start:])
		}
	}
}

func (o *observation) fillTurn(v *otys.View, first otys.Seat) {
	// boardOf counts the boards from 1, and keeps 0 for no seat.
	boardOf := func(seat otys.Seat) int {
		return min(int(seat), 1) * (int(seat+otys.Seat(v.Players)-first)%int(v.Players) + 1)
	}
	turn := &v.Turn
	o.number("players", int(v.Players))
	o.number("designer_variant", flag(v.DesignerVariant))
	o.number("round", int(v.Round))
	o.number("last_round", flag(v.IsLastRound()))
	o.oneOf("seat", otys.MaxPlayers, int(v.Viewer))
	o.oneOf("turn", otys.MaxPlayers, boardOf(turn.Seat))
	o.oneOf("step", steps, int(turn.Step))
	o.oneOf("level", otys.Levels, int(turn.Level))
	o.oneOf("key", int(otys.NeutralKey), int(turn.Key))
	o.number("diver_runs_left", int(turn.DiverRunsLeft))
	o.set("followers", otys.MaxPlayers, (1<<boardOf(turn.Followers[0])|1<<boardOf(turn.Followers[1]))>>1)

	var room [8]otys.PendingEffect
	pending := v.AppendPending(room[:0])
	if current := o.reserve("effect", effectsLength); turn.Step == otys.StepEffect {
		addEffect(current, pending[0].Effect)
		pending = pending[1:]
	}
	waiting := o.reserve("waiting", effectsLength)
	for _, p := range pending {
		addEffect(waiting, p.Effect)
	}
	o.set("hand", otys.MaxContracts, uint64(v.Hands[first-1]))
	o.cards("drawn", v.DrawnCards())
}

func (o *observation) fillColony(v *otys.View) {
	c := &v.Colony
	o.cards("public", v.PublicContracts())
	o.cards("discards", c.Discards[:c.DiscardCount])
	o.number("deck_count", int(c.DeckCount))
	o.number("bag_count", int(c.BagCount))
	store := o.reserve("store", otys.Kinds)
	for kind, count := range c.Store {
		store[kind] = int(count)
	}
	const sides = 2 * otys.Sponsors
	sponsors := o.reserve("sponsors", otys.Levels*sides)
	for level, sponsor := range c.Sponsors {
		sponsors[level*sides+int(sponsor)] = 1
	}
	const spaces, tokenLength = len(c.Rewards[0]), effectsLength + amountsLength
	rewards := o.reserve("rewards", otys.Levels*spaces*tokenLength)
	for i := range otys.Levels * spaces {
		if token := c.Rewards[i/spaces][i%spaces]; token != otys.NoToken {
			reward, values := v.Edition.Reward(token), rewards[i*tokenLength:]
			for _, effect := range reward.Front {
				addEffect(values, effect)
			}
			addAmounts(values[effectsLength:], v.Edition.RewardBacks[reward.Back])
		}
	}
}

func (o *observation) fillBoard(v *otys.View, seat otys.Seat) {
	e, b := v.Edition, v.Board(seat)
	o.number("present", 1)
	o.number("prestige", int(b.Prestige))
	o.number("credits", int(b.Credits))
	o.number("batteries", int(b.Batteries))
	o.number("neutral_keys", int(b.NeutralKeys))
	o.number("hand_count", int(b.HandCount))
	o.number("mechanic_range", e.Mechanic[b.Mechanic])
	o.number("hacker_count", e.Hacker[b.Hacker])
	o.number("keys_on_track", b.KeysOnTrack())
	o.set("keys", int(otys.XKey), uint64(v.PlayableKeys(seat)>>1))
	o.set("upgraded", otys.Divers, uint64(b.Upgraded))
	column := o.reserve("column", otys.Divers*otys.Divers)
	for i := range otys.Divers {
		column[i*otys.Divers+int(b.Column.At(i+1))] = 1
	}
	resources := o.reserve("resources", otys.Levels*otys.Kinds)
	for i := range resources {
		resources[i] = b.Stocks[i/otys.Kinds].Count(otys.Kind(i % otys.Kinds))
	}
	backs := o.reserve("reward_backs", otys.Levels*amountsLength)
	for level, tokens := range b.Rewards {
		for _, token := range tokens {
			if token != otys.NoToken {
				addAmounts(backs[level*amountsLength:], e.RewardBacks[e.Reward(token).Back])
			}
		}
	}
}

func addEffect(values []int, effect otys.Effect) {
	if i := slices.Index(actions, effect.Action); i >= 0 {
		values[i]++
	}
	values = values[len(actions):]
	for kind := range otys.Kind(otys.Kinds) {
		values[kind] += flag(effect.Action == "take" && (effect.Kind == "" || effect.Kind == kind.String()))
	}
	values = values[otys.Kinds:]
	values[0] += effect.Cost.Credits
	values[1] += effect.Cost.Batteries
	addAmounts(values[2:], effect.Gain)
}

func addAmounts(values []int, a otys.Amounts) {
	for i, n := range [amountsLength]int{a.Credits, a.Batteries, a.NeutralKeys, a.Prestige} {
		values[i] += n
	}
}

func flag(set bool) int {
	if set {
		return 1
	}
	return 0
}
