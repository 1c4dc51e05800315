package gametest

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/otys-online/otys/pkg/otys"
)

type generator struct{ *rand.Rand }

// between often picks a bound, since faults hide there.
func (g generator) between(low, high int) int {
	return []int{low, high, low + g.IntN(high-low+1), low + g.IntN(high-low+1)}[g.IntN(4)]
}

func listOf[T any](length int, next func() T) []T {
	list := make([]T, length)
	for i := range list {
		list[i] = next()
	}
	return list
}

func (g generator) numbers(length, low, high int) []int {
	return listOf(length, func() int { return g.between(low, high) })
}

// RandomComponents makes a valid edition from the whole range that the format allows, except that it has few rounds.
func RandomComponents(rng *rand.Rand) otys.Components {
	g := generator{rng}
	tieBreaks := []string{"credits", "batteries", "resources", "later_seat"}
	g.Shuffle(len(tieBreaks), func(i, j int) { tieBreaks[i], tieBreaks[j] = tieBreaks[j], tieBreaks[i] })
	row := g.between(1, 8)
	c := otys.Components{
		Format: otys.Format, Name: "random", TargetPrestige: 101 - g.between(1, 10)*g.between(1, 10), LastRound: g.between(1, 30),
		TieBreaks:     tieBreaks[:g.between(0, 4)],
		Limits:        otys.Limits{Credits: g.between(1, 99), Batteries: g.between(1, 99), NeutralKeys: g.between(1, 99)},
		LevelCapacity: g.numbers(otys.Levels, 1, otys.MaxCapacity), RewardSpaces: g.between(0, otys.MaxRewardSpaces),
		PublicContracts: g.between(1, otys.MaxPublicContracts), CardsDrawn: g.between(1, otys.MaxCardsDrawn),
		Mechanic: g.numbers(g.between(1, 8), 1, 7), Hacker: g.numbers(g.between(1, 8), 1, 6),
		Store:       otys.Store{Start: g.between(0, row), Sell: listOf(row, g.gain), Buy: g.numbers(row, 0, 9)},
		RewardBacks: map[string]otys.Amounts{}, Divers: map[string]otys.DiverTile{},
		Sponsors: listOf(otys.Sponsors, func() otys.SponsorTile {
			return otys.SponsorTile{Standard: g.effects("twice", "explore", "claim"), Advanced: g.effects("twice", "explore", "claim")}
		}),
	}
	c.Start = otys.Cost{Credits: g.between(0, c.Limits.Credits), Batteries: g.between(0, c.Limits.Batteries)}
	for diver := range otys.Diver(otys.Divers) {
		c.Divers[diver.String()] = otys.DiverTile{Basic: g.effects("spy", "spy", "explore", "claim"), Upgraded: g.effects("spy", "explore", "claim")}
	}
	for i := range g.between(c.PublicContracts, otys.MaxContracts) {
		c.Contracts = append(c.Contracts, g.contract(fmt.Sprint("c-", i)))
	}
	backs := []string{"orange", "green", "blue", "red"}[:g.between(1, 4)]
	for _, back := range backs {
		c.RewardBacks[back] = g.gain()
	}
	for i := range g.between(10, otys.MaxRewards) {
		c.Rewards = append(c.Rewards, otys.Reward{ID: fmt.Sprint(i), Back: backs[g.IntN(len(backs))], Front: g.effects()})
	}
	return c
}

func (g generator) amount(oneIn int) int {
	if g.IntN(oneIn) != 0 {
		return 0
	}
	return g.between(1, 9)
}

func (g generator) gain() otys.Amounts {
	return otys.Amounts{Credits: g.amount(2), Batteries: g.amount(3), NeutralKeys: g.amount(4), Prestige: g.amount(6)}
}

func (g generator) effects(special ...string) []otys.Effect {
	actions := append(special, "", "take", "take", "trade", "improve", "draw", "upgrade", "upgrade-any", "recall", "haul")
	return listOf(g.between(1, 3), func() (e otys.Effect) {
		for e == (otys.Effect{}) {
			e = otys.Effect{Cost: otys.Cost{Credits: g.amount(4), Batteries: g.amount(8)}, Action: actions[g.IntN(len(actions))]}
			if g.IntN(3) == 0 {
				e.Gain = g.gain()
			}
		}
		if e.Action == "take" && g.IntN(2) == 0 {
			e.Kind = otys.Kind(g.IntN(otys.Kinds)).String()
		}
		return e
	})
}

func (g generator) contract(id string) otys.Contract {
	var counts [otys.Kinds]int
	for range g.between(1, g.between(1, otys.MaxCapacity)) {
		counts[g.IntN(g.between(1, otys.Kinds))]++
	}
	if g.IntN(2) == 0 {
		return otys.Contract{ID: id, Gain: g.gain(), Fixed: &otys.Resources{Tech: counts[0], Metal: counts[1], Fuel: counts[2], Plant: counts[3]}}
	}
	free := slices.DeleteFunc(counts[:], func(n int) bool { return n == 0 })
	slices.SortFunc(free, func(a, b int) int { return b - a })
	return otys.Contract{ID: id, Gain: g.gain(), Free: free}
}
