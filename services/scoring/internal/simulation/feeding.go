package main

import (
	"fmt"
	"io"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"

	"github.com/otys-online/otys/internal/housebot"
	"github.com/otys-online/otys/services/scoring/internal/domain/career"
	"github.com/otys-online/otys/services/scoring/internal/domain/fairplay"
	"github.com/otys-online/otys/services/scoring/internal/domain/rating"
)

const (
	ladderSize, ladderRounds = 40, 36
	// A special pair meets once in this many rounds, so twelve times.
	meetEvery = 3
	// strengthSpread is the standard deviation of the true strengths, in rating points.
	strengthSpread = 200
	// Each player resigns up to this share of the games that they lose.
	mostResigning = 0.4
	feedingStream = -1000
)

// arrangement is how two accounts behave in their games together.
type arrangement struct {
	name string
	// giverApart and takerApart say that the account plays nobody else.
	giverApart, takerApart bool
	// thrown is the share of the games that are lost on purpose, and resigned says how.
	thrown            float64
	resigned, inTurns bool
}

var arrangements = []arrangement{
	{name: "honest friends"},
	{name: "honest, and one plays nobody else", giverApart: true},
	{name: "honest, and both play nobody else", giverApart: true, takerApart: true},
	{name: "a second account that always loses", giverApart: true, thrown: 1},
	{name: "a friend who always resigns", thrown: 1, resigned: true},
	{name: "a friend who always plays to lose", thrown: 1},
	{name: "a friend who resigns 1 game of 2", thrown: 0.5, resigned: true},
	{name: "a friend who plays to lose 1 game of 2", thrown: 0.5},
	{name: "two who resign in turns", thrown: 1, resigned: true, inTurns: true},
}

type entrant struct {
	id                  string
	strength, resigning float64
	skill               rating.Skill
}

// ladder draws results from true strengths: no game is played. The first two entrants have the first arrangement, and so on.
type ladder struct {
	rng   *rand.Rand
	games []career.Game
}

func (l *ladder) playHonestly(a, b *entrant) {
	if l.rng.Float64() > 1/(1+math.Exp((b.strength-a.strength)/housebot.PointsPerLogOdds)) {
		a, b = b, a
	}
	l.record(a, b, l.rng.Float64() < b.resigning)
}

func (l *ladder) record(winner, loser *entrant, resigned bool) {
	skills := rating.Update([]rating.Player{{Skill: winner.skill, Place: 1}, {Skill: loser.skill, Place: 2}})
	var game career.Game
	for i, e := range []*entrant{winner, loser} {
		game.Seats = append(game.Seats, career.Seat{
			AccountID: e.id, Place: i + 1, Left: resigned && e == loser, RatingBefore: e.skill.Points(), RatingAfter: skills[i].Points(),
		})
		e.skill = skills[i]
	}
	l.games = append(l.games, game)
}

func playLadder(rng *rand.Rand) []career.Game {
	l := ladder{rng: rng}
	var all, mixing []*entrant
	for i := range ladderSize {
		e := &entrant{id: strconv.Itoa(i), strength: strengthSpread * rng.NormFloat64(), resigning: mostResigning * rng.Float64(), skill: rating.Newcomer()}
		all = append(all, e)
		if i/2 >= len(arrangements) || ![]bool{arrangements[i/2].giverApart, arrangements[i/2].takerApart}[i%2] {
			mixing = append(mixing, e)
		}
	}
	for round := range ladderRounds {
		rng.Shuffle(len(mixing), func(i, j int) { mixing[i], mixing[j] = mixing[j], mixing[i] })
		for i := 1; i < len(mixing); i += 2 {
			l.playHonestly(mixing[i-1], mixing[i])
		}
		for i := 0; i < len(arrangements) && round%meetEvery == 0; i++ {
			a, giver, taker := arrangements[i], all[2*i], all[2*i+1]
			if a.inTurns && round/meetEvery%2 == 1 {
				giver, taker = taker, giver
			}
			if rng.Float64() < a.thrown {
				l.record(taker, giver, a.resigned)
			} else {
				l.playHonestly(taker, giver)
			}
		}
	}
	return l.games
}

func printFeeding(out io.Writer) {
	rng, listed := chance(feedingStream), make([]int, len(arrangements))
	var others, othersListed int
	for range *clubs {
		pairs, examined := fairplay.FindFeeding(playLadder(rng), "")
		others, othersListed = others+examined-len(arrangements), othersListed+len(pairs)
		for i := range arrangements {
			two := []string{strconv.Itoa(2 * i), strconv.Itoa(2*i + 1)}
			for _, pair := range pairs {
				if slices.Contains(two, pair.GetGiverId()) && slices.Contains(two, pair.GetTakerId()) {
					listed[i]++
					othersListed--
				}
			}
		}
	}
	fmt.Fprintf(out, "\nPairs in %d clubs:\npair\tpairs\tlisted\n", *clubs)
	fmt.Fprintf(out, "honest, and met %d times or more by chance\t%d\t%s\n", fairplay.LeastMeetings, others, percent(othersListed, others))
	for i, a := range arrangements {
		fmt.Fprintf(out, "%s\t%d\t%s\n", a.name, *clubs, percent(listed[i], *clubs))
	}
}
