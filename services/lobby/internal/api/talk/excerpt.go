package talk

import (
	"context"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/services/internal/ids"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/lobby/internal/domain/talk"
	"github.com/otys-online/otys/services/lobby/internal/store"
)

// Excerpt returns what a report of a remark shows to the moderators. The reporter must have heard it, but may since
// have ended the friendship.
func Excerpt(ctx context.Context, q sqldb.Querier, name *lobbyv1.TalkPlace, reporterID, speakerID string, number int32) (excerpt []talk.Remark, err error) {
	var place talk.Place
	switch {
	case name.GetTableId() != "":
		place, err = tablePlace(ctx, q, name.GetTableId())
	case name.GetMatchId() != "":
		place, err = matchPlace(ctx, q, ids.Tidy(name.GetMatchId()))
	case name.GetFriendId() == speakerID:
		place = talk.OfFriends(reporterID, speakerID)
	}
	if err != nil {
		return nil, err
	}
	listeners, err := store.TalkListeners(ctx, q, place.ID)
	if err != nil {
		return nil, err
	}
	if listener, listens := listeners[reporterID]; listens && place.Has(reporterID) {
		remarks, err := store.KeptRemarks(ctx, q, place.ID)
		if excerpt = listener.Excerpt(remarks, speakerID, number); err != nil || len(excerpt) > 0 {
			return excerpt, err
		}
	}
	return nil, refusal.NothingSaid()
}
