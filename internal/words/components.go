// Package words puts components, moves and happenings into English. Phrases start in lower case and
// have no full stop, so that callers can join them.
package words

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/otys-online/otys/pkg/otys"
)

// Count is a number with its noun: "1 credit", "2 batteries".
func Count(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return strconv.Itoa(n) + " " + many
}

// List joins phrases: "a, b and c".
func List(phrases []string) string {
	last := len(phrases) - 1
	if last < 1 {
		return strings.Join(phrases, "")
	}
	return strings.Join(phrases[:last], ", ") + " and " + phrases[last]
}

// Amounts names a gain or a cost: "2 prestige and 1 credit", or "nothing".
func Amounts(a otys.Amounts) string {
	var parts []string
	add := func(n int, one, many string) {
		if n != 0 {
			parts = append(parts, Count(n, one, many))
		}
	}
	add(a.Prestige, "prestige", "prestige")
	add(a.Credits, "credit", "credits")
	add(a.Batteries, "battery", "batteries")
	add(a.NeutralKeys, "neutral key", "neutral keys")
	return listOrNothing(parts)
}

// Resources names resources: "2 metal and 1 plant", or "nothing".
func Resources(r otys.Resources) string {
	var parts []string
	for kind, count := range r.Counts() {
		if count != 0 {
			parts = append(parts, fmt.Sprint(count, " ", otys.Kind(kind)))
		}
	}
	return listOrNothing(parts)
}

func listOrNothing(parts []string) string {
	if len(parts) == 0 {
		return "nothing"
	}
	return List(parts)
}

var actions = map[string]string{
	"twice":       "use the diver twice",
	"take":        "take any resource",
	"trade":       "sell or buy a resource",
	"improve":     "improve the Mechanic or the Hacker",
	"draw":        "draw contracts and keep one",
	"spy":         "draw contracts or copy a neighbour's diver",
	"explore":     "take a reward token",
	"claim":       "use a reward token and leave it there",
	"upgrade":     "upgrade the active diver",
	"upgrade-any": "upgrade any diver",
	"recall":      "take a key back from the Hacker track",
	"haul":        "haul a resource from another level",
}

// Effect says what an effect does: "pay 3 credits to gain 1 prestige and upgrade the active diver".
func Effect(e otys.Effect) string {
	var parts []string
	if e.Gain != (otys.Amounts{}) {
		parts = append(parts, "gain "+Amounts(e.Gain))
	}
	if e.Kind != "" {
		parts = append(parts, "take 1 "+e.Kind)
	} else if e.Action != "" {
		parts = append(parts, actions[e.Action])
	}
	if e.Cost != (otys.Cost{}) {
		return strings.TrimSuffix("pay "+Amounts(e.Cost.Amounts())+" to "+List(parts), " to ")
	}
	return List(parts)
}

// Effects says what a tile does: "take 1 plant, then gain 1 credit".
func Effects(effects []otys.Effect) string {
	parts := make([]string, len(effects))
	for i, effect := range effects {
		parts[i] = Effect(effect)
	}
	return strings.Join(parts, ", then ")
}

// Contract says what a card takes and gives: "2 metal and 1 plant for 3 prestige".
func Contract(c otys.Contract) string { return ContractNeeds(c) + " for " + Amounts(c.Gain) }

// ContractNeeds says what a card takes: "2 metal and 1 plant", or "2 + 1 of different kinds".
func ContractNeeds(c otys.Contract) string {
	if c.Fixed != nil {
		return Resources(*c.Fixed)
	}
	if len(c.Free) == 1 {
		return fmt.Sprintf("%d of any one kind", c.Free[0])
	}
	return numbers(c.Free, " + ") + " of different kinds"
}

func numbers(list []int, separator string) string {
	parts := make([]string, len(list))
	for i, n := range list {
		parts[i] = strconv.Itoa(n)
	}
	return strings.Join(parts, separator)
}
