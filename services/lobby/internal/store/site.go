package store

import (
	"context"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/services/internal/sqldb"
)

// Site returns the site's name, contact and banner. Its version is 0 if none was ever given.
func Site(ctx context.Context, q sqldb.Querier) (*lobbyv1.Site, error) {
	var site lobbyv1.Site
	var endsAt int64
	err := q.QueryRow(ctx, "SELECT version, name, contact, announcement, announcement_ends_at FROM site").
		Scan(&site.Version, &site.Name, &site.Contact, &site.Announcement, &endsAt)
	site.AnnouncementEndTime = optionalStamp(endsAt)
	return &site, during(err, "load the site")
}

// SaveSite replaces the stored site.
func SaveSite(ctx context.Context, tx *sqldb.Tx, site *lobbyv1.Site) error {
	_, err := tx.Exec(ctx, "UPDATE site SET version = $1, name = $2, contact = $3, announcement = $4, announcement_ends_at = $5",
		site.GetVersion(), site.GetName(), site.GetContact(), site.GetAnnouncement(), optionalMillis(site.GetAnnouncementEndTime()))
	return during(err, "store the site")
}
