package operator

import (
	"context"
	"errors"
	"time"

	"google.golang.org/protobuf/types/known/timestamppb"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/services/internal/identity"
	"github.com/otys-online/otys/services/internal/paging"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/lobby/internal/api"
	"github.com/otys-online/otys/services/lobby/internal/api/accounts"
	"github.com/otys-online/otys/services/lobby/internal/domain/account"
	"github.com/otys-online/otys/services/lobby/internal/domain/fields"
	"github.com/otys-online/otys/services/lobby/internal/store"
)

const (
	maxReason  = 500
	maxSubject = 100
	// maxHours bounds a ban for a time, a mute and a banner.
	maxHours = 365 * 24
)

// errDoneBefore is returned by work that an earlier call has done, so that it is not logged twice.
var errDoneBefore = errors.New("done before")

// authorise returns the caller with the role that is stored now, and refuses one below a role.
// The gateway's cache can be a few seconds behind.
func authorise(ctx context.Context, q sqldb.Querier, least lobbyv1.Role) (account.Actor, error) {
	if identity.From(ctx).HasOperatorToken() {
		return account.Actor{Role: account.Operator}, nil
	}
	caller, err := accounts.Caller(ctx, q)
	switch {
	case err != nil || caller.Role >= least:
	case least == account.Operator:
		err = refusal.OperatorOnly()
	default:
		err = refusal.ModeratorOnly()
	}
	return account.Actor{ID: caller.ID, Role: caller.Role}, err
}

// act runs work for a caller with at least a role, and logs it, in one transaction. It returns the entry's number.
// The work may complete the action.
func (s *service) act(ctx context.Context, least lobbyv1.Role, action *lobbyv1.OperatorAction, work func(*sqldb.Tx, account.Actor) error) (number int64, err error) {
	// This first look keeps a stranger from taking the store's lock.
	if _, err := authorise(ctx, s.DB, least); err != nil {
		return 0, err
	}
	if err := fields.CheckLine("reason", action.GetReason(), maxReason); err != nil {
		return 0, err
	}
	err = s.DB.Tx(ctx, func(tx *sqldb.Tx) error {
		actor, err := authorise(ctx, tx, least)
		if err != nil {
			return err
		}
		if err := work(tx, actor); err != nil {
			return err
		}
		action.ActorId = actor.ID
		number, err = store.InsertOperatorAction(ctx, tx, action, s.Env.Now())
		return err
	})
	if errors.Is(err, errDoneBefore) {
		return 0, nil
	}
	if err == nil {
		s.Env.Log.InfoContext(ctx, "operator's action", "action", action.GetAction(), "subject", action.GetSubject(), "reason", action.GetReason(), "actor", action.GetActorId())
	}
	return number, err
}

// endAfter returns when something that lasts some hours ends, or nil for 0.
func (s *service) endAfter(hours int32) (*timestamppb.Timestamp, error) {
	switch {
	case hours < 0 || hours > maxHours:
		return nil, refusal.OutOfBounds("hours", int(hours), 0, maxHours)
	case hours == 0:
		return nil, nil
	}
	return timestamppb.New(s.Env.Now().Add(time.Duration(hours) * time.Hour).Truncate(time.Millisecond)), nil
}

// ListActions implements OperatorService.
func (s *service) ListActions(ctx context.Context, request *lobbyv1.ListActionsRequest) (*lobbyv1.ListActionsResponse, error) {
	if _, err := authorise(ctx, s.DB, account.Moderator); err != nil {
		return nil, err
	}
	if err := fields.CheckLine("subject", request.GetSubject(), maxSubject); err != nil {
		return nil, err
	}
	page, err := paging.Parse(request)
	if err != nil {
		return nil, err
	}
	actions, next, err := store.OperatorActions(ctx, s.DB, request.GetSubject(), page)
	if err != nil {
		return nil, err
	}
	var mentioned []string
	for _, action := range actions {
		mentioned = append(mentioned, action.GetActorId(), action.GetSubject())
	}
	known, err := store.Accounts(ctx, s.DB, mentioned)
	response := &lobbyv1.ListActionsResponse{Actions: actions, NextPageToken: next, Names: map[string]string{}}
	for id, a := range known {
		response.Names[id] = a.Name
	}
	return response, err
}

// Exporter returns what was done to an account, and when. It leaves out who did it and their notes, and the reports.
func Exporter(shared api.Shared) accounts.Exporter {
	return func(ctx context.Context, accountID string) (any, error) {
		actions, _, err := store.OperatorActions(ctx, shared.DB, accountID, paging.First(accounts.MaxExported))
		for _, action := range actions {
			if action.ActorId = ""; action.GetAction() != warnAction {
				action.Reason = ""
			}
		}
		return accounts.ExportAll(actions), err
	}
}
