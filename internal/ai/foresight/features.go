package foresight

import (
	"github.com/otys-online/otys/internal/ai/feature"
	"github.com/otys-online/otys/internal/ai/prospect"
	"github.com/otys-online/otys/pkg/otys"
)

// Any change in the features needs new weights. These are the ranges of their numbers.
const (
	flags     = feature.Flags
	distances = prospect.Far + 1
	payoffs   = 9
	threats   = 5 // the nearest rival is far, lacks two resources, lacks one, or is ready; the card is in the hand
	roles     = prospect.Roles
	levels    = otys.Levels
	xKeys     = 3 // none, a neutral one, the own one

	surfacePositions = otys.Divers - levels
)

// The first class of each sort of diver. A class says what a diver would achieve on a level.
const (
	expertClass   = 0
	plainClass    = expertClass + 13
	traderClass   = plainClass + roles - otys.Kinds
	spyClass      = traderClass + 3*3
	explorerClass = spyClass + 5
	classes       = explorerClass + flags*3
)

// The first feature of each group. A group's size is on the line of the next.
const (
	// For the whole board.
	assetsGroup   = feature.StandingFeatures
	finishGroup   = assetsGroup + 12*5
	sprintGroup   = finishGroup + 4*7*feature.Accesses*flags
	columnGroup   = sprintGroup + 12*flags*flags
	contractGroup = columnGroup + otys.Divers*roles*flags

	// For all levels alike.
	meansGroup = contractGroup + (distances+1)*7*threats*flags
	purseGroup = meansGroup + 6*4
	needGroup  = purseGroup + 10
	hurryGroup = needGroup + 20
	waitGroup  = hurryGroup + 10*flags

	// For one level.
	diverGroup     = waitGroup + otys.MaxPlayers*4
	stockGroup     = diverGroup + classes*flags*places
	bestAimGroup   = stockGroup + levels*7*5*5
	secondAimGroup = bestAimGroup + distances*payoffs*threats*flags
	tokensGroup    = secondAimGroup + distances*payoffs*threats
	offerGroup     = tokensGroup + 3*3*levels
	keyGroup       = offerGroup + feature.Offers
	readyGroup     = keyGroup + 7*flags
	sponsorGroup   = readyGroup + payoffs*3*flags
	arrivingGroup  = sponsorGroup + roles*flags
	laterGroup     = arrivingGroup + roles*xKeys
	valueFeatures  = laterGroup + roles

	// For an opening, beside some of its level's.
	openingGroup    = valueFeatures
	pairingGroup    = openingGroup + roles*xKeys
	openingFeatures = pairingGroup + classes*roles
)

// A level's list has a feature for each position of the column, and then these.
const (
	stockSlot = otys.Divers + iota
	bestAimSlot
	secondAimSlot
	tokensSlot
	firstOfferSlot
	secondOfferSlot
	keySlot
	readySlot
	sponsorSlot
	arrivingSlot
	laterSlot
)
