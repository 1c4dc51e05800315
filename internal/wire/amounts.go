package wire

import (
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/pkg/otys"
)

// Amounts converts a gain or a cost.
func Amounts(a otys.Amounts) *rulesv1.Amounts {
	return &rulesv1.Amounts{Credits: int32(a.Credits), Batteries: int32(a.Batteries), NeutralKeys: int32(a.NeutralKeys), Prestige: int32(a.Prestige)}
}

func amountsIfAny(a otys.Amounts) *rulesv1.Amounts {
	if a == (otys.Amounts{}) {
		return nil
	}
	return Amounts(a)
}

// ParseAmounts reads amounts. An absent message is nothing.
func ParseAmounts(in *rulesv1.Amounts) otys.Amounts {
	return otys.Amounts{Credits: int(in.GetCredits()), Batteries: int(in.GetBatteries()), NeutralKeys: int(in.GetNeutralKeys()), Prestige: int(in.GetPrestige())}
}

func parseCost(in *rulesv1.Amounts) otys.Cost {
	return otys.Cost{Credits: int(in.GetCredits()), Batteries: int(in.GetBatteries())}
}

// Stock converts the resources on a level.
func Stock(s otys.Stock) *rulesv1.Resources { return resources(s.Count) }

func resources(count func(otys.Kind) int) *rulesv1.Resources {
	return &rulesv1.Resources{Metal: int32(count(otys.Metal)), Plant: int32(count(otys.Plant)), Fuel: int32(count(otys.Fuel)), Tech: int32(count(otys.Tech))}
}

// ParseResources reads resources. An absent message is none.
func ParseResources(in *rulesv1.Resources) otys.Resources {
	return otys.Resources{Metal: int(in.GetMetal()), Plant: int(in.GetPlant()), Fuel: int(in.GetFuel()), Tech: int(in.GetTech())}
}
