package main

import (
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"strconv"

	scoringv1 "github.com/otys-online/otys/pkg/api/scoring/v1"
	"github.com/otys-online/otys/services/scoring/internal/domain/fairplay"
	"github.com/otys-online/otys/services/scoring/internal/domain/rating"
)

type member struct {
	kind  int
	skill rating.Skill
	games []fairplay.Tally
}

// playClub pairs a club's members at random for some rounds. Each game is one that their two kinds really played.
func playClub(byKinds map[[2]int][]game, rounds int, rng *rand.Rand) (club []*member) {
	for k := range kinds {
		for range kinds[k].members {
			club = append(club, &member{kind: k, skill: rating.Newcomer()})
		}
	}
	for range rounds {
		rng.Shuffle(len(club), func(i, j int) { club[i], club[j] = club[j], club[i] })
		for two := range slices.Chunk(club, 2) {
			games := byKinds[[2]int{two[0].kind, two[1].kind}]
			if len(games) == 0 {
				continue // Two who have help sit the round out.
			}
			g := games[rng.IntN(len(games))]
			skills := rating.Update([]rating.Player{{Skill: two[0].skill, Place: g.Places[0]}, {Skill: two[1].skill, Place: g.Places[1]}})
			for seat, m := range two {
				m.skill, m.games = skills[seat], append(m.games, g.Tallies[seat])
			}
		}
	}
	return club
}

func asPlayers(club []*member) []fairplay.Player {
	players := make([]fairplay.Player, len(club))
	for i, m := range club {
		players[i] = fairplay.Player{AccountID: strconv.Itoa(i), Rating: m.skill.Points()}
		for _, tally := range m.games[max(len(m.games)-fairplay.MostGames, 0):] {
			players[i].Tally = players[i].Tally.Plus(tally)
		}
	}
	return players
}

func printAssistance(out io.Writer, games []game, rounds int) {
	byKinds := map[[2]int][]game{}
	for _, g := range games {
		if !g.Full {
			byKinds[g.Kinds] = append(byKinds[g.Kinds], g)
		}
	}
	type outcome struct {
		kind    int
		finding scoringv1.Finding
	}
	counts, ratings, rng := map[outcome]int{}, make([]int, len(kinds)), chance(-rounds)
	for range *clubs {
		club := playClub(byKinds, rounds, rng)
		players := asPlayers(club)
		for i, player := range players {
			counts[outcome{club[i].kind, fairplay.Compare(player, fairplay.Nearest(player, players)).GetFinding()}]++
			ratings[club[i].kind] += player.Rating
		}
	}
	fmt.Fprintf(out, "\nAfter %d rounds in each of %d clubs:\nplayer\tplayers\tmean rating\ttoo few games\tordinary\thigh\tvery high\n", rounds, *clubs)
	for k := range kinds {
		all := *clubs * kinds[k].members
		fmt.Fprintf(out, "%s\t%d\t%d", kinds[k].name, all, ratings[k]/all)
		for _, finding := range []scoringv1.Finding{
			scoringv1.Finding_FINDING_TOO_FEW_GAMES, scoringv1.Finding_FINDING_ORDINARY, scoringv1.Finding_FINDING_HIGH, scoringv1.Finding_FINDING_VERY_HIGH,
		} {
			fmt.Fprintf(out, "\t%s", percent(counts[outcome{k, finding}], all))
		}
		fmt.Fprintln(out)
	}
}
