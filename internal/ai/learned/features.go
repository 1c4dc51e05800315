package learned

import (
	"github.com/otys-online/otys/internal/ai/network"
	"github.com/otys-online/otys/internal/ai/prospect"
	"github.com/otys-online/otys/pkg/otys"
)

// A feature is one combination of a few small numbers, and a group has one feature for each combination.
// None names a card or a tile, so that all carry over to other editions. Any change here needs new weights.

// The ranges of those numbers.
const (
	flags     = 2
	stages    = 4  // of the race, by the prestige that the leader lacks
	toGos     = 32 // prestige short of the target, or past it
	margins   = 34 // over the best rival, in halves
	endgames  = 3  // not the last round; the last, before the seat's turn; after it
	distances = prospect.Far + 1
	payoffs   = 9
	threats   = 4 // a rival lacks one resource, two, or more; the card is in the hand
	accesses  = 3 // to a level: by no key, by an X key, by its own
	uses      = prospect.Uses
	roles     = prospect.Roles
	classes   = uses + roles - otys.Kinds // of a diver: an expert's use, or another's role
	levels    = otys.Levels
	seats     = otys.MaxPlayers
)

// The first feature of each group for a whole board. A group's size is on the line of the next.
const (
	turnOrderGroup = 0
	ownRaceGroup   = turnOrderGroup + 3*seats*seats
	rivalRaceGroup = ownRaceGroup + toGos*flags
	marginGroup    = rivalRaceGroup + toGos*flags
	creditsGroup   = marginGroup + margins*endgames
	batteriesGroup = creditsGroup + 16*stages
	neutralsGroup  = batteriesGroup + 10*stages
	mechanicGroup  = neutralsGroup + 6*stages
	hackerGroup    = mechanicGroup + 5*4*stages
	keysGroup      = hackerGroup + 7*stages
	handGroup      = keysGroup + 7*6*flags*flags
	assetsGroup    = handGroup + 4*3*3*stages
	finishGroup    = assetsGroup + 12*5
	diverGroup     = finishGroup + 4*7*accesses*flags
	outlookGroup   = diverGroup + otys.Divers*roles*flags
	contractGroup  = outlookGroup + distances*payoffs*3*accesses
	boardFeatures  = contractGroup + distances*6*7*threats*flags

	maxBoardFeatures = 13 + otys.Divers + levels + prospect.MaxCards
)

// The same for one level. Its features are few and plain, and the hidden units find how they work together.
const (
	stockGroup     = 0
	bestAimGroup   = stockGroup + levels*7*5*5
	secondAimGroup = bestAimGroup + distances*payoffs*threats*flags
	sponsorGroup   = secondAimGroup + distances*payoffs*flags
	arrivingGroup  = sponsorGroup + roles*flags
	nearDiverGroup = arrivingGroup + roles*3
	fetchGroup     = nearDiverGroup + nearDivers*(classes+1)*flags
	tokensGroup    = fetchGroup + 2*fetches*3
	offerGroup     = tokensGroup + 3*3*levels
	storeGroup     = offerGroup + (roles+2)*flags
	keyGroup       = storeGroup + 3*3*3
	meansGroup     = keyGroup + 7*flags*4
	purseGroup     = meansGroup + 6*4
	needGroup      = purseGroup + 10
	hurryGroup     = needGroup + 20
	levelFeatures  = hurryGroup + 10*flags

	// nearDivers is the divers from two above a level to one below it.
	nearDivers = 4
	// fetches combines the batteries that it takes to bring an expert, whether the seat has them, and the expert's use.
	fetches = 4 * flags * uses
)

// description is what a model is told about one seat.
type description struct {
	prestige float32
	board    boardList
	levels   [levels]levelList
}

type levelList [20]network.Feature

type boardList struct {
	count    uint16
	features [maxBoardFeatures]network.Feature
}

func (l *boardList) all() []network.Feature { return l.features[:l.count] }

func (l *boardList) add(feature network.Feature) {
	l.features[l.count] = feature
	l.count++
}

// key numbers a combination of values.
type key int

// of starts a key with a value that is limited to size-1.
func of(value, size int) key { return key(min(value, size-1)) }

// and adds a value that is limited to size-1.
func (k key) and(value, size int) key { return k*key(size) + of(value, size) }

// with adds a value that is known to be below size.
func (k key) with(value, size int) key { return k*key(size) + key(value) }

// andIf adds a flag.
func (k key) andIf(flag bool) key { return k*flags + key(count(flag)) }

// in is the combination's feature in a group.
func (k key) in(group int) network.Feature { return network.Feature(group + int(k)) }

func count(flag bool) int {
	if flag {
		return 1
	}
	return 0
}
