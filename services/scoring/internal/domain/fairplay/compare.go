package fairplay

import (
	"cmp"
	"math"
	"slices"

	scoringv1 "github.com/otys-online/otys/pkg/api/scoring/v1"
)

// What a comparison rests on.
const (
	// MostGames is how many of a person's latest games count.
	MostGames = 20
	// LeastGames and LeastTurns are what the person needs, and each peer.
	LeastGames = 5
	LeastTurns = 50
	LeastPeers = 5
	MostPeers  = 12
)

const (
	// leastSpread keeps a few peers who happen to be alike from making a small difference look large.
	leastSpread = 0.04
	// high and veryHigh are distances above the peers' median, in standard deviations.
	high, veryHigh = 2, 3.5
	// weakerBy is the gap in rating from which the peers are no fair match.
	weakerBy = 200
)

// Player is a person with their latest games of one player count.
type Player struct {
	AccountID string
	Rating    int
	Tally     Tally
}

// Enough reports whether the tally can be compared.
func (t Tally) Enough() bool { return t.Games >= LeastGames && t.Turns >= LeastTurns }

// Nearest returns the player's peers among some others, the nearest in rating first.
func Nearest(player Player, others []Player) []Player {
	peers := slices.DeleteFunc(slices.Clone(others), func(other Player) bool { return other.AccountID == player.AccountID })
	distance := func(peer Player) int { return max(peer.Rating-player.Rating, player.Rating-peer.Rating) }
	slices.SortFunc(peers, func(a, b Player) int { return cmp.Or(distance(a)-distance(b), cmp.Compare(a.AccountID, b.AccountID)) })
	return peers[:min(len(peers), MostPeers)]
}

// Describe returns what can be said of a player before any comparison.
func Describe(player Player, finding scoringv1.Finding) *scoringv1.TurnComparison {
	return &scoringv1.TurnComparison{
		AccountId: player.AccountID, Rating: int32(player.Rating), Tally: player.Tally.Proto(), Finding: finding,
		LeastGames: LeastGames, LeastTurns: LeastTurns, LeastPeers: LeastPeers,
	}
}

// Compare says whether a player plays the bot's turn more often than their peers do. It uses medians, so that a cheat
// among the peers does not hide another.
func Compare(player Player, peers []Player) *scoringv1.TurnComparison {
	if !player.Tally.Enough() {
		return Describe(player, scoringv1.Finding_FINDING_TOO_FEW_GAMES)
	}
	c := Describe(player, scoringv1.Finding_FINDING_TOO_FEW_PEERS)
	peers = slices.DeleteFunc(slices.Clone(peers), func(peer Player) bool { return !peer.Tally.Enough() })
	for _, peer := range peers {
		c.Peers = append(c.Peers, &scoringv1.Peer{Rating: int32(peer.Rating), Tally: peer.Tally.Proto()})
	}
	if len(peers) < LeastPeers {
		return c
	}
	usual := median(peers, func(peer Player) float64 { return peer.Tally.Agreement() })
	c.UsualAgreement = usual
	c.UsualAccuracy = median(peers, func(peer Player) float64 { return peer.Tally.Accuracy() })
	c.UsualRating = int32(median(peers, func(peer Player) float64 { return float64(peer.Rating) }))
	c.PeersAreWeaker = c.GetRating()-c.GetUsualRating() > weakerBy

	// The factor turns a median deviation into a standard one.
	spread := max(1.4826*median(peers, func(peer Player) float64 { return math.Abs(peer.Tally.Agreement() - usual) }), leastSpread)
	chance := math.Sqrt(usual * (1 - usual) / float64(player.Tally.Turns))
	switch distance := (player.Tally.Agreement() - usual) / math.Hypot(spread, chance); {
	case distance >= veryHigh:
		c.Finding = scoringv1.Finding_FINDING_VERY_HIGH
	case distance >= high:
		c.Finding = scoringv1.Finding_FINDING_HIGH
	default:
		c.Finding = scoringv1.Finding_FINDING_ORDINARY
	}
	return c
}

func median(players []Player, figure func(Player) float64) float64 {
	values := make([]float64, len(players))
	for i, player := range players {
		values[i] = figure(player)
	}
	slices.Sort(values)
	return (values[len(values)/2] + values[(len(values)-1)/2]) / 2
}
