package words

import (
	"fmt"
	"strings"

	"github.com/otys-online/otys/internal/wire"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
)

// Names gives the name of a seat, from 1.
type Names func(seat int) string

// SeatNumbers names the seats "seat 1", "seat 2" and so on.
func SeatNumbers(seat int) string { return fmt.Sprint("seat ", seat) }

// sentences holds a sentence for each code, in which {name} stands for an argument.
// They are in the past tense, which reads well for "you" and for a name alike.
var sentences = map[rulesv1.HappeningCode]string{
	rulesv1.HappeningCode_HAPPENING_CODE_GAINED:            "{seat} gained {amounts} from {source}",
	rulesv1.HappeningCode_HAPPENING_CODE_GAIN_LOST:         "{seat} had no room for {amounts}",
	rulesv1.HappeningCode_HAPPENING_CODE_PAID:              "{seat} paid {amounts} for {source}",
	rulesv1.HappeningCode_HAPPENING_CODE_PROPELLED:         "{seat} propelled the {diver} diver from position {from} to {to}",
	rulesv1.HappeningCode_HAPPENING_CODE_KEY_PLAYED:        "{seat} played {key} on level {level}, for the {diver} diver",
	rulesv1.HappeningCode_HAPPENING_CODE_SPONSORS_ROTATED:  "the sponsors moved one level deeper",
	rulesv1.HappeningCode_HAPPENING_CODE_SKIPPED:           "{seat} skipped an effect of {source}",
	rulesv1.HappeningCode_HAPPENING_CODE_DOUBLED:           "{source} let {seat} use the diver twice",
	rulesv1.HappeningCode_HAPPENING_CODE_TOOK:              "{seat} took 1 {kind} to level {level}",
	rulesv1.HappeningCode_HAPPENING_CODE_SOLD:              "{seat} sold 1 {kind} from level {level}",
	rulesv1.HappeningCode_HAPPENING_CODE_BOUGHT:            "{seat} bought 1 {kind} for level {level}",
	rulesv1.HappeningCode_HAPPENING_CODE_MECHANIC_IMPROVED: "{seat} improved the Mechanic to a range of {count}",
	rulesv1.HappeningCode_HAPPENING_CODE_HACKER_IMPROVED:   "{seat} improved the Hacker to {keys}",
	rulesv1.HappeningCode_HAPPENING_CODE_DREW:              "{seat} drew {contracts}",
	rulesv1.HappeningCode_HAPPENING_CODE_KEPT:              "{seat} kept a contract",
	rulesv1.HappeningCode_HAPPENING_CODE_DECK_RENEWED:      "the discard pile of {contracts} became the deck",
	rulesv1.HappeningCode_HAPPENING_CODE_COPIED:            "{seat} copied {source} on level {level}",
	rulesv1.HappeningCode_HAPPENING_CODE_EXPLORED:          "{seat} explored level {level} and took reward {reward}",
	rulesv1.HappeningCode_HAPPENING_CODE_REWARD_REMOVED:    "{seat} had no room for reward {reward}, which left the game",
	rulesv1.HappeningCode_HAPPENING_CODE_REWARD_REFILLED:   "reward {reward} came to space {space} of level {level}",
	rulesv1.HappeningCode_HAPPENING_CODE_CLAIMED:           "{seat} claimed reward {reward}",
	rulesv1.HappeningCode_HAPPENING_CODE_UPGRADED:          "{seat} upgraded the {diver} diver",
	rulesv1.HappeningCode_HAPPENING_CODE_RECALLED:          "{seat} took {key} back from the Hacker track",
	rulesv1.HappeningCode_HAPPENING_CODE_HAULED:            "{seat} hauled 1 {kind} from level {from} to level {level}",
	rulesv1.HappeningCode_HAPPENING_CODE_FULFILLED:         "{seat} fulfilled contract {contract} with {resources} from level {level}",
	rulesv1.HappeningCode_HAPPENING_CODE_CONTRACT_REFILLED: "contract {contract} became public",
	rulesv1.HappeningCode_HAPPENING_CODE_KEY_SPENT:         "{seat} put {key} on the Hacker track",
	rulesv1.HappeningCode_HAPPENING_CODE_KEYS_CLEARED:      "{seat} cleared the Hacker track of {keys}",
	rulesv1.HappeningCode_HAPPENING_CODE_SURFACED:          "{seat} brought the {diver} diver to the surface",
	rulesv1.HappeningCode_HAPPENING_CODE_STAYED:            "{seat} kept the {diver} diver on level {level}",
	rulesv1.HappeningCode_HAPPENING_CODE_TURN_BEGAN:        "the turn passed to {seat}",
	rulesv1.HappeningCode_HAPPENING_CODE_ROUND_BEGAN:       "round {round} began",
	rulesv1.HappeningCode_HAPPENING_CODE_LAST_ROUND:        "round {round} is the last",
	rulesv1.HappeningCode_HAPPENING_CODE_GAME_OVER:         "the game ended after round {round}",
}

// Happening tells what happened: "seat 2 took 1 metal to level 3". It is "" for a code of a later release.
func Happening(h *rulesv1.Happening, names Names) string {
	var told strings.Builder
	for rest := sentences[h.GetCode()]; rest != ""; {
		var text, name string
		text, rest, _ = strings.Cut(rest, "{")
		name, rest, _ = strings.Cut(rest, "}")
		told.WriteString(text + argument(name, h, names))
	}
	return told.String()
}

func argument(name string, h *rulesv1.Happening, names Names) string {
	switch name {
	case "seat":
		return names(int(h.GetSeat()))
	case "source":
		return Source(h.GetSource(), names)
	case "amounts":
		return Amounts(wire.ParseAmounts(h.GetAmounts()))
	case "resources":
		return Resources(wire.ParseResources(h.GetResources()))
	case "key":
		return key(h.GetKey())
	case "keys":
		return Count(int(h.GetCount()), "key", "keys")
	case "contracts":
		return Count(int(h.GetCount()), "contract", "contracts")
	case "":
		return ""
	}
	// The other arguments are plain fields of the message.
	message := h.ProtoReflect()
	return message.Get(message.Descriptor().Fields().ByTextName(name)).String()
}

func key(word string) string {
	switch word {
	case "x":
		return "the X key"
	case "neutral":
		return "a neutral key"
	}
	return "key " + word
}

// Source names where an effect, a gain or a cost comes from: "sponsor 3", "the upgraded spy diver".
func Source(s *rulesv1.Source, names Names) string {
	side := func(word string) string {
		if s.GetUpgraded() {
			return word + " "
		}
		return ""
	}
	switch s.GetType() {
	case rulesv1.SourceType_SOURCE_TYPE_SPONSOR:
		return side("advanced") + "sponsor " + s.GetId()
	case rulesv1.SourceType_SOURCE_TYPE_DIVER:
		return "the " + side("upgraded") + s.GetId() + " diver"
	case rulesv1.SourceType_SOURCE_TYPE_COPIED_DIVER:
		return "the " + side("upgraded") + s.GetId() + " diver of " + names(int(s.GetSeat()))
	case rulesv1.SourceType_SOURCE_TYPE_REWARD:
		return "reward " + s.GetId()
	case rulesv1.SourceType_SOURCE_TYPE_REWARD_BACK:
		return "the back of reward " + s.GetId()
	case rulesv1.SourceType_SOURCE_TYPE_CONTRACT:
		return "contract " + s.GetId()
	case rulesv1.SourceType_SOURCE_TYPE_STORE:
		return "a trade at the store"
	case rulesv1.SourceType_SOURCE_TYPE_PROPELLER:
		return "a propeller"
	case rulesv1.SourceType_SOURCE_TYPE_STAY:
		return "staying down"
	case rulesv1.SourceType_SOURCE_TYPE_SPY_FEE:
		return "being copied by " + names(int(s.GetSeat()))
	}
	return "an effect"
}
