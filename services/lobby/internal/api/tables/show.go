package tables

import (
	"context"
	"fmt"
	"slices"
	"time"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/timestamppb"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	scoringv1 "github.com/otys-online/otys/pkg/api/scoring/v1"
	"github.com/otys-online/otys/services/internal/identity"
	"github.com/otys-online/otys/services/internal/ids"
	"github.com/otys-online/otys/services/internal/watch"
	talkapi "github.com/otys-online/otys/services/lobby/internal/api/talk"
	"github.com/otys-online/otys/services/lobby/internal/domain/account"
	"github.com/otys-online/otys/services/lobby/internal/domain/table"
	"github.com/otys-online/otys/services/lobby/internal/domain/talk"
	"github.com/otys-online/otys/services/lobby/internal/store"
)

// scoringTimeout is short because a table is shown without its outlook rather than late.
const scoringTimeout = 2 * time.Second

// GetTable implements TableService.
func (s *Service) GetTable(ctx context.Context, request *lobbyv1.GetTableRequest) (*lobbyv1.GetTableResponse, error) {
	viewerIDs := []string{identity.From(ctx).AccountID}
	t, err := s.loadAndRenew(ctx, request, viewerIDs)
	if err != nil {
		return nil, err
	}
	shown, err := s.show(ctx, t, true, viewerIDs)
	return &lobbyv1.GetTableResponse{Table: shown.to(ctx)}, err
}

// WatchTable implements TableService. All who watch a table share its reads.
func (s *Service) WatchTable(request *lobbyv1.WatchTableRequest, stream lobbyv1.TableService_WatchTableServer) error {
	key := "table " + ids.Tidy(request.GetTableId())
	if request.GetTableId() == "" {
		key = "match " + ids.Tidy(request.GetMatchId())
	}
	var sent *lobbyv1.Table
	return s.watchedTables.Serve(stream.Context(), key, func(ctx context.Context, viewerIDs []string) (snapshot watch.Snapshot[shownTable], err error) {
		t, err := s.loadAndRenew(ctx, request, viewerIDs)
		if err != nil {
			return snapshot, err
		}
		snapshot.Value, err = s.show(ctx, t, t.State == table.Open, viewerIDs)
		snapshot.Topics, snapshot.Final = append(topicsOf(snapshot.Value.public), talkapi.Topics(talk.OfTable(t))...), t.State == table.Closed
		if t.State == table.Open {
			snapshot.Topics = append(snapshot.Topics, openTablesTopic)
		}
		if t.RematchID != "" {
			snapshot.Topics = append(snapshot.Topics, t.RematchID)
		}
		return snapshot, err
	}, func(shown shownTable) error {
		next := shown.to(stream.Context())
		if proto.Equal(next, sent) { // Only another viewer's talk has changed, and even that is not for this one to know.
			return nil
		}
		sent = next
		return stream.Send(&lobbyv1.WatchTableResponse{Table: next})
	})
}

// topicsOf returns the topics on which shown tables can change.
func topicsOf(shown ...*lobbyv1.Table) []string {
	var topics []string
	for _, t := range shown {
		topics = append(topics, t.GetId(), namesTopic)
		for _, seat := range t.GetSeats() {
			topics = append(topics, nameTopic(seat.GetAccount().GetId()))
		}
	}
	return topics
}

// forCaller keeps the id of a private rematch from those who only have the link of the game before it.
func forCaller(ctx context.Context, shown *lobbyv1.Table) *lobbyv1.Table {
	isCallers := func(seat *lobbyv1.TableSeat) bool { return seat.GetAccount().GetId() == identity.From(ctx).AccountID }
	if !shown.GetPrivate() || shown.GetRematchTableId() == "" || slices.ContainsFunc(shown.GetSeats(), isCallers) {
		return shown
	}
	shown = proto.CloneOf(shown)
	shown.RematchTableId = ""
	return shown
}

// startAndShow shows a table to the caller who changed it, with its match if that can be made now.
func (s *Service) startAndShow(ctx context.Context, t *table.Table) (*lobbyv1.Table, error) {
	if started, err := s.startMatch(ctx, t); err == nil {
		t = started
	} else {
		s.starter.Wake(ctx) // The caller's change is stored either way. The loop tries again, and logs why.
	}
	shown, err := s.show(ctx, t, true, []string{identity.From(ctx).AccountID})
	return shown.to(ctx), err
}

// show returns the whole of a table's message, for some viewers.
func (s *Service) show(ctx context.Context, t *table.Table, withOutlook bool, viewerIDs []string) (shown shownTable, err error) {
	known, err := s.accountsAt(ctx, t)
	if err != nil {
		return shown, err
	}
	offer, err := latestRematch(ctx, s.db, t)
	if err != nil {
		return shown, err
	}
	if shown.sparedIDs, err = s.sparedOfRematch(ctx, t, offer); err != nil {
		return shown, err
	}
	shown.public = tableMessage(t, known)
	shown.public.Rematch = rematchMessage(offer)
	if withOutlook && t.State != table.Finished && t.State != table.Closed {
		shown.public.Outlook, _ = s.assess(ctx, t.Settings, len(t.Seats), playersOf(t, known)) // People can play while scoring is away.
	}
	shown.talks, err = s.talk.Show(ctx, talk.OfTable(t), viewerIDs)
	return shown, err
}

// showList returns tables as lists have them, without outlooks, rematches and talk.
func (s *Service) showList(ctx context.Context, tables []*table.Table) ([]*lobbyv1.Table, error) {
	known, err := s.accountsAt(ctx, tables...)
	shown := make([]*lobbyv1.Table, len(tables))
	for i, t := range tables {
		shown[i] = tableMessage(t, known)
	}
	return shown, err
}

func (s *Service) accountsAt(ctx context.Context, tables ...*table.Table) (map[string]account.Account, error) {
	var accountIDs []string
	for _, t := range tables {
		accountIDs = append(accountIDs, t.AccountIDs(table.Taken, table.Invited, table.Declined)...)
	}
	return store.Accounts(ctx, s.db, accountIDs)
}

func tableMessage(t *table.Table, known map[string]account.Account) *lobbyv1.Table {
	shown := &lobbyv1.Table{
		Id: t.ID, MatchId: t.ConfirmedMatchID(), State: t.State, Players: int32(len(t.Seats)), HostId: t.HostID, Rated: t.Rated, Private: t.Private,
		Options: t.Options, Origin: t.Origin, CloseReason: t.CloseReason, RematchTableId: t.RematchID, HoldsDeclinedSeats: t.HoldsDeclinedSeats(),
		Version: t.Version, CreateTime: timestamp(t.Created), ExpireTime: timestamp(t.Expires), Admission: t.Admission.Proto(),
	}
	for i, seat := range t.Seats {
		shown.Seats = append(shown.Seats, &lobbyv1.TableSeat{
			Number: int32(i + 1), State: seat.State, Label: labelOf(seat, known), DeclineReason: seat.DeclineReason,
			AnswerTime: timestamp(seat.AnswerBy), Unasked: seat.Unasked, RemovedId: seat.Removal.AccountID, RemovalReason: seat.Removal.Reason,
		})
		if seat.State != table.Free {
			shown.Seats[i].Account = known[seat.AccountID].Proto()
		}
	}
	return shown
}

func timestamp(t time.Time) *timestamppb.Timestamp {
	if t.IsZero() {
		return nil
	}
	return timestamppb.New(t)
}

func (s *Service) assess(ctx context.Context, settings table.Settings, seats int, players []*rulesv1.Player) (*scoringv1.RatingOutlook, error) {
	ctx, cancel := context.WithTimeout(ctx, scoringTimeout)
	defer cancel()
	assessed, err := s.scoring.AssessTable(ctx, &scoringv1.AssessTableRequest{Players: int32(seats), Rated: settings.Rated, Options: settings.Options, Seats: players})
	if err != nil {
		return nil, fmt.Errorf("have scoring assess a table: %w", err)
	}
	return assessed.GetOutlook(), nil
}
