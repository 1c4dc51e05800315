package friends

import (
	"context"
	"maps"
	"slices"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/services/internal/identity"
	"github.com/otys-online/otys/services/internal/ids"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/internal/watch"
	"github.com/otys-online/otys/services/lobby/internal/domain/account"
	"github.com/otys-online/otys/services/lobby/internal/domain/table"
	"github.com/otys-online/otys/services/lobby/internal/quota"
	"github.com/otys-online/otys/services/lobby/internal/store"
)

const (
	offline = lobbyv1.Presence_PRESENCE_OFFLINE
	online  = lobbyv1.Presence_PRESENCE_ONLINE
	playing = lobbyv1.Presence_PRESENCE_PLAYING
)

// NoteVisit counts a stream's caller as online until the stream ends. matchID is the match that it is about, if any.
// It runs no query and holds no goroutine.
func (s *Service) NoteVisit(ctx context.Context, matchID string) {
	caller := identity.From(ctx)
	if caller.AccountID == "" || caller.IsBot() {
		return
	}
	if matchID = ids.Tidy(matchID); !ids.Valid(matchID) {
		matchID = ""
	}
	accountID := caller.AccountID
	s.visitors.arrive(accountID, matchID)
	context.AfterFunc(ctx, func() { s.visitors.leave(accountID, matchID, s.Env.Now()) })
}

// SetPresenceHidden implements FriendService.
func (s *Service) SetPresenceHidden(ctx context.Context, request *lobbyv1.SetPresenceHiddenRequest) (*lobbyv1.SetPresenceHiddenResponse, error) {
	// No limit may keep somebody from hiding.
	if !request.GetHidden() {
		if err := s.count(ctx, quota.ChangesByAccount); err != nil {
			return nil, err
		}
	}
	return &lobbyv1.SetPresenceHiddenResponse{}, s.asPerson(ctx, func(tx *sqldb.Tx, caller account.Account) error {
		if hidden, err := store.PresenceHidden(ctx, tx, caller.ID); err != nil || hidden == request.GetHidden() {
			return err
		}
		if err := store.SetPresenceHidden(ctx, tx, caller.ID, request.GetHidden()); err != nil {
			return err
		}
		return s.announce(ctx, tx, caller.ID)
	})
}

// whereabouts is what friends may know of somebody who is here.
type whereabouts struct {
	presence lobbyv1.Presence
	// matchID is empty unless anyone may watch the match.
	matchID string
}

// readPresence returns those of the accounts that are here and do not hide it, and the topics of their games.
func (s *Service) readPresence(ctx context.Context, accountIDs []string) (here watch.Snapshot[map[string]whereabouts], err error) {
	if len(accountIDs) == 0 {
		return here, nil
	}
	visits, err := store.Visits(ctx, s.DB, accountIDs, s.Env.Now())
	if err != nil || len(visits) == 0 {
		return here, err
	}
	// A tournament's game has no table whose stream would show that its page is open.
	live, err := s.tournaments.LiveMatches(ctx, slices.Collect(maps.Keys(visits)))
	if err != nil {
		return here, err
	}
	tables, err := store.TablesOfMatches(ctx, s.DB, slices.Concat(slices.Collect(maps.Values(visits))...))
	if err != nil {
		return here, err
	}
	here.Value, here.Topics = map[string]whereabouts{}, live.Topics
	for _, t := range tables {
		here.Topics = append(here.Topics, t.ID)
	}
	for id, matchIDs := range visits {
		own := slices.IndexFunc(tables, func(t *table.Table) bool {
			return t.State == table.Playing && slices.Contains(matchIDs, t.MatchID) && t.Sits(id)
		})
		switch {
		case live.Value[id] != "":
			here.Value[id] = whereabouts{playing, live.Value[id]}
		case own < 0:
			here.Value[id] = whereabouts{presence: online}
		case tables[own].Private:
			here.Value[id] = whereabouts{presence: playing}
		default:
			here.Value[id] = whereabouts{playing, tables[own].MatchID}
		}
	}
	return here, nil
}
