// Package webhooks posts the public feed of results to the operator's receivers.
//
// A webhook stores its place in the feed, and has at most one delivery in the queue, which means "send the next entry".
// So its messages are in order, and a dead receiver costs one row. An entry is read when it is sent, so no name is kept here.
package webhooks

import (
	"cmp"
	"context"
	"fmt"
	"net/http"
	"slices"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"

	"github.com/otys-online/otys/internal/feed"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	notifyv1 "github.com/otys-online/otys/pkg/api/notify/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	scoringv1 "github.com/otys-online/otys/pkg/api/scoring/v1"
	"github.com/otys-online/otys/services/internal/bus"
	"github.com/otys-online/otys/services/internal/identity"
	"github.com/otys-online/otys/services/internal/ids"
	"github.com/otys-online/otys/services/internal/platform"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/notify/internal/api"
	"github.com/otys-online/otys/services/notify/internal/api/delivery"
	"github.com/otys-online/otys/services/notify/internal/domain/webhook"
	"github.com/otys-online/otys/services/notify/internal/store"
)

const (
	// pollPause is the longest that an entry without an event goes unnoticed.
	pollPause = 2 * time.Second
	// unusedPause is the same while this replica knows of no running webhook. One that adds or resumes a webhook
	// knows of it at once.
	unusedPause = time.Minute
)

// Service is InternalWebhookService, and the queue's sender for webhooks.
type Service struct {
	notifyv1.UnimplementedInternalWebhookServiceServer
	api.Shared
	publicURL    string
	allowPrivate bool

	queue       *delivery.Queue
	client      *http.Client
	feed        scoringv1.FeedServiceClient
	results     rulesv1.InternalMatchServiceClient
	sessions    lobbyv1.AccountServiceClient
	tournaments lobbyv1.TournamentServiceClient

	// started is closed once loop is set. The queue may have something to send before that.
	started chan struct{}
	loop    *platform.Loop
	// inUse says whether loop last found a running webhook.
	inUse   atomic.Bool
	outages rate.Sometimes
}

// New returns the service, which queues nothing until Start. A timeout of 0 is the usual one.
func New(shared api.Shared, queue *delivery.Queue, publicURL string, allowPrivate bool, timeout time.Duration) *Service {
	lobby := shared.Env.Dial(identity.Lobby)
	s := &Service{
		Shared: shared, publicURL: publicURL, allowPrivate: allowPrivate, queue: queue, client: delivery.NewClient(allowPrivate),
		feed:     scoringv1.NewFeedServiceClient(shared.Env.Dial(identity.Scoring)),
		results:  rulesv1.NewInternalMatchServiceClient(shared.Env.Dial(identity.Rules)),
		sessions: lobbyv1.NewAccountServiceClient(lobby), tournaments: lobbyv1.NewTournamentServiceClient(lobby),
		started: make(chan struct{}), outages: rate.Sometimes{Interval: time.Minute},
	}
	s.client.Timeout = cmp.Or(timeout, s.client.Timeout)
	context.AfterFunc(s.Env.Context(), s.client.CloseIdleConnections)
	return s
}

// Start registers the gRPC service and follows the feed. The queue must have been started.
func (s *Service) Start() {
	notifyv1.RegisterInternalWebhookServiceServer(s.Env.Internal, s)
	s.loop = s.Env.OnEvents("queue results for the webhooks", unusedPause, []string{bus.AnyRating}, s.queueNext)
	s.Env.Every("look for results without an event", pollPause, func(ctx context.Context) error {
		if s.inUse.Load() {
			s.loop.Wake(ctx)
		}
		return nil
	})
	close(s.started)
}

// queueNext gives a delivery to each webhook that is behind and has none.
func (s *Service) queueNext(ctx context.Context) error {
	hooks, err := store.Webhooks(ctx, s.DB)
	if err != nil {
		return err
	}
	s.inUse.Store(slices.ContainsFunc(hooks, func(h *webhook.Hook) bool { return h.Status.GetState() == webhook.Running }))
	if !slices.ContainsFunc(hooks, (*webhook.Hook).Idle) {
		return nil
	}
	end, err := s.readFeed(ctx, &scoringv1.ListFeedRequest{After: feed.Latest})
	if err != nil {
		return err
	}
	needsOne := func(h *webhook.Hook) bool { return h.Idle() && h.Behind(end.GetCursor()) }
	if !slices.ContainsFunc(hooks, needsOne) {
		return nil
	}
	return s.locked(ctx, func(tx *sqldb.Tx) error {
		hooks, err := store.Webhooks(ctx, tx)
		for _, h := range hooks {
			if err == nil && needsOne(h) {
				err = s.enqueue(ctx, tx, h)
			}
		}
		return err
	})
}

func (s *Service) enqueue(ctx context.Context, tx *sqldb.Tx, h *webhook.Hook) error {
	h.Ticket = ids.New()
	if err := store.SaveWebhook(ctx, tx, h); err != nil {
		return err
	}
	return s.queue.Add(ctx, tx, store.Delivery{Channel: store.WebhookChannel, Target: h.ID, Payload: h.Ticket, Due: h.NextDue(s.Env.Now())})
}

// locked runs work while no other transaction changes a webhook or takes from the queue.
func (s *Service) locked(ctx context.Context, work func(*sqldb.Tx) error) error {
	return s.DB.TxReadCommitted(ctx, func(tx *sqldb.Tx) error {
		if _, err := store.Lock(ctx, tx); err != nil {
			return err
		}
		return work(tx)
	})
}

// save stores a webhook. If it has lost its ticket, its old delivery goes and the loop sees to the next.
func (s *Service) save(ctx context.Context, tx *sqldb.Tx, h *webhook.Hook) error {
	if err := store.SaveWebhook(ctx, tx, h); err != nil || h.Ticket != "" {
		return err
	}
	tx.AfterCommit(func() { s.loop.Wake(ctx) })
	return store.DeleteIdleDeliveries(ctx, tx, store.WebhookChannel, h.ID)
}

func (s *Service) readFeed(ctx context.Context, request *scoringv1.ListFeedRequest) (*scoringv1.ListFeedResponse, error) {
	ctx, cancel := context.WithTimeout(ctx, api.CallTimeout)
	defer cancel()
	page, err := s.feed.ListFeed(ctx, request)
	if err != nil {
		return nil, fmt.Errorf("ask scoring for the feed: %w", err)
	}
	return page, nil
}
