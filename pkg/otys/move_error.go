package otys

import (
	"fmt"
	"strings"
)

// MoveError says why a move cannot be read or played. It never depends on what the mover cannot see.
type MoveError struct {
	// Reason is a stable code in upper case, such as "LEVEL_FULL". docs/formats.md lists them.
	Reason string
	// Args holds the values that the sentence names, such as "level": "2".
	Args map[string]string
	// Message is a sentence for people, such as "level 2 is full (3 of 3)".
	Message string
}

func (e *MoveError) Error() string { return e.Message }

// refusal is a reason with its sentence, in which {name} stands for an argument.
type refusal struct{ reason, sentence string }

// The refusals of a move's text.
var (
	emptyMove       = refusal{"EMPTY_MOVE", "the move is empty"}
	moveTooLong     = refusal{"MOVE_TOO_LONG", "a move has at most {limit} characters"}
	unknownMove     = refusal{"UNKNOWN_MOVE", "no move begins with {word}; {hint}"}
	malformedMove   = refusal{"MALFORMED_MOVE", "this move is written like {example}"}
	unknownWord     = refusal{"UNKNOWN_WORD", "{word} is not a {expected}; {hint}"}
	unknownContract = refusal{"UNKNOWN_CONTRACT", "this edition has no contract {word}; {hint}"}
	kindRepeated    = refusal{"KIND_REPEATED", "each quantity of contract {contract} needs a different kind"}
	invalidNumber   = refusal{"INVALID_MOVE_NUMBER", "{number} is not a move of this edition"}
)

// The refusals of a move in a position.
var (
	gameOver           = refusal{"GAME_OVER", "the game is over"}
	keyFirst           = refusal{"KEY_FIRST", "play a key first"}
	keyAlreadyPlayed   = refusal{"KEY_ALREADY_PLAYED", "a key has already been played this turn"}
	propelAfterKey     = refusal{"PROPEL_AFTER_KEY", "propellers can be used only before the key is played"}
	effectFirst        = refusal{"EFFECT_FIRST", "the current effect calls for {moves} or skip"}
	keepFirst          = refusal{"KEEP_FIRST", "keep one of the contracts that you drew first"}
	surfaceOrStay      = refusal{"SURFACE_OR_STAY", "no effect is left; surface or stay"}
	followOnly         = refusal{"FOLLOW_ONLY", "your diver was copied, and can only surface or stay"}
	notEnoughCredits   = refusal{"NOT_ENOUGH_CREDITS", "not enough credits: this costs {need} and you have {have}"}
	notEnoughBatteries = refusal{"NOT_ENOUGH_BATTERIES", "not enough batteries: this costs {need} and you have {have}"}
	alreadyThere       = refusal{"DIVER_ALREADY_THERE", "the {diver} diver is already at position {position}"}
	outOfRange         = refusal{"PROPEL_OUT_OF_RANGE", "position {position} is {distance} away from the {diver} diver, and the Mechanic's range is {range}"}
	keyOnTrack         = refusal{"KEY_ON_TRACK", "key {key} is on the Hacker track"}
	keyNotOnTrack      = refusal{"KEY_NOT_ON_TRACK", "key {key} is not on the Hacker track"}
	noNeutralKey       = refusal{"NO_NEUTRAL_KEY", "you have no neutral key"}
	levelFull          = refusal{"LEVEL_FULL", "level {level} is full ({count} of {capacity})"}
	wrongKind          = refusal{"WRONG_KIND", "this effect takes only {kind}"}
	notOnLevel         = refusal{"KIND_NOT_ON_LEVEL", "level {level} has no {kind}"}
	storeEmpty         = refusal{"STORE_EMPTY", "the store has no {kind}"}
	lastSpace          = refusal{"TECHNICIAN_ON_LAST_SPACE", "the {technician} is on its last space"}
	nothingToDraw      = refusal{"NOTHING_TO_DRAW", "the deck and the discard pile are empty"}
	notDrawn           = refusal{"CONTRACT_NOT_DRAWN", "contract {contract} is not among those that you drew"}
	notNeighbour       = refusal{"NOT_A_NEIGHBOUR", "seat {seat} is not next to yours"}
	spaceEmpty         = refusal{"SPACE_EMPTY", "space {space} of level {level} has no reward token"}
	notActiveDiver     = refusal{"NOT_THE_ACTIVE_DIVER", "this effect upgrades only the active diver, {diver}"}
	alreadyUpgraded    = refusal{"ALREADY_UPGRADED", "the {diver} diver is already upgraded"}
	haulFromActive     = refusal{"HAUL_FROM_ACTIVE_LEVEL", "level {level} is the active level; haul from another"}
	notAvailable       = refusal{"CONTRACT_NOT_AVAILABLE", "contract {contract} is neither public nor in your hand"}
	notEnoughResources = refusal{"NOT_ENOUGH_RESOURCES", "contract {contract} needs {need} {kind}, and level {level} has {have}"}
)

// with makes the error. Its arguments are names and values in turn.
func (r refusal) with(args ...any) error {
	err := &MoveError{Reason: r.reason, Args: map[string]string{}}
	var replacements []string
	for i := 0; i+1 < len(args); i += 2 {
		name, value := fmt.Sprint(args[i]), fmt.Sprint(args[i+1])
		err.Args[name] = value
		replacements = append(replacements, "{"+name+"}", value)
	}
	err.Message = strings.NewReplacer(replacements...).Replace(r.sentence)
	return err
}
