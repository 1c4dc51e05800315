package play

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/otys-online/otys/cmd/otys/internal/term/picture"
	"github.com/otys-online/otys/cmd/otys/internal/term/printable"
	"github.com/otys-online/otys/cmd/otys/internal/term/screen"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	scoringv1 "github.com/otys-online/otys/pkg/api/scoring/v1"
)

// ratingTimeout is a little longer than the server waits for a match to be rated.
const ratingTimeout = 8 * time.Second

var endings = map[rulesv1.Ending]string{
	rulesv1.Ending_ENDING_ABANDONED: "too few players were left",
	rulesv1.Ending_ENDING_NO_SHOW:   "a player never made a first move",
	rulesv1.Ending_ENDING_ABORTED:   "the operator or an organiser stopped it",
}

// conclude shows the result. A person may then look around, or ask for a rematch, whose table is returned.
func (m *match) conclude(ctx context.Context) (rematch *lobbyv1.Table, _ error) {
	m.parting = m.result(ctx)
	if !m.screen.Interactive() {
		return nil, nil
	}
	for {
		line, update, err := m.screen.Await(ctx, screen.Wait{Draw: m.resultPage, Updates: m.updates})
		switch word, _ := splitCommand(line); {
		case err != nil:
			return nil, err
		case word == "rematch":
			var offered *lobbyv1.RematchResponse
			if offered, err = m.Tables.Rematch(ctx, &lobbyv1.RematchRequest{MatchId: m.id}); err == nil {
				return offered.GetTable(), nil
			}
		case word != "":
			err = m.runLine(ctx, line)
		}
		switch update := update.(type) {
		case *lobbyv1.WatchTableResponse:
			m.showTableNews(ctx, update.GetTable())
		case *lobbyv1.WatchTalkResponse:
			m.showTalk(ctx, update.GetTalk())
		}
		if err := m.forgive(ctx, err); err != nil {
			return nil, err
		}
	}
}

func (m *match) resultPage(room screen.Room) screen.Page {
	m.room = room
	top, result := m.table().Draw(room.Width), screen.Wrap(room.Width, m.parting...)
	told := m.log.tail(m.seatName, 1, room.Width, min(room.Height-len(top)-len(result)-len(room.Notices)-1, len(m.names)))
	page := screen.Page{
		Lines:  spaced(room.Height, top, told, slices.Concat(result, room.Notices)),
		Prompt: "Type rematch or quit > ", Completions: append(commandNames(), "rematch"),
	}
	if len(m.ownSeats()) == 0 || m.stored.GetInfo().GetTableId() == "" {
		page.Prompt = "Type log or quit > "
	} else if m.rematchAsked {
		page.Prompt = "A rematch is offered. " + page.Prompt
	}
	return page
}

// result has the places, and what the match did to the ratings.
func (m *match) result(ctx context.Context) []string {
	result := m.stored.GetResult()
	lines := []string{picture.Strong("Game over") + " " + m.verdict()}
	limited, stop := context.WithTimeout(ctx, ratingTimeout)
	defer stop()
	rated, err := m.Scoring.GetMatchRating(limited, &scoringv1.GetMatchRatingRequest{MatchId: m.id, Wait: true})
	ratings := map[int32]*scoringv1.SeatRating{}
	for _, seat := range rated.GetMatch().GetSeats() {
		ratings[seat.GetSeat()] = seat
	}

	places, seats := result.GetPlaces(), []int32{}
	for i := range places {
		seats = append(seats, int32(i+1))
	}
	slices.SortStableFunc(seats, func(a, b int32) int { return cmp.Compare(places[a-1], places[b-1]) })
	for _, seat := range seats {
		line := fmt.Sprintf("  %d. %s %2d★", places[seat-1], picture.Fit(m.seatName(int(seat)), picture.Widest(m.names...)), result.GetPrestige()[seat-1])
		if rating := ratings[seat]; rating.GetWeight() > 0 {
			line += fmt.Sprintf("  rating %d (%+d)", rating.GetRatingAfter(), rating.GetRatingAfter()-rating.GetRatingBefore())
		}
		if slices.Contains(result.GetLeavers(), seat) {
			line += "  left the game"
		}
		if slices.Contains(result.GetReplacedSeats(), seat) {
			line += "  replaced by a built-in bot"
		}
		if tieBreaks := result.GetTieBreaks(); int(seat) <= len(tieBreaks) && tieBreaks[seat-1] != "" {
			line += "  tie-break: " + printable.Line(strings.ReplaceAll(tieBreaks[seat-1], "_", " "))
		}
		if ratings[seat].GetPlayer().GetBanned() {
			line += "  banned"
		}
		lines = append(lines, line)
	}

	explanation := cmp.Or(rated.GetMatch().GetExplanation(), ratings[m.stored.GetYourSeat()].GetExplanation())
	if err != nil {
		explanation = "the ratings are not known yet"
	}
	if explanation != "" && m.stored.GetInfo().GetRated() {
		lines = append(lines, sentence(printable.Line(explanation)))
	}
	return append(lines, picture.Faint("Replay: "+m.URL()+"/replay/"+printable.Line(m.id)))
}

func (m *match) verdict() string {
	result := m.stored.GetResult()
	verdict := fmt.Sprintf("after round %d.", result.GetRounds())
	if why, early := endings[result.GetEnding()]; early {
		verdict = fmt.Sprintf("in round %d: %s.", result.GetRounds(), why)
	}
	if result.GetCalledOff() {
		verdict = fmt.Sprintf("in round %d: the players called it off.", result.GetRounds())
	}
	if own := m.ownSeats(); len(own) == 1 && len(result.GetPlaces()) > 0 && result.GetPlaces()[own[0]-1] == 1 {
		verdict += " " + picture.Lit("You won!")
	}
	return verdict
}

func isBot(player *rulesv1.Player) bool {
	return player.GetKind() == rulesv1.AccountKind_ACCOUNT_KIND_BOT || player.GetKind() == rulesv1.AccountKind_ACCOUNT_KIND_HOUSE_BOT
}
