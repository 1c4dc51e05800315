package tables

import (
	"context"
	"slices"
	"strings"
	"time"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/pkg/otys"
	"github.com/otys-online/otys/services/internal/ids"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/internal/watch"
	"github.com/otys-online/otys/services/lobby/internal/api"
)

const connectionPause = time.Second

// connectionWatcher follows whether remote bots are connected. One poll of rules serves all of a replica's streams.
type connectionWatcher struct {
	s       *Service
	group   *watch.Group[[]string]
	watched api.OpenStreams
	// connected is what the last poll found. Only the poll uses it.
	connected map[string]bool
}

func connectionTopic(botID string) string { return "tables/connection/" + botID }

func startConnectionWatcher(s *Service) *connectionWatcher {
	w := &connectionWatcher{s: s, group: watch.NewGroup(s.hub, streamGap, slices.Equal[[]string])}
	s.env.Every("look for disconnected bots", connectionPause, w.poll)
	return w
}

func (w *connectionWatcher) poll(ctx context.Context) error {
	connected, err := w.look(ctx, w.watched.Keys())
	if err != nil {
		return err
	}
	for id, now := range connected {
		if before, known := w.connected[id]; !known || before != now {
			w.s.hub.Notify(connectionTopic(id))
		}
	}
	w.connected = connected
	return nil
}

// look says for each of the bots whether it is connected.
func (w *connectionWatcher) look(ctx context.Context, botIDs []string) (map[string]bool, error) {
	connected := make(map[string]bool, len(botIDs))
	for _, id := range botIDs {
		connected[id] = false
	}
	bots, err := w.s.connectedBots(ctx, botIDs)
	for _, bot := range bots {
		connected[bot.GetAccountId()] = true
	}
	return connected, err
}

// WatchBotConnections implements TableService.
func (s *Service) WatchBotConnections(request *lobbyv1.WatchBotConnectionsRequest, stream lobbyv1.TableService_WatchBotConnectionsServer) error {
	if len(request.GetBotIds()) > otys.MaxPlayers {
		return refusal.TooManyValues("bot_ids", otys.MaxPlayers)
	}
	botIDs := slices.Compact(slices.Sorted(slices.Values(request.GetBotIds())))
	var topics []string
	for _, id := range botIDs {
		if !ids.Valid(id) {
			return refusal.BotNotFound(id)
		}
		topics = append(topics, connectionTopic(id))
	}
	defer s.connections.watched.Add(botIDs...)()
	return s.connections.group.Follow(stream.Context(), strings.Join(botIDs, " "), func(ctx context.Context, _ []string) (watch.Snapshot[[]string], error) {
		connected, err := s.connections.look(ctx, botIDs)
		return watch.Snapshot[[]string]{Value: slices.DeleteFunc(slices.Clone(botIDs), func(id string) bool { return connected[id] }), Topics: topics}, err
	}, func(disconnectedIDs []string) error {
		return stream.Send(&lobbyv1.WatchBotConnectionsResponse{DisconnectedIds: disconnectedIDs})
	})
}
