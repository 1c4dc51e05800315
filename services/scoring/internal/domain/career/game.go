// Package career holds finished games, and what an account's games add up to.
package career

import (
	"math"
	"slices"
	"time"

	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	scoringv1 "github.com/otys-online/otys/pkg/api/scoring/v1"
)

// Game is what a result meant for the ratings.
type Game struct {
	Number        int64
	MatchID       string
	FinishTime    time.Time
	UnratedReason scoringv1.UnratedReason
	Seats         []Seat
}

// Seat is what a result meant for one seat.
type Seat struct {
	AccountID                 string
	Place, Prestige           int
	Left                      bool
	RatingBefore, RatingAfter int
	Weight                    float64
	Discounts                 []scoringv1.Discount
}

// NewGame returns a result's game, with no ratings filled in yet.
func NewGame(result *rulesv1.MatchResult, unrated scoringv1.UnratedReason) Game {
	game := Game{Number: result.GetNumber(), MatchID: result.GetInfo().GetMatchId(), FinishTime: result.GetEndTime().AsTime(), UnratedReason: unrated}
	outcome := result.GetResult()
	for i, player := range result.GetInfo().GetPlayers() {
		seat := Seat{AccountID: player.GetAccountId(), Left: slices.Contains(outcome.GetLeavers(), int32(i+1))}
		if i < len(outcome.GetPlaces()) {
			seat.Place = int(outcome.GetPlaces()[i])
		}
		if i < len(outcome.GetPrestige()) {
			seat.Prestige = int(outcome.GetPrestige()[i])
		}
		game.Seats = append(game.Seats, seat)
	}
	return game
}

// Rated reports whether the game counted.
func (g Game) Rated() bool {
	return g.UnratedReason == scoringv1.UnratedReason_UNRATED_REASON_UNSPECIFIED
}

// SeatOf returns an account's first seat, or false if it did not play.
func (g Game) SeatOf(accountID string) (Seat, bool) {
	for _, seat := range g.Seats {
		if seat.AccountID == accountID {
			return seat, true
		}
	}
	return Seat{}, false
}

// Cursor is a place in an account's games.
type Cursor struct {
	Time   int64 `json:"t"`
	Number int64 `json:"n"`
}

// Latest comes before every game.
var Latest = Cursor{Time: math.MaxInt64}

// Follows reports whether c is listed after other, which means that it is earlier.
func (c Cursor) Follows(other Cursor) bool {
	return c.Time < other.Time || c.Time == other.Time && c.Number < other.Number
}

// Cursor returns the game's place among an account's games.
func (g Game) Cursor() Cursor {
	return Cursor{Time: g.FinishTime.UnixMilli(), Number: g.Number}
}
