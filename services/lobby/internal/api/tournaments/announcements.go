package tournaments

import (
	"context"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/services/internal/identity"
	"github.com/otys-online/otys/services/lobby/internal/api/accounts"
	"github.com/otys-online/otys/services/lobby/internal/domain/tournament"
	"github.com/otys-online/otys/services/lobby/internal/store"
)

// PostAnnouncement implements TournamentService.
func (s *Service) PostAnnouncement(ctx context.Context, request *lobbyv1.PostAnnouncementRequest) (*lobbyv1.PostAnnouncementResponse, error) {
	if err := s.RequireVoice(ctx); err != nil {
		return nil, err
	}
	details, err := s.organise(ctx, request.GetTournamentId(), func(t *tournament.Tournament) error {
		return t.Announce(identity.From(ctx).AccountID, request.GetRequestId(), request.GetText(), s.Env.Now())
	})
	return &lobbyv1.PostAnnouncementResponse{Details: details}, err
}

// DeleteAnnouncement implements TournamentService.
func (s *Service) DeleteAnnouncement(ctx context.Context, request *lobbyv1.DeleteAnnouncementRequest) (*lobbyv1.DeleteAnnouncementResponse, error) {
	details, err := s.organise(ctx, request.GetTournamentId(), func(t *tournament.Tournament) error {
		t.DeleteAnnouncements(func(a tournament.Announcement) bool { return a.Number == int(request.GetNumber()) })
		return nil
	})
	return &lobbyv1.DeleteAnnouncementResponse{Details: details}, err
}

// eraseAnnouncements deletes those of an account that has been deleted. A ban may be lifted, and only hides them.
func (s *Service) eraseAnnouncements(ctx context.Context, accountID string) error {
	if author, err := store.Account(ctx, s.DB, accountID); err != nil || !author.Deleted {
		return err
	}
	for {
		left, err := store.AnnouncementsBy(ctx, s.DB, accountID, 1)
		if err != nil || len(left) == 0 {
			return err
		}
		if _, err := s.change(ctx, left[0].TournamentID, func(t *tournament.Tournament) error {
			t.DeleteAnnouncements(func(a tournament.Announcement) bool { return a.AuthorID == accountID })
			return nil
		}); err != nil {
			return err
		}
	}
}

// ExportAnnouncements is an accounts.Exporter: it gives an account's latest announcements, by tournament.
func (s *Service) ExportAnnouncements(ctx context.Context, accountID string) (any, error) {
	found, err := store.AnnouncementsBy(ctx, s.DB, accountID, accounts.MaxExported)
	byTournament := map[string][]any{}
	for _, a := range found {
		byTournament[a.TournamentID] = append(byTournament[a.TournamentID], map[string]any{"text": a.Text, "time": a.Time.UTC()})
	}
	return byTournament, err
}
