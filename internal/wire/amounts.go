package wire

import (
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/pkg/otys"
)

func amounts(a otys.Amounts) *rulesv1.Amounts {
	return &rulesv1.Amounts{Credits: int32(a.Credits), Batteries: int32(a.Batteries), NeutralKeys: int32(a.NeutralKeys), Prestige: int32(a.Prestige)}
}

func amountsIfAny(a otys.Amounts) *rulesv1.Amounts {
	if a == (otys.Amounts{}) {
		return nil
	}
	return amounts(a)
}

// ParseAmounts reads amounts. An absent message is nothing.
func ParseAmounts(in *rulesv1.Amounts) otys.Amounts {
	return otys.Amounts{Credits: int(in.GetCredits()), Batteries: int(in.GetBatteries()), NeutralKeys: int(in.GetNeutralKeys()), Prestige: int(in.GetPrestige())}
}

func parseCost(in *rulesv1.Amounts) otys.Cost {
	return otys.Cost{Credits: int(in.GetCredits()), Batteries: int(in.GetBatteries())}
}

func setResources[N int | uint8](out *rulesv1.Resources, counts [otys.Kinds]N) *rulesv1.Resources {
	out.Metal, out.Plant, out.Fuel, out.Tech = int32(counts[otys.Metal]), int32(counts[otys.Plant]), int32(counts[otys.Fuel]), int32(counts[otys.Tech])
	return out
}

func setStock(out *rulesv1.Resources, s otys.Stock) *rulesv1.Resources {
	out.Metal, out.Plant, out.Fuel, out.Tech = int32(s.Count(otys.Metal)), int32(s.Count(otys.Plant)), int32(s.Count(otys.Fuel)), int32(s.Count(otys.Tech))
	return out
}

// ParseResources reads resources. An absent message is none.
func ParseResources(in *rulesv1.Resources) otys.Resources {
	return otys.Resources{Metal: int(in.GetMetal()), Plant: int(in.GetPlant()), Fuel: int(in.GetFuel()), Tech: int(in.GetTech())}
}
