package names

import (
	"fmt"
	"math/rand/v2"
	"strings"
)

type vocabulary struct{ adjectives, creatures string }

var english = vocabulary{
	"Amber Azure Bold Brave Bright Calm Clever Coral Daring Deep Eager Gentle Golden Jolly Keen Lucky Merry Nimble Quiet Salty Silver Steady Swift Wise",
	"Beluga Crab Dolphin Eel Gannet Grouper Heron Lobster Manta Marlin Narwhal Nautilus Octopus Orca Otter Penguin Puffin Seahorse Seal Squid Tern Turtle Urchin Walrus",
}

var dutch = vocabulary{
	"Blauwe Blije Dappere Diepe Felle Fiere Flinke Frisse Gouden Handige Kalme Kloeke Koene Kwieke Rappe Slimme Snelle Stille Stoere Trouwe Vrolijke Wijze Zilte Zilveren",
	"Baars Bruinvis Dolfijn Garnaal Haring Inktvis Krab Kreeft Makreel Meeuw Narwal Octopus Oester Orka Otter Paling Potvis Reiger Rog Schildpad Stern Walrus Zeehond Zeester",
}

// MakeUp returns a name such as "Swift Otter 42", in Dutch for the language "nl". Each further attempt draws a
// longer number, so that a few attempts find a free name however many are taken.
func MakeUp(language string, attempt int) string {
	words := english
	if language == "nl" {
		words = dutch
	}
	numbers := 100
	for range attempt {
		numbers *= 10
	}
	return fmt.Sprintf("%s %s %d", pick(words.adjectives), pick(words.creatures), rand.N(numbers))
}

func pick(list string) string {
	words := strings.Fields(list)
	return words[rand.N(len(words))]
}
