package picture

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/otys-online/otys/cmd/otys/internal/term/printable"
	"github.com/otys-online/otys/pkg/otys"
)

const (
	star  = "★"
	empty = "·"
)

// shortActions has the actions whose word in an edition is not clear by itself.
var shortActions = map[string]string{"twice": "diver twice", "spy": "draw or copy", "upgrade-any": "upgrade any"}

// amounts lists what is not zero, each by a format such as "%+d".
func amounts(a otys.Amounts, format string) string {
	var parts []string
	for _, part := range []struct {
		count int
		unit  string
	}{{a.Prestige, star}, {a.Credits, "cr"}, {a.Batteries, "bat"}, {a.NeutralKeys, " X key"}} {
		if part.count != 0 {
			parts = append(parts, fmt.Sprintf(format, part.count)+part.unit)
		}
	}
	return strings.Join(parts, " ")
}

// Change writes gains and losses: "+3★ -1cr".
func Change(a otys.Amounts) string { return amounts(a, "%+d") }

// effects is a tile in a few words: "3cr: upgrade +1★".
func effects(list []otys.Effect) string {
	parts := make([]string, len(list))
	for i, effect := range list {
		action := cmp.Or(shortActions[effect.Action], effect.Action)
		if action == "take" {
			action += " " + cmp.Or(effect.Kind, "any")
		}
		parts[i] = strings.TrimSpace(action + " " + Change(effect.Gain))
		if cost := amounts(effect.Cost.Amounts(), "%d"); cost != "" {
			parts[i] = cost + ": " + parts[i]
		}
	}
	return strings.Join(parts, ", ")
}

// diver is a diver's name, with "+" on its upgraded side.
func diver(b *otys.Board, d otys.Diver) string {
	name := d.String()
	if b.Upgraded.Has(d) {
		name += "+"
	}
	if d < otys.Kinds {
		return kindStyles[d].UnsetBold().Render(name)
	}
	return name
}

// KeyBrings says which sponsor and diver a key would set to work. In short it leaves out what the diver does.
func KeyBrings(p *otys.Position, key otys.Move, short bool) string {
	b := p.Board(p.Turn.Seat)
	active := b.Column.OnLevel(key.Level())
	text := effects(p.Edition.SponsorEffects(p.SponsorFor(key))) + Faint("; ") + diver(b, active)
	if short {
		return text
	}
	return text + " (" + effects(p.Edition.DiverEffects(active, b.Upgraded.Has(active))) + ")"
}

func resource(kind otys.Kind, count int) string {
	if count == 0 {
		return ""
	}
	return kindStyles[kind].Render(strings.Repeat(strings.ToUpper(kind.String()[:1]), count))
}

// resources is a letter for each: "MMP".
func resources(r otys.Resources) (letters string) {
	for kind, count := range r.Counts() {
		letters += resource(otys.Kind(kind), count)
	}
	return letters
}

// back is the first letter of a token's colour.
func back(name string) string {
	return backStyles[name].Render(printable.Line(fmt.Sprintf("%.1s", name)))
}

func token(e *otys.Edition, t otys.Token) string {
	if t == otys.NoToken {
		return Faint(empty)
	}
	return back(e.Reward(t).Back) + " " + effects(e.Reward(t).Front)
}

// contract is a card: "c09 MMP → 3★". Its id is lit if one of the board's levels could pay for it.
func contract(e *otys.Edition, card otys.Card, b *otys.Board) string {
	c := e.Contracts[card]
	needs := "any " + strings.ReplaceAll(strings.Trim(fmt.Sprint(c.Free), "[]"), " ", "+")
	if c.Fixed != nil {
		needs = resources(*c.Fixed)
	}
	id := Faint(c.ID)
	for _, stock := range b.Stocks {
		if e.Payable(stock).Has(card) {
			id = Lit(c.ID + "*")
		}
	}
	return id + " " + needs + Faint(" → ") + amounts(c.Gain, "%d")
}
