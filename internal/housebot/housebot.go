// Package housebot knows the server's own bots. The built-in ones are listed in housebots.json, which the page imports
// too. Those that an operator adds are accounts in the lobby, and known here by their ids.
package housebot

import (
	"cmp"
	_ "embed"
	"encoding/json"
	"maps"
	"slices"
	"strings"
)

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

// Searches reports whether the bot looks past its own turn, which takes more than a moment.
func (b Bot) Searches() bool { return slices.Contains([]string{"tough", "hard", "master"}, b.Name) }

// The server's rating scale, for the arena. A test holds it to what the leaderboard shows.
const (
	pointsAtZero = 975
	pointsPerMu  = 25
	// PointsPerLogOdds is the gap between two settled ratings at which one finishes ahead e times as often as behind.
	PointsPerLogOdds = 182
)

// Points is the bot's rating as players see it.
func (b Bot) Points() float64 { return pointsAtZero + pointsPerMu*b.Mu }

//go:embed housebots.json
var list []byte

var bots, titles = load()

// load returns the bots, the weakest first, and the titles of each by language.
func load() ([]Bot, map[Bot]map[string]string) {
	var entries map[string]struct {
		Mu     float64
		Titles map[string]string
	}
	if err := json.Unmarshal(list, &entries); err != nil {
		panic(err)
	}
	titles := map[Bot]map[string]string{}
	for name, entry := range entries {
		titles[Bot{name, entry.Mu}] = entry.Titles
	}
	return slices.SortedFunc(maps.Keys(titles), func(a, b Bot) int { return cmp.Compare(a.Mu, b.Mu) }), titles
}

// Names returns the bot's name, and what the page calls it in each language, such as "Easy bot".
func (b Bot) Names() []string { return slices.AppendSeq([]string{b.Name}, maps.Values(titles[b])) }

// Title returns what the page calls the bot in one of its languages.
func (b Bot) Title(language string) string { return titles[b][language] }

// All lists the house bots, the weakest first.
func All() []Bot { return slices.Clone(bots) }

// IDs lists the house bots' account ids, the weakest first.
func IDs() (ids []string) {
	for _, bot := range bots {
		ids = append(ids, bot.ID())
	}
	return ids
}

// Climb lists the bots that a player beats one after another, the weakest first: all but random.
func Climb() []Bot { return All()[1:] }

// ByName finds a house bot by any of its Names, in any letter case.
func ByName(text string) (Bot, bool) {
	text = strings.Join(strings.Fields(text), " ")
	return find(func(bot Bot) bool {
		return slices.ContainsFunc(bot.Names(), func(name string) bool { return strings.EqualFold(name, text) })
	})
}

// ByID finds a house bot by its account id.
func ByID(accountID string) (Bot, bool) {
	name, ok := strings.CutPrefix(accountID, idPrefix)
	return find(func(bot Bot) bool { return ok && bot.Name == name })
}

// Is reports whether an account is a house bot's, built in or added.
func Is(accountID string) bool { return IsAdded(accountID) || IsBuiltIn(accountID) }

// IsBuiltIn reports whether an account is that of a bot which the server plays itself.
func IsBuiltIn(accountID string) bool {
	_, ok := ByID(accountID)
	return ok
}

func find(matches func(Bot) bool) (Bot, bool) {
	if i := slices.IndexFunc(bots, matches); i >= 0 {
		return bots[i], true
	}
	return Bot{}, false
}
