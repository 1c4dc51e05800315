package remote

import (
	"context"
	"math"
	"strconv"
	"strings"
	"time"

	"github.com/otys-online/otys/cmd/otys/internal/cli/usage"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/pkg/client"
	"github.com/otys-online/otys/pkg/otys"
)

const day = 24 * time.Hour

// ClockOf asks the server for one of its presets.
func ClockOf(ctx context.Context, c *client.Client, pace lobbyv1.Pace) (clock *rulesv1.TimeControl, _ error) {
	presets, err := c.Queue.ListPaces(ctx, &lobbyv1.ListPacesRequest{})
	for _, preset := range presets.GetPaces() {
		if preset.GetPace() == pace {
			clock = preset.GetTimeControl()
		}
	}
	return clock, err
}

// ParseSides reads --sponsors.
func ParseSides(words []string) (sides []rulesv1.SponsorSide, _ error) {
	if len(words) > 1 && len(words) != otys.Sponsors {
		return nil, usage.Errorf("--sponsors takes one side for all, or five sides")
	}
	for _, word := range words {
		side := rulesv1.SponsorSide_value["SPONSOR_SIDE_"+strings.ToUpper(strings.TrimSpace(word))]
		if side == 0 {
			return nil, usage.Errorf("a sponsor's side is standard, advanced or random, not %q", word)
		}
		sides = append(sides, rulesv1.SponsorSide(side))
	}
	return sides, nil
}

// ParseClock reads "none", "10m+10s" or "3d". As in chess, "10+5" is minutes and seconds.
func ParseClock(text string) (*rulesv1.TimeControl, error) {
	plain := strings.ToLower(strings.ReplaceAll(text, " ", ""))
	if plain == "none" {
		return &rulesv1.TimeControl{}, nil
	}
	if bank, increment, live := strings.Cut(plain, "+"); live {
		clock := &rulesv1.TimeControl{BankSeconds: Seconds(bank, time.Minute), IncrementSeconds: Seconds(increment, time.Second)}
		if clock.GetBankSeconds() > 0 && clock.GetIncrementSeconds() >= 0 {
			return clock, nil
		}
	} else if turn := Seconds(plain, 0); turn > 0 {
		return &rulesv1.TimeControl{TurnSeconds: turn}, nil
	}
	return nil, usage.Errorf("--clock %q is not none, fast, normal, relaxed, slow, or a time such as 10m+10s or 3d", text)
}

// Seconds reads a length of time, in which a bare number counts units. It is negative if the text is none.
func Seconds(text string, unit time.Duration) int32 {
	number, inDays := strings.CutSuffix(text, "d")
	if inDays {
		unit = day
	}
	if count, err := strconv.ParseUint(number, 10, 12); err == nil {
		return int32(count) * int32(unit.Seconds())
	}
	if length, err := time.ParseDuration(text); err == nil && length.Seconds() < math.MaxInt32 && length >= 0 {
		return int32(length.Seconds())
	}
	return -1
}
