package names

import (
	"fmt"
	"math/rand/v2"
)

var (
	adjectives = []string{
		"Amber", "Azure", "Bold", "Brave", "Bright", "Calm", "Clever", "Coral", "Daring", "Deep", "Eager", "Gentle",
		"Golden", "Jolly", "Keen", "Lucky", "Merry", "Nimble", "Quiet", "Salty", "Silver", "Steady", "Swift", "Wise",
	}
	creatures = []string{
		"Beluga", "Crab", "Dolphin", "Eel", "Gannet", "Grouper", "Heron", "Lobster", "Manta", "Marlin", "Narwhal", "Nautilus",
		"Octopus", "Orca", "Otter", "Penguin", "Puffin", "Seahorse", "Seal", "Squid", "Tern", "Turtle", "Urchin", "Walrus",
	}
)

// Generate makes up a name such as "Swift Otter 42". Each further attempt draws a longer number,
// so that a few attempts find a free name however many are taken.
func Generate(attempt int) Name {
	numbers := 100
	for range attempt {
		numbers *= 10
	}
	text := fmt.Sprintf("%s %s %d", pick(adjectives), pick(creatures), rand.N(numbers))
	return Name{Text: text, Key: Key(text)}
}

func pick(words []string) string {
	return words[rand.N(len(words))]
}
