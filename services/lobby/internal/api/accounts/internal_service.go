package accounts

import (
	"cmp"
	"context"
	"crypto/subtle"
	"maps"
	"slices"
	"time"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/services/internal/identity"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/lobby/internal/api"
	"github.com/otys-online/otys/services/lobby/internal/domain/account"
	"github.com/otys-online/otys/services/lobby/internal/domain/secrets"
	"github.com/otys-online/otys/services/lobby/internal/store"
)

const (
	maxInternalIDs = 1000
	// usePrecision is how exactly a token's last use is stored. Storing every use would cost a write for each.
	usePrecision = time.Hour
)

type internalService struct {
	lobbyv1.UnimplementedInternalAccountServiceServer
	api.Shared
	// operatorHash and operatorTokenID are empty on a server without an operator's token.
	operatorHash, operatorTokenID string
	usePrecision                  time.Duration
}

// NewInternalService returns InternalAccountService. It records the use of tokens often enough that no guest in use expires.
func NewInternalService(shared api.Shared, operatorToken string, guestExpiry time.Duration) lobbyv1.InternalAccountServiceServer {
	s := &internalService{Shared: shared, usePrecision: min(usePrecision, cmp.Or(guestExpiry/10, usePrecision))}
	if operatorToken != "" {
		s.operatorHash = secrets.Hash(operatorToken)
		// The id follows the token, so that gateways drop the old one when the operator changes it.
		s.operatorTokenID = "operator-" + secrets.Hash(s.operatorHash)[:8]
	}
	return s
}

// ResolveToken implements InternalAccountService.
func (s *internalService) ResolveToken(ctx context.Context, request *lobbyv1.ResolveTokenRequest) (*lobbyv1.ResolveTokenResponse, error) {
	if err := identity.RequireService(ctx, identity.Gateway); err != nil {
		return nil, err
	}
	hash := secrets.Hash(request.GetToken())
	if subtle.ConstantTimeCompare([]byte(hash), []byte(s.operatorHash)) == 1 {
		return &lobbyv1.ResolveTokenResponse{Holder: s.operator()}, nil
	}
	tokens, err := store.TokensWithHash(ctx, s.DB, hash)
	if err != nil {
		return nil, err
	}
	holders, err := s.holders(ctx, tokens)
	switch {
	case err != nil:
		return nil, err
	case len(holders) == 0:
		return nil, refusal.BadToken()
	case holders[0].GetAccount().GetBanned():
		return nil, s.banRefusal(ctx, holders[0].GetAccount().GetId())
	}
	return &lobbyv1.ResolveTokenResponse{Holder: holders[0]}, nil
}

func (s *internalService) banRefusal(ctx context.Context, accountID string) error {
	banned, err := store.Account(ctx, s.DB, accountID)
	return cmp.Or(err, banned.BanRefusal(s.Env.Now()))
}

// CheckTokens implements InternalAccountService.
func (s *internalService) CheckTokens(ctx context.Context, request *lobbyv1.CheckTokensRequest) (*lobbyv1.CheckTokensResponse, error) {
	if err := identity.RequireService(ctx, identity.Gateway); err != nil {
		return nil, err
	}
	if len(request.GetTokenIds()) > maxInternalIDs {
		return nil, refusal.TooManyValues("token_ids", maxInternalIDs)
	}
	tokens, err := store.Tokens(ctx, s.DB, request.GetTokenIds()...)
	if err != nil {
		return nil, err
	}
	holders, err := s.holders(ctx, tokens)
	holders = slices.DeleteFunc(holders, func(holder *lobbyv1.TokenHolder) bool { return holder.GetAccount().GetBanned() })
	if s.operatorTokenID != "" && slices.Contains(request.GetTokenIds(), s.operatorTokenID) {
		holders = append(holders, s.operator())
	}
	return &lobbyv1.CheckTokensResponse{Holders: holders}, err
}

// ListAccountChanges implements InternalAccountService.
func (s *internalService) ListAccountChanges(ctx context.Context, request *lobbyv1.ListAccountChangesRequest) (*lobbyv1.ListAccountChangesResponse, error) {
	if err := identity.RequireService(ctx, identity.Gateway, identity.Scoring, identity.Notify, identity.Practice); err != nil {
		return nil, err
	}
	changes, last, err := store.AccountChangesAfter(ctx, s.DB, request.GetAfterNumber(), maxInternalIDs)
	response := &lobbyv1.ListAccountChangesResponse{
		LastNumber: last, More: len(changes) == maxInternalIDs, ReportUseSeconds: max(1, int32(s.usePrecision.Seconds())),
	}
	for _, change := range changes {
		response.AccountIds = append(response.AccountIds, change.AccountID)
	}
	return response, err
}

// DescribeAccounts implements InternalAccountService.
func (s *internalService) DescribeAccounts(ctx context.Context, request *lobbyv1.DescribeAccountsRequest) (*lobbyv1.DescribeAccountsResponse, error) {
	if err := identity.RequireService(ctx, identity.Scoring, identity.Notify, identity.Practice); err != nil {
		return nil, err
	}
	found, err := describe(ctx, s.DB, request.GetIds(), maxInternalIDs)
	return &lobbyv1.DescribeAccountsResponse{Accounts: found}, err
}

// SearchAccounts implements InternalAccountService.
func (s *internalService) SearchAccounts(ctx context.Context, request *lobbyv1.SearchAccountsRequest) (*lobbyv1.SearchAccountsResponse, error) {
	if err := identity.RequireService(ctx, identity.Scoring); err != nil {
		return nil, err
	}
	found, err := search(ctx, s.DB, request.GetPrefix(), request.GetLimit())
	return &lobbyv1.SearchAccountsResponse{Accounts: found}, err
}

// ListAddedHouseBots implements InternalAccountService.
func (s *internalService) ListAddedHouseBots(ctx context.Context, _ *lobbyv1.ListAddedHouseBotsRequest) (*lobbyv1.ListAddedHouseBotsResponse, error) {
	if err := identity.RequireService(ctx, identity.Scoring); err != nil {
		return nil, err
	}
	bots, err := store.AddedHouseBots(ctx, s.DB)
	return &lobbyv1.ListAddedHouseBotsResponse{Accounts: account.Protos(bots)}, err
}

// ListFriendIDs implements InternalAccountService.
func (s *internalService) ListFriendIDs(ctx context.Context, request *lobbyv1.ListFriendIDsRequest) (*lobbyv1.ListFriendIDsResponse, error) {
	if err := identity.RequireService(ctx, identity.Scoring); err != nil {
		return nil, err
	}
	friends, err := store.Friendships(ctx, s.DB, request.GetAccountId())
	return &lobbyv1.ListFriendIDsResponse{AccountIds: slices.Collect(maps.Keys(friends))}, err
}

func (s *internalService) operator() *lobbyv1.TokenHolder {
	return &lobbyv1.TokenHolder{TokenId: s.operatorTokenID, Operator: true}
}

func (s *internalService) holders(ctx context.Context, tokens []account.Token) ([]*lobbyv1.TokenHolder, error) {
	accountIDs := make([]string, len(tokens))
	for i, token := range tokens {
		accountIDs[i] = token.AccountID
	}
	owners, err := store.Accounts(ctx, s.DB, accountIDs)
	if err != nil {
		return nil, err
	}
	var holders []*lobbyv1.TokenHolder
	for _, token := range tokens {
		if owner, ok := owners[token.AccountID]; ok && !owner.Deleted {
			holders = append(holders, &lobbyv1.TokenHolder{TokenId: token.ID, Account: owner.Proto(), MuteEndTime: owner.MuteEndProto(s.Env.Now())})
		}
	}
	// People must still be able to sign in when the disk is full.
	if err := s.recordUse(ctx, tokens, owners); err != nil && ctx.Err() == nil {
		s.Env.Log.WarnContext(ctx, "cannot record the use of tokens", "error", err)
	}
	return holders, nil
}

func (s *internalService) recordUse(ctx context.Context, tokens []account.Token, owners map[string]account.Account) error {
	now := s.Env.Now()
	var tokenIDs, accountIDs []string
	for _, token := range tokens {
		if token.NeverUsed || now.Sub(token.Used) > s.usePrecision {
			tokenIDs = append(tokenIDs, token.ID)
			accountIDs = append(accountIDs, token.AccountID, owners[token.AccountID].AuthorID)
		}
	}
	if len(tokenIDs) == 0 {
		return nil
	}
	return s.DB.TxReadCommitted(ctx, func(tx *sqldb.Tx) error {
		if err := store.MarkAccountsUsed(ctx, tx, now, accountIDs...); err != nil {
			return err
		}
		return store.MarkTokensUsed(ctx, tx, now, tokenIDs...)
	})
}
