package stats

// wholeWin can be shared among up to four winners. Whole numbers add up to the same in any order.
const wholeWin = 12

// Wins adds up the games of one player or one seat, which come in their order. The zero value has none.
type Wins struct {
	// Sample has a score for each deal that was played in all its rotations.
	Sample
	games, won int
	// These are of the deal under way.
	dealGames, dealWon int
}

// Add counts a game, given its number from 1, the places by seat and the index of the seat in question.
// Those in first place share the win. It reports whether the game completes a deal.
func (w *Wins) Add(number int, places []int, seat int) (whole bool) {
	if (number-1)%len(places) == 0 {
		w.dealGames, w.dealWon = 0, 0
	}
	won := 0
	if places[seat] == 1 {
		winners := 0
		for _, place := range places {
			if place == 1 {
				winners++
			}
		}
		won = wholeWin / winners
	}
	w.games, w.won, w.dealGames, w.dealWon = w.games+1, w.won+won, w.dealGames+1, w.dealWon+won
	if whole = w.dealGames == len(places); whole {
		w.Sample.Add(float64(w.dealWon) / float64(wholeWin*w.dealGames))
	}
	return whole
}

// Games is the number of games counted.
func (w *Wins) Games() int { return w.games }

// Won is the number of games won.
func (w *Wins) Won() float64 { return float64(w.won) / wholeWin }

// Rate is the share of the games won, with its 95% interval.
func (w *Wins) Rate() (rate, low, high float64) {
	rate = w.Won() / float64(max(w.games, 1))
	low, high = w.Interval(rate)
	return rate, low, high
}
