package browser

import (
	"slices"
	"sync"

	notifyv1 "github.com/otys-online/otys/pkg/api/notify/v1"
)

// inbox marks the notices of the match on a tab's screen as read.
type inbox struct {
	mu            sync.Mutex
	unreadMatches []string
	matchID       string
	// matchScreen shows that match, until it is left.
	matchScreen *screen
}

func (i *inbox) receive(message []byte) {
	i.mu.Lock()
	defer i.mu.Unlock()
	i.unreadMatches = nil
	for _, id := range allOf(message, 3) {
		i.unreadMatches = append(i.unreadMatches, string(id))
	}
	i.markRead()
}

func (i *inbox) lookAt(s *screen, matchID string) {
	i.mu.Lock()
	defer i.mu.Unlock()
	i.matchScreen, i.matchID = s, matchID
	i.markRead()
}

func (i *inbox) markRead() {
	if slices.Contains(i.unreadMatches, i.matchID) && i.matchScreen.shown.Err() == nil {
		i.matchScreen.fetch(notifyv1.NotifyService_MarkRead_FullMethodName, &notifyv1.MarkReadRequest{MatchId: i.matchID}, nil, nil)
	}
}
