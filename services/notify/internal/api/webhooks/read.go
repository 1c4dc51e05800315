package webhooks

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	scoringv1 "github.com/otys-online/otys/pkg/api/scoring/v1"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/notify/internal/api"
	"github.com/otys-online/otys/services/notify/internal/domain/webhook"
)

// filteredPage is how many entries a webhook with a filter reads at once.
const filteredPage = 50

// next returns the entry to send and its cursor, or else the cursor up to which there is none.
func (s *Service) next(ctx context.Context, h *webhook.Hook) (*scoringv1.FeedEntry, string, error) {
	request := &scoringv1.ListFeedRequest{After: h.Status.GetCursor(), PageSize: 1}
	if h.Filters() {
		request.PageSize = filteredPage
	}
	page, err := s.readFeed(ctx, request)
	for _, entry := range page.GetEntries() {
		if wanted, err := s.wants(ctx, h, entry); err != nil {
			return nil, "", err
		} else if !wanted {
			request.After = entry.GetCursor()
			continue
		}
		if h.Settings().GetRecords() {
			// A record costs a replay, so it is asked for this entry alone. The feed only grows, so it is found again.
			if page, err = s.readFeed(ctx, &scoringv1.ListFeedRequest{After: request.GetAfter(), PageSize: 1, Records: true}); err != nil {
				return nil, "", err
			}
			entry = cmp.Or(page.GetEntries()...)
		}
		return entry, entry.GetCursor(), nil
	}
	return nil, page.GetCursor(), err
}

// wants asks rules about a void, since the feed no longer says whether its game was played for a rating.
func (s *Service) wants(ctx context.Context, h *webhook.Hook, entry *scoringv1.FeedEntry) (bool, error) {
	if wanted := h.Wants(entry); !wanted || entry.GetKind() != scoringv1.FeedKind_FEED_KIND_VOID || !h.Settings().GetRatedOnly() {
		return wanted, nil
	}
	ctx, cancel := context.WithTimeout(ctx, api.CallTimeout)
	defer cancel()
	reply, err := s.results.ListResults(ctx, &rulesv1.ListResultsRequest{AfterNumber: entry.GetNumber() - 1, PageSize: 1})
	if err != nil {
		return false, fmt.Errorf("ask rules for result %d: %w", entry.GetNumber(), err)
	}
	return slices.ContainsFunc(reply.GetResults(), func(result *rulesv1.MatchResult) bool {
		return result.GetInfo().GetRated() && len(result.GetResult().GetPlaces()) > 0
	}), nil
}

// setting asks the lobby for the names that a chat's message has.
func (s *Service) setting(ctx context.Context, h *webhook.Hook, tournamentID string) (webhook.Setting, error) {
	setting := webhook.Setting{SiteURL: cmp.Or(s.publicURL, h.LinkOrigin())}
	if h.Settings().GetForm() == webhook.JSON {
		return setting, nil
	}
	ctx, cancel := context.WithTimeout(ctx, api.CallTimeout)
	defer cancel()
	session, err := s.sessions.GetSession(ctx, &lobbyv1.GetSessionRequest{})
	if err != nil {
		return setting, fmt.Errorf("ask the lobby for the site's name: %w", err)
	}
	if setting.Site = session.GetSite().GetName(); tournamentID == "" {
		return setting, nil
	}
	reply, err := s.tournaments.GetTournament(ctx, &lobbyv1.GetTournamentRequest{TournamentId: tournamentID})
	if err != nil && !refusal.IsFinal(err) {
		return setting, fmt.Errorf("ask the lobby for tournament %s: %w", tournamentID, err)
	}
	setting.Tournament = reply.GetDetails().GetTournament().GetSettings().GetName()
	return setting, nil
}
