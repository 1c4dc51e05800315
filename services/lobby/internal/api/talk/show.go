package talk

import (
	"context"
	"slices"
	"time"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/services/internal/identity"
	"github.com/otys-online/otys/services/internal/watch"
	"github.com/otys-online/otys/services/lobby/internal/api"
	"github.com/otys-online/otys/services/lobby/internal/domain/talk"
	"github.com/otys-online/otys/services/lobby/internal/store"
)

const streamGap = 25 * time.Millisecond

// Show returns a place's talk for each of the viewers who takes part in it. For others it costs no query.
func (s *Service) Show(ctx context.Context, place talk.Place, viewerIDs []string) (map[string]*lobbyv1.Talk, error) {
	presentIDs := slices.DeleteFunc(slices.Clone(place.PresentIDs), func(id string) bool { return !slices.Contains(viewerIDs, id) })
	if len(presentIDs) == 0 {
		return nil, nil
	}
	freeText, err := s.allowsFreeText(ctx, s.DB, place)
	if err != nil {
		return nil, err
	}
	listeners, err := store.TalkListeners(ctx, s.DB, place.ID)
	var latest []talk.Remark
	if len(listeners) > 0 {
		latest, err = store.LatestRemarks(ctx, s.DB, place.ID, talk.ShownRemarks+1)
	}
	var lastEarlier int32
	if len(latest) > talk.ShownRemarks {
		lastEarlier, latest = latest[0].Number, latest[1:]
	}
	shown := make(map[string]*lobbyv1.Talk, len(presentIDs))
	for _, id := range presentIDs {
		message := &lobbyv1.Talk{FreeText: freeText && !place.IsBot(id) && !place.Closed}
		if l, listens := listeners[id]; listens {
			message.Remarks, message.ReadNumber, message.Muted = l.Heard(latest, place), l.ReadNumber, l.Muted
			if lastEarlier > l.AfterNumber {
				message.LastEarlierNumber = lastEarlier
			}
		}
		shown[id] = message
	}
	return shown, err
}

// Topics returns those on which a place's talk can change.
func Topics(place talk.Place) []string {
	topics := []string{topicOf(place.ID)}
	if people := place.PeopleIDs(); len(people) > 1 && (place.Kind == talk.BetweenFriends || !place.Trusted) {
		for _, id := range people {
			topics = append(topics, api.FriendsTopic(id))
		}
	}
	return topics
}

// WatchTalk implements TalkService. Each read checks again that the caller takes part.
func (s *Service) WatchTalk(request *lobbyv1.WatchTalkRequest, stream lobbyv1.TalkService_WatchTalkServer) error {
	caller, place, err := enter(stream.Context(), s.DB, request.GetPlace())
	if err != nil {
		return err
	}
	who := identity.From(stream.Context())
	return s.watched.Serve(stream.Context(), caller.ID+"/"+place.ID, func(ctx context.Context, _ []string) (snapshot watch.Snapshot[*lobbyv1.WatchTalkResponse], err error) {
		_, place, err := enter(identity.With(ctx, who), s.DB, request.GetPlace())
		if err != nil {
			return snapshot, err
		}
		shown, err := s.Show(ctx, place, []string{caller.ID})
		// A table's own id is notified when its seats change.
		snapshot.Value, snapshot.Topics = &lobbyv1.WatchTalkResponse{Talk: shown[caller.ID]}, append(Topics(place), place.ID)
		return snapshot, err
	}, stream.Send)
}
