package tournament

import (
	"slices"
	"time"

	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/lobby/internal/domain/fields"
)

const (
	// maxAnnouncements counts the deleted ones too, since each was sent to every entrant.
	maxAnnouncements    = 100
	maxAnnouncementText = 1000
)

// Announcement is the organiser's word to the entrants.
type Announcement struct {
	Number int
	// AuthorID is empty for the operator.
	AuthorID, RequestID string
	// Text is empty once it has been deleted.
	Text string
	Time time.Time
}

// Announce adds an announcement, unless its request has been seen.
func (t *Tournament) Announce(authorID, requestID, text string, now time.Time) error {
	if err := fields.CheckRequestID(requestID); err != nil {
		return err
	}
	text, err := fields.TidyParagraphs("text", text, maxAnnouncementText)
	switch {
	case err != nil || text == "":
		return refusal.BadParagraphs("text", maxAnnouncementText)
	case requestID != "" && slices.ContainsFunc(t.Announcements, func(a Announcement) bool { return a.RequestID == requestID }):
		return nil
	case len(t.Announcements) >= maxAnnouncements:
		return refusal.TooManyAnnouncements(maxAnnouncements)
	}
	t.Announcements = append(t.Announcements, Announcement{Number: len(t.Announcements) + 1, AuthorID: authorID, RequestID: requestID, Text: text, Time: now})
	return nil
}

// DeleteAnnouncements erases those that match.
func (t *Tournament) DeleteAnnouncements(matches func(Announcement) bool) {
	for i, announcement := range t.Announcements {
		if matches(announcement) {
			t.Announcements[i].Text = ""
		}
	}
}

// LatestAnnouncement returns the last that stands, or else the zero value.
func (t *Tournament) LatestAnnouncement() Announcement {
	for _, announcement := range slices.Backward(t.Announcements) {
		if announcement.Text != "" {
			return announcement
		}
	}
	return Announcement{}
}
