package operator

import (
	"context"
	"slices"
	"strings"

	"google.golang.org/protobuf/types/known/timestamppb"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/services/internal/ids"
	"github.com/otys-online/otys/services/internal/paging"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/lobby/internal/domain/account"
	"github.com/otys-online/otys/services/lobby/internal/store"
)

// ListAccounts implements OperatorService.
func (s *service) ListAccounts(ctx context.Context, request *lobbyv1.ListAccountsRequest) (*lobbyv1.ListAccountsResponse, error) {
	actor, err := authorise(ctx, s.DB, account.Moderator)
	if err != nil {
		return nil, err
	}
	page, err := paging.Parse(request)
	if err != nil {
		return nil, err
	}
	var found []account.Account
	response := &lobbyv1.ListAccountsResponse{}
	switch query := strings.TrimSpace(request.GetQuery()); {
	case query != "":
		found, err = s.search(ctx, query, page.Size)
	case lobbyv1.AccountFilter_name[int32(request.GetFilter())] == "":
		err = refusal.UnknownValue("filter")
	default:
		found, response.NextPageToken, err = store.ListAccounts(ctx, s.DB, request.GetFilter(), page, s.Env.Now())
	}
	if err == nil {
		response.Accounts, err = s.files(ctx, actor, found)
	}
	return response, err
}

func (s *service) search(ctx context.Context, query string, limit int) ([]account.Account, error) {
	withID, isID, err := store.AccountByID(ctx, s.DB, ids.Tidy(query))
	found := []account.Account{withID}
	if err == nil && !isID {
		found, err = store.SearchAllAccounts(ctx, s.DB, query, limit)
	}
	return slices.DeleteFunc(found, func(a account.Account) bool { return a.IsHouseBot() || a.Deleted }), err
}

// InspectAccount implements OperatorService.
func (s *service) InspectAccount(ctx context.Context, request *lobbyv1.InspectAccountRequest) (*lobbyv1.InspectAccountResponse, error) {
	actor, err := authorise(ctx, s.DB, account.Moderator)
	if err != nil {
		return nil, err
	}
	subject, err := store.FindAccount(ctx, s.DB, request.GetAccount())
	if err != nil {
		return nil, err
	}
	bots, err := store.BotsOf(ctx, s.DB, subject.ID)
	if err != nil {
		return nil, err
	}
	files, err := s.files(ctx, actor, append([]account.Account{subject}, bots...))
	if err != nil {
		return nil, err
	}
	return &lobbyv1.InspectAccountResponse{File: files[0], Bots: files[1:]}, nil
}

func (s *service) files(ctx context.Context, actor account.Actor, subjects []account.Account) (files []*lobbyv1.AccountFile, _ error) {
	for _, a := range subjects {
		holder, err := holderOf(ctx, s.DB, a)
		if err != nil {
			return nil, err
		}
		file := &lobbyv1.AccountFile{
			Account: a.NamedProto(), NameHidden: a.Banned && a.NameHidden, MuteEndTime: a.MuteEndProto(s.Env.Now()), Warning: a.Warning,
			Actionable: !a.Deleted && !a.IsHouseBot() && actor.CheckRank(a, holder) == nil,
		}
		if !a.Used.IsZero() {
			file.UseTime = timestamppb.New(a.Used)
		}
		files = append(files, file)
	}
	return files, nil
}
