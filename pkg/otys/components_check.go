package otys

import (
	"maps"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// The bounds of an edition that size the arrays of a [State].
const (
	MaxContracts       = 64
	MaxRewards         = 64
	MaxCapacity        = 8
	MaxPublicContracts = 5
	MaxRewardSpaces    = 3
	MaxCardsDrawn      = 6
)

const (
	maxEffects        = 3
	maxTrackSpaces    = 8
	maxRange          = Divers - 1
	maxHackerCount    = 6
	maxRewardBacks    = 4
	maxTargetPrestige = 100
	maxLastRound      = 200
	maxLimit          = 99
	maxAmount         = 9
	maxNameLength     = 64
)

var idPattern = regexp.MustCompile(`^[a-z0-9-]{1,12}$`)

// examined cuts short a list that is far too long, and so refused in any case, to bound the time spent on it.
func examined[T any](list []T) []T { return list[:min(len(list), 2*MaxContracts)] }

// check finds every problem of an edition.
func (c *Components) check() (p Problems) {
	if c.Format != Format {
		p.addf("format", "is %d, but this release reads format %d", c.Format, Format)
	}
	p.checkLabel("name", c.Name)
	c.checkValues(&p)
	c.checkStore(&p)
	c.checkTiles(&p)
	c.checkContracts(&p)
	c.checkRewards(&p)
	return p
}

func (c *Components) checkValues(p *Problems) {
	p.checkRange("target_prestige", c.TargetPrestige, 1, maxTargetPrestige)
	p.checkRange("last_round", c.LastRound, 1, maxLastRound)
	for i, name := range examined(c.TieBreaks) {
		if p.checkName(item("tie_breaks", i), name, tieBreakNames) && slices.Index(c.TieBreaks, name) < i {
			p.addCoded("duplicate", item("tie_breaks", i), "%s is listed twice", quoted(name))
		}
	}
	if p.checkRange("limits.credits", c.Limits.Credits, 1, maxLimit) {
		p.checkRange("start.credits", c.Start.Credits, 0, c.Limits.Credits)
	}
	if p.checkRange("limits.batteries", c.Limits.Batteries, 1, maxLimit) {
		p.checkRange("start.batteries", c.Start.Batteries, 0, c.Limits.Batteries)
	}
	p.checkRange("limits.neutral_keys", c.Limits.NeutralKeys, 1, maxLimit)
	p.checkLength("level_capacity", len(c.LevelCapacity), Levels, Levels)
	p.checkEach("level_capacity", c.LevelCapacity, 1, MaxCapacity)
	p.checkRange("reward_spaces", c.RewardSpaces, 0, MaxRewardSpaces)
	p.checkRange("public_contracts", c.PublicContracts, 1, MaxPublicContracts)
	p.checkRange("cards_drawn", c.CardsDrawn, 1, MaxCardsDrawn)
	p.checkLength("mechanic", len(c.Mechanic), 1, maxTrackSpaces)
	p.checkEach("mechanic", c.Mechanic, 1, maxRange)
	p.checkLength("hacker", len(c.Hacker), 1, maxTrackSpaces)
	p.checkEach("hacker", c.Hacker, 1, maxHackerCount)
}

func (c *Components) checkStore(p *Problems) {
	row := len(c.Store.Sell)
	if p.checkLength("store.sell", row, 1, maxTrackSpaces) {
		p.checkRange("store.start", c.Store.Start, 0, row)
		if len(c.Store.Buy) != row {
			p.addf("store.buy", "lists %d, but store.sell lists %d; both have one entry for each space of a row", len(c.Store.Buy), row)
		}
	}
	for i, gain := range examined(c.Store.Sell) {
		p.checkAmounts(item("store.sell", i), gain)
	}
	p.checkEach("store.buy", c.Store.Buy, 0, maxAmount)
}

func (c *Components) checkTiles(p *Problems) {
	for _, name := range examined(slices.Sorted(maps.Keys(c.Divers))) {
		p.checkName("divers", name, diverNames)
	}
	for _, name := range diverNames {
		tile, ok := c.Divers[name]
		if !ok {
			p.addf("divers."+name, "is missing")
			continue
		}
		p.checkEffects("divers."+name+".basic", tile.Basic, FromDiver)
		p.checkEffects("divers."+name+".upgraded", tile.Upgraded, FromDiver)
	}
	p.checkLength("sponsors", len(c.Sponsors), Sponsors, Sponsors)
	for i, tile := range examined(c.Sponsors) {
		p.checkEffects(item("sponsors", i)+".standard", tile.Standard, FromSponsor)
		p.checkEffects(item("sponsors", i)+".advanced", tile.Advanced, FromSponsor)
	}
}

func (c *Components) checkContracts(p *Problems) {
	p.checkLength("contracts", len(c.Contracts), min(max(c.PublicContracts, 1), MaxPublicContracts), MaxContracts)
	ids := map[string]bool{}
	for i, contract := range examined(c.Contracts) {
		field := item("contracts", i)
		p.checkID(field+".id", contract.ID, ids)
		p.checkAmounts(field+".gain", contract.Gain)
		switch {
		case (contract.Fixed == nil) == (contract.Free == nil):
			p.addf(field, "must have exactly one of fixed and free")
		case contract.Fixed != nil:
			p.checkFixed(field+".fixed", *contract.Fixed)
		default:
			p.checkFree(field+".free", contract.Free)
		}
	}
}

func (p *Problems) checkFixed(field string, fixed Resources) {
	counts, valid := fixed.Counts(), true
	for kind, count := range counts {
		valid = p.checkRange(field+"."+kindNames[kind], count, 0, MaxCapacity) && valid
	}
	if valid {
		p.checkContractSize(field, counts[:])
	}
}

func (p *Problems) checkFree(field string, quantities []int) {
	if !p.checkLength(field, len(quantities), 1, Kinds) || !p.checkEach(field, quantities, 1, MaxCapacity) {
		return
	}
	if !slices.IsSortedFunc(quantities, func(a, b int) int { return b - a }) {
		p.addf(field, "must list the largest quantity first")
	}
	p.checkContractSize(field, quantities)
}

func (p *Problems) checkContractSize(field string, counts []int) {
	total := 0
	for _, count := range counts {
		total += count
	}
	p.checkNumber("size", field, "asks for %d resources, but must ask for %s", total, 1, MaxCapacity)
}

func (c *Components) checkRewards(p *Problems) {
	backs := slices.Sorted(maps.Keys(c.RewardBacks))
	backsValid := p.checkLength("reward_backs", len(backs), 1, maxRewardBacks)
	for _, name := range examined(backs) {
		if p.checkLabel("reward_backs", name) {
			p.checkAmounts("reward_backs."+name, c.RewardBacks[name])
		}
	}
	p.checkLength("rewards", len(c.Rewards), Levels*colonySpaces, MaxRewards)
	ids := map[string]bool{}
	for i, reward := range examined(c.Rewards) {
		field := item("rewards", i)
		p.checkID(field+".id", reward.ID, ids)
		if backsValid {
			p.checkName(field+".back", reward.Back, backs)
		}
		p.checkEffects(field+".front", reward.Front, FromReward)
	}
}

func (p *Problems) checkEffects(field string, effects []Effect, tile SourceType) {
	p.checkLength(field, len(effects), 1, maxEffects)
	for i, effect := range examined(effects) {
		field := item(field, i)
		if effect == (Effect{}) {
			p.addCoded("empty", field, "is empty; an effect needs a cost, a gain or an action")
		}
		p.checkAmounts(field+".cost", effect.Cost.Amounts())
		p.checkAmounts(field+".gain", effect.Gain)
		if effect.Action != "" && !p.checkName(field+".action", effect.Action, actionNames[1:]) {
			continue
		}
		action, _ := indexOf[action](actionNames, effect.Action)
		if effect.Kind != "" && p.checkName(field+".kind", effect.Kind, kindNames) && action != actionTake {
			p.addf(field+".kind", "goes only with the action take")
		}
		switch {
		case action == actionTwice && tile != FromSponsor:
			p.addCoded("misplaced", field+".action", "twice is only for sponsors")
		case action == actionSpy && tile != FromDiver:
			p.addCoded("misplaced", field+".action", "spy is only for divers")
		case (action == actionExplore || action == actionClaim) && tile == FromReward:
			p.addCoded("misplaced", field+".action", "%s cannot be on a reward", effect.Action)
		}
	}
}

func (p *Problems) checkAmounts(field string, a Amounts) {
	p.checkRange(field+".credits", a.Credits, 0, maxAmount)
	p.checkRange(field+".batteries", a.Batteries, 0, maxAmount)
	p.checkRange(field+".neutral_keys", a.NeutralKeys, 0, maxAmount)
	p.checkRange(field+".prestige", a.Prestige, 0, maxAmount)
}

func (p *Problems) checkEach(field string, values []int, low, high int) bool {
	valid := true
	for i, value := range examined(values) {
		valid = p.checkRange(item(field, i), value, low, high) && valid
	}
	return valid
}

func (p *Problems) checkID(field, id string, seen map[string]bool) {
	switch {
	case !idPattern.MatchString(id):
		p.addf(field, "%s must be 1 to 12 of a-z, 0-9 and -", quoted(id))
	case seen[id]:
		p.addCoded("duplicate", field, "%s is used twice", quoted(id))
	}
	seen[id] = true
}

// checkLabel keeps a name fit to print on one line.
func (p *Problems) checkLabel(field, name string) bool {
	unprintable := !utf8.ValidString(name) || strings.ContainsFunc(name, func(r rune) bool { return !unicode.IsPrint(r) })
	if name == "" || utf8.RuneCountInString(name) > maxNameLength || unprintable {
		p.addCoded("label", field, "%s must be 1 to %d printable characters", quoted(name), maxNameLength)
		return false
	}
	return true
}
