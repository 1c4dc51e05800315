package career

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

const formGames = 5

// Form is an account's last few games on one board, the earliest first.
type Form []FormGame

// FormGame is a place, and what it did to the rating.
type FormGame struct{ Place, RatingChange int }

// With returns the form after one more game.
func (f Form) With(game FormGame) Form {
	return append(slices.Clone(f[max(0, len(f)-formGames+1):]), game)
}

// Trend is what its games did to the rating, together.
func (f Form) Trend() (change int) {
	for _, game := range f {
		change += game.RatingChange
	}
	return change
}

// String writes each game as a place and a change, such as "1:12 3:-7". This text is stored.
func (f Form) String() string {
	games := make([]string, len(f))
	for i, game := range f {
		games[i] = fmt.Sprintf("%d:%d", game.Place, game.RatingChange)
	}
	return strings.Join(games, " ")
}

// ParseForm reads what String wrote.
func ParseForm(text string) (Form, error) {
	form := make(Form, 0, formGames)
	for word := range strings.FieldsSeq(text) {
		before, after, _ := strings.Cut(word, ":")
		place, badPlace := strconv.Atoi(before)
		change, badChange := strconv.Atoi(after)
		if badPlace != nil || badChange != nil {
			return nil, fmt.Errorf("%q is no recent form", text)
		}
		form = append(form, FormGame{place, change})
	}
	return form, nil
}
