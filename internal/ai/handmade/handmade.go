// Package handmade judges a board by a short sum of what a player can count, in units of prestige.
package handmade

import (
	"github.com/otys-online/otys/internal/ai/prospect"
	"github.com/otys-online/otys/internal/ai/turn"
	"github.com/otys-online/otys/pkg/otys"
)

// Weights say what things are worth at the start of a game. All but prestige lose their worth towards its end.
type Weights struct {
	// Credit, Battery and NeutralKey are the worth of the first of each. Further ones are worth less and less.
	Credit, Battery, NeutralKey float32
	Resource                    float32
	// Contract is for one in the hand, and Drawn is added while it is not known yet.
	Contract, Drawn  float32
	Upgrade          float32
	Mechanic, Hacker float32
	// Token is for any reward token, and TokenPrestige is added for each prestige on its back.
	Token, TokenPrestige float32
	// Key and XKey are for playable own keys.
	Key, XKey float32
	// Progress is the share of a contract's prestige that counts, by the number of resources that it lacks.
	Progress [prospect.Far]float32
	// Expert and NearExpert add to that share when a diver who brings one of those is on the level, or next to it.
	Expert, NearExpert float32
	// Rivalled is the share that is left when another level is nearer to the same contract.
	Rivalled float32
	// Fading is the prestige that the leader lacks when holdings are down to half of their worth.
	Fading float32
}

// Tuned is the medium bot's weights, fitted to the margins of 40,000 games between slightly different ones.
var Tuned = Weights{
	Credit: 1.05, Battery: 0.94, NeutralKey: 0.73, Resource: 0.74, Contract: 1.19, Drawn: 0.29, Upgrade: 0.51,
	Mechanic: 0.49, Hacker: 0.3, Token: 0.41, TokenPrestige: 0.56, Key: 0.03, XKey: 0.3,
	Progress: [...]float32{0.7, 0.53, 0.2, 0.03, 0.015}, Expert: 0.23, NearExpert: 0.07, Rivalled: 0.35, Fading: 9.8,
}

// Judge is a [turn.Judge] for one goroutine. It looks at no board but the player's own.
type Judge struct {
	Weights

	edition *otys.Edition
	guide   *prospect.Guide
	seat    otys.Seat
	known   otys.CardSet
	survey  prospect.Survey
	// lasting and investing scale what is of use soon, and what pays only over several turns.
	lasting, investing float32
}

// Begin implements [turn.Judge].
func (j *Judge) Begin(start *otys.State, seat otys.Seat, known turn.Known) {
	if j.edition != start.Edition {
		j.edition, j.guide = start.Edition, prospect.GuideTo(start.Edition)
	}
	j.seat, j.known = seat, known.Cards

	const longRace = 18
	lead := int(turn.BestRival(&start.Position, otys.Spectator))
	toGo := float32(min(max(j.edition.TargetPrestige-lead, 0), 2*(j.edition.LastRound-int(start.Round)), longRace))
	j.lasting, j.investing = toGo/(toGo+j.Fading), toGo/longRace
}

// Score implements [turn.Judge].
func (j *Judge) Score(end *otys.State) float32 {
	const logOddsPerPrestige = 0.3
	b := end.Board(j.seat)
	j.survey.Update(j.guide, end, j.seat, prospect.PublicCards(end, j.known), j.known)
	worth := sum(b.Prestige)
	worth.add(j.lasting, j.holdings(end, b)+j.progress(b))
	worth.add(j.investing, j.investments(b))
	return float32(worth) * logOddsPerPrestige
}

// sum rounds each product before adding it, so that every processor gives the same result.
type sum float32

func (s *sum) add(weight, amount float32) { *s += sum(weight * amount) }

// diminishing is about the count for a few, and never more than 8.
func diminishing(count uint8) float32 { return 8 * float32(count) / (7 + float32(count)) }

func (j *Judge) holdings(s *otys.State, b *otys.Board) float32 {
	var worth sum
	worth.add(j.Credit, diminishing(b.Credits))
	worth.add(j.Battery, diminishing(b.Batteries))
	worth.add(j.NeutralKey, diminishing(b.NeutralKeys))
	worth.add(j.Resource, float32(b.ResourceCount()))
	if b.HandCount <= 2 {
		worth.add(j.Drawn, float32((s.Hand(j.seat) &^ j.known).Len()))
	}
	worth.add(j.Contract, float32(min(b.HandCount, 2)))
	worth.add(-j.Key, float32(b.KeysOnTrack()))
	if !b.SpentKeys.Has(otys.XKey) {
		worth.add(j.XKey, 1)
	}
	return float32(worth)
}

func (j *Judge) investments(b *otys.Board) float32 {
	var worth sum
	for diver := range otys.Diver(otys.Divers) {
		if b.Upgraded.Has(diver) {
			worth.add(j.Upgrade, 1)
		}
	}
	worth.add(j.Mechanic, diminishing(b.Mechanic))
	worth.add(j.Hacker, diminishing(b.Hacker))
	for i := range j.survey.Levels {
		worth.add(j.Token, float32(j.survey.Levels[i].Tokens))
		worth.add(j.TokenPrestige, float32(j.survey.Levels[i].Bonus))
	}
	return float32(worth)
}

// progress is the worth of the way that each level has come towards its best contract.
func (j *Judge) progress(b *otys.Board) float32 {
	var worth sum
	for i := range j.survey.Levels {
		aim := &j.survey.Levels[i].Best
		if aim.Distance == prospect.Far {
			continue
		}
		share := j.Progress[aim.Distance] + j.help(b, i, aim)/float32(max(aim.Distance, 1))
		if j.rivalled(i) {
			share *= j.Rivalled
		}
		worth.add(share, float32(aim.Prestige))
	}
	return float32(worth)
}

func (j *Judge) help(b *otys.Board, level int, aim *prospect.Aim) float32 {
	brings := func(position int) bool {
		return position <= otys.Divers && j.guide.Role(b, b.Column.At(position)).Takes()&aim.Wants != 0
	}
	switch position := level + 1 + otys.Divers - otys.Levels; {
	case brings(position):
		return j.Expert
	case brings(position - 1), brings(position + 1):
		return j.NearExpert
	default:
		return 0
	}
}

func (j *Judge) rivalled(level int) bool {
	aim := &j.survey.Levels[level].Best
	for i := range j.survey.Levels {
		other := &j.survey.Levels[i].Best
		if other.Card == aim.Card && (other.Distance < aim.Distance || other.Distance == aim.Distance && i < level) {
			return true
		}
	}
	return false
}
