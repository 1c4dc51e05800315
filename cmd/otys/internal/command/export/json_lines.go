package export

import (
	"encoding/json"
	"time"

	"github.com/otys-online/otys/internal/feed"
	scoringv1 "github.com/otys-online/otys/pkg/api/scoring/v1"
)

// jsonLines is the format of /api/results.
type jsonLines struct{}

func (jsonLines) heading() string { return "" }
func (jsonLines) opening() string { return `{"cursor":"` }

func (jsonLines) appendEntry(to []byte, entry *scoringv1.FeedEntry) ([]byte, error) {
	return feed.AppendLine(to, entry)
}

func (jsonLines) parse(text []byte) (line, bool) {
	var entry struct {
		Cursor, Kind, MatchID string
		FinishTime            time.Time
		Record                json.RawMessage
	}
	err := json.Unmarshal(text, &entry)
	cursor, ok := feed.ParseCursor(entry.Cursor)
	return line{
		mark: mark{cursor, entry.MatchID, entry.FinishTime.Unix()}, endsEntry: true,
		isResult: entry.Kind == scoringv1.FeedKind_FEED_KIND_RESULT.String(), hasRecord: entry.Record != nil,
	}, ok && err == nil
}
