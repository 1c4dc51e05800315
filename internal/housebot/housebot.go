// Package housebot names the server's own bots, which every service must agree on.
package housebot

import "strings"

const idPrefix = "house-"

// StandInID is the account that plays for a leaver, and for a player whose time ran out.
const StandInID = idPrefix + "easy"

// Bot is one of the server's own players.
type Bot struct {
	Name string
	// Mu is its fixed strength on the rating model's scale, as measured in the arena.
	Mu float64
}

// ID is the bot's account id.
func (b Bot) ID() string { return idPrefix + b.Name }

// The server's rating scale, for the arena. A test holds it to what the leaderboard shows.
const (
	pointsAtZero = 975
	pointsPerMu  = 25
	// PointsPerLogOdds is the gap between two settled ratings at which one finishes ahead e times as often as behind.
	PointsPerLogOdds = 182
)

// Points is the bot's rating as players see it.
func (b Bot) Points() float64 { return pointsAtZero + pointsPerMu*b.Mu }

// All lists the house bots, the weakest first.
func All() []Bot {
	return []Bot{{"random", 0}, {"easy", 15.6}, {"medium", 25}, {"hard", 47}}
}

// ByName finds a house bot by its name.
func ByName(name string) (Bot, bool) {
	for _, bot := range All() {
		if bot.Name == name {
			return bot, true
		}
	}
	return Bot{}, false
}

// ByID finds a house bot by its account id.
func ByID(accountID string) (Bot, bool) {
	name, ok := strings.CutPrefix(accountID, idPrefix)
	if !ok {
		return Bot{}, false
	}
	return ByName(name)
}

// Is reports whether an account is a house bot's.
func Is(accountID string) bool {
	_, ok := ByID(accountID)
	return ok
}
