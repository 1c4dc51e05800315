package arena

import (
	"fmt"
	"math"
	"slices"

	"github.com/otys-online/otys/internal/housebot"
)

// meanRating is that of a table with no house bot at it.
const meanRating = 1500

// anchors lists the house bots, first those whose ratings the others' were measured from. That of random is only a floor.
func anchors() []string {
	names := []string{"medium", "hard", "easy"}
	for _, house := range housebot.Climb() {
		names = append(names, house.Name)
	}
	return append(names, "random")
}

// ratingsOf puts strengths on the leaderboards' scale. The anchor is the house bot that keeps its fixed rating, if one played.
func ratingsOf(bots []string, strengths []float64) (ratings []int, anchor string) {
	base := float64(meanRating)
	for _, name := range anchors() {
		if i := slices.Index(bots, name); i >= 0 {
			house, _ := housebot.ByName(name)
			anchor, base = name, house.Points()-housebot.PointsPerLogOdds*strengths[i]
			break
		}
	}
	for _, strength := range strengths {
		ratings = append(ratings, int(math.Round(base+housebot.PointsPerLogOdds*strength)))
	}
	return ratings, anchor
}

func explainRatings(anchor string) string {
	if anchor == "" {
		return fmt.Sprintf("The ratings are set to a mean of %d.", meanRating)
	}
	return fmt.Sprintf("The ratings start from the fixed one of %s.", anchor)
}
