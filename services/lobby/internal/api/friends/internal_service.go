package friends

import (
	"context"
	"maps"
	"slices"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/services/internal/identity"
	"github.com/otys-online/otys/services/lobby/internal/api"
	"github.com/otys-online/otys/services/lobby/internal/store"
)

type internalService struct {
	lobbyv1.UnimplementedInternalFriendServiceServer
	api.Shared
}

// NewInternalService returns InternalFriendService.
func NewInternalService(shared api.Shared) lobbyv1.InternalFriendServiceServer {
	return &internalService{Shared: shared}
}

// ListFriendsOf implements InternalFriendService.
func (s *internalService) ListFriendsOf(ctx context.Context, request *lobbyv1.ListFriendsOfRequest) (*lobbyv1.ListFriendsOfResponse, error) {
	if err := identity.RequireService(ctx, identity.Practice); err != nil {
		return nil, err
	}
	since, err := store.Friendships(ctx, s.DB, request.GetAccountId())
	return &lobbyv1.ListFriendsOfResponse{AccountIds: slices.Collect(maps.Keys(since))}, err
}
