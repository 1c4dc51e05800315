package otys

import (
	"fmt"
	"strings"
)

const (
	maxChoicesListed = 24
	maxWordCompared  = 40
)

// Suggest helps with a word that is not among the known ones: it offers the nearest, or lists them if none is near.
func Suggest(word string, known []string) string {
	if name, ok := Nearest(word, known); ok {
		return fmt.Sprintf("did you mean %s?", quoted(name))
	}
	choices := make([]string, 0, maxChoicesListed+1)
	for _, name := range known[:min(len(known), maxChoicesListed)] {
		choices = append(choices, strings.Trim(quoted(name), `"`))
	}
	if len(known) > maxChoicesListed {
		choices = append(choices, "…")
	}
	return "the choices are " + strings.Join(choices, ", ")
}

// Nearest finds the one name that is closest to the word, if at most half of it differs.
func Nearest(word string, known []string) (best string, found bool) {
	word = strings.ToLower(word)
	least := maxWordCompared
	for _, name := range known {
		distance := editDistance(word, name)
		if 2*distance > max(len(word), len(name)) {
			continue
		}
		if distance <= least {
			best, found, least = name, distance < least, distance
		}
	}
	return best, found
}

// editDistance counts the letters to add, drop, change or swap with a neighbour to turn a into b.
func editDistance(a, b string) int {
	a, b = a[:min(len(a), maxWordCompared)], b[:min(len(b), maxWordCompared)]
	var cost [maxWordCompared + 1][maxWordCompared + 1]uint8
	for i := range len(a) + 1 {
		for j := range len(b) + 1 {
			switch {
			case i == 0 || j == 0:
				cost[i][j] = uint8(i + j)
			case a[i-1] == b[j-1]:
				cost[i][j] = cost[i-1][j-1]
			default:
				cost[i][j] = 1 + min(cost[i-1][j], cost[i][j-1], cost[i-1][j-1])
				if i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1] {
					cost[i][j] = min(cost[i][j], 1+cost[i-2][j-2])
				}
			}
		}
	}
	return int(cost[len(a)][len(b)])
}
