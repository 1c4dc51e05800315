package service

import (
	"context"
	"slices"

	"google.golang.org/protobuf/types/known/timestamppb"

	notifyv1 "github.com/otys-online/otys/pkg/api/notify/v1"
	"github.com/otys-online/otys/services/internal/identity"
	"github.com/otys-online/otys/services/notify/internal/api/inbox"
	"github.com/otys-online/otys/services/notify/internal/api/push"
	"github.com/otys-online/otys/services/notify/internal/store"
)

func (s *service) AddPushSubscription(ctx context.Context, request *notifyv1.AddPushSubscriptionRequest) (*notifyv1.AddPushSubscriptionResponse, error) {
	caller, err := person(ctx)
	if err != nil {
		return nil, err
	}
	added, err := s.push.Subscribe(ctx, caller, request)
	return &notifyv1.AddPushSubscriptionResponse{Subscription: show(added, caller)}, err
}

func (s *service) RemovePushSubscription(ctx context.Context, request *notifyv1.RemovePushSubscriptionRequest) (*notifyv1.RemovePushSubscriptionResponse, error) {
	caller, err := person(ctx)
	if err != nil {
		return nil, err
	}
	own, err := store.SubscriptionsOf(ctx, s.DB, caller.AccountID)
	named := slices.DeleteFunc(own, func(sub store.Subscription) bool {
		return sub.ID != request.GetId() && sub.Endpoint != request.GetEndpoint()
	})
	if len(named) > 0 {
		err = s.Change(ctx, func(e *inbox.Edit) error { return push.End(ctx, e, named...) })
	}
	return &notifyv1.RemovePushSubscriptionResponse{}, err
}

func (s *service) ListPushSubscriptions(ctx context.Context, _ *notifyv1.ListPushSubscriptionsRequest) (*notifyv1.ListPushSubscriptionsResponse, error) {
	caller, err := person(ctx)
	if err != nil {
		return nil, err
	}
	own, err := store.SubscriptionsOf(ctx, s.DB, caller.AccountID)
	response := &notifyv1.ListPushSubscriptionsResponse{}
	for _, subscription := range own {
		response.Subscriptions = append(response.Subscriptions, show(subscription, caller))
	}
	return response, err
}

func show(s store.Subscription, caller identity.Caller) *notifyv1.PushSubscription {
	return &notifyv1.PushSubscription{Id: s.ID, Endpoint: s.Endpoint, Label: s.Label, CreateTime: timestamppb.New(s.Made), Current: s.TokenID == caller.TokenID}
}
