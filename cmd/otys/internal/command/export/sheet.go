package export

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/otys-online/otys/internal/feed"
	"github.com/otys-online/otys/internal/spreadsheet"
	scoringv1 "github.com/otys-online/otys/pkg/api/scoring/v1"
)

// sheet is CSV with a row for each seat.
type sheet struct{}

var columns = []string{
	"cursor", "kind", "number", "match", "started", "finished", "edition", "designer_variant", "tournament", "day", "ending", "rounds",
	"rated", "unrated_reason", "voided", "players",
	"seat", "account", "name", "player_kind", "banned", "deleted", "place", "prestige", "left", "rating_before", "rating_after", "bot_version",
}

func (sheet) heading() string { return spreadsheet.CSV([][]string{columns}) }
func (sheet) opening() string { return strings.Join(columns, ",") }

func (sheet) appendEntry(to []byte, e *scoringv1.FeedEntry) ([]byte, error) {
	match := []any{
		e.GetCursor(), word(e.GetKind(), "FEED_KIND_"), e.GetNumber(), e.GetMatchId(),
		e.GetStartTime().AsTime().Format(time.RFC3339), e.GetFinishTime().AsTime().Format(time.RFC3339),
		e.GetOptions().GetEdition(), e.GetOptions().GetDesignerVariant(), e.GetTournamentId(), e.GetDay(), word(e.GetEnding(), "ENDING_"), e.GetRounds(),
		e.GetRated(), word(e.GetUnratedReason(), "UNRATED_REASON_"), e.GetVoided(), len(e.GetSeats()),
	}
	var rows [][]string
	for _, seat := range e.GetSeats() {
		player := seat.GetPlayer()
		var before, after any = "", ""
		if e.GetRated() {
			before, after = seat.GetRatingBefore(), seat.GetRatingAfter()
		}
		rows = append(rows, cells(slices.Concat(match, []any{
			seat.GetSeat(), player.GetAccountId(), player.GetName(), word(player.GetKind(), "PLAYER_KIND_"), player.GetBanned(), player.GetDeleted(),
			seat.GetPlace(), seat.GetPrestige(), seat.GetLeft(), before, after, seat.GetBotVersion(),
		})))
	}
	return append(to, strings.TrimPrefix(spreadsheet.CSV(rows), spreadsheet.ByteOrderMark)...), nil
}

func cells(values []any) (row []string) {
	for _, value := range values {
		if text, ok := value.(string); ok {
			value = spreadsheet.Text(text)
		}
		row = append(row, fmt.Sprint(value))
	}
	return row
}

// word writes an enum's value in lower case, and nothing if it is not set.
func word(value fmt.Stringer, prefix string) string {
	return strings.ToLower(strings.TrimSuffix(strings.TrimPrefix(value.String(), prefix), "UNSPECIFIED"))
}

func (sheet) parse(text []byte) (line, bool) {
	row, err := csv.NewReader(bytes.NewReader(text)).Read()
	if err != nil || len(row) != len(columns) {
		return line{}, false
	}
	cell := func(column string) string { return row[slices.Index(columns, column)] }
	cursor, ok := feed.ParseCursor(cell("cursor"))
	finished, err := time.Parse(time.RFC3339, cell("finished"))
	return line{
		mark: mark{cursor, cell("match"), finished.Unix()}, endsEntry: cell("seat") == cell("players"), isResult: cell("kind") == "result",
	}, ok && err == nil
}
