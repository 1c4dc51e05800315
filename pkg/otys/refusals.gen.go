// Code generated from proto/otys/refusals by "make generate". DO NOT EDIT.

package otys

var (
	refuseAlreadyUpgraded       = refusal{"ALREADY_UPGRADED", "the {diver} diver is already upgraded"}
	refuseContractNotAvailable  = refusal{"CONTRACT_NOT_AVAILABLE", "contract {contract} is neither public nor in your hand"}
	refuseContractNotDrawn      = refusal{"CONTRACT_NOT_DRAWN", "contract {contract} is not among those that you drew"}
	refuseDiverAlreadyThere     = refusal{"DIVER_ALREADY_THERE", "the {diver} diver is already at position {position}"}
	refuseEffectFirst           = refusal{"EFFECT_FIRST", "the current effect calls for {moves} or skip"}
	refuseEmptyMove             = refusal{"EMPTY_MOVE", "the move is empty"}
	refuseFollowOnly            = refusal{"FOLLOW_ONLY", "your diver was copied, and can only surface or stay"}
	refuseGameOver              = refusal{"GAME_OVER", "the game is over"}
	refuseHaulFromActiveLevel   = refusal{"HAUL_FROM_ACTIVE_LEVEL", "level {level} is the active level; haul from another"}
	refuseInvalidMoveNumber     = refusal{"INVALID_MOVE_NUMBER", "{number} is not a move of this edition"}
	refuseKeepFirst             = refusal{"KEEP_FIRST", "keep one of the contracts that you drew first"}
	refuseKeyAlreadyPlayed      = refusal{"KEY_ALREADY_PLAYED", "a key has already been played this turn"}
	refuseKeyFirst              = refusal{"KEY_FIRST", "play a key first"}
	refuseKeyNotOnTrack         = refusal{"KEY_NOT_ON_TRACK", "key {key} is not on the Hacker track"}
	refuseKeyOnTrack            = refusal{"KEY_ON_TRACK", "key {key} is on the Hacker track"}
	refuseKindNotOnLevel        = refusal{"KIND_NOT_ON_LEVEL", "level {level} has no {kind}"}
	refuseKindRepeated          = refusal{"KIND_REPEATED", "each quantity of contract {contract} needs a different kind"}
	refuseLevelFull             = refusal{"LEVEL_FULL", "level {level} is full ({count} of {capacity})"}
	refuseMalformedMove         = refusal{"MALFORMED_MOVE", "this move is written like {example}"}
	refuseMoveTooLong           = refusal{"MOVE_TOO_LONG", "a move has at most {limit} characters"}
	refuseNothingToDraw         = refusal{"NOTHING_TO_DRAW", "the deck and the discard pile are empty"}
	refuseNothingToHaul         = refusal{"NOTHING_TO_HAUL", "no other level has a resource"}
	refuseNothingToImprove      = refusal{"NOTHING_TO_IMPROVE", "the Mechanic and the Hacker are on their last spaces"}
	refuseNothingToRecall       = refusal{"NOTHING_TO_RECALL", "none of your own keys is on the Hacker track"}
	refuseNothingToTrade        = refusal{"NOTHING_TO_TRADE", "level {level} has nothing to sell, and the store is empty"}
	refuseNotANeighbour         = refusal{"NOT_A_NEIGHBOUR", "seat {seat} is not next to yours"}
	refuseNotEnoughBatteries    = refusal{"NOT_ENOUGH_BATTERIES", "not enough batteries: this costs {need} and you have {have}"}
	refuseNotEnoughCredits      = refusal{"NOT_ENOUGH_CREDITS", "not enough credits: this costs {need} and you have {have}"}
	refuseNotEnoughResources    = refusal{"NOT_ENOUGH_RESOURCES", "contract {contract} needs {need} {kind}, and level {level} has {have}"}
	refuseNotTheActiveDiver     = refusal{"NOT_THE_ACTIVE_DIVER", "this effect upgrades only the active diver, {diver}"}
	refuseNoNeutralKey          = refusal{"NO_NEUTRAL_KEY", "you have no neutral key"}
	refuseNoRewardToken         = refusal{"NO_REWARD_TOKEN", "level {level} of the colony has no reward token"}
	refusePropelAfterKey        = refusal{"PROPEL_AFTER_KEY", "propellers can be used only before the key is played"}
	refusePropelOutOfRange      = refusal{"PROPEL_OUT_OF_RANGE", "position {position} is {distance} away from the {diver} diver, and the Mechanic's range is {range}"}
	refuseSpaceEmpty            = refusal{"SPACE_EMPTY", "space {space} of level {level} has no reward token"}
	refuseStoreEmpty            = refusal{"STORE_EMPTY", "the store has no {kind}"}
	refuseSurfaceOrStay         = refusal{"SURFACE_OR_STAY", "no effect is left; surface or stay"}
	refuseTechnicianOnLastSpace = refusal{"TECHNICIAN_ON_LAST_SPACE", "the {technician} is on its last space"}
	refuseUnknownContract       = refusal{"UNKNOWN_CONTRACT", "this edition has no contract {word}; {hint}"}
	refuseUnknownMove           = refusal{"UNKNOWN_MOVE", "no move begins with {word}; {hint}"}
	refuseUnknownWord           = refusal{"UNKNOWN_WORD", "{word} is not a {expected}; {hint}"}
	refuseWrongKind             = refusal{"WRONG_KIND", "this effect takes only {kind}"}
)
