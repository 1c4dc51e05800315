package store

import (
	"context"
	"time"

	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/lobby/internal/domain/tournament"
)

const announcementColumns = "tournament_id, number, author_id, request_id, text, made_at"

// TournamentAnnouncement is an announcement, with its tournament.
type TournamentAnnouncement struct {
	TournamentID string
	tournament.Announcement
}

func scanAnnouncement(row sqldb.Row) (a TournamentAnnouncement, err error) {
	var made int64
	err = row.Scan(&a.TournamentID, &a.Number, &a.AuthorID, &a.RequestID, &a.Text, &made)
	a.Time = time.UnixMilli(made)
	return a, err
}

func selectAnnouncements(ctx context.Context, q sqldb.Querier, tournamentID string) ([]tournament.Announcement, error) {
	found, err := sqldb.Collect(ctx, q, func(row sqldb.Row) (tournament.Announcement, error) {
		a, err := scanAnnouncement(row)
		return a.Announcement, err
	}, "SELECT "+announcementColumns+" FROM tournament_announcements WHERE tournament_id = $1 ORDER BY number", tournamentID)
	return found, during(err, "load the announcements of tournament %s", tournamentID)
}

// AnnouncementsBy returns at most limit of an account's announcements that stand, the latest first.
func AnnouncementsBy(ctx context.Context, q sqldb.Querier, authorID string, limit int) ([]TournamentAnnouncement, error) {
	found, err := sqldb.Collect(ctx, q, scanAnnouncement,
		"SELECT "+announcementColumns+" FROM tournament_announcements WHERE author_id = $1 AND text <> '' ORDER BY made_at DESC, number DESC LIMIT $2", authorID, limit)
	return found, during(err, "list the announcements of account %s", authorID)
}

func updateAnnouncements(ctx context.Context, tx *sqldb.Tx, before, after *tournament.Tournament) error {
	var rows [][]any
	for i, a := range after.Announcements {
		if i >= len(before.Announcements) || a.Text != before.Announcements[i].Text {
			rows = append(rows, []any{after.ID, a.Number, a.AuthorID, a.RequestID, a.Text, a.Time.UnixMilli()})
		}
	}
	err := tx.Insert(ctx, "tournament_announcements ("+announcementColumns+")", rows, "ON CONFLICT (tournament_id, number) DO UPDATE SET text = excluded.text")
	return during(err, "store the announcements of tournament %s", after.ID)
}
