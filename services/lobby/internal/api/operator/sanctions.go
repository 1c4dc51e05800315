package operator

import (
	"cmp"
	"context"
	"strings"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/lobby/internal/domain/account"
	"github.com/otys-online/otys/services/lobby/internal/store"
)

const (
	warnAction        = "warn"
	standardMuteHours = 24
)

// WarnAccount implements OperatorService.
func (s *service) WarnAccount(ctx context.Context, request *lobbyv1.WarnAccountRequest) (*lobbyv1.WarnAccountResponse, error) {
	action, warning := &lobbyv1.OperatorAction{Action: warnAction}, strings.TrimSpace(request.GetReason())
	warned, err := s.actOnAccount(ctx, account.Moderator, action, request, func(tx *sqldb.Tx, _ account.Actor, a *account.Account) error {
		switch warning {
		case "":
			return refusal.WarningEmpty()
		case a.Warning:
			return errDoneBefore
		}
		return s.accounts.Warn(ctx, tx, *a, warning)
	})
	return &lobbyv1.WarnAccountResponse{Account: warned}, err
}

// SetMuted implements OperatorService.
func (s *service) SetMuted(ctx context.Context, request *lobbyv1.SetMutedRequest) (*lobbyv1.SetMutedResponse, error) {
	action := &lobbyv1.OperatorAction{Action: "unmute"}
	muted, err := s.actOnAccount(ctx, account.Moderator, action, request, func(tx *sqldb.Tx, _ account.Actor, a *account.Account) (err error) {
		if request.GetMuted() {
			action.Action = "mute"
			if action.EndTime, err = s.endAfter(cmp.Or(request.GetHours(), standardMuteHours)); err != nil {
				return err
			}
		}
		return s.accounts.SetMuted(ctx, tx, a.ID, action.GetEndTime())
	})
	return &lobbyv1.SetMutedResponse{Account: muted}, err
}

// SetBanned implements OperatorService.
func (s *service) SetBanned(ctx context.Context, request *lobbyv1.SetBannedRequest) (*lobbyv1.SetBannedResponse, error) {
	action := &lobbyv1.OperatorAction{Action: "unban"}
	banned, err := s.actOnAccount(ctx, account.Moderator, action, request, func(tx *sqldb.Tx, actor account.Actor, a *account.Account) (err error) {
		if !request.GetBanned() {
			return s.accounts.LiftBan(ctx, tx, a)
		}
		if err := checkNotOpponent(ctx, tx, actor, a.ID); err != nil && !a.Banned {
			return err
		}
		if action.Action = "ban"; request.GetHideName() {
			action.Detail = "--hide-name"
		}
		if action.EndTime, err = s.endAfter(request.GetHours()); err != nil {
			return err
		}
		if err := store.SetBanTerms(ctx, tx, a.ID, action.GetEndTime(), request.GetHideName()); err != nil {
			return err
		}
		return s.accounts.SetBanned(ctx, tx, a, true)
	})
	if err != nil {
		return nil, err
	}
	s.accounts.WithdrawNow(ctx, banned.GetId())
	return &lobbyv1.SetBannedResponse{Account: banned}, nil
}
