// Package wire converts between the engine's types and the public protobuf messages.
// Messages from outside are checked; messages going out are built with few allocations.
package wire

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/pkg/otys"
)

// Edition describes an edition.
func Edition(e *otys.Edition) *rulesv1.Edition { return Components(&e.Components) }

// Components describes an edition that need not be valid.
func Components(e *otys.Components) *rulesv1.Edition {
	out := &rulesv1.Edition{
		Name:            e.Name,
		TargetPrestige:  int32(e.TargetPrestige),
		LastRound:       int32(e.LastRound),
		TieBreaks:       slices.Clone(e.TieBreaks),
		Start:           Amounts(e.Start.Amounts()),
		Limits:          Amounts(otys.Amounts{Credits: e.Limits.Credits, Batteries: e.Limits.Batteries, NeutralKeys: e.Limits.NeutralKeys}),
		LevelCapacity:   convert[int32](e.LevelCapacity),
		RewardSpaces:    int32(e.RewardSpaces),
		PublicContracts: int32(e.PublicContracts),
		CardsDrawn:      int32(e.CardsDrawn),
		Mechanic:        convert[int32](e.Mechanic),
		Hacker:          convert[int32](e.Hacker),
		Store:           &rulesv1.Store{Start: int32(e.Store.Start), Sell: each(e.Store.Sell, Amounts), Buy: convert[int32](e.Store.Buy)},
		Contracts:       each(e.Contracts, contract),
	}
	for _, name := range slices.Sorted(maps.Keys(e.RewardBacks)) {
		out.RewardBacks = append(out.RewardBacks, &rulesv1.RewardBack{Name: name, Gain: Amounts(e.RewardBacks[name])})
	}
	for diver := range otys.Diver(otys.Divers) {
		tile := e.Divers[diver.String()]
		out.Divers = append(out.Divers, &rulesv1.DiverTile{Name: diver.String(), Basic: each(tile.Basic, effect), Upgraded: each(tile.Upgraded, effect)})
	}
	for _, tile := range e.Sponsors {
		out.Sponsors = append(out.Sponsors, &rulesv1.SponsorTile{Standard: each(tile.Standard, effect), Advanced: each(tile.Advanced, effect)})
	}
	for _, reward := range e.Rewards {
		out.Rewards = append(out.Rewards, &rulesv1.Reward{Id: reward.ID, Back: reward.Back, Front: each(reward.Front, effect)})
	}
	return out
}

func contract(c otys.Contract) *rulesv1.Contract {
	out := &rulesv1.Contract{Id: c.ID, Free: convert[int32](c.Free), Gain: Amounts(c.Gain)}
	if c.Fixed != nil {
		out.Fixed = resources(func(kind otys.Kind) int { return c.Fixed.Counts()[kind] })
	}
	return out
}

func effect(e otys.Effect) *rulesv1.Effect {
	return &rulesv1.Effect{Cost: amountsIfAny(e.Cost.Amounts()), Gain: amountsIfAny(e.Gain), Action: e.Action, Kind: e.Kind}
}

// ParseEdition checks an edition from outside and makes it playable.
func ParseEdition(in *rulesv1.Edition) (*otys.Edition, error) {
	c, err := ParseComponents(in)
	if err != nil {
		return nil, err
	}
	e, err := otys.NewEdition(*c)
	if err != nil {
		return nil, fmt.Errorf("invalid edition: %w", err)
	}
	return e, nil
}

// ParseComponents reads an edition from outside, and leaves its values unchecked.
func ParseComponents(in *rulesv1.Edition) (*otys.Components, error) {
	if in == nil {
		return nil, errors.New("the edition is missing")
	}
	limits, store := ParseAmounts(in.GetLimits()), in.GetStore()
	c := otys.Components{
		Format:          otys.Format,
		Name:            in.GetName(),
		TargetPrestige:  int(in.GetTargetPrestige()),
		LastRound:       int(in.GetLastRound()),
		TieBreaks:       in.GetTieBreaks(),
		Start:           parseCost(in.GetStart()),
		Limits:          otys.Limits{Credits: limits.Credits, Batteries: limits.Batteries, NeutralKeys: limits.NeutralKeys},
		LevelCapacity:   convert[int](in.GetLevelCapacity()),
		RewardSpaces:    int(in.GetRewardSpaces()),
		PublicContracts: int(in.GetPublicContracts()),
		CardsDrawn:      int(in.GetCardsDrawn()),
		Mechanic:        convert[int](in.GetMechanic()),
		Hacker:          convert[int](in.GetHacker()),
		Store:           otys.Store{Start: int(store.GetStart()), Sell: each(store.GetSell(), ParseAmounts), Buy: convert[int](store.GetBuy())},
		RewardBacks:     map[string]otys.Amounts{},
		Divers:          map[string]otys.DiverTile{},
		Contracts:       each(in.GetContracts(), parseContract),
	}
	for _, back := range in.GetRewardBacks() {
		c.RewardBacks[back.GetName()] = ParseAmounts(back.GetGain())
	}
	for _, tile := range in.GetDivers() {
		c.Divers[tile.GetName()] = otys.DiverTile{Basic: each(tile.GetBasic(), parseEffect), Upgraded: each(tile.GetUpgraded(), parseEffect)}
	}
	if len(c.RewardBacks) != len(in.GetRewardBacks()) || len(c.Divers) != len(in.GetDivers()) {
		return nil, errors.New("invalid edition: a diver or a reward back is listed twice")
	}
	for _, tile := range in.GetSponsors() {
		c.Sponsors = append(c.Sponsors, otys.SponsorTile{Standard: each(tile.GetStandard(), parseEffect), Advanced: each(tile.GetAdvanced(), parseEffect)})
	}
	for _, reward := range in.GetRewards() {
		c.Rewards = append(c.Rewards, otys.Reward{ID: reward.GetId(), Back: reward.GetBack(), Front: each(reward.GetFront(), parseEffect)})
	}
	return &c, nil
}

func parseContract(in *rulesv1.Contract) otys.Contract {
	c := otys.Contract{ID: in.GetId(), Free: convert[int](in.GetFree()), Gain: ParseAmounts(in.GetGain())}
	if in.GetFixed() != nil {
		c.Fixed = new(ParseResources(in.GetFixed()))
	}
	return c
}

func parseEffect(in *rulesv1.Effect) otys.Effect {
	return otys.Effect{Cost: parseCost(in.GetCost()), Gain: ParseAmounts(in.GetGain()), Action: in.GetAction(), Kind: in.GetKind()}
}

// each converts a list. An empty one becomes nil.
func each[From, To any](list []From, convert func(From) To) (out []To) {
	for _, value := range list {
		out = append(out, convert(value))
	}
	return out
}

func convert[To, From int | int32](list []From) []To {
	return each(list, func(n From) To { return To(n) })
}
