package env

import (
	"encoding/binary"
	"fmt"
	"math"
	"math/bits"
	"reflect"
	"slices"
	"sync"
	"unsafe"

	"github.com/otys-online/otys/pkg/otys"
)

// observation is a view as small whole numbers, as many for every edition and number of players. It has only bytes,
// so its memory is its encoding. Trained models depend on its order: a later release may only add to its end.
type observation struct {
	players         uint8                        `block:"players"`
	designerVariant uint8                        `block:"designer_variant"`
	round           uint8                        `block:"round"`
	lastRound       uint8                        `block:"last_round"`
	seat            [otys.MaxPlayers]uint8       `block:"seat"`
	turn            [otys.MaxPlayers]uint8       `block:"turn"`
	step            [otys.StepOver]uint8         `block:"step"`
	level           [otys.Levels]uint8           `block:"level"`
	key             [otys.NeutralKey]uint8       `block:"key"`
	diverRunsLeft   uint8                        `block:"diver_runs_left"`
	followers       [otys.MaxPlayers]uint8       `block:"followers"`
	effect          effects                      `block:"effect"`
	waiting         effects                      `block:"waiting"`
	hand            cards                        `block:"hand"`
	drawn           cards                        `block:"drawn"`
	public          cards                        `block:"public"`
	discards        cards                        `block:"discards"`
	deckCount       uint8                        `block:"deck_count"`
	bagCount        uint8                        `block:"bag_count"`
	store           [otys.Kinds]uint8            `block:"store"`
	sponsors        [otys.Levels][sides]uint8    `block:"sponsors"`
	rewards         [otys.Levels][spaces]token   `block:"rewards"`
	boards          [otys.MaxPlayers]boardValues // The viewer's, and then in seat order.
}

type boardValues struct {
	present       uint8                           `block:"present"`
	prestige      uint8                           `block:"prestige"`
	credits       uint8                           `block:"credits"`
	batteries     uint8                           `block:"batteries"`
	neutralKeys   uint8                           `block:"neutral_keys"`
	handCount     uint8                           `block:"hand_count"`
	mechanicRange uint8                           `block:"mechanic_range"`
	hackerCount   uint8                           `block:"hacker_count"`
	keysOnTrack   uint8                           `block:"keys_on_track"`
	keys          [otys.XKey]uint8                `block:"keys"`
	upgraded      [otys.Divers]uint8              `block:"upgraded"`
	column        [otys.Divers][otys.Divers]uint8 `block:"column"`
	resources     [otys.Levels][otys.Kinds]uint8  `block:"resources"`
	rewardBacks   [otys.Levels]gain               `block:"reward_backs"`
}

type (
	cards [otys.MaxContracts]uint8
	// gain is credits, batteries, neutral keys and prestige.
	gain    [4]uint8
	effects struct {
		actions            [len(actions)]uint8
		kinds              [otys.Kinds]uint8
		credits, batteries uint8
		gain               gain
	}
	token struct {
		front effects
		back  gain
	}
)

const (
	observationLength = int(unsafe.Sizeof(observation{}))
	sides             = 2 * otys.Sponsors
	spaces            = len(otys.Colony{}.Rewards[0])
)

var actions = [...]string{"twice", "take", "trade", "improve", "draw", "spy", "explore", "claim", "upgrade", "upgrade-any", "recall", "haul"}

// block is a named part of an observation.
type block struct {
	Name   string `json:"name"`
	Start  int    `json:"start"`
	Length int    `json:"length"`
}

// layout lists the blocks in their order.
var layout = sync.OnceValue(func() []block {
	blocks := blocksOf[observation]("", 0)
	for i := range otys.MaxPlayers {
		blocks = append(blocks, blocksOf[boardValues](fmt.Sprintf("board%d.", i), boardStart(i))...)
	}
	return blocks
})

func blocksOf[T any](prefix string, start int) (blocks []block) {
	for field := range reflect.TypeFor[T]().Fields() {
		if name, ok := field.Tag.Lookup("block"); ok {
			blocks = append(blocks, block{Name: prefix + name, Start: start + int(field.Offset), Length: int(field.Type.Size())})
		}
	}
	return blocks
}

func boardStart(i int) int {
	return int(unsafe.Offsetof(observation{}.boards)) + i*int(unsafe.Sizeof(boardValues{}))
}

// observer makes the observations of one edition.
type observer struct {
	tokens [otys.MaxRewards + 1]token // otys.NoToken has zeros.
}

func newObserver(e *otys.Edition) *observer {
	var ob observer
	for i, reward := range e.Rewards {
		t := &ob.tokens[i+1]
		for _, effect := range reward.Front {
			t.front.add(&effect)
		}
		t.back.add(e.RewardBacks[reward.Back])
	}
	return &ob
}

// appendBytes appends an observation with a byte for each value. Only prestige can pass 255, and stops there.
func (ob *observer) appendBytes(dst []byte, v *otys.View) []byte {
	dst = append(dst, make([]byte, observationLength)...)
	o := (*observation)(unsafe.Pointer(&dst[len(dst)-observationLength]))
	o.fillTurn(v)
	ob.fillColony(o, v)
	for i := range int(v.Players) {
		ob.fillBoard(&o.boards[i], v, seatOfBoard(v, i))
	}
	return dst
}

// numbers is an observation whose prestige has no bound.
func (ob *observer) numbers(v *otys.View) (numbers [observationLength]int) {
	var room [observationLength]byte
	for i, value := range ob.appendBytes(room[:0], v) {
		numbers[i] = int(value)
	}
	for i := range int(v.Players) {
		numbers[boardStart(i)+int(unsafe.Offsetof(boardValues{}.prestige))] = int(v.Board(seatOfBoard(v, i)).Prestige)
	}
	return numbers
}

// seatOfBoard is the seat that a board of the observation shows. A spectator sees seat 1 first.
func seatOfBoard(v *otys.View, board int) otys.Seat {
	return (max(v.Viewer, 1)-1+otys.Seat(board))%otys.Seat(v.Players) + 1
}

func (o *observation) fillTurn(v *otys.View) {
	turn := &v.Turn
	o.players, o.designerVariant, o.round, o.lastRound = v.Players, flag(v.DesignerVariant), v.Round, flag(v.IsLastRound())
	mark(o.seat[:], int(v.Viewer))
	mark(o.step[:], int(turn.Step))
	mark(o.level[:], int(turn.Level))
	mark(o.key[:], int(turn.Key))
	o.diverRunsLeft = turn.DiverRunsLeft
	for i := range int(v.Players) {
		seat := seatOfBoard(v, i)
		o.turn[i], o.followers[i] = flag(seat == turn.Seat), flag(seat == turn.Followers[0])|flag(seat == turn.Followers[1])
	}

	var room [2]otys.PendingEffect
	pending := v.AppendPending(room[:0])
	if turn.Step == otys.StepEffect {
		o.effect.add(&pending[0].Effect)
		pending = pending[1:]
	}
	for i := range pending {
		o.waiting.add(&pending[i].Effect)
	}
	for rest := uint64(v.Hands[seatOfBoard(v, 0)-1]); rest != 0; rest &= rest - 1 {
		o.hand[bits.TrailingZeros64(rest)] = 1
	}
	o.drawn.mark(v.DrawnCards())
}

func (ob *observer) fillColony(o *observation, v *otys.View) {
	c := &v.Colony
	o.public.mark(v.PublicContracts())
	o.discards.mark(c.Discards[:c.DiscardCount])
	o.deckCount, o.bagCount, o.store = c.DeckCount, c.BagCount, c.Store
	for level := range otys.Levels {
		o.sponsors[level][c.Sponsors[level]] = 1
		for space := range spaces {
			o.rewards[level][space] = ob.tokens[c.Rewards[level][space]]
		}
	}
}

func (ob *observer) fillBoard(o *boardValues, v *otys.View, seat otys.Seat) {
	e, b := v.Edition, v.Board(seat)
	o.present, o.prestige, o.credits, o.batteries = 1, uint8(min(b.Prestige, math.MaxUint8)), b.Credits, b.Batteries
	o.neutralKeys, o.handCount, o.keysOnTrack = b.NeutralKeys, b.HandCount, uint8(b.KeysOnTrack())
	o.mechanicRange, o.hackerCount = uint8(e.Mechanic[b.Mechanic]), uint8(e.Hacker[b.Hacker])
	o.keys, o.upgraded = [otys.XKey]uint8(bitsOf[v.PlayableKeys(seat)>>1][:]), bitsOf[b.Upgraded]
	for i := range otys.Divers {
		o.column[i][b.Column.At(i+1)] = 1
	}
	for level := range otys.Levels {
		stock := b.Stocks[level]
		o.resources[level] = [otys.Kinds]uint8{
			uint8(stock.Count(otys.Metal)), uint8(stock.Count(otys.Plant)), uint8(stock.Count(otys.Fuel)), uint8(stock.Count(otys.Tech)),
		}
		// The four amounts are added at once. None comes near 256, so none carries into the next.
		var backs uint32
		for i := range otys.MaxRewardSpaces {
			backs += binary.LittleEndian.Uint32(ob.tokens[b.Rewards[level][i]].back[:])
		}
		binary.LittleEndian.PutUint32(o.rewardBacks[level][:], backs)
	}
}

// bitsOf lists the bits of each byte, the lowest first.
var bitsOf = func() (lists [256][8]uint8) {
	for set := range lists {
		for i := range 8 {
			lists[set][i] = uint8(set >> i & 1)
		}
	}
	return lists
}()

// mark sets the nth of some choices, from 1, or none for 0.
func mark(choices []uint8, n int) {
	if n > 0 {
		choices[n-1] = 1
	}
}

func (c *cards) mark(list []otys.Card) {
	for _, card := range list {
		c[card] = 1
	}
}

func (e *effects) add(effect *otys.Effect) {
	if i := slices.Index(actions[:], effect.Action); i >= 0 {
		e.actions[i]++
	}
	if effect.Action == "take" {
		only, limited := otys.ParseKind(effect.Kind)
		for kind := range otys.Kind(otys.Kinds) {
			e.kinds[kind] += flag(!limited) | flag(kind == only)
		}
	}
	e.credits += uint8(effect.Cost.Credits)
	e.batteries += uint8(effect.Cost.Batteries)
	e.gain.add(effect.Gain)
}

func (g *gain) add(a otys.Amounts) {
	g[0] += uint8(a.Credits)
	g[1] += uint8(a.Batteries)
	g[2] += uint8(a.NeutralKeys)
	g[3] += uint8(a.Prestige)
}

func flag(set bool) uint8 {
	if set {
		return 1
	}
	return 0
}
