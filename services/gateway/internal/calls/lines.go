package calls

import (
	"github.com/otys-online/otys/internal/feed"
	scoringv1 "github.com/otys-online/otys/pkg/api/scoring/v1"
)

// FeedLines returns a message of WatchFeed as a line of JSON for each entry. Nobody may change them.
func (e *Encoded) FeedLines() ([]byte, error) {
	e.mu.Lock()
	defer e.mu.Unlock()
	if e.feedLines != nil {
		return e.feedLines, nil
	}
	message, err := e.readable()
	if err != nil {
		return nil, err
	}
	lines := []byte{}
	for _, entry := range message.(*scoringv1.WatchFeedResponse).GetEntries() {
		if lines, err = feed.AppendLine(lines, entry); err != nil {
			return nil, err
		}
	}
	e.feedLines = lines
	return lines, nil
}
