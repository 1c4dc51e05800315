package learned

import (
	"github.com/otys-online/otys/internal/ai/network"
	"github.com/otys-online/otys/internal/ai/prospect"
	"github.com/otys-online/otys/pkg/otys"
)

// A feature is one combination of a few small numbers. None names a card or a tile, so that all carry over to
// other editions. Any change here needs new weights.

// The ranges of those numbers.
const (
	flags     = 2
	stages    = 4 // of the race, by the prestige that the leader lacks
	toGos     = 32
	margins   = 34
	endgames  = 3
	distances = prospect.Far + 1
	payoffs   = 9
	accesses  = 3 // to a level: by no key, by an X key, by its own
	offsets   = 7 // of a diver from a level
	roles     = prospect.Roles
	levels    = otys.Levels
	seats     = otys.MaxPlayers
)

// The first feature of each group. A group's size is on the line of the next.
const (
	turnOrderGroup  = 0
	ownRaceGroup    = turnOrderGroup + 3*seats*seats
	rivalRaceGroup  = ownRaceGroup + toGos*flags
	marginGroup     = rivalRaceGroup + toGos*flags
	creditsGroup    = marginGroup + margins*endgames
	batteriesGroup  = creditsGroup + 16*stages
	neutralsGroup   = batteriesGroup + 10*stages
	mechanicGroup   = neutralsGroup + 6*stages
	hackerGroup     = mechanicGroup + 5*4*stages
	keysGroup       = hackerGroup + 7*stages
	handGroup       = keysGroup + 7*6*flags*flags
	finishGroup     = handGroup + 4*3*3*stages
	diverGroup      = finishGroup + 4*7*accesses*flags
	sponsorGroup    = diverGroup + otys.Divers*roles*flags*3
	pairingGroup    = sponsorGroup + levels*roles*accesses
	stockGroup      = pairingGroup + roles*(roles-otys.Kinds+2)*flags*flags
	bestAimGroup    = stockGroup + levels*7*5*5
	secondAimGroup  = bestAimGroup + distances*payoffs*flags*3*accesses
	expertsGroup    = secondAimGroup + distances*payoffs*flags*flags
	tokensGroup     = expertsGroup + distances*16*flags*3
	colonyGroup     = tokensGroup + levels*3*3*stages
	storeGroup      = colonyGroup + (roles+1)*flags*offsets
	contractGroup   = storeGroup + offsets*3*3*3
	featureCount    = contractGroup + distances*6*7*4*flags
	maxFeatureCount = 12 + otys.Divers + 10*levels + prospect.MaxCards
)

// Features is what the network is told about one seat.
type Features struct {
	count int
	list  [maxFeatureCount]network.Feature
}

// List returns the features.
func (f *Features) List() []network.Feature { return f.list[:f.count] }

func (f *Features) add(group int, member key) {
	f.list[f.count] = network.Feature(group + int(member))
	f.count++
}

// key numbers a combination of values.
type key int

// of starts a key with a value that is limited to size-1.
func of(value, size int) key { return key(min(value, size-1)) }

// and adds a value that is limited to size-1.
func (k key) and(value, size int) key { return k*key(size) + of(value, size) }

// andIf adds a flag.
func (k key) andIf(flag bool) key { return k*flags + key(count(flag)) }

func count(flag bool) int {
	if flag {
		return 1
	}
	return 0
}
