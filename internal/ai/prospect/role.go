package prospect

import "github.com/otys-online/otys/pkg/otys"

// Role is what a tile is mainly for. The first four take one kind of resource, and have that kind's number.
type Role uint8

// The roles.
const (
	TakesAny Role = otys.Kinds + iota
	Trades
	Draws
	Improves
	Explores
	Claims
	Doubles
	Upgrades
	UpgradesAny
	Recalls
	Hauls
	GivesPrestige
	GivesKeys
	GivesBatteries
	GivesCredits
	// Roles is their number.
	Roles = int(iota) + otys.Kinds
)

var actionRoles = map[string]Role{
	"take": TakesAny, "trade": Trades, "draw": Draws, "spy": Draws, "improve": Improves, "explore": Explores,
	"claim": Claims, "twice": Doubles, "upgrade": Upgrades, "upgrade-any": UpgradesAny, "recall": Recalls, "haul": Hauls,
}

// Takes has bit k set if the role takes resources of kind k.
func (r Role) Takes() uint8 { return kindsTaken[r] }

var kindsTaken = [1 << 8]uint8{1, 2, 4, 8, TakesAny: 15}

// roleOf goes by a tile's first action, or else by the best of its first gain.
func roleOf(effects []otys.Effect) Role {
	for _, effect := range effects {
		if kind, ok := otys.ParseKind(effect.Kind); ok {
			return Role(kind)
		}
		if role, ok := actionRoles[effect.Action]; ok {
			return role
		}
	}
	switch gain := effects[0].Gain; {
	case gain.Prestige > 0:
		return GivesPrestige
	case gain.NeutralKeys > 0:
		return GivesKeys
	case gain.Batteries > 0:
		return GivesBatteries
	default:
		return GivesCredits
	}
}
