package service

import (
	"context"
	"encoding/json"
	"math"
	"strings"

	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/proto"

	notifyv1 "github.com/otys-online/otys/pkg/api/notify/v1"
	"github.com/otys-online/otys/services/internal/identity"
	"github.com/otys-online/otys/services/notify/internal/api/inbox"
	"github.com/otys-online/otys/services/notify/internal/domain/preferences"
	"github.com/otys-online/otys/services/notify/internal/store"
)

// exported has encoding/json write a message as the API does.
type exported struct{ proto.Message }

func (e exported) MarshalJSON() ([]byte, error) { return protojson.Marshal(e.Message) }

func (s *service) ExportAccount(ctx context.Context, request *notifyv1.ExportAccountRequest) (*notifyv1.ExportAccountResponse, error) {
	if err := identity.RequireService(ctx, identity.Lobby); err != nil {
		return nil, err
	}
	accountID := request.GetAccountId()
	chosen, err := store.Preferences(ctx, s.DB, accountID)
	if err != nil {
		return nil, err
	}
	notices, err := store.Notices(ctx, s.DB, accountID, math.MaxInt64, inbox.Size)
	if err != nil {
		return nil, err
	}
	list := make([]exported, len(notices))
	for i, notice := range notices {
		list[i] = exported{notice}
	}
	parts := map[string]any{"preferences": exported{preferences.Complete(chosen[accountID])}, "inbox": list}
	for name, channel := range s.queue.Channels {
		if parts[strings.ToLower(strings.TrimPrefix(name.String(), "CHANNEL_"))], err = channel.Export(ctx, accountID); err != nil {
			return nil, err
		}
	}
	data, err := json.Marshal(parts)
	return &notifyv1.ExportAccountResponse{Data: string(data)}, err
}
