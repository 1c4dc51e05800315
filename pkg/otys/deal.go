package otys

import (
	"math/rand/v2"
	"slices"
	"strings"
)

// Deal is all the chance in a game (rule 2), as a record writes it.
type Deal struct {
	// Sponsors lists levels 1 to 5. An "a" after the number marks an advanced side.
	Sponsors []string `json:"sponsors"`
	// Contracts lists every contract, top of the deck first.
	Contracts []string `json:"contracts"`
	// Rewards lists every token, in the order drawn.
	Rewards []string   `json:"rewards"`
	Seats   []SeatDeal `json:"seats"`
}

// SeatDeal is what one seat is dealt.
type SeatDeal struct {
	// Divers lists all eight, position 1 first.
	Divers []string `json:"divers"`
	// Resources lists the kinds on levels 2 to 5.
	Resources []string `json:"resources"`
}

// RandomDeal shuffles the components of an edition. It fails only for a wrong number of players.
func RandomDeal(e *Edition, options Options, rng *rand.Rand) (Deal, error) {
	l, err := randomLayout(e, options, rng)
	if err != nil {
		return Deal{}, err
	}
	deal := Deal{
		Sponsors:  namesOf(l.sponsors[:], Sponsor.String),
		Contracts: namesOf(l.cards[:len(e.Contracts)], func(c Card) string { return e.Contracts[c].ID }),
		Rewards:   namesOf(l.tokens[:len(e.Rewards)], func(t Token) string { return e.Reward(t).ID }),
	}
	for i := range l.players {
		deal.Seats = append(deal.Seats, SeatDeal{namesOf(l.divers[i][:], Diver.String), namesOf(l.resources[i][:], Kind.String)})
	}
	return deal, nil
}

func namesOf[T any](list []T, name func(T) string) []string {
	names := make([]string, len(list))
	for i, piece := range list {
		names[i] = name(piece)
	}
	return names
}

// NewGame sets up a game. A deal that does not hold each component once is refused with [Problems].
func NewGame(e *Edition, deal Deal, designerVariant bool) (State, error) {
	var p Problems
	l := layout{players: len(deal.Seats)}
	readSponsors(&p, deal.Sponsors, &l.sponsors)
	readOrder(&p, "deal.contracts", deal.Contracts, e.contractIDs(), l.cards[:], 0)
	readOrder(&p, "deal.rewards", deal.Rewards, e.rewardIDs(), l.tokens[:], 1)
	if p.checkLength("deal.seats", len(deal.Seats), MinPlayers, MaxPlayers) {
		for i, seat := range deal.Seats {
			field := item("deal.seats", i)
			readOrder(&p, field+".divers", seat.Divers, diverNames, l.divers[i][:], 0)
			readOrder(&p, field+".resources", seat.Resources, kindNames, l.resources[i][:], 0)
		}
	}
	if len(p) > 0 {
		return State{}, p
	}
	return l.start(e, designerVariant), nil
}

func readSponsors(p *Problems, names []string, dst *[Sponsors]Sponsor) {
	if !p.checkLength("deal.sponsors", len(names), Sponsors, Sponsors) {
		return
	}
	var seen [Sponsors + 1]bool
	for i, name := range names {
		sponsor, ok := indexOf[Sponsor](sponsorNames, name)
		switch {
		case !ok:
			p.checkName(item("deal.sponsors", i), name, sponsorNames)
		case seen[sponsor.Number()]:
			p.addf(item("deal.sponsors", i), "sponsor %d is dealt twice", sponsor.Number())
		default:
			dst[i], seen[sponsor.Number()] = sponsor, true
		}
	}
}

// readOrder reads a list that must hold each of all once, as numbers from first on.
func readOrder[T ~uint8](p *Problems, field string, names, all []string, dst []T, first T) {
	if len(names) > len(all) {
		p.checkLength(field, len(names), len(all), len(all))
		return
	}
	var seen uint64
	for i, name := range names {
		switch index := slices.Index(all, name); {
		case index < 0:
			p.checkName(item(field, i), name, all)
		case seen>>index&1 != 0:
			p.addf(item(field, i), "%s is dealt twice", quoted(name))
		default:
			dst[i] = first + T(index)
			seen |= 1 << index
		}
	}
	if len(names) < len(all) {
		missing := slices.DeleteFunc(slices.Clone(all), func(name string) bool { return slices.Contains(names, name) })
		p.addf(field, "lacks %s", strings.Join(missing, ", "))
	}
}
