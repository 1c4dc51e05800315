package account

import (
	"slices"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/services/internal/refusal"
)

// avatarDivers leaves out the technician, whose picture marks a bot.
var avatarDivers = []string{"explorer", "plant", "metal", "trader", "engineer", "spy", "fuel"}

const maxHue = 359

// Avatar is the picture that a person chose. The zero value is no choice.
type Avatar struct {
	Diver string
	Hue   int32
}

// ParseAvatar checks a picture from a request, which may be nil.
func ParseAvatar(asked *lobbyv1.Avatar) (Avatar, error) {
	switch hue := asked.GetHue(); {
	case asked == nil:
		return Avatar{}, nil
	case !slices.Contains(avatarDivers, asked.GetDiver()):
		return Avatar{}, refusal.UnknownValue("avatar.diver")
	case hue < 0 || hue > maxHue:
		return Avatar{}, refusal.OutOfRange("avatar.hue", int(hue), 0, maxHue)
	}
	return Avatar{Diver: asked.GetDiver(), Hue: asked.GetHue()}, nil
}

func (a Avatar) proto() *lobbyv1.Avatar {
	if a.Diver == "" {
		return nil
	}
	return &lobbyv1.Avatar{Diver: a.Diver, Hue: a.Hue}
}
