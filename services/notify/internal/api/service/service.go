// Package service answers NotifyService and InternalNotifyService.
package service

import (
	"context"
	"time"

	notifyv1 "github.com/otys-online/otys/pkg/api/notify/v1"
	"github.com/otys-online/otys/services/internal/identity"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/internal/watch"
	"github.com/otys-online/otys/services/notify/internal/api/delivery"
	"github.com/otys-online/otys/services/notify/internal/api/inbox"
	"github.com/otys-online/otys/services/notify/internal/api/push"
)

// streamGap lets a burst of changes share one read.
const streamGap = 25 * time.Millisecond

type service struct {
	notifyv1.UnimplementedNotifyServiceServer
	notifyv1.UnimplementedInternalNotifyServiceServer
	*inbox.Inboxes
	queue   *delivery.Queue
	push    *push.Channel
	mailOn  bool
	watched *watch.Group[*notifyv1.WatchInboxResponse]
}

// Register offers the services.
func Register(inboxes *inbox.Inboxes, queue *delivery.Queue, pushes *push.Channel, mailOn bool) {
	s := &service{Inboxes: inboxes, queue: queue, push: pushes, mailOn: mailOn, watched: watch.NewGroup(inboxes.Hub, streamGap, watch.EqualMessages[*notifyv1.WatchInboxResponse])}
	notifyv1.RegisterNotifyServiceServer(s.Env.Public, s)
	notifyv1.RegisterInternalNotifyServiceServer(s.Env.Internal, s)
}

func (s *service) GetStatus(context.Context, *notifyv1.GetStatusRequest) (*notifyv1.GetStatusResponse, error) {
	return &notifyv1.GetStatusResponse{
		Enabled: true, Push: true, Mail: s.mailOn, VapidPublicKey: s.push.PublicKey,
	}, nil
}

// person returns the caller, or refuses a bot and somebody who is not signed in.
func person(ctx context.Context) (identity.Caller, error) {
	caller, err := identity.RequireAccount(ctx)
	if err == nil && caller.IsBot() {
		err = refusal.PeopleOnly()
	}
	return caller, err
}
