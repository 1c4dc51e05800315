package api

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"unicode/utf8"

	"github.com/otys-online/otys/internal/housebot"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/pkg/otys"
	"github.com/otys-online/otys/services/internal/ids"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/rules/internal/editions"
)

const maxLabelLength = 32

// The bounds of a time control, in seconds.
const (
	minute = 60
	hour   = 60 * minute
	day    = 24 * hour

	minBank, maxBank           = 10, 3 * hour
	minIncrement, maxIncrement = 1, 10 * minute
	minTurn, maxTurn           = hour, 14 * day
)

// checkOptions returns a table's choices in their normal form, and the edition that they name.
func (p *Parts) checkOptions(ctx context.Context, asked *rulesv1.MatchOptions) (*rulesv1.MatchOptions, editions.Entry, error) {
	entry, err := p.Editions.Named(ctx, asked.GetEdition(), asked.GetDefaultEdition())
	if errors.Is(err, editions.ErrNotFound) {
		return nil, entry, refusal.EditionNotOffered(asked.GetEdition())
	}
	if entry.Own && err == nil {
		// A table may wait for days, while the owner goes on editing.
		err = p.Store.ChooseEditionVersion(ctx, entry.Name, p.Env.Now())
	}
	if err != nil {
		return nil, entry, err
	}
	options := &rulesv1.MatchOptions{
		Edition: entry.Name, EditionRating: entry.Rating, DesignerVariant: asked.GetDesignerVariant(),
		NoHolidays: asked.GetNoHolidays(), NoMoreTime: asked.GetNoMoreTime(), NoPauses: asked.GetNoPauses(), NoCallingOff: asked.GetNoCallingOff(),
	}
	if options.SponsorSides, err = checkSides(asked.GetSponsorSides()); err != nil {
		return nil, entry, err
	}
	options.TimeControl, err = checkTimeControl(asked.GetTimeControl())
	return options, entry, err
}

func checkSides(asked []rulesv1.SponsorSide) ([]rulesv1.SponsorSide, error) {
	if len(asked) > 1 && len(asked) != otys.Sponsors {
		return nil, refusal.BadField("sponsor_sides", "give five sides, or one for all five")
	}
	sides := make([]rulesv1.SponsorSide, otys.Sponsors)
	for i := range sides {
		if len(asked) > 0 {
			sides[i] = asked[i%len(asked)]
		}
		if rulesv1.SponsorSide_name[int32(sides[i])] == "" {
			return nil, refusal.BadField("sponsor_sides", "a side is standard, advanced or random")
		}
		sides[i] = cmp.Or(sides[i], rulesv1.SponsorSide_SPONSOR_SIDE_STANDARD)
	}
	return sides, nil
}

// checkTimeControl returns nil for no clock.
func checkTimeControl(asked *rulesv1.TimeControl) (*rulesv1.TimeControl, error) {
	bank, increment, turn := asked.GetBankSeconds(), asked.GetIncrementSeconds(), asked.GetTurnSeconds()
	switch live := bank != 0 || increment != 0; {
	case !live && turn == 0:
		return nil, nil
	case live && turn != 0:
		return nil, refusal.BadField("time_control", "give a bank with an increment, or a time for each turn, not both")
	case live:
		return &rulesv1.TimeControl{BankSeconds: bank, IncrementSeconds: increment},
			cmp.Or(inRange("bank_seconds", bank, minBank, maxBank), inRange("increment_seconds", increment, minIncrement, maxIncrement))
	default:
		return &rulesv1.TimeControl{TurnSeconds: turn}, inRange("turn_seconds", turn, minTurn, maxTurn)
	}
}

func inRange(field string, value, least, most int32) error {
	if value < least || value > most {
		return refusal.OutOfRange(field, int(value), int(least), int(most))
	}
	return nil
}

func checkPlayers(players []*rulesv1.Player, rated bool) error {
	if err := inRange("players", int32(len(players)), otys.MinPlayers, otys.MaxPlayers); err != nil {
		return err
	}
	for i, player := range players {
		id := player.GetAccountId()
		again := slices.ContainsFunc(players[:i], func(earlier *rulesv1.Player) bool { return earlier.GetAccountId() == id })
		switch {
		case !ids.Valid(id):
			return refusal.BadField("players", "each needs an account's id")
		case utf8.RuneCountInString(player.GetLabel()) > maxLabelLength:
			return refusal.BadField("players", "a label is too long")
		case again && rated && !housebot.Is(id):
			return refusal.BadField("players", "an account may hold only one seat of a rated match")
		}
	}
	return nil
}
