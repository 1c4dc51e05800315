package housebot

import (
	"cmp"
	"math"
	"slices"
	"strings"
)

// addedIDLength is that of the prefix and an ordinary id. No built-in bot's name is as long.
const addedIDLength = len(idPrefix) + 16

// AddedID makes the id of a bot that the operator adds from a new ordinary one.
func AddedID(id string) string { return idPrefix + id }

// IsAdded reports whether an account is that of a house bot which the operator's workers play.
func IsAdded(accountID string) bool {
	return len(accountID) == addedIDLength && strings.HasPrefix(accountID, idPrefix)
}

// MuOf is the strength of a house bot whose rating is shown as so many points.
func MuOf(points int32) float64 { return float64(points-pointsAtZero) / pointsPerMu }

// Replacement is the built-in bot that finishes the matches of an added one with a rating. It is the nearest that does
// not search, since all those matches may fall to the server at once.
func Replacement(points int32) Bot {
	mu := MuOf(points)
	return slices.MinFunc(slices.DeleteFunc(All(), Bot.Searches), func(a, b Bot) int {
		return cmp.Compare(math.Abs(a.Mu-mu), math.Abs(b.Mu-mu))
	})
}
