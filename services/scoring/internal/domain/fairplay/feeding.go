package fairplay

import (
	"cmp"
	"math"
	"slices"
	"time"

	"google.golang.org/protobuf/types/known/timestamppb"

	"github.com/otys-online/otys/internal/housebot"
	scoringv1 "github.com/otys-online/otys/pkg/api/scoring/v1"
	"github.com/otys-online/otys/services/scoring/internal/domain/career"
)

// LeastMeetings is how often two accounts must have met for their results to say anything.
const LeastMeetings = 5

const (
	// unlikely is the chance below which a run of losses, or of resignations, is a sign.
	unlikely = 0.005
	// A devoted giver plays at least devotedShare of its games with the taker, and loses devotedLosses of those.
	devotedShare, devotedLosses = 0.8, 0.9
	// leastLeft keeps one bad evening from being a sign.
	leastLeft = 3
)

// record is how an account has fared: against one rival, or against everybody.
type record struct {
	games, left int
	// duels has one for each rival in each game. In the others it finished level.
	duels, ahead, behind int
	// rivalRatings is the sum over the duels.
	rivalRatings int
	points       int
	last         time.Time
}

func (r *record) add(game career.Game, own career.Seat) {
	r.games++
	r.points += own.RatingAfter - own.RatingBefore
	if own.Left {
		r.left++
	}
	if game.FinishTime.After(r.last) {
		r.last = game.FinishTime
	}
}

func (r *record) addDuel(own, rival career.Seat) {
	r.duels++
	r.rivalRatings += rival.RatingBefore
	if own.Place < rival.Place {
		r.ahead++
	} else if own.Place > rival.Place {
		r.behind++
	}
}

// strengthWithout is the account's strength in log-odds, and the variance of that, by its duels with all but one rival.
// The ratings of a pair would not do, since feeding has made them.
func (r *record) strengthWithout(pair *record) (strength, variance float64) {
	duels, ahead, behind := float64(r.duels-pair.duels), float64(r.ahead-pair.ahead), float64(r.behind-pair.behind)
	rivals := float64(r.rivalRatings) / float64(r.duels)
	if duels > 0 {
		rivals = float64(r.rivalRatings-pair.rivalRatings) / duels
	}
	wins, losses := (duels+ahead-behind)/2+1, (duels-ahead+behind)/2+1
	return rivals/housebot.PointsPerLogOdds + math.Log(wins/losses), 1/wins + 1/losses
}

type pairing struct{ own, rival string }

// records has each account's record, and its record against each rival.
type records struct {
	overall map[string]*record
	against map[pairing]*record
}

func recordIn[Key comparable](all map[Key]*record, key Key) *record {
	if all[key] == nil {
		all[key] = &record{}
	}
	return all[key]
}

func gather(games []career.Game) records {
	all := records{overall: map[string]*record{}, against: map[pairing]*record{}}
	for _, game := range games {
		for _, own := range game.Seats {
			if housebot.Is(own.AccountID) {
				continue
			}
			overall := recordIn(all.overall, own.AccountID)
			overall.add(game, own)
			for _, rival := range game.Seats {
				if rival.AccountID == own.AccountID {
					continue
				}
				// A house bot shows a player's strength, but cannot lose on purpose.
				if overall.addDuel(own, rival); !housebot.Is(rival.AccountID) {
					against := recordIn(all.against, pairing{own.AccountID, rival.AccountID})
					against.add(game, own)
					against.addDuel(own, rival)
				}
			}
		}
	}
	return all
}

// FindFeeding returns the pairs that show a sign in some rated games, those with the most first, and how many pairs met
// often enough to tell. With an account's id, it looks only at that account's pairs.
func FindFeeding(games []career.Game, accountID string) (pairs []*scoringv1.FeedingPair, examined int) {
	all := gather(games)
	for two, met := range all.against {
		if two.own > two.rival || met.games < LeastMeetings || accountID != "" && two.own != accountID && two.rival != accountID {
			continue
		}
		examined++
		both := []*scoringv1.FeedingPair{all.examine(two.own, two.rival), all.examine(two.rival, two.own)}
		if pair := slices.MinFunc(both, gravestFirst); len(pair.GetSigns()) > 0 {
			pair.Mutual = len(both[0].GetSigns()) > 0 && len(both[1].GetSigns()) > 0
			pairs = append(pairs, pair)
		}
	}
	slices.SortFunc(pairs, gravestFirst)
	return pairs, examined
}

func gravestFirst(a, b *scoringv1.FeedingPair) int {
	return cmp.Or(len(b.GetSigns())-len(a.GetSigns()), int(b.GetPoints()-a.GetPoints()),
		cmp.Compare(a.GetGiverId(), b.GetGiverId()), cmp.Compare(a.GetTakerId(), b.GetTakerId()))
}

func (all records) examine(giverID, takerID string) *scoringv1.FeedingPair {
	giver, given, taken := all.overall[giverID], all.against[pairing{giverID, takerID}], all.against[pairing{takerID, giverID}]
	giverStrength, giverVariance := giver.strengthWithout(given)
	takerStrength, takerVariance := all.overall[takerID].strengthWithout(taken)
	losing := odds{mean: takerStrength - giverStrength, variance: giverVariance + takerVariance}
	otherGames, otherLeft := giver.games-given.games, giver.left-given.left
	pair := &scoringv1.FeedingPair{
		GiverId: giverID, TakerId: takerID, Games: int32(given.games), Lost: int32(given.behind), Left: int32(given.left),
		ExpectedLost: float64(given.games) * losing.atLeast(1, 1), OtherGames: int32(otherGames), OtherLeft: int32(otherLeft),
		Points: int32(taken.points), LastTime: timestamppb.New(given.last),
	}
	sign := func(sign scoringv1.FeedingSign, shows bool) {
		if shows {
			pair.Signs = append(pair.Signs, sign)
		}
	}
	games := float64(given.games)
	sign(scoringv1.FeedingSign_FEEDING_SIGN_LOPSIDED, losing.atLeast(given.behind, given.games) < unlikely)
	sign(scoringv1.FeedingSign_FEEDING_SIGN_DEVOTED, games >= devotedShare*float64(giver.games) && float64(given.behind) >= devotedLosses*games)
	sign(scoringv1.FeedingSign_FEEDING_SIGN_QUITTING, given.left >= leastLeft && leaving(otherLeft, otherGames).atLeast(given.left, given.games) < unlikely)
	return pair
}
