package api

import (
	"context"
	"time"

	"google.golang.org/protobuf/types/known/timestamppb"

	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/services/internal/identity"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/rules/internal/domain/holiday"
)

func requirePerson(ctx context.Context) (accountID string, _ error) {
	caller, err := identity.RequireAccount(ctx)
	if err == nil && caller.IsBot() {
		err = refusal.PeopleOnly()
	}
	return caller.AccountID, err
}

func (s *courtesyService) GetHoliday(ctx context.Context, _ *rulesv1.GetHolidayRequest) (*rulesv1.GetHolidayResponse, error) {
	accountID, err := requirePerson(ctx)
	if err != nil {
		return nil, err
	}
	status, err := s.holidayStatus(ctx, accountID)
	return &rulesv1.GetHolidayResponse{Status: status}, err
}

func (s *courtesyService) StartHoliday(ctx context.Context, req *rulesv1.StartHolidayRequest) (*rulesv1.StartHolidayResponse, error) {
	status, err := s.changeHoliday(ctx, func(accountID string, now time.Time) error {
		return s.Store.AddHoliday(ctx, accountID, func(history holiday.History) (holiday.Holiday, error) {
			if _, away := history.Current(now); away {
				return holiday.Holiday{}, nil
			}
			return history.Plan(int(req.GetDays()), s.HolidayDays, now)
		})
	})
	return &rulesv1.StartHolidayResponse{Status: status}, err
}

func (s *courtesyService) EndHoliday(ctx context.Context, _ *rulesv1.EndHolidayRequest) (*rulesv1.EndHolidayResponse, error) {
	status, err := s.changeHoliday(ctx, func(accountID string, now time.Time) error { return s.Store.CutHolidayShort(ctx, accountID, now) })
	return &rulesv1.EndHolidayResponse{Status: status}, err
}

// changeHoliday answers once the caller's matches know of the change. If that fails, a loop tells them.
func (s *courtesyService) changeHoliday(ctx context.Context, change func(accountID string, now time.Time) error) (*rulesv1.HolidayStatus, error) {
	accountID, err := requirePerson(ctx)
	if err != nil {
		return nil, err
	}
	if err := change(accountID, s.Env.Now()); err != nil {
		return nil, err
	}
	if err := s.Matches.SettleHolidays(ctx, accountID); err != nil {
		return nil, err
	}
	return s.holidayStatus(ctx, accountID)
}

func (s *courtesyService) holidayStatus(ctx context.Context, accountID string) (*rulesv1.HolidayStatus, error) {
	history, err := s.Store.Holidays(ctx, accountID)
	if err != nil {
		return nil, err
	}
	now := s.Env.Now()
	status := &rulesv1.HolidayStatus{DaysLeft: int32(history.DaysLeft(s.HolidayDays, now)), DaysPerYear: int32(s.HolidayDays)}
	if current, away := history.Current(now); away {
		status.Current = holidayMessage(current)
	}
	return status, nil
}

func holidayMessage(h holiday.Holiday) *rulesv1.Holiday {
	return &rulesv1.Holiday{StartTime: timestamppb.New(h.Start), EndTime: timestamppb.New(h.End)}
}
