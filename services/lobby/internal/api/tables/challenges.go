package tables

import (
	"context"
	"time"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/services/internal/ids"
	"github.com/otys-online/otys/services/internal/paging"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/lobby/internal/api/accounts"
	"github.com/otys-online/otys/services/lobby/internal/domain/account"
	"github.com/otys-online/otys/services/lobby/internal/live"
)

const (
	botAnswerTime = 30 * time.Second
	// listenerLife is how long a bot still counts as listening after its replica has died.
	listenerLife = 3 * refresh
)

// ListChallenges implements ChallengeService.
func (s *Service) ListChallenges(ctx context.Context, _ *lobbyv1.ListChallengesRequest) (*lobbyv1.ListChallengesResponse, error) {
	challenges, _, err := s.listCallers(ctx, paging.First(paging.StandardSize), true)
	return &lobbyv1.ListChallengesResponse{Tables: challenges}, err
}

// WatchChallenges implements ChallengeService.
func (s *Service) WatchChallenges(_ *lobbyv1.WatchChallengesRequest, stream lobbyv1.ChallengeService_WatchChallengesServer) error {
	ctx := stream.Context()
	caller, err := accounts.Caller(ctx, s.db)
	if err != nil {
		return err
	}
	listener := listener{s: s, accountID: caller.ID, streamID: ids.New()}
	defer listener.stop(ctx)
	return live.Follow(ctx, s.hub, refresh, func() (sight live.Sight[*lobbyv1.WatchChallengesResponse], err error) {
		if caller.IsBot() {
			if err := listener.renew(ctx); err != nil {
				return sight, err
			}
		}
		challenges, _, err := s.listCallers(ctx, paging.First(paging.StandardSize), true)
		sight.Message, sight.Topics = &lobbyv1.WatchChallengesResponse{Tables: challenges}, callersTopics(ctx, challenges)
		return sight, err
	}, stream.Send)
}

// DeclineChallenge implements ChallengeService.
func (s *Service) DeclineChallenge(ctx context.Context, request *lobbyv1.DeclineChallengeRequest) (*lobbyv1.DeclineChallengeResponse, error) {
	_, err := s.changeAsCaller(ctx, request.GetTableId(), func(_ *sqldb.Tx, t *table, caller account.Account) error {
		reason := request.GetReason()
		if _, known := lobbyv1.DeclineReason_name[int32(reason)]; !known || reason == lobbyv1.DeclineReason_DECLINE_REASON_NO_ANSWER {
			return refusal.UnknownValue("reason")
		}
		if len(t.seatsOf(caller.ID, invited, declined)) == 0 {
			return refusal.NotChallenged()
		}
		if t.State == open {
			t.decline(caller.ID, reason)
		}
		return nil
	})
	return &lobbyv1.DeclineChallengeResponse{}, err
}

// listener tells all replicas that a bot has a stream of challenges open.
type listener struct {
	s                   *Service
	accountID, streamID string
	renewed             time.Time
}

func (l *listener) renew(ctx context.Context) error {
	now := l.s.env.Now()
	if now.Sub(l.renewed) < refresh/2 {
		return nil
	}
	l.renewed = now
	_, err := l.s.db.Exec(ctx, `
		INSERT INTO challenge_listeners (account_id, stream_id, expires_at) VALUES ($1, $2, $3)
		ON CONFLICT (account_id, stream_id) DO UPDATE SET expires_at = excluded.expires_at`,
		l.accountID, l.streamID, now.Add(listenerLife).UnixMilli())
	return err
}

// stop also clears what dead replicas have left. If it fails, the row expires.
func (l *listener) stop(ctx context.Context) {
	if l.renewed.IsZero() {
		return
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), time.Second)
	defer cancel()
	_, _ = l.s.db.Exec(ctx, "DELETE FROM challenge_listeners WHERE account_id = $1 AND (stream_id = $2 OR expires_at <= $3)",
		l.accountID, l.streamID, l.s.env.Now().UnixMilli())
}

func (s *Service) listeningBots(ctx context.Context, botIDs []string) ([]string, error) {
	return sqldb.Collect(ctx, s.db, sqldb.Value[string],
		"SELECT DISTINCT account_id FROM challenge_listeners WHERE expires_at > $1 AND account_id "+sqldb.In(s.db, "$2"),
		s.env.Now().UnixMilli(), sqldb.List(botIDs))
}
