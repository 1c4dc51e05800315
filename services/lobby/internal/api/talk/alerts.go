package talk

import (
	"context"
	"slices"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/lobby/internal/domain/talk"
	"github.com/otys-online/otys/services/lobby/internal/store"
)

// alert tells the people who hear a remark that there is one. It leaves the words out: a notice holds nothing that a
// spectator may not see, since it shows on a locked screen and travels by mail.
func (s *Service) alert(ctx context.Context, tx *sqldb.Tx, place talk.Place, listeners map[string]talk.Listener, r talk.Remark) error {
	if place.Live && !r.IsText() { // The players are there, and it is only a greeting.
		return nil
	}
	alert := &lobbyv1.Alert{Kind: lobbyv1.AlertKind_ALERT_KIND_MESSAGE, ConversationId: place.ID, ActorId: r.AccountID, MatchId: place.MatchID, Live: place.Live}
	for _, id := range place.PresentIDs {
		if id != r.AccountID && !place.IsBot(id) && listeners[id].Hears(r, place) {
			alert.AccountIds = append(alert.AccountIds, id)
		}
	}
	switch place.Kind {
	case talk.AtTable:
		alert.TableId = place.ID
	case talk.BetweenFriends:
		alert.Url = "/talk/" + r.AccountID
	}
	return s.Alert(ctx, tx, alert)
}

// settleAlert takes a listener's alert back once it has nothing left to read.
func (s *Service) settleAlert(ctx context.Context, tx *sqldb.Tx, place talk.Place, l talk.Listener) error {
	later, err := store.RemarksAfter(ctx, tx, place.ID, l.ReadNumber, talk.ShownRemarks)
	if err != nil || slices.ContainsFunc(later, func(r talk.Remark) bool { return r.AccountID != l.AccountID && l.Hears(r, place) }) {
		return err
	}
	return s.Alert(ctx, tx, place.AlertWithdrawal(l.AccountID))
}
