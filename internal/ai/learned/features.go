package learned

import (
	"github.com/otys-online/otys/internal/ai/feature"
	"github.com/otys-online/otys/internal/ai/network"
	"github.com/otys-online/otys/internal/ai/prospect"
	"github.com/otys-online/otys/pkg/otys"
)

// Any change in the features needs new weights. These are the ranges of their numbers.
const (
	flags     = feature.Flags
	distances = prospect.Far + 1
	payoffs   = 9
	threats   = 4 // a rival lacks one resource, two, or more; the card is in the hand
	accesses  = feature.Accesses
	uses      = prospect.Uses
	roles     = prospect.Roles
	classes   = uses + roles - otys.Kinds // of a diver: an expert's use, or another's role
	levels    = otys.Levels
)

// The first feature of each group for a whole board. A group's size is on the line of the next.
const (
	assetsGroup   = feature.StandingFeatures
	finishGroup   = assetsGroup + 12*5
	diverGroup    = finishGroup + 4*7*accesses*flags
	outlookGroup  = diverGroup + otys.Divers*roles*flags
	contractGroup = outlookGroup + distances*payoffs*3*accesses
	boardFeatures = contractGroup + distances*6*7*threats*flags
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
	storeGroup     = offerGroup + feature.Offers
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
	board    network.List
	levels   [levels]levelList
}

type levelList [20]network.Feature
