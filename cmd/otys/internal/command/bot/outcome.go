package bot

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/otys-online/otys/cmd/otys/internal/term/printable"
	scoringv1 "github.com/otys-online/otys/pkg/api/scoring/v1"
)

const noPlaces = "no places"

func link(site, page, matchID string) string {
	return site + "/" + page + "/" + printable.Line(matchID)
}

func placeText(place int32, players int, prestige int32) string {
	return fmt.Sprintf("place %d of %d, with %d prestige", place, players, prestige)
}

func nameOf(player *scoringv1.Player) string {
	return cmp.Or(printable.Line(player.GetName()), "(gone)")
}

// seatOf returns an account's first seat.
func seatOf(match *scoringv1.MatchRating, accountID string) *scoringv1.SeatRating {
	for _, seat := range match.GetSeats() {
		if seat.GetPlayer().GetAccountId() == accountID {
			return seat
		}
	}
	return nil
}

// against names a bot's opponents, with the version that each played and the rating that it had.
func against(match *scoringv1.MatchRating, botID string) string {
	var opponents []string
	for _, seat := range match.GetSeats() {
		if seat.GetPlayer().GetAccountId() == botID {
			continue
		}
		name := strings.TrimSpace(nameOf(seat.GetPlayer()) + " " + printable.Line(seat.GetBotVersion()))
		if match.GetRated() {
			name += fmt.Sprintf(" (%d)", seat.GetRatingBefore())
		}
		opponents = append(opponents, name)
	}
	return "against " + cmp.Or(strings.Join(opponents, ", "), "itself")
}

// ratingOf says what a match did to a bot's rating, and why that was less than usual.
func ratingOf(match *scoringv1.MatchRating, botID string) string {
	if !match.GetRated() {
		return "unrated, since " + printable.Line(match.GetExplanation())
	}
	own := seatOf(match, botID)
	text := ratingChange(own.GetRatingBefore(), own.GetRatingAfter())
	if own.GetExplanation() != "" {
		text += ", as it " + printable.Line(own.GetExplanation())
	}
	return text
}

func ratingChange(before, after int32) string {
	return fmt.Sprintf("rating %d (%+d)", after, after-before)
}
