// Command simulation measures how often the evidence on fair play is right and wrong. docs/fair-play.md has its results.
package main

import (
	"flag"
	"fmt"
	"log"
	"math/rand/v2"
	"os"
	"text/tabwriter"

	"github.com/otys-online/otys/pkg/bot"
)

var (
	seed       = flag.Uint64("seed", 1, "the same seed gives the same figures")
	gamesEach  = flag.Int("games", 20, "the games that each two kinds of player really play")
	helpEffort = flag.Int("help-effort", bot.DefaultEffort/10, "the effort of the hard bot that helps")
	fullGames  = flag.Int("full-games", 4, "the games in which it helps with its full effort, as a check")
	clubs      = flag.Int("clubs", 200, "the clubs that are simulated for each table")
	keep       = flag.String("keep", "", "a `file` that keeps the played games; if it exists, they are not played again")
)

func main() {
	flag.Parse()
	if *gamesEach < 2 || *clubs < 1 {
		log.Fatal("-games must be at least 2, for both orders of the seats, and -clubs at least 1")
	}
	played, err := loadOrPlay(*keep)
	if err != nil {
		log.Fatal(err)
	}
	out := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	printPlayed(out, played)
	for _, rounds := range []int{6, 40} {
		printAssistance(out, played, rounds)
	}
	printFeeding(out)
	if err := out.Flush(); err != nil {
		log.Fatal(err)
	}
}

// chance gives each part of the simulation a stream of its own.
func chance(stream int) *rand.Rand { return rand.New(rand.NewPCG(*seed, uint64(stream))) }

func percent(part, whole int) string {
	return fmt.Sprintf("%.1f%%", 100*float64(part)/float64(max(whole, 1)))
}
