package talk

import (
	"context"
	"slices"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/lobby/internal/domain/fields"
	"github.com/otys-online/otys/services/lobby/internal/domain/talk"
	"github.com/otys-online/otys/services/lobby/internal/quota"
	"github.com/otys-online/otys/services/lobby/internal/store"
)

// AddRemark implements TalkService.
func (s *Service) AddRemark(ctx context.Context, request *lobbyv1.AddRemarkRequest) (*lobbyv1.AddRemarkResponse, error) {
	// This first look keeps a retry, and a remark that is refused anyway, from counting against the rate.
	remark, _, err := s.prepare(ctx, s.DB, request)
	if err == nil && remark.Number == 0 {
		remark, err = s.add(ctx, request, allowancesFor(remark))
	}
	if err != nil {
		return nil, err
	}
	return &lobbyv1.AddRemarkResponse{Remark: remark.Proto()}, nil
}

func allowancesFor(r talk.Remark) []quota.Use {
	if r.IsText() {
		return []quota.Use{quota.TextsByAccount.For(r.AccountID), quota.DailyTextsByAccount.For(r.AccountID)}
	}
	return []quota.Use{quota.PhrasesByAccount.For(r.AccountID)}
}

// prepare checks a request, and returns its remark. That has a number if the request has had its effect already.
func (s *Service) prepare(ctx context.Context, q sqldb.Querier, request *lobbyv1.AddRemarkRequest) (remark talk.Remark, _ talk.Place, _ error) {
	caller, place, err := enter(ctx, q, request.GetPlace())
	if err != nil {
		return remark, place, err
	}
	if err := fields.CheckRequestID(request.GetRequestId()); err != nil {
		return remark, place, err
	}
	if remark, err = talk.NewRemark(caller.ID, request.GetPhrase(), request.GetText()); err != nil {
		return remark, place, err
	}
	switch made, err := store.RemarkOfRequest(ctx, q, place.ID, caller.ID, request.GetRequestId()); {
	case err != nil:
		return remark, place, err
	case made != nil:
		return *made, place, nil
	case caller.MuteEnd.After(s.Env.Now()):
		return remark, place, caller.CheckNotMuted(s.Env.Now())
	case place.Closed:
		return remark, place, refusal.TableClosed()
	case !remark.IsText():
		return remark, place, nil
	case s.noFreeText:
		return remark, place, refusal.FreeTextOff()
	}
	allowed, err := s.allowsFreeText(ctx, q, place)
	if err == nil && (!allowed || caller.IsBot()) {
		err = refusal.PhrasesOnly()
	}
	return remark, place, err
}

// add checks the request again in the transaction that stores it, so that the remark is for those who are there then.
func (s *Service) add(ctx context.Context, request *lobbyv1.AddRemarkRequest, allowances []quota.Use) (remark talk.Remark, err error) {
	if err := s.Limiter.Take(ctx, allowances...); err != nil {
		return remark, err
	}
	err = s.DB.Tx(ctx, func(tx *sqldb.Tx) (err error) {
		var place talk.Place
		if remark, place, err = s.prepare(ctx, tx, request); err != nil || remark.Number > 0 {
			return err
		}
		lastNumber, listeners, err := s.change(ctx, tx, place)
		if err != nil {
			return err
		}
		remark.TalkID, remark.Number, remark.Time = place.ID, lastNumber+1, s.Env.Now()
		company, err := store.Company(ctx, tx, place.AudienceIDs(), remark.Time)
		if err != nil {
			return err
		}
		remark.UnheardBy = slices.DeleteFunc(place.AudienceIDs(), func(id string) bool { return !company.Shuns(id, remark.AccountID) })
		if err := store.AddRemark(ctx, tx, remark, request.GetRequestId()); err != nil {
			return err
		}
		return s.alert(ctx, tx, place, listeners, remark)
	})
	return remark, err
}
