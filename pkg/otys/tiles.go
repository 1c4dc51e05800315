package otys

import "strconv"

// action is what an effect does after its cost and gain (rule 4.3).
type action uint8

const (
	actionNone action = iota
	actionTwice
	actionTake
	actionTrade
	actionImprove
	actionDraw
	actionSpy
	actionExplore
	actionClaim
	actionUpgrade
	actionUpgradeAny
	actionRecall
	actionHaul
)

var actionNames = []string{"", "twice", "take", "trade", "improve", "draw", "spy", "explore", "claim", "upgrade", "upgrade-any", "recall", "haul"}

// tile numbers every list of effects in an edition. Number 0 is no tile.
type tile uint8

const (
	firstSponsorTile tile = 1
	firstDiverTile        = firstSponsorTile + 2*Sponsors
	firstCopiedTile       = firstDiverTile + 2*Divers
	firstRewardTile       = firstCopiedTile + 2*Divers
	tileCount             = 128
	slotsPerTile          = maxEffects + 1
)

func sponsorTile(s Sponsor) tile { return firstSponsorTile + tile(s) }

func rewardTile(t Token) tile { return firstRewardTile + tile(t-1) }

// diverSide is added to firstDiverTile or firstCopiedTile for the side that a board's diver shows.
func (b *Board) diverSide(level Level) tile {
	diver := b.Column.OnLevel(level)
	return tile(2*diver) + tile(b.Upgraded>>diver&1)
}

// effect is an [Effect] in the form that play uses.
type effect struct {
	cost      amounts
	gain      amounts
	action    action
	kinds     uint8 // Bit k is set if take may take kind k.
	automatic bool  // It happens by itself (rule 4.1).
	last      bool  // No effect follows it on its tile.
}

// tiles holds the effects of an edition by tile.
type tiles struct {
	effects [tileCount * slotsPerTile]effect
	faces   [tileCount]face
}

// face is what a tile is called and what it says.
type face struct {
	source  Source
	effects []Effect
}

func (e *Edition) compileTiles() {
	for i, sponsor := range e.Sponsors {
		id := strconv.Itoa(i + 1)
		e.compileTile(sponsorTile(SponsorOf(i+1, false)), Source{Type: FromSponsor, ID: id}, sponsor.Standard)
		e.compileTile(sponsorTile(SponsorOf(i+1, true)), Source{Type: FromSponsor, ID: id, Upgraded: true}, sponsor.Advanced)
	}
	for i, name := range diverNames {
		for side, effects := range [][]Effect{e.Divers[name].Basic, e.Divers[name].Upgraded} {
			offset, upgraded := tile(2*i+side), side == 1
			e.compileTile(firstDiverTile+offset, Source{Type: FromDiver, ID: name, Upgraded: upgraded}, effects)
			e.compileTile(firstCopiedTile+offset, Source{Type: FromCopiedDiver, ID: name, Upgraded: upgraded}, asCopied(effects))
		}
	}
	for i, reward := range e.Rewards {
		e.compileTile(rewardTile(Token(i+1)), Source{Type: FromReward, ID: reward.ID}, reward.Front)
	}
}

// asCopied makes a spy action act as draw (rule 4.6).
func asCopied(effects []Effect) []Effect {
	copied := make([]Effect, len(effects))
	for i, effect := range effects {
		if effect.Action == actionNames[actionSpy] {
			effect.Action = actionNames[actionDraw]
		}
		copied[i] = effect
	}
	return copied
}

func (t *tiles) compileTile(number tile, source Source, effects []Effect) {
	t.faces[number] = face{source: source, effects: effects}
	for i, written := range effects {
		fx := effect{cost: pack(written.Cost.Amounts()), gain: pack(written.Gain), kinds: 1<<Kinds - 1, last: i == len(effects)-1}
		fx.action, _ = indexOf[action](actionNames, written.Action)
		if kind, ok := ParseKind(written.Kind); ok {
			fx.kinds = 1 << kind
		}
		fx.automatic = written.Cost == Cost{} && (fx.action == actionNone || fx.action == actionTwice)
		t.effects[int(number)*slotsPerTile+i] = fx
	}
}
